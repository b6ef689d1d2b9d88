//! One link's frames: the greeting, heartbeats, and long messages cut into acknowledged pieces.

use std::collections::VecDeque;

use plafee_engines::{Bytes, Malformed, Millis, decode, encode};
use serde::{Deserialize, Serialize};

use crate::MAX_FRAME;
use crate::sealed::MAX_LOG_SIZE;
use crate::wire::{Greeting, PROTOCOL};

const HEARTBEAT: Millis = 750;
/// An answer is a heartbeat too, so the side that dialled sends its own only after this long without one.
const ANSWERED_HEARTBEAT: Millis = 1_000;
/// With one heartbeat of lateness, a silent peer is noticed within 3 s.
pub(crate) const SILENCE: Millis = 2_500;
/// The first frame must cross the link both ways before anything can come back.
const FIRST_SILENCE: Millis = 6_000;

/// Leaves room for the frame's own header.
const PIECE: usize = MAX_FRAME - 8;
/// The longest message from anyone who sends no log.
const SHORT_MESSAGE: usize = 128 << 10;
/// Two whole logs, and the rest of a welcome.
const LONG_MESSAGE: usize = 2 * MAX_LOG_SIZE + (1 << 20);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Frame {
    /// A whole message, or the end of a long one.
    Last(Bytes),
    /// Nothing more is sent until it is acknowledged: a browser's stream dies with 16 KB unread.
    Piece(Bytes),
    Ack,
    /// The sender's clock, wrapping.
    Ping(u16),
    Pong(u16),
}

pub(crate) enum Received {
    Nothing,
    Greeting(Greeting),
    Message(Bytes),
}

pub(crate) struct Channel {
    /// Frames for the network to take.
    pub(crate) ready: Vec<Bytes>,
    waiting: VecDeque<Frame>,
    waiting_size: usize,
    awaits_ack: bool,
    incoming: Bytes,
    longest_message: usize,
    pub(crate) dialled: bool,
    has_greeted: bool,
    their_protocol: Option<u16>,
    silent_at: Millis,
    next_ping: Millis,
    round_trip: Option<Millis>,
}

impl Channel {
    pub(crate) fn new(dialled: bool, now: Millis) -> Self {
        Self {
            ready: Vec::new(),
            waiting: VecDeque::new(),
            waiting_size: 0,
            awaits_ack: false,
            incoming: Vec::new(),
            longest_message: SHORT_MESSAGE,
            dialled,
            has_greeted: false,
            their_protocol: None,
            silent_at: now + FIRST_SILENCE,
            next_ping: now,
            round_trip: None,
        }
    }

    pub(crate) fn greet(&mut self, greeting: Greeting) {
        self.has_greeted = true;
        self.ready.push(greeting.to_bytes());
    }

    pub(crate) fn allow_long_messages(&mut self) {
        self.longest_message = LONG_MESSAGE;
    }

    pub(crate) fn send(&mut self, message: &[u8]) {
        self.waiting_size += message.len();
        let mut pieces = message.chunks(PIECE).map(<[u8]>::to_vec);
        let last = pieces.next_back().unwrap_or_default();
        self.waiting.extend(pieces.map(Frame::Piece).chain([Frame::Last(last)]));
        self.release();
    }

    fn release(&mut self) {
        while !self.awaits_ack
            && let Some(frame) = self.waiting.pop_front()
        {
            if let Frame::Last(bytes) | Frame::Piece(bytes) = &frame {
                self.waiting_size -= bytes.len();
            }
            self.awaits_ack = matches!(frame, Frame::Piece(_));
            self.ready.push(encode(&frame));
        }
    }

    pub(crate) fn receive(&mut self, frame: &[u8], now: Millis) -> Result<Received, Malformed> {
        self.silent_at = now + SILENCE;
        match self.their_protocol {
            _ if frame.len() > MAX_FRAME => return Err(Malformed),
            None => {
                let greeting = Greeting::from_bytes(frame).ok_or(Malformed)?;
                self.their_protocol = Some(greeting.protocol);
                return Ok(Received::Greeting(greeting));
            }
            Some(PROTOCOL) => {}
            Some(_) => return Ok(Received::Nothing),
        }
        match decode(frame)? {
            Frame::Last(bytes) => {
                self.gather(bytes)?;
                return Ok(Received::Message(std::mem::take(&mut self.incoming)));
            }
            Frame::Piece(bytes) => {
                self.gather(bytes)?;
                self.ready.push(encode(&Frame::Ack));
            }
            Frame::Ack => {
                self.awaits_ack = false;
                self.release();
            }
            Frame::Ping(clock) => {
                self.ready.push(encode(&Frame::Pong(clock)));
                if self.dialled {
                    self.next_ping = now + ANSWERED_HEARTBEAT;
                }
            }
            Frame::Pong(clock) => self.round_trip = Some((now as u16).wrapping_sub(clock).into()),
        }
        Ok(Received::Nothing)
    }

    fn gather(&mut self, bytes: Bytes) -> Result<(), Malformed> {
        self.incoming.extend(bytes);
        if self.incoming.len() > self.longest_message { Err(Malformed) } else { Ok(()) }
    }

    pub(crate) fn beat(&mut self, now: Millis) {
        if self.has_greeted && now >= self.next_ping {
            self.next_ping = now + HEARTBEAT;
            self.ready.push(encode(&Frame::Ping(now as u16)));
        }
    }

    /// After this peer's own sleep, the other side's frames may simply not have been read yet.
    pub(crate) fn forgive_silence(&mut self, now: Millis) {
        self.silent_at = self.silent_at.max(now + HEARTBEAT);
    }

    /// True once the other side is silent, or has stopped taking what is sent.
    pub(crate) fn is_dead(&self, now: Millis) -> bool {
        now >= self.silent_at || self.waiting_size > LONG_MESSAGE
    }

    pub(crate) fn is_drained(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(crate) fn round_trip(&self) -> Option<Millis> {
        self.round_trip
    }

    pub(crate) fn deadline(&self) -> Millis {
        if self.has_greeted { self.silent_at.min(self.next_ping) } else { self.silent_at }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn greeted() -> (Channel, Channel) {
        let (mut near, mut far) = (Channel::new(true, 0), Channel::new(false, 0));
        near.receive(&Greeting::new(None).to_bytes(), 0).unwrap();
        far.receive(&Greeting::new(None).to_bytes(), 0).unwrap();
        (near, far)
    }

    #[test]
    fn a_long_message_goes_one_acknowledged_piece_at_a_time_and_keeps_its_place() {
        let (mut near, mut far) = greeted();
        let long: Bytes = (0..50_000).map(|at| at as u8).collect();
        near.send(&long);
        near.send(b"after");
        let mut arrived = Vec::new();
        while !near.ready.is_empty() {
            assert!(near.ready.iter().map(Vec::len).sum::<usize>() <= MAX_FRAME);
            for frame in std::mem::take(&mut near.ready) {
                if let Received::Message(message) = far.receive(&frame, 0).unwrap() {
                    arrived.push(message);
                }
            }
            far.ready.drain(..).for_each(|ack| drop(near.receive(&ack, 0).unwrap()));
        }
        assert_eq!(arrived, [long, b"after".to_vec()]);
    }

    #[test]
    fn the_dialler_answers_heartbeats_and_sends_its_own_only_when_they_stop() {
        let (mut near, _) = greeted();
        near.greet(Greeting::new(None));
        near.ready.clear();
        for now in (0..6_000).step_by(250) {
            if now <= 3_000 && now % HEARTBEAT == 0 {
                near.receive(&encode(&Frame::Ping(0)), now).unwrap();
            }
            near.beat(now);
        }
        let sent: Vec<Frame> = near.ready.iter().map(|frame| decode(frame).unwrap()).collect();
        assert!(sent[..5].iter().all(|frame| *frame == Frame::Pong(0)));
        assert_eq!(sent[5..], [4_000, 4_750, 5_500].map(Frame::Ping));
    }

    #[test]
    fn endless_pieces_and_oversized_frames_are_refused() {
        let (mut near, mut far) = greeted();
        let piece = encode(&Frame::Piece(vec![0; PIECE]));
        let taken = (0..100).take_while(|_| near.receive(&piece, 0).is_ok()).count();
        assert_eq!(taken, SHORT_MESSAGE / PIECE);
        assert!(far.receive(&encode(&Frame::Last(vec![0; MAX_FRAME])), 0).is_err());
    }

    #[test]
    fn a_peer_that_acknowledges_nothing_is_given_up() {
        let (mut near, _) = greeted();
        near.send(&vec![0; LONG_MESSAGE]);
        assert!(!near.is_dead(0));
        near.send(&vec![0; MAX_FRAME]);
        assert!(near.is_dead(0));
    }
}
