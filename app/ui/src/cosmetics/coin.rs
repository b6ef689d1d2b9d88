//! The FEES coin.

use egui::{Align2, Color32, Painter, Pos2, Rect, vec2};

use super::inks::{GOLD, NIGHT, WHITE, sparkle};
use super::square;
use crate::art::{Canvas, Ink, Picture, circle};
use crate::theme::Face;
use crate::widgets::Text;

pub(crate) fn paint_coin(painter: &Painter, centre: Pos2, radius: f32) {
    Picture::new("coin", [42.0, 42.0], coin).paint(painter, square(centre, radius * 2.1));
}

/// A coin and an amount, as high as `room`. Returns where they are.
pub(crate) fn paint_fees(
    painter: &Painter,
    room: Rect,
    align: Align2,
    amount: &str,
    colour: Color32,
) -> Rect {
    let height = room.height();
    let figure = Text::new(amount, Face::Digits, height * 1.1, colour);
    let width = (figure.width(painter) + height + 1.0).min(room.width());
    let rect = align.align_size_within_rect(vec2(width, height), room);
    paint_coin(painter, rect.left_center() + vec2(height * 0.4, 0.0), height * 0.38);
    figure.paint(painter, rect.with_min_x(rect.left() + height), Align2::LEFT_CENTER);
    rect
}

/// On the origin, with a radius of 20.
pub(super) fn coin(canvas: &mut Canvas) {
    const LETTER: &str = "M-6 -10H8V-5H-0.5V-2H6V3H-0.5V10H-6Z";
    GOLD.cast(canvas, &circle(0.0, 0.0, 19.0));
    canvas.around(24, |canvas| canvas.stroke("M0 -18.4V-16.8", 0.8, GOLD.shade(0.2)));
    canvas.fill(&circle(0.0, 0.0, 15.0), Ink::Down(GOLD.shade(0.36), GOLD.shade(0.66)));
    canvas.placed([0.7, 0.9], 1.0, 0.0, |canvas| canvas.fill(LETTER, GOLD.light));
    canvas.fill(LETTER, GOLD.dark.lerp_to_gamma(NIGHT, 0.3));
    sparkle(canvas, [-12.0, -12.5], 6.0, WHITE);
}
