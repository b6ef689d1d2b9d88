//! Who sits where, and who is next.

use plafee_engines::{Seat, SetupError};

use crate::{GameId, Occupant, PeerKey, Plan, Presence, Record, Refusal, Rotation};

impl Record {
    /// Gives each empty seat to the first in the queue who can take it.
    pub(crate) fn fill_seats(&mut self, adults_only: bool) {
        while let Some(seat) = self.plan.seats.iter().position(|seat| *seat == Occupant::Empty)
            && let Some(key) = self.next_in_line(adults_only)
        {
            self.queue.retain(|&waiting| waiting != key);
            self.plan.seats[seat] = Occupant::Person(key);
        }
    }

    pub(crate) fn next_in_line(&self, adults_only: bool) -> Option<PeerKey> {
        self.ready_queue(adults_only).next()
    }

    fn ready_queue(&self, adults_only: bool) -> impl Iterator<Item = PeerKey> {
        self.queue
            .iter()
            .copied()
            .filter(move |&key| self.is_here(key) && self.may_see(key, adults_only))
    }

    pub(crate) fn may_see(&self, key: PeerKey, adults_only: bool) -> bool {
        !adults_only || self.member(key).is_some_and(|member| member.adult)
    }

    pub(crate) fn enqueue(&mut self, key: PeerKey) {
        if self.plan.seat_of(key).is_none() && !self.queue.contains(&key) {
            self.queue.push(key);
        }
    }

    /// Takes someone off the table and out of the queue.
    pub(crate) fn sit_out(&mut self, key: PeerKey) {
        self.queue.retain(|&waiting| waiting != key);
        if let Some(seat) = self.plan.seat_of(key) {
            self.plan.seats[usize::from(seat)] = Occupant::Empty;
        }
    }

    pub(crate) fn seated(&self) -> impl Iterator<Item = PeerKey> + use<> {
        let person = |seat| if let Occupant::Person(key) = seat { Some(key) } else { None };
        self.plan.seats.clone().into_iter().filter_map(person)
    }

    pub(crate) fn place(&mut self, seat: Seat, occupant: Occupant) -> Result<(), Refusal> {
        let previous = *self.plan.seats.get(usize::from(seat)).ok_or(Refusal::NoSuchSeat)?;
        match occupant {
            Occupant::Bot(_) if !self.plan.game.info().has_bots => return Err(Refusal::NoBots),
            Occupant::Person(key) => {
                self.people().find(|member| member.key == key).ok_or(Refusal::NoSuchPerson)?;
                self.queue.retain(|&waiting| waiting != key);
                if let Some(old_seat) = self.plan.seat_of(key) {
                    self.plan.seats[usize::from(old_seat)] = previous;
                }
            }
            Occupant::Bot(_) | Occupant::Empty => {}
        }
        self.plan.seats[usize::from(seat)] = occupant;
        Ok(())
    }

    /// Moves to another plan, if it can be played. Whoever loses a seat by it goes first in the queue.
    fn adopt(&mut self, plan: Plan) -> Result<(), SetupError> {
        plan.check()?;
        let unseated = self.seated().filter(|&key| plan.seat_of(key).is_none());
        self.queue.splice(..0, unseated);
        self.plan = plan;
        Ok(())
    }

    /// An option that the new count rules out goes back to its default.
    pub(crate) fn set_seats(&mut self, count: u8) -> Result<(), SetupError> {
        let mut plan = self.plan.clone().resized(count);
        let info = plan.game.info();
        if let Err(SetupError::NeedsSeats { key, .. }) = plan.check()
            && let Some(spec) = info.options.iter().find(|spec| spec.key == key)
        {
            plan.settings.set(info, spec.key, spec.default)?;
        }
        self.adopt(plan)
    }

    pub(crate) fn set_option(&mut self, key: &str, value: &str) -> Result<(), SetupError> {
        let mut plan = self.plan.clone();
        plan.settings.set(plan.game.info(), key, value)?;
        if let Err(SetupError::NeedsSeats { needed, .. }) = plan.check() {
            plan = plan.resized(needed);
        }
        self.adopt(plan)
    }

    /// People and bots keep their places as far as the new game allows.
    pub(crate) fn choose_game(&mut self, game: GameId) -> Result<(), SetupError> {
        let (info, old) = (game.info(), &self.plan);
        let mut plan = Plan {
            seats: old.seats.clone(),
            rotation: old.rotation,
            turn_timer: old.turn_timer,
            ..Plan::new(game)
        };
        plan.seats.retain(|seat| info.has_bots || !matches!(seat, Occupant::Bot(_)));
        let wanted = plan.seats.len() + self.ready_queue(false).count();
        self.adopt(
            plan.resized(wanted.clamp(info.default_seats.into(), (*info.seats.end()).into()) as u8),
        )
    }

    /// After a match: counts wins and runs, and frees the seats that go to the queue.
    pub(crate) fn settle_match(
        &mut self,
        played: &[PeerKey],
        winners: &[PeerKey],
        adults_only: bool,
    ) {
        for member in &mut self.members {
            member.run =
                if played.contains(&member.key) { member.run.saturating_add(1) } else { 0 };
            member.wins = member.wins.saturating_add(winners.contains(&member.key).into());
        }
        self.unseat_leavers();
        let mut giving_way: Vec<PeerKey> = match self.plan.rotation {
            Rotation::Keep => Vec::new(),
            Rotation::Rotate => self.seated().collect(),
            Rotation::WinnerStays => self.seated().filter(|key| !winners.contains(key)).collect(),
        };
        giving_way.sort_by_key(|&key| std::cmp::Reverse(self.member(key).map(|member| member.run)));
        self.fill_seats(adults_only);
        giving_way.truncate(self.ready_queue(adults_only).count());
        for key in giving_way {
            self.sit_out(key);
            self.enqueue(key);
        }
    }

    /// A leaver's seat is kept until the match is over, in case they return.
    pub(crate) fn unseat_leavers(&mut self) {
        for key in self.seated() {
            if self.member(key).is_none_or(|member| member.presence == Presence::Left) {
                self.sit_out(key);
            }
        }
    }
}

impl Plan {
    /// Empty seats go first, then bots, then the last people.
    fn resized(mut self, count: u8) -> Self {
        while self.seats.len() > count.into() {
            let worth = |seat: &Occupant| match seat {
                Occupant::Empty => 0,
                Occupant::Bot(_) => 1,
                Occupant::Person(_) => 2,
            };
            let least = (0..self.seats.len()).rev().min_by_key(|&seat| worth(&self.seats[seat]));
            self.seats.remove(least.expect("there are more seats than `count`"));
        }
        self.seats.resize(count.into(), Occupant::Empty);
        self
    }
}
