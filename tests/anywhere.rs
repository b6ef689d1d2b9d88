//! Friends in different homes, who meet through a hub.

mod dht;
#[cfg(unix)]
mod proxy;
mod upnp;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::lab::Nat::{Cone, Symmetric};
use crate::support::lab::Place::{Home, Server};
use crate::support::lab::{Lab, Nat, Place};
use crate::support::peer::{Peer, agreed_results};
use crate::support::screen::Process;

const HUB: &str = "--hub http://192.88.99.2:8787";
const PLAYING: &str = "--autoplay easy --pace 0";
/// Nobody plays by itself, and nobody is replaced by a bot.
const BY_HAND: &str = "host --game connect4 --grace 600 --pace 0";

/// Set for a test that has been started again somewhere in the lab, to be a server there.
const AS_HELPER: &str = "PLAFEE_TEST_HELPER";

/// A test that has been started again, as a server.
struct Background(Process);

impl Background {
    fn this_test_again(lab: &Lab, place: Place) -> Self {
        let mut command = lab.command(place, std::env::current_exe().expect("tests have a path"));
        command.args(std::thread::current().name()).args(["--exact", "--nocapture"]);
        command.env(AS_HELPER, "1").stdout(Stdio::piped());
        Self(Process(command.spawn().expect("it starts again")))
    }

    fn lines(&mut self) -> impl Iterator<Item = String> {
        let output = self.0.0.stdout.as_mut().expect("its output is piped");
        BufReader::new(output).lines().map_while(Result::ok)
    }
}

fn open_hub(lab: &Lab) -> Peer {
    let mut hub = Peer::start_at(lab, Server, "hub --no-club");
    hub.next("ready");
    hub
}

fn reaches(host: &mut Peer, who: &str) {
    host.wait_until(|event| event["event"] == "reach" && event["who"] == who);
}

/// A host in the first home, and the command that joins it by its code alone.
fn host(lab: &Lab, args: &str) -> (Peer, String) {
    let mut host = Peer::start_at(lab, Home(0, 0), &format!("{args} {HUB}"));
    let (code, _) = host.hosting();
    reaches(&mut host, "anywhere");
    (host, format!("join {code} {HUB}"))
}

fn duel(lab: &Lab) -> [Peer; 2] {
    let (host, join) = host(lab, &format!("host --game connect4 --grace 600 {PLAYING}"));
    [host, Peer::start_at(lab, Home(1, 0), &format!("{join} {PLAYING}"))]
}

fn two_homes(nat: Nat) -> Lab {
    Lab::new(&[(nat, 1), (nat, 2)])
}

/// The first to play stacks four tokens, from this step on.
fn finish_by_hand(peers: &mut [Peer; 2], from: u64) {
    for step in from..7 {
        let has_move = |peer: &mut Peer| peer.view_at(step)["legal"] != json!([]);
        let mover = usize::from(!has_move(&mut peers[0]));
        assert!(has_move(&mut peers[mover]));
        peers[mover].send(json!({"act": {"drop": 1 + step % 2}}));
    }
    agreed_results(peers, "ok");
}

fn is_direct(event: &Value) -> bool {
    event["relayed"] == false && event["transport"] == "quic"
}

#[test]
fn between_cone_nats_the_table_moves_off_the_relay_in_mid_match() {
    let lab = two_homes(Cone);
    let _hub = open_hub(&lab);
    let hosting = format!("host --game connect4 --matches 10000 {PLAYING}");
    let (_host, join) = host(&lab, &hosting);
    let mut guest = Peer::start_at(&lab, Home(1, 0), &format!("{join} {PLAYING}"));
    assert_eq!(guest.next("joined")["relayed"], true);
    assert!(is_direct(&guest.next("route")));
    guest.next("ended");
    assert!(guest.all("ended").all(|ended| ended["audit"] == "ok"));
    assert_eq!((guest.all("joined").count(), guest.all("host_lost").count()), (1, 0));
}

#[test]
fn a_table_that_has_gone_direct_needs_its_hub_no_more() {
    let lab = two_homes(Cone);
    let hub = open_hub(&lab);
    let (host, join) = host(&lab, BY_HAND);
    let mut peers = [host, Peer::start_at(&lab, Home(1, 0), &join)];
    peers[1].wait_until(is_direct);
    drop(hub);
    reaches(&mut peers[0], "lan");
    finish_by_hand(&mut peers, 0);
}

#[test]
fn between_symmetric_nats_the_relay_carries_the_match_even_with_no_udp() {
    let lab = two_homes(Symmetric);
    lab.block(1, "udp");
    let _hub = open_hub(&lab);
    let mut peers = duel(&lab);
    agreed_results(&mut peers, "ok");
    let is_relayed = |it: &Value| it["relayed"] == true && it["transport"] == "websocket";
    assert!(peers[1].all("joined").all(is_relayed));
    assert_eq!(peers[1].all("route").count(), 0);
}

#[test]
fn a_match_is_finished_with_five_percent_of_packets_lost() {
    for nat in [Cone, Symmetric] {
        let lab = two_homes(nat);
        lab.lose(1, 5);
        let _hub = open_hub(&lab);
        agreed_results(&mut duel(&lab), "ok");
    }
}

#[test]
fn a_relayed_match_and_its_code_outlive_a_crash_of_the_hub() {
    let lab = two_homes(Symmetric);
    let hub = open_hub(&lab);
    let key = std::fs::read(hub.home().join("hub-identity")).unwrap();
    let (host, join) = host(&lab, BY_HAND);
    let mut peers = [host, Peer::start_at(&lab, Home(1, 0), &join)];
    peers[1].view_at(0);

    let hub = hub.restart_at(&lab, Server, "hub --no-club");
    peers[1].next("host_lost");
    assert_eq!(peers[1].next("joined")["relayed"], true);
    let mut watcher = Peer::start_at(&lab, Home(1, 1), &format!("{join} --watch"));
    watcher.view_at(0);
    finish_by_hand(&mut peers, 0);
    assert_eq!(watcher.next("ended")["audit"], "ok");
    assert_eq!(std::fs::read(hub.home().join("hub-identity")).unwrap(), key);
}

#[test]
fn guests_behind_other_nats_take_over_from_a_killed_host_under_the_same_code() {
    let lab = Lab::new(&[(Symmetric, 2), (Symmetric, 1), (Symmetric, 1)]);
    let _hub = open_hub(&lab);
    // Everyone plays by hand, so the match is still on when its host is killed.
    let hosting = format!("host --game connect4 --seats 3 --grace 10 --pace 0 {HUB}");
    let mut host = Peer::start_at(&lab, Home(0, 0), &hosting);
    let (code, link) = host.hosting();
    // These have no hub of their own: the link offers one.
    let mut guests =
        [1, 2].map(|home| Peer::start_at(&lab, Home(home, 0), &format!("join {link}")));
    guests.iter_mut().for_each(|guest| drop(guest.view_at(0)));
    host.kill();
    let changes = guests.each_mut().map(|guest| guest.next("host"));
    assert_eq!(changes[0], changes[1]);

    let mut watcher = Peer::start_at(&lab, Home(0, 1), &format!("join {code} --watch {HUB}"));
    watcher.next("view");
    std::thread::scope(|scope| {
        for guest in &mut guests {
            scope.spawn(|| play_first_legal_moves(guest));
        }
    });
    agreed_results(&mut guests, "ok");
}

fn play_first_legal_moves(peer: &mut Peer) {
    let mut event = peer.all("view").last().cloned().unwrap_or_default();
    while event["event"] != "ended" {
        if let Some(action) = event["legal"].get(0) {
            peer.send(json!({"act": action, "seq": event["seq"]}));
        }
        event = peer.wait_until(|_| true);
    }
}

#[test]
fn with_no_direct_path_and_no_hub_the_guest_is_told_the_cure() {
    let lab = two_homes(Cone);
    let mut host = Peer::start_at(&lab, Home(0, 0), BY_HAND);
    let mut guest = Peer::start_at(&lab, Home(1, 0), &format!("join {}", host.hosting().1));
    reaches(&mut host, "lan");
    let error = guest.next("error");
    assert_eq!(error["kind"], "unreachable");
    assert!(error["message"].as_str().unwrap().contains("a hub (--hub) is the cure"), "{error}");
}

#[test]
fn a_hub_that_is_down_is_named_and_lan_play_goes_on() {
    let lab = Lab::new(&[(Cone, 2), (Cone, 1)]);
    // Silence, which takes longer to tell than a refusal.
    lab.block(1, "tcp");
    let mut host = Peer::start_at(&lab, Home(0, 0), &format!("{BY_HAND} {HUB}"));
    let join = format!("join {} {HUB}", host.hosting().0);
    let mut far = Peer::start_at(&lab, Home(1, 0), &join);
    let mut peers = [host, Peer::start_at(&lab, Home(0, 1), &join)];
    let is_named = |event: Value| {
        event["message"].as_str().unwrap().contains("http://192.88.99.2:8787 does not answer")
    };
    assert!(is_named(peers[0].next("warning")));
    let for_phones = &peers[0].all("hosting").last().unwrap()["web_link"];
    assert!(for_phones.as_str().unwrap().starts_with("http://10.1.0.11:"), "{for_phones}");
    finish_by_hand(&mut peers, 0);
    assert!(is_named(far.next("error")));
}

#[test]
fn a_url_that_is_no_hub_is_named() {
    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", site.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut visitor in site.incoming().flatten() {
            let mut lines = BufReader::new(&visitor).lines();
            lines.find(|line| line.as_ref().map_or(true, String::is_empty));
            let page = b"HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 6\r\n\r\n<html>";
            visitor.write_all(page).ok();
        }
    });
    let mut host = Peer::start(&format!("{BY_HAND} --hub {url}"));
    assert_eq!(
        host.next("warning")["message"],
        format!("{url} is not a PLAFEE hub: check the URL")
    );
}

#[test]
fn a_hub_with_no_postgres_says_how_to_get_a_club_and_still_introduces_players() {
    let mut hub = Peer::start("hub --no-club --listen 127.0.0.1:0");
    hub.next("ready");
    // Only a version that nobody has could open this.
    let data = hub.home().join("club/postgres/data");
    std::fs::create_dir_all(&data)
        .and_then(|()| std::fs::write(data.join("PG_VERSION"), "99"))
        .unwrap();
    let mut hub = hub.restart("hub --listen 127.0.0.1:0");
    let ready = hub.next("ready");
    assert!(ready["no_club"].as_str().unwrap().contains("needs Postgres 99"), "{ready}");
    let through = format!("--hub {} {PLAYING}", ready["url"].as_str().unwrap());
    let mut host = Peer::start(&format!("host --game connect4 {through}"));
    let guest = Peer::start(&format!("join {} {through}", host.hosting().0));
    agreed_results(&mut [host, guest], "ok");
}
