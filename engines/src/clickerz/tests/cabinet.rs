//! A cabinet and its keeper. The hub's tests do this at random, against the club's SQL.

use super::super::balance::{HOUR, MINUTE, SECOND};
use super::*;
use crate::Millis;

struct Rig {
    cabinet: Cabinet,
    kept: Save,
    club_time: Millis,
    device_time: Millis,
    is_reachable: bool,
}

impl Rig {
    /// A marsh that makes one tadpole a second.
    fn new() -> Self {
        let kept = marsh(|save| (save.owned[0], save.dna) = (10, 10)).save;
        let cabinet = Cabinet::new(0, None, 0);
        let mut rig = Self { cabinet, kept, club_time: 0, device_time: 0, is_reachable: true };
        rig.jump(0, 0);
        rig
    }

    fn jump(&mut self, club: Millis, device: Millis) {
        self.club_time += club;
        self.device_time += device;
        self.cabinet.tick(self.device_time);
        while let Some(request) = self.cabinet.request() {
            if self.is_reachable {
                self.cabinet.answered(self.kept.answer(&request, self.club_time));
            } else {
                self.cabinet.failed();
            }
        }
    }

    fn play(&mut self, millis: Millis) {
        (0..millis / SECOND).for_each(|_| self.jump(SECOND, SECOND));
    }

    fn tadpoles(&self) -> f64 {
        self.cabinet.marsh().unwrap().save().tadpoles
    }
}

#[test]
fn a_crash_loses_at_most_30_seconds() {
    let mut rig = Rig::new();
    for second in 1..200 {
        rig.play(SECOND);
        assert_near(rig.kept.tadpoles, f64::from(second / 30 * 30));
    }
}

#[test]
fn clicks_past_15_a_second_are_ignored_and_no_slower_one_is() {
    for (gap, expected) in [(10, 900), (100, 600)] {
        let mut rig = Rig::new();
        for _ in 0..MINUTE / gap {
            rig.cabinet.click();
            rig.jump(gap, gap);
        }
        rig.cabinet.flush();
        rig.jump(0, 0);
        assert!(
            (expected - 2..=expected).contains(&rig.kept.all_clicks),
            "{}",
            rig.kept.all_clicks
        );
        assert_eq!(rig.cabinet.take_notices(), [Notice::Achievement(&BALANCE.achievements[0])]);
    }
}

#[test]
fn a_sleep_is_paid_as_offline_whether_or_not_the_device_counts_it() {
    for counted in [HOUR, 0] {
        let mut rig = Rig::new();
        rig.jump(HOUR, counted);
        rig.play(30 * SECOND);
        assert_near(rig.tadpoles(), 675.0 + 30.0);
        let notices = rig.cabinet.take_notices();
        assert!(matches!(notices[0], Notice::Returned(away) if away.efficiency > 0.749));
    }
}

#[test]
fn a_moved_or_fast_clock_gains_nothing() {
    let mut rig = Rig::new();
    rig.jump(0, 9 * HOUR);
    (0..600).for_each(|_| rig.jump(SECOND, 1100));
    assert!((570.0..=600.0).contains(&rig.kept.tadpoles) && rig.tadpoles() < 605.0);
    assert_eq!(rig.cabinet.take_notices(), []);
}

#[test]
fn play_out_of_reach_of_the_club_survives_a_restart() {
    let mut rig = Rig::new();
    rig.is_reachable = false;
    rig.play(10 * MINUTE);
    assert_eq!((rig.cabinet.unsaved(), rig.cabinet.is_cut_off()), (10 * MINUTE, true));
    assert_eq!(rig.cabinet.command(Command::Evolve(Branch::Marsh)), Err(Fault::Waiting));

    let backlog = Backlog::from_json(&rig.cabinet.take_backlog().unwrap().to_json()).unwrap();
    rig.cabinet = Cabinet::new(1 << 32, Some(backlog), rig.device_time);
    rig.is_reachable = true;
    rig.jump(HOUR, 0);
    assert_near(rig.kept.tadpoles, 600.0 + 675.0);
    assert!(rig.cabinet.take_backlog().unwrap().is_empty());
}

#[test]
fn a_command_whose_reply_is_lost_is_done_once() {
    let mut rig = Rig::new();
    let command = Command::Evolve(Branch::Spawning);
    rig.cabinet.command(command.clone()).unwrap();
    rig.kept.answer(&rig.cabinet.request().unwrap(), 0);
    rig.cabinet.failed();
    assert_eq!((rig.cabinet.status(), rig.cabinet.click()), (Status::Waiting, None));
    rig.play(SECOND);
    assert_eq!((rig.kept.dna, rig.cabinet.click()), (9, Some(2.0)));
    assert_eq!(rig.cabinet.take_notices(), [Notice::Done(command)]);
}

#[test]
fn the_last_device_to_open_has_the_marsh() {
    let mut rig = Rig::new();
    let first = std::mem::replace(&mut rig.cabinet, Cabinet::new(1 << 32, None, 0));
    rig.jump(0, 0);
    rig.cabinet = first;
    rig.play(MINUTE);
    assert_eq!((rig.cabinet.status(), rig.kept.tadpoles), (Status::Elsewhere, 0.0));
    rig.cabinet.take_over();
    rig.jump(0, 0);
    assert_eq!(rig.cabinet.status(), Status::Playing);
    assert_near(rig.tadpoles(), 14.9375);
}

#[test]
fn a_refused_snapshot_reloads_the_save() {
    let mut rig = Rig::new();
    rig.kept.owned[0] = 0;
    rig.play(30 * SECOND);
    assert_eq!(rig.cabinet.take_notices(), [Notice::Reloaded(Fault::Inflated)]);
    assert_eq!((rig.cabinet.status(), rig.tadpoles()), (Status::Playing, 0.0));
}

#[test]
fn a_practice_marsh_goes_on_when_its_clock_is_set_back() {
    let mut save = Save::new(9 * HOUR);
    let snapshot = Snapshot { played: MINUTE, clicks: 5, gained: 5.0, purchases: Vec::new() };
    let request = Request::Save { revision: 0, key: "k".into(), snapshot };
    assert_eq!(save.answer_in_practice(&request, HOUR).verdict, Verdict::Accepted);
    assert_eq!((save.saved_at, save.started_at, save.tadpoles), (HOUR, HOUR - MINUTE, 5.0));
}

#[test]
fn the_chart_covers_a_long_run_in_few_points() {
    let mut rig = Rig::new();
    rig.play(3 * HOUR);
    let chart = rig.cabinet.chart();
    assert!((200..=400).contains(&chart.len()), "{}", chart.len());
    assert!(chart[0].0 < MINUTE && chart[chart.len() - 1].0 > 3 * HOUR - MINUTE);
}

#[test]
fn a_shopping_spree_is_split_over_snapshots() {
    let mut rig = Rig::new();
    (rig.kept.tadpoles, rig.cabinet) = (1e12, Cabinet::new(1 << 32, None, 0));
    rig.jump(0, 0);
    for _ in 0..100 {
        assert_eq!(rig.cabinet.buy(Item::Generator(Generator::Nest), Amount::One), Ok(1));
    }
    rig.play(30 * SECOND);
    assert_eq!(rig.kept.owned[0], 110);
}
