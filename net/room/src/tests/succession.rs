//! A match outlives its host.

use plafee_engines::GAMES;
use serde_json::json;

use super::sim::{Sim, autoplayer, person, plan};
use crate::{Audit, Intent, Notice, Order, Profile, Refusal, RoomError, Stage, Stimulus};

#[test]
fn a_killed_host_is_replaced_within_eight_seconds_with_the_same_hands() {
    for (seed, game) in (0..).zip(GAMES) {
        let mut sim = Sim::new(seed).playing(plan(game.info().id, 3, &[]), autoplayer);
        sim.within(30_000, |sim| sim[2].step() >= Some(5));
        sim.crash(0, false);
        sim.run(100);
        let (before, code, told) =
            (sim[2].table().clone(), sim[2].record().code, sim[2].notices.len());
        sim.within(7_900, |sim| sim[2].step() > Some(before.step + 1));
        let again = sim[2].notices[told..]
            .iter()
            .find_map(|notice| if let Notice::Table(table) = notice { Some(table) } else { None });
        assert!(game.info().confidential || again.unwrap().view == before.view);
        assert_eq!((sim[1].host_changes(), sim[2].record().code), (vec![(sim[1].key, 2, 0)], code));

        sim.resume(0);
        sim.finish(&[0, 1, 2], 1);
        let audit = if game.info().confidential { Audit::Skipped } else { Audit::Ok };
        assert!(
            sim.nodes
                .iter()
                .all(|node| node.results()[0].audit == audit && node.results()[0].id == before.id)
        );
        assert_eq!((sim[0].table().seat, sim[0].record().host), (Some(0), sim[1].key));
    }
}

#[test]
fn a_match_survives_one_host_after_another() {
    let mut sim = Sim::new(1).playing(plan("scopa", 4, &[]), autoplayer);
    for (victim, heir) in [(0, 1), (1, 2)] {
        sim.crash(victim, false);
        sim.within(8_000, |sim| sim[3].record().host == sim[heir].key);
        sim.run(2_000);
    }
    sim.resume(0);
    sim.run(1_000);
    sim.crash(2, false);
    sim.within(8_000, |sim| sim[3].record().host == sim[0].key);
    sim.finish(&[0, 3], 1);
    assert!([0, 3].iter().all(|&id| sim[id].results()[0].audit == Audit::Ok));
}

#[test]
fn a_host_that_quits_hands_over_at_once_in_the_lobby_in_mid_hand_and_at_the_scores() {
    let mut sim = Sim::new(2);
    sim.host(autoplayer("A"), plan("scopa", 4, &[]));
    for _ in 1..5 {
        sim.join(0, autoplayer("Friend"));
    }
    let code = sim[0].record().code;
    let leave = |sim: &mut Sim, host: usize| {
        sim.intend(host, Intent::Leave);
        sim.within(1_000, |sim| sim[3].is_in() && sim[3].record().host != sim[host].key);
        sim.run(1_000);
        sim.nodes.iter().position(|node| node.key == sim[3].record().host).unwrap()
    };
    let host = leave(&mut sim, 0);
    sim.order(host, Order::Start);
    sim.within(10_000, |sim| sim[3].step() > Some(5));
    let host = leave(&mut sim, host);
    sim.finish(&[3], 1);
    leave(&mut sim, host);
    assert_eq!(
        (sim[3].record().code, sim[3].results()[0].audit, sim[3].host_changes().len()),
        (code, Audit::Ok, 3)
    );
    let late = sim.add(person("Late"), sim.code_of(3));
    sim.within(2_000, |sim| sim[late].is_in());
}

#[test]
fn an_old_link_leads_to_the_new_host() {
    let mut sim = Sim::new(3).playing(plan("scopa", 2, &[]), person);
    let link = sim.link_to(0);
    sim.stimulate(0, Stimulus::Quit);
    sim.run(500);
    sim.resume(0);
    sim.run(500);
    let late = sim.add(person("Late"), link);
    sim.within(500, |sim| sim[late].is_in());
    assert_eq!(sim[late].record().host, sim[1].key);
}

#[test]
fn a_duel_waits_for_its_host_and_goes_on_from_the_best_log() {
    let mut sim = Sim::new(4).playing(plan("connect4", 2, &[]), person);
    let stale_journal = sim[0].journal.clone();
    (0..4).for_each(|turn| sim.play(turn % 2, json!({"drop": 1 + turn % 2})));
    sim.crash(0, false);
    sim.within(8_000, |sim| sim[1].has(&Notice::WaitingForHost));
    sim.run(60_000);
    assert_eq!(sim[1].memory().unwrap().held.as_ref().unwrap().secret, None);

    sim[0].journal = stale_journal;
    sim.resume(0);
    sim.within(3_000, |sim| sim[1].is_in());
    assert_eq!((sim[0].step(), sim[1].host_changes()), (Some(4), vec![(sim[0].key, 2, 0)]));
    (0..3).for_each(|turn| sim.play(turn % 2, json!({"drop": 1 + turn % 2})));
    assert_eq!(
        (sim[0].results()[0].audit, sim[1].results()[0].audit),
        (Audit::Incomplete, Audit::Ok)
    );
}

#[test]
fn those_who_wait_may_abandon_the_match_and_keep_the_room() {
    let mut sim = Sim::new(5).playing(plan("scopa", 2, &[]), person);
    let watcher = sim.join(0, person("W"));
    sim.ask(1, Intent::Abandon);
    assert_eq!(sim[1].refusals(), [Refusal::HostIsHere]);
    sim.crash(0, false);
    sim.within(8_000, |sim| sim[1].has(&Notice::WaitingForHost));
    sim.ask(1, Intent::Abandon);
    for id in [1, watcher] {
        assert!(sim[id].has(&Notice::Abandoned) && sim[id].results().is_empty());
        assert_eq!((sim[id].record().host, sim[id].record().stage), (sim[1].key, Stage::Lobby));
    }
}

#[test]
fn a_headless_peer_gives_up_after_two_minutes_and_keeps_its_journal() {
    let mut sim = Sim::new(6)
        .playing(plan("scopa", 2, &[]), |name| Profile { patience: Some(120_000), ..person(name) });
    sim.crash(0, false);
    sim.run(118_000);
    assert_eq!(sim[1].closed(), None);
    sim.run(3_000);
    assert!(sim[1].closed() == Some(Err(RoomError::Unreachable)) && sim[1].journal.is_some());
}

#[test]
fn a_cut_off_host_yields_to_the_larger_side_and_its_moves_are_undone() {
    let mut sim = Sim::new(7).playing(plan("scopa", 3, &[]), autoplayer);
    sim.run(1_000);
    sim[0].island = 1;
    sim.run(36_000);
    sim[0].island = 0;
    sim.within(4_000, |sim| sim[0].record().host == sim[1].key);
    assert!(matches!(sim[0].host_changes()[..], [(_, 2, 1..)]), "{:?}", sim[0].host_changes());
    sim.finish(&[0, 1, 2], 1);
    assert!(
        sim.nodes
            .iter()
            .all(|node| node.results()[0].audit == Audit::Ok && node.replays == sim[0].replays)
    );
}

#[test]
fn a_frozen_host_comes_back_as_a_guest() {
    let mut sim = Sim::new(8).playing(plan("scopa", 3, &[]), autoplayer);
    sim[0].frozen_until = sim.now + 12_000;
    sim.within(8_000, |sim| sim[2].record().host == sim[1].key);
    sim.within(12_000, |sim| sim[0].record().host == sim[1].key);
    sim.finish(&[0, 1, 2], 1);
    assert!(sim.nodes.iter().all(|node| node.results()[0].audit == Audit::Ok));
}

#[test]
fn a_cut_off_minority_cannot_open_the_match() {
    let mut sim = Sim::new(9).playing(plan("uno", 5, &[]), person);
    (sim[3].island, sim[4].island) = (1, 1);
    sim.run(60_000);
    assert!(
        [3, 4]
            .iter()
            .all(|&id| sim[id].has(&Notice::WaitingForHost) && sim[id].host_changes().is_empty())
    );
}

#[test]
fn a_lone_host_of_the_lobby_rejoins_the_larger_room_above_its_epoch() {
    let mut sim = Sim::new(10);
    sim.host(person("A"), plan("scopa", 3, &[]));
    let (_, loner) = (sim.join(0, person("B")), sim.join(0, person("C")));
    sim[loner].island = 1;
    sim.within(8_000, |sim| sim[loner].record().host == sim[loner].key);
    sim[loner].island = 0;
    sim.run(4_000);
    assert!(
        sim.nodes.iter().all(|node| (node.record().host, node.record().epoch) == (sim[0].key, 3))
    );
}

#[test]
fn an_old_journal_alone_revives_no_room_for_a_guest() {
    let mut sim = Sim::new(11);
    sim.host(person("A"), plan("scopa", 2, &[]));
    sim.join(0, person("B"));
    sim.crash(0, false);
    sim.resume(1);
    sim.within(10_000, |sim| sim[1].closed() == Some(Err(RoomError::Unreachable)));
}

#[test]
fn what_is_said_to_a_host_that_has_just_died_reaches_its_successor_once() {
    let mut sim = Sim::new(1).playing(plan("scopa", 3, &[]), person);
    sim.ask(2, Intent::Chat("before".to_owned()));
    sim.crash(0, false);
    sim.run(1_000);
    sim.intend(2, Intent::Chat("anyone there?".to_owned()));
    sim.run(9_000);
    assert_eq!(sim[1].chat(), ["C: before", "C: anyone there?"]);
}

#[test]
fn a_guest_is_announced_only_once_it_may_be_sought_and_the_code_then_finds_it() {
    let mut sim = Sim::new(1).playing(plan("scopa", 3, &[]), person);
    assert!(sim.nodes.iter().map(|node| node.is_announced).eq([true, false, false]));
    let code = sim.code_of(0);
    sim.crash(0, false);
    sim.run(8_000);
    let newcomer = sim.add(person("D"), code);
    sim.within(1_000, |sim| sim[newcomer].is_in());
}
