//! libp2p-webrtc, with a certificate that lasts, and its leaks contained.

use std::net::Ipv4Addr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::{io, thread};

use futures::channel::oneshot;
use futures::future::{BoxFuture, poll_fn};
use futures::{FutureExt, TryFutureExt};
use libp2p::core::muxing::{StreamMuxer, StreamMuxerBox, StreamMuxerEvent, StreamMuxerExt};
use libp2p::core::transport::{DialOpts, ListenerId, TransportError, TransportEvent};
use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId, Transport};
use libp2p_webrtc::tokio::{self as rtc, Connection, Error};

use super::in_own_runtime;
use crate::Identity;

/// The year 4096, when the certificate itself ends. webrtc-rs keeps a date of its own in this
/// block, makes it two days on 32-bit ARM, and refuses to connect after it: we never store it.
const EXPIRY: &str = "-----BEGIN EXPIRES-----\nAPfhng8AAAA=\n-----END EXPIRES-----";

/// Its hash is part of every WebRTC address, so links outlive a restart only if it does.
#[derive(Clone)]
pub(crate) struct Certificate(rtc::Certificate);

impl Certificate {
    pub(crate) fn generate() -> Self {
        let new = rtc::Certificate::generate(&mut rand::rng()).expect("the system has randomness");
        Self::from_bytes(&Self(new).to_bytes()).expect("a new certificate can be read back")
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let pem = self.0.serialize_pem();
        let (_expiry, rest) = pem.split_once("\n\n").expect("the expiry is a block of its own");
        rest.into()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let pem = format!("{EXPIRY}\n\n{}", str::from_utf8(bytes).ok()?);
        rtc::Certificate::from_pem(&pem).ok().map(Self)
    }
}

/// Keeps the thread of a dialled connection running.
type Lease = oneshot::Sender<()>;
type Connected = Result<(PeerId, Connection), Error>;
type Connecting = BoxFuture<'static, Result<(PeerId, StreamMuxerBox), Error>>;

/// Gives each dial a socket and a runtime of its own.
///
/// Both ends tell connections apart by the other's IP address and port, so from the listening
/// socket a second dial to a peer would break the first connection. And a handshake that fails
/// leaves a socket and tasks that only the end of their runtime removes.
pub(super) struct WebRtc {
    identity: Identity,
    listener: rtc::Transport,
}

impl WebRtc {
    pub(super) fn new(identity: &Identity) -> Self {
        Self { identity: identity.clone(), listener: plain_transport(identity) }
    }
}

fn plain_transport(identity: &Identity) -> rtc::Transport {
    rtc::Transport::new(identity.keypair(), identity.certificate.0.clone())
}

impl Transport for WebRtc {
    type Output = (PeerId, StreamMuxerBox);
    type Error = Error;
    type ListenerUpgrade = Connecting;
    type Dial = Connecting;

    fn listen_on(&mut self, id: ListenerId, at: Multiaddr) -> Result<(), TransportError<Error>> {
        self.listener.listen_on(id, at)
    }

    fn remove_listener(&mut self, id: ListenerId) -> bool {
        self.listener.remove_listener(id)
    }

    fn dial(&mut self, to: Multiaddr, how: DialOpts) -> Result<Connecting, TransportError<Error>> {
        if to.iter().all(|part| part != Protocol::WebRTCDirect) {
            return Err(TransportError::MultiaddrNotSupported(to));
        }
        let dialler = plain_transport(&self.identity);
        let (outcome, connecting) = oneshot::channel();
        let (lease, released) = oneshot::channel();
        let carry = move || {
            let carried = in_own_runtime(async {
                tokio::spawn(connect(dialler, to, how).map(|result| outcome.send(result).is_ok()));
                released.await.ok();
            });
            carried.unwrap_or_else(|error| tracing::warn!(%error, "cannot dial with WebRTC"));
        };
        let thread = thread::Builder::new().name("webrtc".to_owned()).spawn(carry);
        thread.map_err(|error| TransportError::Other(error.into()))?;
        let connecting = async { connecting.await.map_err(io::Error::other)? };
        Ok(guarded(connecting.boxed(), Some(lease)))
    }

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<TransportEvent<Connecting, Error>> {
        let event = Pin::new(&mut self.listener).poll(cx);
        event.map(|event| event.map_upgrade(|connecting| guarded(connecting, None)))
    }
}

async fn connect(mut dialler: rtc::Transport, to: Multiaddr, how: DialOpts) -> Connected {
    let anywhere = [Ipv4Addr::UNSPECIFIED.into(), Protocol::Udp(0), Protocol::WebRTCDirect];
    dialler
        .listen_on(ListenerId::next(), anywhere.into_iter().collect())
        .map_err(io::Error::other)?;
    let connecting = dialler.dial(to, how).map_err(io::Error::other)?;
    tokio::spawn(async move {
        loop {
            poll_fn(|cx| Pin::new(&mut dialler).poll(cx)).await;
        }
    });
    connecting.await
}

fn guarded(connecting: BoxFuture<'static, Connected>, lease: Option<Lease>) -> Connecting {
    let guard = |(peer, open)| (peer, StreamMuxerBox::new(Guarded { open: Some(open), lease }));
    connecting.map_ok(guard).boxed()
}

/// A connection that is closed however it ends. The swarm merely drops one that fails or idles,
/// which leaves its tasks and sockets behind for good.
struct Guarded {
    /// `None` once closed.
    open: Option<Connection>,
    lease: Option<Lease>,
}

type Polled<T> = Poll<Result<T, Error>>;

impl Guarded {
    fn while_open<T>(&mut self, poll: impl FnOnce(&mut Connection) -> Polled<T>) -> Polled<T> {
        self.open.as_mut().map_or(Poll::Pending, poll)
    }
}

impl StreamMuxer for Guarded {
    type Substream = <Connection as StreamMuxer>::Substream;
    type Error = Error;

    fn poll_inbound(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<Self::Substream> {
        self.while_open(|open| open.poll_inbound_unpin(cx))
    }

    fn poll_outbound(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<Self::Substream> {
        self.while_open(|open| open.poll_outbound_unpin(cx))
    }

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<StreamMuxerEvent> {
        self.while_open(|open| open.poll_unpin(cx))
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context) -> Polled<()> {
        let closed = self.while_open(|open| open.poll_close_unpin(cx));
        if closed.is_ready() {
            self.open = None;
        }
        closed
    }
}

impl Drop for Guarded {
    fn drop(&mut self) {
        if let (Some(open), Ok(runtime)) = (self.open.take(), tokio::runtime::Handle::try_current())
        {
            let lease = self.lease.take();
            runtime.spawn(open.close().map(|_| drop(lease)));
        }
    }
}
