//! What one person may see, and what they may do about it.

use serde::{Deserialize, Serialize};

use super::sets::Kinds;
use super::{Action, Card, Cards, Colour, MYSTERY_CARDS, Uno};
use crate::{Game, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub stacking: bool,
    pub challenge: bool,
    pub match_to_500: bool,
}

/// What the seat on turn is deciding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Play or draw.
    Play,
    /// Play the card just drawn, or pass.
    Drawn,
    /// Add a +2 or +4, or draw what is pending.
    Stack,
    /// Challenge the +4, or draw four.
    Challenge,
    /// The pause before the next deal of a match.
    RoundOver,
    Over,
}

/// The middle of the table, the same for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub phase: Phase,
    /// Once a round is over, its winner.
    pub turn: Seat,
    /// True while play goes up the seat numbers.
    pub clockwise: bool,
    pub top: Card,
    pub colour: Colour,
    /// Who played `top`.
    pub played_by: Option<Seat>,
    /// The cards that the seat on turn is threatened with.
    pub pending: u8,
}

impl Table {
    pub fn winner(&self) -> Option<Seat> {
        matches!(self.phase, Phase::RoundOver | Phase::Over).then_some(self.turn)
    }

    /// What the seat on turn could play, if it held it.
    pub(super) fn allows(&self, drawn: Option<Card>) -> Kinds {
        let fitting = Kinds::fitting(self.top, self.colour);
        match self.phase {
            Phase::Play => fitting,
            Phase::Drawn => drawn.map_or(Kinds::NONE, Kinds::only) & fitting,
            Phase::Stack => Kinds::ATTACKS,
            Phase::Challenge | Phase::RoundOver | Phase::Over => Kinds::NONE,
        }
    }

    /// The one way to end this phase without playing a card.
    pub(super) fn decline(&self) -> Action {
        if self.phase == Phase::Drawn { Action::Pass } else { Action::Draw }
    }

    pub(super) fn after(&self, seat: Seat, seats: u8) -> Seat {
        let next = seat + if self.clockwise { 1 } else { seats - 1 };
        if next >= seats { next - seats } else { next }
    }

    /// Whether a call would protect `seat`, which holds this many cards.
    pub(super) fn call_counts(&self, seat: Seat, cards: u8) -> bool {
        cards == 1 || (cards == 2 && self.turn == seat)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub cards: u8,
    /// Protected by a call of UNO.
    pub called: bool,
    pub score: u32,
    /// Once a round of a match is over, what this hand gave its winner.
    pub forfeit: u32,
}

impl Player {
    /// Open to Contre-UNO.
    pub fn is_exposed(&self) -> bool {
        self.cards == 1 && !self.called
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    pub hand: Cards,
    /// The card that this seat has just drawn and may play.
    pub drawn: Option<Card>,
    pub table: Table,
    pub players: Vec<Player>,
    /// What lies under the top card.
    pub discards: Cards,
    /// The size of the pile, mystery cards included.
    pub pile: u8,
    /// The mystery cards still in the pile.
    pub mysteries: u8,
    /// From 1.
    pub round: u32,
    pub options: Options,
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.seat == Some(self.table.turn) && self.table.winner().is_none()
    }

    pub fn can_play(&self, card: Card) -> bool {
        self.playable().has(card)
    }

    /// Whether calling UNO now would protect this seat.
    pub fn should_call(&self) -> bool {
        self.table.winner().is_none()
            && self.seat.is_some_and(|seat| {
                let me = self.players[usize::from(seat)];
                !me.called && self.table.call_counts(seat, me.cards)
            })
    }

    fn playable(&self) -> Kinds {
        if self.is_my_turn() {
            self.hand.kinds() & self.table.allows(self.drawn)
        } else {
            Kinds::NONE
        }
    }

    /// A call that protects comes first, so that taking the first action each turn can win.
    pub(super) fn legal(&self) -> Vec<Action> {
        if self.seat.is_none() || self.table.winner().is_some() {
            return Vec::new();
        }
        let mut actions = Vec::with_capacity(24);
        let call_first = self.should_call();
        actions.extend(call_first.then_some(Action::Uno));
        for card in self.playable().iter() {
            let play = |colour| Action::Play { card, colour };
            match card.colour() {
                Some(_) => actions.push(play(None)),
                None => actions.extend(Colour::ALL.map(Some).map(play)),
            }
        }
        if self.is_my_turn() {
            actions.push(self.table.decline());
            actions.extend((self.table.phase == Phase::Challenge).then_some(Action::Challenge));
        }
        actions.extend((!call_first).then_some(Action::Uno));
        actions.push(Action::ContreUno);
        actions
    }

    /// The cards in other hands and in the pile. `None` if the view shows too many of one.
    pub(super) fn unseen(&self) -> Option<Cards> {
        let mut unseen = Cards::deck();
        let mut seen = self.hand.iter().chain(self.discards.iter()).chain([self.table.top]);
        seen.all(|card| unseen.remove(card)).then_some(unseen)
    }

    pub(super) fn is_sound(&self) -> bool {
        let player = |seat: Seat| self.players.get(usize::from(seat));
        let held: usize = self.players.iter().map(|player| usize::from(player.cards)).sum();
        let placed = held + usize::from(self.pile) + usize::from(self.discards.len()) + 1;
        u8::try_from(self.players.len()).is_ok_and(|seats| Uno::INFO.seats.contains(&seats))
            && player(self.table.turn).is_some()
            && self.table.played_by.is_none_or(|seat| player(seat).is_some())
            && self.seat.map_or(Some(0), |seat| Some(player(seat)?.cards)) == Some(self.hand.len())
            && self.mysteries <= self.pile.min(MYSTERY_CARDS)
            && placed == Cards::DECK_SIZE + usize::from(self.mysteries)
            && self.unseen().is_some()
    }
}
