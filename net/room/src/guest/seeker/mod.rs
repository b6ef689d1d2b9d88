//! Looking for a host: by code, by link, or among the members of a room that has lost its own.

mod patience;

use std::collections::BTreeMap;

use plafee_engines::Millis;

use super::succession::Election;
use crate::host::LONGEST_QUEUE;
use crate::io::Io;
use crate::pake::Pake;
use crate::wire::{Credential, Down, Greeting, Hello, PROTOCOL, Up};
use crate::{Address, Code, LinkId, Notice, PeerKey, Presence, Record, RoomError, Target, Token};

/// After a room with the right look-up name has turned a newcomer down, others may still answer.
const SEARCH_AFTER_REFUSAL: Millis = 1_000;
/// Each room that is tried could be an impostor with one guess at the code.
const MAX_ROOMS_TRIED: u32 = 8;
const MAX_CONTACTS: usize = 128;

/// Dials overlap, so that one begun just after a link returns does not wait for another to fail.
const REDIAL_HOST: Millis = 900 * DIAL_COST;
const REDIAL_OTHERS: Millis = 2_000 * DIAL_COST;
/// A page shakes hands on the thread that paints. On a slow phone, dials that overlap starve each other.
const DIAL_COST: Millis = if IS_PAGE { 4 } else { 1 };
const IS_PAGE: bool = cfg!(target_arch = "wasm32");
const REDIAL_AFTER_ANSWER: Millis = 400;
/// How often a search looks at its clocks.
const PULSE: Millis = 100;

pub(super) struct Contact {
    addresses: Vec<Address>,
    /// Whether its key is known to belong to the room. Otherwise it must prove the code.
    is_vouched_for: bool,
    /// `None` once it is known to be another room.
    next_dial: Option<Millis>,
    pub(super) probe: Option<Probe>,
}

pub(super) struct Probe {
    pub(super) link: LinkId,
    pub(super) stage: ProbeStage,
}

pub(super) enum ProbeStage {
    Knocked { pake: Box<Pake>, is_queued: bool },
    SaidHello,
    Parked { needs_no_shares: bool, has_my_pledge: bool },
}

pub(super) enum Found {
    Nothing,
    /// The batch is a welcome.
    Host,
    Refusal(RoomError),
}

pub(crate) struct Seeker {
    pub(super) contacts: BTreeMap<PeerKey, Contact>,
    /// Since when this peer has been awake without hearing a host.
    pub(super) since: Millis,
    /// True until a host has welcomed this run of the program.
    pub(super) is_arriving: bool,
    pub(super) election: Election,
    pub(crate) code: Code,
    token: Token,
    /// The peer that is expected to host.
    host: Option<PeerKey>,
    /// Whether a newcomer typed the code, so that any peer on the LAN may be its room.
    asks_strangers: bool,
    rooms_tried: u32,
    /// The best explanation so far, and when to settle for it.
    setback: Option<(RoomError, Millis)>,
    has_said_queued: bool,
    has_said_slow: bool,
}

impl Seeker {
    fn new(since: Millis, code: Code, token: Token, host: Option<PeerKey>) -> Self {
        Self {
            contacts: BTreeMap::new(),
            since,
            is_arriving: false,
            election: Election::default(),
            code,
            token,
            host,
            asks_strangers: false,
            rooms_tried: 0,
            setback: None,
            has_said_queued: false,
            has_said_slow: false,
        }
    }

    pub(super) fn orphaned(io: &Io, record: &Record, since: Millis) -> Self {
        let mut seeker = Self::new(since, record.code, record.token, Some(record.host));
        for member in record.members.iter().filter(|member| member.presence != Presence::Left) {
            seeker.vouch_for(io, member.key, member.addresses.clone());
        }
        seeker
    }

    /// # Panics
    /// With neither a target nor a record.
    pub(super) fn arriving(io: &Io, target: Option<Target>, record: Option<&Record>) -> Self {
        let mut seeker = match (record, &target) {
            (Some(record), _) => Self::orphaned(io, record, io.now),
            (None, target) => Self::new(
                io.now,
                target.as_ref().expect("there is a room to seek").code(),
                Token::default(),
                None,
            ),
        };
        seeker.is_arriving = true;
        match target {
            Some(Target::Code(_)) => seeker.asks_strangers = true,
            Some(Target::Link(invite)) => {
                (seeker.token, seeker.host) = (invite.token, Some(invite.host));
                seeker.vouch_for(io, invite.host, invite.addresses);
            }
            None => {}
        }
        seeker
    }

    /// Notes a peer of this room, to be dialled at once.
    pub(crate) fn vouch_for(&mut self, io: &Io, peer: PeerKey, addresses: Vec<Address>) {
        if let Some(contact) = self.note_addresses(io, peer, addresses) {
            contact.is_vouched_for = true;
        }
    }

    pub(super) fn discovered(&mut self, io: &Io, peer: PeerKey, addresses: Vec<Address>) {
        if self.asks_strangers || self.contacts.contains_key(&peer) {
            self.note_addresses(io, peer, addresses);
        }
    }

    fn note_addresses(
        &mut self,
        io: &Io,
        peer: PeerKey,
        mut addresses: Vec<Address>,
    ) -> Option<&mut Contact> {
        if peer == io.me
            || (self.contacts.len() >= MAX_CONTACTS && !self.contacts.contains_key(&peer))
        {
            return None;
        }
        let unknown = Contact {
            addresses: Vec::new(),
            is_vouched_for: false,
            next_dial: Some(io.now),
            probe: None,
        };
        let contact = self.contacts.entry(peer).or_insert(unknown);
        Address::bound(&mut addresses);
        if addresses.iter().any(|address| !contact.addresses.contains(address)) {
            contact.addresses.retain(|address| !addresses.contains(address));
            contact.addresses.splice(..0, addresses);
            Address::bound(&mut contact.addresses);
            contact.next_dial = contact.next_dial.map(|_| io.now);
        }
        Some(contact)
    }

    /// The time asleep was not time spent listening.
    pub(crate) fn wake(&mut self, now: Millis) {
        self.since = now;
    }

    pub(super) fn dial_due(&mut self, io: &mut Io) {
        for (&peer, contact) in &mut self.contacts {
            if contact.probe.take_if(|probe| !io.is_open(probe.link)).is_some() {
                let pause = if contact.is_vouched_for { REDIAL_AFTER_ANSWER } else { REDIAL_HOST };
                contact.next_dial = contact.next_dial.map(|_| io.now + pause);
            }
            if contact.probe.is_none() && contact.next_dial.is_some_and(|due| due <= io.now) {
                contact.next_dial = Some(
                    io.now + if Some(peer) == self.host { REDIAL_HOST } else { REDIAL_OTHERS },
                );
                io.dial(peer, &contact.addresses);
            }
        }
    }

    pub(super) fn approach(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, hello: Hello) {
        let is_wanted =
            |contact: &&mut Contact| contact.probe.is_none() && contact.next_dial.is_some();
        let Some(contact) = self.contacts.get_mut(&peer).filter(is_wanted) else {
            return io.close(link);
        };
        io.greet(link, Some(self.code.lookup_name()));
        let stage = if contact.is_vouched_for {
            say_hello(io, link, hello, Credential::Token(self.token))
        } else {
            let (pake, message) = Pake::as_guest(self.code, io.me, peer, &mut io.rng);
            io.up(link, Up::Knock(message));
            ProbeStage::Knocked { pake: Box::new(pake), is_queued: false }
        };
        contact.probe = Some(Probe { link, stage });
    }

    pub(crate) fn greeted(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, greeting: Greeting) {
        let setback = match greeting.room {
            Some(_) if greeting.protocol == PROTOCOL => return,
            Some(_) if greeting.protocol > PROTOCOL => Some(RoomError::GuestMustUpdate),
            Some(_) => Some(RoomError::HostMustUpdate),
            None => {
                (Some(peer) == self.host && !self.asks_strangers).then_some(RoomError::StaleLink)
            }
        };
        setback.into_iter().for_each(|setback| self.note_setback(io, setback));
        io.close(link);
    }

    fn note_setback(&mut self, io: &Io, error: RoomError) {
        self.setback.get_or_insert((error, io.now + SEARCH_AFTER_REFUSAL));
    }

    pub(super) fn receive(
        &mut self,
        io: &mut Io,
        link: LinkId,
        peer: PeerKey,
        batch: &[Down],
        hello: Hello,
    ) -> Found {
        let probe = self
            .contacts
            .get_mut(&peer)
            .and_then(|contact| contact.probe.take_if(|probe| probe.link == link));
        // A hello that was parked and welcomed in one breath is simply welcomed.
        let is_superseded = |message: &&Down| {
            batch.len() > 1 && matches!(message, Down::Queued | Down::Parked { .. })
        };
        let stage = match (
            probe.map(|probe| probe.stage),
            batch.iter().find(|message| !is_superseded(message)),
        ) {
            (Some(ProbeStage::Knocked { pake, .. }), Some(Down::Queued)) => {
                if !std::mem::replace(&mut self.has_said_queued, true) {
                    io.notice(Notice::Queued);
                }
                io.keep(link, Some(LONGEST_QUEUE));
                Some(ProbeStage::Knocked { pake, is_queued: true })
            }
            (Some(ProbeStage::Knocked { pake, .. }), Some(Down::Challenge { message, proof })) => {
                self.rooms_tried += 1;
                match pake
                    .finish(message)
                    .filter(|proofs| proofs.host == *proof && self.rooms_tried <= MAX_ROOMS_TRIED)
                {
                    Some(proofs) => {
                        Some(say_hello(io, link, hello, Credential::Code(proofs.guest)))
                    }
                    None => self.rule_out(io, peer),
                }
            }
            (Some(ProbeStage::Knocked { .. }) | None, _) => None,
            (Some(_), Some(Down::Welcome(record)))
                if record.host == peer && self.would_enter(&hello, record) =>
            {
                self.close_links_but(io, Some(link));
                return Found::Host;
            }
            (Some(_), Some(&Down::Denied(denial))) => return Found::Refusal(denial.into()),
            (Some(_), Some(&Down::Parked { needs_no_shares })) => {
                Some(ProbeStage::Parked { needs_no_shares, has_my_pledge: false })
            }
            (Some(_), Some(Down::Elsewhere { host, addresses })) => {
                self.vouch_for(io, *host, addresses.clone());
                None
            }
            (Some(_), _) => None,
        };
        if let Some(contact) =
            self.contacts.get_mut(&peer).filter(|contact| contact.probe.is_none())
        {
            contact.probe = stage.map(|stage| Probe { link, stage });
        }
        if self
            .contacts
            .get(&peer)
            .and_then(|contact| contact.probe.as_ref())
            .is_none_or(|probe| probe.link != link)
        {
            io.close(link);
        }
        Found::Nothing
    }

    fn would_enter(&self, hello: &Hello, record: &Record) -> bool {
        self.is_arriving || hello.standing.is_some_and(|standing| standing.room == record.id)
    }

    /// A room with the same look-up name and another secret.
    fn rule_out(&mut self, io: &Io, peer: PeerKey) -> Option<ProbeStage> {
        let is_last = self.rooms_tried >= MAX_ROOMS_TRIED;
        let others = self
            .contacts
            .iter_mut()
            .filter(|(key, contact)| **key == peer || (is_last && !contact.is_vouched_for));
        others.for_each(|(_, contact)| contact.next_dial = None);
        self.asks_strangers &= !is_last;
        self.note_setback(io, RoomError::WrongCode);
        None
    }

    /// Also forgets every share that was pledged.
    pub(super) fn close_links_but(&mut self, io: &mut Io, kept: Option<LinkId>) {
        let probes = self
            .contacts
            .values_mut()
            .filter_map(|contact| contact.probe.take())
            .map(|probe| probe.link);
        let visitors = self.election.adjourn().into_iter().map(|(link, ..)| link);
        probes.chain(visitors).filter(|&link| Some(link) != kept).for_each(|link| io.close(link));
    }

    pub(super) fn deadline(&self, now: Millis) -> Millis {
        now + PULSE
    }
}

fn say_hello(io: &mut Io, link: LinkId, hello: Hello, credential: Credential) -> ProbeStage {
    io.up(link, Up::Hello(Box::new(Hello { credential, ..hello })));
    io.keep_for_logs(link);
    ProbeStage::SaidHello
}
