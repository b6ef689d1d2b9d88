//! A window on an X server of its own, read through `PLAFEE_UI_MAP` and worked with xdotool.
//!
//! Nothing here depends on how fast the machine is: each step waits for what it should cause, and
//! a click that a starved window took for a long press is made again.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;

use crate::support::lan::Lan;
use crate::support::peer::{new_home, on_lan};
use crate::support::screen::{PATIENCE, POLL, Process, Screen, wait_up_to};

const CLICK_AGAIN_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Item {
    name: String,
    value: Option<String>,
    enabled: bool,
    focused: bool,
    rect: Option<[i32; 4]>,
}

pub(super) struct Window {
    app: Process,
    screen: Screen,
    home: TempDir,
}

impl Window {
    pub(super) fn open(lan: &Lan, machine: usize) -> Self {
        Self::open_with(lan, machine, false, |_, _| ())
    }

    /// Under a window manager, which can minimise it.
    pub(super) fn open_managed(lan: &Lan, machine: usize) -> Self {
        Self::open_prepared(lan, machine, |_, _| ())
    }

    /// Likewise, once `prepare` has had the data folder and the command.
    pub(super) fn open_prepared(
        lan: &Lan,
        machine: usize,
        prepare: fn(&Path, &mut Command),
    ) -> Self {
        Self::open_with(lan, machine, true, prepare)
    }

    fn open_with(
        lan: &Lan,
        machine: usize,
        is_managed: bool,
        prepare: fn(&Path, &mut Command),
    ) -> Self {
        let (mut screen, home) = (Screen::open(), new_home());
        fs::write(home.path().join("settings.toml"), "intro_seen = true\n").unwrap();
        if is_managed {
            screen.manage(home.path());
        }
        let mut plafee = app_command(lan, machine, &screen, home.path());
        prepare(home.path(), &mut plafee);
        let window = Self { app: Process(plafee.spawn().unwrap()), screen, home };
        window.take_keyboard();
        window
    }

    pub(super) fn home(&self) -> &Path {
        self.home.path()
    }

    /// Kills the app as `kill -9` does, and opens it again on the same data folder.
    pub(super) fn kill_and_reopen(&mut self, lan: &Lan, machine: usize) {
        self.app.0.kill().and_then(|()| self.app.0.wait()).unwrap();
        fs::remove_file(self.home.path().join("map")).unwrap();
        self.app =
            Process(app_command(lan, machine, &self.screen, self.home.path()).spawn().unwrap());
        self.take_keyboard();
    }

    fn take_keyboard(&self) {
        self.wait_for("Room code");
        // There may be no window manager to hand it out.
        self.screen.xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "PLAFEE",
            "windowfocus",
        ]);
    }

    pub(super) fn is_minimised(&self) -> bool {
        self.screen.is_minimised()
    }

    pub(super) fn set_minimised(&self, is_wanted: bool) {
        let command = if is_wanted { "windowminimize" } else { "windowactivate" };
        let attempt = || {
            self.screen.ask("xdotool", &[command]);
            true
        };
        self.persist(command, attempt, || self.is_minimised() == is_wanted);
    }

    fn map(&self) -> String {
        fs::read_to_string(self.home.path().join("map")).unwrap_or_default()
    }

    fn items(&self) -> Vec<Item> {
        self.map().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Whether the name of anything on screen starts this way.
    pub(super) fn shows(&self, start: &str) -> bool {
        self.items().iter().any(|item| item.name.starts_with(start))
    }

    /// The names that start this way, in order.
    pub(super) fn named(&self, start: &str) -> Vec<String> {
        let names = self.items().into_iter().map(|item| item.name);
        let mut names: Vec<_> = names.filter(|name| name.starts_with(start)).collect();
        names.sort();
        names
    }

    /// The room's code, from the lobby.
    pub(super) fn code(&self) -> String {
        let is_code =
            |name: &String| name.parse::<plafee_room::Code>().is_ok() && name.contains('-');
        self.items().into_iter().map(|item| item.name).find(is_code).expect("a code is on screen")
    }

    /// Clicks a usable control whose name starts this way, if there is one.
    pub(super) fn click(&self, start: &str) -> bool {
        let is_wanted = |item: &Item| item.enabled && item.name.starts_with(start);
        let Some([left, top, right, bottom]) =
            self.items().into_iter().find(is_wanted).and_then(|item| item.rect)
        else {
            return false;
        };
        let [x, y] = [(left + right) / 2, (top + bottom) / 2].map(|middle| middle.to_string());
        self.screen.xdotool(&["mousemove", &x, &y, "click", "--delay", "0", "1"]);
        true
    }

    /// Makes `attempt`, again if need be, until `is_done`. An attempt says whether it could be made.
    fn persist(&self, goal: &str, attempt: impl Fn() -> bool, is_done: impl Fn() -> bool) {
        let began = Instant::now();
        while !is_done() {
            assert!(began.elapsed() < PATIENCE, "no {goal:?} among:\n{}", self.map());
            wait_up_to(if attempt() { CLICK_AGAIN_AFTER } else { POLL }, &is_done);
        }
    }

    pub(super) fn wait_for(&self, start: &str) {
        self.persist(start, || false, || self.shows(start));
    }

    pub(super) fn wait_until(&self, goal: &str, is_done: impl Fn() -> bool) {
        self.persist(goal, || false, is_done);
    }

    pub(super) fn click_until(&self, control: &str, expected: &str) {
        self.click_first_until(&[control], expected);
    }

    /// Clicks the first of `controls` that is on offer, again and again.
    pub(super) fn click_first_until(&self, controls: &[&str], expected: &str) {
        self.persist(
            expected,
            || controls.iter().any(|it| self.click(it)),
            || self.shows(expected),
        );
    }

    pub(super) fn click_away(&self, control: &str) {
        self.wait_for(control);
        self.persist(control, || self.click(control), || !self.shows(control));
    }

    /// Works a control once, by keyboard, wherever it is scrolled to.
    pub(super) fn tick(&self, switch: &str) {
        let is_focused = || self.items().iter().any(|item| item.name == switch && item.focused);
        let began = Instant::now();
        while !is_focused() {
            let before = self.map();
            assert!(began.elapsed() < 2 * PATIENCE, "no {switch:?} in:\n{before}");
            self.screen.xdotool(&["key", "Tab"]);
            wait_up_to(2 * CLICK_AGAIN_AFTER, || self.map() != before);
        }
        self.screen.xdotool(&["key", "space"]);
    }

    /// Presses a key once. Unlike a click, it is never lost.
    pub(super) fn press(&self, key: &str, expected: &str) {
        self.screen.xdotool(&["key", key]);
        self.wait_for(expected);
    }

    /// Replaces what a field holds.
    pub(super) fn type_into(&self, field: &str, text: &str) {
        self.type_until(field, text, text);
    }

    /// The same, for a field that shows dots.
    pub(super) fn type_secret(&self, field: &str, text: &str) {
        self.type_until(field, text, &"•".repeat(text.len()));
    }

    fn type_until(&self, field: &str, text: &str, shown: &str) {
        let is_focused = |item: &Item| item.name.starts_with(field) && item.focused;
        self.persist(field, || self.click(field), || self.items().iter().any(is_focused));
        let attempt = || {
            self.screen.xdotool(&["key", "ctrl+a", "type", text]);
            true
        };
        let holds_text = |item: &Item| {
            item.name.starts_with(field)
                && item.value.as_ref().is_some_and(|value| value.eq_ignore_ascii_case(shown))
        };
        self.persist(text, attempt, || self.items().iter().any(holds_text));
    }
}

fn app_command(lan: &Lan, machine: usize, screen: &Screen, home: &Path) -> Command {
    let mut plafee = on_lan(lan, machine, home);
    screen.receive(&mut plafee).env("PLAFEE_PACE", "50").env("PLAFEE_UI_MAP", home.join("map"));
    plafee
}

/// In each window, clicks the first of `moves` that is on offer, until all show the results.
/// Returns how many clicks each made.
pub(super) fn play_to_the_end(windows: &[Window], moves: &[&str]) -> Vec<u32> {
    let mut clicks = vec![0; windows.len()];
    let screens = || windows.iter().map(Window::items).collect::<Vec<_>>();
    let (mut seen, mut changed) = (screens(), Instant::now());
    while !windows.iter().all(|window| window.shows("Results")) {
        for (window, clicks) in windows.iter().zip(&mut clicks) {
            let controls = || {
                window.items().into_iter().filter(|item| is_move(item, moves)).collect::<Vec<_>>()
            };
            let before = controls();
            if moves.iter().any(|start| window.click(start)) {
                *clicks += 1;
                wait_up_to(CLICK_AGAIN_AFTER, || controls() != before);
            }
        }
        let mut now = screens();
        // The people's delays go on changing at a table that has stalled.
        now.iter_mut().for_each(|items| items.retain(|item| !item.name.contains(" ms")));
        if now != seen {
            (seen, changed) = (now, Instant::now());
        }
        assert!(changed.elapsed() < PATIENCE, "the match has stalled at {seen:?}");
        sleep(POLL);
    }
    clicks
}

fn is_move(item: &Item, moves: &[&str]) -> bool {
    item.enabled && moves.iter().any(|start| item.name.starts_with(start))
}
