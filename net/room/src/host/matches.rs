//! The evening's cycle: lobby, deal, match, and the lobby again.

use plafee_engines::{Input, Millis, Outcome, RoomAction};

use super::dealing::{Dealing, Progress};
use super::table::Table;
use super::{Host, Phase, Retirement};
use crate::deal::Secret;
use crate::io::Io;
use crate::replay::Author;
use crate::sealed::{MatchCopy, Tip};
use crate::wire::Down;
use crate::{Act, LinkId, Occupant, PeerKey, Player, PlayerKind, Presence, Refusal, Stage};

/// The time to read a result before the next match starts by itself.
const BETWEEN_MATCHES: Millis = 4_000;

impl Host {
    /// Moves the room on as far as it can go now.
    pub(super) fn advance(&mut self, io: &mut Io) {
        loop {
            self.seat_people(io);
            let before = (self.record.stage, self.deal_attempts);
            match &mut self.phase {
                &mut Phase::Lobby { since } => self.advance_lobby(io, since),
                Phase::Dealing(dealing) => match dealing.advance(io, &self.record) {
                    Progress::Waiting => {}
                    Progress::Restart(roster, present) => self.deal(io, roster, present),
                    Progress::Dealt(copy, secret) => self.begin(io, *copy, secret),
                },
                Phase::Playing(table) => {
                    table.make_due_moves(io, &self.record);
                    if let Some(outcome) = table.outcome() {
                        self.finish(io, outcome);
                    } else if table.is_overlong() {
                        self.abandon(io);
                    }
                }
            }
            if before == (self.record.stage, self.deal_attempts) {
                return;
            }
        }
    }

    /// Between matches, fills the seats. During one, brings in stand-ins and latecomers.
    pub(super) fn seat_people(&mut self, io: &mut Io) {
        let absent: Vec<PeerKey> =
            self.players_or_seated().filter(|&key| self.is_absent(io, key)).collect();
        match &mut self.phase {
            Phase::Lobby { .. } => {
                self.record.unseat_leavers();
                self.record.fill_seats(self.adults_only);
                for key in absent {
                    let is_wanted = self.record.matches_played == 0
                        || self.record.next_in_line(self.adults_only).is_some();
                    if is_wanted && self.record.plan.seat_of(key).is_some() {
                        self.record.sit_out(key);
                        self.record.queue.insert(0, key);
                        self.record.fill_seats(self.adults_only);
                    }
                }
            }
            Phase::Dealing(_) => {}
            Phase::Playing(table) => {
                table.cover_absences(io, &self.record, &absent);
                self.seat_latecomers(io);
            }
        }
    }

    fn players_or_seated(&self) -> impl Iterator<Item = PeerKey> + use<> {
        match &self.phase {
            Phase::Playing(table) => table.people().collect::<Vec<_>>().into_iter(),
            _ => self.record.seated().collect::<Vec<_>>().into_iter(),
        }
    }

    fn seat_latecomers(&mut self, io: &mut Io) {
        while let Phase::Playing(table) = &mut self.phase
            && let Some(key) = self.record.next_in_line(self.adults_only)
            && let Some(player) = Player::seated_as(Occupant::Person(key), &self.record, 0)
            && table.add_latecomer(io, &self.record, player.clone())
        {
            self.record.sit_out(key);
            self.record.latecomers.push(player);
            self.record.plan.seats.push(Occupant::Person(key));
            // Guests learn the new seat from the record, before the view that shows it.
            self.publish(io);
            if let Phase::Playing(table) = &mut self.phase {
                table.announce(io, &self.record);
            }
        }
    }

    pub(super) fn lobby_deadline(&self, since: Millis) -> Option<Millis> {
        let wait = match self.record.matches_left? {
            0 => self.record.grace,
            _ if self.record.matches_played == 0 => 0,
            _ => self.pace.unwrap_or(BETWEEN_MATCHES),
        };
        Some(since.saturating_add(wait))
    }

    fn advance_lobby(&mut self, io: &mut Io, since: Millis) {
        let Some(deadline) = self.lobby_deadline(since) else { return };
        if self.record.matches_left == Some(0) {
            let is_away = |key| {
                self.record.member(key).is_some_and(|member| member.presence == Presence::Away)
            };
            if io.now >= deadline
                || !self.previous.iter().flat_map(|table| table.people()).any(is_away)
            {
                self.publish(io);
                self.tell_all(io, &Down::Closed);
                self.retirement = Some(Retirement::Finished);
            }
        } else if io.now >= deadline
            && (self.record.matches_played > 0
                || self.record.seated().all(|key| self.record.is_here(key)))
            && self.check_start().is_ok()
        {
            self.deal_to_seated(io);
        }
    }

    fn check_start(&self) -> Result<(), Refusal> {
        let mut involved = self.record.seated().chain([self.record.host]);
        match self.record.stage {
            Stage::Lobby if self.record.plan.seats.contains(&Occupant::Empty) => {
                Err(Refusal::EmptySeats)
            }
            Stage::Lobby if !involved.all(|key| self.record.may_see(key, self.adults_only)) => {
                Err(Refusal::AdultsOnly)
            }
            Stage::Lobby => Ok(self.record.plan.check()?),
            _ => Err(Refusal::MatchInProgress),
        }
    }

    pub(super) fn start(&mut self, io: &mut Io) -> Result<(), Refusal> {
        self.seat_people(io);
        self.check_start().map(|()| self.deal_to_seated(io))
    }

    fn deal_to_seated(&mut self, io: &mut Io) {
        let seats = (0..).zip(&self.record.plan.seats);
        let roster = seats
            .filter_map(|(seat, &occupant)| Player::seated_as(occupant, &self.record, seat))
            .collect();
        let present = self
            .record
            .seated()
            .filter_map(|key| Some((key, self.attendees.get(&key)?.link)))
            .collect();
        self.deal(io, roster, present);
    }

    fn deal(&mut self, io: &mut Io, roster: Vec<Player>, present: Vec<(PeerKey, LinkId)>) {
        self.deal_attempts += 1;
        self.record.stage = Stage::Dealing;
        self.phase =
            Phase::Dealing(Box::new(Dealing::begin(io, self.deal_attempts, roster, present)));
    }

    fn begin(&mut self, io: &mut Io, copy: MatchCopy, secret: Secret) {
        self.record.latecomers.clear();
        let table = Table::open(io, &self.record, copy, secret, self.pace);
        let mut table =
            table.expect("the plan was checked, and each reveal against its commitment");
        self.record.stage = Stage::Playing;
        self.record.deals = self.record.deals.saturating_add(1);
        self.publish(io);
        table.repeat(io, &self.record, std::mem::take(&mut self.carry_over));
        for (&key, attendee) in
            self.attendees.iter().filter(|(key, _)| self.record.may_see(**key, self.adults_only))
        {
            table.show(io, &self.record, key, attendee.link, None);
        }
        self.phase = Phase::Playing(Box::new(table));
    }

    pub(super) fn inherit_match(&mut self, io: &mut Io, opened: Option<(MatchCopy, Secret)>) {
        let table = opened
            .and_then(|(copy, secret)| Table::open(io, &self.record, copy, secret, self.pace))
            .map(Box::new);
        match (table, self.record.stage.has_match()) {
            (Some(table), true) => self.phase = Phase::Playing(table),
            (None, true) => self.abandon(io),
            (table, false) => {
                self.previous = table;
                self.record.stage = Stage::Lobby;
            }
        }
    }

    /// Brings a member up to date: with the end of the last match if they missed it, then with this one.
    pub(super) fn show_matches(&mut self, io: &mut Io, key: PeerKey, tip: Option<Tip>) {
        let Some(link) = self.attendees.get(&key).map(|attendee| attendee.link) else { return };
        let is_playing = self.record.stage.has_match();
        if let Some(previous) =
            self.previous.as_mut().filter(|previous| previous.is_news_to(key, tip, is_playing))
            && self.record.may_see(key, previous.adults_only())
        {
            previous.show(io, &self.record, key, link, tip);
        }
        if let Phase::Playing(table) = &mut self.phase
            && self.record.may_see(key, self.adults_only)
        {
            table.show(io, &self.record, key, link, tip);
        }
    }

    pub(super) fn act(
        &mut self,
        io: &mut Io,
        peer: PeerKey,
        counter: u32,
        act: Act,
    ) -> Result<(), Refusal> {
        self.spend(io, peer)?;
        let Phase::Playing(table) = &mut self.phase else {
            let was_applied = self
                .previous
                .as_ref()
                .is_some_and(|previous| previous.has_applied(peer, counter, &act));
            return if was_applied { Ok(()) } else { Err(Refusal::NoMatch) };
        };
        let attendee = self.attendees.get_mut(&peer).ok_or(Refusal::NoSuchPerson)?;
        if self.record.plan.game.answers_prompt(&act.action) == Ok(false)
            && !table.has_applied(peer, counter, &act)
        {
            attendee.call_budget.spend(io.now)?;
        }
        // Only the engine bounds how fast a seat plays. Each move also pays for a call or two.
        if table.act(io, &self.record, peer, counter, act)? {
            attendee.budget.refund(3);
            attendee.call_budget.refund(2);
        }
        Ok(())
    }

    pub(super) fn skip_pause(&mut self, io: &mut Io) -> Result<(), Refusal> {
        let Phase::Playing(table) = &mut self.phase else { return Err(Refusal::NothingToSkip) };
        if self.record.stage == Stage::Paused {
            return Err(Refusal::Paused);
        }
        table
            .play(io, &self.record, Author::Room, Input::Room(RoomAction::Time))
            .map_err(|_| Refusal::NothingToSkip)
    }

    pub(super) fn stop(&mut self, io: &mut Io) -> Result<(), Refusal> {
        let Phase::Playing(table) = &mut self.phase else { return Err(Refusal::NoMatch) };
        if table.play(io, &self.record, Author::Room, Input::Room(RoomAction::Stop)).is_err() {
            self.abandon(io);
        }
        Ok(())
    }

    fn leave_table(&mut self, io: &mut Io) -> Option<Box<Table>> {
        self.record.stage = Stage::Lobby;
        let Phase::Playing(mut table) =
            std::mem::replace(&mut self.phase, Phase::Lobby { since: io.now })
        else {
            return None;
        };
        table.dismiss_bots(io);
        Some(table)
    }

    fn abandon(&mut self, io: &mut Io) {
        self.leave_table(io);
        self.record.deals = self.record.deals.saturating_add(1);
        self.publish(io);
    }

    fn finish(&mut self, io: &mut Io, outcome: Outcome) {
        let Some(mut table) = self.leave_table(io) else { return };
        let winners = table.end(io, &self.record, outcome);
        self.record.settle_match(&table.people().collect::<Vec<_>>(), &winners, self.adults_only);
        self.record.plan.rematch = self.record.plan.rematch.wrapping_add(1);
        self.record.matches_played = self.record.matches_played.saturating_add(1);
        self.record.matches_left = self.record.matches_left.map(|left| left.saturating_sub(1));
        self.carry_over = table.carry_over();
        self.previous = Some(table);
    }
}

impl Player {
    fn seated_as(occupant: Occupant, record: &crate::Record, seat: u8) -> Option<Self> {
        match occupant {
            Occupant::Empty => None,
            Occupant::Person(key) => {
                let crate::Member { name, account, .. } = record.member(key)?;
                Some(Self { name: name.clone(), kind: PlayerKind::Person(key), account: *account })
            }
            Occupant::Bot(level) => {
                let is_bot = |seat: &&Occupant| matches!(seat, Occupant::Bot(_));
                let number = record.plan.seats.iter().take(seat.into()).filter(is_bot).count() + 1;
                Some(Self {
                    name: format!("Bot {number}"),
                    kind: PlayerKind::Bot(level),
                    account: None,
                })
            }
        }
    }
}
