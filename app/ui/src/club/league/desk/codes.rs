//! Gift codes.

use egui::Ui;
use plafee_club::league::{Desk, GiftCode, Phase};

use super::Drawer;
use crate::art::Icon;
use crate::club::Counter;
use crate::club::league::pieces::{self, Entry};
use crate::club::league::{Deed, Venue, form, words};
use crate::club::parts::{self, Side};
use crate::look::{Look, say};
use crate::theme::{GAP, TARGET};
use crate::widgets::{Button, Text, columns, panel_ui};

const AMOUNT: &str = "league-amount";
const USES: &str = "league-uses";

#[derive(Default)]
pub(super) struct Codes {
    amount: String,
    uses: String,
    making: Deed<GiftCode>,
    switching: Deed<GiftCode>,
}

impl Drawer for Codes {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk) {
        let look = counter.look;
        if self.making.done(look, &mut venue.wishes).is_some() {
            (self.amount, self.uses) = Default::default();
        }
        self.switching.done(look, &mut venue.wishes);
        parts::spread(ui, 0.42, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "league-new-code"), |ui| {
                if pieces::is_in_season(ui, look, venue, &[Phase::Upcoming, Phase::Running]) {
                    self.making_ui(ui, look, venue, desk);
                }
            }),
            Side::Right => panel_ui(ui, look, &say!(look, "league-codes"), |ui| {
                if desk.codes.is_empty() {
                    parts::empty_ui(ui, look, Icon::Gift, say!(look, "league-no-codes"));
                }
                self.switching.fault_ui(ui, look);
                ui.spacing_mut().item_spacing.y = 4.0;
                desk.codes.iter().for_each(|code| self.code_ui(ui, counter, venue, code));
            }),
        });
    }
}

impl Codes {
    fn making_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue, desk: &Desk) {
        let [has_amount, has_uses] =
            form::pair_ui(ui, look, [(AMOUNT, &mut self.amount), (USES, &mut self.uses)]);
        let help = if desk.twitch.is_some() {
            say!(look, "league-code-announced")
        } else {
            say!(look, "league-code-by-hand")
        };
        Text::caption(help, look.theme.dim).show(ui);
        self.making.fault_ui(ui, look);
        let (rules, is_idle) = (venue.rules, self.making.is_idle());
        if Button::new(look, say!(look, "league-make-code"))
            .filled()
            .leads(false)
            .enabled(is_idle)
            .show(ui)
            || has_uses && is_idle
        {
            let amount = form::whole(look, AMOUNT, &self.amount, 1..=rules.flakes_cap);
            let typed = amount.and_then(|it| {
                Ok((it, form::whole(look, USES, &self.uses, 1..=rules.code_max_uses)?))
            });
            if let Some((amount, uses)) = self.making.check(typed) {
                let (league, key) = (venue.league.clone(), self.making.retry_key(&(amount, uses)));
                self.making.start(ui, async move { league.create_code(amount, uses, &key).await });
            }
        }
        if has_amount {
            form::focus(ui, look, USES);
        }
    }

    fn code_ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, code: &GiftCode) {
        let (look, &GiftCode { id, is_enabled, .. }) = (counter.look, code);
        let (start, end) =
            code.code.split_at_checked(code.code.len() / 2).unwrap_or((&code.code, ""));
        let written = format!("{start}-{end}");
        let shown = if look.hides_codes { "••••-••••" } else { &written };
        let detail = words::joined([
            (!is_enabled).then(|| say!(look, "league-disabled")),
            Some(words::flakes(look, code.amount)),
            Some(say!(look, "league-used", used = code.used, uses = code.uses)),
            code.announced_at.as_ref().map(|_| say!(look, "league-announced")),
        ]);
        let entry =
            Entry { trail: 3.0 * TARGET + 2.0 * GAP, ..Entry::new(shown.to_owned(), detail) };
        let tools = [
            (say!(look, "league-copy-code", code = shown), Icon::Copy),
            match is_enabled {
                true => (say!(look, "league-disable-code", code = shown), Icon::Pause),
                false => (say!(look, "league-enable-code", code = shown), Icon::Play),
            },
            (say!(look, "league-delete-code", code = shown), Icon::Trash),
        ];
        let mut places = columns(entry.show(ui, look).trail, tools.len()).into_iter();
        match tools.map(|tool| {
            places.next().is_some_and(|place| pieces::tool_at(ui, look, place, tool, id))
        }) {
            [true, ..] => {
                ui.ctx().copy_text(written.clone());
                counter.toasts.tell(say!(look, "copy-code-done"));
            }
            [_, true, _] => {
                let league = venue.league.clone();
                self.switching.start(ui, async move { league.enable_code(id, !is_enabled).await });
            }
            [.., true] => {
                let (action, warning) = (
                    say!(look, "league-delete-code", code = shown),
                    say!(look, "league-delete-code-warning"),
                );
                venue.ask(
                    action,
                    warning,
                    move |league| async move { league.delete_code(id).await },
                );
            }
            _ => {}
        }
    }
}
