//! What the shop sells and the club awards, drawn. Items are known by their ids in `shop_items`;
//! one that this version has never heard of gets its shelf's plainest look.

mod accessories;
mod avatar;
mod backs;
mod badges;
mod borders;
mod catalogue;
mod coin;
mod faces;
pub(crate) mod inks;
mod plates;
mod trophies;
mod victory;

use std::borrow::Cow;

use egui::{Painter, Pos2, Rect, Vec2};
use plafee_club::{Card, Worn};

pub(crate) use avatar::{paint_avatar, paint_player};
pub(crate) use backs::Back;
pub(crate) use badges::{badge_colour, badge_name, paint_awarded, paint_badge};
pub(crate) use catalogue::{Catalogue, paint_image};
pub(crate) use coin::{paint_coin, paint_fees};
pub(crate) use plates::{cut_plate, paint_plate};
pub(crate) use trophies::paint_trophy;
pub(crate) use victory::Victory;

use crate::look::{Animations, Look};
use crate::manner::Manner;

const NO_ACCESSORY: &str = "no_accessory";
/// Enough for a flicker or a sway, at a third of the cost of every frame.
const FRAME_SECONDS: f32 = 1.0 / 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Border,
    Accessory,
    Nameplate,
    CardTheme,
    Victory,
    AppTheme,
    Badge,
}

impl Shelf {
    pub(crate) const ALL: [Self; 7] = [
        Self::Border,
        Self::Accessory,
        Self::Nameplate,
        Self::CardTheme,
        Self::Victory,
        Self::AppTheme,
        Self::Badge,
    ];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Border => "border",
            Self::Accessory => "accessory",
            Self::Nameplate => "nameplate",
            Self::CardTheme => "card_theme",
            Self::Victory => "victory",
            Self::AppTheme => "app_theme",
            Self::Badge => "badge",
        }
    }

    pub(crate) fn of(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shelf| shelf.id() == id)
    }

    /// What `card` wears from this shelf, unless it is the default.
    pub(crate) fn worn(self, card: &Card) -> Option<&Worn> {
        card.cosmetics.get(self.id())
    }

    /// What is worn, or else the badge that stands in for it, as an item whose look is a colour.
    pub(crate) fn shown(self, card: &Card) -> Option<Cow<'_, Worn>> {
        let held = match self {
            Self::Border => card.border_badge.as_ref(),
            Self::Nameplate => card.plate_badge.as_ref(),
            _ => None,
        };
        self.worn(card).map(Cow::Borrowed).or_else(|| {
            let badge = &held?.badge;
            Some(Cow::Owned(Worn {
                name: Some(badge.name.clone()),
                effect: Some(badge_colour(badge).to_hex()),
                image_path: badge.image_path.clone(),
                ..Worn::default()
            }))
        })
    }
}

/// An item's name in the player's language, if this version knows the item.
pub(crate) fn item_name(look: &Look, item: &str) -> Option<String> {
    look.try_say(&format!("item-{item}"), None)
}

/// The name that the club gives an item, translated unless an admin has changed it. A built-in item
/// is named as its id is spelt.
pub(crate) fn ware_name(look: &Look, item: &str, name: &str) -> String {
    let spelt = name.to_lowercase().replace([' ', '-'], "_");
    let is_as_shipped = spelt == item || (item, name) == (NO_ACCESSORY, "None");
    item_name(look, item).filter(|_| is_as_shipped).unwrap_or_else(|| plafee_engines::tidy(name))
}

/// Whether an item has a look of its own, and not its shelf's fallback.
#[cfg(test)]
pub(crate) fn has_art(shelf: Shelf, item: &str) -> bool {
    use self::{accessories::Accessory, borders::Border, plates::Plate};
    match shelf {
        Shelf::Border => Border::of(item) != Border::Unknown,
        Shelf::Accessory => item == NO_ACCESSORY || Accessory::of(item) != Accessory::Unknown,
        Shelf::Nameplate => Plate::of(item) != Plate::Unknown,
        Shelf::CardTheme => item == "plain" || Back::of(item).is_some(),
        Shelf::Victory => Victory::of(item).is_some(),
        Shelf::AppTheme => crate::theme::Theme::of_item(item).is_some(),
        Shelf::Badge => badges::Badge::of(item) != badges::Badge::Unknown,
    }
}

fn is_moving(painter: &Painter) -> bool {
    Manner::of(painter.ctx()).animations == Animations::Full
}

/// The seconds that drive what never stops moving. It wakes only a window that is in front and
/// shows `rect`, and stays at 0 unless animations are full.
fn clock(painter: &Painter, rect: Rect) -> f32 {
    if !is_moving(painter) {
        return 0.0;
    }
    let ctx = painter.ctx();
    let (time, is_focused) = ctx.input(|input| (input.time, input.focused));
    if is_focused && painter.clip_rect().intersects(rect) {
        ctx.request_repaint_after_secs(FRAME_SECONDS);
    }
    // Within the hour, an `f32` still counts milliseconds.
    (time % 3600.0) as f32
}

/// Three numbers from 0 to 1. Multiples of irrational numbers scatter evenly, with no generator.
fn scatter(index: u16) -> [f32; 3] {
    [0.618_034, 0.754_878, 0.569_84].map(|step| (step * f32::from(index + 1)).fract())
}

fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}
