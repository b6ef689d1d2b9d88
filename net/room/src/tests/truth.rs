//! What rooms do for a game that has no bots, and words that must stay private.

use serde_json::json;

use super::sim::{Sim, autoplayer, person, plan};
use crate::{Audit, Intent, Notice, Occupant, Order, Profile, Refusal, Stage};

fn adult(name: &str) -> Profile {
    Profile { adult: true, ..person(name) }
}

#[test]
fn a_newcomer_joins_in_mid_game_and_a_leaver_returns_to_the_same_seat() {
    let mut sim = Sim::new(1).playing(plan("truth", 3, &[]), autoplayer);
    sim.run(2_000);
    let late = sim.join(0, autoplayer("D"));
    assert!(
        sim[late]
            .notices
            .iter()
            .any(|notice| matches!(notice, Notice::Joined { seat: Some(3), .. }))
    );
    assert_eq!(sim[1].table().names(), ["A", "B", "C", "D"]);
    sim.ask(2, Intent::Leave);
    assert_eq!(sim[1].view()["table"]["people"][2]["present"], false);
    sim.boot(2, sim.link_to(0));
    sim.run(200);
    assert_eq!(
        (sim[2].table().seat, &sim[1].view()["table"]["people"][2]["present"]),
        (Some(2), &json!(true))
    );
    sim.finish(&[0, 2, late], 1);
    assert_eq!(
        (sim[late].results()[0].players.len(), sim[late].results()[0].audit),
        (4, Audit::Skipped)
    );
}

#[test]
fn custom_questions_carry_over_and_never_reach_a_disk() {
    let mut sim = Sim::new(2).playing(plan("truth", 3, &[]), person);
    let add = sim[1].legal().into_iter().find(|choice| choice.takes_text).unwrap();
    let action = sim[1].table().game.with_text(&add.action, "Tea or coffee?").unwrap();
    sim.ask(1, sim[1].table().act(action));
    sim.play_any();
    for node in &sim.nodes {
        assert!(node.stored().unwrap().held.is_none());
        assert!(!node.journal.as_ref().unwrap().windows(6).any(|window| window == b"coffee"));
    }
    sim.order(0, Order::Stop);
    sim.order(0, Order::Start);
    sim.run(200);
    assert_eq!(sim[1].results().len(), 1);
    assert_eq!(sim[1].view()["own_questions"][0]["text"], "Tea or coffee?");
    assert!(sim.nodes.iter().all(|node| node.replays.is_empty()));
}

#[test]
fn a_resumed_host_reopens_the_lobby() {
    let mut sim = Sim::new(3).playing(plan("truth", 3, &[]), person);
    let code = sim[0].record().code;
    (0..3).for_each(|id| sim.crash(id, false));
    sim.resume(0);
    sim.within(3_000, |sim| sim[0].record().epoch == 2);
    assert_eq!((sim[0].record().stage, sim[0].record().code), (Stage::Lobby, code));
}

#[test]
fn an_adults_table_shows_nothing_before_the_confirmation() {
    let mut sim = Sim::new(4).playing(plan("truth", 3, &[("theme", "hard")]), adult);
    let minor = sim.join(0, person("M"));
    sim.ask(0, Intent::Chat("frank words".to_owned()));
    sim.play_any();
    assert!(sim[minor].notices.iter().all(|notice| matches!(
        notice,
        Notice::Room(_) | Notice::Joined { .. } | Notice::Delays(_)
    )));
    assert_eq!(sim[0].table().players.len(), 3);
    sim.ask(minor, Intent::ConfirmAdult);
    assert_eq!(sim[minor].table().seat, Some(3));
}

#[test]
fn an_adults_table_needs_an_adult_host_and_takes_no_bots() {
    let mut sim = Sim::new(5);
    sim.host(person("A"), plan("truth", 3, &[]));
    for _ in 0..2 {
        sim.join(0, adult("B"));
    }
    sim.order(0, Order::SetOption { key: "theme".to_owned(), value: "hard".to_owned() });
    sim.order(0, Order::Seat { seat: 1, occupant: Occupant::Bot(plafee_engines::Level::Easy) });
    sim.order(0, Order::Start);
    assert_eq!(sim[0].refusals(), [Refusal::NoBots, Refusal::AdultsOnly]);
    sim.ask(0, Intent::ConfirmAdult);
    sim.order(0, Order::Start);
    sim.within(200, |sim| sim[1].try_table().is_some());
}
