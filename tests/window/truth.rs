use super::driver::{Window, play_to_the_end};
use crate::support::lan::Lan;
use crate::support::peer::Peer;

#[test]
fn a_chef_and_a_player_finish_truth_roulette_with_a_scripted_third() {
    let lan = Lan::new(3);
    let windows = [Window::open(&lan, 0), Window::open(&lan, 1)];
    let [chef, player] = &windows;
    chef.click_until("Truth Roulette", "Host a room");
    chef.click_until("Host a room", "Copy code");
    let code = chef.code();
    player.type_into("Room code", &code);
    player.click_until("Join", "Copy code");
    let mut third = Peer::start_on(&lan, 2, &format!("join {code} --autoplay normal --pace 0"));
    third.next("joined");
    chef.click_until("Start", "Be the chef");
    chef.click_until("Be the chef", "Begin");

    let clicks = play_to_the_end(&windows, &["Begin", "Said aloud", "Valid", "Spin", "Finish"]);
    assert!(
        clicks[0] >= 21 && clicks[1] >= 5,
        "ten verdicts and spins, and half the answers: {clicks:?}"
    );
    for window in &windows {
        window.wait_for("Every round was played");
        window.wait_for("No winner");
    }
}
