//! Things made of snow and ice.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::*;
use crate::art::{Ink, ellipse, glow, rounded};
use crate::cosmetics::inks::{BRONZE, FIRE, GOLD, Metal, PLATINUM, SILVER};

/// The league's currency.
pub(crate) fn paint_flake(painter: &Painter, look: &Look, rect: Rect) {
    glow(painter, rect.scale_from_center(1.6), look.theme.blue.gamma_multiply(0.45));
    paint(painter, look, (("flake", 0), [22.0; 2]), rect, WHITE, &|canvas| {
        flake(canvas, [0.0; 2], 1.0, SNOW)
    });
}

/// 80 wide and 100 high.
pub(super) fn snowman(canvas: &mut Canvas, scarf: Metal) {
    canvas.mirrored(|canvas| canvas.stroke("M20 14L36 -4M31 2L38 3M31 2L30 -6", 2.2, BRONZE.dark));
    canvas.fill(&ellipse(0.0, 25.0, 26.0, 24.0), Ink::Across(WHITE, FROST));
    canvas.fill(&circle(0.0, -12.0, 18.0), Ink::Across(WHITE, FROST));
    canvas.stroke("M-15 1Q0 9 15 1M9 5L13 21", 7.0, scarf.body);
    canvas.stroke("M-8 2v5M0 3v5M9.5 16l6 -1.5", 1.6, scarf.dark);
    for (x, y, radius) in
        [(-6.5, -16.0, 2.2), (6.5, -16.0, 2.2), (-2.0, 19.0, 2.2), (-2.0, 29.0, 2.2)]
    {
        canvas.fill(&circle(x, y, radius), MIDNIGHT);
    }
    canvas.stroke("M-7 -6Q0 -1 7 -6", 1.4, MIDNIGHT);
    canvas.fill("M-1 -14L15 -10L-1 -8Z", FIRE.body);
    canvas.fill("M-16 -24C-16 -48 16 -48 16 -24Z", scarf.face());
    canvas.fill(&rounded(0.0, -25.0, 37.0, 7.0, 3.0), scarf.shade(0.3));
    canvas.fill(&circle(0.0, -44.0, 5.0), SNOW);
}

/// In the medal's colour of a place, from 0.
pub(crate) fn paint_snowman(painter: &Painter, look: &Look, rect: Rect, place: usize) {
    let scarf = [GOLD, SILVER, BRONZE][place.min(2)];
    glow(painter, rect.scale_from_center(1.3), shown(look, scarf.body).gamma_multiply(0.2));
    paint(painter, look, (("snowman", place), [80.0, 100.0]), rect, WHITE, &|canvas| {
        snowman(canvas, scarf)
    });
}

/// Dark enough to write on, under a cap of snow.
pub(crate) fn paint_ice_block(painter: &Painter, look: &Look, rect: Rect) {
    let theme = &look.theme;
    let edge = Stroke::new(1.0, theme.lit(theme.blue, 0.7));
    painter.rect(rect, 5.0, theme.lit(theme.blue, 0.2), edge, StrokeKind::Inside);
    let cap = Rect::from_min_size(rect.min - vec2(2.0, 3.0), vec2(rect.width() + 4.0, 18.0));
    let outline = "M-60 -3Q-60 -9 -52 -9H52Q60 -9 60 -3Q58 2 53 0L50 8L46 0Q36 3 28 -1L25 5L22 -1Q6 4 -8 -1Q-20 3 -30 0L-33 7L-37 0Q-44 2 -50 0L-53 5L-55 0Q-60 0 -60 -3Z";
    paint(painter, look, (("cap", 0), [120.0, 18.0]), cap, WHITE, &|canvas| {
        canvas.fill(outline, Ink::Down(WHITE, FROST))
    });
}

/// A lane of the race.
pub(crate) fn paint_slope(painter: &Painter, look: &Look, rect: Rect) {
    let draw = |canvas: &mut Canvas| {
        canvas.fill(
            "M-300 -14Q-220 -18 -150 -14T0 -14T150 -14T300 -14V18H-300Z",
            Ink::Down(FROST, ink(0x4A74BC)),
        );
        canvas.stroke("M-300 -14Q-220 -18 -150 -14T0 -14T150 -14T300 -14", 2.5, SNOW);
    };
    paint(painter, look, (("slope", 0), [600.0, 36.0]), rect, WHITE, &draw);
}

/// One of three kinds, standing on `foot`.
pub(crate) fn paint_obstacle(painter: &Painter, look: &Look, foot: Pos2, size: f32, kind: usize) {
    let draw = |canvas: &mut Canvas| match kind % 3 {
        0 => fir(canvas, [0.0, 14.0], 1.0, SNOW),
        1 => {
            canvas
                .fill("M-14 16L-11 3L-2 -4L9 0L14 16Z", Ink::Across(ink(0x77819C), ink(0x39415C)));
            canvas.fill("M-11 3L-2 -4L9 0L10 4L3 3L-2 6Z", SNOW);
        }
        _ => {
            canvas.fill(
                "M-13 16L-11 0L-5 7L0 -11L6 6L11 -1L13 16Z",
                Ink::Down(PLATINUM.light, PLATINUM.dark),
            );
            canvas.stroke("M0 -9L-1 15M-11 2L-8 15", 0.8, WHITE);
        }
    };
    let rect = Rect::from_center_size(foot - vec2(0.0, size / 2.0), vec2(size, size));
    paint(painter, look, (("obstacle", kind % 3), [32.0; 2]), rect, WHITE, &draw);
}

/// Turned by `angle` radians, with a star of `colour` that shows it rolling.
pub(crate) fn paint_snowball(
    painter: &Painter,
    look: &Look,
    centre: Pos2,
    (radius, angle): (f32, f32),
    colour: Color32,
) {
    let draw = |canvas: &mut Canvas| {
        canvas.fill(&circle(0.0, 0.0, 19.0), Ink::Round(WHITE, FROST));
        canvas.stroke("M-12 -7Q-8 -13 -2 -13M12 7Q8 13 2 13M7 -10l1 1M-8 9l1 1", 1.6, SHADOW);
    };
    let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
    glow(painter, rect.scale_from_center(2.0), colour.gamma_multiply(0.55));
    picture(look, ("snowball", 0), [40.0; 2], &draw).turned(angle).paint(painter, rect);
    for spoke in [0.0, TAU / 6.0, TAU / 3.0] {
        let reach = Vec2::angled(angle + spoke) * radius * 0.55;
        painter.line_segment([centre - reach, centre + reach], Stroke::new(radius * 0.16, colour));
    }
}

/// Snow that flies out as far as `reach`, falls and fades, as `age` goes from 0 to 1.
pub(crate) fn paint_burst(painter: &Painter, centre: Pos2, age: f32, reach: f32) {
    if age <= 0.0 || age >= 1.0 {
        return;
    }
    for piece in 0..48 {
        let [turn, speed, size] = [0, 1, 2].map(|axis| scatter(piece, axis));
        let flown = Vec2::angled(TAU * turn) * reach * (0.3 + 0.7 * speed) * easing::cubic_out(age);
        let at = pos2(centre.x + flown.x, centre.y + flown.y + reach * 0.3 * age * age);
        painter.circle_filled(at, 1.2 + 2.4 * size, WHITE.gamma_multiply(1.0 - age * age));
    }
}
