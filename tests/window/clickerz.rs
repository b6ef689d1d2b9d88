use std::fs::{self, File};

use serde_json::Value;

use super::driver::Window;
use crate::support::lan::Lan;

const TWO_HOURS: u64 = 7_200_000;

fn stored(window: &Window) -> Value {
    serde_json::from_slice(&fs::read(window.home().join("marsh.json")).unwrap()).unwrap()
}

/// Moves the save's clock back. Leaving the cabinet has it read again.
fn stay_away(window: &Window, change: fn(&mut Value)) {
    let turn = File::create(window.home().join("marsh.lock")).unwrap();
    turn.lock().unwrap();
    let mut save = stored(window);
    change(&mut save);
    for time in ["saved_at", "started_at"] {
        save[time] = (save[time].as_u64().unwrap() - TWO_HOURS).into();
    }
    fs::write(window.home().join("marsh.json"), save.to_string()).unwrap();
    drop(turn);
    window.click_until("Back", "Room code");
    window.click_until("Clickerz", "Dive in");
    window.click_away("Dive in");
}

#[test]
fn a_marsh_grows_from_the_first_click_to_a_new_generation_and_outlives_a_crash() {
    let lan = Lan::new(1);
    let mut window = Window::open_prepared(&lan, 0, |home, _| {
        fs::write(home.join("settings.toml"), "intro_seen = true\nanimations = \"off\"\n").unwrap();
    });
    window.click_until("Clickerz", "Touch the marsh");
    window.wait_until("ten tadpoles", || window.click("Spawn") && !window.shows("Touch the marsh"));
    window.click_until("Nest: buy 1 for 10,", "Nest: buy 1 for 12,");
    window.wait_until("the save", || stored(&window)["owned"][0] != 0);

    stay_away(&window, |_| ());
    window.click_until("Buy 10", "Nest: buy 10");
    // An hour of play is left out: 60 Ancient Pools make a million in one absence.
    stay_away(&window, |save| save["owned"][3] = 60.into());
    window.wait_for("New Generation: +1 DNA");
    window.click_until("New Generation", "One more DNA");
    window.click_until("Begin", "Mutation! Eggshell");
    window.click_until("To the tree", "Better Spawning: 1 DNA");
    window.click_until("Evolve", "Better Spawning: Evolved");

    window.kill_and_reopen(&lan, 0);
    window.click_until("Clickerz", "Generation 2 · Hatchling");
    window.wait_for("+2.1 a click");
}
