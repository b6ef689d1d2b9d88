//! Two flames of small rotated squares, and lettering made of dots.

use egui::{Painter, Pos2, Rect, Vec2, vec2};

use super::{Canvas, Ink, Picture, circle};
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
    const UNITS: Vec2 = vec2(20.0, 14.0);
    let flame = |canvas: &mut Canvas| {
        for ([x, y], mark) in marks(&FLAME).filter(|(_, mark)| *mark != b'.') {
            let rim = theme.primary.lerp_to_gamma(theme.focus, (0.1 - y / 6.0).clamp(0.0, 1.0));
            let colour = if mark == b'o' { theme.bright } else { rim };
            canvas.placed([x - 4.6, y], 1.0, 0.0, |canvas| {
                spark(canvas, rim);
                canvas.fill("M0 -0.62L0.62 0L0 0.62L-0.62 0Z", colour);
            });
        }
    };
    Picture::new(("flames", theme), UNITS, |canvas| canvas.mirrored(flame))
        .paint(painter, Rect::from_center_size(centre, UNITS * height / UNITS.y));
}

pub(crate) fn paint_wordmark(painter: &Painter, theme: &Theme, centre: Pos2, width: f32) {
    const UNITS: Vec2 = vec2(38.0, 10.0);
    let dots = |canvas: &mut Canvas| {
        for (at, mark) in marks(&WORD) {
            canvas.placed(at, 1.0, 0.0, |canvas| match mark {
                b'#' => {
                    spark(canvas, theme.primary);
                    canvas.fill(&circle(0.0, 0.0, 0.46), Ink::Round(theme.bright, theme.primary));
                }
                _ => canvas.fill(&circle(0.0, 0.0, 0.16), theme.primary.gamma_multiply(0.14)),
            });
        }
    };
    Picture::new(("wordmark", theme), UNITS, dots)
        .paint(painter, Rect::from_center_size(centre, UNITS * width / UNITS.x));
}

fn spark(canvas: &mut Canvas, colour: egui::Color32) {
    let radii: &[f32] = if canvas.glows { &[1.35, 1.1, 0.85, 0.65] } else { &[] };
    for &radius in radii {
        canvas.fill(&circle(0.0, 0.0, radius), colour.gamma_multiply(0.055));
    }
}
