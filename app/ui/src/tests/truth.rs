use egui::{Key, Rect, Vec2};
use plafee_engines::truth::{self, Action, Answer, Duty, Kind, Phase, Pool, View};
use plafee_engines::{Input, RoomAction, Seat, decode, encode};
use plafee_room::{Notice, Occupant, Refusal};

use super::bench::{Bench, DESKTOP, PHONE, is_usable};
use crate::look::Language;
use crate::theme::TARGET;

fn table(size: Vec2, seats: usize, options: &[(&str, &str)]) -> Bench {
    Bench::home(size, Language::English).enter("truth", seats, options).start(1)
}

fn view(bench: &Bench) -> View {
    decode(&bench.view().view).unwrap()
}

fn act(bench: &mut Bench, seat: Seat, action: &Action) {
    bench.apply(&Input::Seat(seat, encode(action)));
}

/// Clicks, and has the engine take the action that this sends.
fn choose(bench: &mut Bench, control: &str) -> Action {
    bench.click(control);
    let action = bench.sent_action().unwrap_or_else(|| panic!("{control:?} sent nothing"));
    bench.apply(&Input::Seat(0, action.clone()));
    decode(&action).unwrap()
}

/// Ben is the chef, and the game has begun.
fn begun(mut bench: Bench) -> Bench {
    act(&mut bench, 1, &Action::ClaimChef);
    act(&mut bench, 0, &Action::Begin);
    bench
}

fn advance_until(bench: &mut Bench, is_reached: impl Fn(&View) -> bool) {
    while !is_reached(&view(bench)) {
        bench.advance();
    }
}

fn card(view: &View) -> &truth::Card {
    view.table.round.as_ref().unwrap().card.as_ref().unwrap()
}

fn owes_answer(view: &View) -> bool {
    view.table.duty(0) == Some(Duty::Answer)
}

#[test]
fn home_offers_no_bots() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    bench.click("Truth Roulette");
    assert!(bench.shows("Host a room") && !bench.shows("Play against bots"));
}

#[test]
fn the_chef_is_drawn_named_or_claims_the_post() {
    let mut bench = table(PHONE, 3, &[]);
    assert!(bench.shows("needs a chef") && !bench.shows("Begin"));
    assert_eq!(choose(&mut bench, "Be the chef"), Action::ClaimChef);
    bench.click("Chef's post");
    assert_eq!(choose(&mut bench, "Make Ben chef"), Action::NameChef { seat: 1 });
    assert!(bench.shows("Ben, Chef") && !bench.shows("Make Ann chef"));
    assert_eq!(choose(&mut bench, "Draw lots"), Action::DrawChef);
    assert_eq!(choose(&mut bench, "Begin"), Action::Begin);
}

#[test]
fn the_pick_is_told_once_the_bottle_stops_and_the_card_once_it_has_turned() {
    let mut bench = begun(table(DESKTOP, 4, &[]));
    assert!(bench.shows("Round 1 of 10") && !bench.shows("The bottle picks"));
    bench.harness.run_steps(12);
    assert!(bench.shows("The bottle picks"));
    bench.advance();
    let words = card(&view(&bench)).words(truth::Language::English).to_owned();
    assert!(!bench.shows(&words));
    bench.harness.run_steps(4);
    assert!(bench.shows(&words) && bench.shows("Question for"));
}

#[test]
fn a_built_in_card_is_read_in_french_however_short_the_pauses() {
    let mut bench = begun(Bench::home(PHONE, Language::French).enter("truth", 3, &[]).start(1));
    advance_until(&mut bench, |view| view.table.phase == Phase::Answering);
    assert!(bench.shows(card(&view(&bench)).words(truth::Language::French)));
}

#[test]
fn an_answer_is_never_blank_and_outlives_a_refusal() {
    let mut bench = begun(table(DESKTOP, 3, &[]));
    advance_until(&mut bench, owes_answer);
    for (typed, expected) in [("  ", None), ("<b>{ $me }</b>", Some("<b>{ $me }</b>"))] {
        bench.harness.event(egui::Event::Text(typed.to_owned()));
        bench.press(Key::Enter);
        assert_eq!(
            bench.sent_action(),
            expected.map(|text| encode(&Action::Answer { text: text.into() }))
        );
    }
    bench.hear(Notice::Refused(Refusal::TooFast));
    assert_eq!(choose(&mut bench, "Answer"), Action::Answer { text: "<b>{ $me }</b>".into() });
    assert!(bench.shows("“<b>{ $me }</b>”") && bench.shows("Ben is weighing it up"));
    assert!(bench.shows("Ben is judging") && !bench.shows("is playing"));
}

#[test]
fn a_half_typed_answer_outlives_a_swap() {
    let mut bench = begun(table(DESKTOP, 3, &[]));
    advance_until(&mut bench, owes_answer);
    bench.type_into("Your answer", "Tea");
    act(&mut bench, 1, &Action::SwapCard);
    advance_until(&mut bench, owes_answer);
    assert_eq!(choose(&mut bench, "Answer"), Action::Answer { text: "Tea".into() });
}

#[test]
fn a_player_answers_in_every_way_until_free_play_is_ended() {
    for size in [DESKTOP, PHONE] {
        let mut bench = begun(table(size, 3, &[("dares", "on"), ("rounds", "free")]));
        let asks = |kind| move |view: &View| owes_answer(view) && card(view).kind() == kind;
        advance_until(&mut bench, asks(Kind::Question));
        assert_eq!(choose(&mut bench, "Said aloud"), Action::AnswerAloud);
        advance_until(&mut bench, asks(Kind::Question));
        bench.type_into("Your answer", "Tea");
        assert_eq!(choose(&mut bench, "Answer"), Action::Answer { text: "Tea".into() });
        advance_until(&mut bench, asks(Kind::Dare));
        assert!(bench.shows("Dare for Ann") && !bench.shows("Your answer"));
        assert_eq!(choose(&mut bench, "Done it"), Action::Done);
        advance_until(&mut bench, owes_answer);
        assert_eq!(choose(&mut bench, "Skip this one"), Action::Skip);
        assert!(bench.shows("Skipped"));
        bench.click("End the game");
        assert_eq!(choose(&mut bench, "Stop it"), Action::Stop);
        assert!(bench.shows("The game was stopped") && bench.shows("“Tea”"));
    }
}

#[test]
fn a_chef_takes_a_game_to_its_recap() {
    for size in [DESKTOP, PHONE] {
        let mut bench = table(size, 3, &[]);
        choose(&mut bench, "Be the chef");
        choose(&mut bench, "Begin");
        bench.advance();
        assert_eq!(choose(&mut bench, "Swap the card"), Action::SwapCard);
        for round in 1..=10 {
            advance_until(&mut bench, |view| view.table.phase == Phase::Answering);
            let player = view(&bench).table.picked().unwrap();
            act(&mut bench, player, &Action::Answer { text: format!("Answer {round}") });
            let (button, valid) = if round == 1 { ("Invalid", false) } else { ("Valid", true) };
            assert_eq!(choose(&mut bench, button), Action::Judge { valid });
            assert!(bench.shows(if valid { "Valid +1" } else { "Invalid" }));
            choose(&mut bench, if round < 10 { "Spin" } else { "Finish" });
        }
        bench.harness.run_steps(20);
        assert!(bench.shows("Rematch"));
        if size == PHONE {
            bench.click("See the table");
        }
        assert!(bench.shows("Every round was played") && bench.shows("“Answer 1”"));
    }
}

#[test]
fn a_custom_question_is_private_and_is_kept_until_the_table_takes_it() {
    let mut bench = table(PHONE, 3, &[]);
    act(&mut bench, 1, &Action::AddQuestion { pool: Pool::Clean, text: "Ben's secret?".into() });
    bench.click("Questions");
    assert!(bench.shows("1. Ben · Clean") && !bench.shows("secret?"));
    bench.type_into("Your question", "Tea  or coffee?");
    bench.click("Add");
    assert!(bench.sent_action().is_some());
    let (game, reason) = (bench.view().game, encode(&truth::Refusal::DuplicateQuestion));
    bench.hear(Notice::Refused(Refusal::Game { game, reason }));
    assert!(bench.shows("already added"));
    bench.click("Pool: next");
    assert!(bench.shows("never draws from that pool"));
    let added = Action::AddQuestion { pool: Pool::Normal, text: "Tea or coffee?".into() };
    assert_eq!(choose(&mut bench, "Add"), added);
    assert!(bench.shows("Tea or coffee?") && !bench.controls().contains(&"Add".to_owned()));
    assert_eq!(choose(&mut bench, "Remove question 1"), Action::RemoveQuestion { id: 0 });
}

#[test]
fn people_come_and_go_in_mid_game() {
    let mut bench = begun(table(DESKTOP, 3, &[]));
    advance_until(&mut bench, |view| {
        view.table.picked() == Some(2) && view.table.phase == Phase::Reading
    });
    bench.apply(&Input::Room(RoomAction::Leave(2)));
    assert!(bench.shows("Void") && bench.shows("needs two players"));
    bench.restate(|view| {
        view.players.push(view.players[2].clone());
        view.players[3].name = "Dee".to_owned();
    });
    bench.apply(&Input::Room(RoomAction::Join(3)));
    assert!(bench.shows("Dee sits down") && bench.shows("Ben will spin"));
    bench.apply(&Input::Room(RoomAction::Join(2)));
    bench.apply(&Input::Room(RoomAction::Leave(1)));
    assert!(bench.shows("Ann, Referee"));
    assert_eq!(choose(&mut bench, "Spin"), Action::Spin);
}

#[test]
fn a_watcher_has_nothing_to_press() {
    let mut bench = Bench::lobby("truth", 3, &[]);
    bench.change(|record| record.plan.seats[0] = Occupant::Bot(plafee_engines::Level::Easy));
    let mut bench = begun(bench.start(1));
    advance_until(&mut bench, |view| {
        view.table.phase == Phase::Judging || view.table.phase == Phase::BetweenRounds
    });
    assert!(bench.shows("Question for"));
    for control in ["Questions", "Chef's post", "Valid", "Spin"] {
        assert!(!bench.controls().contains(&control.to_owned()), "{control}");
    }
}

#[test]
fn the_longest_words_leave_a_full_table_usable_and_still_on_a_phone() {
    let mut bench = table(PHONE, 7, &[]);
    choose(&mut bench, "Be the chef");
    choose(&mut bench, "Begin");
    advance_until(&mut bench, |view| view.table.phase == Phase::Answering);
    let player = view(&bench).table.picked().unwrap();
    act(&mut bench, player, &Action::AnswerAloud);
    let question = "Why? ".repeat(40).trim().to_owned();
    bench.restate(|table| {
        let mut view: View = decode(&table.view).unwrap();
        let round = view.table.round.as_mut().unwrap();
        round.card =
            Some(truth::Card::Custom { author: 1, pool: Pool::Hard, text: question.clone() });
        round.answer = Some(Answer::Typed { text: "é".repeat(500) });
        table.view = encode(&view);
    });
    bench.harness.run_steps(8);
    assert!(bench.shows(&question) && bench.shows("Written by Ben") && bench.shows("éé”"));
    let screen = Rect::from_min_size(egui::Pos2::ZERO, PHONE);
    for (name, node) in bench.nodes().iter().filter(|(_, node)| is_usable(node)) {
        assert!(screen.contains_rect(node.rect()) && node.rect().height() >= TARGET, "{name}");
    }
    assert!(bench.is_at_rest());
}
