//! mDNS, on a thread and a runtime of its own.
//!
//! libp2p-mdns spawns tasks that keep querying and answering after it is dropped. Only the end of
//! their runtime stops them.

use std::io;
use std::task::{Context, Poll};
use std::thread;
use std::time::Duration;

use futures::channel::mpsc;
use futures::future::poll_fn;
use futures::{SinkExt, StreamExt};
use libp2p::core::transport::ListenerId;
use libp2p::swarm::{ExpiredListenAddr, FromSwarm, NetworkBehaviour, NewListenAddr, ToSwarm};
use libp2p::{Multiaddr, PeerId, mdns};

use super::in_own_runtime;

/// What a lost packet costs. Any answer postpones every peer's next query, so a whole LAN asks
/// about once in this time.
const QUERY_INTERVAL: Duration = Duration::from_secs(1);
/// How long an address is remembered after its last answer.
const TTL: Duration = Duration::from_secs(6);
/// libp2p-mdns remembers all that it hears, for as long as it is told to. Past this we start afresh.
pub(super) const MAX_RECORDS: usize = 1024;

/// Hears of other peers, and announces the addresses that it is given, until it is dropped.
pub(super) struct Discovery {
    announcements: mpsc::UnboundedSender<Vec<Multiaddr>>,
    heard: mpsc::Receiver<mdns::Event>,
}

impl Discovery {
    pub(super) fn start(peer: PeerId) -> Self {
        let (announcements, updates) = mpsc::unbounded();
        let (reporter, heard) = mpsc::channel(8);
        let responder = Responder { peer, addresses: Vec::new(), updates, reporter };
        let warn = |error| tracing::warn!(%error, "no mDNS: on this LAN, join by link");
        let thread = thread::Builder::new().name("mdns".to_owned());
        thread.spawn(move || responder.run().unwrap_or_else(warn)).map_or_else(warn, drop);
        Self { announcements, heard }
    }

    pub(super) fn announce(&self, addresses: Vec<Multiaddr>) {
        // This fails only if mDNS could not start, which has been logged.
        self.announcements.unbounded_send(addresses).ok();
    }

    pub(super) fn poll(&mut self, cx: &mut Context) -> Poll<mdns::Event> {
        match self.heard.poll_next_unpin(cx) {
            Poll::Ready(Some(event)) => Poll::Ready(event),
            _ => Poll::Pending,
        }
    }
}

struct Responder {
    peer: PeerId,
    addresses: Vec<Multiaddr>,
    updates: mpsc::UnboundedReceiver<Vec<Multiaddr>>,
    reporter: mpsc::Sender<mdns::Event>,
}

impl Responder {
    fn run(mut self) -> io::Result<()> {
        while !self.reporter.is_closed() {
            in_own_runtime(self.serve())??;
        }
        Ok(())
    }

    /// Returns when the `Discovery` is gone, or too much has been heard.
    async fn serve(&mut self) -> io::Result<()> {
        let config = mdns::Config { ttl: TTL, query_interval: QUERY_INTERVAL, enable_ipv6: false };
        let mut mdns = mdns::tokio::Behaviour::new(config, self.peer)?;
        replace_addresses(&mut mdns, &[], &self.addresses);
        while mdns.discovered_nodes().len() <= MAX_RECORDS
            && let Some(event) = poll_fn(|cx| self.poll(&mut mdns, cx)).await
            && self.reporter.send(event).await.is_ok()
        {}
        Ok(())
    }

    fn poll(
        &mut self,
        mdns: &mut mdns::tokio::Behaviour,
        cx: &mut Context,
    ) -> Poll<Option<mdns::Event>> {
        while let Poll::Ready(update) = self.updates.poll_next_unpin(cx) {
            let Some(addresses) = update else { return Poll::Ready(None) };
            replace_addresses(mdns, &self.addresses, &addresses);
            self.addresses = addresses;
        }
        loop {
            if let ToSwarm::GenerateEvent(event) = std::task::ready!(mdns.poll(cx)) {
                return Poll::Ready(Some(event));
            }
        }
    }
}

fn replace_addresses(mdns: &mut mdns::tokio::Behaviour, old: &[Multiaddr], new: &[Multiaddr]) {
    let listener_id = ListenerId::next();
    for addr in old {
        mdns.on_swarm_event(FromSwarm::ExpiredListenAddr(ExpiredListenAddr { listener_id, addr }));
    }
    for addr in new {
        mdns.on_swarm_event(FromSwarm::NewListenAddr(NewListenAddr { listener_id, addr }));
    }
}
