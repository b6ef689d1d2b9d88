//! The winner's cup.

use egui::{Painter, Rect, vec2};

use super::{Canvas, Ink, Picture, ellipse, glow, rounded, star};
use crate::theme::Theme;

/// In its own light, which spills out of the sides of `rect`.
pub(crate) fn paint_cup(painter: &Painter, theme: &Theme, rect: Rect) {
    let (gold, light) = (theme.gold, theme.gold.lerp_to_gamma(theme.bright, 0.65));
    let dark = theme.lit(gold.lerp_to_gamma(theme.ember, 0.4), 0.6);
    glow(painter, rect.expand2(vec2(rect.width() * 0.5, 0.0)), gold.gamma_multiply(0.35));
    let draw = |canvas: &mut Canvas| {
        canvas.around(12, |canvas| canvas.fill("M0 0L-5 -49H5Z", gold.gamma_multiply(0.1)));
        canvas.mirrored(|it| it.stroke("M22 -28C42 -32 38 -4 16 -2", 4.5, Ink::Down(gold, dark)));
        canvas.fill("M-4 6H4Q4 22 14 27H-14Q-4 22 -4 6Z", Ink::Across(light, dark));
        canvas.fill("M-25 -36H25C25 -8 16 8 0 10C-16 8 -25 -8 -25 -36Z", Ink::Across(light, dark));
        canvas.fill("M-17 -36H13C13 -10 8 6 0 10C-12 4 -17 -12 -17 -36Z", gold);
        canvas.fill(&ellipse(0.0, -36.0, 26.0, 4.5), light);
        canvas.fill(&ellipse(0.0, -36.0, 22.0, 2.6), dark);
        canvas.placed([0.0, -15.0], 1.0, 0.0, |canvas| canvas.fill(&star(5, 11.0, 4.8), dark));
        canvas.fill(&rounded(0.0, 34.0, 44.0, 14.0, 2.5), Ink::Down(dark, theme.lit(dark, 0.5)));
        canvas.fill(&rounded(0.0, 34.0, 22.0, 6.0, 1.0), light);
        for (at, scale) in [([-38.0, 12.0], 1.0), ([36.0, -41.0], 0.8), ([35.0, 20.0], 0.55)] {
            canvas.placed(at, scale, 0.0, |canvas| canvas.fill(&star(4, 7.0, 1.6), light));
        }
    };
    Picture::new(("winner's cup", gold, dark), [100.0; 2], draw).paint(painter, rect);
}
