//! The player's tadpole, the small fry around it, and what a click throws up.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};
use plafee_engines::clickerz::{Marsh, Slot};

use super::inks::{AQUA, BERRY, GOLD, LIME, PEAT, ROSE, WHITE};
use super::outfit;
use crate::art::{Canvas, Ink, Picture, circle, ellipse, star};

const UNITS: [f32; 2] = [270.0, 270.0];
/// The pictures in one beat of a small tail.
const STROKES: f32 = 8.0;

/// Its head is in the middle of its square, and two fifths as wide.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tadpole {
    /// A cosmetic's id for each [`Slot`], or nothing.
    pub worn: [&'static str; 5],
    /// In radians.
    pub wag: f32,
    pub tilt: f32,
    pub is_blinking: bool,
    /// Only its shape shows.
    pub is_hidden: bool,
}

impl Tadpole {
    pub(crate) fn of(marsh: &Marsh) -> Self {
        let is_worn = |id: &str, slot| marsh.save().worn.get(&slot).is_some_and(|worn| worn == id);
        let worn = marsh.cosmetics().filter(|it| is_worn(it.id, it.slot));
        worn.fold(Self::default(), |tadpole, it| tadpole.wearing(it.id, it.slot))
    }

    pub(crate) fn wearing(mut self, id: &'static str, slot: Slot) -> Self {
        self.worn[slot as usize] = id;
        self
    }

    pub(crate) fn paint(self, painter: &Painter, rect: Rect) {
        let [hat, eyes, body, tail, held] = self.worn;
        let tint = if self.is_hidden { WHITE.gamma_multiply(0.22) } else { WHITE };
        Picture::new(("tail", tail, body), UNITS, |canvas| outfit::tail(canvas, tail, body))
            .turned(self.tilt + self.wag)
            .tinted(tint)
            .paint(painter, rect);
        let head = |canvas: &mut Canvas| {
            outfit::body(canvas, body);
            face(canvas, self.is_blinking);
            outfit::eyes(canvas, eyes, body, self.is_blinking);
            outfit::hat(canvas, hat);
            outfit::held(canvas, held, body);
        };
        Picture::new(("tadpole", [hat, eyes, body, held], self.is_blinking), UNITS, head)
            .turned(self.tilt)
            .tinted(tint)
            .paint(painter, rect);
    }
}

fn face(canvas: &mut Canvas, is_blinking: bool) {
    canvas.placed(outfit::FACE, 1.0, 0.0, |canvas| {
        canvas.mirrored(|canvas| canvas.fill(&ellipse(29.0, 18.0, 8.0, 5.0), ROSE));
        canvas.fill("M-10 19Q0 23 10 19Q9 33 0 33Q-9 33 -10 19Z", PEAT);
        canvas.fill("M-6 29Q0 24 6 29Q0 34 -6 29Z", BERRY);
    });
    outfit::each_eye(canvas, |canvas| {
        if is_blinking {
            return canvas.stroke("M-11 3Q0 -10 11 3", 4.0, PEAT);
        }
        canvas.fill(&ellipse(0.0, 0.0, 14.0, 15.5), WHITE);
        canvas.stroke(&ellipse(0.0, 0.0, 14.0, 15.5), 2.2, PEAT);
        canvas.fill(&ellipse(2.0, 1.0, 9.0, 10.5), PEAT);
        canvas.fill(&circle(-1.0, -3.5, 3.8), WHITE);
        canvas.fill(&circle(5.5, 5.0, 1.7), WHITE);
    });
}

/// A small tadpole that swims towards `angle`. Its tail beats once for each unit of `beat`.
pub(crate) fn paint_fry(
    painter: &Painter,
    (centre, angle): (Pos2, f32),
    length: f32,
    beat: f32,
    colour: Color32,
) {
    let stroke = (beat.rem_euclid(1.0) * STROKES) as u8;
    let draw = |canvas: &mut Canvas| {
        let bend = |lag: f32| (TAU * f32::from(stroke) / STROKES - lag).sin();
        let (near, far, tip) = (4.0 * bend(0.0), 7.0 * bend(1.4), 6.0 * bend(2.8));
        let (above, below) = (near - 3.5, near + 3.5);
        let tail = format!("M6 -4C-3 {above} -11 {far} -20 {tip}C-11 {far} -3 {below} 6 4Z");
        canvas.fill(&tail, WHITE.gamma_multiply(0.8));
        canvas.stroke(&tail, 1.2, WHITE.gamma_multiply(0.5));
        canvas.fill(&ellipse(10.5, 0.0, 9.0, 7.0), WHITE);
        canvas.fill(&format!("{}{}", circle(14.5, -3.2, 1.6), circle(14.5, 3.2, 1.6)), PEAT);
    };
    Picture::new(("fry", stroke), [44.0, 22.0], draw)
        .turned(angle)
        .tinted(colour)
        .paint(painter, Rect::from_center_size(centre, vec2(length, length / 2.0)));
}

/// `kind` is a milestone's particles, or else they are drops.
pub(crate) fn paint_particle(
    painter: &Painter,
    kind: &str,
    (centre, angle): (Pos2, f32),
    size: f32,
    opacity: f32,
) {
    let draw = |canvas: &mut Canvas| match kind {
        "bubbles" => {
            canvas.fill(&circle(0.0, 0.0, 9.0), AQUA.gamma_multiply(0.25));
            canvas.stroke(&circle(0.0, 0.0, 9.0), 1.5, AQUA);
            canvas.stroke("M-5.5 -1Q-5 -5 -1 -5.5", 1.8, WHITE);
        }
        "petals" => canvas.fill("M0 11C-12 0 -6 -12 0 -7C6 -12 12 0 0 11Z", Ink::Down(ROSE, WHITE)),
        "fireflies" => {
            canvas.fill(&circle(0.0, 0.0, 12.0), Ink::Round(LIME, LIME.gamma_multiply(0.01)));
            canvas.fill(&circle(0.0, 0.0, 3.2), WHITE);
        }
        "stars" => canvas.fill(&star(5, 11.0, 4.8), Ink::Round(WHITE, GOLD)),
        _ => canvas.fill("M0 -9C8 2 5 7 0 7C-5 7 -8 2 0 -9Z", Ink::Down(WHITE, AQUA)),
    };
    Picture::new(("particle", kind), [24.0, 24.0], draw)
        .turned(angle)
        .tinted(WHITE.gamma_multiply(opacity))
        .paint(painter, Rect::from_center_size(centre, Vec2::splat(size)));
}
