use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use egui::{Key, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use plafee_engines::{Outcome, decode, encode};
use plafee_room::{Audit, MAX_REPLAY_SIZE, MatchResult, Notice, Replay};
use plafee_runtime::SavedReplay;
use tempfile::TempDir;

use super::bench::{ANN, Bench, DESKTOP, PHONE};
use super::recording::record;
use crate::arcade::Request;
use crate::look::Language;
use crate::screens::Shelf;
use crate::tables::CABINETS;

fn save(folder: &TempDir, name: &str, bytes: &[u8]) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    path
}

fn steps(replay: &Replay) -> u32 {
    let mut last = 0;
    replay.play(|moment| last = moment.step).unwrap();
    last
}

impl Bench {
    /// Grants the one request that has been made, to watch a replay.
    fn start_watching(&mut self) {
        let requests = self.requests();
        let [Request::Watch { path, step }] = &requests[..] else { panic!("{requests:?}") };
        let now = self.harness.ctx.input(|input| input.time);
        self.arcade().watch(path, *step, ANN, now);
        self.settle();
    }

    fn watching(size: Vec2, language: Language, replay: &Replay) -> Self {
        let (mut bench, folder) = (Self::home(size, language), TempDir::new().unwrap());
        bench.arcade().watch(&save(&folder, "one.replay", &replay.to_bytes()), 0, ANN, 0.0);
        bench.settle();
        bench
    }

    fn step(&self) -> u32 {
        let slider = self.harness.get_by_role(egui::accesskit::Role::Slider);
        slider.accesskit_node().numeric_value().unwrap() as u32
    }

    fn named(&self, start: &str) -> Vec<String> {
        let mut names: Vec<_> = self.nodes().into_iter().map(|(name, _)| name).collect();
        names.retain(|name| name.starts_with(start));
        names.sort();
        names
    }
}

fn watching(replay: &Replay) -> Bench {
    Bench::watching(DESKTOP, Language::English, replay)
}

#[test]
fn the_shelf_names_each_match_and_says_what_is_wrong_with_the_others() {
    let (folder, replay) = (TempDir::new().unwrap(), record("connect4", 2, None));
    let bytes = replay.to_bytes();
    let files: [(&str, &[u8]); 4] = [
        ("good.replay", &bytes),
        ("cut.replay", &bytes[..bytes.len() - 1]),
        ("huge.replay", &vec![0; MAX_REPLAY_SIZE + 1]),
        ("notes.replay", b"milk, eggs"),
    ];
    let saved_at = SystemTime::now() - Duration::from_hours(50);
    let files =
        files.map(|(name, bytes)| SavedReplay { path: save(&folder, name, bytes), saved_at });

    let mut bench = Bench::home(DESKTOP, Language::English);
    bench.click("Replays");
    assert_eq!(bench.requests(), [Request::ListReplays]);
    bench.arcade().shelf = Some(Shelf::new(files.to_vec()));
    bench.settle();
    let (players, winner) = (replay.players(), usize::from(replay.outcome().winners[0]));
    let (bot, winner) = (&players[1].name, &players[winner].name);
    assert!(bench.shows(&format!("Connect Four: Ann and {bot}. {winner} wins! 2 days ago")));
    assert!(bench.shows("cut.replay: This file is damaged or cut short"));
    assert!(bench.shows("huge.replay: This file is larger than the 4 MB"));
    assert!(bench.shows("notes.replay: This file is no PLAFEE replay"));

    bench.click("Connect Four");
    bench.start_watching();
    assert!(bench.shows("Replay verified") && bench.shows("Move 0 of"));
    bench.press(Key::Escape);
    std::fs::remove_file(&files[0].path).unwrap();
    bench.click("Connect Four");
    bench.start_watching();
    assert!(bench.shows("good.replay cannot be read"));
    bench.click("Back to the arcade");
    assert!(bench.shows("Got a code?"));
}

#[test]
fn an_empty_shelf_says_how_to_fill_it() {
    let mut bench = Bench::home(PHONE, Language::English);
    bench.arcade().shelf = Some(Shelf::new(Vec::new()));
    bench.settle();
    assert!(bench.shows("No replay yet"));
}

#[test]
fn buttons_keys_and_the_scrubber_move_both_ways() {
    let replay = record("scopa", 2, None);
    let (mut bench, last) = (watching(&replay), steps(&replay));
    let dealt = bench.named("Play ");
    let buttons = [("Next", 1), ("Next", 2), ("Previous", 1), ("Last move", last), ("First", 0)];
    for (button, step) in buttons {
        bench.click(button);
        assert_eq!(bench.step(), step, "{button}");
    }
    assert!(dealt.len() == 3 && bench.named("Play ") == dealt);
    let keys = [
        (Key::ArrowLeft, 0),
        (Key::PageDown, 10),
        (Key::ArrowRight, 11),
        (Key::PageUp, 1),
        (Key::End, last),
        (Key::ArrowRight, last),
        (Key::ArrowLeft, last - 1),
        (Key::Home, 0),
    ];
    for (key, step) in keys {
        bench.press(key);
        assert_eq!(bench.step(), step, "{key:?}");
    }
    let right = egui::Event::Key {
        key: Key::ArrowRight,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    bench.harness.input_mut().events.extend([right.clone(), right]);
    bench.settle();
    assert_eq!(bench.step(), 2, "two presses in one frame");
    bench.click("Position in the match");
    assert!(bench.step().abs_diff(last / 2) <= 1);
}

#[test]
fn each_seat_is_shown_its_own_hand_and_a_watcher_none() {
    let mut bench = watching(&record("scopa", 2, None));
    assert!(bench.shows("Seen by: Ann"));
    let anns = bench.named("Play ");
    bench.click("Seen by: next");
    let bots = bench.named("Play ");
    assert!(bots.len() == 3 && bots.iter().all(|card| !anns.contains(card)));
    bench.click("Seen by: next");
    assert!(bench.shows("Seen by: A watcher") && bench.named("Play ").is_empty());
}

#[test]
fn a_replay_offers_no_call_and_calls_nobody_you() {
    let bench = watching(&record("uno", 3, None));
    assert!(bench.shows("Contre-UNO"));
    assert!(!bench.controls().iter().any(|name| name.contains("UNO")));
    assert!(watching(&record("connect4", 2, None)).shows("Ann, Seat 1"));
}

#[test]
fn only_a_step_forwards_is_heard() {
    let mut bench = watching(&record("connect4", 2, None));
    for (button, tokens) in [("Next", 1), ("Previous", 0), ("Last move", 0)] {
        bench.click(button);
        let heard = bench.cues().into_iter().filter(|&cue| cue == crate::sound::Cue::Token);
        assert_eq!(heard.count(), tokens, "{button}");
    }
}

#[test]
fn autoplay_runs_to_the_end_and_then_rests() {
    let replay = record("connect4", 2, None);
    let mut bench = watching(&replay);
    bench.press(Key::Space);
    bench.harness.run_steps(6);
    assert_eq!(bench.step(), 2);
    bench.click("Stop autoplay");
    let stopped = bench.step();
    bench.harness.run_steps(12);
    assert_eq!(bench.step(), stopped);

    bench.click("Speed: previous");
    bench.click("Autoplay");
    bench.harness.run_steps(2 * steps(&replay) as usize + 20);
    assert!(bench.step() == steps(&replay) && bench.shows("wins!") && bench.shows("Autoplay"));
    assert!(bench.is_at_rest());
}

#[test]
fn a_replay_that_fails_its_check_says_why_and_plays_as_far_as_it_holds() {
    let replay = record("connect4", 2, None);
    let (bytes, outcome, last) = (encode(&replay), encode(replay.outcome()), steps(&replay));
    let log = bytes.strip_suffix(&outcome[..]).unwrap();
    let false_outcome = encode(&Outcome { winners: vec![0, 1], ..replay.outcome().clone() });
    // The log's last byte is the column of the last drop.
    let forgeries = [
        ([log, &false_outcome].concat(), last, "do not lead to the recorded result".to_owned()),
        (
            [&log[..log.len() - 1], &[99], &outcome].concat(),
            last - 1,
            format!("Move {last} is not"),
        ),
    ];
    for (forgery, end, reason) in forgeries {
        let mut bench = watching(&decode(&forgery).unwrap());
        assert!(bench.shows("Check failed") && bench.shows(&reason), "{reason}");
        bench.press(Key::End);
        assert!(bench.step() == end && !bench.shows("Replay verified"));
    }
}

#[test]
fn the_results_lead_to_each_move_made_for_you_until_the_next_match_begins() {
    let (folder, replay) = (TempDir::new().unwrap(), record("connect4", 2, Some(10)));
    let mut bench = Bench::lobby("connect4", 2, &[]).start(1);
    let view = bench.view().clone();
    bench.hear(Notice::Ended(Arc::new(MatchResult {
        id: view.id,
        game: view.game,
        players: view.players,
        outcome: replay.outcome().clone(),
        forfeited: [0].into_iter().collect(),
        audit: Audit::Ok,
        moves_made_for_me: vec![1, 3, 5],
    })));
    assert!(bench.shows("A bot finished for them") && !bench.shows("Watch the replay"));
    assert!(!bench.shows("You win"));
    let path = save(&folder, "one.replay", &replay.to_bytes());
    bench.arcade().visit.as_mut().unwrap().game_mut().unwrap().replay = Some(path);
    bench.settle();
    bench.click("Watch the replay");
    bench.start_watching();
    bench.click("Close the replay");

    bench.click("Fair play. 3 moves were made for you");
    bench.click("Move 3");
    bench.start_watching();
    assert!(bench.step() == 3 && bench.shows("Time ran out: a bot moved for Ann."));
    let bench = bench.start(2);
    assert!(bench.shows("Your turn") && bench.shows("The replay was closed"));
}

#[test]
fn every_game_replays_on_its_table_with_its_controls_in_reach() {
    for game in
        CABINETS.iter().map(|cabinet| cabinet.game()).filter(|game| !game.info().confidential)
    {
        let replay = record(game.id(), game.info().default_seats.into(), None);
        let mut bench = Bench::watching(PHONE, Language::French, &replay);
        for key in [Key::ArrowRight, Key::PageDown, Key::ArrowRight, Key::End, Key::ArrowLeft] {
            bench.press(key);
            bench.click("Vu par\u{a0}: suivant");
            bench.assert_fits(game.id());
        }
        assert_eq!(bench.step(), steps(&replay) - 1, "{game:?}");
        assert!(bench.shows("Replay vérifié") && bench.shows("Ann"), "{game:?}");
    }
}
