//! WebRTC and mDNS. Each test runs itself again on the machines of a LAN of namespaces.

use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, thread};

use plafee_p2p::{Config, Identity, Reach};
use plafee_room::{NetCommand, NetEvent, Transport};

use crate::namespaces::Lan;
use crate::peer::{PATIENCE, Peer, address, config, text};
use crate::scenarios::{run, transport_tests};

/// Set for a test that is already on a machine: the part that it plays there.
const ROLE: &str = "PLAFEE_TEST_ROLE";

transport_tests!(webrtc, WebRtc, crate::lan::on_one_machine);

struct Part(Child);

impl Part {
    fn start(lan: &Lan, machine: usize, role: &str) -> Self {
        let mut command = lan.command(machine, env::current_exe().expect("tests have a path"));
        let test = thread::current().name().expect("a test's thread has its name").to_owned();
        command.args([&test, "--exact"]).env(ROLE, role).stdout(Stdio::piped());
        Self(command.spawn().expect("the test starts again"))
    }

    fn passes(self) {
        let output = self.0.wait_with_output().expect("the child is ours");
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("ok. 1 passed"), "{report}");
    }
}

fn on_one_machine(test: impl Future<Output = ()>) {
    match env::var(ROLE) {
        Ok(_) => run(test),
        Err(_) => {
            let lan = Lan::new(1);
            Part::start(&lan, 0, "alone").passes();
        }
    }
}

async fn start() -> Peer {
    Peer::start(config(Reach::Lan, None)).await
}

/// The guest finds the host by mDNS and gets a link.
async fn meet(role: &str) {
    let mut peer = start().await;
    if role == "guest" {
        let (host, addresses) = peer.discover().await;
        assert_eq!(addresses.len(), Transport::ALL.len());
        peer.dial(host, &addresses);
    } else {
        peer.network.command(NetCommand::Announce);
    }
    let opened = peer.opened().await;
    peer.send(opened.link, b"hello");
    peer.receives(opened.link, b"hello").await;
    peer.network.shutdown().await;
}

#[test]
fn two_processes_meet_by_mdns_on_one_machine_or_two() {
    if let Ok(role) = env::var(ROLE) {
        return run(meet(&role));
    }
    let lan = Lan::new(2);
    for (first, second, machine) in
        [("host", "guest", 1), ("guest", "host", 1), ("host", "guest", 0)]
    {
        let parts = [Part::start(&lan, 0, first), Part::start(&lan, machine, second)];
        parts.into_iter().for_each(Part::passes);
    }
}

#[test]
fn peers_meet_although_their_first_packets_were_lost() {
    if let Ok(role) = env::var(ROLE) {
        return run(meet(&role));
    }
    let lan = Lan::new(2);
    lan.set_link(0, false);
    let parts = [Part::start(&lan, 0, "host"), Part::start(&lan, 1, "guest")];
    thread::sleep(Duration::from_secs(2));
    lan.set_link(0, true);
    parts.into_iter().for_each(Part::passes);
}

#[test]
fn a_dial_fails_when_the_only_shared_transport_is_blocked() {
    if let Ok(role) = env::var(ROLE) {
        return run(async {
            let only = (role == "guest").then_some(Transport::WebSocket);
            let mut peer = Peer::start(config(Reach::Lan, only)).await;
            peer.network.command(NetCommand::Announce);
            let (other, addresses) = peer.discover().await;
            peer.dial(other, &addresses);
            assert_eq!(peer.event().await, NetEvent::DialFailed { peer: other });
        });
    }
    let lan = Lan::new(2);
    lan.block(0, "tcp");
    let parts = [Part::start(&lan, 0, "host"), Part::start(&lan, 1, "guest")];
    parts.into_iter().for_each(Part::passes);
}

#[test]
fn the_addresses_are_the_same_after_a_restart() {
    on_one_machine(async {
        let config = Config { port: Some(4000), ..config(Reach::Lan, None) };
        let first = Peer::start(config.clone()).await;
        let texts: Vec<_> = first.addresses.iter().map(text).collect();
        assert_eq!(texts[0], "/ip4/10.77.0.1/udp/4000/quic-v1");
        assert!(texts[1].starts_with("/ip4/10.77.0.1/udp/4001/webrtc-direct/certhash/"));
        assert_eq!(texts[2..], ["/ip4/10.77.0.1/tcp/4000/ws"]);
        first.network.shutdown().await;

        let identity = Identity::from_bytes(&config.identity.to_bytes()).unwrap();
        assert_eq!(Peer::start(Config { identity, ..config }).await.addresses, first.addresses);
    });
}

#[test]
fn former_ports_are_taken_again_only_if_they_are_free() {
    on_one_machine(async {
        let config = Config { port: Some(4000), ..config(Reach::Lan, None) };
        let first = Peer::start(config.clone()).await;
        let config = Config { port: None, former_addresses: first.addresses.clone(), ..config };
        let meanwhile = Peer::start(config.clone()).await.addresses;
        assert!(meanwhile.len() == 3 && meanwhile.iter().all(|it| !first.addresses.contains(it)));

        first.network.shutdown().await;
        assert_eq!(Peer::start(config).await.addresses, first.addresses);
    });
}

#[test]
fn a_host_that_was_killed_and_restarted_is_reached_by_the_next_dial() {
    on_one_machine(async {
        for (port, transport) in (4000..).step_by(2).zip(Transport::ALL) {
            let config = Config { port: Some(port), ..config(Reach::Lan, Some(transport)) };
            let mut guest = Peer::start(self::config(Reach::Lan, Some(transport))).await;

            let (tell, told) = mpsc::channel();
            let doomed = config.clone();
            let host = thread::spawn(move || {
                run(async {
                    let mut host = Peer::start(doomed).await;
                    tell.send((host.key, host.addresses.clone())).unwrap();
                    let link = host.opened().await.link;
                    host.receives(link, b"die").await;
                    host
                })
            });
            let (key, addresses) = told.recv().unwrap();
            guest.dial(key, &addresses);
            let old = guest.opened().await.link;
            guest.send(old, b"die");
            tokio::task::spawn_blocking(|| drop(host.join().unwrap())).await.unwrap();

            let mut host = Peer::start(config).await;
            guest.dial(key, &addresses);
            let mut event = guest.event().await;
            if event == (NetEvent::Closed { link: old }) {
                event = guest.event().await;
            }
            assert!(matches!(event, NetEvent::Opened { .. }), "{transport:?}: {event:?}");
            assert_eq!(host.opened().await.peer, guest.key);
        }
    });
}

#[test]
fn webrtc_is_next_when_quic_is_silent() {
    on_one_machine(async {
        let only = Some(Transport::WebRtc);
        let config = Config { port: Some(4000), ..config(Reach::Lan, only) };
        let (mut host, mut guest) = (Peer::start(config).await, start().await);
        host.addresses.push(address("/ip4/10.77.0.1/udp/4000/quic-v1"));
        assert_eq!(guest.link_to(&mut host).await.0.transport, Transport::WebRtc);
    });
}

#[test]
fn nothing_is_left_after_links_and_failed_dials() {
    on_one_machine(async {
        let open_files = || fs::read_dir("/proc/self/fd").unwrap().count();
        let before = open_files();
        let only = Some(Transport::WebRtc);
        let (mut host, mut guest) = (Peer::start(config(Reach::Lan, only)).await, start().await);
        guest.link_to(&mut host).await;
        host.network.shutdown().await;
        assert!(matches!(guest.event().await, NetEvent::Closed { .. }));
        guest.dial(host.key, &host.addresses);
        assert_eq!(guest.event().await, NetEvent::DialFailed { peer: host.key });
        guest.network.shutdown().await;

        let tasks = || tokio::runtime::Handle::current().metrics().num_alive_tasks();
        let emptied = async {
            while open_files() > before || tasks() > 0 {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        let emptied = tokio::time::timeout(PATIENCE, emptied).await;
        assert!(emptied.is_ok(), "{} tasks, {} files, not {before}", tasks(), open_files());
    });
}
