//! What one IP address, or one IPv6 /64, may take of a hub: connections, bytes and look-ups.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use futures::{AsyncRead, AsyncWrite, FutureExt};
use futures_timer::Delay;
use libp2p::Multiaddr;
use libp2p::core::muxing::{
    StreamMuxer, StreamMuxerBox, StreamMuxerEvent, StreamMuxerExt, SubstreamBox,
};
use libp2p::multiaddr::Protocol;

/// A school or a mobile carrier puts many people behind one address.
const MAX_CONNECTIONS: usize = 128;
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

pub(super) struct Household {
    /// The hub's own machine has no limits: it may be a proxy that speaks for everyone.
    is_trusted: bool,
    connections: AtomicUsize,
    bytes: Allowance,
    lookups: Allowance,
}

impl Household {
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
            let owes = |it: &Household| !(it.bytes.is_rested(now) && it.lookups.is_rested(now));
            all.retain(|_, household| Arc::strong_count(household) > 1 || owes(household));
        }
        let new = || Household {
            is_trusted: ip.is_loopback(),
            connections: AtomicUsize::new(0),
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
        let others = household.connections.fetch_add(1, Ordering::Relaxed);
        let metered = StreamMuxerBox::new(Metered { inner, household });
        if others < MAX_CONNECTIONS {
            Ok(metered)
        } else {
            Err(io::Error::other("too many connections from one address"))
        }
    }
}

struct Metered {
    inner: StreamMuxerBox,
    household: Arc<Household>,
}

impl Metered {
    fn stream(&self, inner: SubstreamBox) -> MeteredStream {
        MeteredStream { inner, household: self.household.clone(), pause: None }
    }
}

impl Drop for Metered {
    fn drop(&mut self) {
        self.household.connections.fetch_sub(1, Ordering::Relaxed);
    }
}

type Polled<T> = Poll<io::Result<T>>;

impl StreamMuxer for Metered {
    type Substream = MeteredStream;
    type Error = io::Error;

    fn poll_inbound(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<MeteredStream> {
        self.inner.poll_inbound_unpin(cx).map_ok(|stream| self.stream(stream))
    }

    fn poll_outbound(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<MeteredStream> {
        self.inner.poll_outbound_unpin(cx).map_ok(|stream| self.stream(stream))
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<()> {
        self.inner.poll_close_unpin(cx)
    }

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<StreamMuxerEvent> {
        self.inner.poll_unpin(cx)
    }
}

struct MeteredStream {
    inner: SubstreamBox,
    household: Arc<Household>,
    pause: Option<Delay>,
}

impl AsyncRead for MeteredStream {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut [u8]) -> Polled<usize> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.poll_unpin(cx));
            self.pause = None;
        }
        let read = ready!(Pin::new(&mut self.inner).poll_read(cx, buffer))?;
        let amount = read.try_into().unwrap_or(u32::MAX);
        let wait = self.household.bytes.spend(amount, BYTES, Instant::now());
        self.pause = (!wait.is_zero()).then(|| Delay::new(wait));
        Poll::Ready(Ok(read))
    }
}

impl AsyncWrite for MeteredStream {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Polled<usize> {
        Pin::new(&mut self.inner).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<()> {
        Pin::new(&mut self.inner).poll_flush(cx)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<()> {
        Pin::new(&mut self.inner).poll_close(cx)
    }
}

#[cfg(test)]
mod tests {
    use futures::AsyncReadExt;
    use futures::io::Cursor;
    use libp2p::core::upgrade::InboundConnectionUpgrade;
    use libp2p::yamux;

    use super::*;

    fn at(address: &str) -> Multiaddr {
        address.parse().unwrap()
    }

    fn connection() -> StreamMuxerBox {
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
    fn names_cannot_be_tried_one_after_another() {
        let household = Households::default().of(&at("/ip4/192.0.2.1"));
        let allowed = (0..10_000).filter(|_| household.may_look_up()).count();
        assert!((256..400).contains(&allowed), "{allowed}");
    }

    #[test]
    fn a_flood_is_read_only_after_a_wait() {
        let household = Households::default().of(&at("/ip4/192.0.2.1"));
        let inner = SubstreamBox::new(Cursor::new(vec![0; 64 << 20]));
        let (mut stream, mut piece) =
            (MeteredStream { inner, household, pause: None }, vec![0; 8 << 20]);
        let pieces = std::iter::from_fn(|| stream.read_exact(&mut piece).now_or_never()).take(8);
        assert_eq!(pieces.count(), 3);
    }
}
