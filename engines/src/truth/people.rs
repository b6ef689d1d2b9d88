//! Who is at the table, and who is chef.

use super::record::Counters;
use super::{Event, Person, Phase, Refusal, Truth, Verdict};
use crate::{Events, Game, Seat};

impl Truth {
    pub(super) fn person(&self, seat: Seat) -> &Person {
        &self.table.people[usize::from(seat)]
    }

    pub(super) fn person_mut(&mut self, seat: Seat) -> &mut Person {
        &mut self.table.people[usize::from(seat)]
    }

    pub(super) fn add_seat(&mut self) {
        self.table.people.push(Person { present: true, score: 0, picks: 0 });
        self.counters.push(Counters::default());
        self.prompts.push(0);
    }

    pub(super) fn join(&mut self, seat: Seat, events: &mut Events<Event>) -> Result<(), Refusal> {
        let seats = self.table.seats();
        if seat == seats.end && seat < *Self::INFO.seats.end() {
            self.add_seat();
        } else if seats.contains(&seat) && !self.table.is_present(seat) {
            self.person_mut(seat).present = true;
        } else {
            return Err(Refusal::SeatUnavailable);
        }
        self.counters[usize::from(seat)].took_part = self.table.phase != Phase::Setup;
        self.catch_up(seat);
        events.tell_all(Event::Joined { seat });
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat, events: &mut Events<Event>) -> Result<(), Refusal> {
        if !self.table.is_present(seat) {
            return Err(Refusal::NotSeated);
        }
        self.person_mut(seat).present = false;
        events.tell_all(Event::Left { seat });
        if self.table.phase == Phase::Setup {
            self.table.chef.take_if(|chef| *chef == seat);
            self.remove_questions(|question| question.author == seat, events);
        } else if self.table.picked() == Some(seat) {
            self.end_round(Verdict::Void, events);
        }
        Ok(())
    }

    pub(super) fn draw_chef(&mut self, events: &mut Events<Event>) {
        let candidates: Vec<Seat> = self.table.chef_candidates().collect();
        let seat = *self.rng.pick(&candidates).expect("lots are drawn only among candidates");
        self.appoint_chef(seat, true, events);
    }

    pub(super) fn appoint_chef(&mut self, seat: Seat, by_lot: bool, events: &mut Events<Event>) {
        if let Some(former) = self.table.chef.replace(seat) {
            self.catch_up(former);
        }
        events.tell_all(Event::ChefChosen { seat, by_lot });
    }

    pub(super) fn fewest_picks(&self, except: Option<Seat>) -> Option<u32> {
        let others = self.table.players().filter(|&seat| Some(seat) != except);
        others.map(|seat| self.person(seat).picks).min()
    }

    /// Keeps the bottle from hounding someone for the rounds that they were out of.
    fn catch_up(&mut self, seat: Seat) {
        let fewest = self.fewest_picks(Some(seat)).unwrap_or(0);
        let person = self.person_mut(seat);
        person.picks = person.picks.max(fewest);
    }
}
