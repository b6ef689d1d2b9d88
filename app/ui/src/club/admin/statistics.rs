//! The club at a glance.

use egui::{Align2, Color32, Ui};
use plafee_club::DayPoints;
use serde_json::{Value, json};

use super::register::Row;
use crate::club::chart::{Unit, bars_at};
use crate::club::parts::{self, Side};
use crate::club::profile::paint_game;
use crate::club::{Counter, Page, Remote};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, panel_ui, row};

const SPANS: [u16; 4] = [7, 30, 90, 365];
const VISITS: Unit = Unit { total: "admin-visits-total", day: "admin-visits-day", least_top: 10 };

pub(super) struct Statistics {
    span: u16,
    figures: Remote<Value>,
    visits: Remote<Value>,
    games: Remote<Value>,
}

impl Default for Statistics {
    fn default() -> Self {
        let (figures, visits, games) = Default::default();
        Self { span: 30, figures, visits, games }
    }
}

impl Page for Statistics {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        let Some(figures) = self.figures.show_rows(ui, counter, "stats", json!({})) else { return };
        let figures = Row(&figures[0]);
        panel_ui(ui, look, &say!(look, "admin-now"), |ui| now_ui(ui, look, figures));
        parts::spread(ui, 0.55, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &say!(look, "admin-visits"), |ui| self.visits_ui(ui, counter));
                panel_ui(ui, look, &say!(look, "admin-weeks"), |ui| {
                    ["visits", "matches"]
                        .into_iter()
                        .for_each(|what| weeks_ui(ui, look, figures, what));
                });
            }
            Side::Right => panel_ui(ui, look, &say!(look, "admin-week"), |ui| {
                let rate = figures.0["win_rate"]
                    .as_f64()
                    .map(|rate| say!(look, "percent", percent = (rate * 100.0).round()));
                let count =
                    |column| (column, look.number(figures.number(column)), look.theme.bright);
                let rate = ("win_rate", rate.unwrap_or_else(|| "-".to_owned()), look.theme.focus);
                figures_ui(ui, look, &[count("active_players"), count("new_players"), rate], 90.0);
                self.games_ui(ui, counter);
            }),
        });
    }
}

impl Statistics {
    fn visits_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let look = counter.look;
        if let Some(span) = parts::segments_ui(ui, look, (&SPANS, self.span), |days| {
            say!(look, "admin-span", days = days)
        }) {
            self.span = span;
            self.visits.reload();
        }
        if let Some(visits) =
            self.visits.show_rows(ui, counter, "visits", json!({"days": self.span}))
        {
            let day =
                |it: Row| DayPoints { day: it.word("day").to_owned(), points: it.number("visits") };
            let rect = row(ui, 170.0);
            bars_at(ui, look, rect, &Row::all(&visits).map(day).collect::<Vec<_>>(), &VISITS);
        }
    }

    fn games_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, Some(games)) =
            (counter.look, self.games.show_rows(ui, counter, "game_stats", json!({})))
        else {
            return;
        };
        let most = Row::all(&games).map(|it| it.number("matches")).max().unwrap_or(0).max(1);
        for game in Row::all(&games) {
            let (mut rect, name, matches) =
                (row(ui, 42.0), look.game_name(game.word("game")), game.number("matches"));
            let count = say!(look, "admin-matches", count = matches);
            announce(
                ui,
                rect,
                &say!(look, "option-is", option = name.as_str(), value = count.as_str()),
            );
            let accent = paint_game(ui, look, rect.cut_left(52.0), game.word("game"));
            let (mut line, count) = (rect.cut_top(20.0), Text::caption(count, look.theme.text));
            count.paint(
                ui.painter(),
                line.cut_right(count.width(ui.painter())),
                Align2::RIGHT_CENTER,
            );
            Text::body(name, look.theme.bright).paint(ui.painter(), line, Align2::LEFT_CENTER);
            parts::paint_meter(
                ui.painter(),
                look,
                rect.cut_top(8.0),
                matches as f32 / most as f32,
                accent,
            );
        }
    }
}

fn figures_ui(ui: &mut Ui, look: &Look, figures: &[(&str, String, Color32)], narrowest: f32) {
    let narrowest = narrowest.max(ui.available_width() / figures.len() as f32 - 10.0);
    for (place, (column, value, colour)) in
        parts::grid(ui, figures.len(), narrowest, 64.0).into_iter().zip(figures)
    {
        parts::figure_at(ui, look, place, (&look.term("admin-figure", column), value), *colour);
    }
}

fn now_ui(ui: &mut Ui, look: &Look, figures: Row) {
    let theme = &look.theme;
    let count = |column, colour| (column, look.number(figures.number(column)), colour);
    let waiting =
        |column| count(column, if figures.number(column) > 0 { theme.alert } else { theme.dim });
    let all = [
        count("players", theme.bright),
        count("online", theme.primary),
        waiting("pending_reports"),
        waiting("disputed_matches"),
        count("fees_in_circulation", theme.gold),
    ];
    figures_ui(ui, look, &all, 140.0);
}

/// The last seven days over the seven before.
fn weeks_ui(ui: &mut Ui, look: &Look, figures: Row, what: &str) {
    let (theme, now, before) =
        (&look.theme, figures.number(what), figures.number(&format!("{what}_before")));
    let (name, mut rect) = (look.term("admin-figure", what), row(ui, 40.0));
    announce(
        ui,
        rect,
        &say!(
            look,
            "admin-against",
            name = name.as_str(),
            now = look.number(now),
            before = look.number(before)
        ),
    );
    let painter = ui.painter();
    let (upper, lower) = rect.cut_left(76.0).split_top_bottom_at_fraction(0.5);
    Text::body(name, theme.bright).paint(painter, upper, Align2::LEFT_CENTER);
    if before > 0 {
        let change = ((now as f64 / before as f64 - 1.0) * 100.0).round();
        let (sign, colour) = if change < 0.0 { ('-', theme.ember) } else { ('+', theme.primary) };
        let change = format!("{sign}{}", say!(look, "percent", percent = change.abs()));
        Text::caption(change, colour).paint(painter, lower, Align2::LEFT_CENTER);
    }
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    for (mut lane, count, colour) in [(upper, now, theme.primary), (lower, before, theme.dim)] {
        Text::new(look.number(count), Face::Digits, 22.0, colour).paint(
            painter,
            lane.cut_right(56.0),
            Align2::RIGHT_CENTER,
        );
        let filled = count as f32 / now.max(before).max(1) as f32;
        parts::paint_meter(painter, look, lane.shrink2(egui::vec2(0.0, 5.0)), filled, colour);
    }
}
