//! A password as it is typed: its rules, and the warning before it crosses a network in the clear.

use egui::{Align2, Ui};

use super::{Counter, parts};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::widgets::{Cut, Field, Text, announce, switch_ui};

/// The club refuses more than 72 bytes, and says so. Cutting a pasted one short would hide that.
const MAX_TYPED: usize = 200;

type Rule = (&'static str, fn(&str) -> bool);
const RULES: [Rule; 4] = [
    ("password-long", |typed| typed.chars().count() >= 8),
    ("password-capital", |typed| typed.chars().any(char::is_uppercase)),
    ("password-digit", |typed| typed.chars().any(|c| c.is_ascii_digit())),
    ("password-symbol", |typed| typed.chars().any(|c| !c.is_alphanumeric())),
];

#[derive(Default)]
pub(super) struct Password {
    typed: String,
    accepts_plain_http: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Age {
    /// Its rules are shown, and checked before it is sent.
    New,
    Existing,
}

impl Password {
    /// True when Enter was pressed in it.
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &Counter, name: String, age: Age) -> bool {
        let look = counter.look;
        let field = Field::new(look, name, MAX_TYPED).hint(String::new()).secret(true);
        let is_submitted = parts::field_ui(ui, look, field, &mut self.typed);
        if age == Age::New {
            self.rules_ui(ui, look);
        }
        if counter.standing.exposes_passwords() {
            parts::notice_ui(
                ui,
                look,
                Icon::Warning,
                look.theme.gold,
                &say!(look, "password-exposed"),
            );
            let name = say!(look, "password-send-anyway");
            self.accepts_plain_http ^= switch_ui(ui, look, &name, self.accepts_plain_http, true);
        }
        is_submitted
    }

    fn rules_ui(&self, ui: &mut Ui, look: &Look) {
        let half = ui.available_width() / 2.0 - 10.0;
        for (mut place, (rule, holds)) in
            parts::grid(ui, RULES.len(), half, 14.0).into_iter().zip(RULES)
        {
            let (words, is_met) = (say!(look, rule), holds(&self.typed));
            let state = if is_met { "password-rule-met" } else { "password-rule-unmet" };
            announce(ui, place, &say!(look, state, rule = &words));
            let (icon, colour) = if is_met {
                (Icon::Check, look.theme.primary)
            } else {
                (Icon::Close, look.theme.dim)
            };
            icon.paint(ui.painter(), place.cut_left(12.0).center(), 13.0, colour);
            Text::caption(words, colour).paint(ui.painter(), place, Align2::LEFT_CENTER);
        }
    }

    /// The password, or in a sentence why it may not be sent.
    pub(super) fn to_send(&self, counter: &Counter, age: Age) -> Result<String, String> {
        let look = counter.look;
        if age == Age::New && !RULES.iter().all(|(_, holds)| holds(&self.typed)) {
            Err(say!(look, "refused-weak-password"))
        } else if counter.standing.exposes_passwords() && !self.accepts_plain_http {
            Err(say!(look, "password-not-sent"))
        } else {
            Ok(self.typed.clone())
        }
    }

    pub(super) fn clear(&mut self) {
        self.typed.clear();
    }
}
