//! What one IP address, or one IPv6 /64, may take of a hub: connections, streams, bytes and look-ups.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use libp2p::Multiaddr;
use libp2p::core::muxing::StreamMuxerBox;
use libp2p::multiaddr::Protocol;

use super::meter::Metered;

/// A school or a mobile carrier puts many people behind one address.
const MAX_CONNECTIONS: usize = 128;
/// On a WebSocket each can leave 256 KiB waiting in the hub.
const MAX_STREAMS: usize = 512;
const BYTES: Rate = Rate { each_second: 512 << 10, burst: 16 << 20 };
const LOOKUPS: Rate = Rate { each_second: 1, burst: 256 };
/// Past this many, those who have left and owe nothing are forgotten.
const REMEMBERED: usize = 8_192;

#[derive(Clone, Copy)]
struct Rate {
    each_second: u32,
    burst: u32,
}

/// The moment at which all that was spent will have been earned back.
struct Allowance(Mutex<Instant>);

impl Allowance {
    /// How long to wait before spending more.
    fn spend(&self, amount: u32, rate: Rate, now: Instant) -> Duration {
        let cost = |amount| Duration::from_secs(1) * amount / rate.each_second;
        let mut rested_at = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *rested_at = now.max(*rested_at) + cost(amount);
        (*rested_at - now).saturating_sub(cost(rate.burst))
    }

    fn is_rested(&self, now: Instant) -> bool {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) <= now
    }
}

/// So many places, each of which is free again once its [`Place`] is dropped.
#[derive(Default)]
struct Places(Arc<()>);

/// It counts against its address until it is dropped.
pub(super) struct Place(#[expect(dead_code, reason = "only its count matters")] Arc<()>);

impl Places {
    fn take(&self, limit: usize) -> Option<Place> {
        let place = Place(self.0.clone());
        (Arc::strong_count(&self.0) - 1 <= limit).then_some(place)
    }

    fn are_free(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }
}

pub(super) struct Household {
    /// The hub's own machine has no limits: it may be a proxy that speaks for everyone.
    is_trusted: bool,
    connections: Places,
    /// WebSockets, from before their handshake.
    sockets: Places,
    /// Those that it has opened.
    streams: Places,
    bytes: Allowance,
    lookups: Allowance,
}

impl Household {
    pub(super) fn open_socket(&self) -> Option<Place> {
        self.sockets.take(if self.is_trusted { usize::MAX } else { MAX_CONNECTIONS })
    }

    pub(super) fn open_stream(&self) -> Option<Place> {
        self.streams.take(MAX_STREAMS)
    }

    /// How long to wait before reading more.
    pub(super) fn has_sent(&self, bytes: usize) -> Duration {
        self.bytes.spend(bytes.try_into().unwrap_or(u32::MAX), BYTES, Instant::now())
    }

    pub(super) fn may_look_up(&self) -> bool {
        let spend = |amount| self.lookups.spend(amount, LOOKUPS, Instant::now());
        let is_allowed = self.is_trusted || spend(0).is_zero();
        spend(u32::from(is_allowed && !self.is_trusted));
        is_allowed
    }
}

#[derive(Default)]
pub(super) struct Households(Mutex<HashMap<IpAddr, Arc<Household>>>);

impl Households {
    pub(super) fn of(&self, address: &Multiaddr) -> Arc<Household> {
        let ip: IpAddr = match address.iter().next() {
            Some(Protocol::Ip4(ip)) => ip.into(),
            Some(Protocol::Ip6(ip)) if ip.is_loopback() => ip.into(),
            Some(Protocol::Ip6(ip)) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            _ => Ipv4Addr::UNSPECIFIED.into(),
        };
        let (mut all, now) =
            (self.0.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        if all.len() >= REMEMBERED {
            let owes = |it: &Household| {
                !(it.bytes.is_rested(now) && it.lookups.is_rested(now) && it.sockets.are_free())
            };
            all.retain(|_, household| Arc::strong_count(household) > 1 || owes(household));
        }
        let new = || Household {
            is_trusted: ip.is_loopback(),
            connections: Places::default(),
            sockets: Places::default(),
            streams: Places::default(),
            bytes: Allowance(now.into()),
            lookups: Allowance(now.into()),
        };
        all.entry(ip).or_insert_with(|| new().into()).clone()
    }

    /// Counts a connection from `address`, and slows its streams down once they have sent too much.
    pub(super) fn admit(
        &self,
        address: &Multiaddr,
        inner: StreamMuxerBox,
    ) -> io::Result<StreamMuxerBox> {
        let household = self.of(address);
        if household.is_trusted {
            return Ok(inner);
        }
        let place = household.connections.take(MAX_CONNECTIONS);
        let place =
            place.ok_or_else(|| io::Error::other("too many connections from one address"))?;
        Ok(StreamMuxerBox::new(Metered::new(inner, household, place)))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use futures::FutureExt;
    use futures::io::Cursor;
    use libp2p::core::upgrade::InboundConnectionUpgrade;
    use libp2p::yamux;

    use super::*;

    pub(in super::super) fn at(address: &str) -> Multiaddr {
        address.parse().unwrap()
    }

    pub(in super::super) fn connection() -> StreamMuxerBox {
        let muxer = yamux::Config::default().upgrade_inbound(Cursor::new(Vec::new()), "");
        StreamMuxerBox::new(muxer.now_or_never().unwrap().unwrap())
    }

    #[test]
    fn an_address_holds_so_many_connections_and_gets_its_places_back() {
        let all = Households::default();
        let admit = |address| all.admit(&at(address), connection());
        let mut held: Vec<_> = (0..200).flat_map(|_| admit("/ip6/2001:db8::1")).collect();
        assert_eq!(held.len(), MAX_CONNECTIONS);
        assert!(admit("/ip6/2001:db8::2").is_err() && admit("/ip6/2001:db8:0:1::1").is_ok());
        held.pop();
        assert!(admit("/ip6/2001:db8::2").is_ok());
        assert_eq!((0..200).flat_map(|_| admit("/ip4/127.0.0.1")).collect::<Vec<_>>().len(), 200);
    }

    #[test]
    fn sockets_that_have_not_shaken_hands_count_and_so_do_streams() {
        let household = Households::default().of(&at("/ip4/192.0.2.1"));
        let sockets: Vec<_> = (0..1_000).flat_map(|_| household.open_socket()).collect();
        let streams: Vec<_> = (0..1_000).flat_map(|_| household.open_stream()).collect();
        assert_eq!((sockets.len(), streams.len()), (MAX_CONNECTIONS, MAX_STREAMS));
        drop((sockets, streams));
        assert!(household.open_socket().and(household.open_stream()).is_some());
    }

    #[test]
    fn names_cannot_be_tried_one_after_another() {
        let household = Households::default().of(&at("/ip4/192.0.2.1"));
        let allowed = (0..10_000).filter(|_| household.may_look_up()).count();
        assert!((256..400).contains(&allowed), "{allowed}");
    }
}
