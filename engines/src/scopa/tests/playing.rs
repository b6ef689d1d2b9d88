//! Deals, captures and what each viewer is told.

use serde_json::{from_value, json};

use super::*;

#[test]
fn example_1_an_equal_card_is_taken_before_a_group() {
    let mut game = position("3c 4s 7b", &["7d", "1c"], &[]);
    assert_eq!(legal(&game), [action("7d", "7b")]);
    assert_eq!(play(&mut game, "7d", "3c 4s"), Err(Refusal::MustTakeEqual));
}

#[test]
fn example_2_one_group_is_taken_of_several() {
    let mut game = position("1c 2s 4b 5c", &["6d", "1d"], &[]);
    assert_eq!(legal(&game), [action("6d", "1c 5c"), action("6d", "2s 4b")]);
    assert_eq!(play(&mut game, "6d", "1c 2s 4b 5c"), Err(Refusal::WrongSum));
}

#[test]
fn example_3_emptying_the_table_is_a_scopa() {
    let mut game = position("2c 3s 5b", &["10d", "5d"], &[]);
    let events = play(&mut game, "10d", "2c 3s 5b").unwrap();
    assert!(matches!(events[..], [Event::Played { seat: 0, scopa: true, .. }]));
    assert_eq!((game.round.scopas[0], game.round.piles[0]), (1, cards("2c 3s 5b 10d")));
    assert_eq!(legal(&game), [action("5d", "")]);
}

#[test]
fn example_4_a_card_that_can_capture_must() {
    let mut game = position("5c 10s", &["5d 9b", "1d"], &[]);
    assert_eq!(play(&mut game, "5d", ""), Err(Refusal::MustCapture));
    play(&mut game, "9b", "").unwrap();
    assert_eq!(game.round.table, cards("5c 9b 10s"));
}

#[test]
fn example_7_three_kings_are_dealt_again() {
    let options = start(2, &[]).round.options;
    let open = |table| {
        let mut stock = Card::deck();
        stock.sort_by_key(|&card| cards(table).contains(card));
        Round::open(options, 2, 1, stock).map(|round| round.table)
    };
    assert_eq!(open("10d 10c 10s 4b"), None);
    assert_eq!(open("10d 10c 10s 10b"), None);
    assert_eq!(open("10d 10c 9s 4b"), Some(cards("10d 10c 9s 4b")));

    let mut rng = Rng::numbered(7, 0);
    for _ in 0..5000 {
        let round = Round::new(options, 2, 1, &mut rng);
        assert!((round.table & Cards::of_value(10)).len() < 3 && round.turn == 1);
    }
}

#[test]
fn missed_captures_let_any_card_be_laid_down() {
    let mut game = position("5c 10s", &["5d", "5b"], &[("missed_captures", "on")]);
    assert_eq!(legal(&game), [action("5d", "5c"), action("5d", "")]);
    play(&mut game, "5d", "").unwrap();
    assert_eq!(play(&mut game, "5b", "5c 5d"), Err(Refusal::WrongSum));
}

#[test]
fn one_equal_card_is_chosen_of_several() {
    let game = position("5c 5s", &["5d", "1d"], &[]);
    assert_eq!(legal(&game), [action("5d", "5c"), action("5d", "5s")]);
}

#[test]
fn court_cards_add_up_and_any_size_of_group_will_do() {
    let game = position("1c 1s 8b 9b", &["10d", "1d"], &[]);
    let groups = ["1c 1s 8b", "1c 9b", "1s 9b"];
    assert_eq!(legal(&game), groups.map(|group| action("10d", group)));
}

#[test]
fn the_plays_listed_are_exactly_those_accepted() {
    let mut rng = Rng::numbered(3, 0);
    for _ in 0..300 {
        let mut deck = Card::deck();
        rng.shuffle(&mut deck);
        let (card, table) = (deck[8], deck[..8].iter().copied().collect());
        let missed_captures = rng.chance(50);
        let mut listed = Vec::new();
        capture::each_play(card.into(), table, missed_captures, |play| listed.push(play));
        for part in 0..256 {
            let capture = (0..8).filter(|bit| part >> bit & 1 == 1).map(|bit| deck[bit]).collect();
            let play = Action { card, capture };
            let times = listed.iter().filter(|&&other| other == play).count();
            assert_eq!(times, usize::from(capture::check(play, table, missed_captures).is_ok()));
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let mut game = last_deal("5c", &["5d", ""], &[]);
    assert_eq!(send(&mut game, Input::Seat(1, action("5d", "5c"))), Err(Refusal::NotYourTurn));
    assert_eq!(play(&mut game, "5b", "5c"), Err(Refusal::NotInHand));
    assert_eq!(play(&mut game, "5d", "5s"), Err(Refusal::NotOnTable));
    assert_eq!(send(&mut game, Input::Room(RoomAction::Stop)), Err(Refusal::UnwantedRoomAction));
    play(&mut game, "5d", "5c").unwrap();
    assert_eq!(play(&mut game, "5d", "5c"), Err(Refusal::BetweenHands));
}

#[test]
fn a_hand_is_36_plays_over_6_4_or_3_deals() {
    for (seats, deals) in [(2, 6), (3, 4), (4, 3)] {
        let events = finish_hand(&mut start(seats, &[]));
        let plays = events.iter().filter(|event| matches!(event, Event::Played { .. })).count();
        let redeals = events.iter().filter(|event| matches!(event, Event::Dealt { .. })).count();
        assert_eq!((plays, redeals + 1), (36, deals));
    }
}

#[test]
fn the_lead_moves_on_each_hand() {
    let mut game = start(3, &[("target", "21")]);
    for leader in [0, 1, 2, 0] {
        let view = game.view(Viewer::Watcher);
        assert_eq!((view.leader, view.turn), (leader, Some(leader)));
        finish_hand(&mut game);
        next_hand(&mut game);
    }
}

#[test]
fn a_deal_is_told_to_its_seat_and_not_to_a_partner() {
    let mut game = position("", &["5d", "", "", ""], &[("teams", "on")]);
    let mut events = Events::default();
    game.apply(Input::Seat(0, action("5d", "")), 0, &mut events).unwrap();
    for seat in 0..4 {
        let told: Vec<_> = events.seen_by(Viewer::Seat(seat)).skip(2).collect();
        assert_eq!(told, [&Event::Received { cards: game.round.hand(seat) }]);
    }
    assert_eq!(events.seen_by(Viewer::Watcher).count(), 2);
}

#[test]
fn a_pile_shows_its_six_latest_cards() {
    let mut game = position("1c 2c 3c 4s 5s", &["6d 9d", "10b 10c"], &[]);
    for (played, capture) in [("6d", "1c 2c 3c"), ("10b", ""), ("9d", "4s 5s")] {
        play(&mut game, played, capture).unwrap();
    }
    let side = &game.view(Viewer::Watcher).sides[0];
    assert_eq!(side.latest, ["2c", "3c", "6d", "4s", "5s", "9d"].map(card));
    assert_eq!(side.pile_size, 7);
}

#[test]
fn json_names_captured_cards_in_any_order_and_only_real_ones() {
    let cups = |value: u8| json!({"value": value, "suit": "cups"});
    let read = |json| from_value::<Action>(json).map_err(|fault| fault.to_string());
    let taking = |capture| read(json!({"card": cups(6), "capture": capture}));
    assert_eq!(taking([cups(5), cups(1)]), Ok(action("6c", "1c 5c")));
    assert_eq!(taking([cups(3), cups(3)]), Err("a card is named twice".into()));
    assert_eq!(taking([cups(0), cups(11)]), Err("a card's value is 1 to 10".into()));
    assert_eq!(read(json!({"card": cups(6)})), Ok(action("6c", "")));
    assert!(crate::decode::<Card>(&[40]).is_err());
}
