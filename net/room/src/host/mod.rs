//! The host machine: the one peer that runs the engine and writes the record.

mod budget;
mod dealing;
mod gate;
mod matches;
mod members;
mod orders;
mod rivals;
mod table;

use std::collections::{BTreeMap, VecDeque};

use plafee_engines::{Bytes, Millis};

use self::budget::Budget;
use self::dealing::Dealing;
use self::gate::Gate;
pub(crate) use self::gate::LONGEST_QUEUE;
pub(crate) use self::rivals::LONGEST_EPOCH_LEAP;
use self::table::Table;
use crate::bots::BotMove;
use crate::guest::Succession;
use crate::io::{Io, LOCAL};
use crate::tally::Tally;
use crate::wire::{Down, Up};
use crate::{
    Address, ChatLine, Code, Hosting, LinkId, MAX_GRACE, PeerKey, Presence, Record, Stage,
};

/// How often members are told of link delays that have changed.
const DELAYS_EVERY: Millis = 2_000;

/// A member with a live link.
struct Attendee {
    link: LinkId,
    budget: Budget,
    /// Calls are always legal and each is logged, so they could otherwise fill the log.
    call_budget: Budget,
    chat_budget: Budget,
}

enum Phase {
    /// `since` the last match ended.
    Lobby {
        since: Millis,
    },
    Dealing(Box<Dealing>),
    Playing(Box<Table>),
}

/// Why a host stops.
pub(crate) enum Retirement {
    /// The room has played all its matches.
    Finished,
    /// Another host has the better claim.
    Yielded { to: PeerKey, addresses: Vec<Address> },
}

pub(crate) struct Host {
    record: Record,
    /// The record as members last received it.
    published: Record,
    first_epoch: u32,
    pace: Option<Millis>,
    /// Cached from the plan.
    adults_only: bool,
    phase: Phase,
    /// The last finished match, for those who missed its end.
    previous: Option<Box<Table>>,
    carry_over: Vec<(PeerKey, Bytes)>,
    deal_attempts: u32,

    gate: Gate,
    attendees: BTreeMap<PeerKey, Attendee>,
    grace_ends: BTreeMap<PeerKey, Millis>,
    chat: VecDeque<(u32, ChatLine)>,
    /// The last line said before each member first came in.
    chat_floor: BTreeMap<PeerKey, u32>,
    delays: Vec<(PeerKey, Millis)>,
    next_delays: Millis,
    next_scouting: Millis,
    pub(crate) retirement: Option<Retirement>,
}

impl Host {
    pub(crate) fn open(io: &mut Io, hosting: Hosting, pace: Option<Millis>) -> Self {
        let record = Record {
            id: draw_bytes(io),
            code: Code::draw(&mut io.rng),
            token: draw_bytes(io),
            locked: false,
            owner: io.me,
            host: io.me,
            epoch: 1,
            revision: 0,
            deals: 0,
            members: Vec::new(),
            kicked: Vec::new(),
            queue: Vec::new(),
            plan: hosting.plan,
            stage: Stage::Lobby,
            latecomers: Vec::new(),
            matches_played: 0,
            matches_left: hosting.matches,
            grace: hosting.grace.min(MAX_GRACE),
        };
        Self::new(io, record, pace)
    }

    /// Takes over a room that another peer hosted, or this one before a restart.
    pub(crate) fn succeed(io: &mut Io, succession: Succession, pace: Option<Millis>) -> Self {
        let Succession { mut record, epoch, opened } = succession;
        let former = std::mem::replace(&mut record.host, io.me);
        record.epoch = epoch;
        let mut grace_ends = BTreeMap::new();
        for member in record.members.iter_mut().filter(|member| member.presence == Presence::Here) {
            // Those who were present are on their way. For the others a bot stands in at once.
            member.presence = Presence::Away;
            if member.key != former || former == io.me {
                grace_ends.insert(member.key, io.now + record.grace);
            }
        }
        let mut host = Self { grace_ends, ..Self::new(io, record, pace) };
        host.inherit_match(io, opened);
        host
    }

    fn new(io: &Io, record: Record, pace: Option<Millis>) -> Self {
        Self {
            published: record.clone(),
            first_epoch: record.epoch,
            adults_only: record.plan.adults_only(),
            record,
            pace,
            phase: Phase::Lobby { since: io.now },
            previous: None,
            carry_over: Vec::new(),
            deal_attempts: 0,
            gate: Gate::default(),
            attendees: BTreeMap::new(),
            grace_ends: BTreeMap::new(),
            chat: VecDeque::new(),
            chat_floor: BTreeMap::new(),
            delays: Vec::new(),
            next_delays: io.now,
            next_scouting: io.now,
            retirement: None,
        }
    }

    pub(crate) fn receive(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, message: Up) {
        let attends = self.attendees.get(&peer).is_some_and(|attendee| attendee.link == link);
        match message {
            Up::Knock(message) if !attends => self.gate.knock(io, link, peer, message),
            Up::Hello(hello) if !attends => self.admit(io, link, peer, *hello),
            Up::Rival(room, claim) if !attends && room == self.record.id => {
                self.answer_rival(io, link, peer, &claim)
            }
            // It was sent before this peer took over.
            Up::Pledge(_) if attends => {}
            Up::Commit { attempt, commitment } if attends => {
                self.on_dealing(|deal| deal.commit(peer, attempt, commitment))
            }
            Up::Reveal { attempt, secret } if attends => {
                self.on_dealing(|deal| deal.reveal(peer, attempt, secret))
            }
            Up::Act { counter, act } if attends => {
                let refusal = self.act(io, peer, counter, act).err();
                io.down(link, Down::Verdict { counter, refusal });
            }
            Up::Request(intent) if attends => {
                if let Err(refusal) = self.request(io, peer, intent) {
                    io.down(link, Down::Refused(refusal));
                }
            }
            Up::Addresses(addresses) if attends && self.spend(io, peer).is_ok() => {
                self.set_addresses(peer, addresses)
            }
            Up::Addresses(_) if attends => {}
            _ => io.close(link),
        }
    }

    fn on_dealing(&mut self, step: impl FnOnce(&mut Dealing)) {
        if let Phase::Dealing(dealing) = &mut self.phase {
            step(dealing);
        }
    }

    pub(crate) fn consider(&mut self, chosen: &BotMove) {
        if let Phase::Playing(table) = &mut self.phase {
            table.consider(chosen);
        }
    }

    /// Does whatever has become due, and tells the members what has changed.
    pub(crate) fn settle(&mut self, io: &mut Io) {
        self.notice_lost_links(io);
        self.gate.serve(io, self.record.code);
        self.advance(io);
        self.publish(io);
        self.share_delays(io);
        self.scout(io);
    }

    pub(crate) fn deadline(&self, now: Millis) -> Option<Millis> {
        let phase = match &self.phase {
            Phase::Lobby { since } => self.lobby_deadline(*since).filter(|&at| at > now),
            Phase::Dealing(dealing) => Some(dealing.deadline()),
            Phase::Playing(table) => table.deadline(&self.record),
        };
        let grace = self.grace_ends.values().copied().filter(|&end| end > now).min();
        let scouting = self.absentees().next().map(|_| self.next_scouting);
        [phase, grace, scouting, self.gate.deadline()].into_iter().flatten().min()
    }

    fn tell_all(&self, io: &mut Io, message: &Down) {
        self.attendees.values().for_each(|attendee| io.down(attendee.link, message.clone()));
    }

    fn publish(&mut self, io: &mut Io) {
        if self.record != self.published {
            self.record.revision = self.record.revision.saturating_add(1);
            let earlier = std::mem::replace(&mut self.published, self.record.clone());
            let tally = Tally::of(&self.record);
            let news = match tally.applied_to(&earlier) == self.record {
                true => Down::Tally(tally),
                false => Down::Record(Box::new(self.record.clone())),
            };
            self.tell_all(io, &news);
        }
    }

    fn share_delays(&mut self, io: &mut Io) {
        if io.now < self.next_delays {
            return;
        }
        self.next_delays = io.now + DELAYS_EVERY;
        let delay =
            |(&key, attendee): (&PeerKey, &Attendee)| Some((key, io.round_trip(attendee.link)?));
        let delays: Vec<_> = self.attendees.iter().filter_map(delay).collect();
        let is_close = |(old, new): (&(PeerKey, Millis), &(PeerKey, Millis))| {
            old.0 == new.0 && old.1.abs_diff(new.1) <= 10 + old.1 / 4
        };
        if delays.len() != self.delays.len() || !self.delays.iter().zip(&delays).all(is_close) {
            self.delays = delays;
            self.tell_all(io, &Down::Delays(self.delays.clone()));
        }
    }

    /// Gives the room, and the secret of its match, to the first member who can take them.
    pub(crate) fn hand_over(mut self, io: &mut Io, presence: Presence) {
        self.attendees.retain(|_, attendee| attendee.link != LOCAL && io.is_open(attendee.link));
        self.set_presence(io, io.me, presence);
        self.publish(io);
        let record = &self.record;
        let able = (self.attendees.iter())
            .filter(|(key, _)| record.may_see(**key, self.adults_only) && record.may_host(**key));
        let order = |key| (record.is_browser(key), record.rank(key));
        if let Some((&heir, attendee)) = able.min_by_key(|(key, _)| order(**key)) {
            if let Phase::Playing(table) = &self.phase {
                io.down(attendee.link, Down::Secret(table.secret()));
            }
            self.tell_all(io, &Down::Handover { heir });
        }
        self.retire(io);
    }

    pub(crate) fn retire(mut self, io: &mut Io) {
        if let Phase::Playing(table) = &mut self.phase {
            table.dismiss_bots(io);
        }
        io.close_all();
    }
}

fn draw_bytes(io: &mut Io) -> [u8; 16] {
    let random = io.rng.seed();
    std::array::from_fn(|at| random[at])
}
