//! With no hub: DHT nodes and limited relays of our own stand in for the public ones.

use futures::StreamExt;
use libp2p::identity::Keypair;
use libp2p::kad::store::MemoryStore;
use libp2p::swarm::NetworkBehaviour;
use libp2p::{Multiaddr, SwarmBuilder, identify, kad, relay};

use super::{AS_HELPER, Background, PLAYING, is_direct, reaches, two_homes};
use crate::support::lab::Nat::{Cone, Symmetric};
use crate::support::lab::Place::{Home, Server};
use crate::support::lab::{Lab, Nat};
use crate::support::peer::{Peer, agreed_results};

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

/// In the copy of the test that is the nodes, it never returns.
fn start_nodes(nat: Nat) -> (Background, Lab) {
    if std::env::var_os(AS_HELPER).is_some() {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.unwrap().block_on(futures::future::join_all((0..NODES).map(run_node)));
    }
    let lab = two_homes(nat);
    let mut nodes = Background::this_test_again(&lab, Server);
    assert!(nodes.lines().any(|line| line.ends_with(&format!("node {} is up", NODES - 1))));
    (nodes, lab)
}

/// Each enters the DHT by another node.
fn meet(lab: &Lab) -> [Peer; 2] {
    let through = |node| {
        let id = keypair(node).public().to_peer_id();
        format!("--network internet --bootstrap {}/p2p/{id} {PLAYING}", address(node))
    };
    let hosting = format!("host --game connect4 {}", through(0));
    let mut host = Peer::start_at(lab, Home(0, 0), &hosting);
    let (code, _) = host.hosting();
    reaches(&mut host, "desktops");
    [host, Peer::start_at(lab, Home(1, 0), &format!("join {code} {}", through(1)))]
}

#[test]
fn desktops_find_each_other_on_the_dht_and_play_on_a_punched_connection() {
    let (_nodes, lab) = start_nodes(Cone);
    let mut peers = meet(&lab);
    agreed_results(&mut peers, "ok");
    assert!(peers[1].all("joined").all(is_direct));
}

#[test]
fn where_the_punch_fails_the_guest_is_told_that_a_hub_is_the_cure() {
    let (_nodes, lab) = start_nodes(Symmetric);
    let [_host, mut guest] = meet(&lab);
    guest.next("searching");
    let error = guest.next("error");
    assert_eq!(error["kind"], "unreachable", "the room is found, and cannot be reached");
    assert!(error["message"].as_str().unwrap().contains("a hub (--hub) is the cure"), "{error}");
}
