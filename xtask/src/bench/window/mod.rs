//! The real window under Xvfb, Openbox and software GL, watched through `PLAFEE_FRAME_LOG`.

mod crowd;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use self::crowd::{Crowd, TABLES, Table};
use super::process::Home;
use super::{Targets, median_and_worst, resident};
use crate::packages;
use crate::screen::{PATIENCE, Process, Screen, comes_to_rest, frames, wait_up_to};

const FRAME_TARGET: Duration = Duration::from_millis(2);
const START_TARGET: Duration = Duration::from_millis(500);
const TARGET_MEGABYTES: f64 = 200.0;
const STARTS: usize = 9;
const TIMED_FRAMES: usize = 200;
/// The first frames of a table draw its cards into textures.
const UNTIMED_FRAMES: usize = 10;
const WATCHED: Duration = Duration::from_secs(10);
/// Outlasts a toast, which wakes the window once more to go away.
const SETTLED: Duration = Duration::from_secs(6);

pub(super) fn run(plafee: &Path, targets: &mut Targets) -> Result<()> {
    packages::install(&[packages::WINDOW, packages::VIRTUAL_SCREEN].concat());
    let (mut screen, desk) = (Screen::open(), Home::new()?);
    screen.manage(&desk.0);
    let bench = Bench { plafee, screen };
    bench.time_starts(targets)?;
    for table in &TABLES {
        bench.time_frames(table, targets)?;
    }
    bench.watch_rest(targets)?;
    bench.watch_minimised(targets)
}

struct Bench<'a> {
    plafee: &'a Path,
    screen: Screen,
}

struct Window {
    app: Process,
    log: PathBuf,
}

impl Bench<'_> {
    fn open(&self, home: &Home, link: Option<&str>) -> Result<Window> {
        let (mut command, log) = (Command::new(self.plafee), home.0.join("frames"));
        fs::write(&log, "")?;
        self.screen
            .receive(&mut command)
            .args(link)
            .env("PLAFEE_HOME", &home.0)
            .env("PLAFEE_FRAME_LOG", &log);
        command.envs([
            ("PLAFEE_NETWORK", "loopback"),
            ("PLAFEE_SOUND", "off"),
            ("LIBGL_ALWAYS_SOFTWARE", "1"),
        ]);
        Ok(Window { app: Process(command.spawn()?), log })
    }

    fn sit_down(&self, crowd: &Crowd, animations: &str) -> Result<Window> {
        set_animations(&crowd.absent.home, animations)?;
        let window = self.open(&crowd.absent.home, Some(&crowd.link))?;
        let is_seated = || self.screen.ask("xdotool", &["getwindowname"]).contains("Your turn");
        ensure!(wait_up_to(PATIENCE, is_seated), "the window did not take its seat");
        Ok(window)
    }

    /// A frame is logged before it is painted, so the first is on screen by the second line.
    fn time_starts(&self, targets: &mut Targets) -> Result<()> {
        let start = |_| {
            let (home, began) = (Home::new()?, Instant::now());
            let window = self.open(&home, None)?;
            ensure!(
                wait_up_to(PATIENCE, || frames(&window.log).len() >= 2),
                "the window did not open"
            );
            Ok(began.elapsed())
        };
        let (median, worst) = median_and_worst((0..STARTS).map(start).collect::<Result<_>>()?);
        let figure = format!(
            "first frame of {STARTS} first launches: median {median:.2?}, worst {worst:.2?}"
        );
        targets.report(&figure, &format!("median within {START_TARGET:?}"), median <= START_TARGET);
        Ok(())
    }

    fn time_frames(&self, table: &Table, targets: &mut Targets) -> Result<()> {
        let crowd = table.fill(self.plafee)?;
        let window = self.sit_down(&crowd, "full")?;
        let (first, began) = (frames(&window.log).len() + UNTIMED_FRAMES, Instant::now());
        // The pointer sweeps along the hand, as a player's does.
        for x in (100..900).step_by(13).cycle() {
            if frames(&window.log).len() >= first + TIMED_FRAMES {
                break;
            }
            ensure!(began.elapsed() < 3 * PATIENCE, "the window has stopped drawing");
            self.screen.xdotool(&["mousemove", &x.to_string(), "680", "sleep", "0.05"]);
        }
        let timed = frames(&window.log).split_off(first);
        ensure!(timed.iter().all(|frame| frame["painted"] == true), "the window was hidden");
        let median = |parts: &[&str]| {
            let cost = |frame: &Value| parts.iter().filter_map(|part| frame[part].as_u64()).sum();
            median_and_worst(timed.iter().map(cost).map(Duration::from_micros).collect())
        };
        let ((whole, worst), (layout, _)) =
            (median(&["layout_us", "tessellation_us"]), median(&["layout_us"]));
        let figure = format!(
            "{}: median frame {whole:.2?} (layout {layout:.2?}), worst {worst:.2?}",
            table.name
        );
        targets.report(&figure, &format!("median under {FRAME_TARGET:?}"), whole < FRAME_TARGET);
        let peak = resident::peak_megabytes(window.app.0.id())?;
        targets.report(
            &format!("  peak {peak:.0} MB"),
            &format!("under {TARGET_MEGABYTES} MB"),
            peak < TARGET_MEGABYTES,
        );
        Ok(())
    }

    fn watch_rest(&self, targets: &mut Targets) -> Result<()> {
        let mut watch = |place: &str, window: Window| {
            // The pointer rests on nothing.
            self.screen.xdotool(&["mousemove", "1", "1"]);
            comes_to_rest(&window.log, SETTLED);
            let before = frames(&window.log).len();
            sleep(WATCHED);
            let since = frames(&window.log).split_off(before);
            let cause =
                since.last().map(|frame| format!(", for {}", frame["causes"])).unwrap_or_default();
            let figure =
                format!("{place}, animations off: {} frames in {WATCHED:?}{cause}", since.len());
            targets.report(&figure, "none", before > 0 && since.is_empty());
        };
        let home = Home::new()?;
        set_animations(&home, "off")?;
        watch("home", self.open(&home, None)?);
        for table in &TABLES {
            let crowd = table.fill(self.plafee)?;
            watch(table.name, self.sit_down(&crowd, "off")?);
        }
        Ok(())
    }

    fn watch_minimised(&self, targets: &mut Targets) -> Result<()> {
        let mut crowd = TABLES[0].fill(self.plafee)?;
        let window = self.sit_down(&crowd, "full")?;
        self.screen.ask("xdotool", &["windowminimize"]);
        ensure!(
            wait_up_to(PATIENCE, || self.screen.is_minimised()),
            "Openbox did not minimise the window"
        );
        comes_to_rest(&window.log, Duration::from_secs(1));
        let before = frames(&window.log).len();
        for second in 0..WATCHED.as_secs() {
            crowd.people[0].write_line(&json!({"chat": format!("line {second}")}).to_string())?;
            sleep(Duration::from_secs(1));
        }
        ensure!(self.screen.is_minimised(), "the window did not stay minimised");
        let since = frames(&window.log).split_off(before);
        let painted = since.iter().filter(|frame| frame["painted"] == true).count();
        let figure = format!(
            "minimised, with a chat line a second: woke {} times, painted {painted}",
            since.len()
        );
        targets.report(&figure, "none painted", painted == 0 && !since.is_empty());
        Ok(())
    }
}

fn set_animations(home: &Home, level: &str) -> Result<()> {
    Ok(fs::write(
        home.0.join("settings.toml"),
        format!("intro_seen = true\nanimations = \"{level}\"\n"),
    )?)
}
