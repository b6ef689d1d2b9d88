//! A token is heard when it hits.

use plafee_engines::connect4::Event;

use super::board::{FALL_SECONDS, IMPACT};
use crate::sound::{Cue, Score, Voicing};

pub(super) const VOICING: Voicing<Event> = Voicing { opening: None, of_event };

fn of_event(event: &Event, score: &mut Score) {
    if let Event::Dropped { .. } = event {
        fall(score);
    }
}

pub(crate) fn fall(score: &mut Score) -> &mut Score {
    score.travel(FALL_SECONDS * IMPACT).play(Cue::Token).travel(FALL_SECONDS * (1.0 - IMPACT))
}
