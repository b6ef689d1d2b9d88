//! Windows with accounts, and a hub on their LAN.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::driver::{Window, play_to_the_end};
use crate::support::club::hub::{Home, HubProcess};
use crate::support::lan::Lan;
use crate::support::peer::{PLAFEE, on_lan};
use crate::support::screen::{PATIENCE, wait_up_to};

pub(super) fn fill_in_sign_up(window: &Window, nickname: &str) {
    window.click_until("I am new", "Nickname");
    window.type_into("E-mail", &format!("{nickname}@example.org"));
    window.type_into("Nickname", nickname);
    window.type_secret("Password", "Correct-Horse-9");
}

#[test]
fn two_signed_in_windows_confirm_a_match_and_one_played_with_the_hub_down_arrives_once() {
    let (lan, home) = (Lan::new(3), Home::new(PLAFEE));
    let start_hub = || {
        let mut plafee = on_lan(&lan, 2, home.path());
        plafee.arg("hub");
        HubProcess::start_by(&home, plafee, "0.0.0.0:8787")
    };
    let hub = start_hub();
    let mut windows = [0, 1].map(|machine| Window::open(&lan, machine));
    for (window, nickname) in windows.iter().zip(["Ann", "Ben"]) {
        window.click_until("Settings", "Join or start a club");
        window.click_until("Join or start a club", "Hub's address");
        window.type_into("Hub's address", &format!("{}:8787", lan.address(2)));
        window.click_until("Connect", "I am new");
        fill_in_sign_up(window, nickname);
        window.press("Return", "Nothing was sent");
        assert_eq!(
            home.sql(&format!("select count(*) from auth.users where email ~* '{nickname}'")),
            "0"
        );
        window.tick("Send it unencrypted");
        window.click_until("Create my account", &format!("Profile of {nickname}"));
        window.click_until("Back to the arcade", "Room code");
    }
    super::start_match(&windows, "Connect Four", &["Ann", "Ben"]);
    play_to_the_end(&windows, &["Column "]);
    let gains = "+110 points · +60 FEES. Confirmed";
    assert!(wait_up_to(PATIENCE, || windows.iter().any(|window| window.shows(gains))));
    let (winner, loser) = if windows[0].shows(gains) { (0, 1) } else { (1, 0) };
    windows[loser].wait_for("Counted as played. Confirmed");
    windows[winner].wait_for("On the Board");
    windows[winner].click_until("Next (1 more)", "Walked In");
    windows.iter().for_each(|window| window.click_away("Brilliant"));

    drop(hub);
    windows[0].click_until("Rematch", "Ben is playing");
    windows[1].wait_for("Your turn");
    play_to_the_end(&windows, &["Column "]);
    windows.iter().for_each(|window| window.wait_for("Kept for the club"));
    let outbox = windows[1].home().join("identities/1/outbox.json");
    let undelivered = fs::read(&outbox).unwrap();
    let _hub = start_hub();
    windows[1].kill_and_reopen(&lan, 1);
    let recorded = || {
        home.sql(
            "select (select count(*) from game_results), (select sum(amount) from fees_transactions),
               (select count(*) from game_sessions where status = 'confirmed')",
        )
    };
    assert!(wait_up_to(PATIENCE, || recorded() == "4|120|2"), "{}", recorded());

    // As after a crash between the club's answer and the outbox's being saved.
    let is_delivered = || fs::read(&outbox).unwrap().len() < undelivered.len();
    assert!(wait_up_to(PATIENCE, is_delivered));
    fs::write(&outbox, &undelivered).unwrap();
    windows[1].kill_and_reopen(&lan, 1);
    assert!(wait_up_to(PATIENCE, is_delivered));
    assert_eq!(recorded(), "4|120|2");
    assert!(!home.logs().contains("Correct-Horse"));
}

#[test]
fn a_window_runs_a_club_of_its_own_which_outlives_a_crash() {
    let lan = Lan::new(1);
    // Under root, Postgres runs as another user, and would else keep its data elsewhere.
    let mut window = Window::open_prepared(&lan, 0, |home, _| {
        fs::set_permissions(home, Permissions::from_mode(0o755)).unwrap();
    });
    window.click_until("Settings", "Join or start a club");
    window.click_until("Join or start a club", "Start one");
    window.click_until("Start one", "Start my club");
    window.click_until("Start my club", &format!("http://{}:8787", lan.address(0)));
    fill_in_sign_up(&window, "Ann");
    window.press("Return", "Profile of Ann");

    window.kill_and_reopen(&lan, 0);
    window.click_until("Club", "Profile of Ann");
    window.click_until("Account", "Sign out");
    window.click_until("Sign out", "Leave this club");
    let data = window.home().join("club/postgres/data");
    assert!(data.join("postmaster.pid").exists());
    window.click_until("Leave this club", "Find your club");
    assert!(data.join("PG_VERSION").exists() && !data.join("postmaster.pid").exists());
}
