//! What is pinned to an avatar, over its border.

use egui::{Painter, Pos2, Vec2, vec2};

use super::inks::{GOLD, RUBY, SILVER, WHITE, ink};
use super::{clock, square};
use crate::art::{Canvas, Ink, Picture, circle, rounded, star};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Accessory {
    Blossoms,
    BowTie,
    Unknown,
}

impl Accessory {
    pub(super) fn of(item: &str) -> Self {
        match item {
            "grey_blossoms" => Self::Blossoms,
            "bow_tie" => Self::BowTie,
            _ => Self::Unknown,
        }
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let top_right = centre + vec2(0.66, -0.7) * radius;
        match self {
            Self::Blossoms => {
                let time = clock(painter, square(centre, radius * 2.6));
                // A sprig in two corners, and a lone flower in the others.
                for (corner, angle) in [(-2.356, 0.0), (0.785, std::f32::consts::PI)] {
                    let sway = 0.08 * (time * 1.3 + corner).sin();
                    let at = centre + Vec2::angled(corner) * radius * 0.88;
                    Picture::new("sprig", [70.0, 70.0], sprig)
                        .turned(angle + sway)
                        .paint(painter, square(at, radius * 1.3));
                    let at = centre + Vec2::angled(corner + 1.571) * radius * 0.98;
                    Picture::new("blossom", [24.0, 24.0], blossom)
                        .turned(sway * 3.0)
                        .paint(painter, square(at, radius * 0.36));
                }
            }
            Self::BowTie => Picture::new("bow tie", [60.0, 60.0], bow_tie)
                .turned(0.62)
                .paint(painter, square(top_right, radius * 1.2)),
            Self::Unknown => {
                Picture::new("pin", [24.0, 24.0], |canvas| GOLD.cast(canvas, &star(5, 10.0, 4.8)))
                    .paint(painter, square(top_right, radius * 0.7));
            }
        }
    }
}

/// A cherry flower, with a notch in each petal. About 22 across.
fn blossom(canvas: &mut Canvas) {
    const PETAL: &str = "M0 0C-7 -4 -5.5 -10 -2 -11L0 -8.8L2 -11C5.5 -10 7 -4 0 0Z";
    canvas.around(5, |canvas| canvas.stroke(PETAL, 1.2, ink(0x3B3944)));
    canvas.around(5, |canvas| canvas.fill(PETAL, Ink::Down(WHITE, ink(0xA9A5B4))));
    canvas.around(5, |canvas| {
        canvas.stroke("M0 0V-4", 0.6, SILVER.dark);
        canvas.fill(&circle(0.0, -4.4, 0.9), ink(0xD98CA6));
    });
}

fn sprig(canvas: &mut Canvas) {
    let branch = "M-15 30Q-14 10 -2 -1Q10 -13 30 -15M-9 8L-22 5M8 -9L6 -22";
    canvas.stroke(branch, 3.4, ink(0x2A2830));
    canvas.stroke(branch, 1.8, ink(0x85808F));
    for [x, y] in [[-22.0, 5.0], [6.0, -22.0], [30.0, -15.0], [-15.0, 30.0]] {
        canvas.fill(&circle(x, y, 2.8), Ink::Down(WHITE, ink(0xCDB4C0)));
    }
    for (at, scale, turn) in [([-13.0, 17.0], 0.8, 20.0), ([17.0, -12.0], 0.9, 50.0)] {
        canvas.placed(at, scale, turn, blossom);
    }
    canvas.placed([-2.0, -2.0], 1.25, 0.0, blossom);
}

fn bow_tie(canvas: &mut Canvas) {
    canvas.mirrored(|canvas| {
        RUBY.cast(canvas, "M3 -4Q14 -15 24 -15Q29 0 24 15Q14 15 3 4Z");
        canvas.stroke("M5 -2L14 -5M5 2L14 5", 1.3, RUBY.dark);
        for [x, y] in [[20.0, -9.0], [22.0, 0.0], [20.0, 9.0], [13.0, -8.5], [13.0, 8.5]] {
            canvas.fill(&circle(x, y, 1.7), WHITE);
        }
    });
    RUBY.cast(canvas, &rounded(0.0, 0.0, 10.0, 13.0, 3.5));
    canvas.stroke("M-2 -3.5H1", 1.4, WHITE);
}
