//! A dialog of inputs, which stays as it was typed until the club has taken it.

use egui::Ui;
use plafee_club::{ClubError, Code};
use plafee_engines::tidy;
use serde_json::{Map, Value};

use super::input::Input;
use super::{Errand, parts};
use crate::look::{Look, say};
use crate::widgets::{Button, Text, dialog_ui};

#[derive(Default)]
pub(super) struct Form {
    pub title: String,
    /// Paragraphs above the inputs.
    pub notes: Vec<String>,
    pub inputs: Vec<Input>,
    /// The name of the button that sends it.
    pub verb: String,
    /// What it does cannot be undone, so a stray Enter does not send it.
    pub is_grave: bool,
    pub fault: Option<String>,
    /// Its owner starts this on [`Step::Filled`].
    pub errand: Errand<Result<(), ClubError>>,
}

pub(super) enum Step {
    Open,
    /// The values by key, all fit to send.
    Filled(Map<String, Value>),
    /// The club has taken it.
    Done,
    Closed,
}

/// With the club's own words for what was wrong, where its code alone does not say.
pub(super) fn explained(look: &Look, fault: &ClubError) -> String {
    match fault {
        ClubError::Refused {
            code:
                Code::BadValue
                | Code::BadText
                | Code::DraftOutdated
                | Code::TooManyTries
                | Code::BuiltIn,
            detail: Some(detail),
        } => format!("{}\n{}", look.club_error(fault), tidy(detail)),
        ClubError::Refused { code: Code::AdultsOnly, .. } => say!(look, "pool-for-adults"),
        _ => look.club_error(fault),
    }
}

/// `None` if any is unfit. Each of those says why.
pub(super) fn values<'a>(
    look: &Look,
    inputs: impl IntoIterator<Item = &'a mut Input>,
) -> Option<Map<String, Value>> {
    let checked: Vec<_> =
        inputs.into_iter().map(|it| Some((it.key.clone(), it.checked(look)?))).collect();
    checked.into_iter().collect()
}

impl Form {
    pub(super) fn ui(&mut self, ui: &Ui, look: &Look) -> Step {
        match self.errand.answer() {
            Some(Ok(())) => return Step::Done,
            Some(Err(fault)) => self.fault = Some(explained(look, &fault)),
            None => {}
        }
        let (title, mut is_sent, mut is_cancelled) = (self.title.clone(), false, false);
        let is_open = dialog_ui(ui, look, &title, 440.0, |ui| {
            is_sent = self.contents_ui(ui, look);
            // With no other control, the keyboard would start on the grave one.
            is_cancelled = self.is_grave
                && self.inputs.is_empty()
                && Button::new(look, say!(look, "cancel")).leads(true).show(ui);
        });
        if !is_open || is_cancelled {
            ui.ctx().request_repaint();
            return Step::Closed;
        }
        if !is_sent || self.errand.is_busy() {
            return Step::Open;
        }
        ui.ctx().request_repaint();
        let filled = values(look, &mut self.inputs);
        self.fault = filled.is_none().then(|| say!(look, "form-unfit"));
        filled.map_or(Step::Open, Step::Filled)
    }

    fn contents_ui(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let (theme, mut is_submitted) = (&look.theme, false);
        for note in &self.notes {
            Text::body(note, theme.bright).show(ui);
        }
        for input in &mut self.inputs {
            is_submitted |= input.ui(ui, look);
        }
        if let Some(fault) = &self.fault {
            parts::fault_ui(ui, look, fault);
        }
        let colour = if self.is_grave { theme.alert } else { theme.primary };
        let send = Button::new(look, &self.verb).id("send").colour(colour).filled().leads(false);
        send.enabled(!self.errand.is_busy()).show(ui) || is_submitted && !self.is_grave
    }
}
