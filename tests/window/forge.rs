use super::driver::{Window, play_to_the_end};
use crate::support::lan::Lan;

#[test]
fn a_window_finishes_forge_against_a_bot() {
    let lan = Lan::new(1);
    let windows = [Window::open(&lan, 0)];
    windows[0].click_until("Forge", "Play against bots");
    windows[0].click_until("Play against bots", "Next token");
    let clicks = play_to_the_end(&windows, &["Destroy ", "Flip. ", "Block. ", "Column "]);
    assert!(clicks[0] > 0);
    windows[0].wait_for("Fair play");
}
