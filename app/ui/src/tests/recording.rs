//! Real replays, from a room whose host plays bots with no network.

use plafee_engines::Level;
use plafee_room::{Bots, Effect, Hosting, Occupant, Peer, Plan, Profile, Replay, Start, Stimulus};

use super::bench::ANN;

/// Ann has the first seat. With a turn timer she never moves, and it makes every move for her.
pub(super) fn record(game: &str, seats: usize, turn_timer: Option<u16>) -> Replay {
    let mut plan = Plan { turn_timer, ..Plan::new(game.parse().unwrap()) };
    plan.seats = vec![Occupant::Empty];
    plan.seats.resize(seats, Occupant::Bot(Level::Easy));
    let profile = Profile {
        name: "Ann".to_owned(),
        autoplay: turn_timer.is_none().then_some(Level::Easy),
        ..Profile::default()
    };
    let start = Start::Host(Hosting { matches: Some(1), ..Hosting::new(plan) });
    let mut peer = Peer::new(ANN, Vec::new(), [5; 32], profile, start, 0);
    let (mut bots, mut now) = (Bots::default(), 0);
    loop {
        for effect in peer.take_effects() {
            match effect {
                Effect::Bot(order) => bots.take(order),
                Effect::SaveReplay(replay) => return *replay,
                _ => {}
            }
        }
        if !bots.is_busy() {
            now = peer.deadline().expect("the match goes on");
            peer.handle(Stimulus::Tick, now);
        } else if let Some(chosen) = bots.think() {
            peer.handle(Stimulus::Bot(chosen), now);
        }
    }
}
