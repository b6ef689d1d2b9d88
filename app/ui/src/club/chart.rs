//! A player's points, day by day.

use egui::{Align2, Painter, Rect, Stroke, Ui, pos2, vec2};
use plafee_club::DayPoints;

use super::{Counter, Remote, parts};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, row};

const SPANS: [u16; 3] = [7, 30, 90];
const POINTS: Unit = Unit { total: "chart-total", day: "chart-day", least_top: 100 };

/// What bars count: the strings for their sum and for one day, and the least that their scale reaches.
pub(super) struct Unit {
    pub total: &'static str,
    pub day: &'static str,
    pub least_top: u64,
}

pub(super) struct Chart {
    span: u16,
    days: Remote<Vec<DayPoints>>,
}

impl Default for Chart {
    fn default() -> Self {
        Self { span: 30, days: Remote::default() }
    }
}

impl Chart {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &Counter, nickname: &str) {
        let look = counter.look;
        let describe = |days: u16| say!(look, "chart-span", days = days);
        if let Some(span) = parts::segments_ui(ui, look, (&SPANS, self.span), describe) {
            self.span = span;
            self.days.reload();
        }
        let (nickname, span) = (nickname.to_owned(), self.span);
        let read =
            |club: plafee_club::Club| async move { club.points_by_day(&nickname, span).await };
        if let Some(days) = self.days.show(ui, counter, read) {
            let rect = row(ui, 184.0);
            bars_at(ui, look, rect, &days, &POINTS);
        }
    }
}

pub(super) fn bars_at(ui: &Ui, look: &Look, mut rect: Rect, days: &[DayPoints], unit: &Unit) {
    let (theme, painter) = (&look.theme, ui.painter());
    let (Some(first), Some(last)) = (days.first(), days.last()) else { return };
    let headline = rect.cut_top(20.0);
    let highest = days.iter().map(|day| day.points).fold(unit.least_top, u64::max);
    let top = paint_scale(painter, look, &mut rect, highest, [&first.day, &last.day]);
    let height_of = |points: u64| rect.bottom() - rect.height() * points as f32 / top as f32;

    let total = days.iter().fold(0, |total: u64, day| total.saturating_add(day.points));
    let mut words = say!(look, unit.total, points = look.number(total), days = days.len());
    let width = rect.width() / days.len() as f32;
    for (at, day) in days.iter().enumerate() {
        let lane = rect.with_max_x(rect.left() + width).translate(vec2(width * at as f32, 0.0));
        let about =
            say!(look, unit.day, date = look.date(&day.day), points = look.number(day.points));
        let is_pointed_at = ui.rect_contains_pointer(lane);
        if day.points > 0 {
            let bar = lane.shrink2(vec2(width * 0.14, 0.0)).with_min_y(height_of(day.points));
            painter.rect_filled(
                bar,
                2.0,
                theme.lit(theme.primary, if is_pointed_at { 0.9 } else { 0.45 }),
            );
            painter.rect_filled(bar.with_max_y(bar.top() + 3.0), 1.5, theme.primary);
            announce(ui, lane, &about);
        }
        if is_pointed_at {
            words = about;
        }
    }
    Text::body(words, theme.bright).at(ui, headline, Align2::LEFT_TOP);
}

/// Takes points off the left of `plot` and dates off its bottom. Returns the points at its top.
pub(super) fn paint_scale(
    painter: &Painter,
    look: &Look,
    plot: &mut Rect,
    highest: u64,
    [first, last]: [&str; 2],
) -> u64 {
    let (dates, scale, top) = (plot.cut_bottom(12.0), plot.cut_left(38.0), round_up(highest));
    let small = |words: String| Text::new(words, Face::Body, 11.0, look.theme.dim);
    for mark in [0, top / 2, top] {
        let height = plot.bottom() - plot.height() * mark as f32 / top as f32;
        painter.hline(plot.x_range(), height, Stroke::new(1.0, look.theme.line));
        let place =
            Rect::from_center_size(pos2(scale.center().x, height), vec2(scale.width(), 12.0));
        small(look.number(mark)).paint(painter, place, Align2::RIGHT_CENTER);
    }
    let dates = dates.with_min_x(plot.left());
    small(look.date(first)).paint(painter, dates, Align2::LEFT_CENTER);
    small(look.date(last)).paint(painter, dates, Align2::RIGHT_CENTER);
    top
}

/// The next of 10, 20, 40, 60, 80, 100, 200 and so on.
fn round_up(points: u64) -> u64 {
    let unit = 10_u64.pow(points.max(10).ilog10());
    let mut steps = [1, 2, 4, 6, 8, 10].into_iter().map(|step| unit.saturating_mul(step));
    steps.find(|&top| top >= points).unwrap_or(points)
}
