//! Real windows, played by real clicks.

#[cfg(unix)]
mod circle;
mod clickerz;
#[cfg(unix)]
mod club;
mod driver;
mod flip7;
mod forge;
mod minimised;
mod rejoin;
#[cfg(unix)]
mod rest;
mod settings;
mod truth;
mod uno;

use self::driver::{Window, play_to_the_end};
use crate::support::lan::Lan;

/// One window on each machine of `lan`. The first hosts `game`, the others type its code, and the
/// match starts.
fn meet(lan: &Lan, game: &str, names: &[&str]) -> Vec<Window> {
    let windows: Vec<Window> = (0..names.len()).map(|machine| Window::open(lan, machine)).collect();
    for (window, name) in windows.iter().zip(names) {
        window.type_into("Your name", name);
    }
    start_match(&windows, game, names);
    windows
}

/// From home, where each window has its name already.
fn start_match(windows: &[Window], game: &str, names: &[&str]) {
    let host = &windows[0];
    host.click_until(game, "Host a room");
    host.click_until("Host a room", "Copy code");
    let code = host.code();
    for (guest, name) in windows.iter().zip(names).skip(1) {
        guest.type_into("Room code", &code.to_lowercase().replace('-', " "));
        guest.click_until("Join", "Copy code");
        host.wait_for(&format!("{name}: Playing"));
    }
    host.click_until("Start", "Last moves");
}

#[test]
fn two_windows_meet_by_code_and_finish_a_match_of_scopa() {
    let lan = Lan::new(2);
    let windows = meet(&lan, "Scopa", &["Ann", "Ben"]);
    let clicks = play_to_the_end(&windows, &["Capture ", "Play "]);
    assert!(clicks.iter().all(|&clicks| clicks >= 18), "a hand is 18 cards each: {clicks:?}");
    let verdicts = [["You win!", "Ann wins!"], ["Ben wins!", "You win!"]];
    assert!(verdicts.iter().any(|[ann, ben]| windows[0].shows(ann) && windows[1].shows(ben)));
    windows.iter().for_each(|window| window.wait_for("Fair play"));
}

#[test]
fn two_windows_finish_connect_four_and_start_a_rematch() {
    let lan = Lan::new(2);
    let windows = meet(&lan, "Connect Four", &["Ann", "Ben"]);
    play_to_the_end(&windows, &["Column "]);
    windows.iter().for_each(|window| window.wait_for("Fair play"));
    for window in &windows {
        let statistics = std::fs::read_to_string(window.home().join("statistics.json"));
        assert!(statistics.unwrap().contains(r#""connect4":{"matches":1,"#));
    }
    windows[0].click_until("Rematch", "Ben is playing");
    windows[1].wait_for("Your turn");
}
