//! Our Flip 7 cards.

use egui::{Color32, Painter, Vec2, vec2};
use plafee_engines::flip7::Card;

use crate::art::{Canvas, Ink, Picture, circle, rounded, star};
use crate::tables::Pose;
use crate::theme::ink;

const UNITS: Vec2 = vec2(100.0, 140.0);
/// A lower card bears its sign alone, as large as it fits.
const PLAIN_BELOW: f32 = 54.0;

// The deck's inks, the same in every theme.
pub(super) const IVORY: Color32 = ink(0xFFFBF0);
pub(super) const NIGHT: Color32 = ink(0x0B1026);
pub(super) const BRASS: Color32 = ink(0xFFD45E);
pub(super) const BRONZE: Color32 = ink(0xA8690F);
pub(super) const ICE: Color32 = ink(0xA8ECFF);
const ROSE: Color32 = ink(0xFF6B8E);
const LIME: Color32 = ink(0xB6FF5C);
const NUMBERS: [u32; 13] = [
    0x5B6478, 0x0E8C8C, 0x4E8F12, 0xD1386B, 0x1683CC, 0x128A4E, 0x8445D9, 0xDB2630, 0x3F57DE,
    0xD4650B, 0xB52BB0, 0x1D6486, 0x93501F,
];

pub(super) fn card_size(height: f32) -> Vec2 {
    UNITS * height.max(8.0) / UNITS.y
}

/// Paints the back when there is no card, or the pose is face down. White `light` is full light.
pub(super) fn paint_card(painter: &Painter, card: Option<Card>, pose: Pose, light: Color32) {
    let (face, is_plain) = (card.filter(|_| pose.shows_face()), pose.size.y < PLAIN_BELOW);
    pose.paint_halo(painter, pose.size.x * 0.14, Color32::from_black_alpha(150));
    if let (None, Some(back)) = (face, pose.back) {
        return back.paint(painter, pose, light);
    }
    let key = ("flip7", face.map(|card| card.to_string()), is_plain);
    let picture = Picture::new(key, UNITS, |canvas| {
        canvas.fill(&rounded(0.0, 0.0, 98.0, 138.0, 10.0), IVORY);
        match face {
            Some(card) => front(canvas, card, is_plain),
            None => back(canvas),
        }
    });
    picture.tinted(light).turned(pose.angle).paint(painter, pose.rect());
}

pub(in crate::tables) fn paint_back(painter: &Painter, pose: Pose) {
    paint_card(painter, None, pose, Color32::WHITE);
}

/// A card's ground, and the ink of its sign.
pub(super) fn colours(card: Card) -> (Color32, Color32) {
    match card {
        Card::Number(number) => (ink(NUMBERS[usize::from(number) % NUMBERS.len()]), IVORY),
        Card::Plus(_) | Card::TimesTwo => (BRASS, NIGHT),
        Card::Freeze => (NIGHT, ICE),
        Card::FlipThree => (NIGHT, LIME),
        Card::SecondChance => (NIGHT, ROSE),
    }
}

/// What a card says, on the origin: about 16 high, and 22 wide at most.
pub(super) fn sign(canvas: &mut Canvas, card: Card, colour: Color32) {
    let mut signed = |operator: &str, number: u8| {
        let (scale, at, figure) = if number < 10 { (0.95, -6.0, 5.0) } else { (0.72, -10.5, 4.5) };
        canvas.placed([0.0; 2], scale, 0.0, |canvas| {
            canvas.placed([at, 0.0], 1.0, 0.0, |canvas| canvas.stroke(operator, 2.5, colour));
            canvas.placed([figure, 0.0], 1.0, 0.0, |canvas| {
                canvas.number(number.into(), 2.9, colour)
            });
        });
    };
    match card {
        Card::Plus(bonus) => signed("M-3.5 0H3.5M0 -3.5V3.5", bonus),
        Card::TimesTwo => signed("M-3 -3L3 3M3 -3L-3 3", 2),
        Card::Number(number) => canvas.number(number.into(), 2.9, colour),
        Card::Freeze => canvas.around(6, |canvas| {
            canvas.stroke("M0 0V-10M-2.6 -8.4L0 -5.8L2.6 -8.4", 1.4, colour);
        }),
        Card::FlipThree => {
            canvas.around(3, |canvas| {
                canvas.stroke("M-7.6 -6.4A10 10 0 0 1 6 -8", 1.4, colour);
                canvas.fill("M8.8 -5L3.4 -5.8L7.4 -10.4Z", colour);
            });
            canvas.placed([0.0; 2], 0.62, 0.0, |canvas| canvas.number(3, 3.2, colour));
        }
        Card::SecondChance => {
            canvas.fill("M0 9.5C-17 -2 -7 -14 0 -5C7 -14 17 -2 0 9.5Z", colour);
            canvas.placed([0.0, 0.6], 0.42, 0.0, |canvas| canvas.number(2, 3.6, NIGHT));
        }
    }
}

fn front(canvas: &mut Canvas, card: Card, is_plain: bool) {
    let (ground, colour) = colours(card);
    let lit = if ground == NIGHT { NIGHT.lerp_to_gamma(colour, 0.3) } else { ground };
    let shade = ground.lerp_to_gamma(if ground == BRASS { BRONZE } else { NIGHT }, 0.45);
    canvas.fill(&rounded(0.0, 0.0, 90.0, 130.0, 7.0), Ink::Down(lit, shade));
    if is_plain {
        let is_one_digit = matches!(card, Card::Number(..10));
        let scale = if is_one_digit { 5.0 } else { 3.7 };
        return canvas.placed([0.0; 2], scale, 0.0, |canvas| sign(canvas, card, colour));
    }
    canvas.fill(&star(16, 43.0, 35.0), colour.gamma_multiply(0.16));
    canvas.stroke(&circle(0.0, 0.0, 33.0), 1.0, colour.gamma_multiply(0.4));
    canvas
        .mirrored(|canvas| canvas.stroke("M39 -30V-22M39 22V30", 1.2, colour.gamma_multiply(0.5)));
    canvas.stroke(
        "M8 -59H34Q39 -59 39 -54V-36M-8 59H-34Q-39 59 -39 54V36",
        1.2,
        colour.gamma_multiply(0.5),
    );
    if colour == IVORY {
        canvas.placed([1.0, 2.5], 2.7, 0.0, |canvas| sign(canvas, card, shade));
    }
    canvas.placed([0.0; 2], 2.7, 0.0, |canvas| sign(canvas, card, colour));
    for corner in [[-28.0, -50.0], [28.0, 50.0]] {
        canvas.placed(corner, 1.2, 0.0, |canvas| sign(canvas, card, colour));
    }
}

fn back(canvas: &mut Canvas) {
    let teal = ink(0x0E7C96);
    canvas.fill(&rounded(0.0, 0.0, 90.0, 130.0, 7.0), Ink::Round(teal, NIGHT));
    canvas.stroke(&rounded(0.0, 0.0, 78.0, 118.0, 4.0), 1.4, BRASS);
    canvas.fill(&circle(0.0, 0.0, 29.0), NIGHT);
    canvas.around(7, |canvas| canvas.fill("M0 -37L5 -29L0 -21L-5 -29Z", BRASS));
    canvas.placed([0.0; 2], 1.5, 0.0, |canvas| canvas.number(7, 2.8, ICE));
    for y in [-48.0, 48.0] {
        canvas.placed([0.0, y], 1.0, 0.0, |canvas| canvas.fill(&star(4, 7.0, 2.4), BRASS));
    }
}
