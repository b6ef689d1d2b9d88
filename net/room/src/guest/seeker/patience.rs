//! When a search has gone on for long enough, and what the person is then told.

use plafee_engines::Millis;

use super::{IS_PAGE, ProbeStage, Seeker};
use crate::guest::succession::RESTART_WAIT;
use crate::io::Io;
use crate::memory::Memory;
use crate::{Address, Notice, RoomError, Stage};

/// How long a newcomer searches when nothing answers.
const SEARCH: Millis = 8_000;
/// The same, once a hub has listed the room or the DHT has answered. A look-up there takes many
/// round trips, and so do a punch and a slow phone's handshake.
const FAR_SEARCH: Millis = 25_000;
/// How long a newcomer waits its turn at a room that has answered.
const LONGEST_WAIT: Millis = 120_000;

impl Seeker {
    /// How the search ends, once it has gone on for long enough.
    pub(in crate::guest) fn give_up(
        &mut self,
        io: &mut Io,
        memory: Option<&Memory>,
        patience: Option<Millis>,
    ) -> Option<Result<(), RoomError>> {
        let waited = io.now - self.since;
        let record = memory.map(Memory::record);
        let has_stage = |is: fn(&ProbeStage) -> bool| {
            self.contacts.values().flat_map(|contact| &contact.probe).any(|probe| is(&probe.stage))
        };
        let is_over = record
            .is_some_and(|record| record.matches_left == Some(0) && record.stage == Stage::Lobby);
        if is_over && waited >= RESTART_WAIT {
            return Some(Ok(()));
        }
        let is_among_members = has_stage(|stage| matches!(stage, ProbeStage::Parked { .. }));
        if !self.is_arriving
            || is_among_members
            || record.is_some_and(|record| record.host == io.me)
        {
            return patience
                .filter(|&patience| waited >= patience)
                .map(|_| Err(RoomError::Unreachable));
        }
        if has_stage(|stage| matches!(stage, ProbeStage::Knocked { is_queued: true, .. })) {
            return (waited >= LONGEST_WAIT).then_some(Err(RoomError::Busy));
        }
        if has_stage(|stage| matches!(stage, ProbeStage::SaidHello))
            && (self.rooms_tried > 0 || waited < SEARCH)
        {
            return None;
        }
        match &self.setback {
            Some((error, due)) if io.now >= *due && (record.is_none() || waited >= SEARCH) => {
                Some(Err(error.clone()))
            }
            _ if waited < SEARCH => None,
            _ if self.may_take_long(io) && waited < FAR_SEARCH => {
                if !std::mem::replace(&mut self.has_said_slow, true) {
                    io.notice(Notice::SlowToReach);
                }
                None
            }
            _ => Some(Err(self.explain_silence(io))),
        }
    }

    fn may_take_long(&self, io: &Io) -> bool {
        if self.asks_strangers {
            return self.is_listed() || io.coverage.is_on_dht;
        }
        let mut addresses = self.contacts.values().flat_map(|contact| &contact.addresses);
        (IS_PAGE && io.coverage.trouble.is_none()) || addresses.any(Address::is_circuit)
    }

    /// Whether a hub or the DHT has named a host for the code that was typed.
    fn is_listed(&self) -> bool {
        let mut addresses = self.contacts.values().flat_map(|contact| &contact.addresses);
        self.asks_strangers && addresses.any(|way| way.hub().is_some() || way.is_circuit())
    }

    fn explain_silence(&self, io: &Io) -> RoomError {
        match (&self.setback, &io.coverage.trouble) {
            (Some((error, _)), _) if !self.asks_strangers => error.clone(),
            (_, Some(trouble)) => RoomError::Hub(trouble.clone()),
            _ if self.asks_strangers && !self.is_listed() => RoomError::NotFound,
            _ => RoomError::Unreachable,
        }
    }
}
