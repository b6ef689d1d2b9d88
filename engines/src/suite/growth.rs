//! The check for games whose matches can go on for ever.

use super::Tested;
use super::walk::Walk;
use crate::{Events, Input, Rng, RoomAction, Setup, Viewer, encode};

const STRETCH: usize = 3_000;

/// Seats only answer their prompts, so nobody stops the match or makes the call that wins it.
pub(crate) fn assert_a_long_match_does_not_grow<G: Tested>(options: &[(&str, &str)]) {
    let mut walk = Walk::<G>::new(Setup::parse(&G::INFO, 4, options).unwrap(), Rng::numbered(3, 0));
    let mut largest_in_a_stretch = || {
        let (mut state, mut view) = (0, 0);
        for step in 0..STRETCH {
            answer_a_prompt(&mut walk);
            view = view.max(encode(&walk.game.view(Viewer::Seat(0))).len());
            if step % 20 == 0 {
                state = state.max(format!("{:?}", walk.game).len());
            }
        }
        [state, view]
    };
    let [early, .., late] = [(); 5].map(|()| largest_in_a_stretch());
    let holds = (0..2).all(|which| late[which] * 4 <= early[which] * 5);
    assert!(holds, "the state and a view grew from {early:?} to {late:?} bytes");
}

fn answer_a_prompt<G: Tested>(walk: &mut Walk<G>) {
    let input = match walk.seats().find(|&seat| walk.game.prompt(seat).is_some()) {
        None => Input::Room(RoomAction::Time),
        Some(seat) => {
            let mut actions = walk.playable(seat);
            actions.retain(G::answers_prompt);
            Input::Seat(seat, walk.rng.pick(&actions).unwrap().clone())
        }
    };
    walk.game.apply(input, 0, &mut Events::default()).unwrap();
}
