//! The logo over the marquee.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::art::{paint_flames, paint_wordmark};
use crate::look::{Look, say};
use crate::tables::ambient_beat;
use crate::widgets::{Cut, Text};

const SLOGANS: [&str; 3] = ["marquee-pick", "marquee-code", "marquee-free"];

pub(super) fn sign_ui(ui: &Ui, look: &Look, mut rect: Rect) {
    let (theme, painter, beat) = (&look.theme, ui.painter(), ambient_beat(ui.ctx()));
    let marquee = rect.cut_bottom((rect.height() * 0.2).clamp(34.0, 44.0));
    let (flames, word) = rect.split_top_bottom_at_fraction(0.5);
    paint_flames(painter, theme, flames.center(), flames.height() * 1.14);
    paint_wordmark(painter, theme, word.center(), word.height() * 4.5);

    let marquee = Rect::from_center_size(marquee.center(), marquee.size().min(vec2(620.0, 44.0)));
    let edge = Stroke::new(1.0, theme.lit(theme.alert, 0.6));
    painter.rect(marquee, 6.0, theme.lit(theme.alert, 0.07), edge, StrokeKind::Inside);
    let bulbs = (marquee.width() / 14.0) as usize;
    for bulb in 0..bulbs {
        let x = marquee.left() + marquee.width() * (bulb as f32 + 0.5) / bulbs as f32;
        for (y, phase) in
            [(marquee.top() + 5.0, bulb + 2 * beat), (marquee.bottom() - 5.0, bulb + beat)]
        {
            let colour = if phase % 3 == 0 { theme.gold } else { theme.lit(theme.gold, 0.25) };
            painter.circle_filled(pos2(x, y), 1.8, colour);
        }
    }
    let slogan = say!(look, SLOGANS[beat / 8 % SLOGANS.len()]);
    Text::heading(slogan, theme.bright).at(
        ui,
        marquee.shrink2(vec2(12.0, 0.0)).translate(vec2(0.0, -1.0)),
        Align2::CENTER_CENTER,
    );
}
