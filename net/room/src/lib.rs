//! Rooms, as state machines with no I/O.

mod net;

pub use net::{Address, LinkId, MAX_FRAME, NetCommand, NetEvent, PeerKey, Route, Transport};
