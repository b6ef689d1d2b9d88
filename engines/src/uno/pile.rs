//! Drawing from the pile, and the mystery cards that lurk in it.

use super::{Card, Cards, Cause, Colour, Effect, Event, Uno};
use crate::{Events, Rng, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Facedown {
    Card(Card),
    Mystery,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pile {
    /// The top is last.
    pub(super) cards: Vec<Facedown>,
    mysteries: u8,
}

impl Pile {
    pub(super) fn shuffled(
        cards: impl IntoIterator<Item = Card>,
        mysteries: u8,
        rng: &mut Rng,
    ) -> Self {
        let mut pile = Vec::with_capacity(Cards::DECK_SIZE);
        pile.extend(cards.into_iter().map(Facedown::Card));
        pile.extend(std::iter::repeat_n(Facedown::Mystery, mysteries.into()));
        rng.shuffle(&mut pile);
        Self { cards: pile, mysteries }
    }

    pub(super) fn len(&self) -> u8 {
        self.cards.len() as u8
    }

    pub(super) fn mysteries(&self) -> u8 {
        self.mysteries
    }

    fn pop(&mut self) -> Option<Facedown> {
        self.cards.pop().inspect(|&top| self.mysteries -= u8::from(top == Facedown::Mystery))
    }
}

const EFFECTS: [Effect; 5] =
    [Effect::DrawTen, Effect::DrawEight, Effect::NextDrawsTwo, Effect::Reverse, Effect::Swap];

impl Uno {
    /// Draws `count` cards, or as many as there are. Returns those that came after any mystery card.
    pub(super) fn take(
        &mut self,
        seat: Seat,
        count: u8,
        cause: Cause,
        events: &mut Events<Event>,
    ) -> Cards {
        let tell = |cards: Cards, events: &mut Events<Event>| {
            if !cards.is_empty() {
                let count = cards.len();
                events.tell_only(seat, Event::Drew { seat, count, cause, cards: Some(cards) });
                events.tell_all_but(seat, Event::Drew { seat, count, cause, cards: None });
            }
        };
        let mut untold = Cards::default();
        for _ in 0..count {
            if self.pile.cards.is_empty() && !self.discards.is_empty() {
                tell(std::mem::take(&mut untold), events);
                self.pile =
                    Pile::shuffled(std::mem::take(&mut self.discards).iter(), 0, &mut self.rng);
                events.tell_all(Event::Reshuffled { count: self.pile.len() });
            }
            match self.pile.pop() {
                None => break,
                Some(Facedown::Card(card)) => {
                    let place = self.place_mut(seat);
                    place.hand.add(card);
                    place.called = false;
                    untold.add(card);
                }
                Some(Facedown::Mystery) => {
                    tell(std::mem::take(&mut untold), events);
                    self.fire_mystery(seat, events);
                }
            }
        }
        tell(untold, events);
        untold
    }

    fn fire_mystery(&mut self, seat: Seat, events: &mut Events<Event>) {
        let effect = EFFECTS[self.rng.index(EFFECTS.len())];
        events.tell_all(Event::Mystery { seat, effect });
        // The final +2 or +4 of a round may uncover one, and must not drag its winner back in.
        let winner = self.table.winner();
        match effect {
            Effect::DrawTen => _ = self.take(seat, 10, Cause::Mystery, events),
            Effect::DrawEight => _ = self.take(seat, 8, Cause::Mystery, events),
            Effect::NextDrawsTwo => {
                self.redraw_colour(events);
                let next = self.after(seat);
                let next = if Some(next) == winner { self.after(next) } else { next };
                self.take(next, 2, Cause::Mystery, events);
            }
            Effect::Reverse => {
                self.reverse(events);
                self.redraw_colour(events);
            }
            Effect::Swap => {
                let others = (0..self.seats()).filter(|&it| it != seat && Some(it) != winner);
                if let Some(with) = others.min_by_key(|&other| self.place(other).hand.len()) {
                    self.swap_hands(seat, with, events);
                }
            }
        }
    }

    fn redraw_colour(&mut self, events: &mut Events<Event>) {
        self.table.colour = Colour::ALL[self.rng.index(Colour::ALL.len())];
        events.tell_all(Event::ColourRedrawn { colour: self.table.colour });
    }

    fn swap_hands(&mut self, seat: Seat, with: Seat, events: &mut Events<Event>) {
        for (owner, hand) in [(seat, self.place(with).hand), (with, self.place(seat).hand)] {
            let place = self.place_mut(owner);
            (place.hand, place.called) = (hand, false);
            if owner == self.table.turn {
                self.drawn = None;
            }
        }
        events.tell_all(Event::Swapped { seat, with });
    }
}
