//! The end of a hand and of the match.

use super::*;
use crate::scopa::score::score_hand;

fn duel(ann: Cards, ben: Cards, scopas: [u8; 2]) -> [Score; 2] {
    let [ann, ben, ..] =
        score_hand([ann, ben, Cards::NONE, Cards::NONE], [scopas[0], scopas[1], 0, 0]);
    [ann, ben]
}

/// Ends a hand in which each seat's only points are its scopas.
fn after_hand(totals: &[u16], points: &[u8], target: &str) -> Scopa {
    let mut game = last_deal("", &["1c", "", ""][..totals.len()], &[("target", target)]);
    game.totals[..totals.len()].copy_from_slice(totals);
    game.round.scopas[..points.len()].copy_from_slice(points);
    play(&mut game, "1c", "").unwrap();
    game
}

#[test]
fn example_5_the_primiera_adds_the_best_card_of_each_suit() {
    let [ann, ben] = duel(cards("7d 7c 6s 1b 10b"), cards("6d 6c 7s 7b 5d"), [0, 0]);
    assert_eq!((ann.primiera, ann.best_primiera), (Some(76), false));
    assert_eq!((ben.primiera, ben.best_primiera), (Some(78), true));
    assert_eq!(ann.primiera_cards, cards("7d 7c 6s 1b"));
}

#[test]
fn example_6_a_hand_can_end_three_all() {
    let pile = cards("7d 2d 3d 4d 8d 9d 2c 3c 4c 8c 9c 2s 3s 4s 8s 9s 2b 3b 4b 8b");
    let [ann, ben] = duel(pile, Cards::ALL - pile, [1, 2]);
    assert_eq!((ann.cards, ann.most_cards, ben.most_cards), (20, false, false));
    assert!(ann.coins == 6 && ann.most_coins && ann.settebello && ben.best_primiera);
    assert_eq!((ann.points, ben.points), (3, 3));
}

#[test]
fn example_8_the_highest_total_wins_whoever_got_there_first() {
    let mut game = after_hand(&[10, 9], &[1, 3], "11");
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.winners, [1]);
    assert_eq!([outcome.seats[0].score, outcome.seats[1].score], [Some(11), Some(12)]);
    assert_eq!(play(&mut game, "1c", ""), Err(Refusal::MatchOver));
}

#[test]
fn a_shared_lead_means_another_hand_for_everyone() {
    let mut game = after_hand(&[10, 9, 2], &[2, 3, 0], "11");
    assert_eq!(winners(&game), None);
    next_hand(&mut game);
    assert_eq!(game.view(Viewer::Watcher).hand_sizes, [3, 3, 3]);
}

#[test]
fn the_target_can_be_raised() {
    for target in [11, 16, 21] {
        let ends = |total| winners(&after_hand(&[total, 0], &[1, 0], &target.to_string()));
        assert_eq!((ends(target - 2), ends(target - 1)), (None, Some(vec![0])));
    }
}

#[test]
fn the_primiera_needs_all_four_suits() {
    let [ann, ben] = duel(cards("7d 7c 7s"), cards("8d 8c 8s 8b"), [0, 0]);
    assert_eq!((ann.primiera, ben.primiera, ben.best_primiera), (None, Some(40), true));
    let scores = duel(cards("7d 7c 7s"), cards("8b"), [0, 0]);
    assert!(scores.iter().all(|score| !score.best_primiera));
}

#[test]
fn a_tie_gives_the_point_to_nobody() {
    let scores = duel(cards("1d 2c 3s 4b"), cards("4d 3c 2s 1b"), [0, 0]);
    assert_eq!(scores.map(|score| score.points), [0, 0]);
}

#[test]
fn the_most_is_enough_without_a_majority() {
    let scores = score_hand(["1d 2d 3d", "4d 5d", "6d 8d", ""].map(cards), [0; 4]);
    assert_eq!(scores.map(|score| score.points), [2, 0, 0, 0]);
}

#[test]
fn the_last_to_capture_gets_the_leftovers_but_no_scopa() {
    let mut game = last_deal("5c 9s", &["5d", "2b"], &[]);
    play(&mut game, "5d", "5c").unwrap();
    let events = play(&mut game, "2b", "").unwrap();
    assert_eq!(events[1], Event::Leftovers { seat: 0, cards: cards("2b 9s") });
    assert_eq!((game.round.piles[0].len(), game.round.scopas), (4, [0; 4]));
}

#[test]
fn if_nobody_captures_nobody_scores() {
    let mut game = start(2, &[("missed_captures", "on")]);
    while let Some(&lay) = legal(&game).last() {
        let seat = game.round.turn;
        send(&mut game, Input::Seat(seat, lay)).unwrap();
    }
    assert_eq!((game.round.table, game.totals), (Cards::ALL, [0; 4]));
    assert!(game.deadline().is_some());
}

#[test]
fn only_the_last_play_of_the_hand_needs_the_option_to_be_a_scopa() {
    let scopas = |mut game: Scopa| play(&mut game, "5d", "5c").map(|_| game.round.scopas[0]);
    assert_eq!(scopas(position("5c", &["5d", ""], &[])), Ok(1));
    assert_eq!(scopas(last_deal("5c", &["5d", "1c"], &[])), Ok(1));
    assert_eq!(scopas(last_deal("5c", &["5d", ""], &[])), Ok(0));
    assert_eq!(scopas(last_deal("5c", &["5d", ""], &[("last_play_scopa", "on")])), Ok(1));
}

#[test]
fn points_and_their_breakdown_appear_when_the_hand_ends() {
    let mut game = last_deal("7c", &["7d", "1c"], &[]);
    let shown = |game: &Scopa| {
        let side = &game.view(Viewer::Watcher).sides[0];
        (side.total, side.score.map(|score| (score.cards, score.scopas, score.points)))
    };
    play(&mut game, "7d", "7c").unwrap();
    assert_eq!(shown(&game), (0, None));
    play(&mut game, "1c", "").unwrap();
    assert_eq!(shown(&game), (4, Some((3, 1, 4))));
    next_hand(&mut game);
    assert_eq!(shown(&game), (4, None));
}

#[test]
fn partners_pool_captures_and_scopas_and_win_together() {
    let mut game = last_deal("5c", &["5d", "2b", "2c", "9s"], &[("teams", "on")]);
    game.totals[0] = 7;
    finish_hand(&mut game);
    assert_eq!((game.round.piles[0], game.round.scopas[0]), (cards("5c 5d 2b 2c 9s"), 2));
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.winners, [0, 2]);
    assert_eq!((outcome.seats[2].score, outcome.seats[2].counters["scopas"]), (Some(12), 1));
}

#[test]
fn teams_need_four_seats() {
    let setup = Setup::parse(&Scopa::INFO, 3, &[("teams", "on")]).unwrap();
    let fault = Scopa::new(&setup, [0; 32]).unwrap_err();
    assert_eq!(fault.to_string(), "option teams needs 4 seats, not 3");
}

#[test]
fn a_run_of_scopas_carries_across_hands_until_another_play() {
    let mut game = start(2, &[]);
    let mut play_out = |table, hands: [&str; 2], total| {
        game.round = last_deal(table, &hands, &[]).round;
        game.totals[0] = total;
        finish_hand(&mut game);
        send(&mut game, Input::Room(RoomAction::Time)).ok();
        game.outcome()
    };
    play_out("1c", ["1d 2d", "2c 9c"], 0);
    play_out("1c", ["1d 3d", "2c 9c"], 0);
    let counters = &play_out("1c", ["1d", "2c"], 10).unwrap().seats[0].counters;
    assert_eq!((counters["scopas"], counters["longest_scopa_run"]), (4, 3));
}
