//! The journal: who did what, and when.

use egui::Ui;
use fluent_bundle::FluentArgs;
use plafee_club::league::{Desk, GameResult, JournalLine, League, Rules};
use plafee_engines::tidy;
use serde_json::Value;

use super::Drawer;
use crate::club::league::pieces::{Entry, Pager};
use crate::club::league::{Venue, clock, words};
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::widgets::panel_ui;

#[derive(Default)]
pub(super) struct Journal {
    lines: Remote<Vec<JournalLine>>,
    pager: Pager,
}

impl Drawer for Journal {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, _: &Desk) {
        let (look, before) = (counter.look, self.pager.before());
        panel_ui(ui, look, &say!(look, "league-journal"), |ui| {
            let read = |league: League| async move { league.journal(before, Pager::ROWS).await };
            let Some(lines) = venue.show(&mut self.lines, ui, counter, read) else { return };
            ui.spacing_mut().item_spacing.y = 4.0;
            for line in lines.iter() {
                let actor = match line.action.as_str() {
                    "set_streamer" => say!(look, "league-admin"),
                    _ => words::who(look, line.actor.as_ref()),
                };
                let note = line.detail["note"].as_str().map(tidy).filter(|note| !note.is_empty());
                let detail =
                    words::joined([Some(actor), Some(clock::moment(look, &line.at)), note]);
                Entry::new(sentence(look, venue.rules, line), detail).show(ui, look);
            }
            if self.pager.ui(ui, look, lines.iter().map(|line| line.id)) {
                self.lines.reload();
            }
        });
    }
}

/// An action that this version does not know is shown as the club wrote it.
fn sentence(look: &Look, rules: &Rules, line: &JournalLine) -> String {
    let (mut arguments, detail) = (FluentArgs::new(), &line.detail);
    for (name, value) in detail.as_object().into_iter().flatten() {
        match value {
            Value::String(text) => arguments.set(name, tidy(text)),
            Value::Null => arguments.set(name, "none"),
            other => arguments.set(name, other.to_string()),
        }
    }
    let number = |name: &str| detail[name].as_u64().and_then(|number| u32::try_from(number).ok());
    arguments.set("target", words::who(look, line.target.as_ref()));
    if let Some(kills) = number("kills") {
        arguments.set(
            "result",
            words::result(look, GameResult { kills, placement: number("placement") }),
        );
    }
    if let Some(id) = number("card") {
        let card = rules.cards.iter().find(|card| card.id == id);
        arguments.set(
            "card",
            card.map_or_else(|| format!("#{id}"), |card| words::card_name(look, card)),
        );
    }
    if let Ok(kind) = serde_json::from_value(detail["kind"].clone()) {
        arguments.set("kind", words::booster(look, kind));
    }
    let said = look.try_say(&format!("league-did-{}", line.action), Some(&arguments));
    said.unwrap_or_else(|| tidy(&format!("{} {detail}", line.action)))
}
