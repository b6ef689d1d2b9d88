//! Two flames of small rotated squares, and lettering made of dots.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::glow;
use crate::theme::Theme;

/// The left flame. `o` is its hot core.
const FLAME: [&str; 12] = [
    ".....#..", "....#...", "....##..", "...###..", ".#.####.", ".######.", "###o###.", "###oo###",
    "##ooo###", "##oooo##", ".##oo##.", "..####..",
];

const WORD: [&str; 7] = [
    "####. #.... .###. ##### ##### #####",
    "#...# #.... #...# #.... #.... #....",
    "#...# #.... #...# #.... #.... #....",
    "####. #.... ##### ####. ####. ####.",
    "#.... #.... #...# #.... #.... #....",
    "#.... #.... #...# #.... #.... #....",
    "#.... ##### #...# #.... ##### #####",
];

/// Each mark of a pattern, with its place counted from the pattern's middle.
fn marks(pattern: &'static [&str]) -> impl Iterator<Item = ([f32; 2], u8)> {
    let centred = |at: usize, count: usize| at as f32 - (count - 1) as f32 / 2.0;
    pattern.iter().enumerate().flat_map(move |(row, line)| {
        let place = move |column| [centred(column, line.len()), centred(row, pattern.len())];
        line.bytes().enumerate().map(move |(column, mark)| (place(column), mark))
    })
}

pub(crate) fn paint_flames(painter: &Painter, theme: &Theme, centre: Pos2, height: f32) {
    paint_kindling(painter, theme, centre, height, 1.0);
}

pub(crate) fn paint_wordmark(painter: &Painter, theme: &Theme, centre: Pos2, width: f32) {
    paint_lettering(painter, theme, centre, width, 1.0);
}

/// Each square of both flames, with its colour.
pub(crate) fn embers(theme: &Theme) -> impl Iterator<Item = (Vec2, Color32)> {
    marks(&FLAME).filter(|(_, mark)| *mark != b'.').flat_map(|([x, y], mark)| {
        let rim = theme.primary.lerp_to_gamma(theme.focus, (0.1 - y / 6.0).clamp(0.0, 1.0));
        let colour = if mark == b'o' { theme.bright } else { rim };
        [(vec2(x - 4.6, y), colour), (vec2(4.6 - x, y), colour)]
    })
}

/// The flames catch from the bottom up, as `lit` goes from 0 to 1.
pub(crate) fn paint_kindling(
    painter: &Painter,
    theme: &Theme,
    centre: Pos2,
    height: f32,
    lit: f32,
) {
    let unit = height / 14.0;
    for side in [-4.6, 4.6] {
        let around =
            Rect::from_center_size(centre + vec2(side, 1.5) * unit, vec2(17.0, 19.0) * unit);
        glow(painter, around, theme.primary.gamma_multiply(0.3 * lit));
    }
    for (at, colour) in embers(theme) {
        let delay = (5.5 - at.y) / 11.0 + 0.25 * (at.x * 0.618_034).fract().abs();
        let grown = ((lit * 1.6 - delay) / 0.35).clamp(0.0, 1.0);
        let (middle, reach) =
            (centre + (at + vec2(0.0, 2.0 * (1.0 - grown))) * unit, 0.6 * unit * grown);
        let corners =
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| middle + way * reach);
        if reach > 0.5 {
            painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
        }
    }
}

/// The dots come on from left to right, as `lit` goes from 0 to 1.
pub(crate) fn paint_lettering(
    painter: &Painter,
    theme: &Theme,
    centre: Pos2,
    width: f32,
    lit: f32,
) {
    let unit = width / 38.0;
    let around = Rect::from_center_size(centre, vec2(50.0, 15.0) * unit);
    glow(painter, around, theme.primary.gamma_multiply(0.2 * lit));
    for ([x, y], mark) in marks(&WORD) {
        let (at, age) = (centre + vec2(x, y) * unit, lit * 44.0 - (x + 17.5));
        if age > 0.0 && mark == b'#' {
            let colour = theme.bright.lerp_to_gamma(theme.primary, (age / 8.0).min(1.0));
            painter.circle_filled(at, 0.47 * unit, colour);
            painter.circle_filled(at, 0.22 * unit, colour.lerp_to_gamma(theme.bright, 0.7));
        } else if age > 0.0 {
            painter.circle_filled(at, 0.16 * unit, theme.primary.gamma_multiply(0.14));
        }
    }
}
