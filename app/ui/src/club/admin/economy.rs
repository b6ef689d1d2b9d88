//! The shop's items, the gains and caps, and the ledger.

use egui::{Rect, Ui};
use plafee_club::{Card, Worn};
use serde_json::{Value, json};

use super::catalogue::{IMAGE, MOST, RARITIES};
use super::register::{Deed, Line, Paging, Register, Row};
use crate::art::Icon;
use crate::club::input::{Entry, Kind};
use crate::club::profile::paint_game;
use crate::club::shop::Model;
use crate::cosmetics::{Shelf, paint_coin, ware_name};
use crate::look::{Look, say};

const ITEM: &[(&str, &str)] = &[("item", "id")];
const NAME: Entry = Entry::new("name", Kind::Text(2, 40));
const DESCRIPTION: Entry = Entry::new("description", Kind::Text(0, 300));
const PRICE: Entry = Entry::new("price", Kind::Number(0, MOST));
const RARITY: Entry = Entry::new("rarity", RARITIES).optional();
const SHELF: Entry = Entry::new(
    "shelf",
    Kind::Choice(
        "admin-shelf",
        &["border", "accessory", "nameplate", "card_theme", "victory", "app_theme", "badge"],
    ),
);
const EFFECT: Entry = Entry::new("effect", Kind::Effect).optional();
const ON_SALE: Entry = Entry::new("on_sale", Kind::Switch);
const REQUIREMENT: Entry = Entry::new(
    "requirement",
    Kind::Choice("admin-requirement", &["account_days", "month_rank", "fees_earned"]),
)
.optional();
const REQUIRED: Entry = Entry::new("required", Kind::Number(0, MOST)).optional();

pub(super) static ITEMS: Register = Register {
    name: "items",
    icon: Icon::Bag,
    function: Some("list_items"),
    line: |look, row| {
        let rarity = row.maybe("rarity").map(|rarity| look.term("shop-rarity", rarity));
        let origin =
            look.term("admin-origin", if row.is("built_in") { "built_in" } else { "admin" });
        let facts =
            vec![look.term("admin-shelf", row.word("shelf")), rarity.unwrap_or_default(), origin];
        let line = Line::new(look, item_title(look, row), facts).quoting(row.text("description"));
        match row.is("on_sale") {
            true => line.tagged(
                say!(look, "club-fees", fees = look.number(row.number("price"))),
                look.theme.gold,
            ),
            false => line.tagged(say!(look, "admin-withdrawn"), look.theme.dim),
        }
    },
    picture: Some(paint_item),
    new: Some(Deed::call("create_item", Icon::Plus).asking(&[
        Entry::new("item", Kind::Id),
        NAME,
        DESCRIPTION,
        SHELF,
        EFFECT,
        IMAGE,
        PRICE,
        RARITY,
    ])),
    deeds: &[
        Deed::edit("edit_item").on(ITEM).when(|row| row.is("built_in")).asking(&[
            PRICE,
            ON_SALE,
            NAME,
            DESCRIPTION,
            IMAGE,
            RARITY,
            REQUIREMENT,
            REQUIRED,
        ]),
        Deed::edit("edit_item").on(ITEM).when(|row| !row.is("built_in")).asking(&[
            PRICE,
            ON_SALE,
            NAME,
            DESCRIPTION,
            SHELF,
            EFFECT,
            IMAGE,
            RARITY,
            REQUIREMENT,
            REQUIRED,
        ]),
        Deed::call("withdraw_item", Icon::Close)
            .on(ITEM)
            .when(|row| row.is("on_sale") && !row.is("is_default"))
            .grave(),
    ],
    ..Register::PLAIN
};

pub(super) fn item_title(look: &Look, item: Row) -> String {
    ware_name(look, item.word("id"), item.word("name"))
}

fn paint_item(ui: &Ui, look: &Look, rect: Rect, row: Row) {
    let column = |name| row.maybe(name).map(str::to_owned);
    let item = Worn {
        item: row.word("id").to_owned(),
        effect: column("effect"),
        image_path: column("image_path"),
        ..Worn::default()
    };
    // These would be too small to read, or never at rest.
    let icon = match Shelf::of(row.word("shelf")) {
        Some(Shelf::Nameplate) => Icon::Chat,
        Some(Shelf::Victory) => Icon::Flame,
        Some(Shelf::AppTheme) => Icon::Sliders,
        shelf => {
            return Model { look, card: &Card::default(), photo: None }.paint(
                ui.painter(),
                rect,
                shelf,
                item,
            );
        }
    };
    let theme = crate::theme::Theme::of_item(item.look()).unwrap_or(look.theme);
    icon.paint(ui.painter(), rect.center(), 28.0, theme.primary);
}

const fn amount(key: &'static str) -> Entry {
    Entry::new(key, Kind::Number(0, MOST))
}

const fn count(key: &'static str) -> Entry {
    Entry::new(key, Kind::Number(1, MOST))
}

const GAME: &[Entry] = &[amount("win_fees"), amount("win_points"), amount("points_per_extra_seat")];
/// The club's settings, by subject.
const GROUPS: [(&str, &[Entry]); 4] = [
    (
        "wins",
        &[
            amount("paid_wins_per_day"),
            count("results_per_day"),
            amount("streak_bonus_points"),
            count("streak_bonus_every"),
        ],
    ),
    ("streak", &[amount("daily_streak_fees"), count("daily_streak_days")]),
    (
        "referee",
        &[
            amount("referee_fees"),
            amount("paid_referees_per_day"),
            amount("referee_min_rounds"),
            amount("referee_min_others"),
        ],
    ),
    (
        "referral",
        &[
            amount("referral_fees"),
            amount("paid_referrals_per_month"),
            amount("referral_window_days"),
            count("referral_play_days"),
        ],
    ),
];

const fn settings<const GROUP: usize>() -> Deed {
    Deed::edit("edit_settings").asking(GROUPS[GROUP].1).when(|row| row.0["group"] == GROUP)
}

pub(super) static GAINS: Register = Register {
    name: "gains",
    icon: Icon::Sliders,
    arrange: |rules| {
        let group = |at: usize| {
            let mut settings = rules["settings"].clone();
            settings["group"] = json!(at);
            settings
        };
        (0..GROUPS.len())
            .map(group)
            .chain(Row::all(&rules["games"]).map(|game| game.0.clone()))
            .collect::<Value>()
    },
    line: |look, row| {
        let (title, entries) = match row.0["group"].as_u64().map(|at| GROUPS[at as usize]) {
            Some((name, entries)) => (look.term("admin-gains", name), entries),
            None => (look.game_name(row.word("id")), GAME),
        };
        let said = |it: &Entry| {
            say!(
                look,
                "option-is",
                option = look.term("field", it.key),
                value = look.number(row.number(it.key))
            )
        };
        Line::new(look, title, Vec::new())
            .quoting(entries.iter().map(said).collect::<Vec<_>>().join("\n"))
    },
    picture: Some(|ui, look, rect, row| match row.maybe("id") {
        Some(game) => _ = paint_game(ui, look, crate::widgets::fit(rect, 1.25), game),
        None => paint_coin(ui.painter(), rect.center(), 17.0),
    }),
    deeds: &[
        settings::<0>(),
        settings::<1>(),
        settings::<2>(),
        settings::<3>(),
        Deed::edit("edit_game")
            .on(&[("game", "id")])
            .asking(GAME)
            .when(|row| row.maybe("id").is_some()),
    ],
    ..Register::PLAIN
};

const MOVEMENTS: &[&str] =
    &["win", "referee", "streak", "referral", "event", "purchase", "admin_grant", "admin_removal"];

pub(super) static LEDGER: Register = Register {
    name: "ledger",
    icon: Icon::Purse,
    function: Some("ledger"),
    filters: &[
        Entry::new("nickname", Kind::Text(3, 36)).optional(),
        Entry::new("kind", Kind::Choice("admin-movement", MOVEMENTS)).optional(),
    ],
    paging: Paging::Cursor("id"),
    line: |look, row| {
        let amount = row.0["amount"].as_i64().unwrap_or(0);
        let (sign, colour) =
            if amount < 0 { ('-', look.theme.ember) } else { ('+', look.theme.gold) };
        let facts =
            vec![look.term("admin-movement", row.word("kind")), look.moment(row.word("at"))];
        Line::new(look, row.text("nickname"), facts).quoting(row.text("description")).tagged(
            say!(look, "club-fees", fees = format!("{sign}{}", look.number(amount.unsigned_abs()))),
            colour,
        )
    },
    ..Register::PLAIN
};
