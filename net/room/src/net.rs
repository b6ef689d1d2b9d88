//! What the machines ask of a network and hear from it. libp2p and the simulator both speak this.

use std::fmt;
use std::str::FromStr;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};

/// The longest frame, in bytes. WebRTC streams die on messages over 8,192.
pub const MAX_FRAME: usize = 8_000;

/// A person: their Ed25519 public key, which the transport has proved.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PeerKey(pub [u8; 32]);

impl fmt::Debug for PeerKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "PeerKey({})", HEXLOWER.encode(&self.0[..4]))
    }
}

impl fmt::Display for PeerKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&HEXLOWER.encode(&self.0))
    }
}

/// A multiaddress in binary form, without a peer id. It may come from anyone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Address(pub Vec<u8>);

impl Address {
    const MAX_LENGTH: usize = 160;
    const MAX_COUNT: usize = 24;

    /// Drops whatever is past any honest peer's list.
    pub(crate) fn bound(addresses: &mut Vec<Self>) {
        addresses.retain(|address| address.0.len() <= Self::MAX_LENGTH);
        addresses.truncate(Self::MAX_COUNT);
    }

    pub(crate) fn are_bounded(addresses: &[Self]) -> bool {
        addresses.len() <= Self::MAX_COUNT
            && addresses.iter().all(|address| address.0.len() <= Self::MAX_LENGTH)
    }
}

/// One ordered stream of frames to one peer. A network never uses an id twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transport {
    Quic,
    WebRtc,
    WebSocket,
}

impl Transport {
    /// Best first.
    pub const ALL: [Self; 3] = [Self::Quic, Self::WebRtc, Self::WebSocket];

    pub fn id(self) -> &'static str {
        match self {
            Self::Quic => "quic",
            Self::WebRtc => "webrtc",
            Self::WebSocket => "websocket",
        }
    }
}

impl FromStr for Transport {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|transport| transport.id().eq_ignore_ascii_case(typed.trim()))
            .ok_or_else(|| "a transport is quic, webrtc or websocket".to_owned())
    }
}

/// How a link is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub transport: Transport,
    pub relayed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetCommand {
    /// From now on, lets others on the LAN discover this peer.
    Announce,
    /// Opens a new link. Exactly one `Opened` or `DialFailed` answers it.
    Dial { peer: PeerKey, addresses: Vec<Address> },
    /// Never waits: a link whose peer has stopped reading is closed instead.
    Send { link: LinkId, frame: Vec<u8> },
    /// Closes a link once what was sent has gone out. No `Closed` follows.
    Close { link: LinkId },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetEvent {
    /// All of this peer's own addresses, whenever they change.
    Listening {
        addresses: Vec<Address>,
    },
    /// A peer on the LAN, with all that is known of its addresses. It may host no room.
    Discovered {
        peer: PeerKey,
        addresses: Vec<Address>,
    },
    Opened {
        link: LinkId,
        peer: PeerKey,
        route: Route,
        dialled: bool,
    },
    DialFailed {
        peer: PeerKey,
    },
    Frame {
        link: LinkId,
        frame: Vec<u8>,
    },
    Closed {
        link: LinkId,
    },
}
