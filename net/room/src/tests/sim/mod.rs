//! A seeded world of peers, which jumps from one due event to the next.

mod network;
mod node;
mod script;
mod watchdog;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use plafee_engines::{Millis, Rng};

use self::network::Network;
pub(super) use self::network::Tamper;
pub(super) use self::node::Node;
pub(super) use self::script::{autoplayer, person, plan};
use self::watchdog::Watchdog;
use crate::{Address, Effect, Memory, NetEvent, Peer, Profile, Start, Stimulus};

/// A peer's place in the world.
pub(super) type Id = usize;

enum Due {
    Stimulus(Id, u32, Stimulus),
    Network(network::Step),
}

pub(super) struct Sim {
    pub(super) now: Millis,
    pub(super) rng: Rng,
    pub(super) nodes: Vec<Node>,
    pub(super) network: Network,
    watchdog: Watchdog,
    agenda: BTreeMap<(Millis, u64), Due>,
    scheduled: u64,
}

impl Index<Id> for Sim {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<Id> for Sim {
    fn index_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id]
    }
}

impl Sim {
    pub(super) fn new(seed: u64) -> Self {
        let (network, watchdog) = (Network::default(), Watchdog::default());
        Self {
            now: 0,
            rng: Rng::numbered(seed, 0),
            nodes: Vec::new(),
            network,
            watchdog,
            agenda: BTreeMap::new(),
            scheduled: 0,
        }
    }

    /// For tests in which someone lies on purpose.
    pub(super) fn without_watchdog(mut self) -> Self {
        self.watchdog.is_off = true;
        self
    }

    pub(super) fn add(&mut self, profile: Profile, start: Start) -> Id {
        let id = self.nodes.len();
        self.nodes.push(Node::new(id, profile));
        self.boot(id, start);
        id
    }

    /// Starts the program on a device, which hears by mDNS of those that are announced.
    pub(super) fn boot(&mut self, id: Id, start: Start) {
        self.crash(id, false);
        let (seed, now, node) = (self.rng.seed(), self.now, &mut self.nodes[id]);
        node.peer = Some(Peer::new(node.key, address(id), seed, node.profile.clone(), start, now));
        self.carry_out(id);
        let announced: Vec<Id> =
            (0..self.nodes.len()).filter(|&it| self[it].is_announced).collect();
        announced.into_iter().for_each(|found| self.discover(id, found));
    }

    fn discover(&mut self, finder: Id, found: Id) {
        if finder != found {
            let (peer, addresses) = (self[found].key, address(found));
            self.tell(finder, 5, NetEvent::Discovered { peer, addresses });
        }
    }

    /// Starts the program again from its journal.
    pub(super) fn resume(&mut self, id: Id) {
        self.boot(id, Start::Resume(self[id].stored().expect("there is a journal")));
    }

    /// Kills the program. A power cut also loses some of what the journal had not synced.
    pub(super) fn crash(&mut self, id: Id, is_power_cut: bool) {
        let node = &mut self.nodes[id];
        (node.peer, node.bots, node.frozen_until) = (None, Default::default(), 0);
        node.life += 1;
        node.is_announced = false;
        if let Some(journal) = node.journal.as_mut().filter(|_| is_power_cut) {
            journal.truncate(node.synced + self.rng.index(journal.len() - node.synced + 1));
        }
        node.finish_sync();
        self.watchdog.forget(id);
    }

    fn schedule(&mut self, at: Millis, due: Due) {
        self.scheduled += 1;
        self.agenda.insert((at, self.scheduled), due);
    }

    fn tell(&mut self, id: Id, after: Millis, event: NetEvent) {
        self.schedule(self.now + after, Due::Stimulus(id, self[id].life, Stimulus::Net(event)));
    }

    pub(super) fn stimulate(&mut self, id: Id, stimulus: Stimulus) {
        self.nodes[id].finish_sync();
        if let Some(peer) = &mut self.nodes[id].peer {
            peer.handle(stimulus, self.now);
            self.carry_out(id);
        }
    }

    fn carry_out(&mut self, id: Id) {
        let first_notice = self[id].notices.len();
        for effect in self[id].peer.as_mut().map(Peer::take_effects).unwrap_or_default() {
            match effect {
                Effect::Net(command) => self.command(id, command),
                Effect::Journal(write) => self[id].store(write),
                Effect::SaveReplay(replay) => self[id].replays.push(*replay),
                Effect::Bot(order) => self[id].bots.take(order),
                Effect::Notice(notice) => self[id].notices.push(notice),
            }
        }
        self.watchdog.inspect(id, &self.nodes[id], first_notice);
        while self[id].bots.is_busy() {
            if let Some(chosen) = self[id].bots.think() {
                self.schedule(
                    self.now + 1,
                    Due::Stimulus(id, self[id].life, Stimulus::Bot(chosen)),
                );
            }
        }
        self[id].peer.take_if(|peer| peer.is_finished());
    }

    /// Handles the next thing that is due by `limit`. False if there is none.
    fn step(&mut self, limit: Millis) -> bool {
        let alarm = |(id, node): (Id, &Node)| {
            Some((node.peer.as_ref()?.deadline()?.max(node.frozen_until), id))
        };
        let alarm =
            self.nodes.iter().enumerate().filter_map(alarm).min().filter(|&(at, _)| at <= limit);
        let next = self
            .agenda
            .first_entry()
            .filter(|entry| entry.key().0 <= alarm.map_or(limit, |(at, _)| at));
        match (next.map(|entry| entry.remove_entry()), alarm) {
            (Some(((at, _), due)), _) => {
                self.now = self.now.max(at);
                match due {
                    Due::Network(step) => self.carry(step),
                    Due::Stimulus(id, life, _) if life != self[id].life => {}
                    Due::Stimulus(id, ..) if self[id].frozen_until > self.now => {
                        self.schedule(self[id].frozen_until, due)
                    }
                    Due::Stimulus(id, _, stimulus) => self.stimulate(id, stimulus),
                }
            }
            (None, Some((at, id))) => {
                self.now = self.now.max(at);
                self.stimulate(id, Stimulus::Tick);
                let next = self[id].peer.as_ref().and_then(Peer::deadline);
                assert!(
                    next.is_none_or(|next| next > self.now),
                    "peer {id} would spin at {}",
                    self.now
                );
            }
            (None, None) => return false,
        }
        true
    }

    pub(super) fn run(&mut self, duration: Millis) {
        self.try_until(duration, |_| false);
    }

    /// Whether the condition came true within `duration`.
    pub(super) fn try_until(
        &mut self,
        duration: Millis,
        mut condition: impl FnMut(&Self) -> bool,
    ) -> bool {
        let limit = self.now + duration;
        while !condition(self) {
            if !self.step(limit) {
                self.now = limit;
                return false;
            }
        }
        true
    }

    #[track_caller]
    pub(super) fn within(&mut self, duration: Millis, condition: impl FnMut(&Self) -> bool) {
        assert!(
            self.try_until(duration, condition),
            "not within {duration} ms:{}",
            self.describe()
        );
    }

    pub(super) fn describe(&self) -> String {
        self.nodes
            .iter()
            .enumerate()
            .map(|(id, node)| format!("\npeer {id}: {}", node.describe()))
            .collect()
    }
}

fn address(id: Id) -> Vec<Address> {
    vec![Address(vec![id as u8])]
}

impl Node {
    pub(super) fn stored(&self) -> Option<Memory> {
        Some(
            Memory::from_journal(self.journal.as_ref()?, self.key)
                .expect("a journal is whole up to its last sync"),
        )
    }
}
