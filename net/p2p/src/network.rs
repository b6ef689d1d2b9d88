//! The handle that the rest of the program holds.

use std::collections::HashMap;

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
use plafee_room::{Address, LinkId, Lookup, NetCommand, NetEvent, PeerKey};

use crate::address::Scope;
use crate::driver::Driver;
use crate::link::Outbox;
use crate::platform::{self, Presence};
use crate::{Config, StartError, swarm};

/// Events that may wait for `next`. Beyond that each link adds one more and waits its turn.
const MAX_UNREAD: usize = 32;

/// An event on its way to the handle.
pub(crate) struct News {
    pub(crate) event: NetEvent,
    /// Comes with `Opened`.
    pub(crate) outbox: Option<Outbox>,
}

impl From<NetEvent> for News {
    fn from(event: NetEvent) -> Self {
        Self { event, outbox: None }
    }
}

/// The commands that need the swarm.
pub(crate) enum Order {
    Announce,
    Lookup(Lookup),
    OfferHub(Address),
    Dial(PeerKey, Vec<Address>),
}

/// A running network. Dropping it begins a [`shutdown`](Self::shutdown) that nobody waits for.
pub struct Network {
    orders: mpsc::UnboundedSender<Order>,
    news: mpsc::Receiver<News>,
    links: HashMap<LinkId, Outbox>,
    stopped: oneshot::Receiver<()>,
}

impl Network {
    /// Returns once the listeners are bound; the first event is a complete `Listening`.
    /// On a desktop it must run in a tokio runtime with I/O and time enabled.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let scope = Scope::new(&config)?;
        let mut swarm = swarm::build(&config.identity);
        let presence = Presence::start(&mut swarm, &scope, &config).await?;

        let (orders, inbox) = mpsc::unbounded();
        let (reporter, news) = mpsc::channel(MAX_UNREAD);
        let (running, stopped) = oneshot::channel();
        let driver = Driver::new(swarm, scope, presence, &config, inbox, reporter);
        platform::spawn(async move {
            driver.run().await;
            drop(running);
        });
        Ok(Self { orders, news, links: HashMap::new(), stopped })
    }

    /// Never waits. A command for a link that has closed does nothing.
    pub fn command(&mut self, command: NetCommand) {
        match command {
            NetCommand::Announce => self.order(Order::Announce),
            NetCommand::Lookup(lookup) => self.order(Order::Lookup(lookup)),
            NetCommand::OfferHub(address) => self.order(Order::OfferHub(address)),
            NetCommand::Dial { peer, addresses } => self.order(Order::Dial(peer, addresses)),
            NetCommand::Send { link, frame } => {
                if let Some(outbox) = self.links.get_mut(&link) {
                    outbox.send(frame);
                }
            }
            NetCommand::Close { link } => drop(self.links.remove(&link)),
        }
    }

    fn order(&self, order: Order) {
        self.orders.unbounded_send(order).expect("the driver outlives us");
    }

    /// Cancel-safe: dropping the future loses no event.
    pub async fn next(&mut self) -> NetEvent {
        loop {
            let News { event, outbox } = self.news.next().await.expect("the driver outlives us");
            let wanted = match &event {
                NetEvent::Opened { link, .. } => {
                    self.links.extend(outbox.map(|outbox| (*link, outbox)));
                    true
                }
                NetEvent::Frame { link, .. } | NetEvent::Moved { link, .. } => {
                    self.links.contains_key(link)
                }
                NetEvent::Closed { link } => self.links.remove(link).is_some(),
                _ => true,
            };
            if wanted {
                return event;
            }
        }
    }

    /// Delivers what was sent and closes every connection, in a second at most.
    pub async fn shutdown(self) {
        let Self { orders, news, links, stopped } = self;
        drop((orders, news, links));
        stopped.await.ok();
    }
}
