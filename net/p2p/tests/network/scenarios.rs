//! What every transport must do.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use plafee_p2p::Reach;
use plafee_room::{MAX_FRAME, NetCommand, NetEvent, Transport};

use crate::peer::{PATIENCE, Peer, config};

const DIAL_TIMEOUT: Duration = Duration::from_secs(5);

async fn start(transport: Transport) -> Peer {
    let reach = if transport == Transport::WebRtc { Reach::Lan } else { Reach::Loopback };
    Peer::start(config(reach, Some(transport))).await
}

pub(crate) async fn frames_of_every_size_arrive_in_order(transport: Transport) {
    let (mut host, mut guest) = (start(transport).await, start(transport).await);
    let (ours, theirs) = guest.link_to(&mut host).await;
    assert_eq!(ours.transport, transport);
    let sizes = [0, 1, 200, MAX_FRAME, MAX_FRAME, MAX_FRAME - 1, 0];
    let frames: Vec<_> =
        (0..30).zip(sizes.iter().cycle()).map(|(n, &size)| vec![n; size]).collect();
    frames.iter().for_each(|frame| guest.send(ours.link, frame));
    for frame in &frames {
        host.receives(theirs.link, frame).await;
        host.send(theirs.link, frame);
    }
    for frame in &frames {
        guest.receives(ours.link, frame).await;
    }
}

pub(crate) async fn a_closed_link_delivers_and_can_be_dialled_again(transport: Transport) {
    let (mut host, mut guest) = (start(transport).await, start(transport).await);
    // More links than a peer may hold at once: each must really go.
    for round in 0..10 {
        let (ours, theirs) = guest.link_to(&mut host).await;
        host.send(theirs.link, b"unread");
        guest.send(ours.link, &[round]);
        guest.network.command(NetCommand::Close { link: ours.link });
        host.receives(theirs.link, &[round]).await;
        assert_eq!(host.event().await, NetEvent::Closed { link: theirs.link });
    }
}

pub(crate) async fn a_shutdown_delivers_the_last_frames(transport: Transport) {
    let (mut host, mut guest) = (start(transport).await, start(transport).await);
    let (ours, theirs) = guest.link_to(&mut host).await;
    (0..5).for_each(|n| host.send(theirs.link, &[n; 100]));
    host.network.shutdown().await;
    for n in 0..5 {
        guest.receives(ours.link, &[n; 100]).await;
    }
    assert_eq!(guest.event().await, NetEvent::Closed { link: ours.link });
}

pub(crate) async fn links_between_two_peers_are_independent(transport: Transport) {
    let (mut host, mut guest) = (start(transport).await, start(transport).await);
    let (first, first_at_host) = guest.link_to(&mut host).await;
    let (second, second_at_host) = guest.link_to(&mut host).await;
    let (back_at_host, back) = host.link_to(&mut guest).await;
    guest.network.command(NetCommand::Close { link: second.link });
    assert_eq!(host.event().await, NetEvent::Closed { link: second_at_host.link });
    for (ours, theirs) in [(first, first_at_host), (back, back_at_host)] {
        guest.send(ours.link, b"still here");
        host.receives(theirs.link, b"still here").await;
    }
}

pub(crate) async fn twelve_guests_at_once_all_get_a_link(transport: Transport) {
    let mut host = start(transport).await;
    let mut guests = Vec::new();
    for _ in 0..12 {
        guests.push(start(transport).await);
    }
    guests.iter_mut().for_each(|guest| guest.dial(host.key, &host.addresses));
    let began = Instant::now();
    for guest in &mut guests {
        // On a busy machine thirteen unoptimised peers can outlast a dial. None may be refused.
        while let NetEvent::DialFailed { peer } = guest.event().await {
            assert!((DIAL_TIMEOUT..PATIENCE).contains(&began.elapsed()), "a dial failed");
            guest.dial(peer, &host.addresses);
        }
    }
    let mut awaited: BTreeSet<_> = guests.iter().map(|guest| guest.key).collect();
    while !awaited.is_empty() {
        if let NetEvent::Opened { peer, .. } = host.event().await {
            awaited.remove(&peer);
        }
    }
}

pub(crate) async fn a_peer_with_another_key_is_not_taken_for_the_host(transport: Transport) {
    let (other, mut guest) = (start(transport).await, start(transport).await);
    let peer = plafee_p2p::Identity::generate().key();
    guest.dial(peer, &other.addresses);
    assert_eq!(guest.event().await, NetEvent::DialFailed { peer });
}

pub(crate) async fn a_reader_that_stops_is_cut_and_slows_nobody(transport: Transport) {
    let mut host = start(transport).await;
    let (mut stuck, mut awake) = (start(transport).await, start(transport).await);
    let (_, to_stuck) = stuck.link_to(&mut host).await;
    let (ours, to_awake) = awake.link_to(&mut host).await;
    // 40 MB is far more than any transport buffers.
    for _ in 0..500 {
        (0..10).for_each(|_| host.send(to_stuck.link, &[0; MAX_FRAME]));
        awake.send(ours.link, b"ping");
        match host.event().await {
            NetEvent::Closed { link } => return assert_eq!(link, to_stuck.link),
            ping => assert_eq!(ping, NetEvent::Frame { link: to_awake.link, frame: "ping".into() }),
        }
    }
    panic!("the link is still open");
}

/// Declares each scenario as a test, which `$run` is to run.
macro_rules! transport_tests {
    ($module:ident, $transport:ident, $run:path) => {
        mod $module {
            $crate::scenarios::transport_tests!(
                @each $transport, $run,
                frames_of_every_size_arrive_in_order,
                a_closed_link_delivers_and_can_be_dialled_again,
                a_shutdown_delivers_the_last_frames,
                links_between_two_peers_are_independent,
                twelve_guests_at_once_all_get_a_link,
                a_peer_with_another_key_is_not_taken_for_the_host,
                a_reader_that_stops_is_cut_and_slows_nobody
            );
        }
    };
    (@each $transport:ident, $run:path, $($name:ident),*) => {$(
        #[test]
        fn $name() {
            $run($crate::scenarios::$name(plafee_room::Transport::$transport));
        }
    )*};
}
pub(crate) use transport_tests;

/// The kind of runtime that the program uses. Dropping it kills its networks with no goodbye.
pub(crate) fn run<T>(test: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("a runtime can be made").block_on(test)
}
