//! What travels between a Scopa match and its players.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::cards::DECK_SIZE;
use super::round::HAND_SIZE;
use super::{Card, Cards, Score, capture};
use crate::Seat;

/// How many of a pile's latest cards everyone can see.
pub(super) const LATEST_SHOWN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub target: u16,
    pub teams: bool,
    pub missed_captures: bool,
    pub last_play_scopa: bool,
}

impl Options {
    /// Where a seat's pile and points are in [`View::sides`]. Partners sit opposite.
    pub fn side(self, seat: Seat) -> usize {
        usize::from(if self.teams { seat % 2 } else { seat })
    }

    pub(super) fn sides(self, seats: u8) -> usize {
        if self.teams { 2 } else { usize::from(seats) }
    }
}

/// A card from the hand, and the table cards that it takes: none to lay it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    pub card: Card,
    #[serde(default)]
    pub capture: Cards,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The viewer's own seat; `None` for a watcher.
    pub seat: Option<Seat>,
    pub options: Options,
    /// From 1.
    pub hand_number: u16,
    /// Who played first in this hand.
    pub leader: Seat,
    /// `None` between hands and after the match.
    pub turn: Option<Seat>,
    pub hand: Cards,
    pub table: Cards,
    /// By seat.
    pub hand_sizes: Vec<u8>,
    pub stock_size: u8,
    pub last_capturer: Option<Seat>,
    pub sides: Vec<Side>,
    /// Empty until the match is over.
    pub winners: Vec<Seat>,
}

/// A player, or two partners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub seats: Vec<Seat>,
    /// Points in the match, those of `score` included.
    pub total: u16,
    /// In this hand.
    pub scopas: u8,
    pub pile_size: u8,
    /// The top of the pile, newest last.
    pub latest: Vec<Card>,
    /// Once the hand is over.
    pub score: Option<Score>,
}

impl View {
    pub(super) fn seats(&self) -> u8 {
        self.hand_sizes.len() as u8
    }

    pub(super) fn legal(&self) -> Vec<Action> {
        let mut plays = Vec::new();
        if self.turn.is_some() && self.turn == self.seat {
            let missed_captures = self.options.missed_captures;
            capture::each_play(self.hand, self.table, missed_captures, |play| plays.push(play));
        }
        plays
    }

    pub(super) fn is_sound(&self) -> bool {
        let seats = self.hand_sizes.len();
        let seated = |seat: &Seat| usize::from(*seat) < seats;
        let side_is_sound = |side: &Side| {
            (1..=2).contains(&side.seats.len())
                && side.seats.iter().all(seated)
                && side.latest.len() <= LATEST_SHOWN
                && usize::from(side.pile_size.max(side.scopas)) <= DECK_SIZE
        };
        (if self.options.teams { seats == 4 } else { (2..=4).contains(&seats) })
            && [self.seat, self.turn, self.last_capturer, Some(self.leader)]
                .iter()
                .flatten()
                .chain(&self.winners)
                .all(seated)
            && self.winners.len() <= 2
            && self.hand_sizes.iter().all(|&size| usize::from(size) <= HAND_SIZE)
            && self.hand.len()
                == self.seat.map_or(0, |seat| self.hand_sizes[usize::from(seat)].into())
            && (self.hand & self.table).is_empty()
            && usize::from(self.stock_size) <= DECK_SIZE
            && self.sides.len() == self.options.sides(self.seats())
            && self.sides.iter().all(side_is_sound)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Every hand but the first, which is already dealt in the first view.
    HandStarted {
        hand_number: u16,
        leader: Seat,
        table: Cards,
    },
    /// Everyone got three cards.
    Dealt {
        stock_size: u8,
    },
    /// Told only to the seat that got them.
    Received {
        cards: Cards,
    },
    Played {
        seat: Seat,
        card: Card,
        capture: Cards,
        scopa: bool,
    },
    /// The last player to capture took what was left on the table.
    Leftovers {
        seat: Seat,
        cards: Cards,
    },
    /// One for each side.
    Scored {
        seats: Vec<Seat>,
        score: Score,
        total: u16,
    },
    Won {
        seats: Vec<Seat>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("wait for your turn")]
    NotYourTurn,
    #[error("wait for the next hand")]
    BetweenHands,
    #[error("the match is over")]
    MatchOver,
    #[error("play a card from your hand")]
    NotInHand,
    #[error("capture only cards that are on the table")]
    NotOnTable,
    #[error("that card can capture, so it must: choose what it takes, or play another card")]
    MustCapture,
    #[error("the cards that you capture must add up to the card that you play")]
    WrongSum,
    #[error("a card of the same value is on the table: take it instead of a group")]
    MustTakeEqual,
    #[error("Scopa has no use for that now")]
    UnwantedRoomAction,
}
