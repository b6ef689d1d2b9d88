//! One hand, from the shuffle to the last play. It is small and `Copy`, so that bots can search it.

use super::cards::{DECK_SIZE, KING};
use super::{Action, Card, Cards, Options};
use crate::{Rng, Seat};

pub(super) const HAND_SIZE: usize = 3;
const OPENING_TABLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub(super) options: Options,
    pub(super) seats: u8,
    /// The stock is the first `stock_size` of these, dealt from the end.
    pub(super) stock: [Card; DECK_SIZE],
    pub(super) stock_size: usize,
    pub(super) table: Cards,
    /// By seat.
    pub(super) hands: [Cards; 4],
    /// By side.
    pub(super) piles: [Cards; 4],
    /// By side.
    pub(super) scopas: [u8; 4],
    pub(super) turn: Seat,
    pub(super) last_capturer: Option<Seat>,
}

impl Round {
    pub(super) fn new(options: Options, seats: u8, leader: Seat, rng: &mut Rng) -> Self {
        loop {
            let mut stock = Card::deck();
            rng.shuffle(&mut stock);
            if let Some(round) = Self::open(options, seats, leader, stock) {
                return round;
            }
        }
    }

    /// `None` if the table shows three kings or more, which nobody could ever sweep.
    pub(super) fn open(
        options: Options,
        seats: u8,
        leader: Seat,
        stock: [Card; DECK_SIZE],
    ) -> Option<Self> {
        let mut round = Self {
            options,
            seats,
            stock,
            stock_size: DECK_SIZE,
            table: Cards::NONE,
            hands: [Cards::NONE; 4],
            piles: [Cards::NONE; 4],
            scopas: [0; 4],
            turn: leader,
            last_capturer: None,
        };
        round.table = round.draw(OPENING_TABLE);
        round.deal();
        ((round.table & Cards::of_value(KING)).len() < 3).then_some(round)
    }

    pub(super) fn draw(&mut self, count: usize) -> Cards {
        let end = self.stock_size;
        self.stock_size = end.saturating_sub(count);
        self.stock[self.stock_size..end].iter().copied().collect()
    }

    pub(super) fn deal(&mut self) {
        for seat in 0..usize::from(self.seats) {
            self.hands[seat] = self.draw(HAND_SIZE);
        }
    }

    pub(super) fn side(&self, seat: Seat) -> usize {
        self.options.side(seat)
    }

    pub(super) fn hand(&self, seat: Seat) -> Cards {
        self.hands[usize::from(seat)]
    }

    pub(super) fn hands_are_empty(&self) -> bool {
        self.hands == [Cards::NONE; 4]
    }

    /// Makes a play that is known to be legal, and says whether it was a scopa.
    pub(super) fn play_unchecked(&mut self, play: Action) -> bool {
        let (seat, side) = (self.turn, self.side(self.turn));
        self.hands[usize::from(seat)] -= play.card.into();
        self.turn = if seat + 1 == self.seats { 0 } else { seat + 1 };
        if play.capture.is_empty() {
            self.table |= play.card.into();
            return false;
        }
        self.table -= play.capture;
        self.piles[side] |= play.capture | play.card.into();
        self.last_capturer = Some(seat);
        let was_last = self.stock_size == 0 && self.hands_are_empty();
        let scopa = self.table.is_empty() && (self.options.last_play_scopa || !was_last);
        self.scopas[side] += u8::from(scopa);
        scopa
    }

    /// Gives what is left on the table to whoever captured last, if there are both.
    pub(super) fn take_leftovers(&mut self) -> Option<(Seat, Cards)> {
        let seat = self.last_capturer.filter(|_| !self.table.is_empty())?;
        let cards = std::mem::take(&mut self.table);
        self.piles[self.side(seat)] |= cards;
        Some((seat, cards))
    }
}
