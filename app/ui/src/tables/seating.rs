//! Places around a table.

use egui::{Rect, Vec2, vec2};
use plafee_engines::Seat;

use crate::theme::GAP;
use crate::widgets::{Cut, columns};

/// The narrowest place that still holds a name and a score.
const NARROWEST: f32 = 104.0;

pub(crate) struct Seating {
    /// Every seat but the near one, clockwise from it.
    pub others: Vec<(Seat, Rect)>,
    /// What they leave free.
    pub middle: Rect,
}

impl Seating {
    /// Seats the others along the top of `area`, and down its sides if it is wide. The caller keeps
    /// the bottom for `near`. Each place has `size`, or less width where they are crowded.
    pub(crate) fn new(area: Rect, seats: usize, near: Seat, size: Vec2) -> Self {
        let count = seats.saturating_sub(1);
        let has_sides = area.width() >= size.x * 4.0;
        let in_a_row = ((area.width() + GAP) / (NARROWEST + GAP)).max(1.0) as usize;
        let spilling = count.saturating_sub(in_a_row).div_ceil(2);
        let each_side = if has_sides { spilling.max((count + 1) / 4) } else { 0 };
        let on_top = count - 2 * each_side;
        let rows = on_top.div_ceil(in_a_row);

        let mut middle = area;
        let mut top = Vec::new();
        for row in 0..rows {
            let cells = columns(middle.cut_top(size.y), (on_top - top.len()).div_ceil(rows - row));
            top.extend(
                cells
                    .iter()
                    .map(|cell| Rect::from_center_size(cell.center(), size.min(cell.size()))),
            );
        }
        let mut places = top;
        if each_side > 0 {
            let down = |side: Rect| {
                (0..each_side).map(move |index| {
                    let y = side.height() * (index as f32 + 0.5) / each_side as f32;
                    Rect::from_center_size(side.center_top() + vec2(0.0, y), size)
                })
            };
            let (left, right) = (middle.cut_left(size.x), middle.cut_right(size.x));
            places = down(left).rev().chain(places).chain(down(right)).collect();
        }
        let others =
            (1..seats).map(|step| ((usize::from(near) + step) % seats) as Seat).zip(places);
        Self { others: others.collect(), middle }
    }
}
