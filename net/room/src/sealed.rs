//! The copy of a match that every member holds and cannot read: its sealed log, and shares of the
//! secret that opens it.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use plafee_engines::{Bytes, Outcome, Rng, Seat, decode, encode};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::deal::{Header, Secret, Secrets};
use crate::replay::Entry;
use crate::{MatchId, PeerKey, Player, Record, Seats};

/// In bytes: about 70,000 actions. A match whose log outgrows it is abandoned.
pub(crate) const MAX_LOG_SIZE: usize = 4 << 20;

/// An entry's authentication tag. Each entry is bound to the one before, so a tag names a whole log.
pub(crate) type Tag = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sealed {
    pub(crate) epoch: u32,
    nonce: [u8; 24],
    ciphertext: Bytes,
}

impl Sealed {
    fn tag(&self) -> Tag {
        self.ciphertext.last_chunk().copied().unwrap_or_default()
    }

    pub(crate) fn size(&self) -> usize {
        self.nonce.len() + self.ciphertext.len() + 8
    }
}

/// One Shamir share of a match's secret: its index, then 32 bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Share(Bytes);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MatchCopy {
    pub(crate) header: Header,
    /// What the guests revealed. Without the host's secret they tell nothing.
    pub(crate) seat_secrets: Vec<Option<Secret>>,
    pub(crate) log: Vec<Sealed>,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    /// A confidential match never reveals it.
    pub(crate) secret: Option<Secret>,
    pub(crate) outcome: Outcome,
    pub(crate) forfeited: Seats,
    pub(crate) latecomers: Vec<Player>,
}

impl Ending {
    pub(crate) fn is_sound(&self, header: &Header) -> bool {
        let seats = header.roster.len() + self.latecomers.len();
        seats <= usize::from(*header.game.info().seats.end())
            && self.outcome.seats.len() == seats
            && self.outcome.winners.len() <= seats
            && self.outcome.winners.iter().all(|&seat| usize::from(seat) < seats)
            && self.latecomers.iter().all(Player::is_sound)
    }
}

/// How much of which match someone holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tip {
    pub(crate) id: MatchId,
    pub(crate) steps: u32,
    tag: Tag,
    pub(crate) ended: bool,
}

impl MatchCopy {
    /// Whether a copy from a journal or another guest is safe to host, along with `record`.
    pub(crate) fn is_sound(&self, record: &Record) -> bool {
        self.header.is_sound()
            && self.players(record).len() <= usize::from(*self.header.game.info().seats.end())
            && self.ending.as_ref().is_none_or(|ending| ending.is_sound(&self.header))
    }

    pub(crate) fn tip(&self) -> Tip {
        let steps = self.log.len();
        Tip {
            id: self.header.id(),
            steps: steps as u32,
            tag: self.tag_before(steps),
            ended: self.ending.is_some(),
        }
    }

    /// Whether this log goes on from `tip`.
    pub(crate) fn extends(&self, tip: Tip) -> bool {
        let steps = tip.steps as usize;
        tip.id == self.header.id() && steps <= self.log.len() && tip.tag == self.tag_before(steps)
    }

    fn tag_before(&self, index: usize) -> Tag {
        self.log[..index].last().map(Sealed::tag).unwrap_or_default()
    }

    pub(crate) fn secrets(&self, host: Secret) -> Secrets {
        Secrets { host, seats: self.seat_secrets.clone() }
    }

    /// The roster, and whoever has joined it since.
    pub(crate) fn players(&self, record: &Record) -> Vec<Player> {
        let latecomers =
            self.ending.as_ref().map_or(&record.latecomers, |ending| &ending.latecomers);
        self.header.roster.iter().chain(latecomers).cloned().collect()
    }

    /// Those who were present at the deal, but for the dealer.
    fn shareholders(&self) -> impl Iterator<Item = PeerKey> {
        let contributors = self
            .header
            .roster
            .iter()
            .zip(&self.header.commitments)
            .filter(|(_, hash)| hash.is_some());
        contributors.filter_map(|(player, _)| player.key()).filter(|&key| key != self.header.dealer)
    }

    fn threshold(&self) -> u8 {
        (self.shareholders().count() / 2 + 1).max(2) as u8
    }

    /// The polynomial comes from the secret, so every host of a match deals the same shares.
    pub(crate) fn share_for(&self, holder: PeerKey, secret: Secret) -> Option<Share> {
        let index = self.shareholders().position(|key| key == holder)?;
        let mut rng = ChaCha20Rng::from_seed(blake3::derive_key("plafee 1 shares", &secret.0));
        let share = blahaj::Sharks(self.threshold()).dealer_rng(&secret.0, &mut rng).nth(index)?;
        Some(Share(Vec::from(&share)))
    }

    /// The secret, if enough of these shares are true. A false one only costs more tries.
    pub(crate) fn recover(&self, shares: &[Share]) -> Option<Secret> {
        let shares = shares.iter().filter(|share| share.0.len() == 33).take(10);
        let shares: Vec<blahaj::Share> =
            shares.filter_map(|share| share.0.as_slice().try_into().ok()).collect();
        let sharks = blahaj::Sharks(self.threshold());
        let subsets =
            (0u32..1 << shares.len()).filter(|subset| subset.count_ones() == u32::from(sharks.0));
        subsets
            .filter_map(|subset| {
                sharks
                    .recover(
                        (0..)
                            .zip(&shares)
                            .filter(|(at, _)| subset >> at & 1 == 1)
                            .map(|(_, share)| share),
                    )
                    .ok()
            })
            .filter_map(|bytes| bytes.try_into().ok().map(Secret))
            .find(|secret| secret.commitment() == self.header.host_commitment)
    }
}

pub(crate) fn seat_of(players: &[Player], key: PeerKey) -> Option<Seat> {
    players.iter().position(|player| player.key() == Some(key)).map(|seat| seat as Seat)
}

/// Seals and opens the log of one match.
pub(crate) struct Seal {
    id: MatchId,
    cipher: XChaCha20Poly1305,
}

impl Seal {
    pub(crate) fn new(id: MatchId, secret: Secret) -> Self {
        Self {
            id,
            cipher: XChaCha20Poly1305::new(
                &blake3::derive_key("plafee 1 log key", &secret.0).into(),
            ),
        }
    }

    fn context(&self, epoch: u32, before: &[Sealed]) -> Bytes {
        encode(&(self.id, epoch, before.len() as u32, before.last().map(Sealed::tag)))
    }

    /// The entry that follows `log`. Nonces are random: two hosts may seal the same index.
    pub(crate) fn seal(&self, log: &[Sealed], epoch: u32, entry: &Entry, rng: &mut Rng) -> Sealed {
        let random = rng.seed();
        let nonce: [u8; 24] = std::array::from_fn(|at| random[at]);
        let payload = Payload { msg: &encode(entry), aad: &self.context(epoch, log) };
        let ciphertext = self
            .cipher
            .encrypt(&nonce.into(), payload)
            .expect("an entry is far below the cipher's limit");
        Sealed { epoch, nonce, ciphertext }
    }

    /// The entries of `log`, up to the first that is not genuine.
    pub(crate) fn open(&self, log: &[Sealed]) -> Vec<Entry> {
        let open = |(index, sealed): (usize, &Sealed)| {
            let payload = Payload {
                msg: &sealed.ciphertext,
                aad: &self.context(sealed.epoch, &log[..index]),
            };
            decode(&self.cipher.decrypt(&sealed.nonce.into(), payload).ok()?).ok()
        };
        log.iter().enumerate().map_while(open).collect()
    }
}
