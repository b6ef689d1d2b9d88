//! The tadpole's five layers, bare or with a cosmetic. Its head is on the origin, 110 wide.

use egui::Color32;

use super::inks::*;
use crate::art::{Canvas, Ink, circle, ellipse, rounded, star};

/// Between its eyes.
pub(super) const FACE: [f32; 2] = [10.0, -7.0];
const HEAD: &str =
    "M-55 2C-55 -30 -28 -48 3 -48C34 -48 56 -26 56 3C56 32 32 47 1 47C-30 47 -55 32 -55 2Z";
const FIN: &str = "M-38 -24C-62 -30 -74 -6 -92 -12C-106 -17 -112 -30 -124 -34C-124 4 -108 34 -80 36C-64 37 -52 32 -36 30Z";
const SPINE: &str = "M-40 -14C-66 -8 -90 14 -118 -22C-102 24 -68 22 -40 22Z";

/// Its light, and its shade.
fn skin(body: &str) -> (Color32, Color32) {
    match body {
        "gold_scales" => (GOLD, AMBER),
        "glow_spots" => (MINT, LAGOON),
        "starlit_skin" => (VIOLET, INDIGO),
        _ => (LIME, LEAF),
    }
}

pub(super) fn each_eye(canvas: &mut Canvas, draw: impl Fn(&mut Canvas)) {
    for side in [-19.0, 19.0] {
        canvas.placed([FACE[0] + side, FACE[1]], 1.0, 0.0, &draw);
    }
}

fn sparkles(canvas: &mut Canvas, places: &[[f32; 3]], colour: Color32) {
    for &[x, y, size] in places {
        canvas.placed([x, y], size, 0.0, |canvas| canvas.fill(&star(4, 1.0, 0.3), colour));
    }
}

pub(super) fn tail(canvas: &mut Canvas, id: &str, body: &str) {
    let (light, shade) = skin(body);
    let fin = match id {
        "ribbon_fin" => {
            canvas.stroke("M-84 14C-104 30 -92 52 -112 60", 7.0, ROSE);
            canvas.stroke("M-84 14C-74 38 -84 52 -72 70", 7.0, BERRY);
            Ink::Across(ROSE, WHITE)
        }
        "comet_fin" => {
            let blaze = "M-40 -32C-70 -46 -84 -30 -108 -62C-108 -48 -104 -40 -100 -34L-128 -42C-126 -20 -120 -10 -114 -2L-132 4C-118 30 -100 30 -96 34L-106 50C-80 52 -60 44 -38 38Z";
            canvas.fill(blaze, Ink::Across(BERRY, AMBER));
            sparkles(canvas, &[[-84.0, -54.0, 8.0], [-116.0, 40.0, 6.0], [-72.0, 58.0, 5.0]], GOLD);
            Ink::Across(AMBER, CREAM)
        }
        _ => Ink::Across(light.gamma_multiply(0.4), light.gamma_multiply(0.7)),
    };
    canvas.fill(FIN, fin);
    canvas.stroke(FIN, 2.6, PEAT);
    canvas.fill(SPINE, shade);
    if id == "ribbon_fin" {
        canvas.placed([-82.0, 10.0], 1.0, 76.0, |canvas| {
            canvas.mirrored(|canvas| {
                canvas.fill("M0 0C12 -18 26 -14 26 0C26 14 12 18 0 0Z", BERRY);
                canvas.stroke("M0 0C12 -18 26 -14 26 0C26 14 12 18 0 0Z", 2.0, PEAT);
            });
            canvas.fill(&circle(0.0, 0.0, 6.0), ROSE);
        });
    }
}

pub(super) fn body(canvas: &mut Canvas, id: &str) {
    let (light, shade) = skin(id);
    canvas.fill(HEAD, Ink::Down(light, shade));
    canvas.fill("M-30 39C-14 20 32 18 44 31C24 50 -10 50 -30 39Z", CREAM.gamma_multiply(0.45));
    let spots = [[-38.0, -12.0, 6.5], [-42.0, 8.0, 4.5], [-28.0, -30.0, 4.0], [-32.0, 25.0, 3.5]];
    match id {
        "gold_scales" => {
            for (x, y) in [(-38, -16), (-44, -2), (-32, -2), (-38, 12), (-30, 25), (-24, -30)] {
                canvas.stroke(&format!("M{} {y}q6 11 12 0", x - 6), 2.2, BARK.gamma_multiply(0.7));
            }
            sparkles(canvas, &[[44.0, -30.0, 11.0]], WHITE);
        }
        "glow_spots" => spots.into_iter().for_each(|[x, y, size]| {
            canvas.neon(&circle(x, y, size / 2.0), size, LIME);
            canvas.fill(&circle(x, y, size / 2.0), WHITE);
        }),
        "starlit_skin" => {
            canvas.stroke("M-28 -30L-38 -12L-42 8L-32 25", 0.8, WHITE);
            sparkles(canvas, &spots.map(|[x, y, size]| [x, y, size * 1.4]), WHITE);
            sparkles(canvas, &[[26.0, -34.0, 5.0], [36.0, 28.0, 4.0], [-12.0, 36.0, 4.0]], GOLD);
        }
        _ => spots.into_iter().for_each(|[x, y, size]| {
            canvas.fill(&circle(x, y, size), MOSS.gamma_multiply(0.35));
        }),
    }
    canvas.stroke("M-16 -37Q-4 -42 10 -40", 4.5, WHITE.gamma_multiply(0.65));
    canvas.stroke(HEAD, 3.0, PEAT);
}

pub(super) fn eyes(canvas: &mut Canvas, id: &str, body: &str, is_blinking: bool) {
    match id {
        "amber_gaze" if !is_blinking => each_eye(canvas, |canvas| {
            canvas.fill(&ellipse(0.5, 0.5, 12.0, 13.5), Ink::Round(GOLD, AMBER));
            canvas.fill(&ellipse(1.5, 0.5, 3.4, 10.5), PEAT);
            canvas.fill(&circle(-4.0, -5.0, 3.2), WHITE);
        }),
        "sleepy_lids" if !is_blinking => each_eye(canvas, |canvas| {
            let lid = "M-14.5 2C-16 -22 16 -22 14.5 2Q0 5 -14.5 2Z";
            canvas.fill(lid, skin(body).1);
            canvas.stroke(lid, 2.4, PEAT);
        }),
        "goggles" => {
            canvas.stroke("M-53 -4Q-42 -9 -27 -8M47 -8L54 -6", 8.0, BARK);
            each_eye(canvas, |canvas| {
                canvas.fill(&circle(0.0, 0.0, 17.0), AQUA.gamma_multiply(0.3));
                canvas.stroke(&circle(0.0, 0.0, 18.0), 7.0, PEAT);
                canvas.stroke(&circle(0.0, 0.0, 18.0), 4.2, Ink::Down(GOLD, AMBER));
                canvas.stroke("M-10 -3L-3 -10", 2.4, WHITE);
            });
        }
        _ => {}
    }
}

pub(super) fn hat(canvas: &mut Canvas, id: &str) {
    let outlined = |canvas: &mut Canvas, outline: &str, ink: Ink| {
        canvas.fill(outline, ink);
        canvas.stroke(outline, 2.4, PEAT);
    };
    canvas.placed([0.0, -44.0], 1.0, -6.0, |canvas| match id {
        "eggshell" => {
            let shell = "M-38 12C-40 -46 40 -46 38 12L27 2L18 13L7 2L-4 13L-15 2L-26 14L-32 5Z";
            outlined(canvas, shell, Ink::Down(WHITE, CREAM));
            for (x, y, size) in [(-16.0, -12.0, 4.0), (8.0, -20.0, 3.0), (19.0, -8.0, 4.5)] {
                canvas.fill(&circle(x, y, size), STRAW);
            }
        }
        "headband" => {
            let ends = "M-47 20Q-62 -4 -76 0Q-68 16 -47 20Q-66 20 -74 34Q-56 36 -47 20Z";
            outlined(canvas, ends, Ink::Flat(BERRY));
            outlined(canvas, "M-42 11Q0 -2 43 15L50 25Q0 11 -50 23Z", Ink::Down(ROSE, BERRY));
            canvas.fill(&circle(9.0, 12.0, 4.0), WHITE);
        }
        "lily_crown" => {
            outlined(canvas, &ellipse(0.0, 3.0, 38.0, 8.0), Ink::Down(LEAF, MOSS));
            for degrees in [-62.0, 62.0, -31.0, 31.0, 0.0] {
                canvas.placed([0.0, 2.0], 1.0, degrees, |canvas| {
                    outlined(
                        canvas,
                        "M0 0C-17 -14 -11 -32 0 -45C11 -32 17 -14 0 0Z",
                        Ink::Down(ROSE, WHITE),
                    );
                });
            }
            outlined(canvas, &circle(0.0, -4.0, 6.5), Ink::Round(CREAM, GOLD));
        }
        "halo" => {
            canvas.neon(&ellipse(0.0, -22.0, 32.0, 8.5), 5.5, GOLD);
            canvas.stroke(&ellipse(0.0, -22.0, 32.0, 8.5), 1.8, WHITE);
        }
        _ => {}
    });
}

pub(super) fn held(canvas: &mut Canvas, id: &str, body: &str) {
    if id.is_empty() {
        return;
    }
    canvas.placed([64.0, 24.0], 1.0, 14.0, |canvas| {
        if id == "reed_staff" {
            canvas.stroke("M0 36V-92", 4.5, LIME);
            canvas.fill("M0 -14C6 -34 14 -44 26 -50C20 -34 12 -22 0 -14Z", LIME);
            canvas.fill(&rounded(0.0, -64.0, 15.0, 38.0, 7.0), Ink::Across(STRAW, BARK));
            canvas.stroke(&rounded(0.0, -64.0, 15.0, 38.0, 7.0), 2.0, PEAT);
        } else {
            let blade = "M0 -66C16 -48 17 -34 14 -22H-14C-17 -34 -16 -48 0 -66Z";
            canvas.fill(blade, Ink::Across(WHITE, STONE));
            canvas.stroke(blade, 2.2, PEAT);
            canvas.stroke("M0 -44V-8", 3.5, SLATE);
            canvas.fill(&rounded(0.0, 6.0, 11.0, 34.0, 5.0), Ink::Across(AMBER, BARK));
        }
        canvas.fill(&ellipse(-4.0, 2.0, 12.0, 8.5), skin(body).1);
        canvas.stroke(&ellipse(-4.0, 2.0, 12.0, 8.5), 2.4, PEAT);
    });
}
