//! The chef's post, arrivals, departures and timers.

use std::collections::BTreeSet;

use super::*;
use RoomAction::{Join, Leave, Owner, TimeOut};

#[test]
fn starting_needs_a_chef_and_two_players() {
    let mut scene = Scene::without_chef(&[], 0);
    assert_eq!(scene.refusal(0, Action::Begin), Refusal::NeedsChef);
    assert_eq!(scene.refusal(ANN, Action::NameChef { seat: BEN }), Refusal::OnlyChefOrOwner);
    assert_eq!(
        scene.act(ANN, Action::ClaimChef).refusal(BEN, Action::ClaimChef),
        Refusal::PostTaken
    );
    assert_eq!(
        scene.room(Leave(BEN)).room(Leave(CAL)).refusal(0, Action::Begin),
        Refusal::NeedsPlayers
    );
    assert_eq!(scene.room(Join(CAL)).act(0, Action::Begin).game.table.phase, Phase::Spinning);
}

#[test]
fn the_lot_can_fall_on_anyone_present() {
    let chef = |seed| {
        Scene::without_chef(&[], seed).room(Leave(BEN)).act(0, Action::DrawChef).game.table.chef
    };
    assert_eq!((0..30).filter_map(chef).collect::<BTreeSet<_>>(), [0, ANN, CAL].into());
}

#[test]
fn with_a_watching_owner_the_chef_begins() {
    let mut scene = Scene::without_chef(&[], 0);
    scene.room(Owner(None)).act(BEN, Action::ClaimChef).act(BEN, Action::Begin);
    assert_eq!(scene.game.table.phase, Phase::Spinning);
}

#[test]
fn someone_who_leaves_before_the_start_is_removed_with_their_questions() {
    let mut scene = Scene::without_chef(&[], 0);
    scene.act(ANN, Action::ClaimChef).act(ANN, add(Pool::Clean, "Why me?")).room(Leave(ANN));
    assert_eq!((scene.game.table.chef, scene.game.carry_over()), (None, vec![]));
    let ann = &scene.act(CHEF, Action::ClaimChef).spin().stopped().seats[1];
    assert_eq!((ann.score, ann.counters["games_played"]), (None, 0));
}

#[test]
fn a_newcomer_starts_on_no_points_with_the_lowest_pick_count() {
    let mut scene = Scene::new(&[], 0);
    scene.ask_of(ANN).settle(Some(true)).set_picks([3, 2, 2]).room(Join(DEE));
    assert_eq!(*scene.game.person(DEE), Person { present: true, score: 0, picks: 2 });
    assert_eq!(scene.stopped().seats[4].score, Some(0));
}

#[test]
fn only_the_next_seat_or_a_vacated_one_can_be_joined_up_to_seven() {
    let mut scene = Scene::new(&[], 0);
    let refused = Err(Refusal::SeatUnavailable);
    assert_eq!([ANN, 5].map(|seat| scene.attempt(Input::Room(Join(seat)))), [refused; 2]);
    assert_eq!(
        scene.room(Join(4)).room(Join(5)).room(Join(6)).attempt(Input::Room(Join(7))),
        refused
    );
}

#[test]
fn a_round_whose_player_leaves_is_void_and_still_counts() {
    let mut scene = Scene::new(&[], 0);
    scene.skip_rounds(6);
    assert_eq!(scene.ask_of(CAL).room(Leave(CAL)).round().verdict, Some(Verdict::Void));
    assert_eq!(scene.spin().round().number, 8);
}

#[test]
fn a_leaver_keeps_their_score_and_is_not_hounded_on_return() {
    let mut scene = Scene::new(&[], 0);
    scene.ask_of(CAL).settle(Some(true)).room(Leave(CAL));
    for _ in 0..6 {
        assert_ne!(scene.ask(), CAL);
        scene.settle(None);
    }
    assert_eq!(
        *scene.room(Join(CAL)).game.person(CAL),
        Person { present: true, score: 1, picks: 4 }
    );
}

#[test]
fn a_spin_waits_for_two_players() {
    let mut scene = Scene::new(&[], 0);
    scene.ask_of(ANN).settle(None).room(Leave(ANN)).room(Leave(BEN));
    assert_eq!(scene.refusal(CHEF, Action::Spin), Refusal::NeedsPlayers);
    assert_eq!(scene.room(Join(DEE)).spin().round().number, 2);
}

#[test]
fn the_owner_referees_until_the_chef_returns_or_is_replaced() {
    let mut scene = Scene::new(&[], 0);
    scene.room(Owner(Some(ANN))).ask_of(BEN).room(Leave(CHEF));
    assert_eq!(scene.game.table.referee(), Some(ANN));
    assert_eq!(scene.clone().room(Join(CHEF)).game.table.referee(), Some(CHEF));
    assert_eq!(scene.act(CAL, Action::ClaimChef).room(Join(CHEF)).game.table.referee(), Some(CAL));
}

#[test]
fn a_stand_in_cannot_judge_their_own_answer() {
    let mut scene = Scene::new(&[], 0);
    scene.room(Owner(Some(ANN))).ask_of(ANN).room(Leave(CHEF)).act(ANN, typed("Me"));
    assert_eq!(scene.refusal(ANN, VALID), Refusal::OnlyChef);
    assert_eq!(scene.refusal(ANN, Action::ClaimChef), Refusal::AwaitsVerdict);
    assert_eq!(scene.refusal(ANN, Action::NameChef { seat: ANN }), Refusal::AwaitsVerdict);
    assert_eq!(scene.act(BEN, Action::ClaimChef).act(BEN, VALID).scores(), [0, 1, 0, 0]);
}

#[test]
fn a_handover_catches_the_former_chef_up_and_leaves_the_answer_undisturbed() {
    let mut scene = Scene::new(&[], 0);
    scene.ask_of(BEN).settle(Some(true)).ask_of(ANN).set_picks([4, 2, 3]);
    let prompt = scene.game.prompt(ANN);
    scene.act(CHEF, Action::NameChef { seat: BEN });
    assert_eq!((scene.game.person(CHEF).picks, scene.game.prompt(ANN)), (3, prompt));
    assert!(scene.stopped().winners.is_empty(), "the chef is not ranked");
}

#[test]
fn timers_alone_carry_a_game_to_its_end() {
    let mut scene = Scene::without_chef(&[], 0);
    while scene.game.outcome().is_none() {
        let owing = (0..4).find(|&seat| scene.game.prompt(seat).is_some());
        scene.room(owing.map_or(RoomAction::Time, TimeOut));
    }
    let recap = scene.game.recap.rounds();
    assert!(recap.len() == 10 && recap.iter().all(|it| it.verdict == Some(Verdict::Skipped)));
}

#[test]
fn an_answer_stands_when_the_chefs_timer_runs_out() {
    let mut scene = Scene::new(&[], 0);
    assert_eq!(scene.ask_of(ANN).act(ANN, typed("Yes")).room(TimeOut(CHEF)).scores(), [0, 1, 0, 0]);
    assert_eq!(scene.stopped().seats[0].counters["rounds_judged"], 0);
}

#[test]
fn three_people_are_never_stuck_however_others_come_and_go() {
    for seed in 0..60 {
        let (mut scene, mut rng) = (Scene::without_chef(&[], seed), Rng::new([seed; 32]));
        while scene.game.outcome().is_none() {
            let seat = rng.below(8) as u8;
            let mut legal = Truth::legal(&scene.game.view(Viewer::Seat(seat)));
            assert_eq!(legal.iter().any(Truth::answers_prompt), scene.game.prompt(seat).is_some());
            let is_awaited = (0..7).any(|seat| scene.game.prompt(seat).is_some());
            assert!(
                is_awaited || scene.game.deadline().is_some() || !scene.game.table.has_players()
            );

            legal.retain(|action| *action != Action::Stop);
            let room = [
                Join(seat),
                Leave(seat),
                TimeOut(seat),
                Owner(Some(seat)),
                Owner(None),
                RoomAction::Time,
            ];
            let input = match rng.pick(&legal).filter(|_| rng.chance(40)) {
                Some(action) => Input::Seat(seat, action.clone()),
                None => Input::Room(*rng.pick(&room).unwrap()),
            };
            let before = scene.game.clone();
            assert!(scene.attempt(input).is_ok() || scene.game == before);
            assert!(scene.game.view(Viewer::Seat(seat)).is_sound());
        }
    }
}
