//! Who this peer is, and how libp2p names the others.

use std::fmt;

use libp2p::PeerId;
use libp2p::identity::{Keypair, PublicKey, ed25519};
use plafee_room::PeerKey;
use thiserror::Error;

use crate::platform::Certificate;

/// The first byte of a stored identity. The key pair follows, then the certificate.
const FORMAT: u8 = 1;

/// A person's secret key and, on a desktop, the certificate that its WebRTC addresses name.
#[derive(Clone)]
pub struct Identity {
    keys: ed25519::Keypair,
    pub(crate) certificate: Certificate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadIdentity {
    #[error("the identity is in format {0}, which this version of PLAFEE does not know")]
    Format(u8),
    #[error("the identity's key is damaged")]
    Key,
    #[error("the identity's WebRTC certificate is damaged")]
    Certificate,
}

impl Identity {
    pub fn generate() -> Self {
        Self { keys: ed25519::Keypair::generate(), certificate: Certificate::generate() }
    }

    pub fn key(&self) -> PeerKey {
        PeerKey(self.keys.public().to_bytes())
    }

    /// These bytes are secret: whoever holds them can take this person's seat.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&[FORMAT][..], &self.keys.to_bytes(), &self.certificate.to_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadIdentity> {
        let (&format, rest) = bytes.split_first().ok_or(BadIdentity::Key)?;
        if format != FORMAT {
            return Err(BadIdentity::Format(format));
        }
        let (keys, certificate) = rest.split_first_chunk::<64>().ok_or(BadIdentity::Key)?;
        let mut keys = *keys;
        Ok(Self {
            keys: ed25519::Keypair::try_from_bytes(&mut keys).map_err(|_| BadIdentity::Key)?,
            certificate: Certificate::from_bytes(certificate).ok_or(BadIdentity::Certificate)?,
        })
    }

    pub(crate) fn keypair(&self) -> Keypair {
        self.keys.clone().into()
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Identity").field(&self.key()).finish()
    }
}

/// `None` for bytes that are no Ed25519 key.
pub(crate) fn peer_id(key: PeerKey) -> Option<PeerId> {
    Some(PublicKey::from(ed25519::PublicKey::try_from_bytes(&key.0).ok()?).to_peer_id())
}

/// An Ed25519 key is short enough for its peer id to hold it whole. Other peers are not people.
pub(crate) fn peer_key(peer: PeerId) -> Option<PeerKey> {
    let public = PublicKey::try_decode_protobuf(peer.as_ref().digest()).ok()?;
    Some(PeerKey(public.try_into_ed25519().ok()?.to_bytes()))
}
