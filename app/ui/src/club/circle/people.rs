//! A player as a line of a list, with what can be done about them.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, vec2};
use plafee_club::{Card, Presence};

use crate::art::Icon;
use crate::club::{Counter, parts};
use crate::cosmetics::{cut_plate, paint_avatar};
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, region, row};

/// From this width on, a line's first button has its word beside its icon.
const ROOMY: f32 = 400.0;

/// A button at the end of a line.
#[derive(Clone, Copy)]
pub(in crate::club) struct Key {
    /// The key of its name, which holds the nickname. With `-short`, that of its word.
    pub name: &'static str,
    pub icon: Icon,
    pub colour: Color32,
}

impl Key {
    pub(in crate::club) fn new(name: &'static str, icon: Icon, colour: Color32) -> Self {
        Self { name, icon, colour }
    }
}

/// The line opens their profile. Returns the name of the key that was pressed.
pub(in crate::club) fn person_ui(
    ui: &mut Ui,
    counter: &mut Counter,
    card: &Card,
    (note, presence): (&str, Option<Presence>),
    keys: &[Key],
) -> Option<&'static str> {
    let (look, mut rect) = (counter.look, row(ui, TARGET));
    let (name, ui) = (look.nickname(card), &region(ui, (&card.id.0, note), rect));
    let is_roomy = rect.width() >= ROOMY;
    let word_of =
        |key: &Key| look.try_say(&format!("{}-short", key.name), None).filter(|_| is_roomy);
    let mut places: Vec<Rect> = (keys.iter().rev())
        .map(|key| rect.cut_right(if word_of(key).is_some() { 140.0 } else { TARGET }))
        .collect();

    let spoken = say!(look, "option-is", option = name.as_str(), value = note);
    if parts::player_hotspot(ui, counter, rect, card, &spoken).hovered() {
        ui.painter().rect_filled(rect, 6.0, look.theme.primary.gamma_multiply(0.07));
    }
    if ui.is_rect_visible(rect) {
        paint_person(ui, counter, rect, card, (note, presence));
    }
    let mut pressed = None;
    for (key, place) in keys.iter().zip(std::iter::from_fn(|| places.pop())) {
        let button =
            Button::new(look, say!(look, key.name, name = name.as_str())).colour(key.colour);
        let button = match word_of(key) {
            Some(word) => button.icon(key.icon).worded(word),
            None => button.icon_only(key.icon),
        };
        pressed = pressed.or(button.at(ui, place).then_some(key.name));
    }
    pressed
}

fn paint_person(
    ui: &Ui,
    counter: &Counter,
    mut rect: Rect,
    card: &Card,
    (note, presence): (&str, Option<Presence>),
) {
    let (look, theme, painter) = (counter.look, &counter.look.theme, ui.painter());
    let centre = rect.cut_left(40.0).center();
    let photo = counter.portraits.of(ui.ctx(), counter.club, card);
    paint_avatar(painter, look, centre, 18.0, card, photo);
    if let Some(presence) = presence {
        paint_lamp(painter, look, centre + vec2(14.0, 14.0), presence);
    }
    let (upper, lower) = rect.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.54);
    let ink = if presence == Some(Presence::Offline) { theme.text } else { theme.bright };
    let name = Text::body(look.nickname(card), ink).paint(painter, upper, Align2::LEFT_CENTER);
    cut_plate(painter, look, &mut upper.with_min_x(name.right() + 6.0), card);
    let ink = presence.map_or(theme.dim, |presence| colour_of(look, presence));
    Text::new(note, Face::Body, 12.0, ink).paint(painter, lower, Align2::LEFT_CENTER);
}

fn colour_of(look: &Look, presence: Presence) -> Color32 {
    match presence {
        Presence::Online => look.theme.primary,
        Presence::Away => look.theme.gold,
        Presence::Offline => look.theme.dim,
    }
}

/// A disc, a crescent or a ring.
fn paint_lamp(painter: &Painter, look: &Look, centre: Pos2, presence: Presence) {
    let dark = look.theme.panel;
    painter.circle(centre, 5.5, colour_of(look, presence), Stroke::new(2.5, dark));
    match presence {
        Presence::Online => {}
        Presence::Away => drop(painter.circle_filled(centre - vec2(2.5, 2.5), 4.0, dark)),
        Presence::Offline => drop(painter.circle_filled(centre, 3.0, dark)),
    }
}
