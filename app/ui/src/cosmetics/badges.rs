//! Badges, which a profile shows.

use egui::{Painter, Rect};

use super::coin::coin;
use super::inks::{
    AMETHYST, BRONZE, FIRE, GOLD, Metal, NIGHT, RUBY, SAPPHIRE, SILVER, WHITE, laurel, sparkle,
};
use crate::art::{Canvas, Picture, circle, star};
use crate::widgets::fit;

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub(super) enum Badge {
    YearOne,
    YearTwo,
    FrontRunner,
    DeepPockets,
    Unknown,
}

impl Badge {
    pub(super) fn of(item: &str) -> Self {
        match item {
            "year_one" => Self::YearOne,
            "year_two" => Self::YearTwo,
            "front_runner" => Self::FrontRunner,
            "deep_pockets" => Self::DeepPockets,
            _ => Self::Unknown,
        }
    }
}

pub(crate) fn is_badge(item: &str) -> bool {
    Badge::of(item) != Badge::Unknown
}

/// The badge that the shop sells as `item`, in the largest square of `rect`.
pub(crate) fn paint_badge(painter: &Painter, rect: Rect, item: &str) {
    let badge = Badge::of(item);
    let draw = |canvas: &mut Canvas| match badge {
        Badge::YearOne => rosette(canvas, SAPPHIRE, |canvas| candle(canvas, 1)),
        Badge::YearTwo => {
            canvas.placed([0.0, -7.0], 1.0, 0.0, |canvas| laurel(canvas, 37.0, 9, GOLD));
            rosette(canvas, AMETHYST, |canvas| candle(canvas, 2));
        }
        Badge::FrontRunner => front_runner(canvas),
        Badge::DeepPockets => deep_pockets(canvas),
        Badge::Unknown => rosette(canvas, SILVER, |it| GOLD.cast(it, &star(5, 17.0, 8.0))),
    };
    Picture::new(("badge", badge), [104.0, 104.0], draw).paint(painter, fit(rect, 1.0));
}

fn rosette(canvas: &mut Canvas, silk: Metal, emblem: impl FnOnce(&mut Canvas)) {
    canvas.mirrored(|canvas| silk.cast(canvas, "M2 16L20 10L31 43L20 39L13 49Z"));
    canvas.placed([0.0, -7.0], 1.0, 0.0, |canvas| {
        silk.cast(canvas, &star(18, 37.0, 31.5));
        canvas.fill(&circle(0.0, 0.0, 27.0), silk.enamel());
        GOLD.ring(canvas, 27.0, 3.0);
        emblem(canvas);
    });
}

/// A birthday candle in the shape of its number.
fn candle(canvas: &mut Canvas, years: u32) {
    canvas.placed([0.0, 7.0], 1.35, 0.0, |canvas| canvas.number(years, 3.8, WHITE));
    canvas.fill("M1 -22C8 -14 6 -8 1 -8C-4 -8 -5 -14 1 -22Z", FIRE.body);
    canvas.fill("M1 -16C4 -12 3 -9 1 -9C-1 -9 -2 -12 1 -16Z", FIRE.light);
    sparkle(canvas, [-15.0, -3.0], 4.5, GOLD.light);
    sparkle(canvas, [16.0, 2.0], 3.5, GOLD.light);
}

/// Feathers that spread to the right of the origin, and their mirror image.
pub(super) fn wings(canvas: &mut Canvas, feathers: Metal) {
    canvas.mirrored(|canvas| {
        for (length, turn) in [(0.62, 42.0), (0.76, 24.0), (0.9, 6.0), (1.0, -12.0)] {
            canvas.placed([14.0, 0.0], length, turn, |canvas| {
                feathers.cast(canvas, "M0 -4Q20 -8 37 -20Q36 2 0 8Z");
            });
        }
    });
}

fn front_runner(canvas: &mut Canvas) {
    const SHIELD: &str = "M0 -38L25 -29V6Q24 29 0 42Q-24 29 -25 6V-29Z";
    wings(canvas, SILVER);
    AMETHYST.cast(canvas, SHIELD);
    canvas.placed([0.0; 2], 0.84, 0.0, |canvas| canvas.fill(SHIELD, AMETHYST.enamel()));
    for y in [13.0, 1.0] {
        canvas.placed([0.0, y], 1.0, 0.0, |it| GOLD.cast(it, "M0 -4L14 6V12L0 2L-14 12V6Z"));
    }
    canvas.placed([0.0, -16.0], 1.0, 0.0, |canvas| canvas.fill(&star(5, 10.0, 4.4), WHITE));
}

fn deep_pockets(canvas: &mut Canvas) {
    GOLD.cast(canvas, &star(12, 50.0, 38.0));
    canvas.fill(&circle(0.0, 0.0, 36.0), RUBY.enamel());
    GOLD.ring(canvas, 36.0, 3.5);
    BRONZE.cast(canvas, "M-7 -15L-13 -26Q-5 -22 0 -27Q5 -22 13 -26L7 -15Z");
    BRONZE.cast(canvas, "M-7 -15C-30 2 -27 25 0 25C27 25 30 2 7 -15Z");
    canvas.stroke("M-8 -15H8", 3.4, NIGHT);
    for (at, scale) in
        [([0.0, 6.0], 0.6), ([-21.0, 23.0], 0.42), ([22.0, 21.0], 0.46), ([11.0, 29.0], 0.4)]
    {
        canvas.placed(at, scale, 0.0, coin);
    }
    sparkle(canvas, [23.0, -17.0], 7.0, WHITE);
}
