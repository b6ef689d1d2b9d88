//! One room, many matches.

use plafee_engines::{GAMES, Level, SetupError};
use serde_json::json;

use super::sim::{Id, Sim, autoplayer, person, plan};
use crate::{
    Audit, Hosting, Intent, Notice, Occupant, Order, Profile, Refusal, Rotation, Stage, Start,
};

fn seated(sim: &Sim) -> Vec<Id> {
    sim[0]
        .record()
        .seated()
        .map(|key| sim.nodes.iter().position(|node| node.key == key).unwrap())
        .collect()
}

#[test]
fn every_game_is_played_to_an_agreed_and_audited_end() {
    for (seed, game) in (0..).zip(GAMES) {
        let mut sim = Sim::new(seed).playing(plan(game.info().id, 3, &[]), autoplayer);
        let watcher = sim.join(0, Profile { watch: true, ..person("Wes") });
        sim.finish(&[0, 1, 2, watcher], 1);
        let (audit, replays) =
            if game.info().confidential { (Audit::Skipped, 0) } else { (Audit::Ok, 1) };
        for node in &sim.nodes {
            assert_eq!(node.results(), sim[0].results());
            assert_eq!((node.results()[0].audit, node.replays.len()), (audit, replays));
            assert_eq!((&node.replays, node.refusals()), (&sim[0].replays, vec![]));
        }
    }
}

#[test]
fn a_watcher_is_sent_no_hand() {
    let mut sim = Sim::new(1);
    sim.host(autoplayer("A"), plan("scopa", 2, &[]));
    let (guest, watcher) =
        (sim.join(0, autoplayer("B")), sim.join(0, Profile { watch: true, ..person("W") }));
    sim.order(0, Order::Start);
    sim.within(60_000, |sim| sim[watcher].step() > Some(30));

    let secret = sim[0].memory().unwrap().held.as_ref().unwrap().secret.unwrap();
    let holds = |id: Id, bytes: &[u8]| {
        sim[id].traffic.iter().any(|batch| batch.windows(bytes.len()).any(|window| window == bytes))
    };
    assert!(!holds(watcher, &secret.0) && !holds(guest, &secret.0));
    for notice in &sim[guest].notices {
        let Notice::Table(table) = notice else { continue };
        assert!(holds(guest, &table.view) && !holds(watcher, &table.view));
    }
    for notice in &sim[watcher].notices {
        let Notice::Table(table) = notice else { continue };
        assert_eq!(table.game.view_json(&table.view).unwrap()["hand"], json!([]));
    }
    assert_eq!(sim[watcher].memory().unwrap().held.as_ref().unwrap().share, None);
}

#[test]
fn a_rematch_moves_the_start_on_and_another_game_keeps_code_and_score() {
    let mut sim = Sim::new(2).playing(plan("connect4", 2, &[]), person);
    let code = sim[0].record().code;
    for winner in [0, 1] {
        for turn in 0..7 {
            sim.play((winner + turn) % 2, json!({"drop": 1 + turn % 2}));
        }
        assert_eq!(sim[1].results()[winner].outcome.winners, [winner as u8]);
        sim.order(
            0,
            if winner == 0 { Order::Start } else { Order::ChooseGame("scopa".parse().unwrap()) },
        );
        sim.run(200);
    }
    sim.order(0, Order::Start);
    sim.run(200);
    let record = sim[1].record();
    assert_eq!((sim[1].table().game.id(), record.code, record.matches_played), ("scopa", code, 2));
    assert!(record.members.iter().all(|member| member.wins == 1));
    assert_ne!(sim[1].results()[0].id, sim[1].results()[1].id);
}

#[test]
fn a_counted_room_starts_by_itself_and_closes_after_its_last_match() {
    let mut sim = Sim::new(3);
    let mut plan = plan("connect4", 3, &[]);
    plan.seats[2] = Occupant::Bot(Level::Random);
    sim.add(autoplayer("A"), Start::Host(Hosting { matches: Some(3), ..Hosting::new(plan) }));
    sim.run(5_000);
    assert_eq!(sim[0].record().stage, Stage::Lobby);
    sim.join(0, autoplayer("B"));
    sim.within(120_000, |sim| sim.nodes.iter().all(|node| node.peer.is_none()));
    for node in &sim.nodes {
        assert_eq!((node.results().len(), node.closed(), &node.journal), (3, Some(Ok(())), &None));
    }
}

#[test]
fn six_friends_rotate_through_four_seats() {
    let mut sim = Sim::new(4);
    sim.host(autoplayer("A"), plan("connect4", 4, &[]));
    for _ in 1..6 {
        sim.join(0, autoplayer("Friend"));
    }
    sim.order(0, Order::SetRotation(Rotation::Rotate));
    let mut played = [0; 6];
    for matches in 1..=3 {
        seated(&sim).into_iter().for_each(|id| played[id] += 1);
        sim.order(0, Order::Start);
        sim.finish(&[0, 5], matches);
    }
    assert_eq!(played, [2; 6]);
}

#[test]
fn the_winner_stays_and_the_queue_comes_in_its_order() {
    let mut sim = Sim::new(5).playing(plan("connect4", 2, &[]), person);
    let (first, _) = (sim.join(0, person("C")), sim.join(0, person("D")));
    sim.order(0, Order::SetRotation(Rotation::WinnerStays));
    (0..7).for_each(|turn| sim.play(turn % 2, json!({"drop": 1 + turn % 2})));
    assert_eq!(seated(&sim), [0, first]);
    assert_eq!(sim[0].record().queue, [sim[3].key, sim[1].key]);
}

#[test]
fn the_owner_arranges_seats_and_anyone_may_sit_out() {
    let mut sim = Sim::new(6);
    sim.host(person("A"), plan("scopa", 2, &[]));
    let (ben, cal) = (sim.join(0, person("B")), sim.join(0, person("C")));
    sim.order(0, Order::SetOption { key: "Teams".to_owned(), value: "yes".to_owned() });
    assert_eq!((sim[0].record().plan.seats.len(), seated(&sim)), (4, vec![0, ben, cal]));
    sim.order(0, Order::Start);
    sim.order(0, Order::Seat { seat: 0, occupant: Occupant::Person(sim[cal].key) });
    assert_eq!(seated(&sim), [cal, ben, 0]);

    sim.order(0, Order::SetSeats(2));
    assert!(!sim[0].record().plan.settings.is_on("teams"));
    assert_eq!((seated(&sim), &sim[0].record().queue), (vec![cal, ben], &vec![sim[0].key]));
    sim.ask(ben, Intent::SitOut);
    assert_eq!(seated(&sim), [cal, 0]);
    sim.ask(ben, Intent::Play);
    assert_eq!(sim[0].record().queue, [sim[ben].key]);

    sim.order(0, Order::SetSeats(9));
    sim.order(0, Order::Seat { seat: 2, occupant: Occupant::Empty });
    let too_many = Refusal::Setup(SetupError::Seats { asked: 9, min: 2, max: 4 });
    assert_eq!(sim[0].refusals(), [Refusal::EmptySeats, too_many, Refusal::NoSuchSeat]);
}

#[test]
fn a_guest_cannot_do_the_owners_job_until_it_is_passed() {
    let mut sim = Sim::new(7).playing(plan("scopa", 2, &[]), person);
    let before = sim[0].record().clone();
    let orders = [
        Order::Start,
        Order::Stop,
        Order::Kick(sim[0].key),
        Order::Lock(true),
        Order::PassOwnership(sim[1].key),
    ];
    orders.iter().for_each(|order| sim.order(1, order.clone()));
    assert_eq!(
        (sim[1].refusals(), sim[0].record()),
        (vec![Refusal::NotOwner; orders.len()], &before)
    );

    sim.order(0, Order::PassOwnership(sim[1].key));
    sim.order(0, Order::Stop);
    sim.order(1, Order::SetSeats(3));
    sim.order(1, Order::Kick(sim[0].key));
    assert_eq!(sim[0].refusals(), [Refusal::NotOwner]);
    assert_eq!(sim[1].refusals()[orders.len()..], [Refusal::MatchInProgress, Refusal::CannotKick]);
    sim.order(1, Order::Stop);
    assert!(sim.nodes.iter().all(|node| node.has(&Notice::Abandoned) && node.results().is_empty()));
}

#[test]
fn a_pause_holds_people_bots_and_the_timer() {
    let mut plan = plan("connect4", 3, &[]);
    (plan.seats[1], plan.turn_timer) = (Occupant::Bot(Level::Easy), Some(5));
    let mut sim = Sim::new(8).playing(plan, person);
    sim.play(0, json!({"drop": 1}));
    sim.order(0, Order::Pause(true));
    sim.run(60_000);
    assert_eq!(sim[1].step(), Some(1));
    sim.order(0, Order::Pause(false));
    sim.within(3_000, |sim| sim[1].is_prompted());
    sim.order(0, Order::Pause(true));
    sim.play(1, json!({"drop": 1}));
    sim.run(60_000);
    sim.order(0, Order::Pause(false));
    sim.run(4_000);
    assert_eq!((sim[1].step(), sim[1].refusals()), (Some(2), vec![Refusal::Paused]));
}

#[test]
fn the_owner_skips_the_pause_between_hands() {
    let mut sim = Sim::new(9).playing(plan("scopa", 2, &[]), person);
    sim.order(0, Order::Skip);
    assert_eq!(sim[0].refusals(), [Refusal::NothingToSkip]);
    while sim[1].view()["sides"][0]["score"].is_null() {
        sim.play_any();
    }
    assert!(sim[1].table().status.pause_left > Some(2_000));
    sim.order(0, Order::Skip);
    assert_eq!(sim[1].view()["hand_number"], 2);
}

#[test]
fn chat_is_plain_bounded_text_for_those_present() {
    let mut sim = Sim::new(10);
    sim.host(person("A"), plan("scopa", 2, &[]));
    sim.ask(0, Intent::Chat("before".to_owned()));
    let guest = sim.join(0, person("B"));
    for text in ["  ciao \u{1b}\u{202E}<b>\n", " ", &"é".repeat(501), &"x".repeat(50_000)] {
        sim.ask(guest, Intent::Chat(text.to_owned()));
    }
    assert_eq!((sim[0].chat().len(), sim[guest].chat()), (2, vec!["B: ciao <b>".to_owned()]));
    assert_eq!(sim[guest].refusals(), [Refusal::Blank, Refusal::TooLong, Refusal::TooLong]);

    (0..100).for_each(|_| sim.intend(guest, Intent::Chat("spam".to_owned())));
    sim.run(100);
    assert!(sim[0].chat().len() < 50 && sim[guest].refusals().ends_with(&[Refusal::TooFast]));
}

#[test]
fn everyone_learns_each_links_delay() {
    let mut sim = Sim::new(11).playing(plan("scopa", 3, &[]), person);
    sim[2].delay = 190;
    sim.run(6_000);
    assert!(sim[1].has(&Notice::Delays(vec![(sim[1].key, 40), (sim[2].key, 400)])));
}

#[test]
fn every_result_names_the_account_that_each_seat_claimed() {
    const UUID: &str = "7e0d7f8a-5d96-424f-bcc8-40f31bce72b2";
    let profile = |name: &str| Profile {
        account: crate::ClaimedAccount::from_uuid(&UUID.to_uppercase()).filter(|_| name == "B"),
        ..autoplayer(name)
    };
    let mut sim = Sim::new(1).playing(plan("connect4", 2, &[]), profile);
    sim.finish(&[0, 1], 1);
    for id in [0, 1] {
        let players = sim[id].results()[0].players.clone();
        let claims: Vec<_> = players.iter().map(|it| Some(it.account?.to_string())).collect();
        assert_eq!(claims, [None, Some(UUID.to_owned())]);
    }
}
