//! What sets each level apart, and what Hard believes.

use super::*;
use crate::arena::Arena;
use crate::scopa::memory::Memory;
use crate::{Bot, Level, Thought, find};

fn choice(level: Level, game: &Scopa) -> Action {
    let (mut bot, view) = (level.bot::<Scopa>([2; 32]), game.view(Viewer::Seat(0)));
    bot.observe(&view, &[]);
    let mut slices = std::iter::repeat_with(|| bot.think(&view)).take(4);
    match slices.find(|thought| *thought != Thought::Unfinished) {
        Some(Thought::Act { action, .. }) => action,
        other => panic!("{level} came to {other:?}"),
    }
}

/// A duel whose other cards are all in the stock.
fn whole_deck(table: &str, hands: [&str; 2]) -> Scopa {
    let mut game = position(table, &hands, &[]);
    let rest = Cards::ALL - cards(table) - cards(hands[0]) - cards(hands[1]);
    game.round.stock.sort_by_key(|&card| !rest.contains(card));
    game.round.stock_size = rest.len();
    game
}

#[test]
fn normal_takes_the_richest_capture_and_leaves_no_easy_scopa() {
    let normal = |table, hand| choice(Level::Normal, &position(table, &[hand, "1b"], &[]));
    assert_eq!(normal("7d 7c 9s 10s", "7s 9b"), action("7s", "7d"));
    assert_eq!(normal("4c 5s", "4d 9b"), action("9b", "4c 5s"));
    assert_eq!(normal("4c", "2s 8b"), action("8b", ""));
}

#[test]
fn hard_knows_the_rivals_cards_in_the_last_deal_of_a_duel() {
    let (mut game, mut memory) = (start(2, &[]), Memory::default());
    while game.round.stock_size > 0 {
        let input = Input::Seat(game.round.turn, legal(&game)[0]);
        let events = send(&mut game, input).unwrap();
        memory.observe(&game.view(Viewer::Seat(0)), &events);
    }
    let belief = memory.belief(&game.view(Viewer::Seat(0))).unwrap();
    let guess = belief.sample(&mut Rng::numbered(1, 0));
    assert!(belief.is_certain());
    assert_eq!((guess.hands, guess.piles), (game.round.hands, game.round.piles));
}

#[test]
fn a_latecomers_guess_is_a_whole_deck_that_fits_its_view() {
    let (mut game, mut rng) = (start(4, &[("teams", "on")]), Rng::numbered(2, 0));
    while let Some(&play) = legal(&game).first() {
        let (viewer, mut memory) = (Viewer::Seat(game.round.turn), Memory::default());
        let view = game.view(viewer);
        memory.observe(&view, &[]);
        let mut guessed = game.clone();
        guessed.round = memory.belief(&view).unwrap().sample(&mut rng);
        guessed.check_invariants();
        assert_eq!(guessed.view(viewer), view);
        send(&mut game, Input::Seat(guessed.round.turn, play)).unwrap();
    }
}

#[test]
fn hard_doubts_that_a_rival_passed_over_the_settebello() {
    let mut game = whole_deck("7d 9c 10c 10s", ["2b 3b 4b", "8s 5s 6s"]);
    game.round.turn = 1;
    let events = play(&mut game, "8s", "").unwrap();
    let (view, mut memory) = (game.view(Viewer::Seat(0)), Memory::default());
    memory.observe(&view, &events);
    let (belief, mut rng) = (memory.belief(&view).unwrap(), Rng::numbered(3, 0));
    let hands: Vec<Cards> = (0..3000).map(|_| belief.sample(&mut rng).hand(1)).collect();
    let held = |text| hands.iter().filter(|hand| hand.contains(card(text))).count();
    assert!(held("7c") > 0 && held("7c") * 5 < held("5c"), "{} and {}", held("7c"), held("5c"));
}

#[test]
fn hard_keeps_to_its_budget_on_the_most_crowded_table() {
    let low = (1..=8).flat_map(|value| "dcsb".chars().map(move |suit| format!("{value}{suit} ")));
    let game = whole_deck(&low.collect::<String>(), ["10d 10c 9d", "10s 9c 9s"]);
    let legal = legal(&game);
    assert!(legal.len() > 4000 && legal.contains(&choice(Level::Hard, &game)));
}

#[test]
fn each_level_beats_the_one_below() {
    for levels in [[Level::Hard, Level::Normal], [Level::Normal, Level::Easy]] {
        let tally = Arena::new(find("scopa").unwrap(), &levels, &[], 1).unwrap().play(0..30);
        assert!(tally.wins[0] >= 20, "{levels:?}: {tally:?}");
    }
}
