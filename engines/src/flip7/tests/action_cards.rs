//! Freeze, Flip Three and Second Chance under the official rules.

use super::*;

#[test]
fn example_3_second_chance_is_discarded_with_the_duplicate() {
    let mut game = position(&["5 9 second_chance", "1"], "9 4");
    play(&mut game, &[Hit]);
    assert_eq!((standing(&game, 0), phase(&game)), ((Status::Active, 14), Phase::Turn { seat: 1 }));
    assert_eq!((game.round.discards, &game.round.pile), (counts("9 second_chance"), &cards("4")));
}

#[test]
fn example_4_a_bust_stops_a_flip_three() {
    let mut game = position(&["1", "6"], "flip_three 2 6 11");
    play(&mut game, &[Hit, GiveTo(1)]);
    assert_eq!((standing(&game, 1), &game.round.pile), ((Status::Busted, 0), &cards("11")));
}

#[test]
fn a_flip_7_stops_a_flip_three_and_what_waits() {
    let mut game = position(&["1", "1 2 3 4 5 6"], "flip_three freeze 7 11");
    let events = play(&mut game, &[Hit, GiveTo(1)]);
    assert!(events.contains(&Event::Lapsed { seat: 1, card: Card::Freeze }));
    assert_eq!((totals(&game), &game.round.pile), (vec![1, 43], &cards("11")));
}

#[test]
fn a_flip_three_comes_one_card_at_a_time() {
    let mut game = position(&["1", "6"], "flip_three 2 +2 x2 11");
    play(&mut game, &[Hit]);
    send(&mut game, Input::Seat(0, GiveTo(0))).unwrap();
    for cards_left in [3, 2, 1] {
        assert_eq!(phase(&game), Phase::Flipping { seat: 0, cards_left });
        assert_eq!(wait(&mut game).len(), 1);
    }
    assert_eq!((standing(&game, 0).1, phase(&game)), (8, Phase::Turn { seat: 1 }));
}

#[test]
fn a_freeze_keeps_the_points_and_ignores_second_chance() {
    let mut game = position(&["1", "6 second_chance", "2"], "freeze");
    play(&mut game, &[Hit, GiveTo(1)]);
    assert_eq!((standing(&game, 1), phase(&game)), ((Status::Frozen, 6), Phase::Turn { seat: 2 }));
}

#[test]
fn a_card_goes_only_to_an_active_player() {
    let mut game = position(&["1", "2", "3"], "freeze");
    assert_eq!(send(&mut game, Input::Seat(0, GiveTo(1))), Err(Refusal::NothingToGive));
    play(&mut game, &[Stay, Hit]);
    assert_eq!(legal(&game), [GiveTo(1), GiveTo(2)]);
    for (seat, action, refusal) in [
        (1, GiveTo(0), Refusal::NotActive),
        (1, GiveTo(3), Refusal::NotActive),
        (1, Stay, Refusal::MustGive),
        (2, GiveTo(1), Refusal::NotYourTurn),
    ] {
        assert_eq!(send(&mut game, Input::Seat(seat, action)), Err(refusal));
    }
}

#[test]
fn the_only_active_player_takes_their_own_card() {
    let mut game = position(&["1", "2"], "flip_three 3 freeze 4");
    play(&mut game, &[Stay, Hit]);
    assert_eq!((standing(&game, 1), phase(&game)), ((Status::Frozen, 9), Phase::RoundOver));
}

#[test]
fn an_action_in_the_deal_is_settled_first_and_not_replaced() {
    let mut game = stacked(3, "freeze 7 8", &[]);
    play(&mut game, &[GiveTo(1)]);
    assert_eq!((standing(&game, 1), standing(&game, 2).1), ((Status::Frozen, 0), 7));
    assert_eq!((phase(&game), legal(&game)), (Phase::Turn { seat: 0 }, vec![Hit]));
}

#[test]
fn a_flip_three_in_the_deal_does_not_replace_the_opening_card() {
    let mut game = stacked(2, "flip_three 1 2 3 4", &[]);
    play(&mut game, &[GiveTo(1)]);
    assert_eq!(game.round.player(1).row, cards("1 2 3 4"));
}

#[test]
fn waiting_cards_are_given_in_order_each_settled_before_the_next() {
    let mut game = position(&["1", "2", "3", "4"], "flip_three flip_three freeze 5 6 freeze 7");
    play(&mut game, &[Hit, GiveTo(2)]);
    assert_eq!(phase(&game), Phase::Giving { seat: 2, card: Card::FlipThree });
    assert_eq!(standing(&game, 2).1, 8);

    play(&mut game, &[GiveTo(3)]);
    assert_eq!(phase(&game), Phase::Giving { seat: 3, card: Card::Freeze });
    assert_eq!(game.view(Viewer::Watcher).waiting, [Waiting { seat: 2, card: Card::Freeze }]);
    play(&mut game, &[GiveTo(0)]);
    assert_eq!(phase(&game), Phase::Giving { seat: 2, card: Card::Freeze });
    play(&mut game, &[GiveTo(3)]);
    assert_eq!(phase(&game), Phase::Turn { seat: 1 });
}

#[test]
fn waiting_cards_lapse_when_their_holder_is_out() {
    for (pile, actions) in [
        ("flip_three flip_three 2", &[Hit, GiveTo(1)][..]),
        ("flip_three freeze flip_three 9", &[Hit, GiveTo(1), GiveTo(1)]),
    ] {
        let mut game = position(&["1", "2", "3"], pile);
        let events = play(&mut game, actions);
        assert_eq!(events.last(), Some(&Event::Lapsed { seat: 1, card: Card::FlipThree }));
        assert_eq!(phase(&game), Phase::Turn { seat: 2 });
    }
}

#[test]
fn second_chance_works_at_once_in_a_flip_three_which_goes_on() {
    let mut game = position(&["1", "6"], "flip_three second_chance 6 4");
    play(&mut game, &[Hit, GiveTo(1)]);
    assert_eq!(standing(&game, 1), (Status::Active, 10));
}

#[test]
fn a_spare_second_chance_goes_at_once_to_someone_without() {
    let pile = "flip_three freeze second_chance 4 5";
    let mut game = position(&["second_chance", "1", "2"], pile);
    play(&mut game, &[Hit, GiveTo(0)]);
    assert_eq!(phase(&game), Phase::Giving { seat: 0, card: Card::SecondChance });
    assert_eq!(send(&mut game, Input::Seat(0, GiveTo(0))), Err(Refusal::HasSecondChance));
    play(&mut game, &[GiveTo(2)]);
    assert_eq!(game.round.player(2).row, cards("2 second_chance"));
    assert_eq!(phase(&game), Phase::Giving { seat: 0, card: Card::Freeze });
    assert_eq!(game.round.pile, cards("5"));
}

#[test]
fn a_spare_second_chance_that_nobody_can_take_is_discarded() {
    let mut game = position(&["1", "second_chance", "second_chance"], "second_chance");
    play(&mut game, &[Stay, Hit]);
    assert_eq!(game.round.discards, counts("second_chance"));
}

#[test]
fn a_used_second_chance_can_be_replaced_but_none_carries_over() {
    let mut game = position(&["5 second_chance"], "5 second_chance");
    play(&mut game, &[Hit, Hit, Stay]);
    assert_eq!(game.round.player(0).row, cards("5 second_chance"));
    wait(&mut game);
    assert_eq!(game.round.player(0).row, []);
}
