//! A whole evening: two desktops and two phones in one home, and a guest in another.

use serde_json::{Value, json};

use super::chromium::Chromium;
use super::phone::Phone;
use super::{AUTOPLAY, people, take_turn};
use crate::support::lab::Lab;
use crate::support::lab::Nat::{Cone, Symmetric};
use crate::support::lab::Place::{Home, Server};
use crate::support::peer::{Peer, agreed_results};

const GAMES: [&str; 3] = ["flip7", "uno", "scopa"];

fn command(peer: &mut Peer, words: &str) {
    peer.send(json!({"command": words}));
}

fn empty_seats(event: &Value) -> usize {
    event["seats"].as_array().into_iter().flatten().filter(|seat| seat.is_null()).count()
}

#[test]
fn five_friends_in_two_homes_play_three_games_under_one_code() {
    let _turn = take_turn();
    let lab = Lab::new(&[(Cone, 3), (Symmetric, 1)]);
    let mut hub = Peer::start_at(&lab, Server, "hub --no-club");
    hub.next("ready");
    let shared = format!("--hub http://{}:8787 --pace 0", Lab::address(Server));
    let table = "--game flip7 --set target=50 --seats 5 --matches 3 --grace 600";
    let mut host = Peer::start_at(&lab, Home(0, 0), &format!("host {table} {shared}"));
    let hosting = host.next("hosting");
    host.wait_until(|event| event["who"] == "anywhere");
    let join = format!("join {} --autoplay normal {shared}", hosting["code"].as_str().unwrap());
    let [mut neighbour, far] = [Home(0, 1), Home(1, 0)].map(|place| {
        let mut guest = Peer::start_at(&lab, place, &join);
        guest.next("joined");
        guest
    });
    let browser = Chromium::start_by(|program| lab.command(Home(0, 2), program));
    let link = hosting["web_link"].as_str().unwrap();
    let phones = [(); 2].map(|()| Phone::open_with(&browser, link, AUTOPLAY).seated());

    for (number, game) in GAMES.into_iter().enumerate() {
        let mut event = host.wait_until(|it| it["game"] == game && it["your_turn"] == true);
        let next_game = GAMES.get(number + 1);
        if next_game.is_some() {
            // A full table would start the next match at once, before its game is chosen.
            command(&mut host, "sitout");
            command(&mut neighbour, "sitout");
            host.wait_until(|room| empty_seats(room) == 2);
            event = host.all("view").last().unwrap().clone();
        }
        while event["event"] != "ended" {
            if event["your_turn"] == true {
                host.send(json!({"act": event["legal"][0], "seq": event["seq"]}));
            }
            event = host.wait_until(|_| true);
        }
        assert_eq!(event["forfeited"], json!([]), "{game}");
        phones.iter().for_each(|phone| phone.wait_for("Fair play"));
        if let Some(&next) = next_game {
            command(&mut host, &format!("game {next}"));
            command(&mut host, "play");
            host.wait_until(|room| room["game"] == next && empty_seats(room) < 2);
            command(&mut neighbour, "play");
        }
    }

    let mut desktops = [host, neighbour, far];
    let results = agreed_results(&mut desktops, "ok");
    let seats = results.iter().map(|ended| ended["scores"].as_array().unwrap().len());
    assert_eq!(seats.collect::<Vec<_>>(), [5, 5, 4]);
    let [host, _, far] = &desktops;
    assert!(far.all("joined").all(|joined| joined["relayed"] == true));
    assert!(
        host.all("room").all(|room| room["code"] == hosting["code"] && people(room).len() <= 5)
    );
}
