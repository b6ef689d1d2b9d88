//! Hard's choice: each move is played out in the same imagined deals, and the one that wins most stays.

use super::habits::Situation;
use super::tracker::{Tracker, imagine};
use crate::uno::{Action, Card, Event, Phase, Uno, View};
use crate::{Events, Game, Rng};

/// Imagined moves in one slice. After each, the moves that have clearly fallen behind are dropped.
const SLICE: u32 = 20_000;
const SLICES: u32 = 8;
/// A round that runs longer counts as lost.
const LONGEST_PLAYOUT: u32 = 500;

pub(super) struct Search {
    /// Each move with its wins so far. Normal's choice is first, and keeps a tie.
    moves: Vec<(Action, u32)>,
    deals: u32,
    slices: u32,
}

impl Search {
    pub(super) fn new(view: &View, sensible: Action) -> Self {
        let mut others = view.legal();
        // Whether a +4 was honest depends on its player's habits, which no imagined deal tells.
        let searched = view.table.phase != Phase::Challenge;
        // Drawing instead of playing is of use only to save a wild.
        let spends_wild = matches!(sensible, Action::Play { colour: Some(_), .. });
        others.retain(|&action| {
            let is_play = matches!(action, Action::Play { .. });
            searched
                && action != sensible
                && Uno::answers_prompt(&action)
                && (is_play || spends_wild)
        });
        let moves = [sensible].into_iter().chain(others).map(|action| (action, 0)).collect();
        Self { moves, deals: 0, slices: 0 }
    }

    /// Thinks for one slice. `None` until the choice is made.
    pub(super) fn advance(
        &mut self,
        view: &View,
        tracker: &Tracker,
        rng: &mut Rng,
    ) -> Option<Action> {
        if self.moves.len() > 1 && view.hand.len() > 1 {
            self.play_out_deals(view, tracker, rng);
            self.slices += 1;
            let most = self.moves.iter().map(|&(_, wins)| wins).max().unwrap_or(0);
            let margin = if self.slices < SLICES { self.deals.isqrt() } else { 0 };
            self.moves.retain(|&(_, wins)| wins + margin >= most);
            if self.moves.len() > 1 && self.slices < SLICES {
                return None;
            }
        }
        self.moves.first().map(|&(action, _)| action)
    }

    fn play_out_deals(&mut self, view: &View, tracker: &Tracker, rng: &mut Rng) {
        let hidden = tracker.hidden_cards(view);
        let unseen: Vec<Card> = view.unseen().unwrap_or_default().iter().collect();
        let mut events = Events::default();
        let mut spent = 0;
        while spent < SLICE {
            let deal = imagine(view, &hidden, &unseen, rng);
            self.deals += 1;
            for (action, wins) in &mut self.moves {
                let mut game = deal.clone();
                spent += play_out(&mut game, *action, rng, &mut events);
                *wins += u32::from(game.table.winner() == view.seat);
            }
        }
    }
}

/// Plays `first` and then sensible moves, with nobody forgetting to call. Returns how many it took.
fn play_out(game: &mut Uno, first: Action, rng: &mut Rng, events: &mut Events<Event>) -> u32 {
    let mut action = first;
    for moves in 1..LONGEST_PLAYOUT {
        let seat = game.table.turn;
        game.place_mut(seat).called = true;
        events.clear();
        if game.act(seat, action, 0, events).is_err() || game.table.winner().is_some() {
            return moves;
        }
        action = Situation::of_game(game).sensible_move(rng);
    }
    LONGEST_PLAYOUT
}
