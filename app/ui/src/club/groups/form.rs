//! The dialog that creates a group, or edits one.

use egui::Ui;
use plafee_club::{ClubError, Group, GroupPage};

use crate::club::{Counter, Errand, parts};
use crate::look::say;
use crate::widgets::{Button, Field, Text, dialog_ui, switch_ui};

const NAME: std::ops::RangeInclusive<usize> = 3..=50;
const MAX_DESCRIPTION: usize = 500;

#[derive(Default)]
pub(super) struct Form {
    /// `None` for a new group.
    id: Option<i64>,
    name: String,
    description: String,
    is_private: bool,
    errand: Errand<Result<GroupPage, ClubError>>,
    refusal: Option<String>,
}

pub(super) enum Outcome {
    Open,
    Saved(i64),
    Closed,
}

impl Form {
    pub(super) fn editing(group: &Group) -> Self {
        let Group { id, name, description, is_private, .. } = group.clone();
        Self { id: Some(id), name, description, is_private, ..Self::default() }
    }

    pub(super) fn ui(&mut self, ui: &Ui, counter: &mut Counter) -> Outcome {
        let look = counter.look;
        match self.errand.answer() {
            Some(Ok(page)) => {
                counter.circle.revision += 1;
                ui.ctx().request_repaint();
                return Outcome::Saved(page.group.id);
            }
            Some(Err(fault)) => self.refusal = Some(look.club_error(&fault)),
            None => {}
        }
        let title = say!(look, if self.id.is_some() { "group-edit" } else { "group-new" });
        match dialog_ui(ui, look, &title, 420.0, |ui| self.fields_ui(ui, counter)) {
            true => Outcome::Open,
            false => Outcome::Closed,
        }
    }

    fn fields_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let look = counter.look;
        let field = |name: &str, limit| Field::new(look, say!(look, name), limit);
        let name = field("group-name", *NAME.end()).hint(say!(look, "group-name-hint"));
        let description = field("group-description", MAX_DESCRIPTION).hint(String::new());
        let is_submitted = parts::field_ui(ui, look, name, &mut self.name)
            | parts::field_ui(ui, look, description, &mut self.description);
        self.is_private ^= switch_ui(ui, look, &say!(look, "group-private"), self.is_private, true);
        let help = if self.is_private { "group-private-help" } else { "group-open-help" };
        Text::caption(say!(look, help), look.theme.dim).show(ui);
        self.refusal.iter().for_each(|refusal| parts::fault_ui(ui, look, refusal));

        let is_ready = NAME.contains(&self.name.trim().chars().count()) && !self.errand.is_busy();
        let save = say!(look, if self.id.is_some() { "group-save" } else { "group-create" });
        if Button::new(look, save).filled().enabled(is_ready).show(ui) || is_submitted && is_ready {
            let (club, id, is_private) = (counter.club.clone(), self.id, self.is_private);
            let (name, about) = (self.name.clone(), self.description.clone());
            self.errand.start(ui.ctx(), async move {
                match id {
                    Some(id) => {
                        club.edit_group(id, Some(&name), Some(&about), Some(is_private)).await
                    }
                    None => club.create_group(&name, &about, is_private).await,
                }
            });
        }
    }
}
