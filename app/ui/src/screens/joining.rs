//! The wait for a room, and the reason when there is none.

use egui::{Rect, Ui, Vec2, vec2};

use crate::arcade::Request;
use crate::art::{Icon, glow, paint_backdrop, paint_flames};
use crate::look::{Look, say};
use crate::tables::ambient_beat;
use crate::theme::Face;
use crate::visit::Visit;
use crate::widgets::{Button, Text, panel_ui, region, row};

pub(super) fn joining_ui(ui: &mut Ui, look: &Look, visit: &Visit, requests: &mut Vec<Request>) {
    let (theme, screen) = (&look.theme, ui.max_rect());
    paint_backdrop(ui.painter(), theme, screen, screen.height() * 0.62);
    let size = vec2(460.0, 440.0).min(screen.size() - Vec2::splat(24.0));
    let ui = &mut region(ui, "joining", Rect::from_center_size(screen.center(), size));
    let flames = row(ui, 110.0);
    paint_flames(ui.painter(), theme, flames.center(), flames.height());

    let (title, words) = match (&visit.closed, visit.code) {
        (Some(closed), _) if visit.record.is_some() => ("joining-closed", closed.reason.clone()),
        (Some(closed), _) => ("joining-failed", closed.reason.clone()),
        (None, None) => ("joining-opening", say!(look, "joining-opening-help")),
        (None, _) if visit.is_stranded => ("joining-stranded", say!(look, "joining-stranded-help")),
        (None, _) if visit.is_queued => ("joining-queued", say!(look, "joining-queued-help")),
        (None, _) if visit.is_slow => ("joining-searching", say!(look, "joining-slow-help")),
        (None, _) => ("joining-searching", say!(look, "joining-searching-help")),
    };
    panel_ui(ui, look, &say!(look, title), |ui| {
        if let Some(code) = visit.code.filter(|_| visit.record.is_none()) {
            Text::new(look.code(code), Face::Digits, 64.0, theme.bright).show_centred(ui);
        }
        let sign = row(ui, 44.0);
        match &visit.closed {
            Some(closed) if closed.is_fault => {
                Icon::Warning.paint(ui.painter(), sign.center(), 40.0, theme.alert)
            }
            Some(_) => Icon::Check.paint(ui.painter(), sign.center(), 40.0, theme.primary),
            None => chase(ui, look, sign),
        }
        Text::body(words, theme.text).show_centred(ui);
        ui.add_space(6.0);
        let button = match visit.closed {
            Some(_) => Button::new(look, say!(look, "go-home")).filled(),
            None => Button::new(look, say!(look, "cancel")),
        };
        if button.show(ui) {
            requests.push(Request::GoHome);
        }
    });
}

/// A light that runs along a row of lamps.
fn chase(ui: &Ui, look: &Look, rect: Rect) {
    const LAMPS: usize = 7;
    let lit = ambient_beat(ui.ctx()) % LAMPS;
    for lamp in 0..LAMPS {
        let centre = rect.center() + vec2(26.0 * (lamp as f32 - (LAMPS / 2) as f32), 0.0);
        let strength = 0.15 + 0.85 / (1 + (lit + LAMPS - lamp) % LAMPS).pow(2) as f32;
        let colour = look.theme.focus.gamma_multiply(strength);
        glow(
            ui.painter(),
            Rect::from_center_size(centre, Vec2::splat(44.0)),
            colour.gamma_multiply(0.5),
        );
        ui.painter().rect_filled(Rect::from_center_size(centre, Vec2::splat(14.0)), 2.0, colour);
    }
}
