//! With no hub: DHT nodes and limited relays of our own stand in for the public ones.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

use futures::StreamExt;
use libp2p::identity::Keypair;
use libp2p::kad::store::MemoryStore;
use libp2p::swarm::NetworkBehaviour;
use libp2p::{Multiaddr, SwarmBuilder, identify, kad, relay};

use super::{PLAYING, is_direct, reaches, two_homes};
use crate::support::lab::Lab;
use crate::support::lab::Nat::{Cone, Symmetric};
use crate::support::lab::Place::{Home, Server};
use crate::support::peer::{Peer, agreed_results};

/// Set for a test that has been started again on the lab's server, to be the nodes.
const AS_NODES: &str = "PLAFEE_TEST_NODES";
const NODES: u8 = 4;

#[derive(NetworkBehaviour)]
struct Node {
    kad: kad::Behaviour<MemoryStore>,
    identify: identify::Behaviour,
    relay: relay::Behaviour,
}

fn keypair(node: u8) -> Keypair {
    Keypair::ed25519_from_bytes([node; 32]).unwrap()
}

fn address(node: u8) -> Multiaddr {
    let port = 4001 + u16::from(node);
    format!("/ip4/{}/udp/{port}/quic-v1", Lab::address(Server)).parse().unwrap()
}

async fn run_node(number: u8) {
    let behaviour = |key: &Keypair| {
        let id = key.public().to_peer_id();
        Node {
            kad: kad::Behaviour::new(id, MemoryStore::new(id)),
            identify: identify::Behaviour::new(identify::Config::new("lab".into(), key.public())),
            // Two minutes and 128 KiB a circuit, as on the public network.
            relay: relay::Behaviour::new(id, relay::Config::default()),
        }
    };
    let builder = SwarmBuilder::with_existing_identity(keypair(number)).with_tokio().with_quic();
    let mut swarm = builder.with_behaviour(behaviour).unwrap().build();
    swarm.listen_on(address(number)).unwrap();
    swarm.add_external_address(address(number));
    for other in (0..NODES).filter(|&other| other != number) {
        swarm.behaviour_mut().kad.add_address(&keypair(other).public().into(), address(other));
    }
    println!("node {number} is up");
    swarm.for_each(async |_| ()).await;
}

/// Killed when dropped.
struct Nodes(Child);

impl Nodes {
    /// The first thing that a test calls. In the copy that is the nodes, it never returns.
    fn serve_if_asked() {
        if std::env::var_os(AS_NODES).is_some() {
            let nodes = futures::future::join_all((0..NODES).map(run_node));
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let lifetime = async { tokio::time::timeout(Duration::from_secs(600), nodes).await };
            runtime.unwrap().block_on(lifetime).ok();
            std::process::exit(0);
        }
    }

    fn start(lab: &Lab) -> Self {
        let mut command = lab.command(Server, std::env::current_exe().unwrap());
        command.args([std::thread::current().name().unwrap(), "--exact", "--nocapture"]);
        let mut nodes = Self(command.env(AS_NODES, "1").stdout(Stdio::piped()).spawn().unwrap());
        let lines = BufReader::new(nodes.0.stdout.as_mut().unwrap()).lines().map_while(Result::ok);
        assert_eq!(
            lines.filter(|it| it.ends_with("is up")).take(NODES.into()).count(),
            usize::from(NODES)
        );
        nodes
    }
}

impl Drop for Nodes {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Each enters the DHT by another node.
fn meet(lab: &Lab) -> [Peer; 2] {
    let through = |node| {
        let id = keypair(node).public().to_peer_id();
        format!("--network internet --bootstrap {}/p2p/{id} {PLAYING}", address(node))
    };
    let hosting = format!("host --game scopa --seats 2 {}", through(0));
    let mut host = Peer::start_at(lab, Home(0, 0), &hosting);
    let (code, _) = host.hosting();
    reaches(&mut host, "desktops");
    [host, Peer::start_at(lab, Home(1, 0), &format!("join {code} {}", through(1)))]
}

#[test]
fn desktops_find_each_other_on_the_dht_and_play_on_a_punched_connection() {
    Nodes::serve_if_asked();
    let lab = two_homes(Cone);
    let _nodes = Nodes::start(&lab);
    let mut peers = meet(&lab);
    agreed_results(&mut peers, "ok");
    assert!(peers[1].all("joined").all(is_direct));
}

#[test]
fn where_the_punch_fails_the_guest_is_told_that_a_hub_is_the_cure() {
    Nodes::serve_if_asked();
    let lab = two_homes(Symmetric);
    let _nodes = Nodes::start(&lab);
    let [_host, mut guest] = meet(&lab);
    let error = guest.next("error");
    assert!(error["message"].as_str().unwrap().contains("a hub (--hub) is the cure"), "{error}");
}
