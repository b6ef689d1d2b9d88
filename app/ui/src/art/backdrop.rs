//! The dark room behind every screen, and the glass of an old tube in front of it.

use egui::{Color32, Mesh, Painter, Rect, Stroke, pos2, vec2};
use plafee_runtime::Backdrop;

use super::glow;
use crate::manner::Manner;
use crate::theme::Theme;

/// The backdrop that the settings ask for. If it has a floor, that ends at height `horizon`.
pub(crate) fn paint_backdrop(painter: &Painter, theme: &Theme, rect: Rect, horizon: f32) {
    paint_chosen_backdrop(painter, theme, rect, horizon, Manner::of(painter.ctx()).backdrop);
}

pub(crate) fn paint_chosen_backdrop(
    painter: &Painter,
    theme: &Theme,
    rect: Rect,
    horizon: f32,
    backdrop: Backdrop,
) {
    match backdrop {
        Backdrop::Grid => paint_grid(painter, theme, rect, horizon),
        Backdrop::Black => drop(painter.rect_filled(rect, 0.0, theme.shade)),
        Backdrop::Phosphor => {
            painter.rect_filled(rect, 0.0, theme.lit(theme.primary, 0.025));
            glow(painter, rect.scale_from_center(1.7), theme.primary.gamma_multiply(0.09));
            paint_scan_lines(painter, rect, theme.shade.gamma_multiply(0.45));
        }
    }
}

/// Scan lines, and corners that fall into shadow.
pub(crate) fn paint_crt(painter: &Painter, theme: &Theme, rect: Rect) {
    paint_scan_lines(painter, rect, theme.shade.gamma_multiply(0.2));
    const STEPS: u32 = 12;
    let mut mesh = Mesh::default();
    for corner in 0..(STEPS + 1).pow(2) {
        let [x, y] = [corner % (STEPS + 1), corner / (STEPS + 1)].map(|n| n as f32 / STEPS as f32);
        let reach = vec2(x - 0.5, y - 0.5).length_sq() * 2.0;
        mesh.colored_vertex(
            rect.lerp_inside([x, y]),
            theme.shade.gamma_multiply(0.4 * reach.powi(3)),
        );
        if x < 1.0 && y < 1.0 {
            mesh.add_triangle(corner, corner + 1, corner + STEPS + 1);
            mesh.add_triangle(corner + 1, corner + STEPS + 1, corner + STEPS + 2);
        }
    }
    painter.add(mesh);
}

/// On whole pixels, so that they make no moiré at any zoom.
fn paint_scan_lines(painter: &Painter, rect: Rect, colour: Color32) {
    let scale = painter.pixels_per_point();
    let (thickness, top) = (scale.round().max(1.0) / scale, (rect.top() * scale).ceil() / scale);
    let mut mesh = Mesh::default();
    for line in 0..(rect.height() / thickness / 3.0).ceil() as u16 {
        let y = top + f32::from(line) * 3.0 * thickness;
        mesh.add_colored_rect(Rect::from_x_y_ranges(rect.x_range(), y..=y + thickness), colour);
    }
    painter.add(mesh);
}

/// A neon floor under a few stars.
fn paint_grid(painter: &Painter, theme: &Theme, rect: Rect, horizon: f32) {
    let middle = pos2(rect.center().x, horizon);
    let haze = vec2(rect.width() * 1.5, rect.height() * 0.8);
    glow(painter, Rect::from_center_size(middle, haze), theme.alert.gamma_multiply(0.11));
    for star in 1..(rect.height() / 8.0).min(70.0) as u8 {
        let [x, y, light] =
            [0.754_878, 0.569_84, 0.618_034].map(|n| (n * f32::from(star).powi(2)).fract());
        let at = pos2(rect.left() + x * rect.width(), rect.top() + y * (horizon - rect.top()));
        let colour = theme.text.gamma_multiply(0.08 + 0.3 * light);
        painter.rect_filled(Rect::from_center_size(at, vec2(2.0, 2.0)), 0.0, colour);
    }

    let depth = rect.bottom() - horizon;
    // A thumbnail needs brighter threads to be made out.
    let boost = if rect.height() < 120.0 { 2.5 } else { 1.0 };
    let thread = |strength: f32| Stroke::new(1.0, theme.primary.gamma_multiply(boost * strength));
    for row in 1..=9_u8 {
        let nearness = (f32::from(row) / 9.0).powf(2.2);
        painter.hline(rect.x_range(), horizon + depth * nearness, thread(0.07 + 0.1 * nearness));
    }
    for column in -20..=20_i8 {
        let spread = f32::from(column) * rect.width().max(rect.height() * 1.25).max(400.0) / 40.0;
        let ends = [middle + vec2(spread, 0.0), middle + vec2(spread * 5.0, depth)];
        painter.line_segment(ends, thread(0.11));
    }
    painter.hline(rect.x_range(), horizon, thread(0.3));
}
