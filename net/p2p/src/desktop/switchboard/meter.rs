//! A connection that is held to its household's limits.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use futures::task::AtomicWaker;
use futures::{AsyncRead, AsyncWrite, FutureExt};
use futures_timer::Delay;
use libp2p::core::muxing::{
    StreamMuxer, StreamMuxerBox, StreamMuxerEvent, StreamMuxerExt, SubstreamBox,
};

use super::households::{Household, Place};
use crate::swarm::MAX_STREAMS_A_CONNECTION;

/// With this many streams a connection is sent no new circuit. One stream past its limit would end
/// it, with its whole table, and the relay counts circuits against the dialler alone.
const BUSY: usize = MAX_STREAMS_A_CONNECTION as usize - 8;

pub(super) struct Metered {
    inner: StreamMuxerBox,
    household: Arc<Household>,
    /// Each stream holds it, so it also counts them.
    vacancy: Arc<AtomicWaker>,
    _place: Place,
}

impl Metered {
    pub(super) fn new(inner: StreamMuxerBox, household: Arc<Household>, place: Place) -> Self {
        Self { inner, household, vacancy: Arc::default(), _place: place }
    }

    fn stream(&self, inner: SubstreamBox, place: Option<Place>) -> MeteredStream {
        let (household, vacancy) = (self.household.clone(), self.vacancy.clone());
        MeteredStream { inner, household, pause: None, vacancy, _place: place }
    }
}

type Polled<T> = Poll<io::Result<T>>;

impl StreamMuxer for Metered {
    type Substream = MeteredStream;
    type Error = io::Error;

    fn poll_inbound(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<MeteredStream> {
        loop {
            let stream = ready!(self.inner.poll_inbound_unpin(cx))?;
            if let Some(place) = self.household.open_stream() {
                return Poll::Ready(Ok(self.stream(stream, Some(place))));
            }
        }
    }

    fn poll_outbound(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<MeteredStream> {
        // The circuit that asked for it waits for a stream to close, or times out.
        self.vacancy.register(cx.waker());
        if Arc::strong_count(&self.vacancy) > BUSY {
            return Poll::Pending;
        }
        self.inner.poll_outbound_unpin(cx).map_ok(|stream| self.stream(stream, None))
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<()> {
        self.inner.poll_close_unpin(cx)
    }

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<StreamMuxerEvent> {
        self.inner.poll_unpin(cx)
    }
}

pub(super) struct MeteredStream {
    inner: SubstreamBox,
    household: Arc<Household>,
    pause: Option<Delay>,
    vacancy: Arc<AtomicWaker>,
    _place: Option<Place>,
}

impl Drop for MeteredStream {
    fn drop(&mut self) {
        self.vacancy.wake();
    }
}

impl AsyncRead for MeteredStream {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut [u8]) -> Polled<usize> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.poll_unpin(cx));
            self.pause = None;
        }
        let read = ready!(Pin::new(&mut self.inner).poll_read(cx, buffer))?;
        let wait = self.household.has_sent(read);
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
    use futures::future::poll_fn;
    use futures::io::Cursor;

    use super::super::households::Households;
    use super::super::households::tests::{at, connection};
    use super::*;

    #[test]
    fn strangers_cannot_dial_a_peer_until_its_connection_breaks() {
        let mut host = Households::default().admit(&at("/ip4/192.0.2.1"), connection()).unwrap();
        let mut dial = || poll_fn(|cx| host.poll_outbound_unpin(cx)).now_or_never();
        let mut circuits: Vec<_> = (0..200).flat_map(|_| dial()).map(Result::unwrap).collect();
        assert_eq!(circuits.len(), BUSY);
        circuits.pop();
        assert!(dial().is_some_and(|circuit| circuit.is_ok()));
    }

    #[test]
    fn a_flood_is_read_only_after_a_wait() {
        let household = Households::default().of(&at("/ip4/192.0.2.1"));
        let place = household.open_socket().unwrap();
        let flood = SubstreamBox::new(Cursor::new(vec![0; 64 << 20]));
        let mut stream = Metered::new(connection(), household, place).stream(flood, None);
        let mut piece = vec![0; 8 << 20];
        let pieces = std::iter::from_fn(|| stream.read_exact(&mut piece).now_or_never()).take(8);
        assert_eq!(pieces.count(), 3);
    }
}
