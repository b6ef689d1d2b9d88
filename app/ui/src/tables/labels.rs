//! What tables lay over their cloth: small tags, signal bars and sheets.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use plafee_engines::Millis;
use plafee_runtime::signal_bars;

use crate::art::halo;
use crate::look::Look;
use crate::theme::{Face, Theme};
use crate::widgets::{Text, paint_panel};

/// A link's round trip as one to four bars. A silent link, `None`, lights none.
pub(crate) fn paint_link(painter: &Painter, theme: &Theme, rect: Rect, delay: Option<Millis>) {
    let lit = delay.map_or(0, signal_bars);
    let (colour, step) = (if lit > 2 { theme.primary } else { theme.gold }, rect.size() / 4.0);
    for bar in 0..4 {
        let foot = rect.left_bottom() + vec2(step.x * bar as f32, 0.0);
        let shape = Rect::from_two_pos(foot, foot + step * vec2(0.65, -1.0 - bar as f32));
        painter.rect_filled(shape, 0.0, if bar < lit { colour } else { theme.line });
    }
}

/// A count or a short word in a dark pill.
pub(crate) fn paint_tag(painter: &Painter, theme: &Theme, at: Pos2, words: &str, colour: Color32) {
    let text = Text::new(words, Face::Digits, 20.0, colour);
    let rect = Rect::from_center_size(at, vec2(text.width(painter) + 12.0, 20.0));
    painter.rect(rect, 10.0, theme.background, Stroke::new(1.0, colour), StrokeKind::Inside);
    text.paint(painter, rect, Align2::CENTER_CENTER);
}

/// An opaque panel in its own shadow.
pub(crate) fn paint_sheet(painter: &Painter, look: &Look, rect: Rect, accent: Color32) {
    halo(painter, rect, 50.0, look.theme.shade);
    painter.rect_filled(rect, 4.0, look.theme.panel);
    paint_panel(painter, look, rect, accent);
}
