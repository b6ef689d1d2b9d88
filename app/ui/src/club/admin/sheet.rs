//! One row up close: the deeds that it offers, then the form of the one that was chosen.

use egui::Ui;
use serde_json::{Map, Value};

use super::card::Card;
use super::desk::Desk;
use super::economy::item_title;
use super::god::GodMode;
use super::register::{Act, Deed, Register, Row};
use crate::club::form::{Form, Step};
use crate::club::input::{Input, Kind, plain};
use crate::club::{Counter, Page, Remote, parts};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, announce, dialog_ui, row};

/// A trophy's rule is made of both, so neither is sent alone.
const RULE: [&str; 2] = ["counts", "game"];

pub(super) struct Sheet {
    register: &'static Register,
    /// Null for one that is being made.
    row: Value,
    form: Option<(&'static Deed, Form)>,
    images: Remote<Value>,
    items: Remote<Value>,
}

pub(super) enum Outcome {
    Closed,
    /// A page to show in place of the list, and what it is about.
    Opened(String, Box<dyn Page>),
}

impl Sheet {
    pub(super) fn of(register: &'static Register, row: Value) -> Self {
        Self { register, row, form: None, images: Remote::default(), items: Remote::default() }
    }

    pub(super) fn creating(look: &Look, register: &'static Register, deed: &'static Deed) -> Self {
        let mut sheet = Self::of(register, Value::Null);
        sheet.begin(look, deed);
        sheet
    }

    fn title(&self, look: &Look) -> Option<String> {
        (!self.row.is_null()).then(|| (self.register.line)(look, Row(&self.row)).title)
    }

    fn subject(&self, deed: &Deed) -> Map<String, Value> {
        let named =
            deed.subject.iter().map(|&(argument, column)| (argument, self.row[column].clone()));
        let fixed = deed.fixed.map(|(argument, value)| (argument, value.into()));
        named.chain(fixed).map(|(argument, value)| (argument.to_owned(), value)).collect()
    }

    fn begin(&mut self, look: &Look, deed: &'static Deed) -> Option<Outcome> {
        let (name, mut subject) = (look.term("admin-do", deed.name), self.title(look));
        let page: Box<dyn Page> = match deed.act {
            Act::Open(register) => Box::new(Desk::new(look, register, self.subject(deed))),
            Act::GodMode => {
                subject = subject.map(|player| format!("{name} · {player}"));
                Box::new(GodMode::of(plain(&self.row["id"])))
            }
            Act::Call(_) | Act::Edit(_) => {
                let about = look.try_say(&format!("admin-about-{}", deed.name), None);
                let is_saved = matches!(deed.act, Act::Edit(_)) || self.row.is_null();
                let form = Form {
                    notes: subject.into_iter().chain(about).collect(),
                    inputs: deed
                        .entries
                        .iter()
                        .map(|it| Input::new(look, it, self.row.get(it.key)))
                        .collect(),
                    verb: if is_saved { say!(look, "admin-save") } else { name.clone() },
                    title: name,
                    is_grave: deed.is_grave,
                    ..Form::default()
                };
                self.form = Some((deed, form));
                return None;
            }
        };
        Some(Outcome::Opened(subject.unwrap_or_default(), page))
    }

    /// `None` while it stays open.
    pub(super) fn ui(&mut self, ui: &Ui, counter: &mut Counter) -> Option<Outcome> {
        let look = counter.look;
        if let Some((deed, mut form)) = self.form.take() {
            self.offer_choices(ui, counter, &mut form.inputs);
            match form.ui(ui, look) {
                Step::Open => {}
                Step::Filled(values) => self.send(ui, counter, deed, &mut form, values),
                Step::Done => {
                    counter.toasts.tell(say!(look, "admin-done", deed = form.title));
                    counter.membership.refresh();
                    return Some(Outcome::Closed);
                }
                Step::Closed => return self.row.is_null().then_some(Outcome::Closed),
            }
            self.form = Some((deed, form));
            return None;
        }
        let (title, mut chosen) = (look.term("admin", self.register.name), None);
        if !dialog_ui(ui, look, &title, 500.0, |ui| chosen = self.deeds_ui(ui, counter)) {
            return Some(Outcome::Closed);
        }
        let deed = chosen?;
        ui.ctx().request_repaint();
        self.begin(look, deed)
    }

    fn deeds_ui(&self, ui: &mut Ui, counter: &Counter) -> Option<&'static Deed> {
        let (look, theme, shown) = (counter.look, &counter.look.theme, Row(&self.row));
        let card = Card::new(ui, look, self.register, shown, ui.available_width());
        let place = row(ui, card.height());
        card.paint(ui, look, place, false);
        announce(ui, place, &card.spoken());

        let is_super = counter.standing.me.as_ref().is_some_and(|me| me.role == "super_admin");
        let is_offered =
            |deed: &&Deed| (deed.is_offered)(shown) && (is_super || !deed.needs_super_admin);
        let deeds: Vec<_> = self.register.deeds.iter().filter(is_offered).collect();
        let narrowest = if deeds.len() > 3 { 220.0 } else { f32::MAX };
        let mut chosen = None;
        for (place, deed) in parts::grid(ui, deeds.len(), narrowest, TARGET).into_iter().zip(deeds)
        {
            let colour = match (deed.is_grave, deed.needs_super_admin) {
                (true, _) => theme.alert,
                (_, true) => theme.gold,
                _ => theme.primary,
            };
            if Button::new(look, look.term("admin-do", deed.name))
                .icon(deed.icon)
                .colour(colour)
                .at(ui, place)
            {
                chosen = Some(deed);
            }
        }
        chosen
    }

    /// The catalogue's files, and the built-in items of the shelf that the form is on.
    fn offer_choices(&mut self, ui: &Ui, counter: &Counter, inputs: &mut [Input]) {
        let (look, ctx) = (counter.look, ui.ctx());
        let shelf = inputs.iter().find(|it| it.key == "shelf").map(|it| it.text.clone());
        for input in inputs {
            if input.kind == Kind::Image
                && let Some(images) = self.images.rows(ctx, counter, "list_images")
            {
                input.offer(
                    look,
                    Row::all(&images)
                        .map(|it| (it.word("path").to_owned(), it.text("path")))
                        .collect(),
                );
            } else if input.kind == Kind::Effect
                && let Some(items) = self.items.rows(ctx, counter, "list_items")
            {
                let alike = Row::all(&items)
                    .filter(|it| it.is("built_in") && it.maybe("shelf") == shelf.as_deref());
                let named = |it: Row| (it.word("id").to_owned(), item_title(look, it));
                input.offer(look, alike.map(named).collect());
            }
        }
    }

    fn send(
        &self,
        ui: &Ui,
        counter: &Counter,
        deed: &Deed,
        form: &mut Form,
        mut values: Map<String, Value>,
    ) {
        let mut arguments = self.subject(deed);
        let function = match deed.act {
            Act::Edit(function) => {
                let has_changed =
                    |key: &str| form.inputs.iter().any(|it| it.key == key && it.has_changed());
                values.retain(|key, _| {
                    has_changed(key) || RULE.contains(&&**key) && RULE.into_iter().any(has_changed)
                });
                if values.is_empty() {
                    form.fault = Some(say!(counter.look, "admin-unchanged"));
                    return;
                }
                arguments.insert("changes".to_owned(), values.into());
                function
            }
            Act::Call(function) => {
                arguments.extend(values);
                function
            }
            Act::Open(_) | Act::GodMode => return,
        };
        let call = super::call(counter.club.clone(), function, arguments.into());
        form.errand.start(ui.ctx(), async move { call.await.map(drop) });
    }
}
