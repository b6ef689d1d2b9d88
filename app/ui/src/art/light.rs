//! Glows and neon edges.

use std::f32::consts::TAU;

use egui::epaint::RectShape;
use egui::{Color32, Mesh, Painter, Rect, Stroke, StrokeKind, Vec2};

use crate::manner::Manner;

/// A pool of light that fades to nothing at the ellipse inside `rect`.
pub(crate) fn glow(painter: &Painter, rect: Rect, colour: Color32) {
    const SPOKES: u32 = 32;
    const RINGS: [(f32, f32); 4] = [(0.25, 0.85), (0.5, 0.48), (0.75, 0.14), (1.0, 0.0)];
    if !Manner::of(painter.ctx()).glows {
        return;
    }
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.center(), colour);
    for (ring, (reach, strength)) in (0..).zip(RINGS) {
        for spoke in 0..SPOKES {
            let offset = Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * rect.size() / 2.0;
            mesh.colored_vertex(rect.center() + offset * reach, colour.gamma_multiply(strength));
            let [this, next] = [spoke, (spoke + 1) % SPOKES].map(|at| 1 + ring * SPOKES + at);
            if ring == 0 {
                mesh.add_triangle(0, this, next);
            } else {
                mesh.add_triangle(this - SPOKES, this, next);
                mesh.add_triangle(this - SPOKES, next, next - SPOKES);
            }
        }
    }
    painter.add(mesh);
}

/// A blurred patch to paint something over: a glow in a bright colour, a shadow in a dark one.
pub(crate) fn halo(painter: &Painter, rect: Rect, blur: f32, colour: Color32) {
    if Manner::of(painter.ctx()).glows {
        painter.add(RectShape::filled(rect, 10.0, colour).with_blur_width(blur));
    }
}

/// A lit tube along the edge of `rect`.
pub(crate) fn neon_frame(painter: &Painter, rect: Rect, radius: f32, colour: Color32) {
    let layers = [(14.0, 0.04), (9.0, 0.07), (5.0, 0.14), (2.0, 1.0)];
    let unlit = if Manner::of(painter.ctx()).glows { 0 } else { layers.len() - 1 };
    for (width, strength) in layers.into_iter().skip(unlit) {
        let stroke = Stroke::new(width, colour.gamma_multiply(strength));
        painter.rect_stroke(rect, radius, stroke, StrokeKind::Middle);
    }
}
