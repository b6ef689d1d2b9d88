//! What travels between a Flip 7 match and its players.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Card, Counts, Effect, Flip7, RuleSet};
use crate::{Game, Seat};

/// More than the variant's best row: every number and bonus, then nine doublings.
const MOST_POINTS: u32 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Hit,
    Stay,
    /// Hands over the card that [`Phase::Giving`] names.
    GiveTo(Seat),
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The seat is about to get its opening card.
    Dealing {
        seat: Seat,
    },
    /// The seat is about to get the next card of a Flip Three.
    Flipping {
        seat: Seat,
        cards_left: u8,
    },
    /// The seat hits or stays.
    Turn {
        seat: Seat,
    },
    /// The seat chooses who gets a card.
    Giving {
        seat: Seat,
        card: Card,
    },
    RoundOver,
    MatchOver {
        winner: Option<Seat>,
    },
}

impl Phase {
    /// The seat in the spotlight, whether or not it has a choice to make.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Dealing { seat }
            | Self::Flipping { seat, .. }
            | Self::Turn { seat }
            | Self::Giving { seat, .. } => Some(seat),
            Self::RoundOver => None,
            Self::MatchOver { winner } => winner,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Active,
    Stayed,
    Frozen,
    Busted,
    FlipSeven,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub status: Status,
    /// In the order drawn. A busted row ends with the repeated number.
    pub row: Vec<Card>,
    /// What the row would score now.
    pub points: u32,
    /// From the rounds that are over.
    pub total: u32,
    /// Variant: drew a Freeze, and has yet to be passed over.
    pub misses_turn: bool,
    /// Variant: has used the round's one Second Chance.
    pub second_chance_spent: bool,
}

impl Player {
    pub(super) fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    pub(super) fn may_stay(&self, rules: RuleSet) -> bool {
        rules == RuleSet::Plafee || !self.row.is_empty()
    }

    pub(super) fn may_receive(&self, card: Card) -> bool {
        self.is_active() && !(card == Card::SecondChance && self.row.contains(&card))
    }
}

/// The seats that `card` may be given to.
pub(super) fn receivers(players: &[Player], card: Card) -> impl Iterator<Item = Seat> {
    (0..).zip(players).filter(move |(_, player)| player.may_receive(card)).map(|(seat, _)| seat)
}

/// A Freeze or Flip Three that came up during a Flip Three, and that `seat` has yet to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    pub seat: Seat,
    pub card: Card,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The viewer's own seat; `None` for a watcher.
    pub seat: Option<Seat>,
    pub rules: RuleSet,
    /// `None` in endless play.
    pub target: Option<u32>,
    /// From 1.
    pub round: u32,
    pub opener: Seat,
    pub phase: Phase,
    /// By seat.
    pub players: Vec<Player>,
    /// In the order that they will be given.
    pub waiting: Vec<Waiting>,
    /// Anyone who counts cards knows this much. Only the order is secret.
    pub pile: Counts,
    pub discards: Counts,
}

impl View {
    pub(super) fn legal(&self) -> Vec<Action> {
        match self.phase {
            _ if self.phase.seat() != self.seat => Vec::new(),
            Phase::Turn { seat } if self.players[usize::from(seat)].may_stay(self.rules) => {
                vec![Action::Hit, Action::Stay]
            }
            Phase::Turn { .. } => vec![Action::Hit],
            Phase::Giving { card, .. } => {
                receivers(&self.players, card).map(Action::GiveTo).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let deck = self.rules.deck();
        let deck_size = deck.total() as usize;
        let named = [self.seat, self.phase.seat(), Some(self.opener)].into_iter().flatten();
        let mut seats = named.chain(self.waiting.iter().map(|waiting| waiting.seat));
        self.players.len() <= usize::from(*Flip7::INFO.seats.end())
            && seats.all(|seat| usize::from(seat) < self.players.len())
            && self.players.iter().all(|player| player.points <= MOST_POINTS)
            && self.players.iter().map(|player| player.row.len()).sum::<usize>() <= deck_size
            && self.waiting.len() <= deck_size
            && self.pile.fits_in(&deck)
            && self.discards.fits_in(&deck)
    }
}

/// Why a card was turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Deal,
    Hit,
    FlipThree,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The rows went to the discards. Not told for the first round.
    RoundStarted {
        round: u32,
        opener: Seat,
    },
    /// The discards became the pile.
    Reshuffled {
        pile_size: u8,
    },
    /// `points` is what the row is worth afterwards.
    Drew {
        seat: Seat,
        card: Card,
        cause: Cause,
        effect: Effect,
        points: u32,
    },
    Gave {
        seat: Seat,
        to: Seat,
        card: Card,
    },
    /// A card to give went to nobody: no one could take it, or its holder or the round was finished.
    Lapsed {
        seat: Seat,
        card: Card,
    },
    Stayed {
        seat: Seat,
        points: u32,
    },
    /// Variant: the turn skipped a player who had drawn a Freeze.
    PassedOver {
        seat: Seat,
    },
    /// No card was left to draw, so everyone still active keeps their points.
    OutOfCards,
    /// Both by seat.
    RoundScored {
        points: Vec<u32>,
        totals: Vec<u32>,
    },
    MatchOver {
        winner: Option<Seat>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("wait for your turn")]
    NotYourTurn,
    #[error("wait until the cards have been turned up")]
    CardsComing,
    #[error("wait for the next round")]
    BetweenRounds,
    #[error("the match is over")]
    MatchOver,
    #[error("you have no card to stay on: hit")]
    EmptyRow,
    #[error("you have no card to give: hit or stay")]
    NothingToGive,
    #[error("first choose who gets your card")]
    MustGive,
    #[error("choose a player who is still in the round")]
    NotActive,
    #[error("choose a player who has no Second Chance")]
    HasSecondChance,
    #[error("Flip 7 has no use for that now")]
    UnwantedRoomAction,
}
