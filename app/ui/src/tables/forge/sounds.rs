//! Each power has its own cue, on the beat of the timeline that shows it.

use plafee_engines::forge::Event;

use super::timeline::{DESTRUCTION_SECONDS, PASS_SECONDS};
use crate::sound::{Cue, Score, Voicing};
use crate::tables::connect4::board::FALL_SECONDS;
use crate::tables::connect4::sounds::fall;

pub(super) const VOICING: Voicing<Event> = Voicing { opening: None, of_event };

fn of_event(event: &Event, score: &mut Score) {
    match event {
        Event::Dropped { .. } | Event::Fell { .. } => fall(score),
        Event::PassedThrough { .. } => score.play(Cue::PassThrough).travel(PASS_SECONDS),
        Event::Destroyed { .. } => score.play(Cue::Destruction).travel(DESTRUCTION_SECONDS),
        Event::Flipped { .. } => score.play(Cue::GravityFlip).travel(FALL_SECONDS),
        Event::Blocked { .. } => score.play(Cue::ColumnBlock),
        Event::PlaysAgain { .. } => score.play(Cue::DoubleTurn),
        Event::PowerLost { .. } => score.play(Cue::Fizzle),
        Event::Skipped { .. } | Event::Passed { .. } => score.play(Cue::Skip),
        Event::Unblocked { .. } | Event::Won(_) | Event::Drawn => score,
    };
}
