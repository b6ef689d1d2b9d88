//! The guest machine: one person's side of a room, on every peer, the host's included.

mod contribution;
mod following;
mod holding;
mod seeker;
mod succession;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use plafee_engines::{Millis, encode};

use self::contribution::Contribution;
use self::seeker::{Found, Seeker};
pub(crate) use self::succession::Succession;
use crate::bots::BotMove;
use crate::intent::MAX_INTENT;
use crate::io::{Effect, Io, LOCAL};
use crate::journal::{Journal, JournalWrite};
use crate::memory::{Change, Memory};
use crate::puppet::Puppet;
use crate::wire::{Credential, Down, Hello, RulesVersions, Standing, Up};
use crate::{
    Act, Address, Intent, LinkId, Notice, PeerKey, Profile, Record, Refusal, RoomError, Stage,
    TableView, Target,
};

/// Actions without a verdict yet, and likewise requests that the host may not have heard.
const MAX_UNANSWERED: usize = 24;
/// Peers seen on the LAN.
const MAX_NEIGHBOURS: usize = 64;

enum Attachment {
    Seeking(Box<Seeker>),
    Attached(LinkId),
    /// The host has named this peer its heir.
    Heir,
    Closed,
}

/// A hello that waits at a member who has lost the host too.
pub(crate) type Parked = (LinkId, PeerKey, Hello);

pub(crate) struct Guest {
    profile: Profile,
    attachment: Attachment,
    memory: Option<Memory>,
    journal: Journal,
    /// Whether `memory` has been confirmed by a host since this program started.
    has_entered: bool,
    neighbours: BTreeMap<PeerKey, Vec<Address>>,

    table: Option<Arc<TableView>>,
    log_size: usize,
    contribution: Option<Contribution>,
    counter: u32,
    unanswered: VecDeque<(u32, Act)>,
    /// Requests made since the host last spoke. They are sent again if it turns out to be lost.
    unheard: Vec<Intent>,
    last_chat: u32,
    autoplay: Option<Puppet>,
}

impl Guest {
    fn new(profile: Profile, memory: Option<Memory>) -> Self {
        Self {
            profile,
            attachment: Attachment::Closed,
            memory,
            journal: Journal::default(),
            has_entered: false,
            neighbours: BTreeMap::new(),
            table: None,
            log_size: 0,
            contribution: None,
            counter: 0,
            unanswered: VecDeque::new(),
            unheard: Vec::new(),
            last_chat: 0,
            autoplay: None,
        }
    }

    /// The player of a host that has just opened a room.
    pub(crate) fn at_home(io: &mut Io, profile: Profile) -> Self {
        let mut guest = Self::new(profile, None);
        guest.attach_locally(io);
        guest
    }

    /// Looks for the room that `target` names, or that `memory` recalls.
    pub(crate) fn seeking(
        io: &Io,
        profile: Profile,
        target: Option<Target>,
        memory: Option<Memory>,
    ) -> Self {
        let seeker = Seeker::arriving(io, target, memory.as_ref().map(Memory::record));
        Self { attachment: Attachment::Seeking(Box::new(seeker)), ..Self::new(profile, memory) }
    }

    pub(crate) fn attach_locally(&mut self, io: &mut Io) {
        self.attachment = Attachment::Attached(LOCAL);
        io.up(LOCAL, Up::Hello(Box::new(self.hello(io))));
    }

    pub(crate) fn memory(&self) -> Option<&Memory> {
        self.memory.as_ref()
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.memory().map(Memory::record)
    }

    pub(crate) fn pace(&self) -> Option<Millis> {
        self.profile.pace
    }

    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.attachment, Attachment::Closed)
    }

    /// Its credential is filled in for each contact.
    fn hello(&self, io: &Io) -> Hello {
        let standing = self.memory.as_ref().map(|Memory { record, held, .. }| Standing {
            room: record.id,
            host: record.host,
            epoch: record.epoch,
            tip: held.as_ref().map(|held| held.copy.tip()),
            last_chat: self.last_chat,
        });
        Hello {
            credential: Credential::Token(Default::default()),
            name: crate::record::clean_name(&self.profile.name),
            account: self.profile.account,
            watch: self.profile.watch,
            adult: self.profile.adult,
            rules: RulesVersions::ours(),
            addresses: io.addresses.clone(),
            standing,
        }
    }

    fn change(&mut self, change: Change) {
        if let Some(memory) = &mut self.memory {
            self.journal.note(memory, &change);
            memory.apply(change);
        }
    }

    pub(crate) fn take_journal_write(&mut self) -> Option<JournalWrite> {
        self.journal.take_write(self.memory.as_ref().filter(|_| self.has_entered)?)
    }

    pub(crate) fn intend(&mut self, io: &mut Io, intent: Intent) {
        self.profile.adult |= intent == Intent::ConfirmAdult;
        let refusal = match (intent, &mut self.attachment) {
            (intent, _) if encode(&intent).len() > MAX_INTENT => Refusal::TooLong,
            (Intent::Act(_), _) if self.unanswered.len() >= MAX_UNANSWERED => Refusal::TooFast,
            (Intent::Act(act), _) => return self.act(io, act),
            (Intent::Abandon, Attachment::Seeking(seeker)) if self.has_entered => {
                return seeker.abandon_match();
            }
            (intent, &mut Attachment::Attached(link)) => {
                if link != LOCAL && self.unheard.len() < MAX_UNANSWERED {
                    self.unheard.push(intent.clone());
                }
                return io.up(link, Up::Request(intent));
            }
            _ if self.unheard.len() >= MAX_UNANSWERED => Refusal::TooFast,
            (intent, _) => return self.unheard.push(intent),
        };
        io.notice(Notice::Refused(refusal));
    }

    fn act(&mut self, io: &mut Io, act: Act) {
        if self.table.as_ref().is_none_or(|table| table.id.tag() != act.match_tag) {
            return io.notice(Notice::Refused(Refusal::Stale));
        }
        self.counter = self.counter.saturating_add(1);
        self.change(Change::Move { counter: self.counter, act: act.clone() });
        self.unanswered.push_back((self.counter, act.clone()));
        if let Attachment::Attached(link) = self.attachment {
            io.up(link, Up::Act { counter: self.counter, act });
        }
    }

    pub(crate) fn consider(&mut self, chosen: &BotMove) {
        self.autoplay.iter_mut().for_each(|puppet| puppet.consider(chosen));
    }

    pub(crate) fn addresses_changed(&self, io: &mut Io) {
        if let Attachment::Attached(link) = self.attachment {
            io.up(link, Up::Addresses(io.addresses.clone()));
        }
    }

    pub(crate) fn discovered(&mut self, io: &Io, peer: PeerKey, mut addresses: Vec<Address>) {
        Address::bound(&mut addresses);
        if let Attachment::Seeking(seeker) = &mut self.attachment {
            seeker.discovered(io, peer, addresses.clone());
        }
        if self.neighbours.len() < MAX_NEIGHBOURS || self.neighbours.contains_key(&peer) {
            self.neighbours.insert(peer, addresses);
        }
    }

    /// A link that this guest dialled has opened.
    pub(crate) fn approach(&mut self, io: &mut Io, link: LinkId, peer: PeerKey) {
        let hello = self.hello(io);
        match &mut self.attachment {
            Attachment::Seeking(seeker) => seeker.approach(io, link, peer, hello),
            _ => io.close(link),
        }
    }

    pub(crate) fn seeker(&mut self) -> Option<&mut Seeker> {
        match &mut self.attachment {
            Attachment::Seeking(seeker) => Some(seeker),
            _ => None,
        }
    }

    /// Handles one batch from a peer that this guest dialled.
    pub(crate) fn receive(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, batch: Vec<Down>) {
        let hello = self.seeker().is_some().then(|| self.hello(io));
        if let (Some(seeker), Some(hello)) = (self.seeker(), hello) {
            match seeker.receive(io, link, peer, &batch, hello) {
                Found::Nothing => return,
                Found::Refusal(error) => return self.close(io, Err(error)),
                Found::Host => self.attachment = Attachment::Attached(link),
            }
        }
        if !matches!(self.attachment, Attachment::Attached(attached) if attached == link) {
            return io.close(link);
        }
        if self.follow(io, link, peer, batch).is_err() {
            io.sever(link);
        }
    }

    /// Handles a message from a peer that dialled this one while it hosts nothing.
    pub(crate) fn visited(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, message: Up) {
        match (&mut self.attachment, &self.memory, message) {
            (Attachment::Seeking(seeker), Some(memory), message) => {
                seeker.visited(io, memory, link, peer, message)
            }
            (Attachment::Attached(_), Some(Memory { record, .. }), Up::Hello(hello))
                if record.vouches_for(peer, &hello) =>
            {
                let invite = record.invite();
                io.down(link, Down::Elsewhere { host: invite.host, addresses: invite.addresses });
                io.close(link);
            }
            _ => io.close(link),
        }
    }

    /// Starts looking for the host, which was last heard at `since`.
    pub(crate) fn lose_host(&mut self, io: &mut Io, since: Millis) {
        let Some(record) = self.record() else {
            return self.close(io, Err(RoomError::Unreachable));
        };
        let mut seeker = Seeker::orphaned(io, record, since);
        self.neighbours
            .iter()
            .for_each(|(&peer, addresses)| seeker.discovered(io, peer, addresses.clone()));
        self.attachment = Attachment::Seeking(Box::new(seeker));
        io.notice(Notice::HostLost);
    }

    pub(crate) fn follows(&self, link: LinkId) -> bool {
        matches!(self.attachment, Attachment::Attached(attached) if attached == link)
    }

    /// Does whatever has become due. Returns the room if this peer is to host it now.
    pub(crate) fn settle(&mut self, io: &mut Io) -> Option<(Succession, Vec<Parked>)> {
        match &mut self.attachment {
            Attachment::Closed => None,
            Attachment::Heir => Some((Succession::inherited(self.memory.as_ref()?), Vec::new())),
            &mut Attachment::Attached(link) if !io.is_open(link) => {
                self.lose_host(io, io.now);
                self.settle(io)
            }
            Attachment::Attached(_) => {
                if self.may_autoplay()
                    && let Some(table) = self.table.clone()
                    && let Some(action) =
                        self.autoplay.as_mut().and_then(|puppet| puppet.take_due(io.now))
                {
                    self.intend(io, table.act(action));
                }
                None
            }
            Attachment::Seeking(seeker) => {
                if let Some(end) = seeker.give_up(io, self.memory.as_ref(), self.profile.patience) {
                    self.close(io, end);
                    return None;
                }
                seeker.dial_due(io);
                seeker.elect(io, self.memory.as_ref()?)
            }
        }
    }

    fn may_autoplay(&self) -> bool {
        self.unanswered.is_empty()
            && self.record().is_some_and(|record| record.stage == Stage::Playing)
    }

    pub(crate) fn deadline(&self, now: Millis) -> Option<Millis> {
        match &self.attachment {
            Attachment::Seeking(seeker) => Some(seeker.deadline(now)),
            Attachment::Attached(_) if self.may_autoplay() => self.autoplay.as_ref()?.deadline(),
            _ => None,
        }
    }

    pub(crate) fn leave(&mut self, io: &mut Io) {
        if let Attachment::Attached(link) = self.attachment {
            io.up(link, Up::Request(Intent::Leave));
        }
        self.close(io, Ok(()));
    }

    /// Ends the membership. The journal stays only if the room may still be there to return to.
    fn close(&mut self, io: &mut Io, end: Result<(), RoomError>) {
        if matches!(end, Ok(()) | Err(RoomError::Kicked)) && self.memory.take().is_some() {
            io.effects.push(Effect::Journal(JournalWrite::Remove));
        }
        self.stop(io, end);
    }

    pub(crate) fn stop(&mut self, io: &mut Io, end: Result<(), RoomError>) {
        self.autoplay.take().into_iter().for_each(|puppet| puppet.dismiss(io));
        self.attachment = Attachment::Closed;
        io.close_all();
        io.notice(Notice::Closed(end));
    }
}
