//! The five effects, wherever a mystery card turns up.

use super::*;

/// Tries generators until the action fires exactly these effects.
fn firing(scene: &Scene, seat: Seat, action: Action, wanted: &[Effect]) -> Scene {
    let tries = (0..500).map(|seed| {
        let mut scene = scene.clone();
        scene.game.rng = Rng::numbered(seed, 0);
        scene.act(seat, action);
        scene
    });
    { tries }.find(|scene| effects(scene) == wanted).unwrap()
}

fn effects(scene: &Scene) -> Vec<Effect> {
    let effect =
        |event| if let Event::Mystery { effect, .. } = event { Some(effect) } else { None };
    scene.heard(Viewer::Watcher).into_iter().filter_map(effect).collect()
}

fn three_hands(pile: &str) -> Scene {
    Scene::new(&["red_draw_two red_1 red_2", "blue_1 blue_2", "green_1 green_2"]).on_pile(pile)
}

#[test]
fn each_effect_does_what_it_says_and_ends_the_turn() {
    let after = |effect| {
        let scene = firing(&three_hands("? red_9"), ANN, Action::Draw, &[effect]);
        assert_eq!(scene.game.pile.mysteries(), 0);
        (scene.sizes(), scene.turn())
    };
    assert_eq!(after(Effect::DrawTen), (vec![13, 2, 2], BEN));
    assert_eq!(after(Effect::DrawEight), (vec![11, 2, 2], BEN));
    assert_eq!(after(Effect::NextDrawsTwo), (vec![3, 4, 2], BEN));
    assert_eq!(after(Effect::Reverse), (vec![3, 2, 2], CAL));
    // Ben and Cal tie for fewest, and the lower seat has it.
    assert_eq!(after(Effect::Swap), (vec![2, 3, 2], BEN));
}

#[test]
fn effects_and_colours_come_up_evenly() {
    let (mut by_effect, mut by_colour) = ([0; 5], [0; 4]);
    let mut scene = three_hands("?");
    for seed in 0..2000 {
        scene.game.rng = Rng::numbered(seed, 0);
        for event in scene.clone().act(ANN, Action::Draw).heard(Viewer::Watcher) {
            match event {
                Event::Mystery { effect, .. } => by_effect[effect as usize] += 1,
                Event::ColourRedrawn { colour } => by_colour[colour as usize] += 1,
                _ => {}
            }
        }
    }
    assert!(by_effect.iter().all(|count| (340..460).contains(count)), "{by_effect:?}");
    assert!(by_colour.iter().all(|count| (150..250).contains(count)), "{by_colour:?}");
}

#[test]
fn six_cards_are_swapped_for_the_smallest_hand() {
    let six = "blue_1 blue_2 blue_3 blue_4 blue_6 blue_7";
    let mut scene =
        Scene::new(&["red_1 red_2 red_3", six, "green_1 green_2 green_3 green_4"]).on_pile("?");
    let scene = firing(scene.play(ANN, "red_1"), BEN, Action::Draw, &[Effect::Swap]);
    assert_eq!((scene.sizes(), scene.turn()), (vec![6, 2, 4], CAL));
    assert_eq!(scene.game.place(ANN).hand, cards(six));
}

#[test]
fn a_swap_is_compulsory_and_cancels_both_calls() {
    let mut scene = Scene::new(&["blue_1", "green_1", "green_2 green_3"]).on_pile("?");
    scene.act(ANN, Action::Uno).act(BEN, Action::Uno);
    let view = firing(&scene, ANN, Action::Draw, &[Effect::Swap]).game.view(Viewer::Seat(ANN));
    assert_eq!(view.hand, cards("green_1"));
    assert!(view.players[..2].iter().all(Player::is_exposed));
}

#[test]
fn a_mystery_card_counts_as_one_of_those_owed_and_the_rest_follow_its_effect() {
    let after = |effect| firing(&three_hands("? red_9"), ANN, play("red_draw_two"), &[effect]);
    assert_eq!(after(Effect::DrawEight).sizes(), [2, 11, 2]);
    assert_eq!(after(Effect::Swap).game.place(BEN).hand, cards("red_1 red_2 red_9"));
    let reversed = after(Effect::Reverse);
    assert_eq!((reversed.sizes(), reversed.turn()), (vec![2, 3, 2], ANN));
}

#[test]
fn one_mystery_card_can_uncover_the_other() {
    let both = [Effect::DrawTen, Effect::DrawEight];
    assert_eq!(firing(&three_hands("? red_9 ?"), ANN, Action::Draw, &both).sizes(), [20, 2, 2]);
}

#[test]
fn the_top_number_still_matches_after_the_colour_is_redrawn() {
    let scene = Scene::new(&["red_1", "red_2", "blue_5 green_5 yellow_5"]).on_pile("?");
    let view = firing(&scene, ANN, Action::Draw, &[Effect::Reverse]).game.view(Viewer::Seat(CAL));
    assert!(view.hand.iter().all(|card| view.can_play(card)));
}

#[test]
fn a_drawn_card_that_is_swapped_away_leaves_only_a_pass() {
    let mut scene = Scene::new(&["red_1", "blue_1 blue_2", "green_1 green_2"]).on_pile("red_9 ?");
    let scene = firing(scene.act(ANN, Action::Draw), CAL, Action::ContreUno, &[Effect::Swap]);
    let mut legal = scene.game.view(Viewer::Seat(ANN)).legal();
    legal.retain(Uno::answers_prompt);
    assert_eq!(legal, [Action::Pass]);
}

#[test]
fn a_hand_emptied_by_a_swap_has_not_won() {
    let scene =
        Scene::new(&["red_1", "blue_1 blue_2", "green_1 green_2"]).on_pile("? blue_8 blue_9");
    let mut scene = firing(&scene, ANN, play("red_1"), &[Effect::Swap]);
    assert_eq!((scene.sizes(), scene.winners()), (vec![3, 0, 2], None));
    assert_eq!(scene.act(BEN, Action::Draw).sizes(), [3, 1, 2]);
}

#[test]
fn the_last_draw_of_a_round_cannot_give_its_winner_cards() {
    let hands = ["red_draw_two", "blue_1", "green_1 green_2"];
    let mut scene = Scene::with(&["match_to_500"], &hands).on_pile("? ?");
    scene.act(ANN, Action::Uno);
    let after = |effects: [Effect; 2]| firing(&scene, ANN, play("red_draw_two"), &effects).sizes();
    assert_eq!(after([Effect::Reverse, Effect::NextDrawsTwo]), [0, 1, 4]);
    assert_eq!(after([Effect::Reverse, Effect::Swap]), [0, 2, 1]);
}
