//! A window with nothing to show draws nothing, and one that is hidden still calls its player.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::driver::Window;
use crate::support::lan::Lan;
use crate::support::peer::Peer;
use crate::support::screen::{PATIENCE, comes_to_rest, frames, wait_up_to};

/// Longer than the beat of anything that blinks.
const QUIET: Duration = Duration::from_secs(3);

fn join(window: &Window, lan: &Lan, game: &str) -> Peer {
    let mut host = Peer::start_on(lan, 1, &format!("host --game {game} --seats 2"));
    window.type_into("Room code", &host.hosting().0);
    window.click_until("Join", "Last moves");
    host
}

#[test]
fn with_animations_off_the_window_rests_at_home_and_at_a_table_and_names_the_last_crash() {
    let lan = Lan::new(2);
    let window = Window::open_prepared(&lan, 0, |home, plafee| {
        fs::write(home.join("settings.toml"), "intro_seen = true\nanimations = \"off\"\n").unwrap();
        fs::create_dir(home.join("crashes")).unwrap();
        fs::write(home.join("crashes/1-2-0.log"), "").unwrap();
        fs::write(home.join("crashes/untold"), "1-2-0.log").unwrap();
        plafee.env("PLAFEE_FRAME_LOG", home.join("frames"));
    });
    let (log, crash) = (window.home().join("frames"), window.home().join("crashes/1-2-0.log"));
    window.wait_for(&format!("PLAFEE crashed last time. Its log is in {}", crash.display()));
    assert!(comes_to_rest(&log, QUIET), "at home: {:?}", frames(&log).last());
    let _host = join(&window, &lan, "uno");
    assert!(comes_to_rest(&log, QUIET), "at the table: {:?}", frames(&log).last());
}

/// Players that write to `heard`, and come before the real ones.
fn stand_in_for_the_speakers(home: &Path) -> String {
    for player in ["pacat", "pw-cat", "aplay"].map(|name| home.join(name)) {
        fs::write(&player, "#!/bin/sh\nexec cat >> \"$PLAFEE_HOME/heard\"\n").unwrap();
        fs::set_permissions(player, fs::Permissions::from_mode(0o755)).unwrap();
    }
    format!("{}:{}", home.display(), std::env::var("PATH").unwrap())
}

/// The most tenths of a second on end that have a sound in them.
fn longest_sound(samples: &[u8]) -> usize {
    let is_loud = |sample: &[u8]| i16::from_le_bytes([sample[0], sample[1]]) > 100;
    let tenths: Vec<bool> =
        samples.chunks_exact(9600).map(|tenth| tenth.chunks(2).any(is_loud)).collect();
    tenths.split(|is_loud| !is_loud).map(<[bool]>::len).max().unwrap_or(0)
}

#[test]
fn a_minimised_window_paints_nothing_and_rings_when_its_turn_comes() {
    let lan = Lan::new(2);
    let window = Window::open_prepared(&lan, 0, |home, plafee| {
        fs::write(home.join("settings.toml"), "intro_seen = true\nmusic = false\n").unwrap();
        plafee.env("PLAFEE_FRAME_LOG", home.join("frames"));
        plafee.env("PLAFEE_SOUND", "on").env("PATH", stand_in_for_the_speakers(home));
    });
    let mut host = join(&window, &lan, "connect4");
    let log = window.home().join("frames");
    window.set_minimised(true);
    assert!(comes_to_rest(&log, QUIET), "{:?}", frames(&log).last());

    // Only the bell lasts a second; a click, an arrival and a token are all far shorter.
    let has_rung =
        || longest_sound(&fs::read(window.home().join("heard")).unwrap_or_default()) >= 10;
    assert!(!has_rung());
    let before = frames(&log).len();
    host.next("view");
    host.send(json!({"act": {"drop": 4}}));
    assert!(wait_up_to(PATIENCE, has_rung));
    assert!(window.is_minimised());
    let since = frames(&log).split_off(before);
    assert!(!since.is_empty() && since.iter().all(|frame| frame["painted"] == false), "{since:?}");
}
