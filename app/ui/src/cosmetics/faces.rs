//! A small creature for each account that has no photo.

use egui::{Color32, Painter, Pos2};
use plafee_club::AccountId;

use super::inks::{NIGHT, WHITE, hue};
use super::square;
use crate::art::{Canvas, Ink, Picture, circle, ellipse, rounded};

const HUES: u32 = 12;

/// What grows on the left of the head, and is mirrored: a cat's, a bear's, an imp's, a robot's,
/// a rabbit's and a bug's.
const CRESTS: [&str; 6] = [
    "M-29 -4L-29 -33L-7 -19Z",
    "M-32 -21a10 10 0 0 1 20 0a10 10 0 0 1 -20 0Z",
    "M-26 -10Q-35 -22 -27 -35Q-24 -23 -11 -19Z",
    "M-38 -2H-28V14H-38ZM-2 -18V-31L-5 -35L0 -41V-18Z",
    "M-21 -14Q-28 -42 -16 -42Q-6 -41 -6 -16Z",
    "M-13 -17L-19 -29A5.5 5.5 0 1 1 -15.5 -30.5L-9 -18Z",
];

pub(super) fn paint_face(painter: &Painter, centre: Pos2, radius: f32, account: &AccountId) {
    // Spelled out, because everyone must see the same face whatever their build.
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(16_777_619);
    let [tint, crest, eyes, mouth] = account.0.bytes().fold(2_166_136_261, mix).to_be_bytes();
    let (tint, crest) = (u32::from(tint) % HUES, usize::from(crest) % CRESTS.len());
    let (eyes, mouth) = (eyes % 4, mouth % 4);
    let draw = |canvas: &mut Canvas| {
        let turn = tint as f32 / HUES as f32;
        let ground = |depth| hue(turn + 0.12, 0.8).lerp_to_gamma(NIGHT, depth);
        let skin = hue(turn, 0.58);
        canvas.fill(&circle(0.0, 0.0, 50.0), Ink::Down(ground(0.55), ground(0.85)));
        canvas.mirrored(|canvas| canvas.fill(CRESTS[crest], skin.lerp_to_gamma(NIGHT, 0.14)));
        let corner = if crest == 3 { 10.0 } else { 24.0 };
        canvas.fill(&rounded(0.0, 7.0, 64.0, 54.0, corner), Ink::Down(hue(turn, 0.34), skin));
        features(canvas, eyes, mouth, skin);
    };
    Picture::new(("face", tint, crest, eyes, mouth), [100.0, 100.0], draw)
        .paint(painter, square(centre, 2.0 * radius));
}

fn features(canvas: &mut Canvas, eyes: u8, mouth: u8, skin: Color32) {
    let open = |canvas: &mut Canvas, x: f32| {
        canvas.fill(&ellipse(x, 2.0, 5.5, 7.0), NIGHT);
        canvas.fill(&circle(x - 1.6, -0.8, 2.1), WHITE);
    };
    let shut = |canvas: &mut Canvas| canvas.stroke("M8 4Q14 -5 20 4", 3.6, NIGHT);
    canvas.mirrored(|canvas| {
        canvas.fill(&ellipse(22.0, 14.0, 5.0, 3.2), hue(0.96, 0.7).lerp_to_gamma(skin, 0.4));
    });
    match eyes {
        0 => [-14.0, 14.0].into_iter().for_each(|x| open(canvas, x)),
        1 => canvas.mirrored(shut),
        2 => {
            open(canvas, -14.0);
            shut(canvas);
        }
        _ => {
            canvas.mirrored(|canvas| canvas.fill("M0 -5H28L25 6Q15 13 5 6L3 0H0Z", NIGHT));
            canvas.stroke("M-20 3L-15 -2M11 3L16 -2", 2.0, WHITE);
        }
    }
    match mouth {
        0 => canvas.stroke("M-8 17Q0 25 8 17", 3.2, NIGHT),
        1 => canvas.stroke("M-9 17Q-4.5 24 0 17Q4.5 24 9 17", 3.0, NIGHT),
        2 => {
            canvas.fill("M-10 15H10Q9 28 0 28Q-9 28 -10 15Z", NIGHT);
            canvas.fill(&ellipse(0.0, 24.5, 4.6, 2.6), hue(0.96, 0.6));
        }
        _ => {
            canvas.fill("M2 19L6 26L9 17Z", WHITE);
            canvas.stroke("M-9 18Q1 22 11 15", 3.0, NIGHT);
        }
    }
}
