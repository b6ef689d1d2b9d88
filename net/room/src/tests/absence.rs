//! Guests who go quiet, and come back.

use plafee_engines::GAMES;
use serde_json::json;

use super::sim::{Sim, autoplayer, person, plan};
use crate::wire::Up;
use crate::{Audit, Hosting, Intent, Notice, Order, Plan, Presence, Profile, Start};

fn presence(sim: &Sim, id: usize) -> Presence {
    sim[0].record().member(sim[id].key).unwrap().presence
}

#[test]
fn a_cut_guest_catches_up_by_itself_within_two_seconds() {
    let mut sim = Sim::new(1).playing(plan("connect4", 2, &[]), person);
    sim[1].island = 1;
    sim.within(3_000, |sim| presence(sim, 1) == Presence::Away && !sim[1].is_in());
    sim.play(0, json!({"drop": 4}));
    sim.ask(0, Intent::Chat("your turn".to_owned()));
    sim.run(20_000);
    sim[1].island = 0;
    sim.within(2_000, |sim| sim[1].is_prompted());
    assert_eq!(sim[1].view()["columns"], sim[0].view()["columns"]);
    assert_eq!((sim[1].chat(), sim[1].host_changes()), (vec!["A: your turn".to_owned()], vec![]));
}

#[test]
fn a_move_whose_verdict_was_lost_is_applied_once() {
    let mut sim = Sim::new(2).playing(plan("connect4", 2, &[]), person);
    sim.play(0, json!({"drop": 4}));
    sim.intend(1, sim.act(1, json!({"drop": 3})));
    sim.within(100, |sim| sim[0].step() == Some(2));
    sim.reset_links(1);
    sim.play(0, json!({"drop": 4}));
    sim.run(2_000);
    assert!(sim[1].has(&Notice::HostLost));
    assert_eq!((sim[1].step(), sim[1].refusals()), (Some(3), vec![]));
}

#[test]
fn a_guest_that_restarts_has_its_seat_and_hand_in_mid_hand_and_across_a_rematch() {
    let mut sim = Sim::new(3).playing(plan("scopa", 2, &[]), autoplayer);
    sim.within(10_000, |sim| sim[1].step() == Some(4));
    sim.order(0, Order::Pause(true));
    let before = sim[1].table().clone();
    sim.resume(1);
    sim.run(200);
    assert_eq!(
        (sim[1].table().id, sim[1].table().seat, &sim[1].table().view),
        (before.id, Some(1), &before.view)
    );
    sim.order(0, Order::Pause(false));
    sim.finish(&[0, 1], 1);
    assert_eq!(sim[1].results()[0].audit, Audit::Ok);

    sim.crash(1, false);
    sim.run(4_000);
    sim.order(0, Order::Start);
    sim.resume(1);
    sim.run(200);
    assert_eq!((sim[1].table().id, sim[1].table().seat), (sim[0].table().id, Some(1)));
    sim.finish(&[0, 1], 2);
    assert_eq!(sim[1].results()[1].audit, Audit::Incomplete, "it had no part in this deal");
}

#[test]
fn a_bot_stands_in_after_the_grace_period_and_gives_the_seat_back() {
    let mut sim = Sim::new(4).playing(plan("scopa", 2, &[]), autoplayer);
    sim[1].island = 1;
    sim.run(30_000);
    assert!(sim[0].step() <= Some(1) && !sim[0].table().status.stand_ins.contains(1));
    sim.within(6_000, |sim| sim[0].step() > Some(8));
    assert!(sim[0].table().status.stand_ins.contains(1));
    sim[1].island = 0;
    sim.finish(&[0, 1], 1);
    let result = sim[1].results()[0];
    assert!(result.audit == Audit::Ok && !result.forfeited.contains(1));
    assert!((4..12).contains(&result.moves_made_for_me.len()), "{result:?}");
}

#[test]
fn a_seat_that_a_bot_holds_at_the_end_wins_nothing() {
    let mut sim = Sim::new(5).playing(plan("connect4", 2, &[]), person);
    sim.ask(1, Intent::Leave);
    assert_eq!((sim[1].closed(), &sim[1].journal), (Some(Ok(())), &None));
    for column in [1, 1, 7, 7, 1, 7, 1, 7, 2, 6] {
        if sim.try_until(5_000, |sim| sim[0].is_prompted()) {
            sim.play(0, json!({"drop": column}));
        }
    }
    let result = sim[0].results()[0];
    assert!(result.outcome.winners == [1] && result.forfeited.contains(1));
    assert!(sim[0].record().members.iter().all(|member| member.wins == 0));
    assert_eq!(sim[0].record().seated().count(), 1);
}

#[test]
fn a_closing_room_waits_for_an_absent_player_who_then_gets_the_result() {
    let mut sim = Sim::new(6);
    sim.add(
        autoplayer("A"),
        Start::Host(Hosting { matches: Some(1), grace: 10_000, plan: plan("connect4", 2, &[]) }),
    );
    sim.join(0, autoplayer("B"));
    sim.within(1_000, |sim| sim[1].step().is_some());
    sim.crash(1, false);
    sim.finish(&[0], 1);
    sim.run(5_000);
    assert_eq!(sim[0].closed(), None);
    sim.resume(1);
    sim.within(500, |sim| sim.nodes.iter().all(|node| node.closed() == Some(Ok(()))));
    assert_eq!(
        (sim[1].results()[0].id, sim[1].results()[0].audit),
        (sim[0].results()[0].id, Audit::Ok)
    );
}

#[test]
fn the_timer_gets_every_game_past_every_prompt() {
    for (seed, game) in (0..).zip(GAMES) {
        let plan = Plan { turn_timer: Some(1), ..plan(game.info().id, 4, &[]) };
        let mut sim =
            Sim::new(seed).playing(plan, |name| Profile { pace: Some(10), ..person(name) });
        sim.finish(&[0, 3], 1);
        let result = sim[3].results()[0];
        assert!(
            game.info().confidential
                || (result.audit == Audit::Ok && !result.moves_made_for_me.is_empty()),
            "{result:?}"
        );
        assert!(!result.forfeited.contains(3));
    }
}

#[test]
fn the_timer_makes_one_move_and_then_waits_again() {
    let mut sim =
        Sim::new(7).playing(Plan { turn_timer: Some(10), ..plan("connect4", 2, &[]) }, person);
    sim.run(9_500);
    assert_eq!(sim[1].step(), Some(0));
    sim.within(1_500, |sim| sim[1].step() == Some(1));
    sim.play(1, json!({"drop": 1}));
    sim.run(9_500);
    assert_eq!(sim[1].step(), Some(2));
}

#[test]
fn leaving_under_a_pending_stack_settles_it_in_either_direction() {
    for clockwise in [true, false] {
        let reach = |seed| {
            let mut sim = Sim::new(seed).playing(plan("uno", 4, &[("stacking", "on")]), autoplayer);
            let is_stacked = |sim: &Sim| {
                let table = &sim[2].view()["table"];
                table["phase"] == "stack"
                    && table["turn"] == 2
                    && table["clockwise"] == clockwise
                    && table["pending"] == 2
            };
            (0..200).any(|_| sim.try_until(100, |_| false) || is_stacked(&sim)).then_some(sim)
        };
        let mut sim = (0..100).find_map(reach).expect("one of these deals gets there");
        let cards = sim[2].view()["hand"].as_array().unwrap().len() as u64;
        sim.intend(2, Intent::Leave);
        sim.within(3_000, |sim| !sim[0].table().status.waiting_on.contains(2));
        let view = sim[0].view();
        assert_eq!(view["table"]["turn"], if clockwise { 3 } else { 1 });
        let has_answered = view["table"]["pending"].as_u64() > Some(2);
        assert_eq!(view["players"][2]["cards"], if has_answered { cards - 1 } else { cards + 2 });
    }
}

#[test]
fn a_guest_that_withholds_its_reveal_restarts_the_deal_in_plain_sight() {
    let mut sim = Sim::new(8);
    sim.host(person("A"), plan("scopa", 3, &[]));
    let (honest, _) = (sim.join(0, person("B")), sim.join(0, person("C")));
    let mut reveals = 0;
    sim.network.tamper_up = Some(Box::new(move |_, batch| {
        reveals += batch.iter().filter(|message| matches!(message, Up::Reveal { .. })).count();
        batch.retain(|message| !(matches!(message, Up::Reveal { .. }) && reveals == 2));
    }));
    sim.order(0, Order::Start);
    sim.within(10_000, |sim| sim.nodes.iter().all(|node| node.try_table().is_some()));
    assert!(sim[0].has(&Notice::DealRestarted) && sim[honest].has(&Notice::DealRestarted));
}

#[test]
fn a_frozen_guest_slows_nobody_and_starts_no_election_on_waking() {
    let mut sim = Sim::new(9).playing(plan("connect4", 2, &[]), person);
    let watcher = sim.join(0, person("W"));
    sim[watcher].frozen_until = sim.now + 120_000;
    sim.play(0, json!({"drop": 1}));
    sim.play(1, json!({"drop": 2}));
    assert_eq!(sim[0].step(), Some(2));
    sim.within(122_000, |sim| {
        sim[watcher].step() == Some(2) && sim[watcher].is_in() && sim.now > 121_000
    });
    assert!(sim.nodes.iter().all(|node| node.host_changes().is_empty()));
}
