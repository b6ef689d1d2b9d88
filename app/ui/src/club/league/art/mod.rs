//! The league's pictures. Their colours are the same in every theme but the plain one, where they are grey.

mod boosters;
mod cards;
mod night;
mod snow;

use egui::{Color32, Painter, Rect, Vec2};

pub(super) use self::boosters::{BOOSTER_ASPECT, booster_colour, paint_booster};
pub(super) use self::cards::{
    CARD_ASPECT, card_at, card_colour, paint_card_back, rarity_colour, turning_card_at,
};
pub(super) use self::night::{paint_night, paint_sky};
pub(super) use self::snow::{
    paint_burst, paint_flake, paint_ice_block, paint_obstacle, paint_slope, paint_snowball,
    paint_snowman,
};
use crate::art::{Canvas, Picture, circle};
use crate::cosmetics::inks::{WHITE, ink};
use crate::look::Look;

pub(super) const SNOW: Color32 = ink(0xF4FAFF);
pub(super) const FROST: Color32 = ink(0xB4D8F8);
const SHADOW: Color32 = ink(0x6F9BD8);
const DUSK: Color32 = ink(0x1B3574);
const MIDNIGHT: Color32 = ink(0x060B24);
const FIR: Color32 = ink(0x0B3440);

/// Stretches a drawing over `rect`. `key` tells it from every other.
fn paint(
    painter: &Painter,
    look: &Look,
    (key, units): ((&str, usize), [f32; 2]),
    rect: Rect,
    tint: Color32,
    draw: &dyn Fn(&mut Canvas),
) {
    if painter.clip_rect().intersects(rect) {
        picture(look, key, units, draw).tinted(tint).paint(painter, rect);
    }
}

fn picture(
    look: &Look,
    key: (&str, usize),
    units: impl Into<Vec2>,
    draw: &dyn Fn(&mut Canvas),
) -> Picture<impl FnOnce(&mut Canvas)> {
    let is_plain = look.theme.is_plain;
    Picture::new(("league", key, is_plain), units, move |canvas: &mut Canvas| {
        draw(canvas);
        if is_plain {
            canvas.turn_grey();
        }
    })
}

/// One of these colours, for words and meters.
fn shown(look: &Look, colour: Color32) -> Color32 {
    if look.theme.is_plain { look.theme.text } else { colour }
}

/// From 0 to 1, with no pattern to be seen, and the same each time.
fn scatter(index: u32, axis: u32) -> f32 {
    let mixed = (index * 3 + axis + 1).wrapping_mul(0x9E37_79B9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ (mixed >> 13)) >> 16) as f32 / 65_536.0
}

/// Snow in the air, over an area centred on the origin.
fn flurry(canvas: &mut Canvas, [width, height]: [f32; 2], count: u32, largest: f32) {
    for flake in 0..count {
        let [x, y, near] = [0, 1, 2].map(|axis| scatter(flake, axis));
        let dot =
            circle((x - 0.5) * width, (y - 0.5) * height, largest * (0.35 + 0.65 * near * near));
        canvas.fill(&dot, WHITE.gamma_multiply(0.35 + 0.5 * near));
    }
}

/// A crystal with a radius of 10 times `scale`.
fn flake(canvas: &mut Canvas, at: [f32; 2], scale: f32, colour: Color32) {
    const ARM: &str = "M0 0V-10M-2.4 -9L0 -7L2.4 -9M-2.6 -5.6L0 -3.4L2.6 -5.6";
    canvas.placed(at, scale, 0.0, |canvas| {
        canvas.around(6, |canvas| canvas.stroke(ARM, 1.1, colour))
    });
}

/// A fir under snow that stands on `at`, 30 times `scale` high.
fn fir(canvas: &mut Canvas, at: [f32; 2], scale: f32, snow: Color32) {
    canvas.placed(at, scale, 0.0, |canvas| {
        canvas.fill("M0 -30L7 -19H4L10 -10H6L13 -1H1.5V2H-1.5V-1H-13L-6 -10H-10L-4 -19H-7Z", FIR);
        canvas.fill("M0 -30L5 -22Q2 -20.5 0 -23Q-2 -20.5 -5 -22Z", snow);
        canvas.fill("M-4 -18.5Q0 -17 4 -18.5L7.6 -13.4Q3 -12 0 -14.5Q-3 -12 -7.6 -13.4Z", snow);
        canvas.fill("M-6 -9.5Q0 -8 6 -9.5L10 -4.6Q4 -3 0 -5.6Q-4 -3 -10 -4.6Z", snow);
    });
}

/// A peak whose top is at `at`, 50 times `scale` high, lit from the left.
fn peak(canvas: &mut Canvas, at: [f32; 2], scale: f32, rock: Color32, snow: Color32) {
    canvas.placed(at, scale, 0.0, |canvas| {
        canvas.fill("M0 0L18 17L25 15L62 50H-62L-30 22L-22 23Z", rock);
        canvas.fill("M0 0L18 17L12 16L9 24L2 17L-5 26L-9 17L-20 21Z", snow);
        canvas.fill("M0 0L18 17L25 15L62 50H8L-1 34L4 22L-2 12Z", MIDNIGHT.gamma_multiply(0.35));
    });
}
