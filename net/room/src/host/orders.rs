//! What the owner may ask.

use super::{Host, Phase, draw_bytes};
use crate::io::Io;
use crate::record::MAX_KICKED;
use crate::wire::{Denial, Down};
use crate::{Code, Order, PeerKey, Record, Refusal, Stage};

const LONGEST_TURN_TIMER: u16 = 600;

impl Host {
    pub(super) fn obey(&mut self, io: &mut Io, order: Order) -> Result<(), Refusal> {
        match order {
            Order::ChooseGame(game) if game == self.record.plan.game => {}
            Order::ChooseGame(game) => {
                self.replan(|record| Ok(record.choose_game(game)?))?;
                self.carry_over.clear();
            }
            Order::SetOption { key, value } => {
                self.replan(|record| Ok(record.set_option(&key, &value)?))?
            }
            Order::SetSeats(count) => self.replan(|record| Ok(record.set_seats(count)?))?,
            Order::Seat { seat, occupant } => self.replan(|record| record.place(seat, occupant))?,
            Order::SetRotation(rotation) => self.record.plan.rotation = rotation,
            Order::SetTurnTimer(Some(seconds)) if !(1..=LONGEST_TURN_TIMER).contains(&seconds) => {
                return Err(Refusal::BadTimer);
            }
            Order::SetTurnTimer(seconds) => {
                self.record.plan.turn_timer = seconds;
                self.restart_waits(io);
            }
            Order::Start => self.start(io)?,
            Order::Skip => self.skip_pause(io)?,
            Order::Stop => self.stop(io)?,
            Order::Pause(_) if !self.record.stage.has_match() => return Err(Refusal::NoMatch),
            Order::Pause(paused) => {
                self.record.stage = if paused { Stage::Paused } else { Stage::Playing };
                self.restart_waits(io);
            }
            Order::Kick(key) => self.kick(io, key)?,
            Order::Lock(locked) => self.record.locked = locked,
            Order::NewCode => self.renew_code(io),
            Order::PassOwnership(key) if self.record.is_here(key) => self.record.owner = key,
            Order::PassOwnership(_) => return Err(Refusal::NoSuchPerson),
        }
        Ok(())
    }

    /// Seats, game and options change only between matches.
    fn replan(
        &mut self,
        change: impl FnOnce(&mut Record) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.record.stage != Stage::Lobby {
            return Err(Refusal::MatchInProgress);
        }
        change(&mut self.record)?;
        self.adults_only = self.record.plan.adults_only();
        Ok(())
    }

    fn restart_waits(&mut self, io: &mut Io) {
        if let Phase::Playing(table) = &mut self.phase {
            table.restart_waits(io, &self.record);
        }
    }

    fn kick(&mut self, io: &mut Io, key: PeerKey) -> Result<(), Refusal> {
        if key == self.record.host || key == self.record.owner {
            return Err(Refusal::CannotKick);
        }
        self.record.member(key).ok_or(Refusal::NoSuchPerson)?;
        if let Some(attendee) = self.attendees.remove(&key) {
            io.down(attendee.link, Down::Denied(Denial::Kicked));
            io.close(attendee.link);
        }
        self.grace_ends.remove(&key);
        self.record.sit_out(key);
        self.record.members.retain(|member| member.key != key);
        self.record.kicked.push(key);
        self.record.kicked.drain(..self.record.kicked.len().saturating_sub(MAX_KICKED));
        self.renew_code(io);
        Ok(())
    }

    fn renew_code(&mut self, io: &mut Io) {
        self.record.code = Code::draw(&mut io.rng);
        self.record.token = draw_bytes(io);
    }
}
