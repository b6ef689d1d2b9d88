//! QUIC and WebSocket on 127.0.0.1.

use std::net::{TcpListener, UdpSocket};

use plafee_p2p::{Config, Network, Reach};
use plafee_room::{Address, MAX_FRAME, NetEvent, PeerKey, Transport};

use crate::peer::{Peer, address, config, text};
use crate::scenarios::transport_tests;

transport_tests!(quic, Quic, crate::scenarios::run);
transport_tests!(websocket, WebSocket, crate::scenarios::run);

async fn start() -> Peer {
    Peer::start(config(Reach::Loopback, None)).await
}

async fn fault(config: Config) -> String {
    Network::start(config).await.err().expect("the start fails").to_string()
}

#[test]
fn a_reach_is_read_however_it_is_typed() {
    assert_eq!(" LoopBack\r\n".parse(), Ok(Reach::Loopback));
    assert_eq!("LAN".parse(), Ok(Reach::Lan));
    assert_eq!("internet".parse(), Ok(Reach::default()));
    assert_eq!("wan".parse::<Reach>().unwrap_err(), "a network is loopback, lan or internet");
}

#[tokio::test]
async fn loopback_has_no_other_address_and_no_webrtc() {
    let addresses: Vec<_> = start().await.addresses.iter().map(text).collect();
    let [quic, websocket] = &addresses[..] else { panic!("{addresses:?}") };
    assert!(quic.starts_with("/ip4/127.0.0.1/udp/") && quic.ends_with("/quic-v1"));
    assert!(websocket.starts_with("/ip4/127.0.0.1/tcp/") && websocket.ends_with("/ws"));
    let fault = fault(config(Reach::Loopback, Some(Transport::WebRtc))).await;
    assert!(fault.starts_with("WebRTC cannot run on the loopback network"));
}

#[tokio::test]
async fn a_port_that_another_host_has_is_named() {
    for (transport, protocol) in [(Transport::Quic, "UDP"), (Transport::WebSocket, "TCP")] {
        let config = config(Reach::Loopback, Some(transport));
        let first = Peer::start(config.clone()).await;
        let port = text(&first.addresses[0]).split('/').nth(4).unwrap().parse().unwrap();
        let fault = fault(Config { port: Some(port), ..config }).await;
        assert!(fault.starts_with(&format!("{protocol} port {port} is already in use")), "{fault}");
    }
}

#[tokio::test]
async fn silent_addresses_give_way_to_one_that_answers() {
    let (mut host, mut guest) = (start().await, start().await);
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = silent.local_addr().unwrap().port();
    host.addresses[0] = address(&format!("/ip4/127.0.0.1/udp/{port}/quic-v1"));
    host.addresses.push(Address(vec![0xff; 9]));
    assert_eq!(guest.link_to(&mut host).await.0.transport, Transport::WebSocket);
}

#[tokio::test]
async fn every_hopeless_dial_is_answered() {
    let mut guest = start().await;
    let peer = plafee_p2p::Identity::generate().key();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = silent.local_addr().unwrap().port();
    let silent = [address(&format!("/ip4/127.0.0.1/tcp/{port}/ws"))];
    let no_key = PeerKey([2; 32]);
    for (peer, addresses) in [(peer, &[][..]), (peer, &silent), (no_key, &silent)] {
        guest.dial(peer, addresses);
        assert_eq!(guest.event().await, NetEvent::DialFailed { peer });
    }
}

#[tokio::test]
async fn a_frame_over_the_limit_closes_its_link_and_nothing_follows_it() {
    let (mut host, mut guest) = (start().await, start().await);
    let (ours, theirs) = guest.link_to(&mut host).await;
    guest.send(ours.link, &[0; MAX_FRAME + 1]);
    guest.send(ours.link, b"after the gap");
    assert_eq!(guest.event().await, NetEvent::Closed { link: ours.link });
    assert_eq!(host.event().await, NetEvent::Closed { link: theirs.link });
}

#[tokio::test]
async fn a_peer_holds_eight_links_at_most() {
    let (mut host, mut guest) = (start().await, start().await);
    for _ in 0..8 {
        guest.link_to(&mut host).await;
    }
    guest.dial(host.key, &host.addresses);
    assert_eq!(guest.event().await, NetEvent::DialFailed { peer: host.key });
    start().await.link_to(&mut host).await;
}

#[tokio::test]
async fn a_flood_on_one_link_does_not_starve_another() {
    let (mut host, mut loud, mut quiet) = (start().await, start().await, start().await);
    let (flooded, _) = loud.link_to(&mut host).await;
    let (ours, theirs) = quiet.link_to(&mut host).await;
    (0..5000).for_each(|_| loud.send(flooded.link, b"noise"));
    host.event().await;
    quiet.send(ours.link, b"move");
    // Another handshake gives both links the time to fill the host's queue.
    let mut late = start().await;
    late.dial(host.key, &host.addresses);
    late.opened().await;

    let wanted = NetEvent::Frame { link: theirs.link, frame: "move".into() };
    let mut ahead = 0;
    while host.event().await != wanted {
        ahead += 1;
    }
    assert!(ahead < 100, "{ahead} frames came first");
}
