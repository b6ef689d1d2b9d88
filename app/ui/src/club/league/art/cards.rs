//! Cards: a frame for each rarity, the four launch cards' scenes, and the back.

use egui::{Align, Align2, Color32, Painter, Rect, Ui};
use plafee_club::league::{Card, Effect, Rarity};

use super::*;
use crate::art::{Ink, ellipse, rounded};
use crate::club::Counter;
use crate::club::league::words;
use crate::cosmetics::inks::{
    AMETHYST, GOLD, Metal, PLATINUM, RUBY, SAPPHIRE, SILVER, gem, sparkle,
};
use crate::cosmetics::paint_image;
use crate::look::say;
use crate::theme::Face;
use crate::widgets::{Text, fit};

pub(crate) const CARD_ASPECT: f32 = 100.0 / 140.0;
const CARD: [f32; 2] = [100.0, 140.0];
const SCENE: [f32; 2] = [86.0, 74.0];
const WHOLE_SCENE: &str = "M-43 -37H43V37H-43Z";

fn metal(rarity: Rarity) -> Metal {
    match rarity {
        Rarity::Common => SILVER,
        Rarity::Rare => SAPPHIRE,
        Rarity::UltraRare => AMETHYST,
        Rarity::Legendary => GOLD,
    }
}

pub(crate) fn rarity_colour(look: &Look, rarity: Rarity) -> Color32 {
    shown(look, metal(rarity).shade(0.65))
}

pub(crate) fn card_colour(look: &Look, card: &Card) -> Color32 {
    if card.points < 0 { shown(look, RUBY.shade(0.65)) } else { rarity_colour(look, card.rarity) }
}

/// As large as fits in `rect`.
pub(crate) fn card_at(ui: &Ui, counter: &Counter, rect: Rect, card: &Card) {
    turning_card_at(ui, counter, fit(rect, CARD_ASPECT), card);
}

/// Stretched over `rect`. A small or narrowed one has no words.
pub(crate) fn turning_card_at(ui: &Ui, counter: &Counter, rect: Rect, card: &Card) {
    let (look, painter, rarity) = (counter.look, ui.painter(), card.rarity);
    let band = |top: f32, bottom: f32| {
        Rect::from_min_max(
            rect.lerp_inside([0.07, top / CARD[1]]),
            rect.lerp_inside([0.93, bottom / CARD[1]]),
        )
    };
    paint(painter, look, (("frame", rarity as usize), CARD), rect, WHITE, &|canvas| {
        frame(canvas, rarity)
    });
    let window = band(7.0, 81.0);
    let scenes: [fn(&mut Canvas); 6] =
        [light_dusting, fresh_tracks, deep_freeze, midnight_sun, crystal, black_ice];
    let scene = if card.is_launch { rarity as usize } else { 4 + usize::from(card.points < 0) };
    if !paint_image(painter, window, card.image_path.as_deref()) {
        paint(painter, look, (("scene", scene), SCENE), window, WHITE, &scenes[scene]);
    }
    if rect.width() < 100.0 || rect.aspect_ratio() < CARD_ASPECT * 0.97 {
        return;
    }
    let unit = rect.height() / CARD[1];
    let name = words::shortened(&words::card_name(look, card), (rect.width() / 6.0) as usize);
    Text::new(name, Face::Body, 9.5 * unit, SNOW).within(ui, band(84.0, 107.0), Align::Center);
    let points = format!("{:+}", card.points);
    let points = match card.effect {
        Effect::Flat => points,
        Effect::PerKill => say!(look, "league-face-per-kill", points = points),
        Effect::Podium => say!(look, "league-face-podium", points = points),
    };
    Text::new(points, Face::Digits, 28.0 * unit, card_colour(look, card)).glowing().paint(
        painter,
        band(106.0, 125.0),
        Align2::CENTER_CENTER,
    );
}

pub(crate) fn paint_card_back(painter: &Painter, look: &Look, rect: Rect) {
    let draw = |canvas: &mut Canvas| {
        canvas.fill(&rounded(0.0, 0.0, 100.0, 140.0, 7.0), PLATINUM.face());
        canvas.fill(&rounded(0.0, 0.0, 94.0, 134.0, 5.0), Ink::Round(ink(0x2A55B0), MIDNIGHT));
        canvas.stroke(&rounded(0.0, 0.0, 84.0, 124.0, 3.0), 0.8, SHADOW);
        flake(canvas, [0.0, 0.0], 3.2, SNOW);
        canvas.mirrored(|canvas| {
            [-50.0, 50.0].into_iter().for_each(|y| flake(canvas, [30.0, y], 0.7, SHADOW))
        });
    };
    paint(painter, look, (("back", 0), CARD), rect, WHITE, &draw);
}

/// One gem for a common card, and up to four for a legendary one.
fn frame(canvas: &mut Canvas, rarity: Rarity) {
    let (metal, gems) = (metal(rarity), rarity as u8 + 1);
    canvas.fill(&rounded(0.0, 0.0, 100.0, 140.0, 7.0), metal.face());
    canvas.fill(&rounded(0.0, 0.0, 94.0, 134.0, 5.0), metal.enamel());
    canvas.stroke("M-43 -63H43V11H-43Z", 2.2, metal.shade(0.7));
    for at in 0..gems {
        gem(canvas, [9.0 * (f32::from(at) - f32::from(gems - 1) / 2.0), 61.0], 3.4, metal);
    }
}

fn light_dusting(canvas: &mut Canvas) {
    canvas.fill(WHOLE_SCENE, Ink::Down(ink(0x3C5C9E), ink(0xE8C4D4)));
    canvas.fill("M-43 18Q-20 6 4 17T43 12V37H-43Z", SHADOW);
    fir(canvas, [30.0, 19.0], 0.5, FROST);
    fir(canvas, [-32.0, 17.0], 0.4, FROST);
    canvas.fill("M-43 30Q0 14 43 28V37H-43Z", Ink::Down(SNOW, FROST));
    fir(canvas, [-4.0, 26.0], 1.5, SNOW);
    flurry(canvas, SCENE, 34, 1.2);
    for (at, scale) in [([-27.0, -21.0], 0.7), ([25.0, -14.0], 0.9), ([11.0, -29.0], 0.4)] {
        flake(canvas, at, scale, WHITE);
    }
}

fn fresh_tracks(canvas: &mut Canvas) {
    canvas.fill(WHOLE_SCENE, Ink::Down(ink(0x1668E0), ink(0xBFEAFF)));
    peak(canvas, [22.0, -30.0], 0.8, ink(0x4D7CC4), SNOW);
    canvas.fill("M-43 -22Q-10 -16 43 8V37H-43Z", Ink::Down(WHITE, FROST));
    for x in [0.0, 3.4] {
        let track = "M-36 -19C-8 -10 -14 -4 -26 1C-40 9 -14 20 10 24";
        canvas.placed([x, -x * 0.45], 1.0, 0.0, |canvas| canvas.stroke(track, 1.3, SHADOW));
    }
    fir(canvas, [35.0, 10.0], 0.6, SNOW);
    fir(canvas, [-36.0, 36.0], 0.7, SNOW);
    canvas.placed([17.0, 25.0], 1.0, 12.0, |canvas| {
        canvas.stroke("M-11 0H11Q14 0 15 -2.5", 1.6, GOLD.shade(0.4));
        canvas.stroke("M-1 -1L3 -6L-3 -10", 3.4, MIDNIGHT);
        canvas.stroke("M-3 -11L3 -16", 5.0, RUBY.body);
        canvas.stroke("M3 -15L6 -10.5L-12 -7", 1.2, RUBY.dark);
        canvas.fill(&circle(6.6, -19.6, 2.8), GOLD.body);
    });
}

fn deep_freeze(canvas: &mut Canvas) {
    canvas.fill(WHOLE_SCENE, Ink::Down(ink(0x140A3C), ink(0x3A2A9C)));
    canvas.fill(
        &circle(0.0, 10.0, 42.0),
        Ink::Round(PLATINUM.body.gamma_multiply(0.8), PLATINUM.body.gamma_multiply(0.01)),
    );
    for (x, scale, turn) in [
        (-17.0, 0.55, -48.0),
        (18.0, 0.5, 52.0),
        (-8.0, 0.78, -22.0),
        (9.0, 0.72, 24.0),
        (0.0, 1.0, 0.0),
    ] {
        canvas.placed([x, 35.0], scale, turn, |canvas| {
            canvas
                .fill("M0 -56L9 -43L6 0H-6L-9 -43Z", Ink::Down(PLATINUM.body, SAPPHIRE.shade(0.3)));
            canvas.fill("M0 -56L-1 -41L-2 0H-6L-9 -43Z", Ink::Down(WHITE, PLATINUM.body));
            canvas.stroke("M-9 -43L-1 -41L9 -43", 0.7, WHITE);
        });
    }
    canvas.fill("M-43 33Q0 25 43 33V37H-43Z", FROST);
    for icicle in 0..11_u8 {
        let x = -43.0 + 7.9 * f32::from(icicle);
        let length = 4.0 + (x + 4.0).abs() * 0.3 + 9.0 * scatter(icicle.into(), 1);
        canvas.fill(&format!("M{x} -37h8l-4 {length}Z"), Ink::Down(SNOW, PLATINUM.body));
    }
    sparkle(canvas, [1.0, -19.0], 8.0, WHITE);
    sparkle(canvas, [-25.0, 2.0], 5.0, WHITE);
}

fn midnight_sun(canvas: &mut Canvas) {
    let sun = ink(0xFFD866);
    canvas.fill("M-43 -37H43V-8H-43Z", Ink::Down(ink(0x150C4A), ink(0x8C2A7C)));
    canvas.fill("M-43 -8.5H43V14H-43Z", Ink::Down(ink(0x8C2A7C), ink(0xFF8A3C)));
    canvas.placed([0.0, 4.0], 1.0, 0.0, |canvas| {
        canvas.around(20, |canvas| canvas.fill("M0 0L-3.4 -60H3.4Z", sun.gamma_multiply(0.16)));
        canvas.fill(&circle(0.0, 0.0, 32.0), Ink::Round(sun, sun.gamma_multiply(0.01)));
        canvas.fill(&circle(0.0, 0.0, 15.0), Ink::Down(WHITE, sun));
    });
    canvas.fill("M-43 14H43V37H-43Z", Ink::Down(ink(0x6A2A78), MIDNIGHT));
    canvas.stroke("M-15 16.5H15M-11 20H12M-9 24H7M-4 28H6M-3 32H2", 1.6, sun);
    canvas.mirrored(|canvas| {
        canvas.fill("M20 18L27 6L31 9L38 -4L43 2V21Z", ink(0x4A3F9C));
        canvas.fill("M20 18L27 6L28 15L31 9L38 -4L36 19Z", ink(0xFFD9C4));
        canvas.fill(&ellipse(28.0, 29.0, 8.0, 1.6), FROST);
    });
    for (at, size) in [([-30.0, -26.0], 5.0), ([28.0, -28.0], 4.0), ([8.0, -31.0], 2.5)] {
        sparkle(canvas, at, size, WHITE);
    }
}

/// For an admin's bonus that has no picture.
fn crystal(canvas: &mut Canvas) {
    canvas.fill(WHOLE_SCENE, Ink::Round(ink(0x2F74C8), MIDNIGHT));
    flurry(canvas, SCENE, 30, 1.0);
    flake(canvas, [0.0, 0.0], 2.8, SNOW);
}

/// For an admin's penalty that has no picture.
fn black_ice(canvas: &mut Canvas) {
    canvas.fill(WHOLE_SCENE, Ink::Round(RUBY.dark, MIDNIGHT));
    canvas.around(5, |canvas| {
        canvas.neon("M0 0L3 -11L-3 -19L5 -30L2 -50M-3 -19L-13 -25M3 -11L12 -13", 1.0, RUBY.light)
    });
}
