//! Players, their roles and bans, and what admins have done.

use plafee_engines::tidy;
use serde_json::Value;

use super::economy::LEDGER;
use super::register::{Act, Deed, Line, Paging, Register, Row};
use crate::art::Icon;
use crate::club::input::{Entry, Kind, plain};
use crate::look::{Look, say};

/// An account may have no nickname, and a nickname may pass to another.
const BY_ID: &[(&str, &str)] = &[("nickname", "id")];
const BY_NICKNAME: &[(&str, &str)] = &[("nickname", "nickname")];
const FEES: &[Entry] =
    &[Entry::new("amount", Kind::Number(1, 10_000_000)), Entry::new("reason", Kind::Text(1, 200))];

pub(super) const WARN: Deed =
    Deed::call("warn", Icon::Warning).asking(&[Entry::new("warning", Kind::Text(3, 500))]);
pub(super) const BAN: Deed = Deed::call("ban", Icon::Lock)
    .asking(&[Entry::new("reason", Kind::Text(0, 500)).blank()])
    .grave();
const UNBAN: Deed = Deed::call("unban", Icon::Check);
const SET_ROLE: Deed = Deed::call("set_role", Icon::Shield)
    .asking(&[Entry::new("role", Kind::Choice("admin-role", &["player", "admin", "super_admin"]))])
    .for_super_admins();

pub(super) static PLAYERS: Register = Register {
    name: "players",
    icon: Icon::Person,
    function: Some("find_players"),
    filters: &[Entry::new("search", Kind::Text(0, 100))],
    paging: Paging::Offset,
    line: player_line,
    deeds: &[
        Deed::call("grant_fees", Icon::Plus).on(BY_ID).asking(FEES),
        Deed::call("remove_fees", Icon::Purse).on(BY_ID).asking(FEES),
        Deed::new("ledger", Icon::Menu, Act::Open(&LEDGER)).on(BY_ID),
        WARN.on(BY_ID),
        SET_ROLE.on(BY_ID),
        Deed::new("god_mode", Icon::Crown, Act::GodMode).for_super_admins(),
        BAN.on(BY_ID).when(|row| !row.is("banned") && row.word("role") == "player"),
        UNBAN.on(BY_ID).when(|row| row.is("banned")),
        Deed::call("reset_player", Icon::Renew).on(BY_ID).grave(),
    ],
    ..Register::PLAIN
};

fn player_line(look: &Look, row: Row) -> Line {
    let facts = vec![
        say!(look, "club-fees", fees = look.number(row.number("fees_balance"))),
        say!(look, "admin-matches", count = row.number("played")),
        say!(look, "admin-joined", date = look.date(row.word("joined_at"))),
        row.maybe("seen_at")
            .map(|time| say!(look, "admin-seen", time = look.moment(time)))
            .unwrap_or_default(),
    ];
    let name = row.text(if row.maybe("nickname").is_some() { "nickname" } else { "id" });
    let (line, theme) = (Line::new(look, name, facts).quoting(row.text("email")), &look.theme);
    match (row.word("role"), row.number("warnings")) {
        _ if row.is("banned") => line.tagged(say!(look, "admin-banned"), theme.alert),
        ("player", 0) => line,
        ("player", count) => line.tagged(say!(look, "admin-warnings", count = count), theme.ember),
        (role, _) => line.tagged(look.term("admin-role", role), theme.gold),
    }
}

pub(super) static BANS: Register = Register {
    name: "bans",
    icon: Icon::Lock,
    function: Some("list_bans"),
    paging: Paging::Offset,
    line: |look, row| {
        Line::new(look, row.text("nickname"), vec![look.moment(row.word("banned_at"))])
            .quoting(row.text("reason"))
            .tagged(say!(look, "admin-banned"), look.theme.alert)
    },
    deeds: &[UNBAN.on(BY_NICKNAME)],
    ..Register::PLAIN
};

pub(super) static ADMINS: Register = Register {
    name: "admins",
    icon: Icon::Shield,
    function: Some("list_admins"),
    line: |look, row| {
        Line::new(
            look,
            row.text("nickname"),
            vec![say!(look, "admin-since", date = look.date(row.word("since")))],
        )
        .tagged(look.term("admin-role", row.word("role")), look.theme.gold)
    },
    deeds: &[SET_ROLE.on(BY_NICKNAME)],
    ..Register::PLAIN
};

pub(super) static AUDIT_LOG: Register = Register {
    name: "log",
    icon: Icon::Eye,
    function: Some("audit_log"),
    paging: Paging::Cursor("id"),
    line: |look, row| {
        let noted = Row(&row.0["details"]);
        // The target of a new trophy, badge or event is only its id.
        let is_named = row.word("action").starts_with("create_") && noted.maybe("name").is_some();
        let target = if is_named { noted.text("name") } else { row.text("target") };
        let title = format!("{} · {target}", look.term("admin-do", row.word("action")));
        Line::new(look, title, vec![row.text("admin"), look.moment(row.word("at"))])
            .quoting(details(look, noted))
    },
    ..Register::PLAIN
};

/// In the columns' own names, as psql shows them.
fn details(look: &Look, details: Row) -> String {
    let said = |key: &str, value: &Value| match value {
        Value::Null => "-".to_owned(),
        Value::String(time) if key.ends_with("_at") => look.moment(time),
        _ => tidy(&plain(value)),
    };
    let told = |key: &str, value: &Value| match value.get("after") {
        Some(after) => {
            format!("{}: {} → {}", tidy(key), said(key, &value["before"]), said(key, after))
        }
        None => format!("{}: {}", tidy(key), said(key, value)),
    };
    if let Some(field) = details.maybe("field") {
        return told(field, details.0);
    }
    let all = details.0.as_object().into_iter().flatten();
    let filled = all.filter(|(_, value)| !plain(value).is_empty());
    filled.map(|(key, value)| told(key, value)).collect::<Vec<_>>().join(" · ")
}
