//! UNO and Contre-UNO, with and without lag.

use super::*;

/// Ann has just played down to a red 4, and has not called.
fn ann_is_silent() -> Scene {
    let mut scene = Scene::new(&["red_1 red_4", "red_2 red_3 blue_1", "red_6 red_7 blue_2"]);
    scene.play(ANN, "red_1");
    scene
}

#[test]
fn a_silent_player_is_caught_and_a_second_accuser_pays() {
    let mut scene = ann_is_silent();
    assert_eq!(scene.act(BEN, Action::ContreUno).sizes(), [3, 3, 3]);
    assert_eq!(scene.wait(5000).act(CAL, Action::ContreUno).sizes(), [3, 3, 5]);
    assert_eq!(scene.turn(), BEN);
}

#[test]
fn a_last_card_without_a_call_stays_played_and_costs_two() {
    let mut scene = ann_is_silent();
    scene.play(BEN, "red_2").play(CAL, "red_6").play(ANN, "red_4");
    assert_eq!((scene.game.table.top, scene.sizes()[0]), (card("red_4"), 2));
    assert_eq!((scene.turn(), scene.winners()), (BEN, None));
}

#[test]
fn a_last_action_card_without_a_call_still_takes_effect() {
    let mut scene = Scene::new(&["red_draw_two", "blue_1", "blue_2"]);
    assert_eq!(scene.play(ANN, "red_draw_two").sizes(), [2, 3, 1]);
    assert_eq!(scene.turn(), CAL);
}

#[test]
fn a_call_with_four_cards_is_heard_and_does_nothing() {
    let mut scene = Scene::new(&["red_1 red_2", "red_3 red_4", "blue_1 blue_2 blue_3 blue_4"]);
    let before = scene.game.clone();
    scene.act(CAL, Action::Uno);
    assert_eq!(scene.heard(Viewer::Watcher), [Event::Called { seat: CAL, protects: false }]);
    assert_eq!(scene.game, before);
}

#[test]
fn a_silent_player_stays_open_however_many_turns_go_by() {
    let mut scene = ann_is_silent();
    scene.play(BEN, "red_2").play(CAL, "red_6").wait(60_000);
    assert_eq!(scene.act(CAL, Action::ContreUno).sizes(), [3, 2, 2]);
}

#[test]
fn only_the_lowest_silent_opponent_is_caught() {
    let hands = ["red_1", "red_2", "red_3"];
    assert_eq!(Scene::new(&hands).act(CAL, Action::ContreUno).sizes(), [3, 1, 1]);
    assert_eq!(Scene::new(&hands).act(ANN, Action::ContreUno).sizes(), [1, 3, 1]);
}

#[test]
fn protection_ends_when_the_hand_grows() {
    let mut scene = Scene::new(&["blue_1", "red_2 red_3"]).on_pile("red_9");
    scene.act(ANN, Action::Uno).act(ANN, Action::Draw).play(ANN, "red_9");
    assert_eq!(scene.act(BEN, Action::ContreUno).sizes(), [3, 2]);
}

#[test]
fn a_call_with_two_cards_counts_only_on_turn_and_only_before_a_play() {
    let mut scene = Scene::new(&["red_1 red_2 red_3", "red_4 red_6"]);
    scene.act(BEN, Action::Uno).play(ANN, "red_1").play(BEN, "red_4");
    assert_eq!(scene.act(ANN, Action::ContreUno).sizes(), [2, 3]);

    let mut scene = Scene::new(&["red_1 red_2", "red_4"]).empty_pile(Some(BEN));
    scene.act(ANN, Action::Uno).act(ANN, Action::Draw);
    assert!(!scene.game.place(ANN).called);
}

#[test]
fn a_miss_is_free_for_one_second_after_a_valid_call_or_catch() {
    for (seat, action) in [(ANN, Action::Uno), (BEN, Action::ContreUno)] {
        let mut scene = ann_is_silent();
        scene.wait(3000).act(seat, action).wait(1000).act(CAL, Action::ContreUno);
        assert_eq!(scene.heard(Viewer::Watcher), [Event::Missed { seat: CAL, forgiven: true }]);
        assert_eq!(scene.act(ANN, Action::Uno).wait(1).act(CAL, Action::ContreUno).sizes()[2], 5);
    }
}

#[test]
fn a_call_a_catch_and_a_card_sent_together_are_each_answered_in_any_order() {
    let sent = [(ANN, Action::Uno), (CAL, Action::ContreUno), (BEN, play("red_2"))];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut scene = ann_is_silent();
        let prompt = scene.game.prompt(BEN);
        for (seat, action) in order.map(|index| sent[index]) {
            assert!(seat != BEN || scene.game.prompt(BEN) == prompt);
            assert!(!scene.wait(200).act(seat, action).events.is_empty());
        }
        let called_first = order.iter().find(|&&index| index != 2) == Some(&0);
        assert_eq!(scene.sizes(), [if called_first { 1 } else { 3 }, 2, 3], "{order:?}");
    }
}

#[test]
fn an_honest_call_with_a_wild_is_safe_from_a_hammering_rival() {
    let mut scene = Scene::new(&["wild blue_1", "red_2 red_3"]);
    let prompt = scene.game.prompt(ANN);
    for action in [Action::Uno, play("wild blue")] {
        assert_eq!(scene.game.prompt(ANN), prompt);
        scene.act(ANN, action);
        for _ in 0..4 {
            scene.wait(100).act(BEN, Action::ContreUno);
        }
    }
    assert_eq!(scene.wait(400).act(BEN, Action::ContreUno).sizes(), [1, 4]);
}
