//! Matches whose processes are killed, frozen, stopped and started again.

use std::fs;

use serde_json::{Value, json};

use crate::support::peer::{Peer, agreed_results};

const PLAYING: &str = "--autoplay normal --pace 10";

/// A host that never moves, and two guests who do, at a match that waits for that host.
fn held_up_by_the_host(game: &str) -> (Peer, [Peer; 2]) {
    let mut host = Peer::start(&format!("host --game {game} --seats 3 --pace 10 --grace 1"));
    let join = format!("join {} {PLAYING}", host.hosting().1);
    let mut guests = [Peer::start(&join), Peer::start(&join)];
    let owes_a_move = |event: &Value| event["your_turn"] == true;
    let step = host.wait_until(owes_a_move)["seq"].as_u64().unwrap();
    guests.iter_mut().for_each(|guest| drop(guest.view_at(step)));
    (host, guests)
}

/// Each is told of a new host among the guests, and nobody's table changes at any step.
fn assert_taken_over(guests: &mut [Peer], audit: &str) {
    agreed_results(guests, audit);
    for guest in guests {
        let change = guest.all("host").next().expect("the change of host is told");
        assert!(change["seat"] != 0 && change["epoch"] == 2 && change["undone"] == 0, "{change}");
        let views: Vec<&Value> = guest.all("view").collect();
        for pair in views.windows(2).filter(|pair| pair[0]["seq"] == pair[1]["seq"]) {
            assert_eq!(pair[0]["view"], pair[1]["view"]);
        }
    }
}

#[test]
fn every_game_outlives_a_host_that_is_killed() {
    let games = ["flip7 --set target=50", "scopa", "connect4", "forge", "uno", "truth"];
    std::thread::scope(|scope| {
        for game in games {
            scope.spawn(move || {
                let (mut host, mut guests) = held_up_by_the_host(game);
                host.kill();
                assert_taken_over(&mut guests, if game == "truth" { "skipped" } else { "ok" });
            });
        }
    });
}

#[test]
fn a_host_that_is_asked_to_stop_hands_over() {
    let (mut host, mut guests) = held_up_by_the_host("scopa");
    host.signal("TERM");
    assert_eq!(host.finish(), Some(0));
    assert_taken_over(&mut guests, "ok");
}

/// A host and two guests, none of whom moves unasked, at the start of a Scopa match.
fn idle_table() -> [Peer; 3] {
    let mut host = Peer::start("host --game scopa --seats 3 --grace 600");
    // No stand-in moves within the test.
    let join = format!("join {} --pace 3600000", host.hosting().1);
    let mut peers = [host, Peer::start(&join), Peer::start(&join)];
    peers.iter_mut().for_each(|peer| drop(peer.view_at(0)));
    peers
}

#[test]
fn a_frozen_host_wakes_as_a_guest_with_its_hand() {
    let [mut host, mut guest, _other] = idle_table();
    let hand = host.view_at(0)["view"].clone();
    host.signal("STOP");
    let change = guest.next("host");
    host.signal("CONT");
    assert_eq!(host.next("host")["seat"], change["seat"]);
    assert_eq!(host.next("view")["view"], hand);
}

#[test]
fn a_resumed_host_joins_its_successor_in_its_own_seat() {
    let [mut host, mut guest, _other] = idle_table();
    let hand = host.view_at(0)["view"].clone();
    host.kill();
    guest.next("host");
    let mut host = host.restart("host --resume");
    let joined = host.next("joined");
    assert!(joined["seat"] == 0 && joined["transport"] != "local", "{joined}");
    assert_eq!(host.next("view")["view"], hand);
}

#[test]
fn a_duel_waits_for_its_host_and_goes_on_when_it_resumes() {
    let mut host = Peer::start("host --game scopa --pace 10");
    let invite = host.hosting();
    let mut guest = Peer::start(&format!("join {} {PLAYING}", invite.1));
    let before = host.wait_until(|event| event["your_turn"] == true);
    guest.view_at(before["seq"].as_u64().unwrap());
    host.kill();
    assert!(guest.next("waiting")["message"].as_str().unwrap().contains("waits for its host"));

    let mut host = host.restart(&format!("host --resume {PLAYING}"));
    assert_eq!(host.hosting().0, invite.0);
    assert_eq!(host.next("view")["view"], before["view"]);
    agreed_results(&mut [host, guest], "ok");
}

#[test]
fn a_guest_that_crashed_has_its_seat_and_hand_back() {
    let mut host = Peer::start(&format!("host --game scopa --grace 600 {PLAYING}"));
    let (_, link) = host.hosting();
    let mut guest = Peer::start(&format!("join {link}"));
    let before = guest.wait_until(|event| event["your_turn"] == true);
    let mut guest = guest.restart(&format!("join {link} {PLAYING}"));
    assert_eq!(guest.next("joined")["seat"], 1);
    assert_eq!(guest.next("view")["view"], before["view"]);
    assert_eq!(agreed_results(&mut [host, guest], "ok")[0]["forfeited"], json!([]));
}

#[test]
fn a_bot_finishes_for_a_guest_who_leaves() {
    let mut host = Peer::start(&format!("host --game connect4 --grace 600 {PLAYING}"));
    let mut guest = Peer::start(&format!("join {}", host.hosting().1));
    guest.next("view");
    guest.send(json!({"leave": true}));
    assert_eq!(guest.finish(), Some(0));
    assert_eq!(agreed_results(&mut [host], "ok")[0]["forfeited"], json!([1]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_warning_and_play_goes_on() {
    let mut host = Peer::start("host --game connect4 --bot easy --pace 0");
    host.view_at(0);
    let journal = host.home().join("identities/1/journal");
    fs::remove_file(&journal).unwrap();
    std::os::unix::fs::symlink("/dev/full", &journal).unwrap();
    fs::write(host.home().join("replays"), "not a folder").unwrap();

    let mut view = host.view_at(0);
    while view["event"] == "view" {
        host.send(json!({"act": view["legal"][0]}));
        view = host.wait_until(|event| event["your_turn"] == true || event["event"] == "ended");
    }
    assert_eq!((&view["audit"], &view["replay"]), (&json!("ok"), &Value::Null));
    assert_eq!(host.finish(), Some(0));
    let warnings: Vec<&str> = host.all("warning").filter_map(|w| w["message"].as_str()).collect();
    assert!(
        matches!(warnings[..], [journal, replay]
        if journal.contains("No space left") && replay.contains("replays")),
        "{warnings:?}"
    );
}
