//! The bottle, the chef's hat and each pool's emblem.

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};
use plafee_engines::truth::Pool;

use crate::art::{Canvas, Ink, Picture, circle, ellipse, rounded};
use crate::theme::Theme;

// The bottle's inks, the same in every theme.
const GLASS: Color32 = Color32::from_rgb(0x3F, 0xE0, 0x8A);
const DEEP_GLASS: Color32 = Color32::from_rgb(0x06, 0x52, 0x33);
const FOIL: Color32 = Color32::from_rgb(0xFF, 0xDB, 0x57);
const DARK_FOIL: Color32 = Color32::from_rgb(0xB8, 0x74, 0x0B);
const LABEL: Color32 = Color32::from_rgb(0xFF, 0xF6, 0xE0);
const PRINT: Color32 = Color32::from_rgb(0x5A, 0x10, 0x4E);

pub(super) fn pool_colour(theme: &Theme, pool: Pool) -> Color32 {
    match pool {
        Pool::Clean => theme.focus,
        Pool::Normal => theme.gold,
        Pool::Hard => theme.alert,
    }
}

/// A sun, a lightning bolt or a flame.
pub(super) fn paint_emblem(painter: &Painter, pool: Pool, at: Pos2, size: f32, tint: Color32) {
    let draw = |canvas: &mut Canvas| {
        match pool {
        Pool::Clean => {
            canvas.fill(&circle(0.0, 0.0, 5.2), Color32::WHITE);
            canvas.around(8, |canvas| canvas.stroke("M0 -8V-10.5", 2.0, Color32::WHITE));
        }
        Pool::Normal => canvas.fill("M4 -11.5L-8 2H-1L-4 11.5L8 -3H1Z", Color32::WHITE),
        Pool::Hard => canvas.fill(
            "M-1 -11.5C6 -8 9 -2 8.5 3C8 8.5 4 11 0 11C-5 11 -8.5 8 -8.5 3C-8.5 0 -7 -2.5 -5.5 -4C-5 -2 -4.5 -1.5 -3.5 -1C-1 -4 0 -7 -1 -11.5ZM0.5 1.5C-4.5 5 -3 9 0 9C3 9 4.5 5.5 0.5 1.5Z",
            Color32::WHITE,
        ),
    }
    };
    Picture::new(("truth emblem", pool.id()), [24.0, 24.0], draw)
        .tinted(tint)
        .paint(painter, Rect::from_center_size(at, Vec2::splat(size)));
}

pub(super) fn paint_hat(painter: &Painter, theme: &Theme, at: Pos2, size: f32) {
    const HAT: &str = "M-6 10V2C-13 1 -12 -8 -5 -7C-4 -12 4 -12 5 -7C12 -8 13 1 6 2V10Z";
    let draw = |canvas: &mut Canvas| {
        canvas.stroke(HAT, 2.4, theme.background);
        canvas.fill(HAT, theme.bright);
        canvas.stroke("M-6 6H6M-2.5 3V-1M2.5 3V-1", 1.1, theme.background);
    };
    Picture::new(("truth hat", theme), [26.0, 26.0], draw)
        .turned(-0.3)
        .paint(painter, Rect::from_center_size(at, Vec2::splat(size)));
}

/// Its neck points along `angle`, in radians clockwise from the right.
pub(super) fn paint_bottle(painter: &Painter, at: Pos2, length: f32, angle: f32) {
    let rect = Rect::from_center_size(at, vec2(0.32, 1.0) * length);
    for (offset, tint) in [(0.03, Color32::from_black_alpha(110)), (0.0, Color32::WHITE)] {
        Picture::new("truth bottle", [64.0, 200.0], bottle)
            .turned(angle + std::f32::consts::FRAC_PI_2)
            .tinted(tint)
            .paint(painter, rect.translate(vec2(0.4, 1.0) * length * offset));
    }
}

fn bottle(canvas: &mut Canvas) {
    const BODY: &str = "M-8 -92H8L10 -48C12 -30 27 -24 27 -2V86Q27 96 17 96H-17Q-27 96 -27 86V-2C-27 -24 -12 -30 -10 -48Z";
    let foil = Ink::Across(FOIL, DARK_FOIL);
    canvas.fill(BODY, Ink::Across(GLASS, DEEP_GLASS));
    canvas.fill(&ellipse(0.0, 89.0, 20.0, 4.0), DEEP_GLASS.gamma_multiply(0.7));
    canvas.fill("M-27 12H27V68H-27Z", Ink::Across(LABEL, LABEL.lerp_to_gamma(DARK_FOIL, 0.35)));
    canvas.stroke("M-26 17H26M-26 63H26", 1.8, PRINT);
    canvas.stroke("M-8 32C-8 21 10 21 8 33C7 38 0 38 0 45M0 54V54.3", 5.0, PRINT);
    canvas.stroke(BODY, 1.6, GLASS);
    canvas.fill("M-9 -92H9L10.5 -58L0 -51L-10.5 -58Z", foil);
    canvas.fill(&rounded(0.0, -92.0, 22.0, 10.0, 3.0), foil);
    canvas.stroke(
        "M-5 -44C-8 -28 -20 -20 -20 0V6M-20 75V84M-4 -84V-63",
        3.0,
        LABEL.gamma_multiply(0.6),
    );
}
