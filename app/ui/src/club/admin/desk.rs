//! A register on screen: its filters, its rows and its pages.

use egui::{Align, Ui};
use plafee_club::{Club, ClubError};
use serde_json::{Map, Value, json};

use super::card::Card;
use super::register::{Paging, Register, Row};
use super::sheet::{Outcome, Sheet};
use crate::art::Icon;
use crate::club::input::{Input, Kind};
use crate::club::{Counter, Page, Remote, form, parts};
use crate::look::{Look, say};
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Button, Cut, Text, announce, columns, hotspot, panel_ui, row};

const PAGE: usize = 50;
const NARROWEST_CARD: f32 = 420.0;

pub(super) struct Desk {
    register: &'static Register,
    /// The arguments that the row which opened this one has settled.
    fixed: Map<String, Value>,
    filters: Vec<Input>,
    /// The filters as they were last applied.
    applied: Map<String, Value>,
    /// Where each page after the first starts.
    cursors: Vec<Value>,
    rows: Remote<Value>,
    sheet: Option<Sheet>,
    /// What a deed has opened in place of the list, and about what.
    inner: Option<(String, Box<dyn Page>)>,
}

impl Desk {
    pub(super) fn new(look: &Look, register: &'static Register, fixed: Map<String, Value>) -> Self {
        let free = register.filters.iter().filter(|entry| !fixed.contains_key(entry.key));
        let mut filters: Vec<_> = free.map(|entry| Input::new(look, entry, None)).collect();
        let applied = form::values(look, &mut filters).unwrap_or_default();
        let (cursors, rows, sheet, inner) = Default::default();
        Self { register, fixed, filters, applied, cursors, rows, sheet, inner }
    }

    fn filters_ui(&mut self, ui: &mut Ui, look: &Look) {
        let mut is_asked = false;
        for input in &mut self.filters {
            if let Kind::Text(..) = input.kind {
                let mut line = row(ui, TARGET);
                let place = line.cut_right(TARGET);
                input.hint = Some(input.label.clone());
                is_asked |= input.field_at(ui, look, line);
                is_asked |= Button::new(look, say!(look, "admin-search"))
                    .icon_only(Icon::Right)
                    .at(ui, place);
                input.fault_ui(ui, look);
            } else {
                let before = input.text.clone();
                input.ui(ui, look);
                is_asked |= input.text != before;
            }
        }
        if is_asked && let Some(applied) = form::values(look, &mut self.filters) {
            (self.applied, self.cursors) = (applied, Vec::new());
            self.rows.reload();
        }
    }

    fn arguments(&self) -> Value {
        let mut arguments =
            Value::Object(self.applied.clone().into_iter().chain(self.fixed.clone()).collect());
        match (self.register.paging, self.cursors.last()) {
            (Paging::Offset, Some(skip)) => arguments["skip"] = skip.clone(),
            (Paging::Cursor(_), Some(before)) => arguments["before"] = before.clone(),
            _ => {}
        }
        arguments
    }

    fn rows_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, register, arguments) = (counter.look, self.register, self.arguments());
        let Some(rows) = self.rows.show(ui, counter, |club| list(club, register, arguments)) else {
            return;
        };
        let rows: Vec<Row> = Row::all(&rows).collect();
        if rows.is_empty() {
            parts::empty_ui(ui, look, register.icon, say!(look, "admin-empty"));
        }
        let in_a_row = ((ui.available_width() / NARROWEST_CARD) as usize).max(1);
        let width = (ui.available_width() + GAP) / in_a_row as f32 - GAP;
        for (at, chunk) in rows.chunks(in_a_row).enumerate() {
            let cards: Vec<_> =
                chunk.iter().map(|&row| Card::new(ui, look, register, row, width)).collect();
            let height = cards.iter().map(Card::height).fold(0.0, f32::max);
            for (column, (card, place)) in
                cards.iter().zip(columns(row(ui, height), in_a_row)).enumerate()
            {
                let is_hot = if register.deeds.is_empty() {
                    announce(ui, place, &card.spoken());
                    false
                } else {
                    let response = hotspot(ui, look, place, (at, column), &card.spoken(), true);
                    if response.clicked() {
                        self.sheet = Some(Sheet::of(register, card.row.0.clone()));
                    }
                    response.hovered()
                };
                card.paint(ui, look, place, is_hot);
            }
        }
        self.pages_ui(ui, look, &rows);
    }

    fn pages_ui(&mut self, ui: &mut Ui, look: &Look, rows: &[Row]) {
        let last = rows.last().filter(|_| rows.len() >= PAGE);
        let next = last.and_then(|last| match self.register.paging {
            Paging::Whole => None,
            Paging::Offset => Some(json!(PAGE * (self.cursors.len() + 1))),
            Paging::Cursor(column) => Some(last.0[column].clone()),
        });
        if next.is_none() && self.cursors.is_empty() {
            return;
        }
        let (halves, pages) = (columns(row(ui, TARGET), 2), self.cursors.len());
        if Button::new(look, say!(look, "admin-previous")).enabled(pages > 0).at(ui, halves[0]) {
            self.cursors.pop();
        }
        if Button::new(look, say!(look, "admin-next")).enabled(next.is_some()).at(ui, halves[1]) {
            self.cursors.extend(next);
        }
        if self.cursors.len() != pages {
            self.rows = Remote::default();
            ui.ctx().request_repaint();
        }
    }
}

impl Page for Desk {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let (look, register) = (counter.look, self.register);
        let title = look.term("admin", register.name);
        if let Some((subject, page)) = &mut self.inner {
            let mut bar = row(ui, TARGET);
            let back =
                Button::new(look, say!(look, "admin-back", section = title)).icon_only(Icon::Left);
            let goes_back = back.at(ui, bar.cut_left(TARGET));
            Text::new(&*subject, Face::Body, 18.0, look.theme.bright).within(ui, bar, Align::Min);
            page.ui(ui, counter);
            if goes_back {
                self.inner = None;
                self.rows.reload();
            }
            return;
        }
        panel_ui(ui, look, &title, |ui| {
            if let Some(deed) = &register.new
                && Button::new(look, look.term("admin-do", deed.name)).icon(deed.icon).show(ui)
            {
                self.sheet = Some(Sheet::creating(look, register, deed));
            }
            self.filters_ui(ui, look);
            self.rows_ui(ui, counter);
        });
        let Some(outcome) = self.sheet.as_mut().and_then(|sheet| sheet.ui(ui, counter)) else {
            return;
        };
        if let Outcome::Opened(subject, page) = outcome {
            self.inner = Some((subject, page));
        }
        self.sheet = None;
        self.rows.reload();
        ui.ctx().request_repaint();
    }
}

async fn list(
    club: Club,
    register: &'static Register,
    arguments: Value,
) -> Result<Value, ClubError> {
    let read = match register.function {
        Some(function) => super::call(club, function, arguments).await?,
        None => json!(club.rules().await?),
    };
    Ok((register.arrange)(read))
}
