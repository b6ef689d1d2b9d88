//! What the machines ask of a network and hear from it. libp2p and the simulator both speak this.

use std::fmt;
use std::str::FromStr;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};

use crate::{Coverage, LookupName};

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

/// A way to a peer: a multiaddress in binary form, without the peer's id, or else the URL of a hub
/// that relays for it. It may come from anyone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Address(pub Vec<u8>);

impl Address {
    pub const MAX_LENGTH: usize = 160;
    const MAX_COUNT: usize = 24;
    /// `/p2p-circuit`
    const CIRCUIT: [u8; 2] = [0xa2, 0x02];

    /// No multiaddress starts as a URL does.
    pub fn hub(&self) -> Option<&str> {
        let is_url = self.0.starts_with(b"http") && self.0.iter().all(u8::is_ascii_graphic);
        str::from_utf8(&self.0).ok().filter(|_| is_url)
    }

    /// Whether it leads through a public relay.
    pub(crate) fn is_circuit(&self) -> bool {
        self.0.ends_with(&Self::CIRCUIT)
    }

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

/// What a peer wants of a hub's directory, or of the DHT.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lookup {
    /// The room that it hosts.
    pub offered: Option<LookupName>,
    /// The room whose hosts are to be `Discovered`.
    pub sought: Option<LookupName>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetCommand {
    /// From now on, lets others on the LAN discover this peer.
    Announce,
    /// Replaces the one before.
    Lookup(Lookup),
    /// A peer with no hub takes the one at this address.
    OfferHub(Address),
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
    /// Whenever it changes.
    Coverage(Coverage),
    /// A peer on the LAN, or one that lists the room sought, with its addresses. It may host no room.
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
    /// The link is now carried another way. No frame is lost or reordered.
    Moved {
        link: LinkId,
        route: Route,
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
