//! Our UNO deck. Each colour has a shape, so that it can be played in greyscale.

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};
use plafee_engines::encode;
use plafee_engines::uno::{Card, Colour, Face};

use crate::art::{Canvas, Ink, Picture, circle, rounded, star};
use crate::tables::Pose;

const UNITS: Vec2 = vec2(100.0, 150.0);

// The deck's inks, the same in every theme.
pub(super) const NIGHT: Color32 = Color32::from_rgb(0x15, 0x0E, 0x2B);
const PAPER: Color32 = Color32::from_rgb(0xFB, 0xF8, 0xFF);
const DUSK: Color32 = Color32::from_rgb(0x45, 0x24, 0x7A);
const VIOLET: Color32 = Color32::from_rgb(0xD8, 0x3C, 0xFF);

pub(super) fn ink(colour: Colour) -> Color32 {
    match colour {
        Colour::Red => Color32::from_rgb(0xFF, 0x4A, 0x5C),
        Colour::Yellow => Color32::from_rgb(0xFF, 0xD0, 0x2E),
        Colour::Green => Color32::from_rgb(0x2F, 0xD0, 0x6B),
        Colour::Blue => Color32::from_rgb(0x3D, 0x9B, 0xFF),
    }
}

pub(super) fn card_size(height: f32) -> Vec2 {
    UNITS * height / UNITS.y
}

/// A number for each distinct card, to use as a key.
pub(super) fn kind(card: Card) -> u8 {
    encode(&card)[0]
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Print {
    Back,
    Card(Card),
    /// A wild that has been played, in the colour now in force.
    Named(Card, Colour),
    Mystery,
}

/// White `light` is full light.
pub(super) fn paint_card(painter: &Painter, print: Print, pose: Pose, light: Color32) {
    let print = if pose.shows_face() { print } else { Print::Back };
    let shadow = Color32::from_black_alpha(150);
    pose.moved(vec2(-1.0, 1.0)).paint_halo(painter, pose.size.x * 0.1, shadow);
    if let (Print::Back, Some(back)) = (print, pose.back) {
        return back.paint(painter, pose, light);
    }
    let draw = |canvas: &mut Canvas| match print {
        Print::Back => back(canvas),
        Print::Card(card) => front(canvas, card.face(), card.colour()),
        Print::Named(card, colour) => front(canvas, card.face(), Some(colour)),
        Print::Mystery => mystery(canvas),
    };
    Picture::new(("uno", format!("{print:?}")), UNITS, draw)
        .turned(pose.angle)
        .tinted(light)
        .paint(painter, pose.rect());
}

pub(in crate::tables) fn paint_back(painter: &Painter, pose: Pose) {
    paint_card(painter, Print::Back, pose, Color32::WHITE);
}

/// The shape that stands for `colour`.
pub(super) fn paint_shape(painter: &Painter, colour: Colour, at: Pos2, size: f32, tint: Color32) {
    let draw = |canvas: &mut Canvas| solid(canvas, colour, Color32::WHITE);
    Picture::new(("uno shape", colour.id()), [24.0, 24.0], draw)
        .tinted(tint)
        .paint(painter, Rect::from_center_size(at, Vec2::splat(size)));
}

/// About 20 units across.
fn shape(colour: Colour) -> String {
    match colour {
        Colour::Red => "M0 10C-4 6.5 -10 2.5 -10 -3.2C-10 -9.6 -2.4 -10.6 0 -6.2C2.4 -10.6 10 -9.6 10 -3.2C10 2.5 4 6.5 0 10Z".into(),
        Colour::Yellow => star(5, 10.8, 5.9),
        Colour::Green => "M0 -11L10 7.4H-10Z".into(),
        Colour::Blue => circle(0.0, 0.0, 9.0),
    }
}

fn solid(canvas: &mut Canvas, colour: Colour, ink: Color32) {
    canvas.fill(&shape(colour), ink);
    canvas.stroke(&shape(colour), 1.0, ink);
}

fn blank(canvas: &mut Canvas, rim: Color32, ground: Ink) {
    canvas.fill(&rounded(0.0, 0.0, 98.0, 148.0, 10.0), rim);
    canvas.fill(&rounded(0.0, 0.0, 91.0, 141.0, 7.0), ground);
}

fn front(canvas: &mut Canvas, face: Face, colour: Option<Colour>) {
    if let Some(colour) = colour {
        let ink = ink(colour);
        let (light, dark) = (ink.lerp_to_gamma(PAPER, 0.2), ink.lerp_to_gamma(NIGHT, 0.12));
        blank(canvas, PAPER, Ink::Down(light, dark));
        for turn in [0.0, 180.0] {
            canvas.placed([0.0; 2], 1.0, turn, |canvas| {
                let streaks = "M8 -70.5H22L45.5 -47V-33ZM28 -70.5H33L45.5 -58V-53Z";
                canvas.fill(streaks, PAPER.gamma_multiply(0.3));
            });
        }
        canvas.placed([0.0, 2.0], 3.75, 0.0, |canvas| {
            canvas.stroke(&shape(colour), 2.0, PAPER);
            canvas.stroke(&shape(colour), 0.6, NIGHT);
            canvas.fill(&shape(colour), NIGHT);
        });
        let scale = if matches!(face, Face::Number(_)) { 2.0 } else { 1.65 };
        canvas.placed([0.0, 3.0], scale, 0.0, |canvas| sign(canvas, face, PAPER));
    } else {
        blank(canvas, PAPER, Ink::Round(DUSK, NIGHT));
        let reach = if face == Face::Wild { 22.0 } else { 29.0 };
        four_shapes(canvas, reach, if face == Face::Wild { 1.5 } else { 1.15 });
        if face == Face::WildDrawFour {
            canvas.placed([0.0; 2], 1.35, 0.0, |canvas| sign(canvas, face, PAPER));
        }
    }
    // The top corner alone says what the card is, for a crowded hand.
    let corner_ink = if colour.is_some() { NIGHT } else { PAPER };
    for side in [-1.0, 1.0] {
        let x = if matches!(face, Face::Number(_)) { 33.0 } else { 28.0 };
        canvas.placed([side * x, side * 53.0], 1.3, 0.0, |canvas| sign(canvas, face, corner_ink));
        if let Some(colour) = colour.filter(|_| side < 0.0) {
            let at = [if x > 30.0 { -12.0 } else { -1.0 }, -54.0];
            canvas.placed(at, 0.85, 0.0, |canvas| solid(canvas, colour, corner_ink));
        }
    }
}

/// What a card does, about 16 units high.
fn sign(canvas: &mut Canvas, face: Face, ink: Color32) {
    let mut plus = |count| {
        canvas.stroke("M-9.6 0.5H-3M-6.3 -2.8V3.8", 2.6, ink);
        canvas.placed([5.4, 0.0], 0.92, 0.0, |canvas| canvas.number(count, 3.2, ink));
    };
    match face {
        Face::DrawTwo => plus(2),
        Face::WildDrawFour => plus(4),
        Face::Number(number) => {
            canvas.number(number.into(), 3.2, ink);
        }
        Face::Skip => canvas.stroke(&(circle(0.0, 0.0, 7.6) + "M-5 5L5 -5"), 2.8, ink),
        Face::Reverse => {
            canvas
                .around(2, |canvas| canvas.stroke("M-7 -4.6H7M3.4 -8.2L7.4 -4.6L3.4 -1", 2.5, ink));
        }
        Face::Wild => canvas.fill(&star(4, 10.5, 3.4), ink),
    }
}

fn four_shapes(canvas: &mut Canvas, reach: f32, scale: f32) {
    let places = [[0.0, -1.15], [1.0, 0.0], [0.0, 1.15], [-1.0, 0.0]];
    for (colour, [x, y]) in Colour::ALL.into_iter().zip(places) {
        canvas.placed([x * reach, y * reach], scale, 0.0, |it| solid(it, colour, ink(colour)));
    }
}

fn back(canvas: &mut Canvas) {
    blank(canvas, VIOLET.lerp_to_gamma(PAPER, 0.55), Ink::Round(DUSK, NIGHT));
    for (reach, strength) in [(62.0, 0.3), (52.0, 0.55)] {
        let across = reach * 0.68;
        let diamond = format!("M0 -{reach}L{across} 0L0 {reach}L-{across} 0Z");
        canvas.stroke(&diamond, 1.6, VIOLET.gamma_multiply(strength));
    }
    canvas.fill("M0 -42L29 0L0 42L-29 0Z", NIGHT);
    canvas.neon("M0 -42L29 0L0 42L-29 0Z", 2.0, VIOLET);
    four_shapes(canvas, 12.5, 0.68);
}

fn mystery(canvas: &mut Canvas) {
    const QUERY: &str = "M-15 -17C-15 -38 18 -38 15 -16C13 -6 0 -5 0 10M0 28V28.4";
    blank(canvas, PAPER, Ink::Round(VIOLET, DUSK));
    canvas.fill(&star(12, 44.0, 31.0), NIGHT.gamma_multiply(0.75));
    canvas.stroke(QUERY, 9.0, PAPER);
    for (colour, at) in
        Colour::ALL.into_iter().zip([[-31., -56.], [31., -56.], [31., 56.], [-31., 56.]])
    {
        canvas.placed(at, 0.8, 0.0, |canvas| solid(canvas, colour, ink(colour)));
    }
}
