//! The deal and the ordinary turn.

use super::*;

#[test]
fn the_deal_is_seven_each_on_a_number_card_with_mystery_cards_only_in_the_pile() {
    for (seats, seed) in (2..=8).flat_map(|seats| (0..40).map(move |seed| (seats, seed))) {
        let setup = Setup::parse(&Uno::INFO, seats, &[]).unwrap().with_rematch(1);
        let view = Uno::new(&setup, [seed; 32]).unwrap().view(Viewer::Watcher);
        assert!(view.players.iter().all(|player| player.cards == 7));
        assert!(view.table.top.is_number());
        assert_eq!(view.mysteries, if seats == 2 { 0 } else { 2 });
        assert_eq!(view.pile, 107 - 7 * seats + view.mysteries);
        assert_eq!(view.table.turn, BEN);
    }
}

#[test]
fn the_deck_has_the_printed_cards() {
    let count = |face| Cards::deck().iter().filter(|card| card.face() == face).count();
    assert_eq!(Colour::ALL.map(|colour| Cards::deck().count_of(colour)), [25; 4]);
    assert_eq!([Face::Number(0), Face::Wild, Face::WildDrawFour].map(count), [4; 3]);
    assert_eq!([Face::Number(9), Face::Skip, Face::Reverse, Face::DrawTwo].map(count), [8; 4]);
}

#[test]
fn a_card_fits_by_colour_or_face_or_as_a_wild() {
    let mut scene = Scene::new(&["red_1 blue_5 blue_6 wild", "green_1"]);
    let view = scene.game.view(Viewer::Seat(ANN));
    assert_eq!(heap(view.hand.iter().filter(|&it| view.can_play(it))), cards("red_1 blue_5 wild"));
    assert_eq!(scene.refusal(ANN, play("blue_6")), Refusal::DoesNotFit);
    assert_eq!(scene.refusal(ANN, play("red_2")), Refusal::NotInHand);
    assert_eq!(scene.refusal(ANN, play("wild")), Refusal::NameAColour);
    assert_eq!(scene.refusal(ANN, play("red_1 blue")), Refusal::NotAWild);
    assert_eq!(scene.refusal(ANN, Action::Pass), Refusal::DrawFirst);
    assert_eq!(scene.refusal(BEN, Action::Draw), Refusal::NotYourTurn);
}

#[test]
fn a_wild_may_name_the_current_colour() {
    let mut scene = Scene::new(&["wild red_1", "blue_5 red_2"]);
    assert_eq!(scene.play(ANN, "wild red").refusal(BEN, play("blue_5")), Refusal::DoesNotFit);
    scene.play(BEN, "red_2");
}

#[test]
fn action_cards_hit_the_next_player() {
    let after = |words| {
        let hand = "red_skip red_reverse red_draw_two wild_draw_four";
        let mut scene = Scene::new(&[hand, "blue_1", "blue_2", "blue_3"]);
        scene.play(ANN, words);
        (scene.turn(), scene.sizes()[1])
    };
    assert_eq!(after("red_skip"), (CAL, 1));
    assert_eq!(after("red_reverse"), (3, 1));
    assert_eq!(after("red_draw_two"), (CAL, 3));
    assert_eq!(after("wild_draw_four green"), (CAL, 5));
}

#[test]
fn a_reverse_in_a_duel_plays_again_under_a_new_prompt() {
    let mut scene = Scene::new(&["red_reverse red_1 red_2", "blue_1"]);
    let prompt = scene.game.prompt(ANN);
    assert_eq!(scene.play(ANN, "red_reverse").turn(), ANN);
    assert_ne!(scene.game.prompt(ANN), prompt);
}

#[test]
fn a_drawn_card_that_does_not_fit_ends_the_turn() {
    let mut scene = Scene::new(&["red_3 green_1", "blue_1"]).on_pile("blue_9");
    assert_eq!(scene.act(ANN, Action::Draw).turn(), BEN);
    assert_eq!(scene.refusal(ANN, play("red_3")), Refusal::NotYourTurn);
}

#[test]
fn only_the_drawn_card_may_be_played_after_drawing() {
    let mut scene = Scene::new(&["red_3 green_1", "blue_1"]).on_pile("red_9");
    scene.act(ANN, Action::Draw);
    assert_eq!(scene.refusal(ANN, play("red_3")), Refusal::AlreadyDrew);
    assert_eq!(scene.refusal(ANN, Action::Draw), Refusal::AlreadyDrew);
    assert_eq!(scene.clone().act(ANN, Action::Pass).sizes(), [3, 1]);
    assert_eq!(scene.play(ANN, "red_9").turn(), BEN);
}

#[test]
fn only_the_drawer_sees_what_was_drawn() {
    let mut scene = Scene::new(&["red_3", "blue_1"]).on_pile("red_9");
    scene.act(ANN, Action::Draw);
    let drew = |cards| [Event::Drew { seat: ANN, count: 1, cause: Cause::Turn, cards }];
    assert_eq!(scene.heard(Viewer::Seat(ANN)), drew(Some(cards("red_9"))));
    assert_eq!(scene.heard(Viewer::Seat(BEN)), drew(None));
    assert_eq!(scene.heard(Viewer::Watcher), drew(None));
}

#[test]
fn an_empty_pile_is_refilled_from_the_discards_and_the_colour_stays() {
    let mut scene = Scene::new(&["wild_draw_four red_1", "blue_1"]).empty_pile(None);
    let view = scene.play(ANN, "wild_draw_four green").game.view(Viewer::Watcher);
    assert_eq!((view.table.top, view.table.colour), (card("wild_draw_four"), Colour::Green));
    assert_eq!((view.pile, view.discards.len(), scene.sizes()), (101, 0, vec![1, 5]));
}

#[test]
fn with_too_few_cards_a_player_draws_what_there_is() {
    let mut scene = Scene::new(&["red_draw_two red_1", "blue_1", "blue_2"]).empty_pile(Some(CAL));
    assert_eq!(scene.play(ANN, "red_draw_two").sizes(), [1, 2, 104]);
    assert_eq!(scene.act(CAL, Action::Draw).sizes(), [1, 2, 104]);
    assert_eq!(scene.turn(), ANN);
}

#[test]
fn play_goes_on_when_a_bot_answers_any_prompt_with_the_pile_empty() {
    let hands = ["wild_draw_four wild red_1", "blue_1 blue_2", "blue_3"];
    let attacked = |switch| Scene::with(&[switch], &hands).play(ANN, "wild_draw_four red").clone();
    let drawn = Scene::new(&hands).on_pile("wild").act(ANN, Action::Draw).clone();
    for scene in [Scene::new(&hands), drawn, attacked("stacking"), attacked("challenge")] {
        for into in [None, Some(CAL)] {
            let mut scene = scene.clone().empty_pile(into);
            let (seat, prompt) = (scene.turn(), scene.game.prompt(scene.turn()));
            scene.let_a_bot_move();
            assert_ne!(scene.game.prompt(seat), prompt);
            assert!(scene.game.prompt(scene.turn()).is_some());
        }
    }
}

#[test]
fn a_protected_last_card_wins_at_once_and_special_cards_are_counted() {
    let mut scene = Scene::new(&["red_skip red_1 wild_draw_four", "red_2 blue_1"]);
    scene.play(ANN, "red_skip").act(ANN, Action::Uno).play(ANN, "red_1").play(BEN, "red_2");
    assert_eq!(scene.play(ANN, "wild_draw_four blue").sizes(), [0, 1]);
    let outcome = scene.game.outcome().unwrap();
    let specials: Vec<_> = outcome.seats.iter().map(|it| it.counters["special_cards"]).collect();
    assert_eq!((outcome.winners, specials, outcome.seats[0].score), (vec![ANN], vec![2, 0], None));
    assert_eq!(scene.refusal(BEN, Action::ContreUno), Refusal::Over);
}
