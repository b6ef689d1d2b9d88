//! What the window says when people, hosts or disks fail.

use std::io::ErrorKind;
use std::sync::Arc;

use plafee_engines::{Level, Outcome};
use plafee_room::{
    Audit, Intent, MatchResult, Notice, Occupant, Order, PeerKey, Presence, Route, Seats,
    TableView, Transport,
};
use plafee_runtime::StorageError;

use super::bench::{ANN, BEN, Bench, CODE, DESKTOP, PHONE, member};
use crate::arcade::Request;
use crate::look::Language;
use crate::widgets::Toasts;

const CY: PeerKey = PeerKey([3; 32]);

fn duel() -> Bench {
    Bench::lobby("connect4", 2, &[]).start(1)
}

impl Bench {
    /// Whether the chat still holds this news once every toast has gone.
    fn keeps(&mut self, news: &str) -> bool {
        self.arcade().toasts = Toasts::default();
        self.settle();
        self.shows(&format!("» {news}"))
    }

    fn change_host(&mut self, host: PeerKey, undone: u32) {
        self.change(|record| (record.host, record.epoch) = (host, record.epoch + 1));
        self.hear(Notice::Joined { seat: Some(0), route: None });
        self.hear(Notice::HostChanged { host, seat: None, epoch: self.record.epoch, undone });
    }

    fn end_with(&mut self, audit: Audit) {
        let view = self.view().clone();
        self.hear(Notice::Ended(Arc::new(MatchResult {
            id: view.id,
            game: view.game,
            players: view.players,
            outcome: Outcome { winners: vec![1], seats: Vec::new(), counts: true },
            forfeited: Seats::default(),
            audit,
            moves_made_for_me: Vec::new(),
        })));
    }
}

#[test]
fn every_change_of_host_and_restarted_deal_stays_in_the_chat() {
    let mut bench = duel();
    bench.hear(Notice::DealRestarted);
    [BEN, BEN, ANN].into_iter().for_each(|host| bench.change_host(host, 0));
    for news in ["The host began the deal again", "Ben now hosts", "Ben is back", "You now host"] {
        assert!(bench.keeps(news), "{news}");
    }
}

#[test]
fn undone_moves_leave_the_list_and_take_their_result_with_them() {
    let mut bench = duel();
    (0..3).for_each(|_| bench.advance());
    bench.end_with(Audit::Ok);
    bench.change_host(BEN, 2);
    assert!(!bench.shows("Results") && bench.shows("Ann drops in column 1."));
    assert!(!bench.shows("Ben drops") && !bench.shows("Ann drops in column 3."));
}

#[test]
fn a_stand_in_is_announced_and_so_is_its_persons_return() {
    let mut bench = duel();
    bench.change(|record| record.members[1].presence = Presence::Away);
    assert!(bench.shows("Ben, Away"));
    bench.restate(|view| view.status.stand_ins = [1].into_iter().collect());
    bench.restate(|view| view.status.stand_ins = Seats::default());
    assert!(bench.keeps("A bot stands in for Ben") && bench.keeps("Ben has their seat back"));
}

#[test]
fn only_a_turn_that_the_timer_took_is_said_to_have_run_out() {
    for is_answered in [true, false] {
        let mut bench = duel();
        bench.restate(|view| view.status.timer_left = Some(1_000));
        if is_answered {
            bench.click("Column 1");
        }
        bench.harness.run_steps(6);
        bench.advance();
        assert_eq!(bench.shows("Your time ran out"), !is_answered);
    }
}

#[test]
fn the_owner_sets_the_turn_timer_in_mid_match() {
    let mut bench = duel();
    bench.click("Room menu");
    bench.click("Turn timer: next");
    assert_eq!(bench.requests(), [Request::Send(Intent::Owner(Order::SetTurnTimer(Some(10))))]);
}

#[test]
fn arrivals_kicks_locks_codes_and_owners_are_news() {
    let mut bench = duel();
    bench.change(|record| record.members.push(member(CY, "Cy")));
    bench.change(|record| {
        record.kicked.extend(record.members.pop().map(|member| member.key));
        (record.code, record.locked, record.owner) = ("ABCD-EFGH".parse().unwrap(), true, BEN);
    });
    let news = [
        "Cy came in",
        "Cy was kicked",
        "The room has a new code",
        "The room is locked",
        "Ben now owns",
    ];
    news.into_iter().for_each(|news| assert!(bench.keeps(news), "{news}"));
}

#[test]
fn a_watcher_queues_from_the_table_at_either_size() {
    for size in [DESKTOP, PHONE] {
        let mut bench = Bench::home(size, Language::English).enter("connect4", 2, &[]);
        bench.change(|record| record.plan.seats[0] = Occupant::Bot(Level::Easy));
        let mut bench = bench.start(1);
        if size == PHONE {
            bench.click("Room menu");
        }
        bench.click("Queue for a seat");
        bench.change(|record| record.queue.push(ANN));
        assert!(bench.shows("Ann: No. 1 in line"));
        bench.click("Leave the queue");
        assert_eq!(bench.requests(), [Intent::Play, Intent::SitOut].map(Request::Send));
    }
}

#[test]
fn no_link_is_shown_as_good_while_the_host_is_silent() {
    let mut bench = duel();
    bench.change(|record| {
        record.members[1].route = Some(Route { transport: Transport::Quic, relayed: true })
    });
    bench.hear(Notice::Delays(vec![(BEN, 250)]));
    assert!(bench.shows("Ben: Playing, 250 ms, relayed"));
    bench.change(|record| record.host = BEN);
    bench.hear(Notice::WaitingForHost);
    assert!(bench.shows("Ben: Playing, Silent") && bench.keeps("Nobody here can take"));
}

#[test]
fn the_offer_to_abandon_ends_when_the_host_returns() {
    let mut bench = duel();
    bench.hear(Notice::WaitingForHost);
    bench.click("Abandon");
    bench.change_host(BEN, 0);
    assert!(!bench.shows("Abandon") && bench.shows("Your turn"));
}

#[test]
fn each_audit_has_its_badge_and_its_reason() {
    let cases = [
        (Audit::Ok, "Fair play", "checked the deal and every move"),
        (Audit::Failed { step: 7 }, "Check failed", "From move 7 on"),
        (Audit::Incomplete, "Partly checked", "some evidence is missing"),
        (Audit::Skipped, "Not checked", "keeps no record"),
    ];
    for (audit, badge, reason) in cases {
        let mut bench = duel();
        bench.end_with(audit);
        bench.click(badge);
        assert!(bench.shows(reason), "{audit:?}");
    }
}

#[test]
fn a_full_disk_is_a_lasting_warning_and_play_goes_on() {
    let mut bench = duel();
    let fault =
        StorageError::Write { path: "journal".into(), cause: ErrorKind::StorageFull.into() };
    let words = bench.arcade().look.storage_error(&fault);
    bench.arcade().warn(words);
    assert!(bench.keeps("The disk is full"));
    bench.click("Column 4");
    assert!(bench.sent_action().is_some());
}

#[test]
fn giving_up_on_a_return_does_not_give_up_the_seat() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    bench.arcade().enter(ANN, CODE.parse().ok());
    bench.hear(Notice::WaitingForHost);
    assert!(bench.shows("It goes on when its host returns"));
    bench.click("Cancel");
    assert_eq!(bench.requests(), [Request::GoHome]);
    assert!(bench.shows("Got a code?"));
}

#[test]
fn the_last_moves_own_up_to_those_that_were_missed() {
    const GAP: &str = "Some earlier moves are not listed";
    let come_back = |bench: &mut Bench, missed: u32| {
        let (step, events) = (bench.view().step + missed, Vec::new());
        bench.hear(Notice::Joined { seat: Some(0), route: None });
        bench.hear(Notice::Table(Arc::new(TableView { step, events, ..bench.view().clone() })));
    };
    let mut bench = duel();
    bench.advance();
    come_back(&mut bench, 0);
    assert!(!bench.shows(GAP));
    come_back(&mut bench, 1);
    assert!(bench.place_of(GAP).top() < bench.place_of("Ann drops").top(), "the newest is on top");

    bench.arcade().enter(ANN, CODE.parse().ok());
    bench.change(|_| ());
    come_back(&mut bench, 0);
    assert!(bench.shows(GAP) && !bench.shows("Ann drops"));
}

#[test]
fn a_move_that_is_undone_behind_the_settings_is_never_listed() {
    let mut bench = duel();
    bench.click("Room menu");
    bench.click("Settings");
    bench.advance();
    bench.change_host(BEN, 1);
    bench.press(egui::Key::Escape);
    assert!(bench.shows("Last moves") && !bench.shows("Ann drops"));
}
