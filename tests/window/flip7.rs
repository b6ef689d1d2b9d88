use super::driver::{Window, play_to_the_end};
use crate::support::lan::Lan;

#[test]
fn a_window_finishes_flip_7_against_a_bot() {
    let lan = Lan::new(1);
    let window = Window::open(&lan, 0);
    window.click_until("Flip 7", "Host a room");
    window.click_until("Host a room", "Copy code");
    window.click_until("Points to win: next", "Points to win: 50");
    window.click_until("Fill", "Seat 2: Bot");
    window.click_until("Start", "Last moves");
    window.wait_for("First to ");
    let windows = [window];
    // Whoever always hits is bust sooner or later, and leaves the race to the bot.
    let clicks = play_to_the_end(&windows, &["Give ", "Hit"]);
    assert!(clicks[0] > 0);
    windows[0].wait_for("Fair play");
}
