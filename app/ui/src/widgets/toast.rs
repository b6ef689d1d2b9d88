//! Short messages that come and go by themselves.

use egui::{Align, Id, LayerId, Order, Rect, Stroke, StrokeKind, Ui, accesskit, pos2, vec2};

use super::Text;
use crate::art::{Icon, halo};
use crate::look::Look;
use crate::screens::is_wide;

const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub(crate) struct Toasts(Vec<Toast>);

struct Toast {
    words: String,
    is_warning: bool,
    /// Its time runs from when it is first drawn, so that a hidden window misses nothing.
    until: Option<f64>,
}

impl Toasts {
    pub(crate) fn tell(&mut self, words: String) {
        self.push(Toast { words, is_warning: false, until: None });
    }

    pub(crate) fn warn(&mut self, words: String) {
        self.push(Toast { words, is_warning: true, until: None });
    }

    fn push(&mut self, toast: Toast) {
        self.0.retain(|earlier| earlier.words != toast.words);
        self.0.push(toast);
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub(crate) fn ui(&mut self, ui: &Ui, look: &Look) {
        let (theme, screen, now) = (&look.theme, ui.max_rect(), ui.input(|input| input.time));
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::new("toasts")));
        self.0.retain(|toast| toast.until.is_none_or(|until| now < until));
        // Clear of the bar that says whose turn it is, and of the table where there is room beside it.
        let (mut top, lane) = match is_wide(ui) {
            true => (screen.top() + 68.0, screen.with_min_x(screen.right() - 328.0)),
            false => (screen.top() + 108.0, screen),
        };
        for toast in &mut self.0 {
            let until = *toast.until.get_or_insert(now + 2.0 + toast.words.len() as f64 / 20.0);
            ui.ctx().request_repaint_after_secs((until - now) as f32);
            let (icon, colour) = match toast.is_warning {
                true => (Icon::Warning, theme.alert),
                false => (Icon::Check, theme.focus),
            };
            let width = (lane.width() - 90.0).min(460.0);
            let galley =
                Text::body(&toast.words, theme.bright).wrapped(&painter, width, Align::Min);
            let size = galley.size() + vec2(62.0, 26.0);
            let rect = Rect::from_min_size(pos2(lane.center().x - size.x / 2.0, top), size);
            halo(&painter, rect, 24.0, colour.gamma_multiply(0.35));
            painter.rect(
                rect,
                8.0,
                theme.lit(colour, 0.1),
                Stroke::new(1.5, colour),
                StrokeKind::Inside,
            );
            icon.paint(&painter, rect.left_center() + vec2(24.0, 0.0), 20.0, colour);
            painter.galley(rect.min + vec2(46.0, 13.0), galley, theme.bright);
            // No widget stands for it, so that it never takes a click from what lies under it.
            ui.ctx().accesskit_node_builder(Id::new(("toast", &toast.words)), |node| {
                node.set_role(accesskit::Role::Alert);
                node.set_live(accesskit::Live::Polite);
                node.set_label(toast.words.as_str());
            });
            top = rect.bottom() + 8.0;
        }
    }
}
