//! A transport whose connections are handed in, by the web server that has upgraded them.

use std::future::{Pending, Ready, ready};
use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
/// Any boxed byte stream.
pub(super) use libp2p::core::muxing::SubstreamBox as Pipe;
use libp2p::core::transport::{DialOpts, ListenerId, TransportError, TransportEvent};
use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, Transport};

/// What to listen on. It stands for no socket.
pub(super) const ADDRESS: Protocol = Protocol::Http;

pub(super) struct Door {
    listener: Option<ListenerId>,
    arrivals: mpsc::UnboundedReceiver<(Pipe, IpAddr)>,
    /// Dropped when `arrivals` ends.
    open: Option<oneshot::Sender<()>>,
}

impl Door {
    pub(super) fn new(
        arrivals: mpsc::UnboundedReceiver<(Pipe, IpAddr)>,
        open: oneshot::Sender<()>,
    ) -> Self {
        Self { listener: None, arrivals, open: Some(open) }
    }
}

impl Transport for Door {
    type Output = Pipe;
    type Error = io::Error;
    type ListenerUpgrade = Ready<io::Result<Pipe>>;
    type Dial = Pending<io::Result<Pipe>>;

    fn listen_on(&mut self, id: ListenerId, _: Multiaddr) -> Result<(), TransportError<io::Error>> {
        self.listener = Some(id);
        Ok(())
    }

    fn remove_listener(&mut self, id: ListenerId) -> bool {
        self.listener.take_if(|listener| *listener == id).is_some()
    }

    fn dial(
        &mut self,
        to: Multiaddr,
        _: DialOpts,
    ) -> Result<Self::Dial, TransportError<io::Error>> {
        Err(TransportError::MultiaddrNotSupported(to))
    }

    fn poll(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
        let Some(listener_id) = self.listener else { return Poll::Pending };
        let Some((pipe, from)) = std::task::ready!(self.arrivals.poll_next_unpin(cx)) else {
            self.open.take();
            return Poll::Pending;
        };
        Poll::Ready(TransportEvent::Incoming {
            listener_id,
            upgrade: ready(Ok(pipe)),
            local_addr: ADDRESS.into(),
            send_back_addr: Multiaddr::from(from.to_canonical()).with(ADDRESS),
        })
    }
}
