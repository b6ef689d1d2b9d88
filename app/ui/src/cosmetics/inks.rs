//! The metals and colours of things that people own, which are the same in every theme.

use std::f32::consts::TAU;

use egui::ecolor::rgb_from_hsv;
use egui::{Color32, Painter, Pos2, Vec2};

use super::square;
use crate::art::{Canvas, Ink, Picture, circle, star};
pub(crate) use crate::theme::ink;

pub(crate) const WHITE: Color32 = Color32::WHITE;
pub(super) const NIGHT: Color32 = ink(0x120E22);

/// A material, from its highlight to its shadow.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Metal {
    pub light: Color32,
    pub body: Color32,
    pub dark: Color32,
}

const fn metal(light: u32, body: u32, dark: u32) -> Metal {
    Metal { light: ink(light), body: ink(body), dark: ink(dark) }
}

pub(crate) const BRONZE: Metal = metal(0xFFD0A1, 0xD9853F, 0x74391A);
pub(crate) const SILVER: Metal = metal(0xFFFFFF, 0xB9C2D0, 0x566073);
pub(crate) const GOLD: Metal = metal(0xFFF6BF, 0xFFC62E, 0x9A5A08);
pub(crate) const PLATINUM: Metal = metal(0xF2FFFF, 0x8FE3F2, 0x2C6F96);
pub(crate) const AMETHYST: Metal = metal(0xF8DEFF, 0xC46BFF, 0x52209C);
pub(crate) const RUBY: Metal = metal(0xFFB8C2, 0xFF3558, 0x8A0C2E);
pub(crate) const SAPPHIRE: Metal = metal(0xC9E4FF, 0x3F93FF, 0x173A94);
pub(crate) const EMERALD: Metal = metal(0xD2FFD9, 0x33D976, 0x0B6338);
pub(crate) const FIRE: Metal = metal(0xFFF0A0, 0xFF8A1F, 0xD41F0F);
pub(super) const STONE: Metal = metal(0x5C616B, 0x3E424A, 0x23252B);

impl Metal {
    pub(super) fn of(body: Color32) -> Self {
        Self { light: body.lerp_to_gamma(WHITE, 0.72), body, dark: body.lerp_to_gamma(NIGHT, 0.55) }
    }

    /// Lit from above.
    pub(crate) fn face(self) -> Ink {
        Ink::Down(self.light.lerp_to_gamma(self.body, 0.25), self.shade(0.3))
    }

    /// From 0 in shadow to 1 in full light.
    pub(crate) fn shade(self, light: f32) -> Color32 {
        match light < 0.5 {
            true => self.dark.lerp_to_gamma(self.body, light * 2.0),
            false => self.body.lerp_to_gamma(self.light, light * 2.0 - 1.0),
        }
    }

    /// The ground of a hollow in this material.
    pub(crate) fn enamel(self) -> Ink {
        Ink::Down(self.dark.lerp_to_gamma(NIGHT, 0.75), self.dark.lerp_to_gamma(NIGHT, 0.25))
    }

    /// A solid piece with a dark edge.
    pub(super) fn cast(self, canvas: &mut Canvas, outline: &str) {
        canvas.stroke(outline, 2.0, self.dark);
        canvas.fill(outline, self.face());
    }

    /// A polished ring on the origin.
    pub(crate) fn ring(self, canvas: &mut Canvas, radius: f32, width: f32) {
        canvas.stroke(&circle(0.0, 0.0, radius), width + 1.6, self.dark);
        let gleam = |turn: f32| 0.58 + 0.4 * (2.0 * TAU * (turn - 0.125)).cos();
        wheel(canvas, radius, width, |turn| self.shade(gleam(turn)));
        wheel(canvas, radius - width * 0.36, width * 0.28, |turn| self.shade(1.0 - gleam(turn)));
    }
}

/// The rainbow, once around from 0 to 1.
pub(super) fn hue(turn: f32, saturation: f32) -> Color32 {
    let light = rgb_from_hsv((turn.rem_euclid(1.0), saturation, 1.0));
    let [red, green, blue] = light.map(|channel| (channel * 255.0) as u8);
    Color32::from_rgb(red, green, blue)
}

/// A ring whose colour changes on the way round, from 0 to 1.
pub(super) fn wheel(canvas: &mut Canvas, radius: f32, width: f32, colour: impl Fn(f32) -> Color32) {
    const STEPS: f32 = 72.0;
    for step in 0..STEPS as u8 {
        // Each piece runs under the next, so that no seam shows.
        let [from, to] = [0.0, 1.3].map(|on| Vec2::angled(TAU * (f32::from(step) + on) / STEPS));
        let (inner, outer) = (radius - width / 2.0, radius + width / 2.0);
        let piece = polygon([from * inner, from * outer, to * outer, to * inner]);
        canvas.fill(&piece, colour(f32::from(step) / STEPS));
    }
}

pub(super) fn polygon(corners: impl IntoIterator<Item = Vec2>) -> String {
    let corners: Vec<_> =
        corners.into_iter().map(|at| format!("{:.2} {:.2}", at.x, at.y)).collect();
    format!("M{}Z", corners.join("L"))
}

/// A cut stone, `size` from its middle to its top.
pub(crate) fn gem(canvas: &mut Canvas, at: [f32; 2], size: f32, stone: Metal) {
    canvas.placed(at, size / 10.0, 0.0, |canvas| {
        canvas.stroke("M0 -10L8 0L0 10L-8 0Z", 2.4, stone.dark);
        canvas.fill("M0 -10L8 0L0 10L-8 0Z", stone.body);
        canvas.fill("M0 -10V0H-8Z", stone.light);
        canvas.fill("M0 10V0H8Z", stone.shade(0.2));
    });
}

pub(crate) fn sparkle(canvas: &mut Canvas, at: [f32; 2], size: f32, colour: Color32) {
    canvas.placed(at, size / 10.0, 0.0, |canvas| {
        let haze = Ink::Round(colour.gamma_multiply(0.55), colour.gamma_multiply(0.01));
        canvas.fill(&circle(0.0, 0.0, 6.5), haze);
        canvas.fill(&star(4, 10.0, 2.0), colour);
    });
}

/// A sparkle that moves or fades. `size` is from tip to tip.
pub(super) fn paint_glint(painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
    Picture::new("glint", [20.0, 20.0], |canvas| sparkle(canvas, [0.0; 2], 10.0, WHITE))
        .tinted(colour)
        .paint(painter, square(centre, size));
}

/// Leaves up both sides of a circle, from its foot.
pub(super) fn laurel(canvas: &mut Canvas, radius: f32, pairs: u8, leaves: Metal) {
    canvas.mirrored(|canvas| {
        for pair in (0..pairs).rev() {
            canvas.placed([0.0; 2], 1.0, 10.0 + 14.0 * f32::from(pair), |canvas| {
                for lean in [-122.0, -72.0] {
                    canvas.placed([0.0, radius], radius / 50.0, lean, |canvas| {
                        canvas.stroke("M0 0Q-5.5 -8 0 -16Q5.5 -8 0 0Z", 1.3, leaves.dark);
                        canvas.fill("M0 0Q-5.5 -8 0 -16Q5.5 -8 0 0Z", leaves.body);
                        canvas.fill("M0 0V-16Q5.5 -8 0 0Z", leaves.light);
                    });
                }
            });
        }
    });
}
