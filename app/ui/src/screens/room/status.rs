//! The banner over a table: whose turn it is, or why it is nobody's.

use egui::{Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::Millis;
use plafee_room::{Order, Stage, TableView};

use super::{Dialog, Room};
use crate::art::{Icon, halo};
use crate::look::say;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text};

/// A shorter pause is a beat of the game: it gets no countdown, and no button to skip it.
const LONG_PAUSE: Millis = 2_000;

impl Room<'_> {
    pub(super) fn status_ui(&mut self, ui: &Ui, mut rect: Rect, view: &TableView) {
        let (look, theme, painter) = (self.look, &self.look.theme, ui.painter());
        let is_paused = self.record.stage == Stage::Paused;
        let is_in_suspense = self.visit.is_in_suspense(ui.input(|input| input.time));
        let is_running =
            self.visit.game().is_some_and(|game| game.result.is_none()) && !self.visit.is_host_lost;
        let mut pressed = |key: &str, icon| {
            let place = rect.cut_right((rect.width() * 0.38).min(190.0));
            let place = Rect::from_center_size(place.center(), vec2(place.width(), TARGET));
            Button::new(look, say!(look, key)).icon(icon).colour(theme.focus).at(ui, place)
        };
        let pause_left =
            view.status.pause_left.filter(|&left| left >= LONG_PAUSE && !is_in_suspense);
        let can_order = self.is_owner() && is_running;
        if self.visit.is_stranded && pressed("abandon", Icon::Stop) {
            self.open(Dialog::Abandon);
        } else if can_order && is_paused {
            if pressed("resume", Icon::Play) {
                self.order(Order::Pause(false));
            }
        } else if can_order && pause_left.is_some() && pressed("skip", Icon::Skip) {
            self.order(Order::Skip);
        }

        let is_my_turn = self.visit.is_my_turn() && !is_in_suspense;
        let (words, colour) = match is_in_suspense {
            true => (say!(look, "status-suspense"), theme.focus),
            false => self.status(view),
        };
        // Only one's own turn is a solid bar: it reads the same without colour.
        let (fill, ink) = match is_my_turn {
            true => (colour, theme.background),
            false => (theme.lit(colour, 0.08), colour),
        };
        if is_my_turn {
            halo(painter, rect, 26.0, colour.gamma_multiply(0.5));
        }
        painter.rect(rect, 8.0, fill, Stroke::new(1.0, theme.lit(colour, 0.6)), StrokeKind::Inside);
        let mut inside = rect.shrink2(vec2(12.0, 0.0));
        if let Some(left) = view
            .status
            .timer_left
            .or(pause_left)
            .filter(|_| is_running && !is_paused && !is_in_suspense)
        {
            self.countdown_ui(ui, inside.cut_right(36.0), left, ink);
        }
        if is_my_turn {
            let line = inside.translate(vec2(0.0, -1.0));
            Text::new(words, Face::Heading, 24.0, ink).at(ui, line, Align2::CENTER_CENTER);
        } else {
            let size = if rect.height() < TARGET { 16.0 } else { 20.0 };
            Text::new(words, Face::Body, size, ink).within(ui, inside, Align::Center);
        }
    }

    fn status(&self, view: &TableView) -> (String, Color32) {
        let (look, theme) = (self.look, &self.look.theme);
        if let Some((result, _)) = self.visit.game().and_then(|game| game.result.as_ref()) {
            (self.verdict(result), theme.gold)
        } else if self.visit.is_stranded {
            (say!(look, "status-stranded"), theme.alert)
        } else if self.visit.is_host_lost {
            (say!(look, "host-lost"), theme.alert)
        } else if self.record.stage == Stage::Paused {
            (say!(look, "status-paused"), theme.gold)
        } else if self.visit.is_my_turn() {
            (say!(look, "status-your-turn"), theme.primary)
        } else if view.prompt.is_some() {
            (say!(look, "status-sent"), theme.dim)
        } else if let Some(awaited) =
            self.table().and_then(|table| table.status(look, view)).or_else(|| look.awaited(view))
        {
            (awaited, theme.text)
        } else {
            (say!(look, "status-between"), theme.focus)
        }
    }

    /// `left` counts from when the view came.
    fn countdown_ui(&self, ui: &Ui, rect: Rect, left: Millis, colour: Color32) {
        let arrived = self.visit.game().map_or(0.0, |game| game.arrived);
        let seconds = (left as f64 / 1000.0 - (ui.input(|input| input.time) - arrived)).max(0.0);
        if seconds > 0.0 {
            ui.ctx().request_repaint_after_secs(seconds.fract() as f32 + 0.03);
        }
        Text::new(seconds.ceil().to_string(), Face::Digits, 32.0, colour).at(
            ui,
            rect,
            Align2::RIGHT_CENTER,
        );
    }
}
