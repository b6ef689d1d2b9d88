//! The machines' way out: they write here, and the driver carries out the effects.

use std::collections::{BTreeMap, VecDeque};

use plafee_engines::{Millis, Rng, Seed, encode};

use crate::bots::{BotId, BotOrder};
use crate::channel::Channel;
use crate::code::LookupName;
use crate::journal::JournalWrite;
use crate::wire::{Down, Greeting, Up};
use crate::{Address, Coverage, LinkId, Lookup, NetCommand, Notice, PeerKey, Replay, Route};

/// The link between a host and its own player. It takes the same messages as any other.
pub(crate) const LOCAL: LinkId = LinkId(u64::MAX);

/// How long a handshake may take.
const HANDSHAKE: Millis = 15_000;
/// How many links may be in their handshake at once. The oldest gives way, well before the network
/// would refuse a returning member.
const MAX_HANDSHAKES: usize = 64;
/// How long a closed link may take to deliver what it still holds.
const LINGER: Millis = 10_000;

/// What the driver must do. The journal is written before anything is sent; its sync and a replay
/// may follow.
#[derive(Debug)]
pub enum Effect {
    Journal(JournalWrite),
    SaveReplay(Box<Replay>),
    Net(NetCommand),
    Bot(BotOrder),
    Notice(Notice),
}

pub(crate) struct Link {
    pub(crate) peer: PeerKey,
    pub(crate) route: Route,
    pub(crate) channel: Channel,
    /// When to give up on a link that has led to nothing. `None` once it has.
    pub(crate) expires: Option<Millis>,
    /// Once closed: when to give up on the pieces that are still waiting.
    pub(crate) closing_until: Option<Millis>,
    up: Vec<Up>,
    down: Vec<Down>,
}

pub(crate) struct Io {
    pub(crate) me: PeerKey,
    pub(crate) addresses: Vec<Address>,
    pub(crate) coverage: Coverage,
    pub(crate) now: Millis,
    pub(crate) rng: Rng,
    pub(crate) links: BTreeMap<LinkId, Link>,
    pub(crate) local_up: VecDeque<Up>,
    pub(crate) local_down: Vec<Down>,
    pub(crate) effects: Vec<Effect>,
    bots_hired: u32,
    is_announced: bool,
    lookup: Lookup,
    offered_hub: Option<Address>,
}

impl Io {
    pub(crate) fn new(me: PeerKey, addresses: Vec<Address>, seed: Seed, now: Millis) -> Self {
        Self {
            me,
            addresses,
            coverage: Coverage::default(),
            now,
            rng: Rng::new(seed),
            links: BTreeMap::new(),
            local_up: VecDeque::new(),
            local_down: Vec::new(),
            effects: Vec::new(),
            bots_hired: 0,
            is_announced: false,
            lookup: Lookup::default(),
            offered_hub: None,
        }
    }

    pub(crate) fn open(&mut self, id: LinkId, peer: PeerKey, route: Route, dialled: bool) {
        let (channel, expires) = (Channel::new(dialled, self.now), Some(self.now + HANDSHAKE));
        let link =
            Link { peer, route, channel, expires, closing_until: None, up: vec![], down: vec![] };
        self.links.insert(id, link);
    }

    /// The link to drop, if too many are in their handshake.
    pub(crate) fn excess_handshake(&self) -> Option<LinkId> {
        let handshakes = self.links.iter().filter_map(|(&id, link)| Some((link.expires?, id)));
        handshakes.clone().min().filter(|_| handshakes.count() > MAX_HANDSHAKES).map(|(_, id)| id)
    }

    /// Lets a link stay open for this much longer, or for good.
    pub(crate) fn keep(&mut self, id: LinkId, longer: Option<Millis>) {
        let expires = longer.map(|longer| self.now + longer);
        if let Some(link) = self.live(id) {
            link.expires = expires;
        }
    }

    /// Keeps a link to a peer that may send a whole log.
    pub(crate) fn keep_for_logs(&mut self, id: LinkId) {
        self.keep(id, None);
        if let Some(channel) = self.channel(id) {
            channel.allow_long_messages();
        }
    }

    pub(crate) fn greet(&mut self, id: LinkId, room: Option<LookupName>) {
        if let Some(channel) = self.channel(id) {
            channel.greet(Greeting::new(room));
        }
    }

    pub(crate) fn is_open(&self, id: LinkId) -> bool {
        id == LOCAL || self.links.get(&id).is_some_and(|link| link.closing_until.is_none())
    }

    pub(crate) fn close_all(&mut self) {
        self.links.keys().copied().collect::<Vec<_>>().into_iter().for_each(|id| self.close(id));
        self.local_up.clear();
    }

    fn live(&mut self, id: LinkId) -> Option<&mut Link> {
        self.links.get_mut(&id).filter(|link| link.closing_until.is_none())
    }

    fn channel(&mut self, id: LinkId) -> Option<&mut Channel> {
        self.live(id).map(|link| &mut link.channel)
    }

    pub(crate) fn route(&self, id: LinkId) -> Option<Route> {
        self.links.get(&id).map(|link| link.route)
    }

    pub(crate) fn round_trip(&self, id: LinkId) -> Option<Millis> {
        self.links.get(&id)?.channel.round_trip()
    }

    pub(crate) fn up(&mut self, id: LinkId, message: Up) {
        if id == LOCAL {
            self.local_up.push_back(message);
        } else if let Some(link) = self.live(id) {
            link.up.push(message);
        }
    }

    pub(crate) fn down(&mut self, id: LinkId, message: Down) {
        if id == LOCAL {
            self.local_down.push(message);
        } else if let Some(link) = self.live(id) {
            link.down.push(message);
        }
    }

    /// What was already written to the link is still delivered.
    pub(crate) fn close(&mut self, id: LinkId) {
        let until = self.now + LINGER;
        if let Some(link) = self.live(id) {
            link.closing_until = Some(until);
        }
    }

    /// Closes at once, with whatever was still to send.
    pub(crate) fn sever(&mut self, id: LinkId) {
        if self.links.remove(&id).is_some() {
            self.effects.push(Effect::Net(NetCommand::Close { link: id }));
        }
    }

    pub(crate) fn announce(&mut self) {
        if !std::mem::replace(&mut self.is_announced, true) {
            self.effects.push(Effect::Net(NetCommand::Announce));
        }
    }

    pub(crate) fn look_up(&mut self, lookup: Lookup) {
        if std::mem::replace(&mut self.lookup, lookup) != lookup {
            self.effects.push(Effect::Net(NetCommand::Lookup(lookup)));
        }
    }

    /// Passes on the hub among a host's addresses, so that the other members can reach this one.
    pub(crate) fn offer_hub(&mut self, of_host: &[Address]) {
        if let Some(hub) = of_host.iter().find(|address| address.hub().is_some())
            && self.offered_hub.as_ref() != Some(hub)
        {
            self.offered_hub = Some(hub.clone());
            self.effects.push(Effect::Net(NetCommand::OfferHub(hub.clone())));
        }
    }

    pub(crate) fn dial(&mut self, peer: PeerKey, addresses: &[Address]) {
        self.effects.push(Effect::Net(NetCommand::Dial { peer, addresses: addresses.to_vec() }));
    }

    pub(crate) fn notice(&mut self, notice: Notice) {
        self.effects.push(Effect::Notice(notice));
    }

    pub(crate) fn new_bot_id(&mut self) -> BotId {
        self.bots_hired += 1;
        BotId(self.bots_hired)
    }

    /// Turns each link's messages into one batch, and the batches into frames.
    pub(crate) fn flush(&mut self) {
        let (now, effects) = (self.now, &mut self.effects);
        self.links.retain(|&id, link| {
            if !link.up.is_empty() {
                link.channel.send(&encode(&std::mem::take(&mut link.up)));
            }
            if !link.down.is_empty() {
                link.channel.send(&encode(&std::mem::take(&mut link.down)));
            }
            effects.extend(
                link.channel
                    .ready
                    .drain(..)
                    .map(|frame| Effect::Net(NetCommand::Send { link: id, frame })),
            );
            let is_done =
                link.closing_until.is_some_and(|until| link.channel.is_drained() || now >= until);
            if is_done {
                effects.push(Effect::Net(NetCommand::Close { link: id }));
            }
            !is_done
        });
    }
}
