//! The winter night behind the league's title, and behind its shows.

use egui::{Painter, Rect, Stroke, StrokeKind, pos2, vec2};

use super::*;
use crate::art::Ink;

const VALLEY: [f32; 2] = [1320.0, 120.0];

/// As much of a valley as `rect` has room for, from the right, where the chalet is.
pub(crate) fn paint_night(painter: &Painter, look: &Look, rect: Rect) {
    let size = Vec2::from(VALLEY) * (rect.height() / VALLEY[1]).max(rect.width() / VALLEY[0]);
    let whole = Rect::from_min_max(rect.max - size, rect.max);
    paint(&painter.with_clip_rect(rect), look, (("valley", 0), VALLEY), whole, WHITE, &valley);
    // The words lie on the left, which a narrow screen fills with mountains.
    let mut veil = egui::Mesh::default();
    let (dark, width) = (look.theme.shade, rect.width().min(640.0));
    for (along, depth) in [(0.0, 0.75), (0.65, 0.65), (1.0, 0.0)] {
        for y in [rect.top(), rect.bottom()] {
            veil.colored_vertex(pos2(rect.left() + width * along, y), dark.gamma_multiply(depth));
        }
    }
    (0..4).for_each(|first| veil.add_triangle(first, first + 1, first + 2));
    painter.add(veil);
    let edge = Stroke::new(2.0, look.theme.lit(look.theme.blue, 0.6));
    painter.rect_stroke(rect, 4.0, edge, StrokeKind::Middle);
}

/// Curtains of light, `width` wide around the origin.
pub(super) fn aurora(canvas: &mut Canvas, width: f32) {
    let rays = (width / 2.0) as u32;
    for (colour, lift, shift) in [(ink(0xA36BFF), -12.0, 2.2), (ink(0x3CF5C0), 0.0, 0.0)] {
        for ray in 0..rays {
            let along = ray as f32 / rays as f32;
            let x = (along - 0.5) * width;
            let foot = lift + (x / 62.0 + shift).sin() * 11.0 + (x / 23.0).sin() * 3.0;
            let height = 30.0 + 14.0 * scatter(ray, 0);
            let light = colour.gamma_multiply(0.3 * (along * std::f32::consts::PI).sin());
            let outline = format!("M{x} {foot}h4v-{height}h-4Z");
            canvas.fill(&outline, Ink::Down(colour.gamma_multiply(0.01), light));
        }
    }
}

fn valley(canvas: &mut Canvas) {
    canvas.fill("M-660 -60H660V60H-660Z", Ink::Down(MIDNIGHT, DUSK));
    canvas.placed([300.0, -14.0], 1.0, 0.0, |canvas| aurora(canvas, 800.0));
    canvas.fill(
        &circle(612.0, -32.0, 30.0),
        Ink::Round(FROST.gamma_multiply(0.5), FROST.gamma_multiply(0.01)),
    );
    canvas.fill(&circle(612.0, -32.0, 11.0), SNOW);
    for (x, y, scale) in [
        (40.0, 18.0, 0.9),
        (150.0, 2.0, 1.2),
        (330.0, 10.0, 1.0),
        (250.0, 16.0, 0.9),
        (560.0, 0.0, 1.2),
        (470.0, 14.0, 1.0),
        (660.0, 10.0, 1.0),
    ] {
        peak(canvas, [x, y], scale, ink(0x28498F), SHADOW);
    }
    canvas.fill(
        "M-660 60V56Q-300 58 -60 52Q120 40 280 52Q460 58 540 44Q600 34 660 40V60Z",
        Ink::Down(FROST, SHADOW),
    );
    for (x, y, scale) in [
        (176.0, 51.0, 1.1),
        (200.0, 52.0, 0.7),
        (388.0, 56.0, 0.8),
        (548.0, 50.0, 0.9),
        (570.0, 47.0, 1.3),
        (646.0, 48.0, 1.5),
    ] {
        fir(canvas, [x, y], scale, SNOW);
    }
    canvas.placed([606.0, 44.0], 1.0, 0.0, |canvas| {
        let lamp = ink(0xFFC94D);
        canvas.fill(
            &circle(0.0, -6.0, 28.0),
            Ink::Round(lamp.gamma_multiply(0.45), lamp.gamma_multiply(0.01)),
        );
        canvas.fill("M-14 0V-13L0 -24L6 -19V-26H10V-16L14 -13V0Z", ink(0x4A2418));
        canvas.stroke("M-17 -12L0 -25L17 -12", 3.6, SNOW);
        canvas.fill("M-10 -10h6v6h-6ZM3 -10h6v10h-6ZM-2 -18h4v4h-4Z", lamp);
    });
    flurry(canvas, VALLEY, 260, 1.5);
}

/// A night in which snow has been falling for `seconds`.
pub(crate) fn paint_sky(painter: &Painter, look: &Look, rect: Rect, seconds: f32) {
    let draw = |canvas: &mut Canvas| {
        canvas.fill("M-150 -100H150V100H-150Z", Ink::Down(MIDNIGHT, DUSK));
        canvas.placed([0.0, -45.0], 1.0, 0.0, |canvas| aurora(canvas, 380.0));
        for (x, y) in [(-110.0, 48.0), (10.0, 62.0), (115.0, 42.0)] {
            peak(canvas, [x, y], 1.2, ink(0x28498F), SHADOW);
        }
    };
    paint(painter, look, (("sky", 0), [300.0, 200.0]), rect, WHITE, &draw);
    for flake in 0..70 {
        let [x, y, near] = [0, 1, 2].map(|axis| scatter(flake, axis));
        let fallen = (y + seconds * (0.05 + 0.1 * near)).fract();
        let at = rect.shrink(7.0).lerp_inside([x, fallen])
            + vec2((seconds * 1.5 + y * 9.0).sin() * 4.0, 0.0);
        painter.circle_filled(at, 0.8 + 1.4 * near, WHITE.gamma_multiply(0.3 + 0.5 * near));
    }
}
