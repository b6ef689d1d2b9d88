//! What lies over the cloth for a moment: the choice of a colour, and a challenged hand.

use egui::{Align2, Color32, Key, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use plafee_engines::uno::{Action, Cards, Colour, View};

use super::UnoTable;
use super::deck::{NIGHT, Print, card_size, ink, paint_card, paint_shape};
use super::layout::Layout;
use super::words::{card_names, colour_name};
use crate::art::Icon;
use crate::look::say;
use crate::tables::{Pose, Scene, paint_sheet};
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{
    Button, Cut, Text, announce, columns, digit_pressed, hotspot, lead, paint_digit,
};

impl UnoTable {
    pub(super) fn panel_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
    ) -> Option<Action> {
        let look = scene.look;
        if let Some(card) = self.naming {
            let (rect, is_open) = frame_ui(ui, scene, layout, &say!(look, "uno-name-title"));
            let colour = colours_ui(ui, scene, rect, view);
            self.naming.take_if(|_| !is_open || colour.is_some());
            return colour.map(|colour| Action::Play { card, colour: Some(colour) });
        }
        if let Some((seat, cards, _)) = self.shown {
            let name = scene.name(seat);
            let (rect, is_open) =
                frame_ui(ui, scene, layout, &say!(look, "uno-shown-title", name = name));
            announce(
                ui,
                rect,
                &say!(look, "uno-shown", name = name, cards = card_names(look, cards)),
            );
            paint_spread(ui, rect, cards);
            self.shown.take_if(|_| !is_open);
        }
        None
    }
}

/// Returns the room inside, and false once it is closed. It leaves the line of news in sight.
fn frame_ui(ui: &Ui, scene: &Scene, layout: &Layout, title: &str) -> (Rect, bool) {
    let (look, theme) = (scene.look, &scene.look.theme);
    let room = scene.rect.with_max_y(layout.line.top() - GAP);
    let rect =
        Align2::CENTER_BOTTOM.align_size_within_rect(room.size().min(vec2(440.0, 290.0)), room);
    paint_sheet(ui.painter(), look, rect, theme.focus);
    let mut inside = rect.shrink(10.0);
    let mut bar = inside.cut_top(TARGET);
    let close = Button::new(look, say!(look, "close")).icon_only(Icon::Close).colour(theme.dim);
    let is_closed =
        close.at(ui, bar.cut_right(TARGET)) || ui.input(|input| input.key_pressed(Key::Escape));
    Text::new(title, Face::Body, 16.0, theme.bright).at(ui, bar.shrink(4.0), Align2::LEFT_CENTER);
    (inside, !is_closed)
}

fn colours_ui(ui: &Ui, scene: &Scene, mut rect: Rect, view: &View) -> Option<Colour> {
    let (look, painter) = (scene.look, ui.painter());
    let upper = rect.cut_top((rect.height() - GAP) / 2.0);
    let mut chosen = None;
    let count = |colour| view.hand.iter().filter(|card| card.colour() == Some(colour)).count();
    let longest = Colour::ALL.into_iter().rev().max_by_key(|&colour| count(colour));
    let tiles = [upper, rect].into_iter().flat_map(|row| columns(row, 2));
    for (index, (colour, tile)) in Colour::ALL.into_iter().zip(tiles).enumerate() {
        let name = colour_name(look, colour);
        let held = say!(look, "uno-name-held", count = count(colour));
        let spoken = say!(look, "uno-choose", colour = name.as_str(), held = held.as_str());
        let response = hotspot(ui, look, tile, colour.id(), &spoken, true);
        if longest == Some(colour) {
            lead(&response);
        }
        let is_hot = response.hovered() || response.has_focus();
        let fill = ink(colour).lerp_to_gamma(Color32::WHITE, if is_hot { 0.25 } else { 0.0 });
        painter.rect(tile, 12.0, fill, Stroke::new(2.5, look.theme.bright), StrokeKind::Inside);
        let mut inside = Rect::from_center_size(tile.center(), vec2(tile.width() - 20.0, 40.0));
        let side = (tile.height() * 0.7).min(tile.width() * 0.3);
        paint_shape(painter, colour, inside.cut_left(side).center(), side, NIGHT);
        let (upper, lower) = inside.split_top_bottom_at_fraction(0.55);
        Text::heading(name, NIGHT).paint(painter, upper, Align2::LEFT_CENTER);
        Text::caption(held, NIGHT).paint(painter, lower, Align2::LEFT_CENTER);
        paint_digit(painter, &look.theme, tile.right_top() + vec2(-14.0, 2.0), index);
        let is_pressed = response.clicked() || digit_pressed(ui) == Some(index as u8 + 1);
        chosen = chosen.or(is_pressed.then_some(colour));
    }
    chosen
}

/// Side by side, in as many rows as lets them be largest.
fn paint_spread(ui: &Ui, rect: Rect, cards: Cards) {
    let count = usize::from(cards.len()).max(1);
    let height = |rows: usize| {
        (rect.height() / rows as f32).min(1.5 * rect.width() / count.div_ceil(rows) as f32)
    };
    let rows = (1..=6).rev().max_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap_or(1);
    let (size, across) = (card_size(height(rows)), count.div_ceil(rows));
    for (index, card) in cards.iter().enumerate() {
        let cell = vec2((index % across) as f32, (index / across) as f32);
        let offset = cell - (vec2(across as f32, rows as f32) - Vec2::splat(1.0)) / 2.0;
        let pose = Pose::new(rect.center() + offset * size, size * 0.96);
        paint_card(ui.painter(), Print::Card(card), pose, Color32::WHITE);
    }
}
