//! A browser with no desktop at its table.

use std::thread::sleep;

use data_encoding::BASE64_NOPAD;

use super::chromium::Chromium;
use super::phone::Phone;
use super::{AUTOPLAY, absence, host, take_turn};
use crate::support::lan::Lan;
use crate::support::run::Run;

const REPLAYS: &str = "Object.keys(localStorage).filter((key) => key.endsWith('.replay'))";

/// From the page of a host on this very machine: `localhost` is trusted as HTTPS is.
fn open_at_home<'a>(browser: &'a Chromium, script: &str) -> Phone<'a> {
    let phone = Phone::open_with(browser, "http://localhost:8788/", script);
    phone.wait_for("Your name");
    phone
}

fn play_bots(phone: &Phone, game: &str) {
    phone.tap_until(game, "Play against bots");
    phone.tap_until("Play against bots", "Room menu");
}

#[test]
fn offline_it_keeps_the_screen_awake_plays_bots_while_hidden_and_the_desktop_agrees() {
    const WATCH: &str = "const { request } = WakeLock.prototype;
        WakeLock.prototype.request = function (kind) { globalThis.awake = kind; return request.call(this, kind); };
        globalThis.PLAFEE_PACE = '100';";
    let _turn = take_turn();
    let lan = Lan::new(1);
    let (mut server, _) = host(&lan, "--game scopa");
    let browser = Chromium::start(&lan, 0);
    let phone = open_at_home(&browser, &format!("{AUTOPLAY} {WATCH}"));
    phone.wait_until("navigator.serviceWorker.ready.then(() => true)");
    assert_eq!(
        phone.call("Page.getAppManifest", serde_json::json!({}))["errors"][0],
        serde_json::Value::Null
    );
    server.kill();
    phone.reload();
    phone.wait_for("Your name");
    phone.screenshot("home");

    play_bots(&phone, "Scopa");
    phone.wait_until("globalThis.awake == 'screen'");
    phone.set_hidden(true);
    sleep(absence());
    // A throttled tab would need a second for each of these.
    let chain = "(async () => { const start = Date.now();
        for (let count = 0; count < 100; count++) await new Promise((ring) => setTimeout(ring, 1));
        return Date.now() - start < 50000; })()";
    assert_eq!(phone.evaluate(chain), true);
    phone.wait_until(&format!("{REPLAYS}.length == 1 && document.hidden"));
    phone.set_hidden(false);
    phone.wait_for("Fair play");

    let stored = phone.evaluate(&format!("localStorage[{REPLAYS}[0]]"));
    let words: Vec<_> = stored.as_str().unwrap().split(' ').collect();
    assert_eq!((words[0], words.len()), ("1", 3), "version 1 of an item");
    let file = server.home().join("from-the-browser.replay");
    std::fs::write(&file, BASE64_NOPAD.decode(words[2].as_bytes()).unwrap()).unwrap();
    assert_eq!(Run::of(&format!("replay {} --verify", file.display())).status, Some(0));
}

#[test]
fn settings_outlive_a_reload_a_damaged_item_is_set_aside_and_a_full_storage_is_told() {
    const FILL: &str = "for (let size = 1 << 22; size > 0; size >>= 1)
        try { localStorage['filler' + size] = 'x'.repeat(size); } catch {}";
    let _turn = take_turn();
    let lan = Lan::new(1);
    let _server = host(&lan, "--game scopa");
    let browser = Chromium::start(&lan, 0);
    let phone = open_at_home(&browser, "");
    phone.focus("Your name");
    phone.insert("Zoé");
    phone.wait_for_value("Your name", "Zoé");
    phone.focus("Room code");
    phone.evaluate("localStorage['plafee/identities/1/journal'] = 'scribble'");
    phone.reload();
    phone.wait_for_value("Your name", "Zoé");
    phone.wait_until("localStorage['plafee/identities/1/journal.unreadable-1'] == 'scribble'");

    phone.evaluate("localStorage['plafee/replays/old.replay'] = '1 0 AA'");
    phone.evaluate(FILL);
    phone.tap_until("Scopa", "Host a room");
    phone.tap_until("Host a room", "Copy code");
    phone.wait_until(&format!("{REPLAYS}.length == 0"));
    phone.tap_until("QR code", "A browser can host friends only through a hub");
    phone.close_dialog();
    phone.tap_until("Chat", "This browser's storage is full");
}

#[test]
fn a_practice_marsh_is_played_by_taps_and_kept_across_a_reload() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let _server = host(&lan, "--game scopa");
    let browser = Chromium::start(&lan, 0);
    let phone = open_at_home(&browser, "");
    phone.tap_until("Clickerz", "Touch the marsh");
    let spawn = || {
        phone.tap("Spawn");
        false
    };
    phone.persist("ten tadpoles", spawn, || !phone.shows("Touch the marsh"));
    phone.tap_until("Nest: buy 1 for 10,", "Nest: buy 1 for 12,");
    phone.screenshot("marsh");
    phone.wait_until(
        "Object.keys(localStorage).some((key) => key.endsWith('marsh.json') \
         && JSON.parse(atob(localStorage[key].split(' ')[2])).owned[0] == 1)",
    );
    phone.reload();
    phone.tap_until("Clickerz", "Nest: buy 1 for 12,");
}
