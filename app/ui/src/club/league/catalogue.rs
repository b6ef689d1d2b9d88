//! An admin's cards, which every season shares.

use egui::Ui;
use plafee_club::CatalogueImage;
use plafee_club::league::{Card, Effect, NewCard, Rarity, Rules, Target};
use plafee_engines::tidy;

use super::pieces::{self, Entry};
use super::{Deed, Venue, art, form, words};
use crate::art::Icon;
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, panel_ui, stepper_ui, switch_ui};

const POINTS: &str = "profile-points";
const CAP: &str = "league-card-cap";
/// A penalty can have only the first three.
const TARGETS: [Target; 5] =
    [Target::One, Target::Two, Target::Leader, Target::BottomThird, Target::Everyone];

pub(super) struct Workshop {
    card: NewCard,
    is_penalty: bool,
    points: String,
    cap: String,
    images: Remote<Vec<CatalogueImage>>,
    making: Deed<Card>,
}

impl Default for Workshop {
    fn default() -> Self {
        let (name, description, points, cap) = Default::default();
        let (rarity, effect, target) = (Rarity::Common, Effect::Flat, Target::One);
        let card = NewCard {
            name,
            description,
            image_path: None,
            rarity,
            effect,
            points: 0,
            cap: None,
            target,
        };
        Self {
            card,
            is_penalty: false,
            points,
            cap,
            images: Remote::default(),
            making: Deed::default(),
        }
    }
}

impl Workshop {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &Counter, venue: &mut Venue) {
        let look = counter.look;
        if self.making.done(look, &mut venue.wishes).is_some() {
            *self = Self::default();
        }
        panel_ui(ui, look, &say!(look, "league-new-card"), |ui| self.form_ui(ui, counter, venue));
        let added: Vec<_> = venue.rules.cards.iter().filter(|card| !card.is_launch).collect();
        if !added.is_empty() {
            panel_ui(ui, look, &say!(look, "league-added-cards"), |ui| {
                added.iter().for_each(|card| added_ui(ui, counter, venue, card));
            });
        }
    }

    fn form_ui(&mut self, ui: &mut Ui, counter: &Counter, venue: &Venue) {
        let look = counter.look;
        self.fields_ui(ui, counter);
        self.making.fault_ui(ui, look);
        let is_ready = self.making.is_idle() && !self.card.name.trim().is_empty();
        if Button::new(look, say!(look, "league-add-card")).filled().enabled(is_ready).show(ui)
            && let Some(new) = self.making.check(self.read(look, venue.rules))
        {
            let club = counter.club.clone();
            self.making.start(ui, async move { club.admin_create_league_card(&new).await });
        }
    }

    fn fields_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, card) = (counter.look, &mut self.card);
        form::text_ui(ui, look, "league-card-name", 40, &mut card.name);
        form::text_ui(ui, look, "league-card-description", 200, &mut card.description);
        choice_ui(ui, look, "league-card-rarity", (&Rarity::ALL, &mut card.rarity), &|it| {
            words::rarity(look, it)
        });
        let effects = [Effect::Flat, Effect::PerKill, Effect::Podium];
        choice_ui(ui, look, "league-card-effect", (&effects, &mut card.effect), &|it| match it {
            Effect::Flat => say!(look, "league-always"),
            Effect::PerKill => say!(look, "league-each-kill"),
            Effect::Podium => say!(look, "league-on-podium"),
        });
        self.is_penalty ^=
            switch_ui(ui, look, &say!(look, "league-penalty"), self.is_penalty, true);
        let targets = &TARGETS[..if self.is_penalty { 3 } else { TARGETS.len() }];
        choice_ui(ui, look, "league-card-target", (targets, &mut card.target), &|it| {
            words::target(look, it)
        });
        if card.effect == Effect::PerKill {
            form::pair_ui(ui, look, [(POINTS, &mut self.points), (CAP, &mut self.cap)]);
        } else {
            form::text_ui(ui, look, POINTS, 8, &mut self.points);
        }
        let images =
            self.images.get(ui.ctx(), counter, async |club| club.admin_list_images().await);
        let paths = images.iter().flat_map(|images| images.iter()).map(|it| Some(it.path.as_str()));
        let (paths, mut path): (Vec<_>, _) =
            ([None].into_iter().chain(paths).collect(), card.image_path.as_deref());
        choice_ui(ui, look, "league-card-picture", (&paths, &mut path), &|it| {
            it.map_or_else(|| say!(look, "league-no-picture"), |path| words::shortened(path, 16))
        });
        card.image_path = path.map(str::to_owned);
    }

    fn read(&self, look: &Look, rules: &Rules) -> Result<NewCard, String> {
        let most = rules.rarity_caps.get(&self.card.rarity).copied().unwrap_or(0);
        let points = form::whole(look, POINTS, &self.points, 1..=most)?;
        let cap = (self.card.effect == Effect::PerKill)
            .then(|| form::whole(look, CAP, &self.cap, points..=most));
        if rules.cards.iter().any(|card| card.name == tidy(&self.card.name)) {
            return Err(say!(look, "league-card-name-taken"));
        }
        let points = points.cast_signed() * if self.is_penalty { -1 } else { 1 };
        Ok(NewCard { points, cap: cap.transpose()?, ..self.card.clone() })
    }
}

/// A value that is not among `values` gives way to the first of them.
fn choice_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: &Look,
    key: &str,
    (values, value): (&[T], &mut T),
    describe: &dyn Fn(T) -> String,
) {
    let current = if values.contains(value) { *value } else { values[0] };
    *value = stepper_ui(ui, look, &say!(look, key), (values, current), true, describe)
        .unwrap_or(current);
}

fn added_ui(ui: &mut Ui, counter: &Counter, venue: &mut Venue, card: &Card) {
    let (look, name) = (counter.look, words::card_name(counter.look, card));
    let placed =
        Entry { lead: 28.0, trail: TARGET, ..Entry::new(name.clone(), words::effect(look, card)) }
            .show(ui, look);
    art::card_at(ui, counter, placed.lead, card);
    let tool = (say!(look, "league-retire-card", name = &name), Icon::Trash);
    if pieces::tool_at(ui, look, placed.trail, tool, card.id.into()) {
        let (club, id, warning) =
            (counter.club.clone(), card.id, say!(look, "league-retire-warning", name = name));
        venue.ask(say!(look, "league-retire"), warning, move |_| {
            let (club, changes) = (club.clone(), serde_json::json!({"is_retired": true}));
            async move { club.admin_edit_league_card(id, &changes).await.map(drop) }
        });
    }
}
