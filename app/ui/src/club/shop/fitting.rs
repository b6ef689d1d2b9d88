//! An item close up: where it is bought, worn and taken off.

use egui::Ui;

use super::ware::Ware;
use crate::club::parts;
use crate::cosmetics::Shelf;
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Field, Text, row};

const MOST_SIGNS: usize = 5;

#[derive(Clone, Debug)]
pub(super) enum Wish {
    /// With the words of an item that takes some.
    Buy(Option<String>),
    Wear,
    TakeOff,
}

pub(super) struct Fitting {
    pub item: String,
    /// Why the club said no.
    pub refusal: Option<String>,
    typed: String,
}

impl Fitting {
    pub(super) fn of(item: &str) -> Self {
        Self { item: item.to_owned(), refusal: None, typed: String::new() }
    }

    /// A visitor who is not signed in has no `balance`.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        ware: Ware,
        balance: Option<u64>,
        is_free: bool,
    ) -> Option<Wish> {
        let (item, look, theme) = (ware.item, ware.model.look, &ware.model.look.theme);
        let height = (ui.ctx().content_rect().height() * 0.26).clamp(110.0, 230.0);
        let stage = row(ui, height);
        ware.paint_preview(ui, stage, self.words());
        let shelf = ware.shelf().map_or("other", Shelf::id);
        Text::body(say!(look, format!("shop-about-{shelf}")), theme.text).show_centred(ui);
        if !item.description.is_empty() {
            Text::body(look.catalogue(&item.description), theme.bright).show_centred(ui);
        }
        if let Some(condition) = ware.condition() {
            Text::body(condition, theme.bright).show_centred(ui);
        }
        if let Some(refusal) = &self.refusal {
            parts::fault_ui(ui, look, refusal);
        }
        let Some(balance) = balance else {
            Text::body(say!(look, "shop-sign-in"), theme.dim).show_centred(ui);
            return None;
        };
        let button = |key: &str| Button::new(look, say!(look, key)).enabled(is_free);
        match (item.owned, item.equipped) {
            (false, _) => self.offer_ui(ui, ware, balance, is_free),
            (true, true) if !item.is_default => {
                button("shop-take-off").show(ui).then_some(Wish::TakeOff)
            }
            (true, false) if ware.shelf() != Some(Shelf::Badge) => {
                button("shop-wear").filled().show(ui).then_some(Wish::Wear)
            }
            (true, is_worn) => {
                let state = say!(look, if is_worn { "shop-worn" } else { "shop-owned" });
                Text::heading(state, theme.primary).show_centred(ui);
                None
            }
        }
    }

    fn offer_ui(&mut self, ui: &mut Ui, ware: Ware, balance: u64, is_free: bool) -> Option<Wish> {
        let (item, look, theme) = (ware.item, ware.model.look, &ware.model.look.theme);
        let price = u64::from(item.price);
        if item.takes_text {
            let is_faulty = !self.typed.trim().is_empty() && self.words().is_none();
            let place = row(ui, TARGET);
            // Longer than a plate, so that too many signs are pointed out and not cut off.
            Field::new(look, say!(look, "shop-words"), 4 * MOST_SIGNS).faulty(is_faulty).at(
                ui,
                place,
                &mut self.typed,
            );
            let colour = if is_faulty { theme.alert } else { theme.dim };
            Text::caption(say!(look, "shop-words-help"), colour).show_centred(ui);
        }
        let (terms, can_buy) = match balance.checked_sub(price) {
            _ if !item.requirement_met => (say!(look, "shop-needs-unmet"), false),
            None => (say!(look, "shop-short", fees = look.number(price - balance)), false),
            Some(left) => (say!(look, "shop-final", fees = look.number(left)), true),
        };
        Text::body(terms, if can_buy { theme.gold } else { theme.ember }).show_centred(ui);
        let is_ready = can_buy && is_free && item.takes_text == self.words().is_some();
        let buy = Button::new(look, say!(look, "shop-buy", fees = look.number(price)));
        // A sale is final, so a stray Enter must not make one.
        let buy = buy.filled().leads(false).colour(theme.gold);
        buy.enabled(is_ready).show(ui).then(|| Wish::Buy(self.words()))
    }

    /// What was typed, as the club would keep it, if the club would take it.
    fn words(&self) -> Option<String> {
        let words = self.typed.trim().to_ascii_uppercase();
        let is_allowed = |sign: char| sign.is_ascii_alphanumeric() || " !?".contains(sign);
        ((1..=MOST_SIGNS).contains(&words.len()) && words.chars().all(is_allowed)).then_some(words)
    }
}
