//! Rendezvous on a hub. A peer says its [`Lookup`], the hub gives an [`Answer`], and so on for ever.
//!
//! The hub holds back the answer to a repeated question for a moment, so the exchange is also each
//! side's heartbeat, and it needs no timer in a hidden tab. A room is listed while it goes on.

use std::io;
use std::net::Ipv4Addr;

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, Stream};
use plafee_room::{Lookup, PeerKey};
use serde::{Deserialize, Serialize};

use crate::message;

/// A guest tries no more rooms than this.
pub(crate) const MAX_HOSTS: usize = 8;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) seen: Option<Seen>,
    /// Those who offer the name that is sought, oldest first.
    pub(crate) hosts: Vec<PeerKey>,
}

/// Where a relay sees a peer: the outside of its router.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seen {
    pub(crate) ip: Ipv4Addr,
    /// `None` if the peer came over TCP.
    pub(crate) quic_port: Option<u16>,
}

impl Seen {
    pub(crate) fn at(address: &Multiaddr) -> Option<Self> {
        let mut parts = address.iter();
        let Protocol::Ip4(ip) = parts.next()? else { return None };
        let quic_port = if let Protocol::Udp(port) = parts.next()? { Some(port) } else { None };
        Some(Self { ip, quic_port })
    }
}

pub(crate) async fn ask(mut stream: Stream, lookup: Lookup) -> io::Result<(Stream, Answer)> {
    message::send(&mut stream, &lookup).await?;
    let mut answer: Answer = message::receive(&mut stream).await?;
    answer.hosts.truncate(MAX_HOSTS);
    Ok((stream, answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_messages_are_pinned() {
        let lookup = Lookup { offered: Some(*b"K7QF"), sought: None };
        assert_eq!(postcard::to_stdvec(&lookup).unwrap(), b"\x01K7QF\x00");
        let seen = Some(Seen { ip: Ipv4Addr::new(192, 0, 2, 1), quic_port: Some(300) });
        let answer = postcard::to_stdvec(&Answer { seen, hosts: vec![PeerKey([7; 32])] }).unwrap();
        assert_eq!(answer, [&[1, 192, 0, 2, 1, 1, 0xac, 2, 1][..], &[7; 32]].concat());
    }
}
