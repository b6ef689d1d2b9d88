use super::*;
use crate::uno::Colour;
use crate::uno::sets::Kinds;
use crate::uno::tests::{ANN, BEN, Scene, card, play};
use crate::{Game, Seat, Viewer};

fn bot(skill: Skill, seed: u64) -> UnoBot {
    UnoBot::new(skill, Rng::numbered(seed, 0))
}

/// What the bot in `seat` makes of the scene's latest events.
fn react(bot: &mut UnoBot, scene: &Scene, seat: Seat) -> Option<(Action, Millis)> {
    let view = scene.game.view(Viewer::Seat(seat));
    bot.observe(&view, &scene.heard(Viewer::Seat(seat)));
    loop {
        match bot.think(&view) {
            Thought::Idle => return None,
            Thought::Unfinished => {}
            Thought::Act { action, pause } => return Some((action, pause)),
        }
    }
}

/// Of 500 fresh bots, the percentage whose reaction passes `check`.
fn share(
    skill: Skill,
    scene: &Scene,
    seat: Seat,
    check: impl Fn((Action, Millis)) -> bool,
) -> usize {
    (0..500)
        .filter_map(|seed| react(&mut bot(skill, seed), scene, seat))
        .filter(|&it| check(it))
        .count()
        / 5
}

#[test]
fn each_level_calls_and_catches_as_often_as_it_should() {
    let about_to_play = Scene::new(&["red_1 blue_2", "blue_3 blue_4"]);
    let silent = Scene::new(&["red_1", "blue_3 blue_4"]);
    for (skill, calls, catches, wait) in
        [(Skill::Easy, 60, 30, 3200), (Skill::Normal, 90, 65, 2400), (Skill::Hard, 100, 95, 1600)]
    {
        let called = share(skill, &about_to_play, ANN, |(action, _)| action == Action::Uno);
        let caught = share(skill, &silent, BEN, |it| it == (Action::ContreUno, wait));
        assert!(called.abs_diff(calls) <= 5 && caught.abs_diff(catches) <= 5, "{called} {caught}");
    }
}

#[test]
fn no_bot_accuses_falsely_or_goes_out_without_calling() {
    let mut scene = Scene::new(&["red_1", "blue_3 blue_4"]);
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        assert_eq!(share(skill, &scene, ANN, |(action, _)| action == Action::Uno), 100);
    }
    assert_eq!(share(Skill::Hard, scene.act(ANN, Action::Uno), BEN, |_| true), 0);
}

#[test]
fn a_bot_that_forgot_to_call_is_open_for_a_while_and_then_remembers() {
    let mut scene = Scene::new(&["red_1 blue_2", "blue_3 blue_4"]);
    let forgets = |mut bot| (react(&mut bot, &scene, ANN)?.0 == play("red_1")).then_some(bot);
    let mut bot = (0..100).map(|seed| bot(Skill::Easy, seed)).find_map(forgets).unwrap();
    scene.play(ANN, "red_1");
    let late = (0..20).find_map(|_| react(&mut bot, scene.act(BEN, Action::Uno), ANN));
    assert_eq!(late, Some((Action::Uno, CALLS_AFTER)));
}

#[test]
fn other_peoples_calls_do_not_restart_a_bots_wait() {
    for (ben, intent) in [("blue_3", Action::ContreUno), ("blue_3 blue_4", play("red_1"))] {
        let mut scene = Scene::new(&["red_1 blue_1 blue_2", ben, "green_1 green_2"]);
        let mut bot = bot(Skill::Hard, 1);
        let reactions = [(); 3].map(|()| react(&mut bot, scene.act(2, Action::Uno), ANN));
        assert_eq!(reactions[2], Some((intent, SHORTEST_PAUSE)));
    }
}

#[test]
fn normal_keeps_its_wild_and_names_its_longest_colour() {
    let always = |hand, words| {
        let scene = Scene::new(&[hand, "blue_3 blue_4 blue_6 blue_7"]);
        share(Skill::Normal, &scene, ANN, |(action, _)| action == play(words)) == 100
    };
    assert!(always("wild red_1 green_1 green_2", "red_1"));
    assert!(always("wild blue_1 green_1 green_2", "wild green"));
}

#[test]
fn hard_imagines_only_hands_that_agree_with_a_draw() {
    let mut scene = Scene::new(&["red_1 red_2 blue_2", "blue_3 green_4"]).on_pile("green_9");
    let mut bot = bot(Skill::Hard, 1);
    react(&mut bot, scene.play(ANN, "red_1"), ANN);
    react(&mut bot, scene.act(BEN, Action::Draw), ANN);
    let view = scene.game.view(Viewer::Seat(ANN));
    let unseen: Vec<Card> = view.unseen().unwrap().iter().collect();
    for _ in 0..200 {
        let game = tracker::imagine(&view, &bot.tracker.hidden_cards(&view), &unseen, &mut bot.rng);
        assert_eq!(game.view(Viewer::Seat(ANN)), view);
        assert!(
            (game.place(BEN).hand.kinds() & Kinds::fitting(card("red_1"), Colour::Red)).is_empty()
        );
    }
}

#[test]
fn hard_finds_the_one_move_that_forces_a_win() {
    let scene = Scene::new(&["wild_draw_four blue_skip green_skip green_1", "blue_3 blue_4"]);
    assert_eq!(
        react(&mut bot(Skill::Hard, 1), &scene, ANN).unwrap().0,
        play("wild_draw_four blue")
    );
}
