//! One item of the catalogue, in words and as a tile.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use fluent_bundle::FluentArgs;
use plafee_club::{ShopItem, Worn};

use super::preview::Model;
use crate::art::{Icon, halo};
use crate::cosmetics::{Shelf, paint_fees, ware_name};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, hotspot};

/// What a tile needs under its preview.
pub(super) const LABEL_HEIGHT: f32 = 66.0;

#[derive(Clone, Copy)]
pub(super) struct Ware<'a> {
    pub item: &'a ShopItem,
    pub model: Model<'a>,
}

pub(super) fn name_of(look: &Look, item: &ShopItem) -> String {
    ware_name(look, &item.id, &item.name)
}

impl Ware<'_> {
    pub(super) fn shelf(self) -> Option<Shelf> {
        Shelf::of(&self.item.shelf)
    }

    /// What it asks of a buyer.
    pub(super) fn condition(self) -> Option<String> {
        let (look, item) = (self.model.look, self.item);
        let mut count = FluentArgs::new();
        count.set("count", look.number(item.required?));
        let needs =
            look.try_say(&format!("shop-needs-{}", item.requirement.as_ref()?), Some(&count));
        Some(needs.unwrap_or_else(|| say!(look, "shop-needs-other")))
    }

    pub(super) fn rarity(self) -> Option<(String, Color32)> {
        let (look, rarity) = (self.model.look, self.item.rarity.as_deref()?);
        let colour = match rarity {
            "rare" => look.theme.blue,
            "epic" => look.theme.alert,
            "legendary" => look.theme.gold,
            _ => look.theme.text,
        };
        Some((look.try_say(&format!("shop-rarity-{rarity}"), None)?, colour))
    }

    /// `typed` is what a plate would say, if its buyer has begun to type.
    pub(super) fn paint_preview(self, ui: &Ui, rect: Rect, typed: Option<String>) {
        let (item, model) = (self.item, self.model);
        let worn = model.card.cosmetics.values().find(|worn| worn.item == item.id).cloned();
        let sample = || (!item.owned).then(|| say!(model.look, "shop-words-sample"));
        let text = typed.or_else(sample).filter(|_| item.takes_text);
        let tried = worn.unwrap_or_else(|| Worn {
            item: item.id.clone(),
            text,
            name: Some(name_of(model.look, item)),
            effect: item.effect.clone(),
            image_path: item.image_path.clone(),
        });
        model.paint(ui.painter(), rect, self.shelf(), tried);
    }

    /// True when pressed.
    pub(super) fn tile_ui(self, ui: &Ui, rect: Rect) -> bool {
        let (item, look, painter) = (self.item, self.model.look, ui.painter());
        let (theme, name, fees) =
            (&look.theme, name_of(look, item), look.number(item.price.into()));
        let (state, colour) = match (item.equipped, item.owned, item.requirement_met) {
            (true, ..) => (say!(look, "shop-worn"), theme.primary),
            (_, true, _) if item.is_default => (say!(look, "shop-free"), theme.focus),
            (_, true, _) => (say!(look, "shop-owned"), theme.focus),
            (.., true) => (say!(look, "shop-price", fees = fees), theme.gold),
            _ => (say!(look, "shop-locked", fees = fees), theme.dim),
        };
        let spoken = say!(look, "option-is", option = name.as_str(), value = state.as_str());
        let response = hotspot(ui, look, rect, &item.id, &spoken, true);
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        let heat = ui.ctx().animate_bool(response.id, response.hovered() || response.has_focus());
        let (light, width) = if item.equipped { (1.0, 2.0) } else { (0.3 + 0.7 * heat, 1.0) };
        if light > 0.3 {
            halo(painter, rect, 16.0, colour.gamma_multiply(0.4 * (light - 0.3)));
        }
        let edge = Stroke::new(width, theme.lit(colour, light));
        painter.rect(rect, 8.0, theme.lit(colour, 0.07 + 0.06 * heat), edge, StrokeKind::Inside);

        let mut inside = rect.shrink(5.0);
        let (foot, title) = (inside.cut_bottom(26.0), inside.cut_bottom(14.0));
        self.paint_preview(ui, inside, None);
        if let Some((rarity, colour)) = self.rarity() {
            Text::new(rarity, Face::Body, 11.0, colour).paint(
                painter,
                inside.shrink2(vec2(5.0, 2.0)),
                Align2::LEFT_TOP,
            );
        }
        Text::body(name, theme.bright).paint(painter, title, Align2::CENTER_CENTER);
        let foot = foot.translate(vec2(0.0, -3.0));
        if item.owned {
            let words = Text::heading(state, colour).paint(
                painter,
                foot.translate(vec2(10.0, -1.0)),
                Align2::CENTER_CENTER,
            );
            let icon = if item.equipped { Icon::Person } else { Icon::Check };
            icon.paint(painter, words.left_center() + vec2(-14.0, 1.0), 15.0, colour);
        } else {
            let price = paint_fees(
                painter,
                foot,
                Align2::CENTER_CENTER,
                &look.number(item.price.into()),
                colour,
            );
            if !item.requirement_met {
                Icon::Lock.paint(painter, price.right_center() + vec2(14.0, 0.0), 16.0, colour);
            }
        }
        response.clicked()
    }
}
