//! Reporting a player, from their page.

use egui::Ui;
use plafee_club::ReportReason;

use super::Counter;
use super::form::{Form, Step};
use super::input::{Entry, Input, Kind, plain};
use crate::art::Icon;
use crate::look::say;
use crate::widgets::Button;

const REASON: Kind =
    Kind::Choice("report-reason", &["spam", "abuse", "cheating", "nickname", "other"]);
const ENTRIES: [Entry; 2] =
    [Entry::new("reason", REASON), Entry::new("details", Kind::Text(0, 500))];

#[derive(Default)]
pub(super) struct Reporting(Option<Form>);

impl Reporting {
    /// Nothing on one's own page, or for someone who may not write.
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, nickname: &str) {
        let (look, standing) = (counter.look, counter.standing);
        if standing.me.as_ref().is_none_or(|me| me.banned)
            || standing.nickname().is_some_and(|own| own.eq_ignore_ascii_case(nickname))
        {
            return;
        }
        let title = say!(look, "report-player");
        if Button::new(look, &title).icon(Icon::Flag).colour(look.theme.dim).show(ui) {
            self.0 = Some(Form {
                title,
                notes: vec![say!(look, "report-help", name = plafee_engines::tidy(nickname))],
                inputs: ENTRIES.iter().map(|entry| Input::new(look, entry, None)).collect(),
                verb: say!(look, "report-send"),
                ..Form::default()
            });
        }
        let Some(form) = &mut self.0 else { return };
        match form.ui(ui, look) {
            Step::Open => {}
            Step::Filled(values) => {
                let (club, nickname) = (counter.club.clone(), nickname.to_owned());
                let reason = serde_json::from_value(values["reason"].clone());
                form.errand.start(ui.ctx(), async move {
                    let reason = reason.unwrap_or(ReportReason::Other);
                    club.report_player(&nickname, reason, &plain(&values["details"])).await
                });
            }
            Step::Done => {
                counter.toasts.tell(say!(look, "report-sent"));
                self.0 = None;
            }
            Step::Closed => self.0 = None,
        }
    }
}
