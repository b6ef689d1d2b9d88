//! Where everything lies on a Truth Roulette table.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Rect, Vec2, vec2};
use plafee_engines::truth::View;

use crate::tables::Scene;
use crate::theme::{GAP, TARGET};
use crate::widgets::{Cut, columns};

pub(super) struct Layout {
    /// The round, the theme and the buttons that open dialogs.
    pub header: Rect,
    pub felt: Rect,
    /// By seat.
    pub plates: Vec<Rect>,
    /// The radius of the wheel under the bottle.
    pub wheel: f32,
    pub card: Rect,
    /// A hint, or the field for an answer.
    pub line: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub(super) fn new(scene: &Scene, view: &View) -> Self {
        let (mut area, seats) = (scene.rect, view.table.people.len());
        let is_small = scene.is_narrow() || area.width() < 860.0 || area.height() < 620.0;
        let header = area.cut_top(TARGET);
        let mut row = |height| {
            let row = area.cut_bottom(height);
            Rect::from_center_size(row.center(), vec2(row.width().min(660.0), height))
        };
        let (buttons, line) = (row(if is_small { TARGET } else { 52.0 }), row(TARGET));

        let size = if is_small { vec2(104.0, TARGET) } else { vec2(176.0, 52.0) };
        let reach = (area.size() - size - vec2(0.0, GAP)) / 2.0;
        let around = |seat: usize| {
            let step = (seat + seats - usize::from(scene.near_seat()) % seats) % seats;
            let way = Vec2::angled(FRAC_PI_2 + TAU * step as f32 / seats as f32);
            // Pushed out from a circle to the edge, to leave the middle free for the card.
            let way = way / way.abs().max_elem();
            Rect::from_center_size(area.center() + way * reach, size)
        };
        let mut plates: Vec<Rect> = (0..seats).map(around).collect();
        let free = area.shrink2(size + Vec2::splat(2.0 * GAP));
        let mut card = Rect::from_center_size(area.center(), free.size().min(vec2(600.0, 380.0)));
        // A small screen gives the card all the room that the plates do not need.
        if is_small && view.table.round.as_ref().is_some_and(|round| round.card.is_some()) {
            card = area.with_min_y(area.top() + GAP / 2.0);
            plates.clear();
            for rows_left in (1..=seats.div_ceil((card.width() / 84.0).max(1.0) as usize)).rev() {
                plates.extend(columns(
                    card.cut_top(TARGET),
                    (seats - plates.len()).div_ceil(rows_left),
                ));
            }
        }
        Self {
            header,
            felt: area.shrink2(vec2(if is_small { 0.0 } else { 50.0 }, size.y / 2.0)),
            plates,
            wheel: if is_small {
                (area.size().min_elem() * 0.2).max(30.0)
            } else {
                free.height() * 0.48
            },
            card,
            line,
            buttons,
        }
    }
}
