//! What sets each level apart.

use super::*;
use crate::{Bot, Level, Thought};

fn choice(level: Level, game: &Flip7) -> Action {
    let (mut bot, view) = (level.bot::<Flip7>([2; 32]), game.view(phase(game).seat().into()));
    bot.observe(&view, &[]);
    loop {
        match bot.think(&view) {
            Thought::Act { action, .. } => return action,
            thought => assert_eq!(thought, Thought::Unfinished),
        }
    }
}

/// A position whose pile is the rest of the deck, under `top`.
fn full_pile(rows: &[&str], top: &str) -> Flip7 {
    let mut game = position(rows, top);
    let mut rest = RuleSet::Official.deck();
    rows.iter().chain([&top]).flat_map(|row| cards(row)).for_each(|card| rest.remove(card));
    game.round.pile.splice(..0, rest.cards());
    game
}

#[test]
fn normal_and_hard_count_what_is_left_in_the_pile() {
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(choice(level, &position(&["10 11 12", "1"], "2 3 4")), Hit);
        assert_eq!(choice(level, &position(&["12", "1"], "12 12 12 2")), Stay);
    }
}

#[test]
fn hard_banks_a_win_that_normal_would_risk() {
    let mut game = with_totals(full_pile(&["3", "12"], ""), &[150, 190]);
    play(&mut game, &[Stay]);
    assert_eq!((choice(Level::Hard, &game), choice(Level::Normal, &game)), (Stay, Hit));
}

#[test]
fn hard_takes_any_risk_when_staying_would_lose() {
    for rival in [195, 300] {
        let mut game = with_totals(full_pile(&["8", "9 10 11 12"], ""), &[rival, 155]);
        play(&mut game, &[Stay]);
        assert_eq!((choice(Level::Hard, &game), choice(Level::Normal, &game)), (Hit, Stay));
    }
}

#[test]
fn hard_gives_a_flip_three_to_the_row_that_it_will_bust() {
    let mut game = with_totals(full_pile(&["6", "10 11 12", "1"], "flip_three"), &[50, 50, 85]);
    play(&mut game, &[Hit]);
    assert_eq!((choice(Level::Hard, &game), choice(Level::Normal, &game)), (GiveTo(1), GiveTo(2)));
}

#[test]
fn no_bot_draws_the_same_action_cards_for_ever() {
    let game = stacked(2, "freeze second_chance", VARIANT);
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(choice(level, &game), Stay);
    }
}
