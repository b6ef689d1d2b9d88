//! The bottle sounds the same whoever it will point at.

use plafee_engines::truth::{Event, Verdict};

use super::stage::TURNING_SECONDS;
use crate::sound::{Cue, Score, Voicing};

pub(super) const VOICING: Voicing<Event> = Voicing { opening: None, of_event };

fn of_event(event: &Event, score: &mut Score) {
    match event {
        Event::Spun { .. } => score.accompany(Cue::Bottle, TURNING_SECONDS).play(Cue::Picked),
        Event::Revealed { .. } => score.play(Cue::Question),
        Event::Answered { .. } => score.play(Cue::Play),
        Event::RoundEnded { verdict: Verdict::Valid, .. } => score.play(Cue::Accepted),
        Event::RoundEnded { verdict: Verdict::Invalid, .. } => score.play(Cue::Rejected),
        Event::RoundEnded { .. } => score.play(Cue::Fizzle),
        Event::ChefChosen { .. } => score.play(Cue::Safe),
        Event::QuestionAdded { .. } => score.play(Cue::Draw),
        _ => score,
    };
}
