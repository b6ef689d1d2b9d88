//! The deal, the end of a round, and the score of a match.

use super::{Card, Cards, Event, MYSTERY_CARDS, Phase, Pile, Place, Table, Uno};
use crate::{Events, Millis, Rng, Seat};

const HAND_SIZE: usize = 7;
const TARGET: u32 = 500;
const PAUSE_BETWEEN_ROUNDS: Millis = 5000;

pub(super) fn deal(places: &mut [Place], first: Seat, rng: &mut Rng) -> (Table, Pile) {
    let mut deck: Vec<Card> = Cards::deck().iter().collect();
    rng.shuffle(&mut deck);
    for place in places.iter_mut() {
        (place.hand, place.called, place.forfeit) = (Cards::default(), false, 0);
        deck.drain(deck.len() - HAND_SIZE..).for_each(|card| place.hand.add(card));
    }
    let topmost_number = deck.iter().rposition(|card| card.is_number());
    let top = deck.remove(topmost_number.expect("eight hands cannot hold all 76 number cards"));
    let table = Table {
        phase: Phase::Play,
        turn: first,
        clockwise: true,
        top,
        colour: top.colour().expect("a number card has a colour"),
        played_by: None,
        pending: 0,
    };
    let mysteries = if places.len() > 2 { MYSTERY_CARDS } else { 0 };
    (table, Pile::shuffled(deck, mysteries, rng))
}

impl Uno {
    /// The seat on turn has played its last card.
    pub(super) fn win_round(&mut self, now: Millis, events: &mut Events<Event>) {
        let seat = self.table.turn;
        self.place_mut(seat).called = false;
        if self.options.match_to_500 {
            self.table.phase = Phase::RoundOver;
            self.draw_pending(self.after(seat), events);
            for place in &mut self.places {
                place.forfeit = place.hand.iter().map(Card::points).sum();
            }
            let points = self.places.iter().map(|place| place.forfeit).sum();
            self.place_mut(seat).score += points;
            events.tell_all(Event::RoundWon { seat, points });
            if self.place(seat).score < TARGET {
                self.next_deal = Some(now.saturating_add(PAUSE_BETWEEN_ROUNDS));
                return;
            }
        }
        (self.table.phase, self.table.pending) = (Phase::Over, 0);
        events.tell_all(Event::Won { seat });
    }

    pub(super) fn deal_next_round(&mut self, events: &mut Events<Event>) {
        self.round += 1;
        self.first = (self.first + 1) % self.seats();
        (self.table, self.pile) = deal(&mut self.places, self.first, &mut self.rng);
        (self.discards, self.forgiving_until, self.next_deal) = (Cards::default(), None, None);
        events.tell_all(Event::Dealt { round: self.round, first: self.first, top: self.table.top });
    }
}
