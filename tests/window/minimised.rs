//! A table goes on while its host's window is out of sight.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::driver::Window;
use crate::support::lan::Lan;
use crate::support::peer::Peer;

/// `PLAFEE_TEST_MINIMISED_SECONDS` keeps the window minimised for longer than one round of turns.
#[test]
fn moves_bots_and_the_turn_timer_run_while_the_hosts_window_is_minimised() {
    let seconds = std::env::var("PLAFEE_TEST_MINIMISED_SECONDS").map(|text| text.parse().unwrap());
    let lan = Lan::new(2);
    let host = Window::open_managed(&lan, 0);
    host.click_until("Scopa", "Host a room");
    host.click_until("Host a room", "Copy code");
    let mut guest = Peer::start_on(&lan, 1, &format!("join {} --name Ben", host.code()));
    host.wait_for("Ben: Playing");
    host.click_until("Players: next", "Seat 3");
    host.click_until("Fill with bots", "Start");
    host.click_until("Turn timer: next", "Turn timer: 10 s");
    host.click_until("Start", "Last moves");

    host.set_minimised(true);
    let until = Instant::now() + Duration::from_secs(seconds.unwrap_or(0));
    // Nobody touches the host's seat, so only the timer can play it.
    let mut plays_by_seat = [0; 3];
    let mut has_played = false;
    while plays_by_seat.contains(&0) || Instant::now() < until {
        let view = guest.next("view");
        assert!(host.is_minimised());
        for seat in players(&view).filter(|_| has_played) {
            plays_by_seat[seat] += 1;
        }
        if let Some(action) = view["legal"].get(0) {
            guest.send(json!({"act": action}));
            has_played = true;
        }
    }
    assert_eq!(guest.all("host").count(), 0, "the host never changed");
    eprintln!("cards played by each seat while minimised: {plays_by_seat:?}");

    host.set_minimised(false);
    guest.send(json!({"chat": "still here"}));
    host.wait_for("Ben still here");
}

/// The seats that played a card in this step.
fn players(view: &Value) -> impl Iterator<Item = usize> {
    let events = view["events"].as_array().into_iter().flatten();
    events.filter_map(|event| Some(event["played"]["seat"].as_u64()? as usize))
}
