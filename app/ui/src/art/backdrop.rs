//! The dark room behind every screen.

use egui::{Painter, Rect, Stroke, pos2, vec2};

use super::glow;
use crate::theme::Theme;

/// A neon floor that runs to a horizon at height `horizon`, under a few stars.
pub(crate) fn paint_backdrop(painter: &Painter, theme: &Theme, rect: Rect, horizon: f32) {
    let middle = pos2(rect.center().x, horizon);
    let haze = vec2(rect.width() * 1.5, rect.height() * 0.8);
    glow(painter, Rect::from_center_size(middle, haze), theme.alert.gamma_multiply(0.11));
    for star in 1..70_u8 {
        let [x, y, light] =
            [0.754_878, 0.569_84, 0.618_034].map(|n| (n * f32::from(star).powi(2)).fract());
        let at = pos2(rect.left() + x * rect.width(), rect.top() + y * (horizon - rect.top()));
        let colour = theme.text.gamma_multiply(0.08 + 0.3 * light);
        painter.rect_filled(Rect::from_center_size(at, vec2(2.0, 2.0)), 0.0, colour);
    }

    let depth = rect.bottom() - horizon;
    let thread = |strength| Stroke::new(1.0, theme.primary.gamma_multiply(strength));
    for row in 1..=9_u8 {
        let nearness = (f32::from(row) / 9.0).powf(2.2);
        painter.hline(rect.x_range(), horizon + depth * nearness, thread(0.07 + 0.1 * nearness));
    }
    for column in -20..=20_i8 {
        let spread = f32::from(column) * rect.width().max(800.0) / 40.0;
        let ends = [middle + vec2(spread, 0.0), middle + vec2(spread * 5.0, depth)];
        painter.line_segment(ends, thread(0.11));
    }
    painter.hline(rect.x_range(), horizon, thread(0.3));
}
