//! A card lands, lies a moment on what it takes, and is gathered.

use plafee_engines::scopa::Event;

use super::SHOWN_SECONDS;
use crate::sound::{Cue, Score, Voicing};

const LANDING_SECONDS: f32 = 0.15;

pub(super) const VOICING: Voicing<Event> = Voicing { opening: Some(Cue::Deal), of_event };

fn of_event(event: &Event, score: &mut Score) {
    match *event {
        Event::Played { capture, scopa, .. } => {
            score.travel(LANDING_SECONDS).play(Cue::Play);
            match (scopa, capture.is_empty()) {
                (true, _) => score.wait(0.25).play(Cue::Sweep),
                (false, false) => {
                    score.wait(SHOWN_SECONDS as f32 - LANDING_SECONDS).play(Cue::Capture)
                }
                (false, true) => score,
            }
        }
        Event::HandStarted { .. } => score.play(Cue::Shuffle),
        Event::Dealt { .. } => score.wait(0.25).play(Cue::Deal),
        Event::Leftovers { .. } => score.wait(0.4).play(Cue::Capture),
        // Every side's is told at once, and they sound as one.
        Event::Scored { ref seats, .. } if seats.contains(&0) => score.wait(0.4).play(Cue::Tally),
        Event::Scored { .. } | Event::Received { .. } | Event::Won { .. } => score,
    };
}
