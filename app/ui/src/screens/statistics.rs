//! What has been played on this device.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_runtime::{Finish, Statistics, Tally};

use super::page::page_ui;
use crate::art::{Icon, glow, paint_screen};
use crate::look::{Look, say};
use crate::tables::{CABINETS, Cabinet};
use crate::theme::{Face, GAP};
use crate::widgets::{
    Cut, Side, Text, announce, columns, hotspot, paint_panel, paint_title, panel_ui, row, spread,
};

const CHIP: f32 = 32.0;

/// Returns false once closed. A click on a game closes it too, and sets `chosen`.
pub(crate) fn statistics_ui(
    ui: &mut Ui,
    look: &Look,
    statistics: &Statistics,
    chosen: &mut Option<&'static Cabinet>,
) -> bool {
    let is_open = page_ui(ui, look, (&say!(look, "statistics"), None), |ui| {
        figures_ui(ui, look, statistics);
        form_ui(ui, look, statistics);
        let mut cabinets: Vec<_> = CABINETS.iter().collect();
        cabinets.sort_by_key(|cabinet| std::cmp::Reverse(statistics.of(cabinet.game()).matches));
        let halves = cabinets.split_at(cabinets.len().div_ceil(2));
        spread(ui, 0.5, |ui, side| {
            for &cabinet in if side == Side::Left { halves.0 } else { halves.1 } {
                if game_ui(ui, look, cabinet, statistics.of(cabinet.game())) {
                    *chosen = Some(cabinet);
                }
            }
        });
    });
    is_open && chosen.is_none()
}

fn win_rate(look: &Look, tally: Tally) -> String {
    let percent = (100.0 * f64::from(tally.wins) / f64::from(tally.matches.max(1))).round();
    say!(look, "settings-percent", percent = percent)
}

fn figures_ui(ui: &mut Ui, look: &Look, statistics: &Statistics) {
    let (theme, total) = (&look.theme, statistics.total());
    let figures = [
        (say!(look, "statistics-matches"), total.matches.to_string(), Icon::Play, theme.primary),
        (say!(look, "statistics-wins"), total.wins.to_string(), Icon::Trophy, theme.gold),
        (say!(look, "statistics-rate"), win_rate(look, total), Icon::Chart, theme.focus),
        (
            say!(look, "statistics-best-streak"),
            statistics.best_streak.to_string(),
            Icon::Flame,
            theme.alert,
        ),
    ];
    let (in_a_row, height) = if ui.available_width() < 600.0 { (2, 84.0) } else { (4, 124.0) };
    for figures in figures.chunks(in_a_row) {
        for ((name, figure, icon, colour), rect) in
            figures.iter().zip(columns(row(ui, height), in_a_row))
        {
            let painter = ui.painter();
            paint_panel(painter, look, rect, *colour);
            glow(painter, rect, colour.gamma_multiply(0.12));
            icon.paint(painter, rect.min + vec2(24.0, 24.0), 20.0, *colour);
            let mut inside = rect.shrink(12.0);
            Text::body(name, theme.text).paint(
                painter,
                inside.cut_bottom(14.0),
                Align2::CENTER_CENTER,
            );
            Text::new(figure, Face::Digits, height * 0.6, *colour).glowing().paint(
                painter,
                inside.shrink2(vec2(24.0, 0.0)),
                Align2::CENTER_CENTER,
            );
            announce(ui, rect, &say!(look, "option-is", option = name, value = figure));
        }
    }
}

/// The latest results, as many as fit on a line.
fn form_ui(ui: &mut Ui, look: &Look, statistics: &Statistics) {
    let theme = &look.theme;
    panel_ui(ui, look, &say!(look, "statistics-form"), |ui| {
        if statistics.recent().next().is_none() {
            return Text::body(say!(look, "statistics-empty"), theme.text).show(ui);
        }
        let line = row(ui, CHIP);
        let count = ((line.width() + GAP) / (CHIP + GAP)) as usize;
        let mut recent = statistics.recent();
        for chip in columns(line, count.max(1)) {
            let Some(played) = recent.next() else {
                ui.painter().rect_stroke(
                    chip,
                    4.0,
                    Stroke::new(1.0, theme.line),
                    StrokeKind::Inside,
                );
                continue;
            };
            let (key, fill, ink) = match played.finish {
                Finish::Won => ("statistics-won", theme.gold, theme.background),
                Finish::Drew => ("statistics-drew", theme.background, theme.focus),
                Finish::Lost => ("statistics-lost", theme.background, theme.dim),
            };
            let (word, edge) = (say!(look, key), Stroke::new(1.0, ink.gamma_multiply(0.6)));
            ui.painter().rect(chip, 4.0, fill, edge, StrokeKind::Inside);
            let initial: String = word.chars().take(1).collect();
            Text::new(initial, Face::Digits, 26.0, ink).paint(
                ui.painter(),
                chip,
                Align2::CENTER_CENTER,
            );
            let game = played.game.parse().map(|game| look.about(game, "name")).unwrap_or_default();
            announce(ui, chip, &say!(look, "option-is", option = word, value = game));
        }
        Text::caption(say!(look, "statistics-streak", count = statistics.streak), theme.dim)
            .show(ui);
    });
}

/// True when clicked.
fn game_ui(ui: &mut Ui, look: &Look, cabinet: &Cabinet, tally: Tally) -> bool {
    let (theme, accent, rect) = (&look.theme, (cabinet.accent)(&look.theme), row(ui, 104.0));
    let summary = match tally.matches {
        0 => say!(look, "statistics-unplayed"),
        matches => say!(look, "statistics-tally", wins = tally.wins, matches = matches),
    };
    let (game, painter) = (cabinet.game(), ui.painter());
    let name = say!(look, "option-is", option = look.about(game, "name"), value = summary.as_str());
    paint_panel(painter, look, rect, accent);
    let response = hotspot(ui, look, rect, game.id(), &name, true);
    if response.hovered() {
        painter.rect_stroke(rect, 4.0, Stroke::new(1.5, accent), StrokeKind::Inside);
    }
    let mut inside = rect.shrink(14.0);
    paint_screen(painter, look, cabinet, inside.cut_left(inside.height() * 1.25));
    inside = inside.with_min_x(inside.left() + 6.0).shrink2(vec2(0.0, 4.0));
    paint_title(painter, look, cabinet, inside.cut_top(16.0), Align2::LEFT_CENTER);
    let mut bar = inside.cut_bottom(12.0);
    Text::body(summary, theme.text).paint(painter, inside, Align2::LEFT_CENTER);
    if tally.matches > 0 {
        let rate = Text::body(win_rate(look, tally), theme.bright);
        rate.paint(painter, bar.cut_right(44.0), Align2::RIGHT_CENTER);
    }
    paint_gauge(ui, look, bar, tally.wins as f32 / tally.matches.max(1) as f32, accent);
    response.clicked()
}

/// A row of lamps, of which `share` are lit.
pub(super) fn paint_gauge(ui: &Ui, look: &Look, rect: Rect, share: f32, colour: Color32) {
    let count = (rect.width() / 12.0).floor().max(1.0);
    for lamp in (0..count as u16).map(f32::from) {
        let corner = rect.min + vec2(lamp * rect.width() / count, 0.0);
        let place = Rect::from_min_size(corner, vec2(rect.width() / count - 3.0, rect.height()));
        ui.painter().rect_filled(
            place,
            1.0,
            if lamp < share * count { colour } else { look.theme.line },
        );
    }
}
