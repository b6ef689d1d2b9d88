//! Rings around an avatar, drawn for a radius of 50.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::inks::{
    BRONZE, FIRE, GOLD, Metal, PLATINUM, RUBY, SAPPHIRE, SILVER, WHITE, gem, hue, laurel,
    paint_glint, sparkle, wheel,
};
use super::{clock, scatter, square};
use crate::art::{Canvas, Ink, Picture, circle, glow, star};

/// The side of a border's picture, which leaves room for what sticks out.
const UNITS: f32 = 136.0;

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub(super) enum Border {
    Silver,
    Gold,
    Platinum,
    Blaze,
    Spectrum,
    /// A badge's, in its colour.
    Awarded(Color32),
    Unknown,
}

impl Border {
    pub(super) fn of(item: &str) -> Self {
        match item {
            "silver_ring" => Self::Silver,
            "gold_ring" => Self::Gold,
            "platinum_ring" => Self::Platinum,
            "blaze" => Self::Blaze,
            "spectrum" => Self::Spectrum,
            other => Color32::from_hex(other).map_or(Self::Unknown, Self::Awarded),
        }
    }

    pub(super) fn paint_behind(self, painter: &Painter, centre: Pos2, radius: f32) {
        let aura = square(centre, radius * 3.3);
        match self {
            Self::Platinum => glow(painter, aura, PLATINUM.body.gamma_multiply(0.5)),
            Self::Blaze => {
                glow(painter, aura, FIRE.dark.gamma_multiply(0.8));
                paint_flames(painter, centre, radius, clock(painter, aura));
            }
            _ => {}
        }
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let rect = square(centre, radius * UNITS / 50.0);
        let moves = matches!(self, Self::Platinum | Self::Spectrum);
        let time = if moves { clock(painter, rect) } else { 0.0 };
        Picture::new(("border", self), [UNITS; 2], |canvas| self.draw(canvas))
            .turned(if self == Self::Spectrum { time * TAU / 6.0 } else { 0.0 })
            .paint(painter, rect);
        if self == Self::Platinum {
            let at = centre + Vec2::angled(time * TAU / 8.0 - 2.4) * radius * 0.94;
            paint_glint(painter, at, radius * (0.6 + 0.2 * (time * 3.0).sin()), WHITE);
        }
    }

    fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::Unknown => BRONZE.ring(canvas, 46.5, 6.0),
            Self::Awarded(colour) => {
                canvas.neon(&circle(0.0, 0.0, 46.5), 3.0, colour);
                Metal::of(colour).ring(canvas, 46.5, 8.0);
                canvas.placed([0.0, 49.0], 1.0, 0.0, |it| GOLD.cast(it, &star(5, 13.0, 6.0)));
            }
            Self::Silver => {
                SILVER.ring(canvas, 46.5, 8.0);
                canvas.around(8, |canvas| {
                    canvas.fill(&circle(0.0, -47.0, 2.3), SILVER.dark);
                    canvas.fill(&circle(0.0, -47.0, 1.4), WHITE);
                });
                sparkle(canvas, [-33.0, -34.0], 11.0, WHITE);
            }
            Self::Gold => {
                GOLD.ring(canvas, 46.5, 8.0);
                laurel(canvas, 50.0, 7, GOLD);
                gem(canvas, [0.0, 50.0], 9.0, RUBY);
                sparkle(canvas, [-33.0, -34.0], 12.0, WHITE);
            }
            Self::Platinum => {
                canvas.around(4, |canvas| {
                    canvas.placed([0.0; 2], 1.0, 45.0, |canvas| {
                        PLATINUM.cast(canvas, "M-7 -49L0 -60L7 -49Z");
                    });
                    PLATINUM.cast(canvas, "M-20 -46L-9 -55L0 -66L9 -55L20 -46L0 -49Z");
                });
                PLATINUM.ring(canvas, 46.5, 8.0);
                canvas.around(4, |canvas| gem(canvas, [0.0, -51.0], 8.5, SAPPHIRE));
            }
            Self::Blaze => {
                canvas.neon(&circle(0.0, 0.0, 46.0), 2.4, FIRE.body);
                canvas.stroke(&circle(0.0, 0.0, 46.0), 6.5, Ink::Down(FIRE.body, FIRE.dark));
                canvas.stroke(&circle(0.0, 0.0, 45.0), 2.4, Ink::Down(WHITE, FIRE.light));
            }
            Self::Spectrum => {
                for width in [26.0, 22.0, 18.0, 15.0, 12.0] {
                    wheel(canvas, 48.0, width, |turn| hue(turn, 0.9).gamma_multiply(0.07));
                }
                wheel(canvas, 47.0, 9.0, |turn| hue(turn, 0.82));
                wheel(canvas, 43.5, 2.0, |turn| hue(turn, 0.2));
                canvas.around(3, |canvas| {
                    canvas.stroke(
                        "M-29 -50.2A58 58 0 0 1 0 -58",
                        1.8,
                        Ink::Across(WHITE.gamma_multiply(0.01), WHITE),
                    );
                    canvas.placed([0.0, -58.0], 1.0, 0.0, |it| it.fill(&star(4, 8.0, 2.4), WHITE));
                });
            }
        }
    }
}

/// Tongues that lick outwards and upwards, and the sparks that leave them.
fn paint_flames(painter: &Painter, centre: Pos2, radius: f32, time: f32) {
    const TONGUES: u16 = 22;
    let tongue = |canvas: &mut Canvas| {
        let outline =
            "M0 20C-14 18 -11 4 -5 -4C-1 -9 -1 -14 2 -20C3 -11 10 -5 10 6C10 15 6 19 0 20Z";
        canvas.fill(outline, Ink::Down(FIRE.dark, FIRE.body));
        canvas
            .placed([0.0, 7.0], 0.6, 0.0, |it| it.fill(outline, Ink::Down(GOLD.body, FIRE.light)));
    };
    for index in 0..TONGUES {
        let [phase, pace, _] = scatter(index);
        let out = Vec2::angled(TAU * f32::from(index) / f32::from(TONGUES));
        let flicker = (time * (5.0 + 4.0 * pace) + TAU * phase).sin();
        let length = radius * (0.56 - 0.14 * out.y) * (1.0 + 0.2 * flicker);
        let way = (out + vec2(0.16 * (time * 3.0 + TAU * pace).cos(), -0.75)).normalized();
        let middle = centre + out * radius * 0.9 + way * length * 0.28;
        Picture::new("flame", [24.0, 42.0], tongue)
            .turned(way.angle() + FRAC_PI_2)
            .paint(painter, Rect::from_center_size(middle, vec2(radius * 0.42, length)));
    }
    for index in 0..6 {
        let [across, phase, pace] = scatter(index);
        let risen = (time * (0.5 + 0.4 * pace) + phase).fract();
        let from = Vec2::angled(-0.3 - 2.5 * across) * 1.1;
        let at = centre + (from + vec2(0.06 * (risen * 9.0).sin(), -0.42 * risen)) * radius;
        painter.circle_filled(at, radius * 0.035, FIRE.light.gamma_multiply(1.0 - risen));
    }
}
