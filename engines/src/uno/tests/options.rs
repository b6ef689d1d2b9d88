//! Stacking, the challenge and the match to 500.

use super::*;

#[test]
fn a_stack_of_eight_falls_on_whoever_cannot_answer() {
    let hands = ["red_draw_two red_1 red_2", "blue_draw_two blue_1", "wild_draw_four green_1"];
    let mut scene = Scene::with(&["stacking"], &hands);
    scene.play(ANN, "red_draw_two").play(BEN, "blue_draw_two").play(CAL, "wild_draw_four red");
    assert_eq!(scene.refusal(ANN, play("red_1")), Refusal::AnswerTheStack);
    assert_eq!(scene.act(ANN, Action::Draw).sizes(), [10, 1, 1]);
    assert_eq!(scene.turn(), BEN);
}

#[test]
fn any_plus_two_answers_a_plus_four_and_sets_the_colour() {
    let mut scene = Scene::with(&["stacking"], &["wild_draw_four red_1", "blue_draw_two wild"]);
    scene.play(ANN, "wild_draw_four green");
    assert_eq!(scene.refusal(BEN, play("wild red")), Refusal::AnswerTheStack);
    assert_eq!(scene.clone().act(BEN, Action::Draw).sizes(), [1, 6]);
    let table = scene.play(BEN, "blue_draw_two").game.table;
    assert_eq!((table.colour, table.pending), (Colour::Blue, 6));
}

#[test]
fn a_stand_in_settles_a_pending_stack_in_either_direction() {
    for (clockwise, attacker, next) in [(true, BEN, 3), (false, 3, BEN)] {
        let armed = "red_draw_two red_1 red_2";
        let mut scene =
            Scene::with(&["stacking"], &["blue_1 blue_2", armed, "blue_3 blue_4", armed]);
        (scene.game.table.clockwise, scene.game.table.turn) = (clockwise, attacker);
        scene.play(attacker, "red_draw_two").let_a_bot_move();
        assert_eq!((scene.sizes()[2], scene.game.table.pending, scene.turn()), (4, 0, next));
    }
}

#[test]
fn stacking_and_the_challenge_conflict() {
    let setup = Setup::parse(&Uno::INFO, 2, &[("stacking", "on"), ("challenge", "on")]).unwrap();
    let fault = Uno::new(&setup, Seed::default()).unwrap_err().to_string();
    assert_eq!(fault, "options stacking and challenge cannot be used together");
}

fn facing_a_four(kept: &str) -> Scene {
    let hand = format!("wild_draw_four {kept}");
    let mut scene = Scene::with(&["challenge"], &[&hand, "green_1 green_2", "green_3 green_4"]);
    scene.play(ANN, "wild_draw_four green");
    scene
}

#[test]
fn a_bluffer_draws_four_and_only_the_challenger_sees_the_hand() {
    let mut scene = facing_a_four("red_1 blue_1");
    assert_eq!(scene.refusal(BEN, play("green_1")), Refusal::AnswerTheFour);
    assert_eq!(scene.act(BEN, Action::Challenge).sizes(), [6, 2, 2]);
    let shown = Event::HandShown { seat: ANN, cards: cards("red_1 blue_1") };
    let sees = |viewer| scene.heard(viewer).contains(&shown);
    assert_eq!(
        [Viewer::Seat(BEN), Viewer::Seat(CAL), Viewer::Watcher].map(sees),
        [true, false, false]
    );
    scene.play(BEN, "green_1");
}

#[test]
fn matching_numbers_and_wilds_leave_a_four_honest() {
    let mut scene = facing_a_four("blue_5 wild");
    assert_eq!(scene.act(BEN, Action::Challenge).sizes(), [2, 8, 2]);
    assert_eq!(scene.turn(), CAL);
}

#[test]
fn an_unchallenged_four_costs_four() {
    let mut scene = facing_a_four("red_1 blue_1");
    assert_eq!(scene.act(BEN, Action::Draw).sizes(), [2, 6, 2]);
    assert_eq!(scene.refusal(CAL, Action::Challenge), Refusal::NothingToChallenge);
}

#[test]
fn cards_drawn_after_a_four_do_not_make_it_a_bluff() {
    let mut scene = facing_a_four("blue_1").on_pile("red_1 red_2");
    assert_eq!(scene.act(CAL, Action::ContreUno).act(BEN, Action::Challenge).sizes(), [3, 8, 2]);
}

fn round_won_from(score: u32) -> Scene {
    let hands = ["red_draw_two", "blue_7 blue_skip", "wild green_0"];
    let mut scene = Scene::with(&["match_to_500"], &hands).on_pile("green_1 green_2");
    scene.game.place_mut(ANN).score = score;
    scene.act(ANN, Action::Uno).play(ANN, "red_draw_two");
    scene
}

#[test]
fn a_round_scores_the_other_hands_after_the_final_draw_and_the_deal_moves_on() {
    let mut scene = round_won_from(419);
    let players = scene.game.view(Viewer::Watcher).players;
    let scores: Vec<_> = players.iter().map(|player| (player.score, player.forfeit)).collect();
    assert_eq!(scores, [(499, 0), (0, 30), (0, 50)]);
    assert_eq!(scene.refusal(BEN, Action::ContreUno), Refusal::BetweenRounds);
    assert_eq!(scene.game.deadline(), Some(5000));
    scene.attempt(Input::Room(RoomAction::Time)).unwrap();
    assert_eq!((scene.sizes(), scene.turn(), scene.game.round), (vec![7; 3], BEN, 2));
}

#[test]
fn five_hundred_points_win_the_match() {
    let outcome = round_won_from(420).game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.seats[0].score), (vec![ANN], Some(500)));
}
