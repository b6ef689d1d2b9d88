//! Each power's colour and emblem, and the tokens that bear them.

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};
use plafee_engines::Seat;
use plafee_engines::forge::Power;

use crate::art::{Canvas, Ink, Picture, circle, glow, rounded, star};
use crate::look::Look;
use crate::tables::connect4::board::paint_token;
use crate::theme::Theme;

pub(super) fn colour_of(theme: &Theme, power: Power) -> Color32 {
    match power {
        Power::PassThrough => theme.focus,
        Power::Destruction => theme.ember,
        Power::GravityFlip => theme.blue,
        Power::DoubleTurn => theme.gold,
        Power::ColumnBlock => theme.alert,
    }
}

pub(super) fn paint_emblem(
    painter: &Painter,
    look: &Look,
    centre: Pos2,
    radius: f32,
    power: Power,
) {
    let (theme, colour) = (&look.theme, colour_of(&look.theme, power));
    let draw = |canvas: &mut Canvas| {
        canvas.fill(&circle(0.0, 0.0, 47.0), Ink::Round(theme.lit(colour, 0.3), theme.background));
        canvas.stroke(&circle(0.0, 0.0, 46.0), 6.0, colour);
        let ink = colour.lerp_to_gamma(theme.bright, 0.45);
        match power {
            Power::PassThrough => {
                canvas.stroke("M0 -29V27M-13 15L0 29L13 15", 8.0, ink);
                canvas.mirrored(|canvas| canvas.stroke("M13 -17H25M13 -2H30", 7.0, colour));
            }
            Power::Destruction => canvas.fill(&(star(8, 37.0, 19.0) + &circle(0.0, 0.0, 8.0)), ink),
            Power::GravityFlip => {
                canvas.stroke("M-19 -26H19M-18 6L0 -11L18 6M-18 27L0 10L18 27", 8.0, ink);
            }
            Power::DoubleTurn => {
                canvas.stroke("M-29 -8L-13 8M-13 -8L-29 8", 7.0, ink);
                canvas.placed([13.0, 0.0], 2.7, 0.0, |canvas| canvas.number(2, 2.9, ink));
            }
            Power::ColumnBlock => {
                canvas.stroke("M-12 -6V-14A12 12 0 0 1 12 -14V-6", 7.0, ink);
                canvas.fill(&(rounded(0.0, 10.0, 44.0, 34.0, 5.0) + &circle(0.0, 10.0, 6.0)), ink);
            }
        }
    };
    Picture::new(("power", power as u8, theme), [100.0; 2], draw)
        .paint(painter, Rect::from_center_size(centre, Vec2::splat(2.0 * radius)));
}

/// A seat's token, which glows and wears its power's emblem if it has one.
pub(super) fn paint_charged(
    painter: &Painter,
    look: &Look,
    (centre, radius): (Pos2, f32),
    seat: Seat,
    power: Option<Power>,
) {
    if let Some(power) = power {
        let aura = Rect::from_center_size(centre, vec2(4.4, 4.4) * radius);
        glow(painter, aura, colour_of(&look.theme, power).gamma_multiply(0.8));
    }
    paint_token(painter, look, centre, radius, seat);
    if let Some(power) = power {
        paint_emblem(painter, look, centre, radius * 0.76, power);
    }
}
