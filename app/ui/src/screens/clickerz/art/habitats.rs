//! The five generators. Each is 100 units square, and meets the water 25 below its middle.

use egui::{Painter, Pos2, Rect, Vec2, vec2};
use plafee_engines::clickerz::Generator;

use super::inks::*;
use crate::art::{Canvas, Ink, Picture, circle, ellipse, star};

/// `foot` is where it meets the water.
pub(crate) fn paint_habitat(
    painter: &Painter,
    generator: Generator,
    foot: Pos2,
    side: f32,
    opacity: f32,
) {
    let draw = [nest, pond, swamp, ancient_pool, mystic_lake][generator as usize];
    let rect = Rect::from_center_size(foot - vec2(0.0, side / 4.0), Vec2::splat(side));
    Picture::new(("habitat", generator as u8), [100.0, 100.0], draw)
        .tinted(WHITE.gamma_multiply(opacity))
        .paint(painter, rect);
}

fn ripple(canvas: &mut Canvas, reach: f32) {
    canvas.fill(&ellipse(0.0, 29.0, reach, reach * 0.3), PEAT.gamma_multiply(0.4));
    canvas.stroke(&ellipse(0.0, 29.0, reach, reach * 0.3), 1.0, WHITE.gamma_multiply(0.22));
}

fn nest(canvas: &mut Canvas) {
    ripple(canvas, 45.0);
    canvas.fill("M-26 16Q-32 -10 -42 -22Q-24 -10 -20 14ZM22 14Q24 -18 34 -34Q32 -8 28 16Z", LEAF);
    canvas.fill(&ellipse(0.0, 14.0, 35.0, 11.0), BARK);
    let eggs = [(-9, -7), (9, -8), (0, -19), (-19, 7), (19, 6), (0, 7)];
    for (x, y) in eggs.map(|(x, y): (i8, i8)| (f32::from(x), f32::from(y))) {
        canvas.fill(&circle(x, y, 11.0), Ink::Round(CREAM, MINT));
        canvas.stroke(&circle(x, y, 11.0), 1.2, MOSS);
        canvas.fill(&circle(x + 1.0, y + 0.5, 3.6), PEAT);
        canvas.stroke(&format!("M{} {}q-4 0 -5 4", x - 1.0, y + 1.0), 1.5, PEAT);
    }
    canvas.fill("M-36 12Q0 26 36 12Q34 35 0 35Q-34 35 -36 12Z", Ink::Down(STRAW, BARK));
    canvas.stroke("M-38 14Q-10 28 22 22M-26 26Q4 32 38 15M-14 31L-2 21M10 32L20 20", 1.6, STRAW);
}

fn pond(canvas: &mut Canvas) {
    canvas.fill(&ellipse(0.0, 24.0, 47.0, 19.0), Ink::Down(LEAF, MOSS));
    canvas.fill(&ellipse(0.0, 22.5, 42.0, 15.0), Ink::Down(LAGOON, AQUA));
    canvas.stroke("M14 31H26M24 26H32", 1.4, WHITE.gamma_multiply(0.7));
    canvas.stroke("M30 14Q30 -8 34 -30M37 16Q39 0 43 -12", 1.8, LEAF);
    canvas.stroke("M32.4 -20L33.6 -28M41.4 -6L42.6 -11", 5.0, STRAW);
    canvas.fill("M-8 21L-2 31C-40 36 -42 12 -8 12C18 12 22 26 6 30Z", Ink::Down(MOSS, LIME));
    for degrees in [-72.0, 72.0, -36.0, 36.0, 0.0] {
        canvas.placed([-9.0, 19.0], 1.0, degrees, |canvas| {
            let petal = "M0 0C-11 -9 -8 -21 0 -30C8 -21 11 -9 0 0Z";
            canvas.fill(petal, Ink::Down(ROSE, WHITE));
            canvas.stroke(petal, 0.8, BERRY);
        });
    }
    canvas.fill(&ellipse(-9.0, 16.0, 4.5, 3.5), GOLD);
}

fn swamp(canvas: &mut Canvas) {
    ripple(canvas, 40.0);
    canvas.fill("M-32 30Q-16 16 4 18Q24 18 32 30Q0 38 -32 30Z", Ink::Down(LEAF, MOSS));
    let trunk = "M-20 30Q-6 18 -5 -4L-18 -20L-14 -22L0 -10L12 -24L16 -21L6 -3Q7 18 22 30Q10 28 5 22L1 31L-4 22Q-10 28 -20 30Z";
    canvas.fill(trunk, Ink::Across(STRAW, BARK));
    canvas.stroke(
        "M-36 -16V6M-27 -14V-2M-17 -14V2M20 -14V0M29 -16V10M38 -16V-4",
        2.2,
        Ink::Down(MOSS, MINT),
    );
    for (x, y, reach) in [(-23.0, -21.0, 22.0), (24.0, -22.0, 21.0), (0.0, -33.0, 25.0)] {
        canvas.fill(&ellipse(x, y, reach, reach * 0.58), Ink::Down(LEAF, MOSS));
        canvas.stroke(
            &format!("M{} {}q7 -6 17 -5", x - 13.0, y - 3.0),
            2.0,
            LIME.gamma_multiply(0.7),
        );
    }
    canvas.fill(&format!("{}{}", circle(-36.0, 9.0, 2.2), circle(29.0, 13.0, 2.2)), GOLD);
}

fn ancient_pool(canvas: &mut Canvas) {
    ripple(canvas, 48.0);
    canvas.fill(
        "M-20 20L-17 -24H17L20 20Z",
        Ink::Down(AQUA.gamma_multiply(0.05), AQUA.gamma_multiply(0.7)),
    );
    canvas.mirrored(|canvas| {
        canvas.fill("M17 20L18 -26L31 -25L34 22Z", Ink::Down(STONE, SLATE));
        canvas.neon("M22 -14H28L22 -7H28M25 0V9M22 4H28", 1.2, AQUA);
    });
    canvas.fill("M-38 -24L-36 -38L35 -40L38 -26Z", Ink::Down(STONE, SLATE));
    canvas.fill("M-37 -31L-36 -39L-6 -40Q-10 -33 -18 -35Q-22 -24 -27 -32Q-32 -26 -37 -31Z", LEAF);
    canvas.neon(&circle(3.0, -32.0, 3.2), 1.2, AQUA);
    canvas.fill(&ellipse(0.0, 27.0, 43.0, 14.0), Ink::Down(STONE, SLATE));
    canvas.fill(&ellipse(0.0, 24.5, 35.0, 9.0), Ink::Round(WHITE, AQUA));
    canvas.stroke("M-28 31L-31 36M-10 34L-11 40M10 34L11 40M28 31L31 36", 1.0, PEAT);
}

fn mystic_lake(canvas: &mut Canvas) {
    canvas.fill(
        &circle(0.0, -4.0, 45.0),
        Ink::Round(VIOLET.gamma_multiply(0.6), VIOLET.gamma_multiply(0.01)),
    );
    canvas.fill(&ellipse(0.0, 28.0, 48.0, 13.0), Ink::Round(ROSE, INDIGO));
    canvas.stroke(&ellipse(0.0, 28.0, 48.0, 13.0), 1.2, VIOLET);
    canvas.stroke(&ellipse(0.0, 28.0, 22.0, 5.0), 1.0, WHITE);
    for (at, scale, degrees) in
        [([-28.0, 8.0], 0.5, -18.0), ([29.0, 5.0], 0.58, 15.0), ([0.0, -13.0], 1.0, 0.0)]
    {
        canvas.placed(at, scale, degrees, |canvas| {
            canvas.fill("M0 -33L14 -10L11 14L0 32L-11 14L-14 -10Z", Ink::Down(VIOLET, INDIGO));
            canvas.fill("M0 -33L-3 -8L0 32L-11 14L-14 -10Z", Ink::Down(WHITE, ROSE));
            canvas.stroke(
                "M0 -33L14 -10L11 14L0 32L-11 14L-14 -10ZM-14 -10L-3 -8L14 -10",
                1.0,
                WHITE,
            );
        });
    }
    for at in [[-27.0, -26.0], [25.0, -32.0], [40.0, -16.0]] {
        canvas.placed(at, 1.0, 0.0, |canvas| canvas.fill(&star(4, 4.5, 1.2), WHITE));
    }
}
