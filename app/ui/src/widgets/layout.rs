//! Dividing rectangles.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Layout, Rect, Ui, UiBuilder, vec2};

use crate::theme::GAP;

/// Takes a strip off one side of a rectangle, and a [`GAP`] after it.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height);
        self.min.y = (strip.bottom() + GAP).min(self.bottom());
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height);
        self.max.y = (strip.top() - GAP).max(self.top());
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width);
        self.min.x = (strip.right() + GAP).min(self.right());
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.right() - width);
        self.max.x = (strip.left() - GAP).max(self.left());
        strip
    }
}

/// Equal parts from left to right, a [`GAP`] apart.
pub(crate) fn columns(mut rect: Rect, count: usize) -> Vec<Rect> {
    let width = (rect.width() + GAP) / count as f32 - GAP;
    (0..count).map(|_| rect.cut_left(width)).collect()
}

/// The largest rectangle of this width over height that fits in the middle of `rect`.
pub(crate) fn fit(rect: Rect, aspect: f32) -> Rect {
    let height = rect.height().min(rect.width() / aspect).max(1.0);
    Rect::from_center_size(rect.center(), vec2(height * aspect, height))
}

/// The next strip of a column, at its full width.
pub(crate) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// A column to lay widgets out in, which takes no room from `ui`.
pub(crate) fn region(ui: &mut Ui, id: impl Hash + Debug, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(id)).max_rect(rect).layout(Layout::default()))
}

/// Below this width, a page is one column.
const TWO_COLUMNS: f32 = 720.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Left,
    Right,
}

/// Two columns side by side where there is room, and else one under the other.
pub(crate) fn spread(ui: &mut Ui, left_share: f32, mut column: impl FnMut(&mut Ui, Side)) {
    if ui.available_width() < TWO_COLUMNS {
        return [Side::Left, Side::Right].into_iter().for_each(|side| column(ui, side));
    }
    let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(left_share);
    let places = [
        (Side::Left, left.with_max_x(left.right() - GAP * 0.75)),
        (Side::Right, right.with_min_x(right.left() + GAP * 0.75)),
    ];
    let heights = places.map(|(side, rect)| {
        let mut ui = region(ui, (side, rect.top() as i32 - ui.min_rect().top() as i32), rect);
        column(&mut ui, side);
        ui.min_rect().height()
    });
    row(ui, heights[0].max(heights[1]));
}
