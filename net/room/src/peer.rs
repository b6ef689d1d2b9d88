//! One peer in a room: always a guest, sometimes also the host. This is what a driver runs.

use plafee_engines::{Level, Millis, Seed, decode};

use crate::bots::BotMove;
use crate::channel::{Received, SILENCE};
use crate::guest::Guest;
use crate::host::{Host, Retirement};
use crate::io::{Effect, Io, LOCAL};
use crate::wire::{Down, Greeting, PROTOCOL, Up};
use crate::{
    Address, Intent, LinkId, Lookup, Memory, NetEvent, Notice, PeerKey, Plan, Presence, Target,
};

/// A peer with a link or a search is woken more often than this, unless it was suspended.
const ASLEEP: Millis = 1_500;

/// The person at this peer.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub name: String,
    pub account: Option<crate::ClaimedAccount>,
    /// Comes in without asking for a seat.
    pub watch: bool,
    /// Has confirmed being 18 or over.
    pub adult: bool,
    /// Lets a bot play this person's seat.
    pub autoplay: Option<Level>,
    /// The wait before each bot move at this peer and, while it hosts, the length of every pause.
    pub pace: Option<Millis>,
    /// How long to go on without any host. `None` is for as long as it takes.
    pub patience: Option<Millis>,
}

/// A room to open. Its plan must pass [`Plan::check`].
#[derive(Clone, Debug)]
pub struct Hosting {
    pub plan: Plan,
    /// See [`crate::Record::matches_left`].
    pub matches: Option<u32>,
    pub grace: Millis,
}

impl Hosting {
    pub const DEFAULT_GRACE: Millis = 30_000;

    pub fn new(plan: Plan) -> Self {
        Self { plan, matches: None, grace: Self::DEFAULT_GRACE }
    }
}

#[derive(Clone, Debug)]
pub enum Start {
    Host(Hosting),
    /// With this device's journal, which is used if it is of that very room.
    Join(Target, Option<Memory>),
    /// Returns to a room: as a guest if it has a host, and else as its host if this peer was.
    Resume(Memory),
}

pub enum Stimulus {
    Net(NetEvent),
    Intent(Intent),
    Bot(BotMove),
    /// Only time has passed.
    Tick,
    /// The program is closing: a host hands over, and the seat and the journal are kept.
    Quit,
}

pub struct Peer {
    io: Io,
    pub(crate) guest: Guest,
    host: Option<Host>,
}

impl Peer {
    /// `seed` must be secret and fresh: codes, nonces and match secrets all come from it.
    pub fn new(
        me: PeerKey,
        mut addresses: Vec<Address>,
        seed: Seed,
        profile: Profile,
        start: Start,
        now: Millis,
    ) -> Self {
        Address::bound(&mut addresses);
        let mut io = Io::new(me, addresses, seed, now);
        if let Start::Join(Target::Link(invite), _) = &start {
            io.offer_hub(&invite.addresses);
        }
        let (host, guest) = match start {
            Start::Host(hosting) => {
                (Some(Host::open(&mut io, hosting, profile.pace)), Guest::at_home(&mut io, profile))
            }
            Start::Join(target, memory) => {
                let memory = memory.filter(|memory| memory.answers_to(target.code()));
                // The journal knows more than a link from before the code was renewed.
                let is_current = memory.as_ref().is_none_or(|it| it.record.code == target.code());
                (None, Guest::seeking(&io, profile, is_current.then_some(target), memory))
            }
            Start::Resume(memory) => (None, Guest::seeking(&io, profile, None, Some(memory))),
        };
        let mut peer = Self { io, guest, host };
        peer.settle();
        peer
    }

    /// `now` is any clock that never runs backwards.
    pub fn handle(&mut self, stimulus: Stimulus, now: Millis) {
        self.pass_time(now);
        let io = &mut self.io;
        match stimulus {
            Stimulus::Net(event) => self.hear(event),
            _ if self.guest.is_closed() => {}
            Stimulus::Tick => {}
            Stimulus::Bot(chosen) => {
                self.host.iter_mut().for_each(|host| host.consider(&chosen));
                self.guest.consider(&chosen);
            }
            Stimulus::Intent(Intent::Leave) => {
                self.host.take().into_iter().for_each(|host| host.hand_over(io, Presence::Left));
                self.guest.leave(io);
            }
            Stimulus::Intent(intent) => self.guest.intend(io, intent),
            Stimulus::Quit => {
                self.host.take().into_iter().for_each(|host| host.hand_over(io, Presence::Away));
                self.guest.stop(io, Ok(()));
            }
        }
        self.settle();
    }

    /// What the driver must now do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.io.flush();
        let stored = self.guest.take_journal_write().map(Effect::Journal);
        stored.into_iter().chain(self.io.effects.drain(..)).collect()
    }

    /// When to send [`Stimulus::Tick`], if nothing else happens first.
    pub fn deadline(&self) -> Option<Millis> {
        let links = self.io.links.values().map(|link| link.channel.deadline());
        let host = self.host.as_ref().and_then(|host| host.deadline(self.io.now));
        links.chain(host).chain(self.guest.deadline(self.io.now)).min()
    }

    /// True once this peer has left its room and delivered its last words.
    pub fn is_finished(&self) -> bool {
        self.guest.is_closed() && self.io.links.is_empty()
    }

    fn pass_time(&mut self, now: Millis) {
        let now = now.max(self.io.now);
        let was_asleep = now - std::mem::replace(&mut self.io.now, now) > ASLEEP;
        if was_asleep {
            self.io.links.values_mut().for_each(|link| link.channel.forgive_silence(now));
            self.guest.seeker().into_iter().for_each(|seeker| seeker.wake(now));
        }
        let is_dead = |link: &crate::io::Link| {
            link.channel.is_dead(now) || link.expires.is_some_and(|end| now >= end)
        };
        let dead: Vec<LinkId> =
            self.io.links.iter().filter(|(_, link)| is_dead(link)).map(|(&id, _)| id).collect();
        for link in dead {
            self.io.sever(link);
            if self.guest.follows(link) {
                self.guest.lose_host(&mut self.io, now.saturating_sub(SILENCE));
            }
        }
    }

    fn hear(&mut self, event: NetEvent) {
        let io = &mut self.io;
        match event {
            NetEvent::Listening { mut addresses } => {
                Address::bound(&mut addresses);
                io.addresses = addresses;
                self.guest.addresses_changed(io);
            }
            NetEvent::Coverage(_) if self.guest.is_closed() => {}
            NetEvent::Coverage(coverage) => {
                io.coverage = coverage.clone();
                io.notice(Notice::Coverage(coverage));
            }
            NetEvent::Moved { link, route } => {
                io.links.get_mut(&link).into_iter().for_each(|link| link.route = route);
                self.host.iter_mut().for_each(|host| host.note_route(io, link));
            }
            NetEvent::Discovered { peer, addresses } => self.guest.discovered(io, peer, addresses),
            NetEvent::Opened { link, peer, route, dialled } => {
                io.open(link, peer, route, dialled);
                io.excess_handshake().into_iter().for_each(|oldest| io.sever(oldest));
                match &mut self.host {
                    _ if self.guest.is_closed() => io.close(link),
                    Some(host) if dialled => host.approach(io, link, peer),
                    None if dialled => self.guest.approach(io, link, peer),
                    _ => {}
                }
            }
            // Every search dials again on its own clock.
            NetEvent::DialFailed { .. } => {}
            NetEvent::Closed { link } => drop(io.links.remove(&link)),
            NetEvent::Frame { link, frame } => {
                if self.read(link, &frame).is_err() {
                    self.io.sever(link);
                }
            }
        }
    }

    fn read(&mut self, id: LinkId, frame: &[u8]) -> Result<(), plafee_engines::Malformed> {
        let Some(link) = self.io.links.get_mut(&id) else { return Ok(()) };
        let (received, peer, dialled) =
            (link.channel.receive(frame, self.io.now)?, link.peer, link.channel.dialled);
        match received {
            _ if !self.io.is_open(id) => {}
            Received::Nothing => {}
            Received::Greeting(greeting) if dialled => {
                self.guest
                    .seeker()
                    .into_iter()
                    .for_each(|seeker| seeker.greeted(&mut self.io, id, peer, greeting));
            }
            Received::Greeting(greeting) => self.answer_greeting(id, peer, greeting),
            Received::Message(batch) if dialled => self.read_down(id, peer, decode(&batch)?),
            Received::Message(batch) => {
                decode::<Vec<Up>>(&batch)?.into_iter().for_each(|up| self.read_up(id, peer, up))
            }
        }
        Ok(())
    }

    /// Says only whether the public half of the code is known here.
    fn answer_greeting(&mut self, link: LinkId, peer: PeerKey, greeting: Greeting) {
        let is_known = self.guest.record().is_some_and(|record| {
            let is_acquainted = record.member(peer).is_some() || record.kicked.contains(&peer);
            is_acquainted || greeting.room == Some(record.code.lookup_name())
        });
        self.io.greet(link, greeting.room.filter(|_| is_known));
        if !is_known || greeting.protocol != PROTOCOL {
            self.io.close(link);
        }
    }

    fn read_up(&mut self, link: LinkId, peer: PeerKey, message: Up) {
        match &mut self.host {
            _ if !self.io.is_open(link) => {}
            Some(host) => host.receive(&mut self.io, link, peer, message),
            None => self.guest.visited(&mut self.io, link, peer, message),
        }
    }

    fn read_down(&mut self, link: LinkId, peer: PeerKey, batch: Vec<Down>) {
        match (&mut self.host, batch.first()) {
            (Some(host), Some(Down::Rival(claim))) => host.weigh(&mut self.io, link, peer, claim),
            (Some(_), _) => self.io.close(link),
            (None, _) => self.guest.receive(&mut self.io, link, peer, batch),
        }
    }

    /// Runs both machines until neither has more to say to the other.
    fn settle(&mut self) {
        let me = self.io.me;
        loop {
            if let Some(host) = &mut self.host {
                while let Some(message) = self.io.local_up.pop_front() {
                    host.receive(&mut self.io, LOCAL, me, message);
                }
                host.settle(&mut self.io);
            }
            let batch = std::mem::take(&mut self.io.local_down);
            if !batch.is_empty() {
                self.guest.receive(&mut self.io, LOCAL, me, batch);
            }
            self.change_role();
            if self.host.is_none() || (self.io.local_up.is_empty() && self.io.local_down.is_empty())
            {
                break;
            }
        }
        self.stay_findable();
        let now = self.io.now;
        self.io.links.values_mut().for_each(|link| link.channel.beat(now));
    }

    fn stay_findable(&mut self) {
        let sought = self.guest.seeker().map(|seeker| seeker.code.lookup_name());
        let record = self.guest.record();
        // Everyone who types a code dials each announced peer, so only those who may be sought are.
        if self.host.is_some() || (record.is_some() && sought.is_some()) {
            self.io.announce();
        }
        if let Some(host) = record.and_then(|record| record.member(record.host)) {
            self.io.offer_hub(&host.addresses);
        }
        let offered = self.host.as_ref().and(record).map(|record| record.code.lookup_name());
        self.io.look_up(Lookup { offered, sought });
    }

    fn change_role(&mut self) {
        let io = &mut self.io;
        if let Some(mut host) = self.host.take_if(|host| host.retirement.is_some()) {
            let retirement = host.retirement.take();
            host.retire(io);
            if let Some(Retirement::Yielded { to, addresses }) = retirement {
                self.guest.lose_host(io, io.now);
                self.guest
                    .seeker()
                    .into_iter()
                    .for_each(|seeker| seeker.vouch_for(io, to, addresses.clone()));
            }
        }
        if let Some((succession, parked)) = self.guest.settle(io) {
            let host = self.host.insert(Host::succeed(io, succession, self.guest.pace()));
            self.guest.attach_locally(io);
            let own =
                io.local_up.drain(..).map(|message| (LOCAL, io.me, message)).collect::<Vec<_>>();
            let others = parked
                .into_iter()
                .map(|(link, peer, hello)| (link, peer, Up::Hello(Box::new(hello))));
            own.into_iter()
                .chain(others)
                .for_each(|(link, peer, message)| host.receive(io, link, peer, message));
        }
    }
}
