//! The host's side of the PAKE, and the limit on guessing.

use std::collections::VecDeque;

use plafee_engines::{Bytes, Millis};

use crate::io::Io;
use crate::pake::{Pake, Proof};
use crate::wire::Down;
use crate::{Code, LinkId, PeerKey};

const TRIES: usize = 6;
const TRIES_PER: Millis = 60_000;
/// How long a knock may wait for its turn.
pub(crate) const LONGEST_QUEUE: Millis = 150_000;
const TIME_TO_PROVE: Millis = 15_000;

struct Knock {
    link: LinkId,
    peer: PeerKey,
    message: Bytes,
    was_told_to_wait: bool,
}

/// A challenge that has gone out and has not been answered well. It gave its guest one guess.
struct Try {
    link: LinkId,
    at: Millis,
    code: Code,
    expected: Proof,
}

#[derive(Default)]
pub(super) struct Gate {
    waiting: VecDeque<Knock>,
    tries: Vec<Try>,
}

impl Gate {
    pub(super) fn knock(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, message: Bytes) {
        let has_knocked = self.waiting.iter().any(|knock| knock.link == link)
            || self.tries.iter().any(|try_| try_.link == link);
        if has_knocked {
            io.close(link);
        } else {
            self.waiting.push_back(Knock { link, peer, message, was_told_to_wait: false });
        }
    }

    /// Challenges as many of those who wait as the limit allows.
    pub(super) fn serve(&mut self, io: &mut Io, code: Code) {
        self.tries.retain(|try_| io.now < try_.at + TRIES_PER);
        self.waiting.retain(|knock| io.is_open(knock.link));
        while self.tries.len() < TRIES
            && let Some(Knock { link, peer, message, .. }) = self.waiting.pop_front()
        {
            let (pake, answer) = Pake::as_host(code, peer, io.me, &mut io.rng);
            let Some(proofs) = pake.finish(&message) else {
                io.close(link);
                continue;
            };
            self.tries.push(Try { link, at: io.now, code, expected: proofs.guest });
            io.keep(link, Some(TIME_TO_PROVE));
            io.down(link, Down::Challenge { message: answer, proof: proofs.host });
        }
        for knock in self.waiting.iter_mut().filter(|knock| !knock.was_told_to_wait) {
            knock.was_told_to_wait = true;
            io.keep(knock.link, Some(LONGEST_QUEUE));
            io.down(knock.link, Down::Queued);
        }
    }

    /// Whether `proof` answers this link's challenge for the code now in force. If so, the try is refunded.
    pub(super) fn accepts(&mut self, link: LinkId, proof: Proof, code: Code) -> bool {
        let proved = self.tries.iter().position(|try_| try_.link == link && try_.expected == proof);
        proved.is_some_and(|at| self.tries.remove(at).code == code)
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.waiting.front().and(self.tries.first()).map(|oldest| oldest.at + TRIES_PER)
    }
}
