//! The player's own cards, and the hint over them.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::scopa::{Action, Card, Cards, View};

use super::choice::Choice;
use super::deck::{LIT, SHADED, paint_card};
use super::layout::Layout;
use super::words::card_name;
use super::{Key, ScopaTable};
use crate::look::say;
use crate::tables::Scene;
use crate::theme::TARGET;
use crate::widgets::{
    Button, Input, Text, digit_pressed, hotspot, lead, paint_digit, release_keyboard,
};

impl ScopaTable {
    /// The play that a click or a key makes, and the card under the pointer or the focus.
    pub(super) fn reach_into_hand(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
    ) -> (Option<Action>, Option<Card>) {
        let (look, place) = (scene.look, layout.place(scene.near_seat()));
        let (mut action, mut considered) = (None, None);
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.choice = Choice::default();
        }
        for (index, card) in view.hand.iter().enumerate() {
            let would_keep = self.choice.raised == Some(card) && !self.choice.is_ready(view);
            let key = if would_keep { "scopa-keep" } else { "scopa-play" };
            let name = say!(look, key, card = card_name(look, card));
            let rect = place.in_hand(index, view.hand.len()).rect();
            let response = hotspot(ui, look, rect, ("hand", index), &name, scene.my_turn);
            if scene.my_turn && (response.hovered() || response.has_focus()) {
                considered = Some(card);
            }
            if self.choice.raised.is_none() {
                lead(&response);
            }
            if response.clicked() || (scene.my_turn && digit_pressed(ui) == Some(index as u8 + 1)) {
                action = match Input::of(ui.ctx()) == Input::Touch || self.choice.is_ready(view) {
                    true => self.choice.tap_hand(view, card),
                    false => self.choice.touch_hand(view, card),
                };
                if action.is_none() && self.choice.raised.is_some() {
                    release_keyboard(ui);
                }
            }
        }
        (action, considered)
    }

    pub(super) fn paint_hand(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
        considered: Option<Card>,
    ) {
        let (theme, painter, seat) = (&scene.look.theme, ui.painter(), scene.near_seat());
        for (index, card) in view.hand.iter().enumerate() {
            let (is_raised, home) = (
                self.choice.raised == Some(card),
                layout.place(seat).in_hand(index, view.hand.len()),
            );
            let is_lifted = is_raised || considered == Some(card);
            let to = home.moved(vec2(0.0, if is_lifted { -home.size.y * 0.07 } else { 0.0 }));
            let pose = self.motion.glide(
                ui.ctx(),
                Key::Face(card),
                self.dealt(layout, view, seat, index),
                to,
            );
            if is_lifted {
                pose.paint_halo(painter, 18.0, theme.focus);
            }
            let is_passed_over = self.choice.raised.is_some() && !is_raised;
            paint_card(painter, Some(card), pose, if is_passed_over { SHADED } else { LIT });
            if scene.my_turn && pose.face >= 1.0 {
                paint_digit(painter, theme, pose.rect().right_top() + vec2(-12.0, 10.0), index);
            }
            if let Some(tag) =
                Choice::tag(scene.look, view, card).filter(|_| scene.my_turn && pose.face >= 1.0)
            {
                let tag = Text::caption(tag, theme.background);
                let size = vec2((tag.width(painter) + 16.0).min(pose.size.x + 4.0), 20.0);
                let rect =
                    Rect::from_center_size(pose.rect().center_bottom() - vec2(0.0, 2.0), size);
                painter.rect(
                    rect,
                    10.0,
                    theme.gold,
                    Stroke::new(1.5, theme.background),
                    StrokeKind::Outside,
                );
                tag.paint(painter, rect.shrink2(vec2(3.0, 0.0)), Align2::CENTER_CENTER);
            }
        }
    }

    pub(super) fn hint_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        rect: Rect,
        view: &View,
        considered: Option<Card>,
    ) -> Option<Action> {
        let look = scene.look;
        if !scene.my_turn {
            return None;
        }
        if let Some(card) = self.choice.raised.filter(|_| view.options.missed_captures) {
            let place = Rect::from_center_size(rect.center(), vec2(280.0, TARGET));
            let is_pressed = Button::new(look, say!(look, "scopa-lay-down"))
                .colour(look.theme.focus)
                .leads(true)
                .at(ui, place);
            return is_pressed.then_some(Action { card, capture: Cards::NONE });
        }
        Text::body(self.choice.hint(look, view, considered), look.theme.bright).within(
            ui,
            rect.expand2(vec2(-14.0, 4.0)),
            Align::Center,
        );
        None
    }
}
