//! This device's check of a finished match: the badge, and what lies behind it.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_room::{Audit, MatchResult};

use super::{Dialog, Room};
use crate::arcade::Request;
use crate::art::Icon;
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Text, columns, hotspot, row};

const MOVES_IN_A_ROW: usize = 2;

impl Room<'_> {
    /// `None` if this match has no replay on this device.
    pub(super) fn replay_request(&self, step: u32) -> Option<Request> {
        Some(Request::Watch { path: self.visit.game()?.replay.clone()?, step })
    }

    fn grade(&self, audit: Audit) -> (Icon, Color32, String) {
        let (look, theme) = (self.look, &self.look.theme);
        let (icon, colour) = match audit {
            Audit::Ok => (Icon::Shield, theme.primary),
            Audit::Failed { .. } => (Icon::Warning, theme.alert),
            Audit::Incomplete => (Icon::Warning, theme.gold),
            Audit::Skipped => (Icon::Eye, theme.dim),
        };
        (icon, colour, say!(look, format!("audit-{}", audit.id())))
    }

    pub(super) fn badge_ui(&mut self, ui: &Ui, rect: Rect, result: &MatchResult) {
        let (look, theme, painter) = (self.look, &self.look.theme, ui.painter());
        let (icon, colour, grade) = self.grade(result.audit);
        let (note, ink) = match result.moves_made_for_me.len() {
            0 => (say!(look, "result-details"), theme.dim),
            count => (say!(look, "result-moves-made", count = count), theme.bright),
        };
        let response = hotspot(ui, look, rect, "badge", &format!("{grade}. {note}"), true);
        let fill = theme.lit(colour, if response.hovered() { 0.2 } else { 0.1 });
        painter.rect(rect, 22.0, fill, Stroke::new(1.0, colour), StrokeKind::Inside);
        let mut inside = rect.shrink2(vec2(10.0, 4.0));
        icon.paint(painter, inside.cut_left(26.0).center(), 26.0, colour);
        let (upper, lower) = inside.split_top_bottom_at_fraction(0.52);
        Text::heading(grade, colour).paint(painter, upper, Align2::LEFT_CENTER);
        Text::caption(note, ink).paint(painter, lower, Align2::LEFT_CENTER);
        if response.clicked() {
            self.open(Dialog::Audit);
        }
    }

    pub(super) fn audit_ui(&mut self, ui: &mut Ui) {
        let (look, theme) = (self.look, &self.look.theme);
        let Some((result, _)) = self.visit.game().and_then(|game| game.result.clone()) else {
            self.visit.desk.dialog = None;
            return;
        };
        let (icon, colour, grade) = self.grade(result.audit);
        let centre = row(ui, 56.0).center();
        icon.paint(ui.painter(), centre, 56.0, colour);
        Text::heading(grade, colour).show_centred(ui);
        let fault = if let Audit::Failed { step } = result.audit { Some(step) } else { None };
        let help = format!("audit-{}-help", result.audit.id());
        Text::body(say!(look, help, step = fault.unwrap_or(0)), theme.text).show_centred(ui);
        self.steps_ui(ui, fault.as_slice(), theme.alert);
        let made = &result.moves_made_for_me;
        if !made.is_empty() {
            let count = say!(look, "result-moves-made", count = made.len());
            Text::body(count, theme.bright).show_centred(ui);
            ui.push_id("made", |ui| self.steps_ui(ui, made, theme.focus));
        }
    }

    /// A button for each step, which opens the replay there.
    fn steps_ui(&mut self, ui: &mut Ui, steps: &[u32], colour: Color32) {
        for line in steps.chunks(MOVES_IN_A_ROW) {
            for (&step, place) in line.iter().zip(columns(row(ui, TARGET), line.len())) {
                let request = self.replay_request(step);
                let button = Button::new(self.look, say!(self.look, "result-move", step = step));
                if button.icon(Icon::Film).colour(colour).enabled(request.is_some()).at(ui, place) {
                    self.requests.extend(request);
                }
            }
        }
    }
}
