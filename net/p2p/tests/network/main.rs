//! Real networks on real sockets: loopback here, and namespaces for mDNS and WebRTC.

mod identity;
#[cfg(target_os = "linux")]
mod lan;
mod loopback;
#[cfg(target_os = "linux")]
#[path = "../../../../tests/support/lan.rs"]
pub mod namespaces;
mod peer;
mod scenarios;
