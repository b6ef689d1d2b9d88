//! Whatever a peer sends changes nothing that it should not, and panics nobody.

use plafee_engines::{Bytes, Rng, encode};
use serde_json::json;

use super::sim::{Sim, autoplayer, person, plan};
use crate::channel::Frame;
use crate::wire::{Down, Greeting, Up};
use crate::{Act, Audit, Intent, LinkId, MAX_FRAME, Order, Profile, Refusal};

fn batch(messages: &[Up]) -> Option<Bytes> {
    Some(encode(&Frame::Last(encode(&messages))))
}

fn act_of(intent: Intent) -> Act {
    let Intent::Act(act) = intent else { panic!("{intent:?} is no action") };
    act
}

pub(super) fn damaged(mut bytes: Bytes, rng: &mut Rng) -> Bytes {
    for _ in 0..=rng.below(3) {
        let (at, bound) = (rng.index(bytes.len()), [4, 24, 256][rng.index(3)]);
        bytes[at] = rng.below(bound) as u8;
    }
    bytes
}

#[test]
fn out_of_turn_stale_repeated_and_watchers_actions_change_nothing() {
    let mut sim = Sim::new(1).playing(plan("connect4", 2, &[]), person);
    let watcher = sim.join(0, Profile { watch: true, ..person("W") });
    sim.play(watcher, json!({"drop": 1}));
    sim.play(1, json!({"drop": 1}));
    assert_eq!(sim[watcher].refusals(), [Refusal::NotSeated]);
    assert!(matches!(sim[1].refusals()[..], [Refusal::Game { .. }]));

    sim.play(0, json!({"drop": 1}));
    let answer = sim.act(1, json!({"drop": 2}));
    sim.ask(1, answer.clone());
    sim.play(0, json!({"drop": 1}));
    sim.ask(1, answer.clone());
    assert_eq!(sim[1].refusals()[1..], [Refusal::Stale]);

    let fresh = act_of(sim.act(1, json!({"drop": 3})));
    let garbled = Act { action: vec![0xFF; 9], ..fresh.clone() };
    let huge = Act { action: vec![0; 5_000], ..fresh.clone() };
    let other_match = Act { match_tag: fresh.match_tag.map(|byte| !byte), ..fresh.clone() };
    let acts = [
        (2, act_of(answer)),
        (2, fresh.clone()),
        (1, fresh),
        (7, garbled),
        (8, huge),
        (9, other_match),
    ];
    sim.transmit(
        sim.link_between(1, 0),
        batch(&acts.map(|(counter, act)| Up::Act { counter, act })),
    );
    sim.run(100);
    assert_eq!(sim[0].step(), Some(3));
}

#[test]
fn a_stranger_cannot_skip_the_handshake() {
    let mut sim = Sim::new(2).playing(plan("connect4", 2, &[]), person);
    let stranger = sim.add(person("Eve"), sim.link_to(0));
    sim.crash(stranger, false);
    let (before, room) = (sim[0].record().clone(), Some(sim[0].record().code.lookup_name()));
    let act = act_of(sim.act(0, json!({"drop": 1})));
    for message in [
        Up::Act { counter: 1, act },
        Up::Request(Intent::Owner(Order::Stop)),
        Up::Request(Intent::Chat("hi".into())),
    ] {
        let link = sim.connect(stranger, 0);
        sim.transmit(link, Some(Greeting::new(room).to_bytes()));
        sim.transmit(link, batch(&[message]));
    }
    sim.run(100);
    assert_eq!((sim[0].record(), sim[0].step(), sim[0].chat().len()), (&before, Some(0), 0));
    assert!(sim[stranger].traffic.is_empty());
}

#[test]
fn garbage_and_oversized_frames_cost_only_a_reconnection() {
    for towards_the_guest in [0, 1] {
        let mut sim = Sim::new(3).playing(plan("scopa", 2, &[]), autoplayer);
        let garbage =
            [vec![], vec![0xFF; 40], vec![0; MAX_FRAME + 1], encode(&Frame::Last(vec![0xFF; 12]))];
        for frame in garbage {
            sim.transmit(LinkId(sim.link_between(1, 0).0 + towards_the_guest), Some(frame));
            sim.run(1_000);
        }
        sim.finish(&[0, 1], 1);
        assert!(
            sim.nodes
                .iter()
                .all(|node| node.results()[0].audit == Audit::Ok && node.host_changes().is_empty())
        );
    }
}

/// Damages one batch in ten, and lets it through if it still decodes.
fn damaging<M: serde::Serialize + serde::de::DeserializeOwned>(seed: u64) -> super::sim::Tamper<M> {
    let mut rng = Rng::numbered(seed, 1);
    Some(Box::new(move |_, batch| {
        if rng.chance(10)
            && let Ok(changed) = plafee_engines::decode(&damaged(encode(batch), &mut rng))
        {
            *batch = changed;
        }
    }))
}

#[test]
fn damaged_messages_never_panic_either_side() {
    let mut steps = 0;
    for (seed, game) in (0..36).zip(plafee_engines::GAMES.iter().cycle()) {
        let mut sim =
            Sim::new(seed).without_watchdog().playing(plan(game.info().id, 3, &[]), autoplayer);
        (sim.network.tamper_up, sim.network.tamper_down) =
            (damaging::<Up>(seed), damaging::<Down>(seed));
        sim.run(8_000);
        sim.crash(0, false);
        sim.run(12_000);
        sim.order(1, Order::Start);
        sim.run(2_000);
        steps += sim[1].step().unwrap_or(0);
    }
    assert!(steps > 100, "the matches hardly moved: {steps}");
}
