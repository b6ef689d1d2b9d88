//! A network with the steps that tests take on it.

use std::time::Duration;

use libp2p::Multiaddr;
use plafee_p2p::{Config, Identity, Network, Reach};
use plafee_room::{Address, LinkId, NetCommand, NetEvent, PeerKey, Transport};

/// Only there so that a broken test ends.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn config(reach: Reach, transport: Option<Transport>) -> Config {
    Config { transport, ..Config::new(Identity::generate(), reach) }
}

pub(crate) fn text(address: &Address) -> String {
    Multiaddr::try_from(address.0.clone()).expect("our addresses are valid").to_string()
}

pub(crate) fn address(text: &str) -> Address {
    Address(text.parse::<Multiaddr>().expect("the address is valid").to_vec())
}

pub(crate) struct Peer {
    pub(crate) network: Network,
    pub(crate) key: PeerKey,
    pub(crate) addresses: Vec<Address>,
}

impl Peer {
    pub(crate) async fn start(config: Config) -> Self {
        let key = config.identity.key();
        let mut network = Network::start(config).await.expect("the network starts");
        let first = network.next().await;
        let NetEvent::Listening { addresses } = first else { panic!("{first:?} came first") };
        Self { network, key, addresses }
    }

    pub(crate) async fn any_event(&mut self) -> NetEvent {
        tokio::time::timeout(PATIENCE, self.network.next()).await.expect("an event comes")
    }

    /// The next event about a dial or a link.
    pub(crate) async fn event(&mut self) -> NetEvent {
        loop {
            match self.any_event().await {
                NetEvent::Discovered { .. }
                | NetEvent::Listening { .. }
                | NetEvent::Coverage(_) => {}
                event => return event,
            }
        }
    }

    pub(crate) async fn discover(&mut self) -> (PeerKey, Vec<Address>) {
        loop {
            if let NetEvent::Discovered { peer, addresses } = self.any_event().await {
                return (peer, addresses);
            }
        }
    }

    pub(crate) fn dial(&mut self, peer: PeerKey, addresses: &[Address]) {
        self.network.command(NetCommand::Dial { peer, addresses: addresses.to_vec() });
    }

    pub(crate) fn send(&mut self, link: LinkId, frame: &[u8]) {
        self.network.command(NetCommand::Send { link, frame: frame.to_vec() });
    }

    pub(crate) async fn opened(&mut self) -> Opened {
        match self.event().await {
            NetEvent::Opened { link, peer, route, dialled } => {
                Opened { link, peer, transport: route.transport, dialled }
            }
            other => panic!("{other:?} came instead of a link"),
        }
    }

    /// Our end of a new link to `host`, and its end.
    pub(crate) async fn link_to(&mut self, host: &mut Self) -> (Opened, Opened) {
        self.dial(host.key, &host.addresses);
        let (ours, theirs) = (self.opened().await, host.opened().await);
        assert_eq!((ours.peer, ours.dialled), (host.key, true));
        assert_eq!((theirs.peer, theirs.dialled), (self.key, false));
        assert_eq!(ours.transport, theirs.transport);
        (ours, theirs)
    }

    pub(crate) async fn receives(&mut self, link: LinkId, frame: &[u8]) {
        assert_eq!(self.event().await, NetEvent::Frame { link, frame: frame.to_vec() });
    }
}

pub(crate) struct Opened {
    pub(crate) link: LinkId,
    pub(crate) peer: PeerKey,
    pub(crate) transport: Transport,
    dialled: bool,
}
