//! The score sheet at the end of a hand.

use egui::{Align2, Rect, Stroke, Ui, vec2};
use plafee_engines::scopa::{Score, Side, View};

use crate::look::say;
use crate::tables::{Scene, paint_sheet};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, columns};

/// A line's name, and for one side its figure and whether that earns a point.
type Line = (&'static str, fn(&Side, Score) -> (Option<u16>, bool));

const LINES: [Line; 7] = [
    ("scopa-sheet-cards", |_, score| (Some(score.cards.into()), score.most_cards)),
    ("scopa-sheet-coins", |_, score| (Some(score.coins.into()), score.most_coins)),
    ("scopa-sheet-settebello", |_, score| (score.settebello.then_some(1), score.settebello)),
    ("scopa-sheet-primiera", |_, score| (score.primiera.map(u16::from), score.best_primiera)),
    ("scopa-sheet-scopas", |_, score| (Some(score.scopas.into()), score.scopas > 0)),
    ("scopa-sheet-hand", |_, score| (Some(score.points.into()), false)),
    ("scopa-sheet-total", |side, _| (Some(side.total), false)),
];
const SUMS_FROM: usize = 5;

pub(super) fn sheet_ui(ui: &Ui, scene: &Scene, view: &View, opacity: f32) {
    let (look, theme) = (scene.look, &scene.look.theme);
    let painter = &mut ui.painter().clone();
    painter.multiply_opacity(opacity);
    let size = vec2(340.0 + 36.0 * view.sides.len() as f32, 370.0)
        .min(scene.rect.size() - vec2(0.0, 130.0));
    let rect = Rect::from_center_size(scene.rect.center(), size);
    paint_sheet(painter, look, rect, theme.gold);

    let mut inside = rect.shrink(14.0);
    let height = (inside.height() + 8.0) / (LINES.len() + 1) as f32 - 8.0;
    let mut split = || {
        let mut line = inside.cut_top(height);
        (line, line.cut_left(line.width() * 0.3), columns(line, view.sides.len()))
    };
    let names = |side: &Side| {
        side.seats.iter().map(|&seat| scene.name(seat)).collect::<Vec<_>>().join(" + ")
    };
    let (_, corner, heads) = split();
    Text::heading(say!(look, "scopa-hand", number = view.hand_number), theme.gold).paint(
        painter,
        corner,
        Align2::LEFT_CENTER,
    );
    for ((index, side), head) in (0..).zip(&view.sides).zip(heads) {
        for (line, &seat) in side.seats.iter().enumerate() {
            let down = 15.0 * (line as f32 - (side.seats.len() - 1) as f32 / 2.0);
            let name = Text::body(scene.name(seat), theme.seat(index));
            name.paint(painter, head.translate(vec2(0.0, down)), Align2::CENTER_CENTER);
        }
    }
    for (index, (key, read)) in LINES.into_iter().enumerate() {
        let ((line, label, cells), name) = (split(), say!(look, key));
        let rule = if index == SUMS_FROM { theme.lit(theme.gold, 0.6) } else { theme.line };
        painter.hline(line.x_range(), line.top() - 4.0, Stroke::new(1.0, rule));
        let is_total = index + 1 == LINES.len();
        Text::body(&name, if is_total { theme.gold } else { theme.text }).paint(
            painter,
            label,
            Align2::LEFT_CENTER,
        );
        for (side, cell) in view.sides.iter().zip(cells) {
            let (figure, earns) = read(side, side.score.unwrap_or_default());
            let mut figure = figure.map_or("-".to_owned(), |figure| figure.to_string());
            if index == SUMS_FROM {
                figure.insert(0, '+');
            }
            if earns {
                painter.rect_filled(
                    Rect::from_center_size(cell.center(), cell.size().min(vec2(64.0, 32.0))),
                    16.0,
                    theme.gold,
                );
            }
            let colour = match (earns, is_total) {
                (true, _) => theme.background,
                (_, true) => theme.gold,
                _ => theme.bright,
            };
            Text::new(&figure, Face::Digits, if is_total { 40.0 } else { 28.0 }, colour).paint(
                painter,
                cell,
                Align2::CENTER_CENTER,
            );
            announce(ui, cell, &format!("{name}, {}, {figure}", names(side)));
        }
    }
}
