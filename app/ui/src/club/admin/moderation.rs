//! What players report: each other, questions, and matches that they disagree on.

use super::players::{BAN, WARN};
use super::register::{Act, Deed, Line, Paging, Register, Row};
use crate::art::Icon;
use crate::club::input::{Entry, Kind};
use crate::club::profile::paint_game;
use crate::look::{Look, say};

const STATES: Kind = Kind::Choice("admin-status", &["pending", "resolved", "dismissed"]);

const fn handle(name: &'static str, icon: Icon, status: &'static str) -> Deed {
    const NOTE: &[Entry] = &[Entry::new("note", Kind::Text(0, 500))];
    Deed::new(name, icon, Act::Call("handle_report"))
        .on(&[("report", "id")])
        .with("status", status)
        .asking(NOTE)
}

pub(super) static REPORTS: Register = Register {
    name: "reports",
    icon: Icon::Flag,
    function: Some("list_reports"),
    filters: &[Entry::new("status", STATES).optional().starting("pending")],
    paging: Paging::Cursor("id"),
    line: report_line,
    deeds: &[
        handle("resolve", Icon::Check, "resolved").when(|row| row.word("status") != "resolved"),
        handle("dismiss", Icon::Close, "dismissed").when(|row| row.word("status") != "dismissed"),
        handle("reopen", Icon::Renew, "pending").when(|row| row.word("status") != "pending"),
        WARN.on(&[("nickname", "target")]),
        BAN.on(&[("nickname", "target")]),
    ],
    ..Register::PLAIN
};

fn report_line(look: &Look, row: Row) -> Line {
    let title =
        format!("{} · {}", row.text("target"), look.term("report-reason", row.word("reason")));
    let note = row
        .maybe("note")
        .filter(|it| !it.is_empty())
        .map(|_| say!(look, "admin-note", note = row.text("note")));
    let facts = vec![
        say!(look, "admin-by", name = row.text("reporter")),
        look.moment(row.word("at")),
        note.unwrap_or_default(),
    ];
    let colour = match row.word("status") {
        "pending" => look.theme.gold,
        "resolved" => look.theme.primary,
        _ => look.theme.dim,
    };
    Line::new(look, title, facts)
        .quoting(row.text("details"))
        .tagged(look.term("admin-status", row.word("status")), colour)
}

const QUESTION: &[(&str, &str)] = &[("question", "id")];

pub(super) static QUESTIONS: Register = Register {
    name: "questions",
    icon: Icon::Rules,
    function: Some("list_questions"),
    filters: &[Entry::new("reported_only", Kind::Switch).starting("true")],
    paging: Paging::Cursor("id"),
    line: |look, row| {
        let reports = row.number("reports");
        let facts = vec![
            look.term("truth-option-theme", row.word("pool")),
            say!(look, "admin-by", name = row.text("author")),
            say!(look, "pool-uses", count = row.number("uses")),
            say!(look, "admin-report-count", count = reports),
        ];
        let line = Line::new(look, row.text("text"), facts);
        match row.is("hidden") {
            true => line.tagged(say!(look, "admin-hidden"), look.theme.alert),
            false if reports > 0 => line.tagged(String::new(), look.theme.gold),
            false => line,
        }
    },
    deeds: &[
        Deed::call("hide_question", Icon::Lock).on(QUESTION).when(|row| !row.is("hidden")),
        Deed::call("restore_question", Icon::Renew)
            .on(QUESTION)
            .when(|row| row.is("hidden") || row.number("reports") > 0),
        Deed::call("delete_question", Icon::Trash).on(QUESTION).grave(),
    ],
    ..Register::PLAIN
};

pub(super) static DISPUTES: Register = Register {
    name: "disputes",
    icon: Icon::Warning,
    function: Some("disputed_matches"),
    paging: Paging::Cursor("match"),
    line: dispute_line,
    picture: Some(|ui, look, rect, row| {
        paint_game(ui, look, crate::widgets::fit(rect, 1.25), row.word("game"));
    }),
    deeds: &[
        Deed::new("believe", Icon::Check, Act::Call("settle_match"))
            .on(&[("match", "match"), ("believe", "nickname")])
            .grave(),
        Deed::new("shelve", Icon::Close, Act::Call("settle_match")).on(&[("match", "match")]),
    ],
    ..Register::PLAIN
};

fn dispute_line(look: &Look, row: Row) -> Line {
    let seat = |seat: u64| say!(look, "seat-number", seat = seat.saturating_add(1));
    let outcome = &row.0["outcome"];
    let winners: Vec<_> =
        Row::all(&outcome["winners"]).filter_map(|it| it.0.as_u64()).map(seat).collect();
    let scores: Vec<_> = Row::all(&outcome["seats"])
        .map(|it| it.text("score"))
        .filter(|it| !it.is_empty())
        .collect();
    let mut story = match winners.is_empty() {
        true => say!(look, "admin-no-winner"),
        false => say!(look, "admin-winners", seats = look.list(winners)),
    };
    if !scores.is_empty() {
        story = format!("{story} ({})", scores.join(" - "));
    }
    let title =
        say!(look, "admin-dispute", number = row.text("match"), name = row.text("nickname"));
    let facts = vec![
        look.game_name(row.word("game")),
        seat(row.number("seat")),
        say!(look, "receipt-gains", points = row.number("points"), fees = row.number("fees")),
        look.moment(row.word("at")),
    ];
    Line::new(look, title, facts)
        .quoting(story)
        .tagged(look.term("history", row.word("verdict")), look.theme.ember)
}
