//! The checks themselves.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::walk::{Walk, each_state, walks};
use super::{Tested, setups};
use crate::erased::Rules;
use crate::{
    AnyGame, Bot, Events, Input, Level, Message, Names, Rng, RoomAction, Seed, Setup, Thought,
    Viewer, arena, decode, decode_view, encode,
};

fn seat_names() -> Vec<String> {
    ('A'..='H').map(String::from).collect()
}

pub(crate) fn random_matches_end_and_lose_nothing<G: Tested>() {
    each_state::<G>(1, |walk, _| {
        walk.game.check_invariants();
        assert_eq!(G::legal(&walk.game.view(Viewer::Watcher)), [], "a watcher cannot act");
        let Some(outcome) = walk.game.outcome() else { return };
        assert_eq!(outcome.seats.len(), walk.seats().len());
        assert!(
            outcome.winners.is_sorted()
                && outcome.winners.iter().all(|seat| walk.seats().contains(seat))
        );
        assert_eq!(walk.game.deadline(), None);
        for seat in walk.seats() {
            assert_eq!((walk.game.prompt(seat), walk.playable(seat)), (None, Vec::new()));
        }
    });
}

pub(crate) fn the_same_seed_and_log_give_the_same_match<G: Tested>() {
    for mut walk in walks::<G>() {
        let mut replayed = G::new(&walk.setup, walk.seed).unwrap();
        while walk.step() {
            let (now, input) = decode(&encode(walk.log.last().unwrap())).unwrap();
            let mut events = Events::default();
            replayed.apply(input, now, &mut events).unwrap();
            assert!(
                walk.viewers().all(|viewer| events.seen_by(viewer).eq(walk.events.seen_by(viewer)))
            );
        }
        assert_eq!(replayed, walk.game);
    }
}

pub(crate) fn every_listed_action_is_accepted<G: Tested>() {
    each_state::<G>(2, |walk, _| {
        for seat in walk.seats() {
            for action in walk.playable(seat) {
                let mut game = walk.game.clone();
                let verdict =
                    game.apply(Input::Seat(seat, action.clone()), walk.now, &mut Events::default());
                assert_eq!(verdict, Ok(()), "{action:?} from seat {seat} in {:?}", walk.game);
                game.check_invariants();
            }
        }
    });
}

pub(crate) fn any_other_action_is_refused_and_changes_nothing<G: Tested>() {
    let mut seen: Vec<G::Action> = Vec::new();
    let mut refusals = 0;
    each_state::<G>(2, |walk, rng| {
        seen.extend(walk.seats().flat_map(|seat| walk.playable(seat)).take(8));
        let mut refuse = |input: Input<G::Action>, must: bool| {
            let (mut game, mut events) = (walk.game.clone(), Events::default());
            match game.apply(input.clone(), walk.now, &mut events) {
                Ok(()) => assert!(!must, "{input:?} is not listed, yet {:?} took it", walk.game),
                Err(refusal) => {
                    assert!(
                        game == walk.game && events.is_empty(),
                        "refusing {input:?} changed {:?}",
                        walk.game
                    );
                    assert_travels(&refusal);
                    refusals += 1;
                }
            }
        };
        for _ in 0..6 {
            let Some(action) = rng.pick(&seen) else { break };
            let action = decode(&damaged(encode(action), rng)).unwrap_or_else(|_| action.clone());
            // One seat past the last is nobody's.
            let seat = rng.below(u32::from(walk.setup.seats()) + 1) as u8;
            let listed = walk.seats().contains(&seat)
                && G::legal(&walk.game.view(Viewer::Seat(seat)))
                    .contains(&without_text::<G>(action.clone()));
            refuse(Input::Seat(seat, action), !listed);
        }
        refuse(Input::Room(RoomAction::Time), walk.game.deadline().is_none());
        let seat = rng.below(256) as u8;
        for action in [RoomAction::Join(seat), RoomAction::Leave(seat), RoomAction::TimeOut(seat)] {
            refuse(Input::Room(action), G::INFO.has_bots);
        }
    });
    assert!(refusals > 0);
}

fn without_text<G: Tested>(mut action: G::Action) -> G::Action {
    if let Some(text) = G::text_mut(&mut action) {
        text.clear();
    }
    action
}

pub(crate) fn hidden_state_never_reaches_a_view<G: Tested>() {
    each_state::<G>(3, |walk, rng| {
        for viewer in walk.viewers() {
            let redrawn = walk.game.redraw_hidden(viewer, rng);
            assert_eq!(
                encode(&redrawn.view(viewer)),
                encode(&walk.game.view(viewer)),
                "{viewer:?} in {:?}",
                walk.game
            );
        }
    });
}

pub(crate) fn a_prompt_is_never_repeated<G: Tested>() {
    for mut walk in walks::<G>() {
        let mut closed = BTreeSet::new();
        loop {
            let open: Vec<_> =
                walk.seats().filter_map(|seat| Some((seat, walk.game.prompt(seat)?.0))).collect();
            assert!(
                open.iter().all(|prompt| !closed.contains(prompt)),
                "{open:?} came back in {:?}",
                walk.game
            );
            for seat in walk.seats() {
                let can_answer = walk.playable(seat).iter().any(G::answers_prompt);
                assert_eq!(
                    can_answer,
                    walk.game.prompt(seat).is_some(),
                    "seat {seat} in {:?}",
                    walk.game
                );
            }
            if !walk.step() {
                break;
            }
            let answered = match walk.log.last() {
                Some((_, Input::Seat(seat, action))) if G::answers_prompt(action) => Some(*seat),
                _ => None,
            };
            let is_open = |seat, prompt| walk.game.prompt(seat).is_some_and(|now| now.0 == prompt);
            closed.extend(
                open.into_iter()
                    .filter(|&(seat, prompt)| answered == Some(seat) || !is_open(seat, prompt)),
            );
        }
    }
}

fn assert_travels<T: Message>(message: &T) {
    assert_eq!(decode::<T>(&encode(message)).as_ref(), Ok(message));
    assert_eq!(
        &serde_json::from_value::<T>(serde_json::to_value(message).unwrap()).unwrap(),
        message
    );
}

pub(crate) fn messages_survive_postcard_and_json<G: Tested>() {
    each_state::<G>(10, |walk, _| {
        for viewer in walk.viewers() {
            let view = walk.game.view(viewer);
            assert!(G::view_is_sound(&view), "{view:?}");
            assert_travels(&view);
            G::legal(&view).iter().for_each(assert_travels);
            walk.events.seen_by(viewer).for_each(assert_travels);
        }
    });
}

/// The same bytes, or with one or two of them changed.
fn damaged(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.below(3).min(bytes.len() as u32) {
        let (at, bound) = (rng.index(bytes.len()), if rng.chance(70) { 12 } else { 256 });
        bytes[at] = rng.below(bound) as u8;
    }
    bytes
}

/// What a lying host can do to a guest: nothing that passes as sound may panic a client or its bot.
pub(crate) fn damaged_messages_never_panic<G: Tested>() {
    let (names, rules) = (seat_names(), Rules::<G>::NEW);
    let mut passed_as_sound = 0;
    each_state::<G>(8, |walk, rng| {
        for viewer in walk.viewers() {
            let view = damaged(encode(&walk.game.view(viewer)), rng);
            let events: Vec<_> =
                walk.events.seen_by(viewer).map(|event| damaged(encode(event), rng)).collect();
            events.iter().for_each(|event| drop(rules.event_text(event, Names(&names))));
            if decode_view::<G>(&view).is_err() {
                continue;
            }
            passed_as_sound += 1;
            rules.view_text(&view, Names(&names)).unwrap();
            rules.legal(&view, Names(&names)).unwrap();
            let level = if rng.chance(2) {
                Level::Hard
            } else {
                [Level::Easy, Level::Normal][rng.index(2)]
            };
            let mut bot = rules.bot(level, rng.seed());
            if bot.observe(&view, &events).is_ok() {
                bot.think();
            }
        }
    });
    assert!(passed_as_sound > 0);
}

/// Easy and Normal bots in any mix, over all setups: a few hundred matches.
pub(crate) fn bots_finish_their_matches<G: Tested>() {
    let mut finite = setups::<G>();
    finite.retain(|setup| !G::new(setup, Seed::default()).unwrap().is_endless());
    for (number, setup) in (0..finite.len().max(300) as u64).zip(finite.iter().cycle()) {
        let mut rng = Rng::numbered(1, number);
        let levels: Vec<Level> =
            (0..setup.seats()).map(|_| [Level::Easy, Level::Normal][rng.index(2)]).collect();
        let played = arena::play::<G>(setup, &levels, rng.seed()).unwrap();
        assert!(
            played.outcome.is_some(),
            "match {number} of {setup:?} stalled after {} actions",
            played.actions
        );
    }
}

/// A stand-in has seen nothing of the match so far, and must still find a legal move.
pub(crate) fn a_bot_can_take_over_in_mid_match<G: Tested>() {
    let mut hard_turns_left = 12;
    each_state::<G>(10, |walk, rng| {
        for seat in walk.seats().filter(|&seat| walk.game.prompt(seat).is_some()) {
            let mut level = [Level::Easy, Level::Normal][rng.index(2)];
            if hard_turns_left > 0 && rng.chance(5) {
                (level, hard_turns_left) = (Level::Hard, hard_turns_left - 1);
            }
            let (mut bot, view) = (level.bot::<G>(rng.seed()), walk.game.view(Viewer::Seat(seat)));
            bot.observe(&view, &[]);
            let thought = std::iter::repeat_with(|| bot.think(&view))
                .find(|thought| *thought != Thought::Unfinished);
            let Some(Thought::Act { action, .. }) = thought else {
                panic!("{level} is idle at {view:?}")
            };
            assert!(
                G::legal(&view).contains(&without_text::<G>(action.clone())),
                "{level}: {action:?} at {view:?}"
            );
        }
    });
}

/// One random match at the default table, as a watcher reads it, so that a rule change is a diff.
pub(crate) fn transcript<G: Tested>() -> String {
    let names = seat_names();
    let names = Names(&names);
    let mut walk = Walk::<G>::new(
        Setup::parse(&G::INFO, G::INFO.default_seats, &[]).unwrap(),
        Rng::numbered(2026, 0),
    );
    let mut text = format!("rules version {}\n\n", G::INFO.rules_version);
    writeln!(text, "{}\n", G::view_text(&walk.game.view(Viewer::Seat(0)), names)).unwrap();
    while walk.step() {
        match &walk.log.last().unwrap().1 {
            Input::Seat(seat, action) => {
                writeln!(text, "{}: {}", names.of(*seat), G::action_text(action, names))
            }
            Input::Room(action) => writeln!(text, "room: {action:?}"),
        }
        .unwrap();
        for event in walk.events.seen_by(Viewer::Watcher) {
            writeln!(text, "    {}", G::event_text(event, names)).unwrap();
        }
    }
    let view = G::view_text(&walk.game.view(Viewer::Watcher), names);
    format!("{text}\n{view}\n\n{:?}", walk.game.outcome().unwrap())
}
