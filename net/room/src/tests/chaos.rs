//! Whole evenings under random faults. The simulator's watchdog checks every event; a seed replays a failure.
//!
//! `PLAFEE_SEEDS=FIRST..END` chooses the seeds.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use plafee_engines::{GAMES, Level};

use super::sim::{Sim, autoplayer, person, plan};
use crate::wire::{Down, Up};
use crate::{Hosting, Occupant, Profile, Start, Stimulus, Target};

/// Three to five people, perhaps a bot and a watcher, at a counted room whose first match has begun.
fn table(seed: u64) -> Sim {
    let mut sim = Sim::new(seed);
    let info = GAMES[seed as usize % GAMES.len()].info();
    let seats =
        (2 + sim.rng.index(4)).clamp((*info.seats.start()).into(), (*info.seats.end()).into());
    let mut plan = plan(info.id, seats, if info.id == "flip7" { &[("target", "50")] } else { &[] });
    let has_bot = info.has_bots && seats > 2 && sim.rng.chance(25);
    if has_bot {
        plan.seats[seats - 1] = Occupant::Bot(Level::Easy);
    }
    let profile = |name: &str| Profile { patience: Some(120_000), ..autoplayer(name) };
    let hosting = Hosting {
        plan,
        matches: Some(1 + sim.rng.below(2)),
        grace: [2_000, 10_000][sim.rng.index(2)],
    };
    sim.add(profile("Host"), Start::Host(hosting));
    if sim.rng.chance(25) {
        sim.join(0, Profile { watch: true, ..profile("Watcher") });
    }
    for _ in 1..seats - usize::from(has_bot) {
        sim.join(0, profile("Guest"));
    }
    sim.within(1_000, |sim| sim.nodes.iter().all(|node| node.step().is_some()));
    sim
}

/// Starts again each program that has stopped before its evening was over.
fn restart_the_dead(sim: &mut Sim) {
    for id in 0..sim.nodes.len() {
        if sim[id].peer.is_none()
            && let Some(memory) = sim[id].stored()
        {
            let by_code = Start::Join(Target::Code(memory.record.code), Some(memory.clone()));
            let start = if sim.rng.chance(50) { by_code } else { Start::Resume(memory) };
            sim.boot(id, start);
        }
    }
}

fn strike(sim: &mut Sim) {
    let is_host =
        |id: &usize| sim[*id].memory().is_some_and(|memory| memory.record.host == sim[*id].key);
    let host = (0..sim.nodes.len()).find(is_host);
    let victim = host.filter(|_| sim.rng.chance(50)).unwrap_or(sim.rng.index(sim.nodes.len()));
    match sim.rng.below(10) {
        0 | 1 => sim.crash(victim, false),
        2 => sim.crash(victim, true),
        3 if sim[victim].frozen_until <= sim.now => sim.stimulate(victim, Stimulus::Quit),
        4 => {
            sim[victim].frozen_until =
                sim[victim].frozen_until.max(sim.now + u64::from(sim.rng.below(12_000)))
        }
        5 => sim[victim].island = 2,
        6 => (0..sim.nodes.len()).for_each(|id| sim[id].island = sim.rng.below(2) as u8),
        7 => sim.reset_links(victim),
        8 => sim.nodes.iter_mut().for_each(|node| node.island = 0),
        _ => restart_the_dead(sim),
    }
}

fn survive(mut sim: Sim) {
    (sim.network.loss, sim.network.duplication) = (sim.rng.below(10), sim.rng.below(30));
    (0..sim.nodes.len()).for_each(|id| sim[id].delay = [1, 10, 40, 200][sim.rng.index(4)]);
    for _ in 0..2 + sim.rng.below(7) {
        let longest = [300, 3_000, 9_000][sim.rng.index(3)];
        let calm = sim.rng.below(longest);
        sim.run(calm.into());
        strike(&mut sim);
    }
    sim.nodes.iter_mut().for_each(|node| node.island = 0);
    sim.run(100);
    restart_the_dead(&mut sim);

    let has_finished = |sim: &Sim| {
        sim.nodes.iter().any(|node| node.closed() == Some(Ok(())) && node.journal.is_none())
    };
    for _ in 0..400 {
        sim.run(5_000);
        if has_finished(&sim) {
            return assert!(
                sim.nodes.iter().any(|node| !node.results().is_empty()),
                "the room closed with no result"
            );
        }
        restart_the_dead(&mut sim);
    }
    panic!("the evening does not end once the network has healed:{}", sim.describe());
}

fn seeds() -> Range<u64> {
    let Ok(asked) = std::env::var("PLAFEE_SEEDS") else { return 0..300 };
    let (first, end) = asked.split_once("..").expect("PLAFEE_SEEDS is FIRST..END");
    first.parse().expect("a first seed")..end.parse().expect("an end")
}

#[test]
fn every_evening_ends_well_once_the_network_heals() {
    let failed: Vec<u64> =
        seeds().filter(|&seed| catch_unwind(|| survive(table(seed))).is_err()).take(10).collect();
    assert!(failed.is_empty(), "failed seeds: {failed:?}");
}

/// Everyone restarts in Truth Roulette, and chooses the one member who still believes in the lobby.
#[test]
fn a_match_that_nobody_remembers_does_not_hold_the_room() {
    [15_821, 20_981, 78_233].into_iter().for_each(|seed| survive(table(seed)));
}

#[test]
fn a_match_that_someone_remembers_is_not_given_up() {
    survive(table(71_057));
}

/// Asserts that some evening with this fault planted in it trips the check that says `complaint`.
#[track_caller]
fn assert_caught(complaint: &str, plant: impl Fn(&mut Sim)) {
    let is_caught = (0..60).any(|seed| {
        let evening = || {
            let mut sim = table(seed);
            plant(&mut sim);
            survive(sim);
        };
        let panic = catch_unwind(AssertUnwindSafe(evening)).err();
        panic.is_some_and(|panic| {
            let message = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref().copied());
            message.is_some_and(|message| message.contains(complaint))
        })
    });
    assert!(is_caught, "nothing said {complaint:?}");
}

#[test]
fn a_successor_that_ignores_better_logs_is_caught() {
    assert_caught("a pledged action is lost", |sim| {
        sim[1].delay = 400;
        sim.network.tamper_up = Some(Box::new(|_, batch| {
            if let [Up::Pledge(pledge)] = &mut batch[..] {
                pledge.copy.iter_mut().for_each(|copy| copy.log.clear());
            }
        }));
        sim.run(1_000);
        sim[1].island = 1;
        sim.run(500);
        sim.crash(0, false);
        sim.reset_links(1);
        sim[1].island = 0;
        sim.run(9_000);
    });
}

#[test]
fn a_host_that_lets_the_secret_out_is_caught() {
    assert_caught("has the secret too soon", |sim| {
        let secret = sim[0].memory().unwrap().held.as_ref().unwrap().secret.unwrap();
        sim.network.tamper_down = Some(Box::new(move |_, batch| batch.push(Down::Secret(secret))));
    });
}

#[test]
fn a_host_that_gives_followers_different_logs_is_caught() {
    assert_caught("followers of one host disagree", |sim| {
        let mut previous = None;
        sim.network.tamper_down = Some(Box::new(move |_, batch| {
            if let Some(Down::Log { entries, .. }) = batch.first_mut() {
                *entries = previous.replace(entries.clone()).unwrap_or(entries.clone());
            }
        }));
    });
}

#[test]
fn a_host_that_applies_a_repeat_is_caught() {
    assert_caught("an honest host was accused", |sim| {
        sim.network.tamper_up = Some(Box::new(|_, batch| {
            if let [Up::Act { counter, act }] = &batch[..] {
                batch.push(Up::Act { counter: counter + 1, act: act.clone() });
            }
        }));
    });
}

#[test]
fn a_room_that_cannot_move_is_caught() {
    assert_caught("the evening does not end", |sim| {
        sim.nodes.iter_mut().for_each(|node| node.profile = person("Idle"))
    });
}
