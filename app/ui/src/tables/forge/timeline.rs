//! The latest step as a row of short beats: a drop, then its power, then a column falling back.

use plafee_engines::Seat;
use plafee_engines::connect4::{Board, Cell};
use plafee_engines::forge::{Event, Slide};

use crate::tables::connect4::board::FALL_SECONDS;

/// No honest step moves tokens more often: a drop, its power, and a fall for each seat.
const MOST_BEATS: usize = 6;
pub(super) const PASS_SECONDS: f32 = 0.3;
pub(super) const DESTRUCTION_SECONDS: f32 = 0.6;

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub seat: Seat,
    /// Where the beat leaves it.
    pub cell: Cell,
    /// How many rows up the beat moves it.
    pub rise: i8,
}

pub(super) struct Beat {
    pub event: Event,
    pub start: f64,
    pub seconds: f32,
    /// A token that has just been dropped comes last.
    pub tokens: Vec<Token>,
}

impl Beat {
    fn end(&self) -> f64 {
        self.start + f64::from(self.seconds)
    }
}

#[derive(Default)]
pub(super) struct Timeline {
    beats: Vec<Beat>,
    /// Each event of the step, with when its turn comes.
    pub cues: Vec<(Event, f64)>,
    /// When the last beat ends.
    pub settled: f64,
    board: Option<Board>,
}

impl Timeline {
    /// A step cuts short the one before, so the board is never more than a move behind.
    pub(super) fn observe(&mut self, board: &Board, events: &[Event], now: f64) {
        let before = self.board.replace(*board).unwrap_or(*board);
        let mut tokens: Vec<Token> =
            before.tokens().map(|(cell, seat)| Token { seat, cell, rise: 0 }).collect();
        (self.beats, self.cues, self.settled) = (Vec::new(), Vec::new(), now);
        for &event in events {
            self.cues.push((event, self.settled));
            if self.beats.len() < MOST_BEATS
                && let Some(seconds) = play(&mut tokens, event)
            {
                let beat = Beat { event, start: self.settled, seconds, tokens: tokens.clone() };
                self.settled = beat.end();
                self.beats.push(beat);
            }
        }
    }

    /// `None` once the board is at rest.
    pub(super) fn beat(&self, now: f64) -> Option<&Beat> {
        self.beats.iter().find(|beat| now < beat.end())
    }
}

/// Moves the tokens as the event says. Returns how long that takes, if any token moves.
fn play(tokens: &mut Vec<Token>, event: Event) -> Option<f32> {
    tokens.iter_mut().for_each(|token| token.rise = 0);
    match event {
        Event::Dropped { seat, cell, .. } => {
            tokens.push(Token { seat, cell, rise: 0 });
            Some(FALL_SECONDS)
        }
        Event::PassedThrough { slide, .. } => {
            // The newcomer shares a cell with one of those that make way for it.
            shift(tokens.split_last_mut()?.1, slide);
            Some(PASS_SECONDS)
        }
        Event::Destroyed { cell, slide, .. } => {
            tokens.retain(|token| token.cell != cell);
            shift(tokens, slide);
            Some(DESTRUCTION_SECONDS)
        }
        Event::Flipped { slide, .. } | Event::Fell { slide, .. } => {
            shift(tokens, slide);
            Some(FALL_SECONDS)
        }
        _ => None,
    }
}

fn shift(tokens: &mut [Token], slide: Slide) {
    for token in tokens.iter_mut().filter(|token| slide.from.contains(token.cell)) {
        token.cell.row = token.cell.row.saturating_add_signed(slide.rows);
        token.rise = slide.rows;
    }
}

#[cfg(test)]
mod tests {
    use plafee_engines::forge::Forge;
    use plafee_engines::{Events, Game, Input, Setup, Viewer};

    use super::*;

    #[test]
    fn the_last_beat_of_every_step_ends_on_the_real_board() {
        let mut kinds = std::collections::HashSet::new();
        for seed in 0..60_u8 {
            let setup = Setup::parse(&Forge::INFO, 2 + seed % 3, &[]).unwrap();
            let (mut game, mut timeline) =
                (Forge::new(&setup, [seed; 32]).unwrap(), Timeline::default());
            timeline.observe(&game.view(Viewer::Watcher).columns, &[], 0.0);
            for step in 0.. {
                let Some(seat) = game.view(Viewer::Watcher).turn else { break };
                let (legal, mut events) =
                    (Forge::legal(&game.view(Viewer::Seat(seat))), Events::default());
                game.apply(Input::Seat(seat, legal[step * step % legal.len()]), 0, &mut events)
                    .unwrap();
                let told: Vec<Event> = events.seen_by(Viewer::Watcher).copied().collect();
                let board = game.view(Viewer::Watcher).columns;
                timeline.observe(&board, &told, 0.0);
                kinds.extend(timeline.beats.iter().map(|beat| std::mem::discriminant(&beat.event)));
                let Some(last) = timeline.beats.last() else { continue };
                assert_eq!(last.tokens.len(), board.tokens().count());
                let is_drawn = |(cell, seat)| {
                    last.tokens.iter().any(|token| (token.cell, token.seat) == (cell, seat))
                };
                assert!(board.tokens().all(is_drawn), "{told:?}");
            }
        }
        assert_eq!(kinds.len(), 5);
    }
}
