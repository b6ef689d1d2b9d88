//! Processes on separate machines of a LAN.

use serde_json::{Value, json};

use crate::support::lan::Lan;
use crate::support::peer::{Peer, agreed_results};

/// A host, a guest and a watcher, who find each other by code and have only `transport`.
fn play(game: &str, transport: &str) -> [Peer; 3] {
    let lan = Lan::new(3);
    let playing = format!("--transport {transport} --autoplay normal --pace 0");
    let mut host = Peer::start_on(&lan, 0, &format!("host --game {game} --seats 2 {playing}"));
    let (code, _) = host.hosting();
    let mut watcher = Peer::start_on(&lan, 1, &format!("join {code} --watch {playing}"));
    assert_eq!(watcher.next("joined")["seat"], Value::Null);
    let heard = code.to_lowercase().replace('-', " ");
    let guest = Peer::start_on(&lan, 2, &format!("join {heard} {playing}"));
    let mut peers = [host, guest, watcher];
    agreed_results(&mut peers, "ok");
    for peer in &peers[1..] {
        assert!(peer.all("joined").all(|joined| joined["transport"] == transport));
    }
    peers
}

fn both_games_on(transport: &str) {
    let [host, _, watcher] = play("connect4", transport);
    let board = |peer: &Peer| peer.all("view").last().unwrap()["view"]["columns"].clone();
    assert_eq!(board(&watcher), board(&host));

    let [host, guest, watcher] = play("scopa", transport);
    let mut cards_checked = 0;
    for shown in watcher.all("view") {
        let same_step = |view: &&Value| view["seq"] == shown["seq"];
        let (told, hands) = (shown["view"].to_string(), host.all("view").chain(guest.all("view")));
        for card in
            hands.filter(same_step).flat_map(|view| view["view"]["hand"].as_array().unwrap())
        {
            assert!(!told.contains(&card.to_string()), "the watcher sees {card} in {shown}");
            cards_checked += 1;
        }
        assert_eq!((&shown["view"]["hand"], &shown["legal"]), (&json!([]), &json!([])));
    }
    assert!(cards_checked > 100);
}

#[test]
fn quic_alone_carries_whole_matches() {
    both_games_on("quic");
}

#[test]
fn webrtc_alone_carries_whole_matches() {
    both_games_on("webrtc");
}

#[test]
fn websocket_alone_carries_whole_matches() {
    both_games_on("websocket");
}

#[test]
fn twelve_guests_who_type_the_code_at_once_all_get_in() {
    let lan = Lan::new(13);
    let mut host = Peer::start_on(&lan, 0, "host --game scopa --seats 4");
    let join = format!("join {}", host.hosting().0);
    let mut guests: Vec<Peer> = (1..=12).map(|at| Peer::start_on(&lan, at, &join)).collect();
    let mut seats: Vec<u64> =
        guests.iter_mut().filter_map(|guest| guest.next("joined")["seat"].as_u64()).collect();
    seats.sort_unstable();
    assert_eq!(seats, [1, 2, 3]);
    host.wait_until(|event| event["people"].as_array().is_some_and(|people| people.len() == 13));
}

#[test]
fn an_unknown_code_says_what_to_check() {
    let lan = Lan::new(2);
    let mut host = Peer::start_on(&lan, 0, "host --game scopa");
    let (code, _) = host.hosting();
    let other = |half: &str| if half == "AAAA" { "BBBB" } else { "AAAA" };
    let (name, secret) = code.split_once('-').unwrap();
    let tries = [
        (format!("{} {secret}", other(name)), "not_found", "on the host's network"),
        (format!("{name} {}", other(secret)), "bad_code", "last four characters"),
    ];
    let guests =
        tries.each_ref().map(|(code, ..)| Peer::start_on(&lan, 1, &format!("join {code}")));
    for (mut guest, (_, kind, advice)) in guests.into_iter().zip(tries) {
        assert_eq!(guest.finish(), Some(1));
        let [error] = &guest.seen[..] else { panic!("a stranger is told {:?}", guest.seen) };
        assert_eq!(error["kind"], kind);
        assert!(error["message"].as_str().unwrap().contains(advice), "{error}");
    }
}

#[test]
fn a_guest_whose_cable_comes_back_is_shown_its_turn_unasked() {
    let lan = Lan::new(2);
    let mut host = Peer::start_on(&lan, 0, "host --game connect4 --grace 600");
    let mut guest = Peer::start_on(&lan, 1, &format!("join {}", host.hosting().0));
    guest.view_at(0);
    lan.set_link(1, false);
    host.view_at(0);
    host.send(json!({"act": {"drop": 4}}));
    host.wait_until(|event| event["people"][1]["away"] == true);
    guest.next("host_lost");

    lan.set_link(1, true);
    assert_eq!(guest.view_at(1)["view"]["columns"], host.view_at(1)["view"]["columns"]);
    guest.send(json!({"act": {"drop": 4}}));
    assert_eq!(host.view_at(2)["view"]["columns"][3], json!([0, 1]));
}

#[test]
fn a_host_that_was_cut_off_comes_back_as_a_guest_in_its_own_seat() {
    let lan = Lan::new(3);
    let mut host = Peer::start_on(&lan, 0, "host --game connect4 --seats 3 --grace 600 --pace 0");
    let join = format!("join {} --pace 0", host.hosting().0);
    let mut guests = [1, 2].map(|machine| Peer::start_on(&lan, machine, &join));
    guests.iter_mut().for_each(|guest| drop(guest.view_at(0)));
    lan.set_link(0, false);
    let change = guests[0].next("host");
    let stood_in = guests[0].view_at(1);

    lan.set_link(0, true);
    assert_eq!(host.next("host")["seat"], change["seat"]);
    let view = host.view_at(1);
    assert_eq!(
        (&view["seat"], &view["view"]["columns"]),
        (&json!(0), &stood_in["view"]["columns"])
    );
}
