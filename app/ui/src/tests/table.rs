use std::sync::Arc;

use egui::{UserAttentionType, ViewportCommand, ViewportId};
use plafee_engines::{connect4, encode};
use plafee_room::{Intent, Notice, Occupant, Order, Refusal, Stage};

use super::bench::{BEN, Bench, PHONE};
use super::crowd::crowded;
use crate::arcade::Request;
use crate::look::Language;
use crate::tables::CABINETS;

fn duel() -> Bench {
    Bench::lobby("connect4", 2, &[]).start(1)
}

fn order(order: Order) -> [Request; 1] {
    [Request::Send(Intent::Owner(order))]
}

#[test]
fn ones_own_turn_calls_for_attention() {
    let mut bench = duel();
    bench.advance();
    assert!(bench.shows("Ben is playing") && bench.shows("Ann drops in column 1."));
    let mut view = bench.view().clone();
    view.prompt = Some(plafee_engines::Prompt(9));
    bench.arcade().hear(Notice::Table(Arc::new(view)), 0.0);
    bench.harness.step();
    let commands = &bench.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(
        commands.contains(&ViewportCommand::RequestUserAttention(UserAttentionType::Informational))
    );
    assert!(bench.shows("Your turn"));
}

#[test]
fn a_move_is_sent_once_until_it_is_refused_with_a_reason() {
    let mut bench = duel();
    bench.click("Column 4");
    bench.press(egui::Key::Num5);
    assert_eq!(bench.sent_action(), Some(encode(&connect4::Action::Drop(4))));
    let (game, reason) = (bench.view().game, encode(&connect4::Refusal::ColumnFull(4)));
    bench.hear(Notice::Refused(Refusal::Game { game, reason }));
    assert!(bench.shows("Column 4 is full"));
    bench.press(egui::Key::Num5);
    assert_eq!(bench.sent_action(), Some(encode(&connect4::Action::Drop(5))));
}

#[test]
fn typing_in_the_chat_plays_nothing() {
    let mut bench = duel();
    bench.click("Message");
    bench.press(egui::Key::Num5);
    assert_eq!(bench.requests(), []);
}

#[test]
fn a_lost_host_holds_the_table_until_the_link_is_back() {
    let mut bench = duel();
    bench.hear(Notice::HostLost);
    assert!(bench.shows("The host is silent") && !bench.shows("Your turn"));
    bench.hear(Notice::Joined { seat: Some(0), route: None });
    assert!(bench.shows("Your turn"));
    bench.change(|record| record.stage = Stage::Lobby);
    assert!(bench.shows("Friends join with this code"), "the match ended while the link was down");
}

#[test]
fn a_match_that_waits_for_its_host_can_be_abandoned() {
    let mut bench = duel();
    bench.hear(Notice::WaitingForHost);
    assert!(bench.shows("Waiting for the host"));
    bench.click("Abandon");
    bench.click("Abandon the match");
    assert_eq!(bench.requests(), [Request::Send(Intent::Abandon)]);
}

#[test]
fn a_change_of_host_says_what_was_undone() {
    let mut bench = duel();
    bench.hear(Notice::HostChanged { host: BEN, seat: Some(1), epoch: 1, undone: 2 });
    assert!(bench.shows("Ben now hosts the room. 2 moves were taken back."));
}

#[test]
fn the_owner_pauses_skips_and_stops() {
    let mut bench = duel();
    bench.click("Room menu");
    bench.click("Pause");
    assert_eq!(bench.requests(), order(Order::Pause(true)));
    bench.change(|record| record.stage = Stage::Paused);
    assert!(bench.shows("The match is paused"));
    bench.click("Resume");
    assert_eq!(bench.requests(), order(Order::Pause(false)));
    bench.change(|record| record.stage = Stage::Playing);
    bench.restate(|view| view.status.pause_left = Some(4_000));
    bench.click("Skip");
    assert_eq!(bench.requests(), order(Order::Skip));
    for control in ["Room menu", "Stop the match", "Stop it"] {
        bench.click(control);
    }
    assert_eq!(bench.requests(), order(Order::Stop));
    bench.hear(Notice::Abandoned);
    assert!(bench.shows("with no result"));
}

#[test]
fn stand_ins_the_timer_and_the_rules_are_at_hand() {
    let mut bench = duel();
    bench.restate(|view| {
        view.status.stand_ins = [1].into_iter().collect();
        view.status.timer_left = Some(30_000);
    });
    assert!(bench.shows("Ben, Bot stands in") && bench.shows("30"));
    bench.harness.run_steps(8);
    assert!(bench.shows("28"));
    bench.click("Rules");
    assert!(bench.shows("Line up four of your tokens"));
}

#[test]
fn a_watcher_sees_the_table_and_cannot_play() {
    let mut bench = Bench::lobby("scopa", 2, &[]);
    bench.change(|record| record.plan.seats[0] = Occupant::Bot(plafee_engines::Level::Easy));
    let bench = bench.start(1);
    assert!(bench.shows("1 watching") && bench.shows("On the table"));
    assert!(!bench.shows("Play "));
}

#[test]
fn a_still_table_asks_for_no_repaint() {
    for game in ["scopa", "connect4", "uno"] {
        let mut bench = Bench::lobby(game, 2, &[]).start(1);
        bench.harness.input_mut().focused = true;
        bench.advance();
        bench.harness.run_steps(16);
        assert!(bench.is_at_rest(), "{game}");
    }
}

#[test]
fn every_crowded_table_and_its_result_fit_every_screen() {
    let options: [&[(&str, &str)]; 6] = [
        &[("target", "50")],
        &[("teams", "on"), ("missed_captures", "on"), ("last_play_scopa", "on")],
        &[("teams", "on")],
        &[],
        &[("stacking", "on")],
        &[("dares", "on")],
    ];
    for language in [Language::English, Language::French] {
        for (game, options) in CABINETS.iter().map(|cabinet| cabinet.game()).zip(options) {
            let seats = (*game.info().seats.end()).into();
            let mut bench = crowded((PHONE, language), game.id(), seats, options).start(3);
            for _ in 0..12 {
                bench.advance();
                bench.assert_fits(game.id());
            }
            bench.assert_fits_everywhere(game.id());
            bench.skip_to_the_result();
            bench.assert_fits_everywhere(game.id());
        }
    }
}

#[test]
fn a_phone_shows_the_last_move_and_opens_the_others() {
    let mut bench = Bench::home(PHONE, Language::English).enter("connect4", 2, &[]).start(1);
    bench.advance();
    bench.advance();
    assert!(bench.shows("Ben drops") && !bench.shows("Ann drops"));
    bench.tap("Last moves");
    assert!(bench.shows("Ann drops"));
}
