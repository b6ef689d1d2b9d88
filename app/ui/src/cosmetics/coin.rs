//! The FEES coin.

use egui::{Painter, Pos2};

use super::inks::{GOLD, WHITE, sparkle};
use super::square;
use crate::art::{Canvas, Ink, Picture, circle};

pub(crate) fn paint_coin(painter: &Painter, centre: Pos2, radius: f32) {
    Picture::new("coin", [42.0, 42.0], coin).paint(painter, square(centre, radius * 2.1));
}

/// On the origin, with a radius of 20.
pub(super) fn coin(canvas: &mut Canvas) {
    const LETTER: &str = "M-6 -10H8V-5H-0.5V-2H6V3H-0.5V10H-6Z";
    GOLD.cast(canvas, &circle(0.0, 0.0, 19.0));
    canvas.around(24, |canvas| canvas.stroke("M0 -18.4V-16.8", 0.8, GOLD.shade(0.2)));
    canvas.fill(&circle(0.0, 0.0, 15.0), Ink::Down(GOLD.shade(0.36), GOLD.shade(0.66)));
    canvas.placed([0.7, 0.9], 1.0, 0.0, |canvas| canvas.fill(LETTER, GOLD.light));
    canvas.fill(LETTER, GOLD.dark.lerp_to_gamma(super::inks::NIGHT, 0.3));
    sparkle(canvas, [-12.0, -12.5], 6.0, WHITE);
}
