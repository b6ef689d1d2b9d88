//! One value of a form: what it may be, how it is typed or picked, and what the club is sent.

use egui::{Align2, Color32, Rect, Ui};
use serde_json::Value;

use super::typed;
use crate::cosmetics::paint_image;
use crate::look::{Look, say};
use crate::tables::CABINETS;
use crate::theme::TARGET;
use crate::widgets::{Cut, Field, Text, row, stepper_ui, switch_ui};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// From the first number of characters to the second.
    Text(u16, u16),
    Number(u64, u64),
    /// Sent as a share, from 0 to 1.
    Percent,
    /// The id of a new item.
    Id,
    Switch,
    /// A family of strings, and the values that it names.
    Choice(&'static str, &'static [&'static str]),
    Game,
    /// In UTC.
    Time,
    Colour,
    /// A file of the catalogue. The form's owner gives the choices.
    Image,
    /// A built-in item. The form's owner gives the choices.
    Effect,
}

/// Its name on screen is the string `field-KEY`.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: &'static str,
    pub kind: Kind,
    start: &'static str,
    is_optional: bool,
    is_blank: bool,
}

impl Entry {
    pub(super) const fn new(key: &'static str, kind: Kind) -> Self {
        Self { key, kind, start: "", is_optional: false, is_blank: false }
    }

    /// Left empty, it is sent as null.
    pub(super) const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    /// What is stored under its key means something else, so it does not start on that.
    pub(super) const fn blank(self) -> Self {
        Self { is_blank: true, ..self }
    }

    pub(super) const fn starting(self, start: &'static str) -> Self {
        Self { start, ..self }
    }
}

pub(super) struct Input {
    pub key: String,
    pub label: String,
    /// In the empty field.
    pub hint: Option<String>,
    pub kind: Kind,
    is_optional: bool,
    /// Whatever the kind. It is empty for null.
    pub text: String,
    was: String,
    /// Each value, with its name.
    choices: Vec<(String, String)>,
    pub fault: Option<String>,
}

/// A value as a line of text. Null is an empty one.
pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

impl Input {
    /// It starts on `stored`, if there is one.
    pub(super) fn new(look: &Look, entry: &Entry, stored: Option<&Value>) -> Self {
        let Entry { key, kind, start, is_optional, is_blank } = *entry;
        let mut text = stored.filter(|_| !is_blank).map_or_else(|| start.to_owned(), plain);
        if let Some(minute) = text.get(..16).filter(|_| kind == Kind::Time) {
            text = minute.replace('T', " ");
        }
        let (key, label, was) = (key.to_owned(), look.term("field", key), text.clone());
        let mut input = Self {
            key,
            label,
            hint: None,
            kind,
            is_optional,
            text,
            was,
            choices: Vec::new(),
            fault: None,
        };
        let named = |family, value: &str| (value.to_owned(), look.term(family, value));
        let game = |id: &str| (id.to_owned(), look.game_name(id));
        match kind {
            Kind::Choice(family, values) => {
                input.offer(look, values.iter().map(|value| named(family, value)).collect());
            }
            Kind::Game => {
                input.offer(look, CABINETS.iter().map(|it| game(it.game().id())).collect())
            }
            Kind::Image | Kind::Effect => input.offer(look, Vec::new()),
            _ => {}
        }
        input
    }

    /// The value that it started on stays among them, even one that this version does not know.
    pub(super) fn offer(&mut self, look: &Look, mut choices: Vec<(String, String)>) {
        if !self.was.is_empty() && choices.iter().all(|(value, _)| *value != self.was) {
            choices.push((self.was.clone(), plafee_engines::tidy(&self.was)));
        }
        if self.is_optional {
            let own = look.try_say(&format!("field-{}-unset", self.key), None);
            choices.insert(0, (String::new(), own.unwrap_or_else(|| say!(look, "form-none"))));
        }
        if choices.iter().all(|(value, _)| *value != self.text) {
            self.text = choices.first().map(|(value, _)| value.clone()).unwrap_or_default();
        }
        self.choices = choices;
    }

    pub(super) fn name_of(&self, choice: &str) -> Option<String> {
        self.choices.iter().find(|(value, _)| value == choice).map(|(_, name)| name.clone())
    }

    pub(super) fn has_changed(&self) -> bool {
        self.text != self.was
    }

    /// `None` if it is not fit to send. It then says why, under itself.
    pub(super) fn checked(&mut self, look: &Look) -> Option<Value> {
        let value = self.value(look);
        self.fault = value.as_ref().err().cloned();
        value.ok()
    }

    fn value(&self, look: &Look) -> Result<Value, String> {
        let text = self.text.trim();
        match self.kind {
            _ if text.is_empty() && self.is_optional => Ok(Value::Null),
            Kind::Text(least, most) => (usize::from(least)..=usize::from(most))
                .contains(&text.chars().count())
                .then(|| text.into())
                .ok_or_else(|| say!(look, "form-bad-text", least = least, most = most)),
            Kind::Number(least, most) => (typed::whole_number(text)
                .filter(|it| (least..=most).contains(it)))
            .map(Value::from)
            .ok_or_else(|| say!(look, "form-bad-number", least = least, most = look.number(most))),
            Kind::Percent => (text.trim_end_matches('%').trim().replace(',', ".").parse().ok())
                .filter(|percent: &f64| (0.0..=100.0).contains(percent))
                // As text, since 0.575 has no exact float and half a win must round up.
                .map(|percent| format!("{percent}e-2").into())
                .ok_or_else(|| say!(look, "form-bad-percent")),
            Kind::Id => Some(text.to_ascii_lowercase().replace([' ', '-'], "_"))
                .filter(|id| {
                    (1..=32).contains(&id.len())
                        && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
                })
                .map(Value::from)
                .ok_or_else(|| say!(look, "form-bad-id")),
            Kind::Switch => Ok((text == "true").into()),
            Kind::Time => typed::time(text.trim_end_matches('Z'))
                .map(|time| format!("{}:00Z", time.replace(' ', "T")).into())
                .ok_or_else(|| say!(look, "form-bad-time")),
            Kind::Colour => (colour(text).map(|it| it.to_hex()[..7].to_uppercase().into()))
                .ok_or_else(|| say!(look, "form-bad-colour")),
            Kind::Choice(..) | Kind::Game | Kind::Image | Kind::Effect => Ok(text.into()),
        }
    }

    /// True when Enter was pressed in it.
    pub(super) fn ui(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let mut is_submitted = false;
        if self.kind == Kind::Switch {
            let is_on = self.text == "true";
            if switch_ui(ui, look, &self.label, is_on, true) {
                self.text = (!is_on).to_string();
            }
        } else if self.choices.is_empty() {
            let line = row(ui, 10.0).translate(egui::vec2(2.0, 2.0));
            Text::caption(&self.label, look.theme.text).paint(
                ui.painter(),
                line,
                Align2::LEFT_CENTER,
            );
            let rect = row(ui, TARGET);
            is_submitted = self.field_at(ui, look, rect);
        } else {
            let places: Vec<usize> = (0..self.choices.len()).collect();
            let at = self.choices.iter().position(|(value, _)| *value == self.text).unwrap_or(0);
            let name = |at: usize| self.choices[at].1.clone();
            if let Some(at) = stepper_ui(ui, look, &self.label, (&places, at), true, name) {
                self.text = self.choices[at].0.clone();
            }
            if self.kind == Kind::Image && !self.text.is_empty() {
                let rect = row(ui, 72.0);
                paint_image(ui.painter(), rect, Some(&self.text));
            }
        }
        self.fault_ui(ui, look);
        is_submitted
    }

    pub(super) fn fault_ui(&self, ui: &mut Ui, look: &Look) {
        if let Some(fault) = &self.fault {
            Text::caption(fault, look.theme.alert).show(ui);
        }
    }

    /// The bare field. True when Enter was pressed in it.
    pub(super) fn field_at(&mut self, ui: &mut Ui, look: &Look, mut rect: Rect) -> bool {
        // Longer than what is allowed, so that too much is pointed out and not cut off.
        let (limit, hint) = match self.kind {
            Kind::Text(_, most) => (2 * usize::from(most), None),
            Kind::Time => (32, Some("form-time-hint")),
            Kind::Colour => (32, Some("form-colour-hint")),
            _ => (64, None),
        };
        if self.kind == Kind::Colour {
            let fill = colour(self.text.trim()).unwrap_or(look.theme.line);
            ui.painter().rect_filled(rect.cut_right(TARGET), 6.0, fill);
        }
        let hint = hint.or(self.is_optional.then_some("form-optional"));
        let field = Field::new(look, self.label.clone(), limit).faulty(self.fault.is_some());
        let field =
            field.hint(self.hint.clone().or(hint.map(|key| say!(look, key))).unwrap_or_default());
        let is_submitted = field.at(ui, rect, &mut self.text).submitted;
        if self.fault.is_some() {
            self.checked(look);
        }
        is_submitted
    }
}

fn colour(text: &str) -> Option<Color32> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    Color32::from_hex(&format!("#{digits}")).ok().filter(|_| matches!(digits.len(), 3 | 6))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_has_three_or_six_digits() {
        assert_eq!(colour("f80"), colour("#FF8800"));
        assert_eq!(["red", "#ff880080", "ééé"].map(colour), [None; 3]);
    }
}
