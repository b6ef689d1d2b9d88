//! The wheel sounds the same for every card. What the card does is heard once it has stopped.

use plafee_engines::flip7::{Card, Effect, Event};

use super::BEFORE_SHEET_SECONDS;
use super::reveal::spin_seconds;
use crate::sound::{Cue, Score, Voicing};

pub(super) const VOICING: Voicing<Event> = Voicing { opening: Some(Cue::Shuffle), of_event };

fn of_event(event: &Event, score: &mut Score) {
    let spin = spin_seconds(score.animations);
    match *event {
        Event::Drew { effect, .. } => score.play(Cue::Wheel).wait(spin).play(match effect {
            Effect::Kept => Cue::Safe,
            Effect::Busted => Cue::Bust,
            Effect::FlipSeven => Cue::Seven,
            Effect::Saved => Cue::Saved,
            Effect::ToGive => Cue::Wild,
            Effect::LostTurn => Cue::Freeze,
            Effect::RowCleared | Effect::LostThree => Cue::Threat,
            Effect::Discarded => Cue::Fizzle,
        }),
        Event::Gave { card: Card::Freeze, .. } => score.play(Cue::Freeze),
        Event::Gave { card: Card::FlipThree, .. } => score.play(Cue::Threat),
        Event::Gave { .. } => score.play(Cue::Play),
        Event::Stayed { .. } => score.play(Cue::Stay),
        Event::PassedOver { .. } => score.play(Cue::Skip),
        Event::RoundStarted { .. } | Event::Reshuffled { .. } => score.play(Cue::Shuffle),
        Event::RoundScored { .. } => score.wait(BEFORE_SHEET_SECONDS as f32).play(Cue::Tally),
        Event::Lapsed { .. } | Event::OutOfCards | Event::MatchOver { .. } => score,
    };
}
