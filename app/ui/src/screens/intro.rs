//! The first launch's boot sequence: flames, wordmark, progress bar, and a zoom into the arcade.

use std::ops::Range;

use egui::emath::easing;
use egui::{Align2, Event, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, remap_clamp, vec2};

use super::statistics::paint_gauge;
use crate::art::{glow, paint_backdrop, paint_kindling, paint_lettering};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::Text;

/// In seconds.
const FLAMES: Range<f32> = 0.1..1.2;
const WORDMARK: Range<f32> = 1.2..2.0;
const BAR: Range<f32> = 2.0..3.2;
const ZOOM: Range<f32> = 3.3..3.9;
const STEPS: [&str; 3] = ["intro-shuffling", "intro-waking", "intro-ready"];

#[derive(Default)]
pub(crate) struct Intro {
    /// When its first frame was drawn.
    start: Option<f64>,
}

impl Intro {
    /// Returns false once it has ended, or been skipped by any key or click.
    pub(crate) fn ui(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let (theme, screen, now) = (&look.theme, ui.max_rect(), ui.input(|input| input.time));
        let age = (now - *self.start.get_or_insert(now)) as f32;
        let stage = |span: Range<f32>| remap_clamp(age, span.start..=span.end, 0.0..=1.0);
        let rush = easing::cubic_in(stage(ZOOM));

        let mut painter = ui.painter().clone();
        painter.set_opacity(stage(BAR));
        paint_backdrop(&painter, theme, screen, screen.height() * (0.74 - 0.14 * rush));
        painter.set_opacity(1.0 - rush);
        let width = (screen.width() * 0.86).min(screen.height() * 0.8);
        let (middle, zoom) = (screen.center(), 1.0 + 9.0 * rush);
        let light = Rect::from_center_size(middle, vec2(2.2, 1.8) * width * zoom);
        glow(&painter, light, theme.primary.gamma_multiply(0.1 * stage(FLAMES) + 0.5 * rush));
        let flames = middle - vec2(0.0, 0.31 * width * zoom);
        paint_kindling(&painter, theme, flames, 0.42 * width * zoom, stage(FLAMES));
        paint_lettering(&painter, theme, middle, width * zoom, stage(WORDMARK));

        if age >= BAR.start && rush == 0.0 {
            let bar =
                Rect::from_center_size(middle + vec2(0.0, 0.19 * width), vec2(0.7 * width, 14.0));
            paint_gauge(ui, look, bar, stage(BAR), theme.primary);
            let step = STEPS[(stage(BAR) * (STEPS.len() - 1) as f32 + 0.1) as usize];
            let line = bar.translate(vec2(0.0, 32.0)).expand2(vec2(0.15 * width, 0.0));
            Text::heading(say!(look, step), theme.text).at(ui, line, Align2::CENTER_CENTER);
        }
        let foot = pos2(middle.x, screen.bottom() - TARGET);
        let hint = Rect::from_center_size(foot, vec2(screen.width() - 24.0, TARGET));
        Text::body(say!(look, "intro-hint"), theme.dim).paint(
            &painter,
            hint,
            Align2::CENTER_CENTER,
        );

        let anywhere = ui.interact(screen, ui.id().with("intro"), Sense::click());
        anywhere.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, say!(look, "intro-skip"))
        });
        let is_key = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
        ui.ctx().request_repaint();
        age < ZOOM.end && !anywhere.clicked() && !ui.input(|input| input.events.iter().any(is_key))
    }
}
