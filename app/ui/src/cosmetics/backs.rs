//! The backs of cards, which take the place of each deck's own.

use egui::emath::Rot2;
use egui::{Color32, Painter, Vec2, vec2};
use plafee_club::Card;

use super::inks::{
    AMETHYST, EMERALD, GOLD, NIGHT, PLATINUM, RUBY, WHITE, gem, hue, ink, paint_glint, polygon,
    sparkle,
};
use super::{Shelf, clock, scatter};
use crate::art::{Canvas, Ink, Picture, rounded, star};
use crate::tables::Pose;

/// Between the three decks' shapes, so that none stretches it by more than a fifteenth.
const UNITS: Vec2 = vec2(100.0, 150.0);

/// A heart: `#` is its edge, `o` its flesh and `*` its shine.
const HEART: [&str; 10] = [
    ".###...###.",
    "#ooo#.#ooo#",
    "#o**o#oooo#",
    "#o*ooooooo#",
    "#ooooooooo#",
    ".#ooooooo#.",
    "..#ooooo#..",
    "...#ooo#...",
    "....#o#....",
    ".....#.....",
];

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub(crate) enum Back {
    EightBit,
    Shimmer,
    NightGlow,
    Gilded,
}

impl Back {
    /// `None` is the deck's own back.
    pub(crate) fn of(item: &str) -> Option<Self> {
        match item {
            "eight_bit" => Some(Self::EightBit),
            "shimmer" => Some(Self::Shimmer),
            "night_glow" => Some(Self::NightGlow),
            "gilded" => Some(Self::Gilded),
            _ => None,
        }
    }

    pub(crate) fn worn_by(card: &Card) -> Option<Self> {
        Self::of(Shelf::CardTheme.worn(card)?.look())
    }

    /// White `light` is full light.
    pub(crate) fn paint(self, painter: &Painter, pose: Pose, light: Color32) {
        let draw = match self {
            Self::EightBit => eight_bit,
            Self::Shimmer => shimmer,
            Self::NightGlow => night_glow,
            Self::Gilded => gilded,
        };
        let rect = pose.rect();
        Picture::new(("back", self), UNITS, draw)
            .turned(pose.angle)
            .tinted(light)
            .paint(painter, rect);
        if self == Self::Shimmer {
            let time = clock(painter, rect);
            for [x, y, phase] in (0..5).map(scatter) {
                let place = (vec2(x, (y * 3.0).fract()) - Vec2::splat(0.5)) * rect.size() * 0.75;
                let twinkle = (time * 2.2 + phase * 17.0).sin().max(0.0);
                let at = rect.center() + Rot2::from_angle(pose.angle) * place;
                paint_glint(painter, at, rect.width() * 0.36, light.gamma_multiply(twinkle));
            }
        }
    }
}

fn blank(canvas: &mut Canvas, rim: impl Into<Ink>, ground: Ink) {
    canvas.fill(&rounded(0.0, 0.0, 98.0, 148.0, 9.0), rim);
    canvas.fill(&rounded(0.0, 0.0, 90.0, 140.0, 5.0), ground);
}

fn eight_bit(canvas: &mut Canvas) {
    let block = |canvas: &mut Canvas, x: f32, y: f32, side: f32, colour: Color32| {
        // A hair too large, so that no seam shows between two.
        let side = side + 0.3;
        canvas.fill(&format!("M{x} {y}h{side}v{side}h-{side}Z"), colour);
    };
    canvas.fill(&rounded(0.0, 0.0, 98.0, 148.0, 7.0), WHITE);
    let sky = [0x1B1464, 0x3A1C94, 0x6A2BC2, 0xB03CC8, 0xF2609E, 0xFFA05C].map(ink);
    for row in 0..28_u8 {
        for column in 0..18_u8 {
            let hill = 22 + [1, 0, 0, 1, 1, 2, 2, 2, 1][usize::from(column / 2)];
            let is_odd = (row + column) % 2;
            let colour = match row {
                _ if row == hill => EMERALD.body,
                _ if row > hill => [EMERALD.dark, EMERALD.shade(0.14)][usize::from(is_odd)],
                _ if row < 9 && (row * 7 + column * 5) % 23 == 4 => GOLD.light,
                _ => sky[usize::from((row + is_odd) / 4).min(sky.len() - 1)],
            };
            block(canvas, f32::from(column) * 5.0 - 45.0, f32::from(row) * 5.0 - 70.0, 5.0, colour);
        }
    }
    for (row, line) in (0_u8..).zip(HEART) {
        for (column, mark) in (0_u8..).zip(line.bytes()).filter(|(_, mark)| *mark != b'.') {
            let colour = if mark == b'o' { RUBY.body } else { WHITE };
            block(canvas, f32::from(column) * 6.0 - 33.0, f32::from(row) * 6.0 - 32.0, 6.0, colour);
        }
    }
}

/// Foil, cut into facets that each catch another colour.
fn shimmer(canvas: &mut Canvas) {
    blank(canvas, Ink::Down(WHITE, PLATINUM.body), WHITE.into());
    for row in 0..7_u16 {
        for column in 0..4_u16 {
            let corner = vec2(f32::from(column) * 22.0 - 44.0, f32::from(row) * 19.7 - 69.0);
            let corners = [[0.0, 0.0], [22.0, 0.0], [22.0, 19.7], [0.0, 19.7], [0.0, 0.0]];
            for (side, pair) in (0_u8..).zip(corners.windows(2)) {
                let facet = [pair[0], pair[1], [11.0, 9.85]].map(|at| corner + Vec2::from(at));
                let turn = 0.45 + f32::from(row + column) * 0.085 + f32::from(side) * 0.03;
                canvas.fill(&polygon(facet), hue(turn, [0.2, 0.38, 0.52, 0.32][usize::from(side)]));
            }
        }
    }
    canvas.fill("M-44 20L44 -50V-30L-44 40ZM-44 46L44 -24V-19L-44 51Z", WHITE.gamma_multiply(0.35));
    canvas.fill(&star(4, 40.0, 17.0), AMETHYST.dark);
    canvas.stroke(&star(4, 40.0, 17.0), 2.0, WHITE);
    gem(canvas, [0.0; 2], 16.0, PLATINUM);
}

fn night_glow(canvas: &mut Canvas) {
    let (cyan, pink) = (ink(0x4DF3FF), ink(0xFF5CE1));
    blank(canvas, ink(0x0A0A24), Ink::Down(ink(0x070720), ink(0x3A1470)));
    for [x, y, size] in (0..26).map(scatter) {
        let at = [x * 76.0 - 38.0, (y * 3.0).fract() * 84.0 - 62.0];
        sparkle(canvas, at, 1.2 + 3.0 * size * size, PLATINUM.light);
    }
    let moon = "M6 -42A25 25 0 1 0 24 -7A20 20 0 0 1 6 -42Z";
    canvas.neon(moon, 2.4, cyan);
    canvas.fill(moon, Ink::Down(WHITE, cyan));
    for (ridge, colour) in [
        ("M-43 42L-24 22L-8 38L14 16L43 44", pink),
        ("M-43 56L-28 46L-12 55L4 42L24 57L43 50", cyan),
    ] {
        canvas.fill(&format!("{ridge}V68H-43Z"), NIGHT);
        canvas.neon(ridge, 1.5, colour);
    }
    canvas.stroke(&rounded(0.0, 0.0, 92.0, 142.0, 7.0), 6.0, cyan.gamma_multiply(0.2));
    canvas.stroke(&rounded(0.0, 0.0, 92.0, 142.0, 7.0), 2.4, Ink::Down(cyan, pink));
}

fn gilded(canvas: &mut Canvas) {
    blank(canvas, GOLD.face(), Ink::Round(ink(0x3A2A0C), ink(0x0C0905)));
    let frame = "M-30 -65H30V-60H35V-55H40V55H35V60H30V65H-30V60H-35V55H-40V-55H-35V-60H-30Z";
    canvas.stroke(frame, 1.3, GOLD.face());
    canvas.around(2, |canvas| {
        canvas.mirrored(|canvas| {
            let rays =
                "M0 0L9 -60M0 0L19 -60M0 0L30 -55M0 0L36 -44M0 0L36 -28M0 0L36 -16M0 0L36 -5";
            canvas.stroke(rays, 0.8, GOLD.shade(0.3));
        });
        GOLD.cast(canvas, "M0 -62L6 -52L0 -42L-6 -52Z");
    });
    GOLD.cast(canvas, "M0 -41L32 0L0 41L-32 0Z");
    canvas.fill("M0 -35L27 0L0 35L-27 0Z", ink(0x0C0905));
    GOLD.cast(canvas, "M-11 8L-15 -8L-6 -2L0 -14L6 -2L15 -8L11 8Z");
    canvas.stroke("M-9 13H9", 2.2, GOLD.body);
    gem(canvas, [0.0, 2.0], 3.6, RUBY);
    sparkle(canvas, [-16.0, -21.0], 8.0, WHITE);
}
