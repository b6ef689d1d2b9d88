//! Nothing here depends on a card that only one seat sees: people may share a room, or a call.

use plafee_engines::uno::Event;

use crate::sound::{Cue, Score, Voicing};

/// So that a card and what it does are heard apart.
const APART_SECONDS: f32 = 0.14;

pub(super) const VOICING: Voicing<Event> = Voicing { opening: Some(Cue::Deal), of_event };

fn of_event(event: &Event, score: &mut Score) {
    let cue = match event {
        Event::Dealt { .. } | Event::Drew { count: 3.., .. } | Event::Swapped { .. } => Cue::Deal,
        Event::Drew { .. } => Cue::Draw,
        Event::Played { .. } => Cue::Play,
        Event::Skipped { .. } => Cue::Skip,
        Event::Reversed { .. } => Cue::Reverse,
        Event::Threatened { .. } => Cue::Threat,
        Event::Reshuffled { .. } => Cue::Shuffle,
        Event::Mystery { .. } | Event::ColourRedrawn { .. } => Cue::Wild,
        Event::Called { protects: true, .. } => Cue::Call,
        Event::Caught { .. }
        | Event::ForgotToCall { .. }
        | Event::Challenged { guilty: true, .. } => Cue::Catch,
        Event::Missed { forgiven: false, .. } | Event::Challenged { .. } => Cue::Fizzle,
        Event::RoundWon { .. } => Cue::Tally,
        Event::Called { .. }
        | Event::Missed { .. }
        | Event::Passed { .. }
        | Event::HandShown { .. }
        | Event::Won { .. } => return,
    };
    score.play(cue).wait(APART_SECONDS);
}
