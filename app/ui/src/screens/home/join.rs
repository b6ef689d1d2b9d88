//! The ways into someone else's room: a code, or the room that was never left.

use egui::{Align2, Ui};
use plafee_room::{CodeError, TargetError};
use plafee_runtime::Opening;

use super::Home;
use crate::arcade::Request;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::screens::is_wide;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Field, Text, panel_ui, region, row};

/// Room for the longest link, and whatever a chat program wraps it in.
const MAX_TYPED: usize = 10_000;

impl Home {
    pub(super) fn rejoin_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        let Some(record) = &self.last_room else { return };
        let (code, game) = (record.code, look.about(record.plan.game, "name"));
        let people = look.list(record.people().map(|member| member.name.clone()));
        panel_ui(ui, look, &say!(look, "home-last-room"), |ui| {
            Text::new(look.code(code), Face::Digits, 32.0, look.theme.gold).show_centred(ui);
            let (line, about) = (row(ui, 14.0), format!("{game} · {people}"));
            Text::caption(about, look.theme.text).at(ui, line, Align2::CENTER_CENTER);
            let mut rect = row(ui, TARGET);
            let forget = Button::new(look, say!(look, "home-forget"))
                .icon_only(Icon::Close)
                .colour(look.theme.dim);
            let forget_at = rect.cut_right(TARGET);
            if Button::new(look, say!(look, "home-rejoin"))
                .colour(look.theme.gold)
                .filled()
                .at(ui, rect)
            {
                requests.push(Request::Rejoin);
            }
            if forget.at(ui, forget_at) {
                self.last_room = None;
                requests.push(Request::ForgetLastRoom);
            }
        });
    }

    pub(super) fn join_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        panel_ui(ui, look, &say!(look, "home-join-title"), |ui| {
            let mut rect = row(ui, TARGET + 4.0);
            let button = rect.cut_right((rect.width() * 0.34).min(150.0));
            let typing = Field::new(look, say!(look, "home-code"), MAX_TYPED)
                .hint("____-____".to_owned())
                .font(Face::Digits, 34.0)
                .secret(look.hides_codes)
                .faulty(self.fault().is_some())
                .at(ui, rect, &mut self.code);
            if self.code.len() <= "K7QF - M2XD".len() && !self.code.contains(':') {
                self.code.make_ascii_uppercase();
            }
            let target = self.code.parse::<Opening>();
            let join = Button::new(look, say!(look, "home-join")).colour(look.theme.focus);
            let join = if target.is_ok() { join.filled() } else { join };
            if join.at(ui, button) || typing.submitted {
                self.tried = Some(self.code.clone());
                requests.extend(target.map(Request::from));
            }
            let help = match self.fault() {
                Some(fault) => Text::caption(look.target_error(&fault), look.theme.alert),
                None => Text::caption(say!(look, "home-code-help"), look.theme.dim),
            };
            if !is_wide(ui) {
                return help.show(ui);
            }
            // As high as the Player 1 card beside it, whatever it says.
            let rect = row(ui, TARGET);
            help.show(&mut region(ui, "help", rect.with_min_y(rect.top() + 2.0)));
        });
    }

    /// A code that is merely unfinished is no fault until it is tried.
    fn fault(&self) -> Option<TargetError> {
        let is_unfinished = |fault: &_| matches!(fault, TargetError::Code(CodeError::Length(..8)));
        let fault = self.code.parse::<Opening>().err();
        fault.filter(|fault| !is_unfinished(fault) || self.tried.as_ref() == Some(&self.code))
    }
}
