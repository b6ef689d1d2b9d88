//! A band of words that announces a big moment, and then goes away.

use egui::emath::easing;
use egui::{Align2, Color32, Painter, Rect, Stroke, vec2};

use super::passage;
use crate::art::halo;
use crate::look::Look;
use crate::theme::Face;
use crate::widgets::Text;

const SECONDS: f32 = 1.3;

/// Unrolls over `rect` at time `since`.
pub(super) fn paint_ribbon(
    painter: &Painter,
    look: &Look,
    rect: Rect,
    (words, colour): (String, Color32),
    since: f64,
) {
    let age = passage(painter.ctx(), since, SECONDS);
    if age <= 0.0 || age >= 1.0 {
        return;
    }
    let unrolled = easing::cubic_out((age * 6.0).min(1.0));
    let band = Rect::from_center_size(rect.center(), rect.size() * vec2(unrolled, 1.0));
    let mut painter = painter.clone();
    painter.multiply_opacity((6.0 * (1.0 - age)).min(1.0));
    halo(&painter, band, 24.0, colour.gamma_multiply(0.6));
    painter.rect(
        band,
        6.0,
        look.theme.background,
        Stroke::new(2.0, colour),
        egui::StrokeKind::Inside,
    );
    Text::new(words, Face::Heading, rect.height() * 0.6, colour).glowing().paint(
        &painter.with_clip_rect(band),
        rect.shrink2(vec2(8.0, 0.0)).translate(vec2(0.0, -1.0)),
        Align2::CENTER_CENTER,
    );
}
