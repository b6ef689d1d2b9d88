//! The rules, with every figure taken from the club.

use egui::{Align2, Stroke, Ui};
use plafee_club::league::{BoosterKind, Rarity, Rules, Weights};

use super::{Section, Venue, art, clock, words};
use crate::club::Counter;
use crate::club::parts::{self, Side};
use crate::look::{Look, say};
use crate::widgets::{Cut, Text, announce, columns, panel_ui, row};

#[derive(Default)]
pub(super) struct RuleBook;

impl Section for RuleBook {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let (look, rules) = (counter.look, venue.rules);
        let chapter = |ui: &mut Ui, key: &str, contents: fn(&mut Ui, &Look, &Rules)| {
            panel_ui(ui, look, &say!(look, key), |ui| contents(ui, look, rules));
        };
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &say!(look, "league-games"), |ui| {
                    games_ui(ui, look, rules, venue.season.game_limit)
                });
                chapter(ui, "league-flakes", flakes_ui);
                chapter(ui, "league-luck", luck_ui);
            }
            Side::Right => {
                chapter(ui, "league-subs", subs_ui);
                chapter(ui, "league-boosters", boosters_ui);
                chapter(ui, "league-duels", duels_ui);
            }
        });
    }
}

fn paragraphs_ui(ui: &mut Ui, look: &Look, paragraphs: &[String]) {
    paragraphs.iter().for_each(|words| Text::body(words, look.theme.text).show(ui));
}

/// A line of a table, which is read out with the names of its columns.
fn cells_ui(ui: &mut Ui, look: &Look, name: &str, cells: &[String], heads: Option<&[String]>) {
    let (theme, mut rect) = (&look.theme, row(ui, 16.0));
    if let Some(heads) = heads {
        let said = heads.iter().zip(cells).map(|(head, cell)| format!("{head} {cell}"));
        announce(
            ui,
            rect,
            &say!(look, "option-is", option = name, value = said.collect::<Vec<_>>().join(", ")),
        );
        ui.painter().hline(rect.x_range(), rect.top() - 4.0, Stroke::new(1.0, theme.line));
    }
    Text::caption(name, theme.text).paint(ui.painter(), rect.cut_left(74.0), Align2::LEFT_CENTER);
    for (place, cell) in columns(rect, cells.len()).into_iter().zip(cells) {
        let ink = if heads.is_some() { theme.bright } else { theme.dim };
        Text::caption(cell, ink).paint(
            ui.painter(),
            place.with_min_x(place.left() - 7.0),
            Align2::RIGHT_CENTER,
        );
    }
}

fn table_ui(ui: &mut Ui, look: &Look, heads: &[String], lines: &[(String, Vec<String>)]) {
    cells_ui(ui, look, "", heads, None);
    lines.iter().for_each(|(name, cells)| cells_ui(ui, look, name, cells, Some(heads)));
}

/// A column for each of one or two boosters, and a line for each rarity.
pub(super) fn odds_ui(ui: &mut Ui, look: &Look, rules: &Rules, odds: &[(BoosterKind, Weights)]) {
    let heads: Vec<_> = odds.iter().map(|(kind, _)| words::booster(look, *kind)).collect();
    let line = |(at, rarity): (usize, Rarity)| {
        let cells =
            odds.iter().map(|(_, weights)| words::odds(look, weights[at], rules.weight_total));
        (words::rarity(look, rarity), cells.collect())
    };
    table_ui(ui, look, &heads, &Rarity::ALL.into_iter().enumerate().map(line).collect::<Vec<_>>());
}

fn games_ui(ui: &mut Ui, look: &Look, rules: &Rules, limit: u32) {
    paragraphs_ui(
        ui,
        look,
        &[say!(look, "league-rule-games", games = limit, kills = rules.max_kills)],
    );
    let places = (1..=rules.placement_points.len() as u32).map(|place| words::place(look, place));
    let heads: Vec<_> = [say!(look, "league-a-kill")].into_iter().chain(places).collect();
    let line = |key: &str, a_kill: u32, placed: &[u32]| {
        (say!(look, key), [a_kill].iter().chain(placed).map(|&it| words::count(look, it)).collect())
    };
    let points = line("profile-points", 1, &rules.placement_points);
    table_ui(
        ui,
        look,
        &heads,
        &[points, line("league-flakes", rules.flakes_per_kill, &rules.placement_flakes)],
    );
    paragraphs_ui(ui, look, &[say!(look, "league-rule-standings", count = rules.finalists)]);
}

fn flakes_ui(ui: &mut Ui, look: &Look, rules: &Rules) {
    let span = clock::span(look, rules.code_tries_minutes.into());
    let paragraphs = [
        say!(look, "league-rule-cap", cap = words::count(look, rules.flakes_cap)),
        say!(
            look,
            "league-rule-gift",
            gift = rules.daily_gift,
            streak = rules.streak_gift,
            days = rules.streak_days
        ),
        say!(look, "league-rule-codes", tries = rules.code_tries, span = span),
    ];
    paragraphs_ui(ui, look, &paragraphs);
}

fn luck_ui(ui: &mut Ui, look: &Look, rules: &Rules) {
    paragraphs_ui(ui, look, &[say!(look, "league-luck-help")]);
    for (mut place, &(from, luck)) in
        parts::grid(ui, rules.luck.len(), 84.0, 36.0).into_iter().zip(&rules.luck)
    {
        let (theme, from, luck) = (&look.theme, words::count(look, from), words::luck(look, luck));
        announce(ui, place, &say!(look, "league-luck-next", luck = &luck, flakes = &from));
        ui.painter().rect_filled(place, 6.0, theme.lit(theme.blue, 0.1));
        place = place.shrink(3.0);
        let (upper, lower) = place.split_top_bottom_at_fraction(0.5);
        Text::caption(from, theme.text).paint(ui.painter(), upper, Align2::CENTER_CENTER);
        Text::caption(luck, theme.gold).paint(ui.painter(), lower, Align2::CENTER_CENTER);
    }
}

fn subs_ui(ui: &mut Ui, look: &Look, rules: &Rules) {
    let [avalanche, storm] =
        [rules.avalanche_minutes, rules.snowstorm_minutes].map(|it| clock::span(look, it.into()));
    let paragraphs = [
        say!(look, "league-rule-subs"),
        say!(
            look,
            "league-rule-milestones",
            community = rules.community_every,
            frenzy = rules.frenzy_every
        ),
        say!(
            look,
            "league-rule-avalanche",
            every = rules.avalanche_every,
            times = rules.avalanche_multiplier,
            span = avalanche
        ),
        say!(
            look,
            "league-rule-snowstorm",
            every = rules.snowstorm_every,
            community = rules.storm_community_every,
            span = storm
        ),
    ];
    paragraphs_ui(ui, look, &paragraphs);
}

fn boosters_ui(ui: &mut Ui, look: &Look, rules: &Rules) {
    let odds: Vec<_> = rules.weights.iter().map(|(&kind, &weights)| (kind, weights)).collect();
    for (kind, _) in &odds {
        let entry = super::pieces::Entry::new(
            words::booster(look, *kind),
            super::boosters::origin(look, rules, *kind),
        );
        let placed = super::pieces::Entry { lead: 28.0, ..entry }.show(ui, look);
        art::paint_booster(ui.painter(), look, placed.lead, *kind, 1.0);
    }
    let abreast = if ui.available_width() < 420.0 { 2 } else { 4 };
    odds.chunks(abreast).for_each(|odds| odds_ui(ui, look, rules, odds));
    let cap = |(&rarity, cap): (&Rarity, &u32)| format!("{cap} ({})", words::rarity(look, rarity));
    paragraphs_ui(
        ui,
        look,
        &[say!(look, "league-rule-cards", caps = look.list(rules.rarity_caps.iter().map(cap)))],
    );
}

fn duels_ui(ui: &mut Ui, look: &Look, rules: &Rules) {
    let [least, most] = [rules.min_stake, rules.max_stake].map(|stake| words::count(look, stake));
    let paragraphs = [
        say!(look, "league-rule-duels", least = least, most = most, die = rules.duel_die),
        say!(
            look,
            "league-rule-duel-limits",
            open = rules.open_duels,
            pair = rules.pair_duels_per_day,
            hours = rules.duel_hours
        ),
    ];
    paragraphs_ui(ui, look, &paragraphs);
}
