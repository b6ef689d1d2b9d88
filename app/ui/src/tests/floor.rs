//! The intro, PRESS START and the statistics.

use egui::Key;
use plafee_runtime::{BuiltInTheme, Settings};

use super::bench::{ANN, BEN, Bench, DESKTOP};
use crate::arcade::{Arcade, Request};
use crate::dresser::System;
use crate::look::{Animations, Language};

fn first_launch(animations: Animations) -> Bench {
    let mut bench = Bench::home(DESKTOP, Language::English);
    let system = System { language: Language::English, animations };
    *bench.arcade() = Arcade::new(&bench.harness.ctx.clone(), Settings::default(), system);
    bench.settle();
    bench
}

/// Home, after one match of Connect Four. Also says whether Ann won it.
fn after_a_match(language: Language) -> (Bench, bool) {
    let mut bench = Bench::home(DESKTOP, language).enter("connect4", 2, &[]).start(1);
    while !bench.is_over() {
        bench.advance();
    }
    let visit = bench.arcade().visit.take().unwrap();
    let result = &visit.game().unwrap().result.as_ref().unwrap().0;
    // The second time, and for a watcher, it counts for nothing.
    for person in [plafee_room::PeerKey([9; 32]), ANN, BEN] {
        bench.arcade().home.statistics.count(result, person);
    }
    bench.settle();
    (bench, result.outcome.winners == [0])
}

#[test]
fn the_intro_ends_by_itself_and_is_remembered() {
    let mut bench = first_launch(Animations::Full);
    assert!(bench.shows("Skip the intro") && !bench.arcade().settings.intro_seen);
    bench.harness.run_steps(8);
    assert!(bench.shows("Shuffling the cards"));
    bench.harness.run_steps(10);
    assert!(bench.shows("PRESS START") && bench.arcade().settings.intro_seen);
}

#[test]
fn a_key_a_click_a_link_or_reduced_motion_skips_the_intro() {
    let ways: [fn(&mut Bench); 2] = [|it| it.press(Key::Enter), |it| it.click("Skip the intro")];
    for skip in ways {
        let mut bench = first_launch(Animations::Full);
        skip(&mut bench);
        assert!(bench.shows("PRESS START") && !bench.shows("Host a room"));
    }
    assert!(first_launch(Animations::Off).shows("PRESS START"));
    assert!(first_launch(Animations::Full).enter("scopa", 2, &[]).shows("Copy code"));
}

#[test]
fn with_no_club_press_start_opens_this_devices_trend() {
    assert!(Bench::home(DESKTOP, Language::English).shows("PRESS START: Flip 7"));
    let (mut bench, _) = after_a_match(Language::English);
    assert!(bench.shows("PRESS START: Connect Four"));
    bench.click("PRESS START");
    bench.click("Play against bots");
    let requests = bench.requests();
    assert!(matches!(&requests[..], [Request::Host { plan, .. }] if plan.game.id() == "connect4"));
}

#[test]
fn the_statistics_count_a_match_once_and_lead_to_a_game_by_keyboard() {
    let (mut bench, has_won) = after_a_match(Language::English);
    let tally = if has_won { "1 win in 1 match" } else { "0 wins in 1 match" };
    bench.tab_to(&format!("Statistics: {tally}"));
    bench.press(Key::Enter);
    assert!(bench.shows(&format!("Connect Four: {tally}")) && bench.shows("Matches: 1"));
    bench.tab_to("Scopa: Not played yet");
    bench.press(Key::Enter);
    assert!(bench.shows("Host a room"));
}

#[test]
fn home_and_the_statistics_fit_in_both_languages_and_typefaces() {
    for (language, theme) in
        [(Language::English, BuiltInTheme::BlackAndWhite), (Language::French, BuiltInTheme::Modern)]
    {
        let (mut bench, _) = after_a_match(language);
        bench.arcade().settings.theme = theme;
        bench.arcade().home.last_room = Some(bench.record.clone());
        bench.assert_fits_everywhere("home");
        bench.harness.set_size(egui::vec2(900.0, 620.0));
        bench.settle();
        bench.assert_fits("the smallest wide home");
        bench.click("Statisti");
        bench.assert_fits_everywhere("the statistics");
    }
}

#[test]
fn with_no_club_only_the_settings_speak_of_one() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    assert!(!bench.shows("Club"));
    bench.click("Settings");
    bench.click("Join or start a club");
    assert!(bench.requests().contains(&Request::OpenClub) && !bench.shows("Backdrop"));
}

#[test]
fn a_slow_press_is_still_a_click() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    let pos = bench.place_of("PRESS START").center();
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        let press = egui::Event::PointerButton { pos, button, pressed, modifiers };
        bench.harness.input_mut().events.extend([egui::Event::PointerMoved(pos), press]);
        bench.harness.run_steps(8);
    }
    assert!(bench.shows("Host a room"));
}
