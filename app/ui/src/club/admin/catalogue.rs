//! Trophies, badges and events.

use plafee_club::{Badge, Trophy};
use serde_json::{Value, from_value};

use super::register::{Act, Deed, Line, Paging, Register, Row};
use crate::art::Icon;
use crate::club::events::{goal, paint_prize};
use crate::club::input::{Entry, Kind};
use crate::cosmetics::{item_name, paint_awarded, paint_trophy};
use crate::look::{Look, say};

/// The largest that the club's `integer` columns hold, rounded down.
pub(super) const MOST: u64 = 1_000_000_000;
pub(super) const IMAGE: Entry = Entry::new("image_path", Kind::Image).optional();
pub(super) const RARITIES: Kind =
    Kind::Choice("shop-rarity", &["common", "rare", "epic", "legendary"]);
const METALS: Kind =
    Kind::Choice("trophy-rarity", &["bronze", "silver", "gold", "platinum", "divine", "og"]);
const NICKNAME: Entry = Entry::new("nickname", Kind::Text(3, 36));
const GAME: Entry = Entry::new("game", Kind::Game).optional();
const LONG_DESCRIPTION: Entry = Entry::new("description", Kind::Text(0, 500));

fn newest_first(mut rows: Value) -> Value {
    rows.as_array_mut().into_iter().for_each(|rows| rows.reverse());
    rows
}

fn is_an_admins(row: Row) -> bool {
    row.word("origin") == "admin"
}

const TROPHY: &[(&str, &str)] = &[("trophy", "id")];
const TROPHY_NAME: Entry = Entry::new("name", Kind::Text(2, 60));
const METAL: Entry = Entry::new("rarity", METALS).starting("gold");
const COUNTS: Entry =
    Entry::new("counts", Kind::Choice("admin-counts", &["manual", "wins", "matches"]));
const THRESHOLD: Entry = Entry::new("threshold", Kind::Number(1, MOST)).starting("1");
const HIDDEN: Entry = Entry::new("hidden", Kind::Switch);
const LIMITED: Entry = Entry::new("limited", Kind::Switch);

pub(super) static TROPHIES: Register = Register {
    name: "trophies",
    icon: Icon::Trophy,
    function: Some("list_trophies"),
    arrange: |mut rows| {
        rows.as_array_mut().into_iter().flatten().for_each(spell_out_rule);
        newest_first(rows)
    },
    line: |look, row| {
        let facts =
            vec![look.rarity(row.word("rarity")), look.term("admin-origin", row.word("origin"))];
        let line = Line::new(look, look.catalogue(row.word("name")), facts)
            .quoting(look.catalogue(row.word("description")));
        if row.is("hidden") {
            line.tagged(say!(look, "admin-hidden"), look.theme.dim)
        } else {
            line
        }
    },
    picture: Some(|ui, look, rect, row| {
        let trophy: Trophy = from_value(row.0.clone()).unwrap_or_default();
        paint_trophy(ui.painter(), look, rect, &trophy, true);
    }),
    new: Some(Deed::call("create_trophy", Icon::Plus).asking(&[
        TROPHY_NAME,
        LONG_DESCRIPTION,
        METAL,
        COUNTS,
        GAME,
        THRESHOLD,
        IMAGE,
    ])),
    deeds: &[
        Deed::edit("edit_trophy").on(TROPHY).when(is_an_admins).asking(&[
            TROPHY_NAME,
            LONG_DESCRIPTION,
            METAL,
            COUNTS,
            GAME,
            THRESHOLD,
            IMAGE,
            LIMITED,
            HIDDEN,
        ]),
        Deed::edit("edit_trophy").on(TROPHY).when(|row| !is_an_admins(row)).asking(&[
            TROPHY_NAME,
            LONG_DESCRIPTION,
            METAL,
            THRESHOLD,
            IMAGE,
            HIDDEN,
        ]),
        Deed::call("award_trophy", Icon::Person).on(TROPHY).asking(&[NICKNAME]),
        Deed::call("delete_trophy", Icon::Trash).on(TROPHY).when(is_an_admins).grave(),
    ],
    ..Register::PLAIN
};

/// From a metric such as `played.uno` to what the form asks.
fn spell_out_rule(trophy: &mut Value) {
    let metric = Row(trophy).word("metric").to_owned();
    let (counts, game) =
        metric.split_once('.').map_or((&*metric, None), |(counts, game)| (counts, Some(game)));
    if let Some(columns) = trophy.as_object_mut() {
        columns.insert(
            "counts".to_owned(),
            if counts == "played" { "matches" } else { counts }.into(),
        );
        columns.insert("game".to_owned(), game.into());
    }
}

const BADGE: &[(&str, &str)] = &[("badge", "id")];
const BADGE_ENTRIES: &[Entry] = &[
    Entry::new("name", Kind::Text(2, 40)),
    Entry::new("description", Kind::Text(0, 300)),
    Entry::new(
        "kind",
        Kind::Choice("badge-kind", &["title", "icon", "border", "plate", "temporary"]),
    ),
    Entry::new("rarity", RARITIES),
    Entry::new("colour", Kind::Colour).optional(),
    IMAGE,
    Entry::new("expires_at", Kind::Time).optional(),
    Entry::new("active", Kind::Switch),
];

pub(super) static BADGES: Register = Register {
    name: "badges",
    icon: Icon::Star,
    function: Some("list_badges"),
    arrange: newest_first,
    line: |look, row| {
        let facts = vec![
            look.term("badge-kind", row.word("kind")),
            look.term("shop-rarity", row.word("rarity")),
            look.term("admin-origin", row.word("origin")),
            row.maybe("expires_at")
                .map(|time| say!(look, "badge-until", date = look.date(time)))
                .unwrap_or_default(),
        ];
        let line = Line::new(look, badge_title(look, row), facts)
            .quoting(look.catalogue(row.word("description")));
        if row.is("active") {
            line
        } else {
            line.tagged(say!(look, "admin-inactive"), look.theme.dim)
        }
    },
    picture: Some(|ui, _, rect, row| {
        if let Ok(badge) = from_value::<Badge>(row.0.clone()) {
            paint_awarded(ui.painter(), rect, &badge);
        }
    }),
    // A new one is always active.
    new: Some(
        Deed::call("create_badge", Icon::Plus)
            .asking(BADGE_ENTRIES.split_at(BADGE_ENTRIES.len() - 1).0),
    ),
    deeds: &[
        Deed::edit("edit_badge").on(BADGE).asking(BADGE_ENTRIES),
        Deed::call("award_badge", Icon::Person)
            .on(BADGE)
            .asking(&[NICKNAME, Entry::new("note", Kind::Text(0, 200))]),
        Deed::call("revoke_badge", Icon::Back).on(BADGE).asking(&[NICKNAME]),
        Deed::call("delete_badge", Icon::Trash).on(BADGE).when(is_an_admins).grave(),
    ],
    ..Register::PLAIN
};

pub(super) fn badge_title(look: &Look, badge: Row) -> String {
    item_name(look, badge.word("item_id")).unwrap_or_else(|| look.catalogue(badge.word("name")))
}

const EVENT: &[(&str, &str)] = &[("event", "id")];
const EVENT_NAME: Entry = Entry::new("name", Kind::Text(3, 60));
const OBJECTIVE: Entry =
    Entry::new("objective", Kind::Choice("admin-counts", &["wins", "matches", "common"]));
const TARGET: Entry = Entry::new("target", Kind::Number(1, MOST));
const START: Entry = Entry::new("starts_at", Kind::Time);
const END: Entry = Entry::new("ends_at", Kind::Time);
const FEES: Entry = Entry::new("fees", Kind::Number(0, MOST)).starting("0");
const PRIZE: Entry = Entry::new("trophy_rarity", METALS).starting("gold");

fn is_frozen(event: Row) -> bool {
    event.maybe("first_completed_at").is_some()
}

pub(super) static EVENTS: Register = Register {
    name: "events",
    icon: Icon::Calendar,
    function: Some("list_events"),
    paging: Paging::Offset,
    line: |look, row| {
        let facts = vec![
            goal(look, row.word("objective"), row.number("target"), row.maybe("game_id")),
            say!(look, "club-fees", fees = look.number(row.number("fees"))),
        ];
        let dates = [("event-from", "starts_at"), ("event-until", "ends_at")]
            .map(|(key, column)| say!(look, key, time = look.moment(row.word(column))));
        let colour = match row.word("state") {
            "live" => look.theme.gold,
            "soon" => look.theme.focus,
            _ => look.theme.dim,
        };
        Line::new(look, row.text("name"), facts)
            .quoting(dates.join("\n"))
            .tagged(look.term("event", row.word("state")), colour)
    },
    picture: Some(|ui, look, rect, row| {
        paint_prize(ui, look, rect, row.word("trophy_rarity"), row.maybe("image_path"))
    }),
    new: Some(Deed::call("create_event", Icon::Plus).asking(&[
        EVENT_NAME,
        LONG_DESCRIPTION,
        OBJECTIVE,
        GAME,
        TARGET,
        START.optional(),
        END,
        FEES,
        PRIZE,
        IMAGE,
    ])),
    deeds: &[
        Deed::edit("edit_event").on(EVENT).when(|row| !is_frozen(row)).asking(&[
            EVENT_NAME,
            LONG_DESCRIPTION,
            OBJECTIVE,
            Entry::new("game_id", Kind::Game).optional(),
            TARGET,
            START,
            END,
            FEES,
            PRIZE,
            IMAGE,
        ]),
        Deed::new("edit_frozen_event", Icon::Pencil, Act::Edit("edit_event"))
            .on(EVENT)
            .when(is_frozen)
            .asking(&[EVENT_NAME, LONG_DESCRIPTION, END, IMAGE]),
        Deed::new("participants", Icon::Person, Act::Open(&PARTICIPANTS)).on(EVENT),
        Deed::call("end_event", Icon::Stop)
            .on(EVENT)
            .when(|row| row.word("state") != "over")
            .grave(),
        Deed::call("delete_event", Icon::Trash).on(EVENT).when(|row| !is_frozen(row)).grave(),
    ],
    ..Register::PLAIN
};

static PARTICIPANTS: Register = Register {
    name: "participants",
    icon: Icon::Person,
    function: Some("event_participants"),
    paging: Paging::Offset,
    line: |look, row| {
        let facts = vec![
            say!(look, "admin-matches", count = row.number("matches")),
            say!(look, "board-wins", wins = row.number("wins")),
            row.maybe("completed_at").map(|time| look.moment(time)).unwrap_or_default(),
        ];
        let line = Line::new(look, row.text("nickname"), facts);
        match row.maybe("completed_at") {
            Some(_) => line.tagged(say!(look, "admin-finisher"), look.theme.gold),
            None => line,
        }
    },
    ..Register::PLAIN
};
