//! The roulette, with one pocket for each kind of card.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Painter, Rect, Stroke, Vec2, lerp};
use plafee_engines::flip7::{Card, RuleSet};

use super::deck::{BRASS, BRONZE, IVORY, NIGHT, colours, sign};
use crate::art::{Canvas, Ink, Picture, circle, glow};

/// Clockwise from the top.
#[rustfmt::skip]
const POCKETS: [Card; 22] = {
    use Card::*;
    [
        Number(7), Plus(2), Number(12), Number(1), Freeze, Number(9), Number(4), Plus(8),
        Number(11), Number(2), TimesTwo, Number(6), FlipThree, Number(10), Number(3), Plus(4),
        Number(0), Plus(10), Number(8), SecondChance, Number(5), Plus(6),
    ]
};
const MAHOGANY: Color32 = Color32::from_rgb(0x5A, 0x22, 0x14);
/// In the picture's units, of which the bowl's radius is 100.
const POCKETS_OUTER: f32 = 83.0;
const POCKETS_INNER: f32 = 50.0;

fn pockets(rules: RuleSet) -> Vec<Card> {
    let is_in_deck = |card: &Card| rules == RuleSet::Official || !matches!(card, Card::Number(8..));
    POCKETS.into_iter().filter(is_in_deck).collect()
}

/// How far the wheel is turned when this card's pocket is at the top.
fn angle_of(rules: RuleSet, card: Option<Card>) -> f32 {
    let pockets = pockets(rules);
    let index = pockets.iter().position(|&pocket| Some(pocket) == card).unwrap_or(0);
    -TAU * index as f32 / pockets.len() as f32
}

/// The wheel and its ball, `time` of the way from one card's pocket to another's.
pub(super) fn paint_spin(
    painter: &Painter,
    rect: Rect,
    rules: RuleSet,
    [from, to]: [Option<Card>; 2],
    time: f32,
) {
    let (eased, unit) = (easing::cubic_out(time), rect.width() / 200.0);
    let (from, to) = (angle_of(rules, from), angle_of(rules, to));
    paint_wheel(painter, rect, rules, from + ((to - from).rem_euclid(TAU) + TAU) * eased);

    // The ball runs the other way round the track, then drops into the pocket at the top.
    let on_track = (time * 10.0).min((1.0 - time) * 2.5).min(1.0);
    let reach = lerp(POCKETS_INNER + 7.0..=POCKETS_OUTER + 5.0, on_track) * unit;
    let ball = rect.center() + Vec2::angled(-TAU * (0.25 + 2.0 * eased)) * reach;
    glow(
        painter,
        Rect::from_center_size(ball, Vec2::splat(26.0 * unit)),
        IVORY.gamma_multiply(0.6),
    );
    painter.circle(ball, 4.4 * unit, Color32::WHITE, Stroke::new(0.8 * unit, NIGHT));
}

pub(super) fn paint_wheel(painter: &Painter, rect: Rect, rules: RuleSet, angle: f32) {
    glow(painter, rect.expand(rect.width() * 0.3), Color32::BLACK);
    Picture::new("flip7 bowl", [200.0; 2], bowl).paint(painter, rect);
    Picture::new(("flip7 rotor", rules == RuleSet::Official), [200.0; 2], |canvas| {
        rotor(canvas, rules)
    })
    .turned(angle)
    .paint(painter, rect);
    let pointer = |canvas: &mut Canvas| {
        canvas.fill("M-8 -9H8L0 9Z", Ink::Down(IVORY, BRASS));
        canvas.stroke("M-8 -9H8L0 9Z", 1.2, NIGHT);
    };
    let size = Vec2::splat(rect.width() * 0.1);
    Picture::new("flip7 pointer", [20.0; 2], pointer)
        .paint(painter, Rect::from_center_size(rect.lerp_inside([0.5, 0.05]), size));
}

fn bowl(canvas: &mut Canvas) {
    canvas.fill(&circle(0.0, 0.0, 99.0), Ink::Down(BRASS, BRONZE));
    let (light, dark) = (MAHOGANY.lerp_to_gamma(BRONZE, 0.35), MAHOGANY.lerp_to_gamma(NIGHT, 0.5));
    canvas.fill(&circle(0.0, 0.0, 97.5), Ink::Down(light, dark));
    canvas.fill(&circle(0.0, 0.0, 90.0), Ink::Down(NIGHT, MAHOGANY));
    canvas.around(24, |canvas| {
        canvas.fill(&circle(0.0, -93.7, 2.8), BRASS.gamma_multiply(0.25));
        canvas.fill(&circle(0.0, -93.7, 1.4), IVORY);
    });
}

fn rotor(canvas: &mut Canvas, rules: RuleSet) {
    let pockets = pockets(rules);
    let share = 360.0 / pockets.len() as f32;
    let (sin, cos) = (share / 2.0).to_radians().sin_cos();
    let wedge = |radius: f32| {
        let (x, y) = (radius * sin, -radius * cos);
        format!("M0 0L{} {y}A{radius} {radius} 0 0 1 {x} {y}Z", -x)
    };
    for (index, card) in pockets.into_iter().enumerate() {
        let (ground, colour) = colours(card);
        canvas.placed([0.0; 2], 1.0, share * index as f32, |canvas| {
            canvas.fill(&wedge(POCKETS_OUTER), ground);
            canvas.fill(&wedge(POCKETS_INNER + 13.0), NIGHT.gamma_multiply(0.55));
            canvas.stroke(&wedge(POCKETS_OUTER), 0.9, BRASS);
            canvas.placed([0.0, -72.5], 0.68, 0.0, |canvas| sign(canvas, card, colour));
        });
    }
    canvas.stroke(&circle(0.0, 0.0, POCKETS_INNER + 13.0), 0.7, BRASS);
    canvas.fill(&circle(0.0, 0.0, POCKETS_INNER + 1.0), Ink::Down(BRASS, BRONZE));
    canvas.fill(&circle(0.0, 0.0, POCKETS_INNER - 1.0), Ink::Round(BRONZE, MAHOGANY));
    canvas.around(4, |canvas| {
        canvas.fill("M-3 0L-1.2 -38H1.2L3 0Z", BRASS);
        canvas.fill(&circle(0.0, -40.0, 3.6), Ink::Round(IVORY, BRASS));
    });
    canvas.fill(&circle(0.0, 0.0, 10.0), Ink::Round(IVORY, BRASS));
}
