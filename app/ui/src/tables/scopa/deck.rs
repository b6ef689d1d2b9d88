//! Our Italian-suited deck: the pips, their layouts and the back.

use egui::{Color32, Painter, Rect, Vec2, vec2};
use plafee_engines::scopa::{Card, Suit};

use super::courts;
use crate::art::{Canvas, Ink, Picture, circle, ellipse, rounded, star};
use crate::tables::Pose;
use crate::widgets::fit;

const UNITS: Vec2 = vec2(100.0, 156.0);
/// Width over height.
pub(super) const ASPECT: f32 = UNITS.x / UNITS.y;

// The deck's inks, the same in every theme.
pub(super) const LINE: Color32 = Color32::from_rgb(0x2B, 0x1B, 0x17);
pub(super) const PAPER: Color32 = Color32::from_rgb(0xFF, 0xFA, 0xEB);
pub(super) const AGED: Color32 = Color32::from_rgb(0xF0, 0xE0, 0xBA);
pub(super) const YELLOW: Color32 = Color32::from_rgb(0xFF, 0xDB, 0x57);
pub(super) const OCHRE: Color32 = Color32::from_rgb(0xD9, 0x8E, 0x0B);
pub(super) const RED: Color32 = Color32::from_rgb(0xD9, 0x2B, 0x34);
pub(super) const BLUE: Color32 = Color32::from_rgb(0x22, 0x5F, 0xC4);
pub(super) const GREEN: Color32 = Color32::from_rgb(0x1E, 0x8E, 0x4A);
pub(super) const BROWN: Color32 = Color32::from_rgb(0x8A, 0x4F, 0x22);
const STEEL: Color32 = Color32::from_rgb(0xCF, 0xE8, 0xFF);
const NIGHT: Color32 = Color32::from_rgb(0x1C, 0x10, 0x3C);
const PLUM: Color32 = Color32::from_rgb(0x8E, 0x1F, 0x8A);

pub(super) const GILT: Ink = Ink::Across(YELLOW, OCHRE);

/// The light on a card in play, and on one that is passed over.
pub(super) const LIT: Color32 = Color32::WHITE;
pub(super) const SHADED: Color32 = Color32::from_gray(165);

/// Paints the back when there is no card, or the pose is face down. White `light` is full light.
pub(super) fn paint_card(painter: &Painter, card: Option<Card>, pose: Pose, light: Color32) {
    let face = card.filter(|_| pose.shows_face());
    pose.moved(vec2(0.0, 2.0)).paint_halo(
        painter,
        pose.size.x * 0.1,
        Color32::from_black_alpha(130),
    );
    if let (None, Some(back)) = (face, pose.back) {
        return back.paint(painter, pose, light);
    }
    let draw = |canvas: &mut Canvas| match face {
        Some(card) => front(canvas, card),
        None => back(canvas),
    };
    Picture::new(("scopa", face.map(|card| (card.value(), card.suit() as u8))), UNITS, draw)
        .turned(pose.angle)
        .tinted(light)
        .paint(painter, pose.rect());
}

pub(in crate::tables) fn paint_back(painter: &Painter, pose: Pose) {
    paint_card(painter, None, pose, Color32::WHITE);
}

/// The rosette that is woven into the cloth.
pub(super) fn paint_emblem(painter: &Painter, rect: Rect, colour: Color32) {
    let draw = |canvas: &mut Canvas| {
        for (radius, width) in [(48.0, 0.9), (41.0, 0.4), (7.0, 0.6)] {
            canvas.stroke(&circle(0.0, 0.0, radius), width, Color32::WHITE);
        }
        canvas.around(32, |canvas| canvas.fill(&circle(0.0, -44.5, 0.9), Color32::WHITE));
        canvas.around(12, |canvas| {
            canvas.stroke("M0 -8Q-13 -24 0 -39Q13 -24 0 -8", 0.6, Color32::WHITE)
        });
    };
    Picture::new("scopa emblem", [100.0, 100.0], draw)
        .tinted(colour)
        .paint(painter, fit(rect, 1.0));
}

/// A filled outline with a dark edge, as in a woodcut.
pub(super) fn cut(canvas: &mut Canvas, outline: &str, ink: impl Into<Ink>) {
    canvas.fill(outline, ink);
    canvas.stroke(outline, 0.8, LINE);
}

pub(super) fn shaded(colour: Color32) -> Ink {
    Ink::Across(colour.lerp_to_gamma(PAPER, 0.18), colour.lerp_to_gamma(LINE, 0.3))
}

pub(super) fn colour_of(suit: Suit) -> Color32 {
    match suit {
        Suit::Coins => OCHRE,
        Suit::Cups => RED,
        Suit::Swords => BLUE,
        Suit::Clubs => GREEN,
    }
}

fn front(canvas: &mut Canvas, card: Card) {
    let (suit, colour) = (card.suit(), colour_of(card.suit()));
    canvas.fill(&rounded(0.0, 0.0, 98.0, 154.0, 8.0), Ink::Down(PAPER, AGED));
    if card == Card::SETTEBELLO || card.value() == 1 {
        canvas.fill(&star(24, 44.0, 30.0), colour.gamma_multiply(0.2));
    }
    canvas.stroke(&rounded(0.0, 0.0, 89.0, 145.0, 5.0), 1.1, colour);
    match (card.value(), suit) {
        (8, _) => courts::jack(canvas, suit),
        (9, _) => courts::knight(canvas, suit),
        (10, _) => courts::king(canvas, suit),
        (value, Suit::Coins | Suit::Cups) => round_pips(canvas, value, suit),
        (value, Suit::Swords | Suit::Clubs) => long_pips(canvas, value, suit),
    }
    // Traditional decks have no numbers, but captures are sums.
    let tab = "M-49 -69Q-49 -77 -41 -77H-21V-60Q-21 -51 -30 -51H-49Z";
    for (turn, at) in [(0.0, [-35.0, -64.0]), (180.0, [35.0, 64.0])] {
        canvas.placed([0.0; 2], 1.0, turn, |canvas| {
            canvas.fill(tab, colour.lerp_to_gamma(LINE, 0.22))
        });
        canvas.placed(at, 0.98, 0.0, |canvas| canvas.number(card.value().into(), 2.7, PAPER));
    }
}

fn back(canvas: &mut Canvas) {
    canvas.fill(&rounded(0.0, 0.0, 98.0, 154.0, 8.0), AGED);
    canvas.fill(&rounded(0.0, 0.0, 90.0, 146.0, 5.0), Ink::Round(PLUM, NIGHT));
    for row in -5..=5_i8 {
        for column in (-3..=3_i8).filter(|column| (column + row) % 2 == 0) {
            let at = [f32::from(column) * 10.5, f32::from(row) * 11.5];
            canvas.placed(at, 1.0, 0.0, |canvas| {
                canvas.fill(&star(4, 6.5, 2.0), YELLOW.gamma_multiply(0.4))
            });
        }
    }
    canvas.stroke(&rounded(0.0, 0.0, 82.0, 138.0, 3.0), 1.2, YELLOW);
    canvas.fill(&circle(0.0, 0.0, 27.0), NIGHT);
    canvas.stroke(&circle(0.0, 0.0, 27.0), 1.6, YELLOW);
    canvas.fill(&star(8, 23.0, 11.0), GILT);
    canvas.fill(&circle(0.0, 0.0, 6.5), PLUM);
}

fn round_pips(canvas: &mut Canvas, value: u8, suit: Suit) {
    let (scale, places): (f32, &[[f32; 2]]) = match value {
        1 => (2.9, &[[0., 0.]]),
        2 => (2.05, &[[0., -29.], [0., 29.]]),
        3 => (1.6, &[[8., -43.], [0., 0.], [-8., 43.]]),
        4 => (1.55, &[[-20., -26.], [20., -26.], [-20., 26.], [20., 26.]]),
        5 => (1.3, &[[-22., -32.], [22., -32.], [0., 0.], [-22., 32.], [22., 32.]]),
        6 => (1.25, &[[-19., -33.], [19., -33.], [-19., 0.], [19., 0.], [-19., 33.], [19., 33.]]),
        _ => (
            1.14,
            &[[-15., -35.], [15., -35.], [-28., 0.], [0., 0.], [28., 0.], [-15., 35.], [15., 35.]],
        ),
    };
    for &at in places {
        canvas.placed(at, scale, 0.0, |canvas| pip(canvas, suit));
    }
}

fn long_pips(canvas: &mut Canvas, value: u8, suit: Suit) {
    // Across, down, and the turn in degrees.
    let (scale, places): (f32, &[[f32; 3]]) = match value {
        1 => (2.5, &[[0., 0., 0.]]),
        2 => (2.15, &[[0., 0., -22.], [0., 0., 22.]]),
        3 => (1.85, &[[0., 2., -36.], [0., 2., 36.], [0., -4., 0.]]),
        4 => (1.25, &[[0., -32., -38.], [0., -32., 38.], [0., 32., -38.], [0., 32., 38.]]),
        5 => (
            1.0,
            &[[-24., -25., 0.], [24., -25., 0.], [0., 0., 0.], [-24., 26., 0.], [24., 26., 0.]],
        ),
        6 => (
            0.98,
            &[
                [-25., -25., 0.],
                [0., -25., 0.],
                [25., -25., 0.],
                [-25., 26., 0.],
                [0., 26., 0.],
                [25., 26., 0.],
            ],
        ),
        _ => (
            0.84,
            &[
                [-26., -29., 0.],
                [0., -36., 0.],
                [26., -29., 0.],
                [0., 0., 90.],
                [-26., 29., 0.],
                [0., 36., 0.],
                [26., 29., 0.],
            ],
        ),
    };
    for &[x, y, turn] in places {
        canvas.placed([x, y], scale, turn, |canvas| pip(canvas, suit));
    }
}

/// A coin or a cup is about 24 units high, and a sword or a club 48.
pub(super) fn pip(canvas: &mut Canvas, suit: Suit) {
    match suit {
        Suit::Coins => coin(canvas),
        Suit::Cups => cup(canvas),
        Suit::Swords => sword(canvas),
        Suit::Clubs => club(canvas),
    }
}

fn coin(canvas: &mut Canvas) {
    cut(canvas, &circle(0.0, 0.0, 11.0), Ink::Down(YELLOW, OCHRE));
    canvas.around(16, |canvas| canvas.fill(&circle(0.0, -9.3, 0.6), BROWN));
    canvas.fill(&circle(0.0, 0.0, 7.7), RED);
    canvas.stroke(&circle(0.0, 0.0, 7.7), 0.5, LINE);
    canvas.around(8, |canvas| canvas.fill("M0 -1Q-3 -4.5 0 -7.4Q3 -4.5 0 -1Z", YELLOW));
    canvas.fill(&circle(0.0, 0.0, 2.3), BLUE);
    canvas.stroke(&circle(0.0, 0.0, 2.3), 0.5, PAPER);
}

fn cup(canvas: &mut Canvas) {
    cut(canvas, "M-1.5 1V7C-2 9.5 -6 9.5 -7 12H7C6 9.5 2 9.5 1.5 7V1Z", GILT);
    cut(canvas, &ellipse(0.0, 5.2, 3.2, 1.6), GREEN);
    cut(canvas, "M-9.5 -9C-10 -1 -5 2.6 0 2.6C5 2.6 10 -1 9.5 -9Z", shaded(RED));
    canvas.stroke("M-8.4 -4.6Q0 -1.6 8.4 -4.6", 1.5, YELLOW);
    canvas.mirrored(|canvas| canvas.stroke("M4.6 -1.6Q3.8 0.2 2.6 1M0 -1V1.3", 0.7, YELLOW));
    cut(canvas, &ellipse(0.0, -9.2, 9.8, 2.7), GILT);
    canvas.fill(&ellipse(0.0, -9.2, 7.6, 1.4), RED.lerp_to_gamma(LINE, 0.55));
}

fn sword(canvas: &mut Canvas) {
    canvas.fill("M0 -24.5L-3.6 -18L-2.8 11H0Z", STEEL);
    canvas.fill("M0 -24.5L3.6 -18L2.8 11H0Z", Ink::Down(BLUE.lerp_to_gamma(STEEL, 0.4), BLUE));
    canvas.stroke("M0 -24.5L-3.6 -18L-2.8 11H2.8L3.6 -18Z", 0.7, LINE);
    cut(canvas, "M-1.8 12H1.8L1.5 20H-1.5Z", RED);
    cut(canvas, "M-9 7.5Q-7 10.5 0 9.6Q7 10.5 9 7.5Q10.5 13.5 0 13.2Q-10.5 13.5 -9 7.5Z", GILT);
    cut(canvas, &circle(0.0, 21.6, 2.5), GILT);
    canvas.fill(&circle(0.0, 11.4, 1.1), BLUE);
}

fn club(canvas: &mut Canvas) {
    for (at, turn) in [([3.0, -5.0], 0.0), ([-2.0, 5.0], -95.0)] {
        canvas.placed(at, 1.0, turn, |canvas| {
            cut(
                canvas,
                "M0 0C0 -5 3 -8 7.5 -8.5C8 -4 5 -0.5 0 0Z",
                GREEN.lerp_to_gamma(YELLOW, 0.12),
            );
            canvas.stroke("M0 0L5 -5.6", 0.4, LINE);
        });
    }
    let wood = "M-2 23C-2.4 12 -2 4 -3.6 -4L-6.2 -7.5L-4.6 -9.5C-7.5 -18 -5 -24 0 -24C5 -24 7 -19 5.2 -13L6.6 -12L4.2 -8C2.4 2 2.4 12 2 23Q0 24.6 -2 23Z";
    cut(
        canvas,
        wood,
        Ink::Across(OCHRE.lerp_to_gamma(BROWN, 0.3), BROWN.lerp_to_gamma(LINE, 0.15)),
    );
    canvas.stroke("M-2.4 -20Q-3.4 -15 -1.8 -9", 0.9, PAPER.gamma_multiply(0.55));
    for (x, y) in [(1.6, -16.0), (0.4, -4.0)] {
        cut(canvas, &ellipse(x, y, 1.2, 1.8), BROWN);
    }
    cut(canvas, "M-2.7 12H2.7V19H-2.7Z", GREEN);
    canvas.stroke("M-2.2 14.4H2.2M-2.2 16.8H2.2", 0.7, YELLOW);
}
