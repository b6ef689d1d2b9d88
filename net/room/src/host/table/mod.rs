//! One match on its host: the engine, its log, and the verdict on each action.

mod audience;
mod unattended;

use std::collections::BTreeMap;

use plafee_engines::{
    AnyMatch, Bytes, Input, Millis, Outcome, Prompt, Rejection, RoomAction, Seat,
};

use crate::deal::Secret;
use crate::intent::MAX_INTENT;
use crate::io::Io;
use crate::puppet::Puppet;
use crate::replay::{Author, Entry};
use crate::sealed::{MAX_LOG_SIZE, MatchCopy, Seal};
use crate::{Act, LinkId, MatchId, PeerKey, Player, Record, Refusal, Stage};

struct Chair {
    player: Player,
    /// The bot that plays here for now, and in which capacity.
    puppet: Option<(Author, Puppet)>,
    /// The decision that the seat owes, and since when.
    asked: Option<(Prompt, Millis)>,
    /// The counters of the person's actions in the log, rising.
    applied: Vec<u32>,
    /// Whether the person counts as gone.
    is_vacated: bool,
}

impl Chair {
    fn new(player: Player) -> Self {
        Self { player, puppet: None, asked: None, applied: Vec::new(), is_vacated: false }
    }
}

/// A wait that the engine asked for.
#[derive(Clone, Copy)]
struct Pause {
    /// In the match's time.
    deadline: Millis,
    /// In the host's time, and at its pace.
    due: Millis,
}

pub(super) struct Table {
    id: MatchId,
    copy: MatchCopy,
    secret: Secret,
    seal: Seal,
    log_size: usize,
    engine: Box<dyn AnyMatch>,
    /// One moment in the host's time and in the match's.
    clock: (Millis, Millis),
    pace: Option<Millis>,
    pause: Option<Pause>,
    chairs: Vec<Chair>,
    /// What the engine was last told of the owner's seat.
    owner_seat: Option<Option<Seat>>,
    audience: BTreeMap<PeerKey, LinkId>,
}

impl Table {
    /// Starts the match and replays as much of its log as is genuine. `None` if `secret` is not its own.
    pub(super) fn open(
        io: &Io,
        record: &Record,
        mut copy: MatchCopy,
        secret: Secret,
        pace: Option<Millis>,
    ) -> Option<Self> {
        let id = copy.header.id();
        let seal = Seal::new(id, secret);
        let entries = seal.open(&copy.log);
        let mut log = std::mem::take(&mut copy.log);
        let mut table = Self {
            id,
            secret,
            seal,
            log_size: 0,
            engine: copy.header.start(copy.secrets(secret).seed(&copy.header)?).ok()?,
            clock: (io.now, 0),
            pace,
            pause: None,
            chairs: copy.players(record).into_iter().map(Chair::new).collect(),
            owner_seat: None,
            audience: BTreeMap::new(),
            copy,
        };
        let replayed = entries.iter().take_while(|entry| table.replay(entry)).count();
        log.truncate(replayed);
        table.log_size = log.iter().map(|sealed| sealed.size()).sum();
        table.copy.log = log;
        table.note_waits(io.now);
        Some(table)
    }

    fn replay(&mut self, entry: &Entry) -> bool {
        let is_accepted =
            entry.at < Millis::from(u32::MAX) && self.engine.apply(&entry.input, entry.at).is_ok();
        if is_accepted {
            self.clock.1 = entry.at;
            self.note_entry(entry);
        }
        is_accepted
    }

    /// Keeps what the host needs to know of the log without reading it again.
    fn note_entry(&mut self, entry: &Entry) {
        let (seat, counter, is_vacated) = match (&entry.input, entry.author) {
            (Input::Seat(seat, _), Author::Person { counter }) => (seat, Some(counter), None),
            (Input::Room(RoomAction::Join(seat)), _) => (seat, None, Some(false)),
            (Input::Room(RoomAction::Leave(seat)), _) => (seat, None, Some(true)),
            _ => return,
        };
        if let Some(chair) = self.chairs.get_mut(usize::from(*seat)) {
            chair.applied.extend(counter);
            chair.is_vacated = is_vacated.unwrap_or(chair.is_vacated);
        }
    }

    fn match_time(&self, now: Millis) -> Millis {
        self.clock.1 + (now - self.clock.0)
    }

    /// Applies an input and logs it, without telling anyone yet.
    fn commit(
        &mut self,
        io: &mut Io,
        record: &Record,
        author: Author,
        input: Input<Bytes>,
    ) -> Result<(), Refusal> {
        let entry = Entry { at: self.match_time(io.now), author, input };
        self.engine.apply(&entry.input, entry.at).map_err(|rejection| match rejection {
            Rejection::Malformed => Refusal::Malformed,
            Rejection::Refused(reason) => Refusal::Game { game: self.copy.header.game, reason },
        })?;
        self.note_entry(&entry);
        let sealed = self.seal.seal(&self.copy.log, record.epoch, &entry, &mut io.rng);
        self.log_size += sealed.size();
        self.copy.log.push(sealed);
        self.pause.take_if(|_| entry.input == Input::Room(RoomAction::Time));
        self.note_waits(io.now);
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        io: &mut Io,
        record: &Record,
        author: Author,
        input: Input<Bytes>,
    ) -> Result<(), Refusal> {
        self.commit(io, record, author, input).map(|()| self.announce(io, record))
    }

    /// Judges a person's action. True if it was new and answered a prompt.
    pub(super) fn act(
        &mut self,
        io: &mut Io,
        record: &Record,
        peer: PeerKey,
        counter: u32,
        act: Act,
    ) -> Result<bool, Refusal> {
        if self.has_applied(peer, counter, &act) {
            return Ok(false);
        }
        let seat = self.seat_of(peer).ok_or(Refusal::NotSeated)?;
        if act.action.len() > MAX_INTENT {
            return Err(Refusal::TooLong);
        }
        if act.match_tag != self.id.tag()
            || self.chairs[usize::from(seat)].applied.last() >= Some(&counter)
            || counter == 0
        {
            return Err(Refusal::Stale);
        }
        let answers_prompt =
            self.copy.header.game.answers_prompt(&act.action).map_err(|_| Refusal::Malformed)?;
        if answers_prompt && act.prompt != self.engine.prompt(seat) {
            return Err(Refusal::Stale);
        }
        if record.stage == Stage::Paused {
            return Err(Refusal::Paused);
        }
        self.play(io, record, Author::Person { counter }, Input::Seat(seat, act.action))
            .map(|()| answers_prompt)
    }

    pub(super) fn has_applied(&self, peer: PeerKey, counter: u32, act: &Act) -> bool {
        let is_logged =
            |seat: Seat| self.chairs[usize::from(seat)].applied.binary_search(&counter).is_ok();
        act.match_tag == self.id.tag() && self.seat_of(peer).is_some_and(is_logged)
    }

    /// Gives a newcomer a seat of their own, in a game that takes them. The caller announces it.
    pub(super) fn add_latecomer(&mut self, io: &mut Io, record: &Record, player: Player) -> bool {
        let (info, seat) = (self.copy.header.game.info(), self.chairs.len() as Seat);
        let has_place = !info.has_bots && info.seats.contains(&(seat + 1));
        if !has_place || player.key().and_then(|key| self.seat_of(key)).is_some() {
            return false;
        }
        self.chairs.push(Chair::new(player));
        let has_joined =
            self.commit(io, record, Author::Room, Input::Room(RoomAction::Join(seat))).is_ok();
        self.chairs.truncate(usize::from(seat) + usize::from(has_joined));
        has_joined
    }

    pub(super) fn carry_over(&self) -> Vec<(PeerKey, Bytes)> {
        let owned = |(seat, action): (Seat, Bytes)| {
            Some((self.chairs.get(usize::from(seat))?.player.key()?, action))
        };
        self.engine.carry_over().into_iter().filter_map(owned).collect()
    }

    /// Repeats what the last match carried over, for those who sit again.
    pub(super) fn repeat(&mut self, io: &mut Io, record: &Record, actions: Vec<(PeerKey, Bytes)>) {
        for (key, action) in actions {
            if let Some(seat) = self.seat_of(key) {
                // Other options may rule an action out, and the match does without it.
                let _ = self.commit(io, record, Author::StandIn, Input::Seat(seat, action));
            }
        }
    }

    fn seat_of(&self, key: PeerKey) -> Option<Seat> {
        self.chairs
            .iter()
            .position(|chair| chair.player.key() == Some(key))
            .map(|seat| seat as Seat)
    }

    fn seats(&self) -> std::ops::Range<Seat> {
        0..self.chairs.len() as Seat
    }

    pub(super) fn people(&self) -> impl Iterator<Item = PeerKey> {
        self.chairs.iter().filter_map(|chair| chair.player.key())
    }

    pub(super) fn secret(&self) -> Secret {
        self.secret
    }

    pub(super) fn copy(&self) -> &MatchCopy {
        &self.copy
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.engine.outcome()
    }

    pub(super) fn adults_only(&self) -> bool {
        self.engine.adults_only()
    }

    pub(super) fn is_overlong(&self) -> bool {
        self.log_size > MAX_LOG_SIZE
    }
}
