//! Slow links decide nothing.

use plafee_engines::{Choice, Level};
use serde_json::{Value, json};

use super::sim::{Sim, person, plan};
use crate::{Notice, Occupant, Refusal};

/// The guest, seat 1, is slow.
fn with_round_trip(sim: &mut Sim, round_trip: u64) {
    sim[1].delay = round_trip / 2 - sim[0].delay;
}

/// An UNO duel in which the guest is to play, holding a wild and one other card.
fn guest_with_a_wild_and_one_more() -> (Sim, Value) {
    let reach = |seed| {
        let mut sim = Sim::new(seed).playing(plan("uno", 2, &[]), person);
        for _ in 0..60 {
            let id = usize::from(sim[1].is_prompted());
            let (plays, others): (Vec<Value>, _) =
                sim[id].legal().into_iter().map(|choice| choice.json).partition(Value::is_object);
            let (plain, wild): (Vec<Value>, _) =
                plays.into_iter().partition(|play| play["play"]["colour"].is_null());
            match (id, sim[1].view()["hand"].as_array()?.len(), wild.first()) {
                (1, 2, Some(wild)) => return Some((sim, wild.clone())),
                (1, 2, None) => return None,
                (1, ..) => sim.play(1, plain.first().unwrap_or(&others[0]).clone()),
                _ => sim.play(0, others[0].clone()),
            }
        }
        None
    };
    (0..200).find_map(reach).expect("one of these deals gets there")
}

#[test]
fn a_call_a_catch_and_a_card_from_one_state_each_get_a_verdict() {
    let (mut sim, wild) = guest_with_a_wild_and_one_more();
    with_round_trip(&mut sim, 400);
    let before = sim[0].table().step;
    for (id, intent) in
        [(1, sim.act(1, json!("uno"))), (0, sim.act(0, json!("contre_uno"))), (1, sim.act(1, wild))]
    {
        sim.intend(id, intent);
    }
    sim.run(1_000);
    assert_eq!(
        (sim[1].table().step - before, sim[0].refusals(), sim[1].refusals()),
        (3, vec![], vec![])
    );
}

#[test]
fn an_honest_call_is_safe_from_a_rival_who_hammers_contre_uno() {
    let (mut sim, wild) = guest_with_a_wild_and_one_more();
    with_round_trip(&mut sim, 400);
    let mut mine = vec![sim.act(1, wild), sim.act(1, json!("uno"))];
    for beat in 0..24 {
        sim.intend(0, sim.act(0, json!("contre_uno")));
        if beat % 4 == 0 {
            mine.pop().into_iter().for_each(|intent| sim.intend(1, intent));
        }
        sim.run(50);
    }
    sim.run(1_000);
    assert_eq!((&sim[0].view()["players"][1]["cards"], sim[1].refusals()), (&json!(1), vec![]));
}

#[test]
fn a_double_tap_on_hit_takes_one_card() {
    let mut sim = Sim::new(1).playing(plan("flip7", 2, &[("rules", "plafee")]), person);
    sim.play(0, json!("stay"));
    with_round_trip(&mut sim, 2_000);
    let (before, hit) = (sim[1].table().step, sim.act(1, json!("hit")));
    sim.intend(1, hit.clone());
    sim.run(150);
    sim.intend(1, hit);
    sim.run(2_500);
    assert!(sim[1].is_prompted(), "the second tap could have been a second hit");
    assert_eq!((sim[1].table().step - before, sim[1].refusals()), (1, vec![Refusal::Stale]));
}

#[test]
fn a_chef_who_presses_valid_five_times_gives_one_point() {
    let mut sim = Sim::new(2).playing(plan("truth", 3, &[]), person);
    sim.play(1, json!("claim_chef"));
    while sim[1].view()["table"]["phase"] != "judging" {
        sim.play_any();
    }
    with_round_trip(&mut sim, 2_000);
    let valid = sim[1].table().act(sim[1].legal().remove(0).action);
    for _ in 0..5 {
        sim.intend(1, valid.clone());
        sim.run(200);
    }
    sim.run(3_000);
    let points: u64 = sim[0].view()["table"]["people"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["score"].as_u64().unwrap())
        .sum();
    assert_eq!((points, sim[1].refusals()), (1, vec![Refusal::Stale; 4]));
}

#[test]
fn a_link_that_takes_two_seconds_each_way_holds() {
    let mut sim = Sim::new(3);
    sim.host(person("A"), plan("scopa", 2, &[]));
    let guest = sim.add(person("B"), sim.link_to(0));
    with_round_trip(&mut sim, 4_000);
    sim.within(10_000, |sim| sim[guest].is_in());
    sim.order(0, crate::Order::Start);
    sim.run(60_000);
    assert!(
        sim[guest].try_table().is_some()
            && !sim[guest].has(&Notice::HostLost)
            && !sim[guest].has(&Notice::DealRestarted)
    );
}

#[test]
fn a_stream_of_calls_holds_up_no_bot_and_cannot_fill_the_log() {
    let mut plan = plan("uno", 2, &[]);
    plan.seats[1] = Occupant::Bot(Level::Hard);
    let mut sim = Sim::new(1).playing(plan, person);
    (0..100).for_each(|_| sim.intend(0, sim.act(0, json!("uno"))));
    assert_eq!((sim[0].step(), sim[0].refusals()), (Some(40), vec![Refusal::TooFast; 60]));

    let mut bot_moved_at = sim.now;
    while sim[0].results().is_empty() {
        if sim[0].is_prompted() {
            let draws = |choice: &Choice| choice.answers_prompt && choice.json.is_string();
            let choice = sim[0].legal().into_iter().find(draws).unwrap();
            sim.play(0, choice.json);
            bot_moved_at = sim.now;
        } else {
            sim.intend(0, sim.act(0, json!("uno")));
            sim.run(100);
        }
        assert!(sim.now - bot_moved_at < 15_000, "the bot is held up");
    }
}
