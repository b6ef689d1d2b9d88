//! The bottle, answers, verdicts, the end and the counters.

use std::collections::BTreeSet;

use super::*;
use crate::encode;

#[test]
fn the_bottle_picks_among_the_least_picked_and_avoids_the_last_player() {
    let next_after_ann = |picks| -> BTreeSet<Seat> {
        let next = |seed| Scene::new(&[], seed).ask_of(ANN).settle(None).set_picks(picks).ask();
        (0..30).map(next).collect()
    };
    assert_eq!(next_after_ann([2, 1, 1]), [BEN, CAL].into());
    assert_eq!(next_after_ann([2, 2, 2]), [BEN, CAL].into());
    assert_eq!(next_after_ann([1, 2, 2]), [ANN].into());
}

#[test]
fn the_card_stays_hidden_while_the_bottle_spins_and_answers_open_after_its_typing() {
    for (letters, typing) in [(10, 1000), (90, 4500), (200, 7000)] {
        let mut scene = Scene::new(&[], 0);
        assert_eq!(scene.spin().game.deadline(), Some(3200));
        assert_eq!(scene.round().card, None);
        let card = Card::Custom { author: ANN, pool: Pool::Clean, text: "é".repeat(letters) };
        scene.game.decks.stacks[0].push(card);
        assert_eq!(scene.room(RoomAction::Time).game.deadline(), Some(800 + typing + 1500));
        assert_eq!(scene.refusal(scene.round().player, Action::Skip), Refusal::NotNow);
    }
}

#[test]
fn a_skip_scores_nothing_and_counts_as_a_round() {
    let mut scene = Scene::new(&[], 0);
    assert_eq!(scene.ask_of(BEN).settle(None).refusal(CHEF, VALID), Refusal::NotNow);
    assert_eq!(scene.scores(), [0; 4]);
    assert!(scene.stopped().counts);
    assert_eq!(scene.spin().round().number, 2);
}

#[test]
fn an_answer_is_tidied_and_has_1_to_500_characters() {
    let mut scene = Scene::new(&[], 0);
    assert_eq!(scene.ask_of(ANN).refusal(ANN, typed(" \t\r\n")), Refusal::AnswerLength);
    assert_eq!(scene.refusal(ANN, typed(&"é".repeat(501))), Refusal::AnswerLength);
    assert_eq!(scene.refusal(ANN, Action::Done), Refusal::IsAQuestion);
    scene.clone().act(ANN, typed(&"é".repeat(500)));
    let answer = scene.act(ANN, typed(" My  \u{1b}cat\r\n")).round().answer.clone();
    assert_eq!(answer, Some(Answer::Typed { text: "My cat".to_owned() }));
}

#[test]
fn pressing_valid_five_times_gives_one_point() {
    let mut scene = Scene::new(&[], 0);
    let prompt = scene.ask_of(ANN).act(ANN, typed("Yes")).game.prompt(CHEF);
    assert_eq!(scene.refusal(BEN, VALID), Refusal::OnlyChef);
    scene.act(CHEF, VALID);
    for _ in 0..4 {
        assert_eq!(scene.refusal(CHEF, VALID), Refusal::NotNow);
    }
    assert_eq!(scene.scores(), [0, 1, 0, 0]);
    assert_ne!(scene.game.prompt(CHEF), prompt);
}

#[test]
fn a_swap_changes_only_the_card_and_outdates_an_answer_on_its_way() {
    let mut scene = Scene::new(&[("theme", "normal")], 0);
    let (first, prompt) = (scene.ask_of(ANN).round().clone(), scene.game.prompt(ANN));
    for _ in 0..400 {
        let before = scene.round().card.clone().unwrap();
        let after = scene.act(CHEF, Action::SwapCard).round().card.clone().unwrap();
        assert!(after != before && after.pool() == before.pool());
    }
    assert_eq!(Round { card: first.card.clone(), ..scene.round().clone() }, first);
    assert_ne!(scene.room(RoomAction::Time).game.prompt(ANN), prompt);
    assert_eq!(scene.act(ANN, typed("No")).refusal(CHEF, Action::SwapCard), Refusal::NotNow);
}

fn ten_rounds_with_points_for(scorers: &[Seat]) -> Outcome {
    let mut scene = Scene::new(&[], 0);
    scorers.iter().for_each(|&seat| _ = scene.ask_of(seat).settle(Some(true)));
    scene.skip_rounds(10 - scorers.len());
    assert_eq!(scene.refusal(CHEF, Action::Spin), Refusal::NotNow);
    assert_eq!(scene.stopped().seats[0].counters["completed_as_chef"], 0);
    let recap = scene.act(CHEF, Action::Finish).game.view(Viewer::Watcher).ending.unwrap().recap;
    assert!(recap.iter().map(|round| round.number).eq(1..=10));
    scene.game.outcome().unwrap()
}

#[test]
fn a_shared_top_score_has_no_winner_but_the_chef_has_a_complete_game() {
    let outcome = ten_rounds_with_points_for(&[ANN, ANN, ANN, BEN, BEN, BEN, CAL]);
    let scores: Vec<_> = outcome.seats.iter().map(|seat| seat.score).collect();
    assert_eq!((outcome.winners, scores), (vec![], vec![None, Some(3), Some(3), Some(1)]));
    let chef = &outcome.seats[0].counters;
    assert_eq!((chef["completed_as_chef"], chef["rounds_judged"], chef["games_played"]), (1, 7, 1));
}

#[test]
fn a_sole_top_score_of_at_least_one_wins() {
    assert_eq!(ten_rounds_with_points_for(&[BEN]).winners, [BEN]);
    assert!(ten_rounds_with_points_for(&[]).winners.is_empty());
}

#[test]
fn the_chef_or_the_owner_may_stop_and_a_game_without_a_finished_round_does_not_count() {
    let mut scene = Scene::new(&[], 0);
    scene.room(RoomAction::Owner(Some(ANN))).ask_of(BEN);
    assert_eq!(scene.refusal(CAL, Action::Stop), Refusal::OnlyChefOrOwner);
    assert!(!scene.clone().act(ANN, Action::Stop).game.outcome().unwrap().counts);
    let outcome = scene.settle(Some(true)).act(CHEF, Action::Stop).game.outcome().unwrap();
    assert_eq!((outcome.counts, outcome.winners), (true, vec![BEN]));
}

#[test]
fn a_run_survives_invalid_answers_and_void_rounds_but_not_a_skip() {
    let mut scene = Scene::new(&[("theme", "hard")], 0);
    scene.ask_of(ANN).settle(Some(true)).ask_of(ANN).settle(Some(false));
    scene.ask_of(ANN).room(RoomAction::Leave(ANN)).room(RoomAction::Join(ANN));
    scene.ask_of(ANN).settle(Some(true)).ask_of(ANN).settle(None).ask_of(ANN).settle(Some(true));
    let counters = &scene.stopped().seats[1].counters;
    let names =
        ["answers", "valid_answers", "longest_run", "longest_run_hard", "longest_run_clean"];
    assert_eq!(names.map(|name| counters[name]), [4, 3, 3, 3, 0]);
}

#[test]
fn a_pools_run_is_reset_only_by_a_skip_in_that_pool() {
    let mut scene = Scene::new(&[("theme", "normal"), ("rounds", "20")], 0);
    for _ in 0..20 {
        let is_pointed = scene.ask_of(ANN).game.table.card().unwrap().pool() == Pool::Normal;
        scene.settle(is_pointed.then_some(true));
    }
    let counters = &scene.stopped().seats[1].counters;
    assert_eq!(counters["longest_run_normal"], 5);
    assert!(counters["longest_run"] <= 2);
}

#[test]
fn views_stay_small_in_play_and_the_recap_is_bounded() {
    let longest = "😀".repeat(500);
    for (rounds, answer, kept) in [(20, &*longest, 20), (60, &*longest, 28), (150, "No", 100)] {
        let mut scene = Scene::new(&[("rounds", "free")], 0);
        for _ in 0..rounds {
            scene.ask_of(ANN).act(ANN, typed(answer)).act(CHEF, VALID);
            assert!(encode(&scene.game.view(Viewer::Watcher)).len() < 2200);
        }
        let view = scene.room(RoomAction::Stop).game.view(Viewer::Seat(ANN));
        assert!(encode(&view).len() < 60_000);
        let Ending { recap, complete, .. } = view.ending.unwrap();
        assert_eq!((recap.len(), recap.last().unwrap().number, complete), (kept, rounds, false));
    }
}

#[test]
fn seats_that_all_keep_taking_their_first_action_complete_a_game() {
    for seed in 0..20 {
        let mut scene = Scene::without_chef(&[("dares", "on")], seed);
        scene.room(RoomAction::Owner([Some(CAL), None][usize::from(seed % 2)]));
        for step in 0..400 {
            let seat = step % 5;
            let first = Truth::legal(&scene.game.view(Viewer::Seat(seat as u8))).into_iter().next();
            if let Some(mut action) = first {
                Truth::text_mut(&mut action)
                    .into_iter()
                    .for_each(|it| *it = format!("Words {step}"));
                scene.act(seat as u8, action);
            } else if seat == 4 && scene.game.deadline().is_some() {
                scene.room(RoomAction::Time);
            }
        }
        assert!(scene.game.complete, "{:?}", scene.game.table);
    }
}
