//! Whole matches between processes on loopback.

use serde_json::{Value, json};

use crate::support::peer::{Peer, agreed_results};
use crate::support::run::Run;

fn play(game: &str, people: usize, audit: &str) {
    let playing = "--autoplay normal --pace 0";
    let mut host = Peer::start(&format!("host --game {game} {playing}"));
    let join = format!("join {} {playing}", host.hosting().1);
    let mut peers = vec![host];
    peers.extend((1..people).map(|_| Peer::start(&join)));
    assert_eq!(agreed_results(&mut peers, audit).len(), 1);
    for peer in &peers {
        let steps: Vec<&Value> = peer.all("view").map(|view| &view["seq"]).collect();
        assert!(
            steps.len() > 3
                && steps.last() == peers[0].all("view").last().map(|v| &v["seq"]).as_ref()
        );
        let replay = &peer.all("ended").next().unwrap()["replay"];
        assert_eq!(replay.is_null(), audit == "skipped");
        if let Some(file) = replay.as_str() {
            assert_eq!(Run::of(&format!("replay {file} --verify")).status, Some(0));
        }
    }
}

#[test]
fn flip7() {
    play("flip7 --seats 4 --bot random --set rules=plafee", 3, "ok");
}

#[test]
fn scopa() {
    play("scopa --seats 4 --bot easy --set teams=on", 3, "ok");
}

#[test]
fn connect4() {
    play("connect4 --seats 3 --bot easy", 2, "ok");
}

#[test]
fn forge() {
    play("forge --seats 2", 2, "ok");
}

#[test]
fn uno() {
    play("uno --seats 4 --bot normal --set stacking=on", 3, "ok");
}

#[test]
fn truth() {
    play("truth --seats 3 --set dares=on", 3, "skipped");
}

#[test]
fn a_room_plays_all_its_matches_though_its_input_has_ended() {
    let mut host = Peer::start("host --game connect4 --matches 3 --autoplay easy --pace 0");
    let guest = Peer::start(&format!("join {} --autoplay easy --pace 0", host.hosting().1));
    let mut peers = [host, guest];
    peers.iter_mut().for_each(Peer::end_input);
    let results = agreed_results(&mut peers, "ok");
    assert_eq!(results.len(), 3);
    assert_ne!(results[0]["match"], results[1]["match"]);
}

#[test]
fn two_scripts_chat_and_play_by_the_json_protocol() {
    let mut host = Peer::start("host --game connect4 --name Ann");
    let mut guest = Peer::start(&format!("join {} --name Zoé", host.hosting().1));
    let joined = json!({"event": "joined", "seat": 1, "transport": "quic", "relayed": false});
    let seen = guest.next("joined");
    // On a starved machine the WebSocket can overtake QUIC.
    assert!(seen == joined || seen["transport"] == "websocket", "{seen}");
    guest.send(json!({"chat": "<b>ciao</b>"}));
    assert_eq!(host.next("chat"), json!({"event": "chat", "name": "Zoé", "text": "<b>ciao</b>"}));

    let mut peers = [host, guest];
    for turn in 0..7 {
        let (peer, drop) = (&mut peers[turn % 2], json!({"drop": 1 + turn % 2}));
        let view = peer.view_at(turn as u64);
        assert!(view["legal"].as_array().unwrap().contains(&drop), "{view}");
        peer.send(json!({"act": drop}));
    }
    assert_eq!(agreed_results(&mut peers, "ok")[0]["winners"], json!([0]));
    assert_eq!(peers[1].view_at(7)["view"]["columns"][0], json!([0, 0, 0, 0]));
}

#[test]
fn the_text_client_plays_a_match_and_keeps_a_peers_escapes_off_the_terminal() {
    let mut host = Peer::start("host --game connect4 --name Ann --autoplay easy --pace 0");
    let (_, link) = host.hosting();
    let guest = std::thread::scope(|scope| {
        let join = format!("join {link} --autoplay easy --pace 300 --name Ben");
        let guest = scope.spawn(move || Run::with_input(&join, b"hello\n/help\n/fly\n"));
        host.wait_until(|event| event["text"] == "hello");
        host.send(json!({"chat": "\u{1b}[2Jboo"}));
        guest.join().unwrap()
    });
    assert_eq!(guest.status, Some(0), "{}", guest.stderr);
    for words in ["You have seat 1", "<Ben> hello", "/kick NAME", "no command \"fly\"", "Audit ok"]
    {
        assert!(guest.stdout.contains(words), "no {words:?} in {}", guest.stdout);
    }
    assert!(guest.stdout.contains("boo") && !guest.stdout.contains('\u{1b}'));
}
