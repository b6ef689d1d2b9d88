//! UNO and Contre-UNO, which anyone may call at any time.

use super::{Cause, Event, Uno};
use crate::{Events, Millis, Seat};

const PENALTY: u8 = 2;

/// An accusation this soon after a valid call or catch may have been sent before its caller saw it.
const FORGIVEN_FOR: Millis = 1000;

impl Uno {
    pub(super) fn call_uno(&mut self, seat: Seat, now: Millis, events: &mut Events<Event>) {
        let place = self.place(seat);
        let protects = !place.called && self.table.call_counts(seat, place.hand.len());
        if protects {
            self.place_mut(seat).called = true;
            self.forgive_from(now);
        }
        events.tell_all(Event::Called { seat, protects });
    }

    pub(super) fn call_contre_uno(&mut self, by: Seat, now: Millis, events: &mut Events<Event>) {
        let is_exposed = |seat| self.place(seat).hand.len() == 1 && !self.place(seat).called;
        if let Some(seat) = (0..self.seats()).find(|&seat| seat != by && is_exposed(seat)) {
            events.tell_all(Event::Caught { seat, by });
            return self.punish_silence(seat, now, events);
        }
        let forgiven = self.forgiving_until.is_some_and(|until| now <= until);
        events.tell_all(Event::Missed { seat: by, forgiven });
        if !forgiven {
            self.take(by, PENALTY, Cause::Penalty, events);
        }
    }

    pub(super) fn punish_silence(&mut self, seat: Seat, now: Millis, events: &mut Events<Event>) {
        self.forgive_from(now);
        self.take(seat, PENALTY, Cause::Penalty, events);
    }

    fn forgive_from(&mut self, now: Millis) {
        self.forgiving_until = Some(now.saturating_add(FORGIVEN_FOR));
    }
}
