//! A window that is killed comes back to its seat, and watches the match again.

use super::driver::{Window, play_to_the_end};
use crate::support::lan::Lan;
use crate::support::peer::Peer;

#[test]
fn a_killed_window_rejoins_with_its_hand_finishes_and_steps_through_the_replay() {
    let lan = Lan::new(2);
    let host = "host --game scopa --seats 4 --bot easy --bot easy --set teams=on --name Ann";
    let mut host = Peer::start_on(&lan, 0, &format!("{host} --autoplay easy --pace 0 --grace 600"));
    let (code, _) = host.hosting();
    let mut window = Window::open(&lan, 1);
    window.type_into("Your name", "Ben");
    window.type_into("Room code", &code);
    window.click_until("Join", "Your turn");
    let dealt = window.named("Play ");
    assert_eq!(dealt.len(), 3);

    window.kill_and_reopen(&lan, 1);
    window.wait_for(&code);
    window.click_until("Rejoin", "Your turn");
    assert_eq!(window.named("Play "), dealt);

    let windows = [window];
    play_to_the_end(&windows, &["Capture ", "Play "]);
    let [window] = windows;
    window.wait_for("Fair play. What this means");
    host.next("ended");
    let last = host.all("view").next_back().unwrap()["seq"].as_u64().unwrap();

    window.click_until("Watch the replay", "Replay verified");
    assert!(window.shows("Seen by: Ben") && window.shows(&format!("Move 0 of {last}")));
    assert_eq!(window.named("Play "), dealt);
    window.press("Right", "Move 1 of");
    window.press("End", &format!("Move {last} of"));
    window.press("Left", &format!("Move {} of", last - 1));
    window.click_until("Close the replay", "Results");
    window.click_until("Back to the arcade", "Got a code?");
    window.click_until("Replays", "Scopa: Ann, Ben, ");
    window.click_until("Scopa: ", "Replay verified");
}
