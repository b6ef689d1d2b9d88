//! Whatever moves without a person: bots, stand-ins, the turn timer and the engine's pauses.

use plafee_engines::{Input, Level, Millis, RoomAction, Seat};

use super::{Pause, Table};
use crate::bots::BotMove;
use crate::io::Io;
use crate::puppet::Puppet;
use crate::replay::Author;
use crate::{PeerKey, PlayerKind, Record, Stage};

/// A move made as the timer shows zero still has to cross the link.
const TIMER_GRACE: Millis = 500;

impl Table {
    /// Starts the clock of each new prompt and pause.
    pub(super) fn note_waits(&mut self, now: Millis) {
        for (seat, chair) in (0..).zip(&mut self.chairs) {
            let still_asked = |prompt| chair.asked.filter(|&(asked, _)| asked == prompt);
            chair.asked =
                self.engine.prompt(seat).map(|prompt| still_asked(prompt).unwrap_or((prompt, now)));
        }
        let length =
            |deadline: Millis| self.pace.unwrap_or(deadline.saturating_sub(self.match_time(now)));
        self.pause = self.engine.deadline().map(|deadline| {
            let running = self.pause.filter(|pause| pause.deadline == deadline);
            running.unwrap_or(Pause { deadline, due: now.saturating_add(length(deadline)) })
        });
    }

    pub(in crate::host) fn restart_waits(&mut self, io: &mut Io, record: &Record) {
        self.chairs.iter_mut().for_each(|chair| chair.asked = None);
        self.note_waits(io.now);
        self.restate(io, record);
    }

    /// Puts a bot in each seat that needs one, or tells a game without bots who is there.
    pub(in crate::host) fn cover_absences(
        &mut self,
        io: &mut Io,
        record: &Record,
        absent: &[PeerKey],
    ) {
        let has_bots = self.copy.header.game.info().has_bots;
        for seat in self.seats() {
            let chair = &mut self.chairs[usize::from(seat)];
            match chair.player.kind {
                PlayerKind::Bot(level) if chair.puppet.is_none() => {
                    self.hire(io, seat, Author::Bot, level)
                }
                PlayerKind::Person(key) if chair.is_vacated != absent.contains(&key) => {
                    chair.is_vacated = !chair.is_vacated;
                    match (has_bots, chair.is_vacated) {
                        (true, true) => self.hire(io, seat, Author::StandIn, Level::Normal),
                        (true, false) => self.dismiss(io, seat),
                        (false, true) => self.inform(io, record, RoomAction::Leave(seat)),
                        (false, false) => self.inform(io, record, RoomAction::Join(seat)),
                    }
                    self.chairs[usize::from(seat)].asked = None;
                    self.note_waits(io.now);
                    self.restate(io, record);
                }
                _ => {}
            }
        }
        let owner_seat = self.seat_of(record.acting_owner());
        if !has_bots && self.owner_seat.replace(owner_seat) != Some(owner_seat) {
            self.inform(io, record, RoomAction::Owner(owner_seat));
        }
    }

    /// An engine refuses news that changes nothing for it, and nobody is waiting for a verdict.
    fn inform(&mut self, io: &mut Io, record: &Record, action: RoomAction) {
        let _ = self.play(io, record, Author::Room, Input::Room(action));
    }

    fn hire(&mut self, io: &mut Io, seat: Seat, capacity: Author, level: Level) {
        self.dismiss(io, seat);
        let pace = if capacity == Author::Timer { Some(0) } else { self.pace };
        self.chairs[usize::from(seat)].puppet =
            Some((capacity, Puppet::hire(io, self.copy.header.game, level, pace)));
        self.show_bot(io, seat, false);
    }

    fn dismiss(&mut self, io: &mut Io, seat: Seat) {
        if let Some((_, puppet)) = self.chairs[usize::from(seat)].puppet.take() {
            puppet.dismiss(io);
        }
    }

    pub(in crate::host) fn dismiss_bots(&mut self, io: &mut Io) {
        self.seats().for_each(|seat| self.dismiss(io, seat));
    }

    pub(in crate::host) fn consider(&mut self, chosen: &BotMove) {
        self.chairs
            .iter_mut()
            .flat_map(|chair| &mut chair.puppet)
            .for_each(|(_, puppet)| puppet.consider(chosen));
    }

    /// When the turn timer shows zero for a seat that its person plays.
    pub(super) fn timer_due(&self, record: &Record, seat: Seat) -> Option<Millis> {
        let chair = &self.chairs[usize::from(seat)];
        let (_, since) =
            chair.asked.filter(|_| chair.puppet.is_none() && chair.player.key().is_some())?;
        Some(since + Millis::from(record.plan.turn_timer?) * 1_000)
    }

    pub(in crate::host) fn make_due_moves(&mut self, io: &mut Io, record: &Record) {
        self.dismiss_spent_timers(io, record);
        while self.deadline(record).is_some_and(|due| due <= io.now) && !self.is_overlong() {
            if self.pause.take_if(|pause| pause.due <= io.now).is_some() {
                self.inform(io, record, RoomAction::Time);
            }
            for seat in self.seats() {
                self.move_for(io, record, seat);
                self.dismiss_spent_timers(io, record);
            }
        }
    }

    fn move_for(&mut self, io: &mut Io, record: &Record, seat: Seat) {
        if let Some((capacity, puppet)) = &mut self.chairs[usize::from(seat)].puppet {
            let capacity = *capacity;
            if let Some(action) = puppet.take_due(io.now) {
                // Refused only if a call has overtaken it, and then the bot is already thinking again.
                let _ = self.play(io, record, capacity, Input::Seat(seat, action));
            }
        } else if self.timer_due(record, seat).is_some_and(|due| due + TIMER_GRACE <= io.now) {
            if self.copy.header.game.info().has_bots {
                return self.hire(io, seat, Author::Timer, Level::Normal);
            }
            self.chairs[usize::from(seat)].asked = None;
            self.inform(io, record, RoomAction::TimeOut(seat));
            self.note_waits(io.now);
        }
    }

    /// The timer's bot makes one decision: it goes as soon as the seat's clock has started again.
    fn dismiss_spent_timers(&mut self, io: &mut Io, record: &Record) {
        let length = Millis::from(record.plan.turn_timer.unwrap_or(u16::MAX)) * 1_000;
        for seat in self.seats() {
            let chair = &self.chairs[usize::from(seat)];
            let is_overdue = chair.asked.is_some_and(|(_, since)| since + length <= io.now);
            if matches!(chair.puppet, Some((Author::Timer, _))) && !is_overdue {
                self.dismiss(io, seat);
                self.restate(io, record);
            }
        }
    }

    pub(in crate::host) fn deadline(&self, record: &Record) -> Option<Millis> {
        let bots = self.chairs.iter().filter_map(|chair| chair.puppet.as_ref()?.1.deadline());
        let timers = self
            .seats()
            .filter_map(|seat| self.timer_due(record, seat))
            .map(|due| due + TIMER_GRACE);
        bots.chain(timers)
            .chain(self.pause.map(|pause| pause.due))
            .min()
            .filter(|_| record.stage != Stage::Paused)
    }
}
