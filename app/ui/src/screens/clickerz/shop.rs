//! What tadpoles buy: generators, and the upgrades that double them.

use egui::{
    Align, Align2, Color32, Event, Key, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use plafee_engines::clickerz::{Amount, BALANCE, Generator, Item, Marsh, Offer};

use super::Shore;
use super::art::{Tadpole, paint_habitat};
use super::pond::Pond;
use crate::art::{Icon, halo};
use crate::club::parts::segments_ui;
use crate::look::{Look, say};
use crate::screens::is_wide;
use crate::sound::{self, Cue};
use crate::theme::Face;
use crate::widgets::{
    Cut, Text, digit_pressed, hotspot, is_shortcut_pressed, is_tried, paint_digit, row,
};

const AMOUNTS: [Amount; 3] = [Amount::One, Amount::Ten, Amount::Most];
const UPGRADE_WIDTH: f32 = 76.0;

pub(super) struct Shop {
    amount: Amount,
}

impl Default for Shop {
    fn default() -> Self {
        Self { amount: Amount::One }
    }
}

impl Shop {
    pub(super) fn ui(&mut self, ui: &mut Ui, shore: &mut Shore, pond: &mut Pond) {
        let (look, height) = (shore.look, if is_wide(ui) { 84.0 } else { 62.0 });
        let describe = |amount| match amount {
            Amount::One => say!(look, "clickerz-buy-count", count = 1),
            Amount::Ten => say!(look, "clickerz-buy-count", count = 10),
            Amount::Most => say!(look, "clickerz-buy-most"),
        };
        self.amount =
            segments_ui(ui, look, (&AMOUNTS, self.amount), describe).unwrap_or(self.amount);
        if is_shortcut_pressed(ui, Key::B) {
            self.amount = AMOUNTS[(self.amount as usize + 1) % AMOUNTS.len()];
        }
        let mut wanted = None;
        for generator in Generator::ALL {
            let mut rect = row(ui, height);
            let (upgrade, side) = (Item::Upgrade(generator), rect.cut_right(UPGRADE_WIDTH));
            if generator_at(ui, shore, rect, generator, self.amount) {
                wanted = Some(Item::Generator(generator));
            }
            if upgrade_at(ui, shore, side, upgrade) {
                wanted = Some(upgrade);
            }
        }
        let mut rect = row(ui, height);
        if upgrade_at(ui, shore, rect.cut_right(UPGRADE_WIDTH), Item::ClickUpgrade) {
            wanted = Some(Item::ClickUpgrade);
        }
        click_at(ui, shore, rect);

        if let Some(item) = wanted.or_else(|| item_by_key(ui)) {
            match shore.keeper.buy(item, self.amount) {
                Ok(_) => sound::play(ui.ctx(), Cue::Plant),
                Err(fault) => return shore.refuse(ui, fault),
            }
            if let Item::Generator(generator) | Item::Upgrade(generator) = item {
                pond.plant(generator, ui.input(|input| input.time));
            }
            ui.ctx().request_repaint();
        }
    }
}

/// A digit buys a generator, and with Shift its upgrade.
fn item_by_key(ui: &Ui) -> Option<Item> {
    let row = usize::from(digit_pressed(ui)?) - 1;
    let is_shifted =
        |event: &Event| matches!(event, Event::Key { modifiers, .. } if modifiers.shift);
    match Generator::ALL.get(row) {
        Some(&generator) if ui.input(|input| input.events.iter().any(is_shifted)) => {
            Some(Item::Upgrade(generator))
        }
        Some(&generator) => Some(Item::Generator(generator)),
        None => (row == Generator::ALL.len()).then_some(Item::ClickUpgrade),
    }
}

fn is_on_offer(offer: Option<Offer>) -> bool {
    offer.is_some_and(|offer| offer.is_unlocked && offer.is_affordable)
}

/// It fills as its price comes within reach.
fn paint_plate(ui: &Ui, shore: &Shore, control: &Response, offer: Option<Offer>, colour: Color32) {
    let (theme, painter, rect) = (&shore.look.theme, ui.painter(), control.rect);
    let (fill, edge) = if is_on_offer(offer) {
        let heat = ui.ctx().animate_bool(control.id, control.hovered());
        let pressed = f32::from(control.is_pointer_button_down_on());
        halo(painter, rect, 10.0, colour.gamma_multiply(0.16 + 0.2 * heat));
        (theme.lit(colour, 0.13 + 0.06 * (heat + pressed)), colour)
    } else {
        (theme.panel, theme.line)
    };
    painter.rect(rect, 8.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    if let Some(offer) = offer.filter(|offer| offer.is_unlocked && !offer.is_affordable) {
        let reached = rect.width() * (shore.marsh.save().tadpoles / offer.price) as f32;
        let filled = painter.with_clip_rect(rect.with_max_x(rect.left() + reached));
        filled.rect_filled(rect.shrink(1.5), 7.0, colour.gamma_multiply(0.09));
    }
}

/// The square for a picture, and the two lines beside it.
fn parts_of(rect: Rect) -> (Rect, Rect, Rect) {
    let mut inside = rect.shrink2(vec2(6.0, 4.0));
    let picture = inside.cut_left(inside.height());
    let words = Rect::from_center_size(inside.center(), vec2(inside.width() - 4.0, 48.0));
    let (upper, lower) = words.split_top_bottom_at_fraction(0.46);
    (picture, upper, lower)
}

/// True when it is pressed, even in vain.
fn generator_at(ui: &Ui, shore: &Shore, rect: Rect, generator: Generator, amount: Amount) -> bool {
    let (look, marsh, tier) = (shore.look, shore.marsh, generator as usize);
    let (theme, painter, owned) = (&look.theme, ui.painter(), marsh.save().owned[tier]);
    let (offer, kind) =
        (marsh.offer(Item::Generator(generator), amount), look.named(BALANCE.generators[tier].id));
    let lock = offer.filter(|offer| !offer.is_unlocked).map(|_| {
        let below = look.named(BALANCE.generators[tier - 1].id);
        say!(look, "clickerz-needs", count = BALANCE.owned_to_unlock, kind = below)
    });
    let name = match (offer, &lock) {
        (_, Some(lock)) => say!(look, "option-is", option = kind.as_str(), value = lock.as_str()),
        (None, _) => say!(look, "option-is", option = kind.as_str(), value = owned),
        (Some(offer), _) => {
            let (count, price) = (offer.count, look.price(offer.price));
            say!(
                look,
                "clickerz-offer",
                kind = kind.as_str(),
                count = count,
                price = price,
                owned = owned
            )
        }
    };
    let control = hotspot(ui, look, rect, tier, &name, is_on_offer(offer));
    paint_plate(ui, shore, &control, offer, theme.primary);
    paint_digit(painter, theme, rect.left_top() + Vec2::splat(8.0), tier);

    let (picture, mut upper, mut lower) = parts_of(rect);
    let opacity = if lock.is_some() { 0.25 } else { 1.0 };
    paint_habitat(painter, generator, picture.lerp_inside([0.5, 0.75]), picture.height(), opacity);
    if owned > 0 {
        let count = Text::new(owned.to_string(), Face::Digits, 28.0, theme.bright);
        upper.max.x = count.paint(painter, upper, Align2::RIGHT_CENTER).left() - 4.0;
    }
    let ink = if lock.is_some() { theme.dim } else { theme.bright };
    Text::body(kind, ink).paint(painter, upper, Align2::LEFT_CENTER);
    if let Some(lock) = lock {
        Icon::Lock.paint(painter, picture.center(), 20.0, theme.dim);
        Text::caption(lock, theme.dim).paint(painter, lower, Align2::LEFT_CENTER);
    } else if let Some(offer) = offer {
        let ink = if offer.is_affordable { theme.primary } else { theme.dim };
        let price = Text::new(look.price(offer.price), Face::Body, 15.0, ink);
        lower.min.x = price.paint(painter, lower, Align2::LEFT_CENTER).right() + 4.0;
        let gain = look.rate(gain_of(marsh, generator, offer.count));
        let gain = say!(look, "clickerz-gain", rate = gain);
        let counted = Text::caption(format!("×{} {gain}", offer.count), theme.dim);
        let has_room = offer.count > 1 && counted.width(painter) <= lower.width();
        let text = if has_room { counted } else { Text::caption(gain, theme.dim) };
        text.paint(painter, lower, Align2::RIGHT_CENTER);
    }
    is_tried(&control)
}

/// What that many more would add to each second.
fn gain_of(marsh: &Marsh, generator: Generator, count: u32) -> f64 {
    let mut save = marsh.save().clone();
    save.owned[generator as usize] += count;
    Marsh::new(save).output() - marsh.output()
}

fn click_at(ui: &Ui, shore: &Shore, rect: Rect) {
    let (look, theme, painter) = (shore.look, &shore.look.theme, ui.painter());
    painter.rect_filled(rect, 8.0, theme.panel.gamma_multiply(0.8));
    let (picture, upper, lower) = parts_of(rect);
    let place =
        picture.expand(picture.height() * 0.15).translate(vec2(picture.height() * 0.15, 0.0));
    Tadpole::of(shore.marsh).paint(painter, place);
    Text::body(say!(look, "clickerz-spawn"), theme.bright).paint(
        painter,
        upper,
        Align2::LEFT_CENTER,
    );
    let value = say!(look, "clickerz-per-click", rate = look.rate(shore.marsh.click_value()));
    Text::caption(value, theme.dim).within(ui, lower, Align::Min);
}

/// Its name, how many are bought, how many there are, and the generators that the next one needs.
fn ladder(look: &Look, marsh: &Marsh, item: Item) -> (String, u32, usize, u32) {
    let Item::Upgrade(generator) = item else {
        let steps = BALANCE.click_upgrade_prices.len();
        return (say!(look, "clickerz-spawn"), marsh.save().click_upgrades, steps, 0);
    };
    let bought = marsh.save().upgrades[generator as usize];
    let needs = BALANCE.upgrades.get(bought as usize).map_or(0, |next| next.owned);
    (look.named(BALANCE.generators[generator as usize].id), bought, BALANCE.upgrades.len(), needs)
}

fn upgrade_at(ui: &Ui, shore: &Shore, rect: Rect, item: Item) -> bool {
    let (look, theme, painter) = (shore.look, &shore.look.theme, ui.painter());
    let (offer, (kind, bought, steps, needs)) =
        (shore.marsh.offer(item, Amount::One), ladder(look, shore.marsh, item));
    let terms = match offer {
        None => say!(look, "clickerz-maxed"),
        Some(offer) if offer.is_unlocked => look.price(offer.price),
        Some(_) => say!(look, "clickerz-at", count = needs),
    };
    let name = say!(look, "clickerz-upgrade", kind = kind.as_str(), terms = terms.as_str());
    let control = hotspot(ui, look, rect, kind, &name, is_on_offer(offer));
    paint_plate(ui, shore, &control, offer, theme.gold);
    let ink = if is_on_offer(offer) || offer.is_none() { theme.gold } else { theme.dim };
    let line = |y: f32| {
        Rect::from_center_size(rect.center() + vec2(0.0, y), vec2(rect.width() - 8.0, 18.0))
    };
    let factor = BALANCE.upgrade_factor.powi(if offer.is_some() { 1 } else { bought as i32 });
    Text::new(format!("×{factor}"), Face::Digits, 24.0, ink).paint(
        painter,
        line(-16.0),
        Align2::CENTER_CENTER,
    );
    Text::caption(terms, ink).paint(painter, line(3.0), Align2::CENTER_CENTER);
    for step in 0..steps {
        let at = line(19.0).center() + vec2(10.0 * (step as f32 - (steps - 1) as f32 / 2.0), 0.0);
        let fill = if step < bought as usize { theme.gold } else { theme.background };
        painter.circle(at, 2.8, fill, Stroke::new(1.0, theme.lit(theme.gold, 0.45)));
    }
    is_tried(&control)
}
