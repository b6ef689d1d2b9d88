//! Phones at a desktop's table.

use std::thread::sleep;

use serde_json::{Value, json};

use super::chromium::Chromium;
use super::phone::Phone;
use super::{AUTOPLAY, absence, host, people, take_turn};
use crate::support::lan::Lan;
use crate::support::peer::Peer;

/// The host, by hand, stacks the last column and the phone the first: so the host wins, in seven
/// moves. `interrupt` comes in the middle, with the host to move.
fn play_connect_four(host: &mut Peer, phone: &Phone, interrupt: impl FnOnce(&mut Peer)) {
    let mut interrupt = Some(interrupt);
    for step in [0, 2, 4, 6] {
        host.view_at(step);
        match interrupt.take_if(|_| step == 4) {
            Some(interrupt) => interrupt(host),
            None => host.send(json!({"act": {"drop": 7}})),
        }
        if step < 6 {
            phone.wait_for("Your turn");
            phone.persist("a move", || phone.tap("Column 1"), || !phone.shows("Your turn"));
        }
    }
    assert_eq!(host.next("ended")["winners"], json!([0]));
    phone.wait_for("Ann wins!");
    phone.wait_for("Fair play");
}

#[test]
fn a_phone_plays_over_webrtc_and_a_reload_gives_its_seat_back() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let (mut host, link) = host(&lan, "--game connect4 --transport webrtc");
    assert!(link.starts_with("http://10.77.0.1:8788/#"), "{link}");
    let browser = Chromium::start(&lan, 1);
    let phone = Phone::open(&browser, &link).seated();
    play_connect_four(&mut host, &phone, |host| {
        phone.screenshot("table");
        assert_eq!(phone.evaluate("location.hash"), "", "the link leaves the address bar");
        phone.reload();
        phone.wait_for("Ann is playing");
        host.send(json!({"act": {"drop": 7}}));
    });
    phone.screenshot("results");
    assert!(host.all("room").all(|room| people(room).len() <= 2));
}

#[test]
fn a_phone_with_no_webrtc_plays_over_websocket_and_is_reseated_after_being_locked() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    lan.block(1, "udp");
    let (mut host, link) = host(&lan, "--game connect4");
    let browser = Chromium::start(&lan, 1);
    let phone = Phone::open(&browser, &link).seated();
    play_connect_four(&mut host, &phone, |host| {
        let is_away = |event: &Value| people(event).get(1).map(|phone| phone["away"] == true);
        phone.set_locked(true);
        host.wait_until(|event| is_away(event) == Some(true));
        host.send(json!({"act": {"drop": 7}}));
        host.send(json!({"chat": "wake up"}));
        sleep(absence());
        phone.set_locked(false);
        host.wait_until(|event| is_away(event) == Some(false));
        phone.wait_for("Your turn");
        phone.screenshot("unlocked");
        phone.tap_until("Chat", "Ann wake up");
        phone.close_dialog();
    });
}

#[test]
fn a_phone_on_webrtc_takes_its_seat_back_from_the_bot_after_being_locked() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let table = "host --name Ann --game connect4 --transport webrtc --grace 5 --pace 0";
    let mut host = Peer::start_on(&lan, 0, table);
    let browser = Chromium::start(&lan, 1);
    let phone = Phone::open(&browser, host.next("hosting")["web_link"].as_str().unwrap()).seated();
    host.view_at(0);
    phone.wait_for("Ann is playing");
    phone.set_locked(true);
    host.send(json!({"act": {"drop": 7}}));
    host.view_at(2);
    sleep(absence());
    phone.set_locked(false);
    host.wait_until(|event| people(event).get(1).is_some_and(|phone| phone["away"] == false));
    host.send(json!({"act": {"drop": 7}}));
    phone.wait_for("Your turn");
    phone.persist("a move", || phone.tap("Column 1"), || !phone.shows("Your turn"));
    let first_column = host.view_at(4)["view"]["columns"][0].take();
    assert_eq!(first_column.as_array().unwrap().last(), Some(&json!(1)));
}

#[test]
fn a_phone_is_seated_without_typing_then_types_corrects_and_pastes_a_name() {
    const FIELD: &str = "New name";
    let _turn = take_turn();
    let lan = Lan::new(2);
    let (mut host, link) = host(&lan, "--game scopa --seats 4");
    let browser = Chromium::start(&lan, 1);
    // As the QR code has it.
    let (page, fragment) = link.split_once('#').unwrap();
    let phone = Phone::open(&browser, &format!("{page}#{}", fragment.to_uppercase())).seated();
    host.wait_until(|event| event["seats"][1]["name"] == "Player");
    phone.wait_for("Copy code");
    phone.screenshot("lobby");
    phone.tap_until("Copy code", "The code is copied");
    phone.tap_until("Room menu", FIELD);

    phone.focus(FIELD);
    // A keyboard's suggestion replaces the word being composed.
    phone.call(
        "Input.imeSetComposition",
        json!({"text": "zoe", "selectionStart": 3, "selectionEnd": 3}),
    );
    phone.wait_for_value(FIELD, "zoe");
    phone.insert("Zoéx");
    phone.wait_for_value(FIELD, "Zoéx");
    phone.call(
        "Input.dispatchKeyEvent",
        json!({"type": "rawKeyDown", "key": "Backspace", "windowsVirtualKeyCode": 8}),
    );
    phone.wait_for_value(FIELD, "Zoé");
    phone.insert("<b>");
    phone.call("Input.dispatchKeyEvent", json!({"type": "rawKeyDown", "commands": ["paste"]}));
    let name = format!("Zoé<b>{}", &fragment[..9]);
    phone.wait_for_value(FIELD, &name);
    let corner = &phone.find(FIELD).into_iter().find(|it| it["focused"] == true).unwrap()["rect"];
    let under_finger =
        format!("document.elementFromPoint({} + 30, {} + 20).tagName", corner[0], corner[1]);
    assert_eq!(phone.evaluate(&under_finger), "INPUT", "a long press there offers Paste");
    phone.screenshot("typing");
    phone.persist("a new name", || phone.tap("Rename"), || !phone.shows(FIELD));
    host.wait_until(|event| event["seats"][1]["name"] == name);

    let second_tab = Phone::open(&browser, &link).seated();
    host.wait_until(|event| people(event).len() == 3 && !event["seats"][2].is_null());
    second_tab.go_to(&format!("{page}#{}.<img/src=x/onerror=alert(1)>", &fragment[..9]));
    second_tab.wait_for("This link is cut short or damaged");
}

#[test]
fn a_browser_replays_every_game_exactly_as_the_desktop_dealt_it() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let browser = Chromium::start(&lan, 1);
    let phone = Phone::open_with(&browser, "about:blank", AUTOPLAY);
    for game in ["flip7 --set target=50", "scopa", "connect4", "forge", "uno"] {
        let (mut host, link) =
            host(&lan, &format!("--game {game} --seats 2 --autoplay normal --pace 0"));
        phone.go_to("about:blank");
        phone.go_to(&link);
        phone.wait_for_room();
        let ended = host.next("ended");
        assert!(ended["audit"] == "ok" && ended["forfeited"] == json!([]), "{game}: {ended}");
        phone.wait_for("Fair play");
        assert_eq!(host.finish(), Some(0));
    }
}

#[test]
fn two_phones_follow_a_desktop_when_the_host_is_killed() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let (mut host, link) = host(&lan, "--game uno --seats 4");
    let mut heir = Peer::start_on(&lan, 1, &format!("join {link} --autoplay normal --pace 0"));
    heir.next("joined");
    let browser = Chromium::start(&lan, 2);
    let phones = [(); 2].map(|()| Phone::open_with(&browser, &link, AUTOPLAY).seated());
    host.wait_until(|event| event["your_turn"] == true);
    phones.iter().for_each(|phone| phone.wait_for("Top card"));
    host.kill();

    assert_eq!(heir.next("host")["seat"], 1);
    let ended = heir.next("ended");
    assert!(ended["audit"] == "ok" && ended["forfeited"] == json!([0]), "{ended}");
    phones.iter().for_each(|phone| phone.wait_for("Fair play"));
}
