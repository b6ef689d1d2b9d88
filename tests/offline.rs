//! The commands that need no network: `arena`, `solve`, `replay` and `completions`.

use std::fs;

use serde_json::{Value, json};

use crate::support::peer::Peer;
use crate::support::run::Run;

#[test]
fn the_arena_counts_wins_in_the_order_of_its_bots_and_repeats_from_its_seed() {
    let arena = |bots: &str, seed: u32| {
        Run::of(&format!("arena --game connect4 {bots} --matches 40 --seed {seed}")).last_json()
    };
    let totals = arena("--bot easy --bot normal", 1);
    let count = |pointer: &str| totals.pointer(pointer).and_then(Value::as_u64).unwrap();
    assert_eq!(count("/wins/0") + count("/wins/1") + count("/draws"), count("/matches"));
    assert_eq!((count("/matches"), count("/stalled")), (40, 0));
    assert!(count("/wins/1") > 30 && count("/actions") >= 7 * 40, "{totals}");
    assert_eq!(arena("--bot EASY --bot Normal", 1), totals);
    assert_ne!(arena("--bot easy --bot normal", 2), totals);
}

#[test]
fn solve_scores_each_line_and_names_those_that_are_no_position() {
    let input = "\u{FEFF}4455\r\n\n445566 more fields\n4444444\n48\n1212121\n44556";
    let run = Run::with_input("solve", input.as_bytes());
    assert_eq!(run.stdout, "4455 18\n445566 18\n44556 -18\n");
    for named in ["line 4: 4444444", "line 5: 48", "line 6: 1212121"] {
        run.assert_fails(1, named);
    }
}

#[test]
fn a_replay_shows_a_seat_what_it_saw_and_a_damaged_one_is_refused() {
    let mut host = Peer::start("host --game scopa --bot easy --autoplay easy --pace 0");
    assert_eq!(host.finish(), Some(0));
    let ended = host.all("ended").next().unwrap();
    let file = ended["replay"].as_str().unwrap();

    let watched = Run::of(&format!("replay {file} --seat 0 --json"));
    let events: Vec<Value> = watched.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let (last, views) = events.split_last().unwrap();
    assert!(views.iter().map(|view| &view["view"]).eq(host.all("view").map(|view| &view["view"])));
    assert_eq!((&last["match"], &last["winners"]), (&ended["match"], &ended["winners"]));
    let verified = Run::of(&format!("replay {file} --verify"));
    assert!(verified.status == Some(0) && verified.stdout.contains("ok: match"));

    let whole = fs::read(file).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for (bytes, cause) in [
        (flipped, "damaged"),
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        (vec![0; 5 << 20], "larger than"),
        (Vec::new(), "no PLAFEE replay"),
    ] {
        fs::write(file, bytes).unwrap();
        let run = Run::of(&format!("replay {file} --verify --json"));
        run.assert_fails(1, cause);
        assert_eq!(run.last_json()["kind"], json!("bad_replay"));
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "Zsh", "fish"] {
        let script = Run::of(&format!("completions {shell}")).stdout;
        assert!(script.contains("doctor") && script.contains("autoplay"), "{shell}");
    }
    Run::of("completions dos").assert_fails(2, "powershell");
}
