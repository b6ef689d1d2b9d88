//! An evening of two friends, each step of which the other's window shows by itself.

use std::cell::Cell;
use std::time::Duration;

use super::club::fill_in_sign_up;
use super::driver::{Window, play_to_the_end};
use crate::support::club::hub::{Home, HubProcess};
use crate::support::lan::Lan;
use crate::support::peer::{PLAFEE, on_lan};
use crate::support::screen::{PATIENCE, wait_up_to};

/// Whatever stands before the control: trophies come one after another, and at any moment.
fn click_past_trophies(window: &Window, control: &str, expected: &str) {
    window.click_first_until(&["Next (", "Brilliant", control], expected);
}

#[test]
fn two_windows_become_friends_chat_invite_each_other_play_and_complete_an_event() {
    let (lan, home) = (Lan::new(1), Home::new(PLAFEE));
    let mut plafee = on_lan(&lan, 0, home.path());
    plafee.arg("hub");
    let _hub = HubProcess::start_by(&home, plafee, "127.0.0.1:8787");
    let windows = ["Ann", "Ben"].map(|nickname| {
        let window = Window::open_prepared(&lan, 0, |home, plafee| {
            let settings = "intro_seen = true\nanimations = \"off\"\n";
            std::fs::write(home.join("settings.toml"), settings).unwrap();
            plafee.env("PLAFEE_HUB", "http://127.0.0.1:8787");
        });
        window.click_until("Club", "I am new");
        fill_in_sign_up(&window, nickname);
        window.press("Return", &format!("Profile of {nickname}"));
        window.click_until("Back to the arcade", "Add by nickname");
        window
    });
    let [ann, ben] = &windows;

    ann.type_into("Add by nickname", "be");
    ann.click_until("Add Ben as a friend", "Your request is sent");
    ben.click_until("Accept Ann", "Ann: Online");
    ann.wait_for("Ben: Online");

    for window in &windows {
        window.click_until("Club", "Groups");
        window.click_until("Groups", "New group");
    }
    ann.click_until("New group", "Name");
    ann.type_into("Name", "Night Owls");
    ann.press("Return", "Ann created the group");
    ann.click_until("Members", "Invite by nickname");
    ann.type_into("Invite by nickname", "Ben");
    ann.press("Return", "Ben: Invited");
    ben.click_until("Accept the group of Ann", "Ben joined");
    ann.wait_for("Ben: Member");
    ann.click_away("Close");
    // The sign lasts 4 s, which a starved window may miss, so he goes on typing.
    let length = Cell::new(1);
    let types_on = || {
        ben.type_into("Message", &"m".repeat(length.replace(length.get() + 1)));
        wait_up_to(Duration::from_secs(3), || ann.shows("Ben is typing"))
    };
    assert!(wait_up_to(PATIENCE, types_on));
    ben.type_into("Message", "Fancy a game?");
    ben.press("Return", "Delete “Fancy a game?”");
    ann.wait_for("Fancy a game?");
    ann.type_into("Message", "Always.");
    ann.press("Return", "Delete “Always.”");
    ben.wait_for("Always.");

    home.sql(
        "select admin_create_event('First Night', 'matches', 1, now(), now() + interval '1 day', 300)",
    );
    for window in &windows {
        window.click_until("Back to the arcade", "Club event");
        window.click_away("Let's play");
        window.wait_for("Event: First Night");
    }
    ben.click_until("Invite Ann", "Challenge at");
    ben.click_until("Challenge at Scopa", "Copy code");
    ann.wait_for("Ben invites you to play Scopa.");
    ann.click_away("Dismiss");

    // She would sooner play something else, and he comes over from his own room.
    ann.click_until("Invite Ben", "Challenge at");
    ann.click_until("Challenge at Connect Four", "Copy code");
    ben.click_until("Let's play", "Ann: In this room");
    ann.wait_for("Ben: Playing");
    ann.click_until("Start", "Last moves");
    play_to_the_end(&windows, &["Column "]);
    for window in &windows {
        let completed = "You have completed the event “First Night”: +300 FEES.";
        click_past_trophies(window, "Notifications: ", "Mark all read");
        window.wait_for(completed);
    }
    assert_eq!(home.sql("select count(*) from public_rooms"), "0");
}
