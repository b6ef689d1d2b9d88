//! Badges, which a profile shows.

use egui::{Color32, Painter, Rect};
use plafee_club::HeldBadge;

use super::catalogue::paint_image;
use super::coin::coin;
use super::inks::{
    AMETHYST, BRONZE, FIRE, GOLD, Metal, NIGHT, RUBY, SAPPHIRE, SILVER, WHITE, laurel, sparkle,
};
use crate::art::{Canvas, Picture, circle, glow, star};
use crate::look::{Look, say};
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

/// Its own or else its rarity's, and light enough to read on a dark screen.
pub(crate) fn badge_colour(badge: &plafee_club::Badge) -> Color32 {
    let own = badge.colour.as_deref().and_then(|hex| Color32::from_hex(hex).ok());
    let colour = own.map(Color32::to_opaque).unwrap_or(match badge.rarity.as_str() {
        "rare" => SAPPHIRE.body,
        "epic" => AMETHYST.body,
        "legendary" => GOLD.body,
        _ => SILVER.body,
    });
    colour.lerp_to_gamma(WHITE, ((0.2 - crate::theme::luminance(colour)) * 2.5).max(0.0))
}

/// A recruit's title names their sponsor.
pub(crate) fn badge_name(look: &Look, held: &HeldBadge) -> String {
    let HeldBadge { badge, note, .. } = held;
    match note.as_deref().filter(|_| badge.origin == "referral") {
        Some(sponsor) => say!(look, "badge-recruited-by", sponsor = plafee_engines::tidy(sponsor)),
        None => (badge.item_id.as_deref().and_then(|item| super::item_name(look, item)))
            .unwrap_or_else(|| look.catalogue(&badge.name)),
    }
}

/// Its image, or the shop's drawing, or a rosette in its colour with the sign of its kind.
pub(crate) fn paint_awarded(painter: &Painter, rect: Rect, badge: &plafee_club::Badge) {
    let (rect, silk) = (fit(rect, 1.0), Metal::of(badge_colour(badge)));
    glow(painter, rect.expand(rect.width() * 0.1), silk.body.gamma_multiply(0.25));
    if paint_image(painter, rect.shrink(rect.width() * 0.06), badge.image_path.as_deref()) {
        return;
    }
    if let Some(item) = badge.item_id.as_deref().filter(|it| Badge::of(it) != Badge::Unknown) {
        return paint_badge(painter, rect, item);
    }
    let emblem = |canvas: &mut Canvas| match badge.kind.as_str() {
        "title" => GOLD.cast(canvas, "M-13 11L-17 -9L-7 -1L0 -14L7 -1L17 -9L13 11Z"),
        "border" => GOLD.ring(canvas, 13.0, 6.0),
        "plate" => GOLD.cast(canvas, "M-19 -8H19L13 0L19 8H-19L-13 0Z"),
        "temporary" => {
            GOLD.cast(canvas, "M-11 -15H11Q11 -5 3 0Q11 5 11 15H-11Q-11 5 -3 0Q-11 -5 -11 -15Z")
        }
        _ => GOLD.cast(canvas, &star(5, 17.0, 8.0)),
    };
    Picture::new(("awarded", silk, &badge.kind), [104.0, 104.0], |it| rosette(it, silk, emblem))
        .paint(painter, rect);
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
