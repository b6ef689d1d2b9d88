use super::driver::{Window, play_to_the_end};
use crate::support::lan::Lan;

#[test]
fn a_duel_of_uno_is_played_to_its_end_against_a_bot() {
    let lan = Lan::new(1);
    let window = [Window::open(&lan, 0)];
    window[0].click_until("UNO", "Play against bots");
    window[0].click_until("Play against bots", "Top card");
    let clicks = play_to_the_end(&window, &["Choose ", "UNO!", "Play ", "Draw "]);
    assert!(clicks[0] > 0, "the first turn is the host's");
    window[0].wait_for("Fair play");
    assert!(window[0].shows("You win!") != window[0].shows("Bot 1 wins!"));
}
