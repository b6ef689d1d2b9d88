//! The boosters that wait, those that were opened, and the cards that they hold.

use egui::{Align, Align2, Rect, Ui, vec2};
use plafee_club::league::{BoosterKind, Boosters, League, Opening, Rules, Target};
use plafee_engines::tidy;

use super::opening::Unwrapping;
use super::pieces::Entry;
use super::{Deed, Section, Venue, art, clock, words};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, announce, columns, fit, panel_ui, row};

#[derive(Default)]
pub(super) struct BoosterRoom {
    boosters: Remote<Boosters>,
    shelf: Shelf,
    /// The latest opening when the list was last looked at.
    seen: Option<Option<i64>>,
}

impl Section for BoosterRoom {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let (look, read) = (counter.look, |league: League| async move { league.boosters().await });
        let Some(boosters) = venue.show(&mut self.boosters, ui, counter, read) else { return };
        // A card that comes to the player while they look on is opened before their eyes.
        let latest = boosters.opened.first();
        if self
            .seen
            .replace(latest.map(|it| it.id))
            .is_some_and(|seen| seen != latest.map(|it| it.id))
            && let Some(opening) =
                latest.filter(|it| it.recipients.iter().any(|who| venue.is_me(who)))
            && self.shelf.opened != Some(opening.id)
            && self.shelf.opening.is_idle()
        {
            venue.present(Unwrapping::of(opening.clone()));
        }
        self.shelf.ui(ui, look, venue, &boosters);
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "league-opened"), |ui| {
                opened_ui(ui, counter, venue, &boosters.opened)
            }),
            Side::Right => panel_ui(ui, look, &say!(look, "league-cards"), |ui| {
                catalogue_ui(ui, counter, venue.rules)
            }),
        });
    }
}

/// Where a booster comes from, and whom it is for.
pub(super) fn origin(look: &Look, rules: &Rules, kind: BoosterKind) -> String {
    match kind {
        BoosterKind::Personal => {
            say!(look, "league-personal-origin", gifts = rules.gifts_per_booster)
        }
        BoosterKind::Community => say!(look, "league-drawn-origin", every = rules.community_every),
        BoosterKind::Frenzy => say!(look, "league-drawn-origin", every = rules.frenzy_every),
        BoosterKind::Finisher => say!(look, "league-finisher-origin"),
    }
}

/// The four boosters, which a moderator can open.
#[derive(Default)]
pub(super) struct Shelf {
    opening: Deed<Opening>,
    opened: Option<i64>,
}

impl Shelf {
    pub(super) fn ui(&mut self, ui: &mut Ui, look: &Look, venue: &mut Venue, boosters: &Boosters) {
        if let Some(opening) = self.opening.done(look, &mut venue.wishes) {
            self.opened = Some(opening.id);
            venue.present(Unwrapping::of(opening));
        }
        panel_ui(ui, look, &say!(look, "league-queued"), |ui| {
            let (abreast, height) =
                if ui.available_width() < 600.0 { (2, 164.0) } else { (4, 204.0) };
            let can_open = venue.moderates() && !venue.is_closed();
            for kinds in BoosterKind::ALL.chunks(abreast) {
                let line = row(ui, height + if can_open { TARGET + 8.0 } else { 0.0 });
                for (mut place, &kind) in columns(line, abreast).into_iter().zip(kinds) {
                    let button = can_open.then(|| place.cut_bottom(TARGET));
                    let is_ready = pile_at(ui, look, venue, place, (boosters, kind));
                    let name = say!(look, "league-open-kind", kind = words::booster(look, kind));
                    let open = Button::new(look, name)
                        .worded(say!(look, "league-open"))
                        .colour(art::booster_colour(look, kind));
                    let Some(rect) = button else { continue };
                    let is_pressed = open.enabled(is_ready && self.opening.is_idle()).at(ui, rect);
                    if is_pressed {
                        let (league, key) = (venue.league.clone(), self.opening.retry_key(&kind));
                        self.opening
                            .start(ui, async move { league.open_booster(kind, &key).await });
                    }
                }
            }
            self.opening.fault_ui(ui, look);
        });
    }
}

/// True when one of them is not held for somebody.
fn pile_at(
    ui: &Ui,
    look: &Look,
    venue: &Venue,
    mut rect: Rect,
    (boosters, kind): (&Boosters, BoosterKind),
) -> bool {
    let (theme, painter) = (&look.theme, ui.painter());
    let (count, name) =
        (boosters.counts.get(&kind).copied().unwrap_or(0), words::booster(look, kind));
    let ready = || boosters.queued.iter().filter(|it| it.kind == kind && it.held_for.is_none());
    let mine = ready().filter_map(|it| it.owner.as_ref()).filter(|who| venue.is_me(who)).count();
    let next = ready().next();
    let note = match next.and_then(|it| it.owner.as_ref()) {
        _ if mine > 0 => say!(look, "league-yours-count", count = mine),
        Some(owner) => say!(look, "league-next-for", name = words::shortened(&owner.name, 9)),
        None => String::new(),
    };
    announce(
        ui,
        rect,
        &words::joined([
            Some(say!(look, "option-is", option = &name, value = count)),
            Some(note.clone()).filter(|it| !it.is_empty()),
        ]),
    );
    Text::caption(note, theme.dim).paint(painter, rect.cut_bottom(10.0), Align2::CENTER_CENTER);
    Text::body(name, theme.bright).paint(painter, rect.cut_bottom(12.0), Align2::CENTER_CENTER);
    let pack = fit(rect, art::BOOSTER_ASPECT);
    art::paint_booster(painter, look, pack, kind, if count > 0 { 1.0 } else { 0.35 });
    let figure = Text::new(
        format!("×{}", words::count(look, count)),
        Face::Digits,
        26.0,
        if count > 0 { theme.bright } else { theme.dim },
    );
    let tag = Rect::from_center_size(
        pack.right_top() + vec2(-2.0, 16.0),
        vec2(figure.width(painter) + 14.0, 26.0),
    );
    painter.rect(
        tag,
        13.0,
        theme.background,
        (1.5, art::booster_colour(look, kind)),
        egui::StrokeKind::Inside,
    );
    figure.paint(painter, tag, Align2::CENTER_CENTER);
    next.is_some()
}

fn opened_ui(ui: &mut Ui, counter: &Counter, venue: &mut Venue, opened: &[Opening]) {
    let look = counter.look;
    if opened.is_empty() {
        parts::empty_ui(ui, look, Icon::Pack, say!(look, "league-none-opened"));
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    for opening in opened {
        let (card, names) = (&opening.card, words::recipients(look, &opening.recipients));
        let title =
            say!(look, "league-card-for", card = words::card_name(look, card), names = names);
        let detail = format!(
            "{} · {}",
            words::booster(look, opening.kind),
            clock::moment(look, &opening.opened_at)
        );
        let entry = Entry {
            figure: Some((format!("{:+}", card.points), art::card_colour(look, card))),
            lead: 28.0,
            is_mine: opening.recipients.iter().any(|who| venue.is_me(who)),
            ..Entry::new(title, detail)
        };
        let placed = entry.button(ui, look, ("opening", opening.id));
        art::card_at(ui, counter, placed.lead, card);
        if placed.is_clicked {
            venue.present(Unwrapping::of(opening.clone()));
        }
    }
}

fn catalogue_ui(ui: &mut Ui, counter: &Counter, rules: &Rules) {
    let (look, theme) = (counter.look, &counter.look.theme);
    let mut cards: Vec<_> = rules.cards.iter().collect();
    cards.sort_by_key(|card| card.rarity);
    let abreast = ((ui.available_width() / 146.0) as usize).max(2);
    for cards in cards.chunks(abreast) {
        let width = ui.available_width() / abreast as f32 - 8.0;
        let about: Vec<_> = (cards.iter())
            .map(|card| {
                let target = (card.target != Target::One).then(|| words::target(look, card.target));
                let description = Some(tidy(&card.description)).filter(|it| !it.is_empty());
                let name = (!card.is_launch).then(|| words::card_name(look, card));
                let lines = [name, Some(words::effect(look, card)), target, description];
                Text::new(
                    lines.into_iter().flatten().collect::<Vec<_>>().join("\n"),
                    Face::Body,
                    11.0,
                    theme.text,
                )
            })
            .collect();
        let heights: Vec<_> = about
            .iter()
            .map(|it| it.wrapped(ui.painter(), width, Align::Center).size().y)
            .collect();
        let line = row(ui, 226.0 + heights.iter().copied().fold(0.0, f32::max));
        for (at, mut place) in columns(line, abreast).into_iter().enumerate().take(cards.len()) {
            art::card_at(ui, counter, place.cut_top(192.0), cards[at]);
            let rarity = Text::caption(
                words::rarity(look, cards[at].rarity),
                art::rarity_colour(look, cards[at].rarity),
            );
            rarity.at(ui, place.cut_top(10.0), Align2::CENTER_CENTER);
            about[at].within(ui, place.cut_top(heights[at]), Align::Center);
        }
    }
}
