//! Ordered links with delay. As on a real stream, a lost packet shows as a late one, and a cut as silence.

use std::collections::VecDeque;

use plafee_engines::{Bytes, Millis, decode, encode};

use super::{Due, Id, Sim};
use crate::channel::Frame;
use crate::wire::{Down, Up};
use crate::{LinkId, MAX_FRAME, NetCommand, NetEvent, Route, Stimulus, Transport};

const ROUTE: Route = Route { transport: Transport::Quic, relayed: false };
const RETRANSMIT: Millis = 300;
const GIVE_UP: Millis = 15_000;

/// Rewrites the batches that reach a peer, given its id.
pub(crate) type Tamper<M> = Option<Box<dyn FnMut(Id, &mut Vec<M>)>>;

#[derive(Default)]
pub(crate) struct Network {
    /// Each link has two, side by side: the dialler's, then the listener's.
    ends: Vec<End>,
    /// Percent of frames that need retransmitting.
    pub(crate) loss: u32,
    /// Percent of actions that arrive twice.
    pub(crate) duplication: u32,
    pub(crate) tamper_up: Tamper<Up>,
    pub(crate) tamper_down: Tamper<Down>,
}

struct End {
    node: Id,
    life: u32,
    is_open: bool,
    /// On its way here, with when it was sent. `None` is the end of the stream.
    inbound: VecDeque<(Millis, Option<Bytes>)>,
    last_arrival: Millis,
    pieces: Bytes,
}

pub(super) enum Step {
    Connect { from: Id, life: u32, to: Id },
    Deliver { end: usize },
}

impl Sim {
    fn delay(&self, from: Id, to: Id) -> Millis {
        self[from].delay + self[to].delay
    }

    pub(super) fn command(&mut self, id: Id, command: NetCommand) {
        match command {
            NetCommand::Announce => {
                self[id].is_announced = true;
                (0..self.nodes.len()).for_each(|finder| self.discover(finder, id));
            }
            NetCommand::Lookup(_) | NetCommand::OfferHub(_) => {}
            NetCommand::Dial { peer, addresses } => {
                let is_meant =
                    |&to: &Id| self[to].key == peer && addresses.contains(&super::address(to)[0]);
                if let Some(to) = (0..self.nodes.len()).find(is_meant) {
                    self.schedule(
                        self.now + self.delay(id, to),
                        Due::Network(Step::Connect { from: id, life: self[id].life, to }),
                    );
                }
            }
            NetCommand::Send { link, frame } => {
                assert!(frame.len() <= MAX_FRAME);
                self.transmit(link, Some(frame));
            }
            NetCommand::Close { link } => {
                self.transmit(link, None);
                self.network.ends[link.0 as usize].is_open = false;
                self.watchdog.link_closed(link);
            }
        }
    }

    /// Sends as if from the peer that holds `link`.
    pub(crate) fn transmit(&mut self, link: LinkId, frame: Option<Bytes>) {
        let (near, far) = (link.0 as usize, link.0 as usize ^ 1);
        let lateness = if self.rng.chance(self.network.loss) { RETRANSMIT } else { 0 };
        let arrival = self.now
            + self.delay(self.network.ends[near].node, self.network.ends[far].node)
            + lateness;
        let end = &mut self.network.ends[far];
        end.last_arrival = end.last_arrival.max(arrival);
        end.inbound.push_back((self.now, frame));
        self.schedule(
            self.network.ends[far].last_arrival,
            Due::Network(Step::Deliver { end: far }),
        );
    }

    fn can_reach(&self, from: Id, to: Id) -> bool {
        self[from].island == self[to].island && self[to].frozen_until <= self.now
    }

    pub(super) fn carry(&mut self, step: Step) {
        match step {
            Step::Connect { from, life, to } => {
                if life == self[from].life
                    && self[to].peer.is_some()
                    && self.can_reach(from, to)
                    && self.can_reach(to, from)
                {
                    self.connect(from, to);
                }
            }
            Step::Deliver { end } => self.deliver(end),
        }
    }

    /// Returns the dialler's end.
    pub(crate) fn connect(&mut self, from: Id, to: Id) -> LinkId {
        let first = self.network.ends.len() as u64;
        for node in [from, to] {
            let end = End {
                node,
                life: self[node].life,
                is_open: true,
                inbound: VecDeque::new(),
                last_arrival: 0,
                pieces: Vec::new(),
            };
            self.network.ends.push(end);
        }
        for (link, node, other) in [(first + 1, to, from), (first, from, to)] {
            let opened = NetEvent::Opened {
                link: LinkId(link),
                peer: self[other].key,
                route: ROUTE,
                dialled: node == from,
            };
            self.stimulate(node, Stimulus::Net(opened));
        }
        LinkId(first)
    }

    fn deliver(&mut self, at: usize) {
        let (from, end) = (self.network.ends[at ^ 1].node, &self.network.ends[at]);
        let (to, link) = (end.node, LinkId(at as u64));
        let Some(&(sent, _)) =
            end.inbound.front().filter(|_| end.is_open && end.life == self[to].life)
        else {
            return;
        };
        if !self.can_reach(from, to) {
            if self.now < sent + GIVE_UP {
                self.schedule(self.now + RETRANSMIT, Due::Network(Step::Deliver { end: at }));
            } else {
                self.network.ends[at].is_open = false;
            }
            return;
        }
        let Some((_, Some(frame))) = self.network.ends[at].inbound.pop_front() else {
            self.network.ends[at].is_open = false;
            self.watchdog.link_closed(link);
            return self.stimulate(to, Stimulus::Net(NetEvent::Closed { link }));
        };
        for frame in self.inspect(at, frame) {
            self.stimulate(to, Stimulus::Net(NetEvent::Frame { link, frame }));
        }
    }

    /// Shows whole messages to the watchdog, and then lets the test's faults at those that fit one frame.
    fn inspect(&mut self, at: usize, frame: Bytes) -> Vec<Bytes> {
        let Network { ends, tamper_up, tamper_down, duplication, .. } = &mut self.network;
        let (end, is_up) = (&mut ends[at], at % 2 == 1);
        let (message, is_whole) = match decode(&frame) {
            Ok(Frame::Piece(bytes)) => {
                end.pieces.extend(bytes);
                return vec![frame];
            }
            Ok(Frame::Last(bytes)) => {
                ([std::mem::take(&mut end.pieces).as_slice(), &bytes].concat(), bytes.len())
            }
            _ => return vec![frame],
        };
        let is_whole = is_whole == message.len();
        let (mut frames, to) = (vec![frame], end.node);
        if let Some(mut batch) = decode::<Vec<Up>>(&message).ok().filter(|_| is_up) {
            self.watchdog.saw(to, LinkId(at as u64), &batch);
            if let Some(tamper) = tamper_up.as_mut().filter(|_| is_whole) {
                tamper(to, &mut batch);
                frames = vec![encode(&Frame::Last(encode(&batch)))];
            }
            if matches!(batch[..], [Up::Act { .. }]) && self.rng.chance(*duplication) {
                frames.extend_from_within(..);
            }
        } else if let Some(tamper) = tamper_down.as_mut().filter(|_| is_whole && !is_up) {
            let mut batch = decode(&message).expect("hosts are tampered with only here");
            tamper(to, &mut batch);
            frames = vec![encode(&Frame::Last(encode(&batch)))];
        }
        self[to].traffic.push(message);
        frames
    }

    /// The dialler's end of the latest link from one peer to another.
    pub(crate) fn link_between(&self, from: Id, to: Id) -> LinkId {
        let joins = |ends: &[End]| ends[0].node == from && ends[1].node == to && ends[0].is_open;
        LinkId(2 * self.network.ends.chunks(2).rposition(joins).expect("they are linked") as u64)
    }

    /// Resets every link of a peer, as a router that restarts does.
    pub(crate) fn reset_links(&mut self, id: Id) {
        for at in 0..self.network.ends.len() {
            if self.network.ends[at].is_open
                && [at, at ^ 1].iter().any(|&end| self.network.ends[end].node == id)
            {
                self.network.ends[at].inbound.clear();
                self.transmit(LinkId(at as u64 ^ 1), None);
            }
        }
    }
}
