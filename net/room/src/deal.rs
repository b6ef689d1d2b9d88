//! Commit and reveal: how a match gets a seed that nobody chose.

use std::fmt;

use data_encoding::HEXLOWER;
use plafee_engines::{AnyMatch, Seed, Settings, Setup, SetupError, encode};
use serde::{Deserialize, Serialize};

use crate::{GameId, PeerKey, Player};

pub(crate) type Hash = [u8; 32];

/// One peer's share of the seed, kept to itself until its commitment is in the header.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(pub(crate) [u8; 32]);

impl Secret {
    pub(crate) fn commitment(&self) -> Hash {
        blake3::derive_key("plafee 1 commitment", &self.0)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// The hash of a match's header.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(Hash);

impl MatchId {
    pub(crate) fn tag(self) -> [u8; 2] {
        [self.0[0], self.0[1]]
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&HEXLOWER.encode(&self.0))
    }
}

impl fmt::Debug for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "MatchId({})", HEXLOWER.encode(&self.0[..4]))
    }
}

/// All that is fixed about a match before anyone knows its seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub(crate) game: GameId,
    pub(crate) rules_version: u16,
    pub(crate) settings: Settings,
    pub(crate) rematch: u32,
    pub(crate) roster: Vec<Player>,
    /// The host that dealt.
    pub(crate) dealer: PeerKey,
    pub(crate) host_commitment: Hash,
    /// By seat. Bots and absent people have none.
    pub(crate) commitments: Vec<Option<Hash>>,
}

impl Header {
    pub(crate) fn id(&self) -> MatchId {
        MatchId(blake3::derive_key("plafee 1 match id", &encode(self)))
    }

    pub(crate) fn start(&self, seed: Seed) -> Result<Box<dyn AnyMatch>, SetupError> {
        let seats = self.roster.len().try_into().unwrap_or(u8::MAX);
        self.game.start(
            &Setup::new(self.game.info(), seats, &self.settings)?.with_rematch(self.rematch),
            seed,
        )
    }

    /// Whether a header from an untrusted source describes a match that this build can play.
    pub(crate) fn is_sound(&self) -> bool {
        let info = self.game.info();
        self.rules_version == info.rules_version
            && self.commitments.len() == self.roster.len()
            && self.roster.iter().all(Player::is_sound)
            && self.settings.checked(info).as_ref() == Ok(&self.settings)
            && self.start(Seed::default()).is_ok()
    }
}

/// The secrets behind a header's commitments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secrets {
    pub(crate) host: Secret,
    pub(crate) seats: Vec<Option<Secret>>,
}

impl Secrets {
    /// `None` unless these are exactly the secrets that `header` commits to.
    pub(crate) fn seed(&self, header: &Header) -> Option<Seed> {
        let commitments = self.seats.iter().map(|secret| secret.as_ref().map(Secret::commitment));
        (self.host.commitment() == header.host_commitment
            && commitments.eq(header.commitments.iter().copied()))
        .then(|| blake3::derive_key("plafee 1 seed", &encode(&(header.id(), self))))
    }
}
