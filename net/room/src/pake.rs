//! Proving a code without giving an eavesdropper or an impostor anything to guess against.

use plafee_engines::{Bytes, Rng};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use subtle::ConstantTimeEq;

use crate::{Code, PeerKey};

/// Shows that its sender reached the same key, and so knows the code.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Proof([u8; 32]);

impl PartialEq for Proof {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

pub(crate) struct Proofs {
    pub(crate) guest: Proof,
    pub(crate) host: Proof,
}

/// One side of SPAKE2, bound to both peers' keys so that it cannot be relayed.
pub(crate) struct Pake(Spake2<Ed25519Group>);

impl Pake {
    pub(crate) fn as_guest(
        code: Code,
        guest: PeerKey,
        host: PeerKey,
        rng: &mut Rng,
    ) -> (Self, Bytes) {
        Self::start(Spake2::start_a_with_rng, code, guest, host, rng)
    }

    pub(crate) fn as_host(
        code: Code,
        guest: PeerKey,
        host: PeerKey,
        rng: &mut Rng,
    ) -> (Self, Bytes) {
        Self::start(Spake2::start_b_with_rng, code, guest, host, rng)
    }

    fn start(
        side: impl FnOnce(&Password, &Identity, &Identity, ChaCha20Rng) -> (Spake2<Ed25519Group>, Bytes),
        code: Code,
        guest: PeerKey,
        host: PeerKey,
        rng: &mut Rng,
    ) -> (Self, Bytes) {
        let (guest, host) = (Identity::new(&guest.0), Identity::new(&host.0));
        let (state, message) = side(
            &Password::new(code.password()),
            &guest,
            &host,
            ChaCha20Rng::from_seed(rng.seed()),
        );
        (Self(state), message)
    }

    /// `None` for a malformed message. A wrong code shows only as proofs that differ.
    pub(crate) fn finish(self, message: &[u8]) -> Option<Proofs> {
        let key = self.0.finish(message).ok()?;
        let proof = |context| Proof(blake3::derive_key(context, &key));
        Some(Proofs {
            guest: proof("plafee 1 guest's proof"),
            host: proof("plafee 1 host's proof"),
        })
    }
}
