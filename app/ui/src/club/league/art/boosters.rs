//! The four boosters, in their foil.

use egui::{Color32, Painter, Rect};
use plafee_club::league::BoosterKind;

use super::*;
use crate::art::{Ink, rounded, star};
use crate::cosmetics::inks::{EMERALD, FIRE, GOLD, Metal, RUBY, SAPPHIRE, sparkle};
use crate::widgets::fit;

pub(crate) const BOOSTER_ASPECT: f32 = 100.0 / 150.0;

fn foil(kind: BoosterKind) -> Metal {
    match kind {
        BoosterKind::Personal => SAPPHIRE,
        BoosterKind::Community => EMERALD,
        BoosterKind::Frenzy => RUBY,
        BoosterKind::Finisher => GOLD,
    }
}

pub(crate) fn booster_colour(look: &Look, kind: BoosterKind) -> Color32 {
    shown(look, foil(kind).shade(0.62))
}

/// As large as fits in `rect`.
pub(crate) fn paint_booster(
    painter: &Painter,
    look: &Look,
    rect: Rect,
    kind: BoosterKind,
    opacity: f32,
) {
    let (key, tint) = (("booster", kind as usize), WHITE.gamma_multiply(opacity));
    paint(painter, look, (key, [100.0, 150.0]), fit(rect, BOOSTER_ASPECT), tint, &|canvas| {
        booster(canvas, kind)
    });
}

fn booster(canvas: &mut Canvas, kind: BoosterKind) {
    let foil = foil(kind);
    canvas
        .fill("M-47 -60H47Q43 0 47 60H-47Q-43 0 -47 -60Z", Ink::Down(foil.shade(0.42), foil.dark));
    canvas.placed([0.0, -6.0], 1.0, 0.0, |canvas| {
        canvas.around(18, |canvas| {
            canvas.fill("M0 0L-3.6 -44H3.6Z", foil.light.gamma_multiply(0.13))
        });
    });
    canvas.fill("M-45 60Q-44.6 50 -45 42Q-22 32 0 42T45 40Q45 50 47 60Z", Ink::Down(SNOW, FROST));
    for (x, y, scale) in [(-33.0, 46.0, 0.55), (-22.0, 48.0, 0.38), (32.0, 51.0, 0.6)] {
        fir(canvas, [x, y], scale, SNOW);
    }
    flurry(canvas, [84.0, 108.0], 26, 1.3);
    canvas.fill("M-40 -60H-29Q-36 0 -33 36L-39 38Q-38 0 -40 -60Z", WHITE.gamma_multiply(0.13));
    for turn in [0.0, 180.0] {
        canvas.placed([0.0; 2], 1.0, turn, |canvas| {
            let teeth = "l4 -4l4 4".repeat(12);
            canvas.fill(
                &format!("M-48 -56V-70{teeth}V-56Z"),
                Ink::Across(foil.shade(0.85), foil.shade(0.3)),
            );
            canvas.stroke(
                "M-47 -66H47M-47 -62.5H47M-47 -59H47",
                0.7,
                foil.dark.gamma_multiply(0.6),
            );
        });
    }
    canvas.placed([0.0, -6.0], 1.0, 0.0, |canvas| {
        canvas.fill(&circle(0.0, 0.0, 30.0), foil.enamel());
        foil.ring(canvas, 30.0, 3.6);
        match kind {
            BoosterKind::Personal => mitten(canvas),
            BoosterKind::Community => carollers(canvas),
            BoosterKind::Frenzy => whirlwind(canvas),
            BoosterKind::Finisher => summit(canvas),
        }
    });
    sparkle(canvas, [27.0, -36.0], 9.0, WHITE);
}

fn mitten(canvas: &mut Canvas) {
    canvas.placed([2.0, 0.0], 1.0, 12.0, |canvas| {
        let hand =
            "M-9 12L-10 6C-22 0 -19 -10 -12 -5L-11 -4V-9C-11 -26 12 -26 12 -9C12 0 11 6 9 12Z";
        canvas.fill(hand, Ink::Across(SNOW, FROST));
        flake(canvas, [0.5, -5.0], 0.75, SAPPHIRE.shade(0.3));
        canvas.fill(&rounded(0.0, 16.0, 23.0, 9.0, 3.0), RUBY.body);
        canvas.stroke("M-6 13.5v5M-2 13.5v5M2 13.5v5M6 13.5v5", 1.0, RUBY.light);
    });
}

fn carollers(canvas: &mut Canvas) {
    for (at, scale, scarf) in
        [([-15.0, 2.0], 0.32, SAPPHIRE), ([15.0, 2.0], 0.32, GOLD), ([0.0, 1.0], 0.46, RUBY)]
    {
        canvas.placed(at, scale, 0.0, |canvas| super::snow::snowman(canvas, scarf));
    }
}

fn whirlwind(canvas: &mut Canvas) {
    canvas.around(5, |canvas| {
        canvas.fill("M0 -8C8 -20 18 -17 24 -8C19 -24 2 -28 0 -8Z", Ink::Across(SNOW, FROST))
    });
    let bolt = "M5 -21L-11 3H-2L-6 21L12 -5H2Z";
    canvas.stroke(bolt, 3.4, RUBY.dark);
    canvas.fill(bolt, Ink::Down(FIRE.light, GOLD.body));
}

fn summit(canvas: &mut Canvas) {
    canvas.fill("M-4 -2L19 19Q0 35 -21 17Z", SHADOW);
    canvas.fill("M-4 -2L8 9L2 8L-2 14L-6 8L-14 10Z", SNOW);
    canvas.stroke("M-4 -1V-22", 1.8, SNOW);
    canvas.fill("M-3 -22h20v15h-20Z", SNOW);
    for square in (0..12_u8).filter(|square| (square % 4 + square / 4) % 2 == 0) {
        let (x, y) = (-3.0 + 5.0 * f32::from(square % 4), -22.0 + 5.0 * f32::from(square / 4));
        canvas.fill(&format!("M{x} {y}h5v5h-5Z"), MIDNIGHT);
    }
    canvas.placed([-16.0, -9.0], 1.0, 0.0, |canvas| canvas.fill(&star(5, 5.0, 2.2), GOLD.light));
}
