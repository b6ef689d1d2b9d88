//! The practice marsh. The screens' tests play an account's against a real hub.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use plafee_engines::clickerz::{Generator, Save};

use super::clock::calendar;
use super::*;
use crate::{Device, DeviceConfig, Reach};

const GOLDEN: &str = include_str!("../../../../engines/src/clickerz/tests/save-1.json");
const HOUR: Millis = 3_600_000;

fn open(home: &Path) -> (MarshKeeper, Device) {
    let home = Some(home.to_owned());
    let config = DeviceConfig { home, reach: Reach::Loopback, ..DeviceConfig::default() };
    let device = Device::open(config).unwrap();
    (device.keep_marsh(|| ()), device)
}

#[track_caller]
fn wait(keeper: &MarshKeeper, is_done: impl Fn(&MarshView) -> bool) -> MarshView {
    let began = Instant::now();
    loop {
        let view = keeper.view();
        if is_done(&view) {
            return view;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "still at {view:?}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
fn playing(keeper: &MarshKeeper) -> Save {
    wait(keeper, |view| view.status == Status::Playing).marsh.unwrap().save().clone()
}

fn home_with(marsh: impl AsRef<[u8]>) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("marsh.json"), marsh).unwrap();
    home
}

fn golden_saved_at(saved_at: Millis) -> Save {
    let mut save = Save::from_json(GOLDEN).unwrap();
    (save.started_at, save.saved_at) = (saved_at - HOUR, saved_at);
    save
}

#[test]
fn a_marsh_starts_when_it_is_first_entered_and_then_with_the_app() {
    let home = tempfile::tempdir().unwrap();
    drop(open(home.path()));
    assert!(!home.path().join("marsh.json").exists());

    let (keeper, device) = open(home.path());
    keeper.enter();
    playing(&keeper);
    assert_eq!(keeper.click(), Some(1.0));
    wait(&keeper, |view| view.marsh.as_ref().unwrap().save().run_clicks == 1);
    drop((keeper, device));
    assert_eq!(playing(&open(home.path()).0).tadpoles, 1.0);
}

#[test]
fn time_away_is_paid_once_and_a_clock_that_was_set_back_pays_nothing() {
    let paid = |home: &Path| {
        let (keeper, _device) = open(home);
        playing(&keeper);
        keeper.take_news().into_iter().find_map(|news| match news {
            MarshNews::Notice(Notice::Returned(away)) => Some(away.gain),
            _ => None,
        })
    };
    let save = golden_saved_at(calendar() - 3 * HOUR);
    let home = home_with(format!("\u{feff}{}\r\n", save.to_json()));
    assert_eq!(paid(home.path()), Some(Marsh::new(save).output() * 900.0));
    assert_eq!(paid(home.path()), None);
    assert_eq!(paid(home_with(golden_saved_at(calendar() + HOUR).to_json()).path()), None);
}

#[test]
fn a_damaged_marsh_is_set_aside_and_a_newer_one_is_left_untouched() {
    let home = home_with(&GOLDEN[..200]);
    let (keeper, _device) = open(home.path());
    assert_eq!(playing(&keeper).generations, 0);
    let news = keeper.take_news();
    let [MarshNews::Warning(StorageError::SetAside { kept_as, .. })] = &news[..] else {
        panic!("{news:?}");
    };
    assert_eq!(fs::read_to_string(kept_as).unwrap(), GOLDEN[..200]);

    let newer = GOLDEN.replace("\"version\":1", "\"version\":2");
    let home = home_with(&newer);
    let view = wait(&open(home.path()).0, |view| view.trouble.is_some());
    assert!(matches!(view.trouble, Some(MarshTrouble::Save(SaveError::Newer(2)))));
    assert_eq!(fs::read_to_string(home.path().join("marsh.json")).unwrap(), newer);
}

#[test]
fn a_second_window_takes_the_marsh_and_the_first_earns_nothing_until_it_takes_it_back() {
    let home = home_with(golden_saved_at(calendar()).to_json());
    let (first, _device) = open(home.path());
    playing(&first);
    let (second, _other) = open(home.path());
    playing(&second);
    first.buy(Item::Generator(Generator::Nest), Amount::One).ok();
    wait(&first, |view| view.unsaved > 0 || view.status == Status::Elsewhere);
    first.save();
    wait(&first, |view| view.status == Status::Elsewhere);
    assert_eq!(first.click(), None);
    first.enter();
    assert_eq!(playing(&first).owned[0], 25);
}

#[test]
fn the_clock_never_goes_back_and_takes_a_long_leap_of_the_calendar_for_a_sleep() {
    let (mut clock, noon) = (Clock::start(), calendar());
    let readings = [(1000, noon + 61_000), (2000, noon - HOUR), (3000, noon + 1000)];
    assert_eq!(readings.map(|(awake, at)| clock.read(awake, at)), [1000, 2000, 3000 + HOUR]);
}
