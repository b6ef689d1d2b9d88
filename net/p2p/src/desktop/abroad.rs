//! Reaching out with no hub: the DHT and UPnP, on a thread of their own, so that hundreds of
//! handshakes with strangers never hold up a move.

use std::task::{Context, Poll};
use std::thread;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::poll_fn;
use libp2p::core::transport::ListenerId;
use libp2p::swarm::{FromSwarm, NetworkBehaviour, NewListenAddr, ToSwarm};
use libp2p::{Multiaddr, upnp};
use plafee_room::{Address, Lookup};

use super::dht::Dht;
use super::in_own_runtime;
use crate::driver::Finding;
use crate::{Bootstrap, Identity, address};

#[derive(Clone, Default, PartialEq)]
struct Needs {
    lookup: Lookup,
    /// For the router to pass on to.
    own: Vec<Address>,
    /// For the DHT to tell.
    public: Vec<Address>,
}

/// It works until it is dropped.
pub(crate) struct Abroad {
    needs: Needs,
    updates: mpsc::UnboundedSender<Needs>,
    findings: mpsc::UnboundedReceiver<Finding>,
}

impl Abroad {
    pub(crate) fn start(identity: &Identity, bootstrap: &Bootstrap) -> Option<Self> {
        let (identity, bootstrap) = (identity.clone(), bootstrap.clone());
        let ((updates, inbox), (reporter, findings)) = (mpsc::unbounded(), mpsc::unbounded());
        let warn = |error| tracing::warn!(%error, "no DHT and no UPnP");
        let run = move || in_own_runtime(serve(identity, bootstrap, inbox, reporter));
        let thread = thread::Builder::new().name("dht".to_owned());
        thread.spawn(move || run().unwrap_or_else(warn)).map_err(warn).ok()?;
        Some(Self { needs: Needs::default(), updates, findings })
    }

    pub(crate) fn update(&mut self, lookup: Lookup, own: &[Address], public: &[Address]) {
        let needs = Needs { lookup, own: own.to_vec(), public: public.to_vec() };
        if std::mem::replace(&mut self.needs, needs.clone()) != needs {
            // This fails only if the thread could not start, which has been logged.
            self.updates.unbounded_send(needs).ok();
        }
    }

    pub(crate) fn poll(&mut self, cx: &mut Context) -> Poll<Finding> {
        match self.findings.poll_next_unpin(cx) {
            Poll::Ready(Some(finding)) => Poll::Ready(finding),
            _ => Poll::Pending,
        }
    }
}

async fn serve(
    identity: Identity,
    bootstrap: Bootstrap,
    mut inbox: mpsc::UnboundedReceiver<Needs>,
    reporter: mpsc::UnboundedSender<Finding>,
) {
    // The end of `inbox` tells when nobody listens any more.
    let report = |finding| drop(reporter.unbounded_send(finding));
    let mut dht = (!bootstrap.0.is_empty()).then(|| Dht::new(&identity, bootstrap));
    let mut router = Router::default();
    poll_fn(|cx| {
        while let Poll::Ready(needs) = inbox.poll_next_unpin(cx) {
            let Some(Needs { lookup, own, public }) = needs else { return Poll::Ready(()) };
            // Whoever only joins has no need of an open port.
            if lookup.offered.is_some() {
                router.ask_for(address::decode(own));
            }
            dht.iter_mut().for_each(|dht| dht.want(lookup, address::decode(public.clone())));
        }
        router.poll(cx, report);
        dht.iter_mut().for_each(|dht| dht.poll(cx, report));
        Poll::Pending
    })
    .await;
}

/// Asks the home's router to pass our ports on. It lets them go after an hour without renewal.
#[derive(Default)]
struct Router {
    upnp: Option<upnp::tokio::Behaviour>,
    asked: Vec<Multiaddr>,
    mapped: Vec<Multiaddr>,
}

impl Router {
    fn ask_for(&mut self, own: impl Iterator<Item = Multiaddr>) {
        let upnp = self.upnp.get_or_insert_default();
        let mut own = own.peekable();
        // A port is passed on to one interface, and the likeliest comes first.
        let ip = own.peek().and_then(|first| Some(first.iter().next()?.acquire()));
        for addr in own.filter(|address| address.iter().next() == ip) {
            if !self.asked.contains(&addr) {
                let listener = NewListenAddr { listener_id: ListenerId::next(), addr: &addr };
                upnp.on_swarm_event(FromSwarm::NewListenAddr(listener));
                self.asked.push(addr);
            }
        }
    }

    fn poll(&mut self, cx: &mut Context, report: impl Fn(Finding)) {
        while let Some(Poll::Ready(action)) = self.upnp.as_mut().map(|upnp| upnp.poll(cx)) {
            match action {
                ToSwarm::ExternalAddrConfirmed(new) if !self.mapped.contains(&new) => {
                    self.mapped.push(new);
                }
                ToSwarm::ExternalAddrExpired(gone) => self.mapped.retain(|kept| *kept != gone),
                other => {
                    tracing::debug!(?other, "UPnP");
                    continue;
                }
            }
            report(Finding::Mapped(self.mapped.clone()));
        }
    }
}
