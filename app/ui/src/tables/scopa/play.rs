//! A hand of Scopa in play: the seats, the table's cards and their captures.

use egui::emath::easing;
use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use plafee_engines::Seat;
use plafee_engines::scopa::{Action, Card, Cards, View};

use super::deck::{LIT, SHADED, paint_card, paint_emblem};
use super::layout::Layout;
use super::words::card_name;
use super::{GATHERED_SECONDS, Key, SHOWN_SECONDS, ScopaTable, sheet};
use crate::art::glow;
use crate::look::say;
use crate::tables::{Plate, Pose, Scene, progress};
use crate::theme::{Face, TARGET};
use crate::widgets::{Text, announce, hotspot, lead, release_keyboard};

/// Between one card of a deal and the next.
const DEAL_SECONDS: f64 = 0.07;

impl ScopaTable {
    pub(super) fn play_ui(&mut self, ui: &Ui, scene: &Scene, view: &View) -> Option<Action> {
        let (theme, layout) = (&scene.look.theme, &Layout::new(scene, view.hand_sizes.len()));
        scene.paint_felt(ui.painter(), layout.felt, theme.felt, theme.primary);
        paint_emblem(ui.painter(), layout.middle, theme.primary.gamma_multiply(0.1));
        stock_ui(ui, scene, layout.stock, view.stock_size);
        for seat in 0..view.hand_sizes.len() as Seat {
            self.seat_ui(ui, scene, layout, view, seat);
        }

        let (from_hand, considered) = self.reach_into_hand(ui, scene, layout, view);
        let from_table = self.table_ui(ui, scene, layout, view, self.choice.raised.or(considered));
        self.paint_hand(ui, scene, layout, view, considered);
        self.paint_captures(ui, scene, layout);
        let laid_down = self.hint_ui(ui, scene, layout.hint, view, considered);
        self.paint_scopa(ui, scene, layout);
        if view.sides.iter().any(|side| side.score.is_some()) {
            let opacity = progress(ui.ctx(), self.settled, 0.25);
            if opacity > 0.0 {
                sheet::sheet_ui(ui, scene, view, opacity);
            }
        }
        from_hand.or(from_table).or(laid_down)
    }

    pub(super) fn dealt(
        &self,
        layout: &Layout,
        view: &View,
        seat: Seat,
        index: usize,
    ) -> Option<(Pose, f64)> {
        let order = index * view.hand_sizes.len() + usize::from(seat);
        Some((layout.stock, self.hands_dealt? + DEAL_SECONDS * order as f64))
    }

    /// Where a card that appears on the table comes from.
    fn entrance(&self, layout: &Layout, card: Card, index: usize) -> Option<(Pose, f64)> {
        match self.played {
            Some((seat, played, at)) if played == card => {
                Some((layout.place(seat).in_hand(0, 1), at))
            }
            _ => Some((layout.stock, self.table_dealt + DEAL_SECONDS * index as f64)),
        }
    }

    fn seat_ui(&mut self, ui: &Ui, scene: &Scene, layout: &Layout, view: &View, seat: Seat) {
        let (look, place, side_index) = (scene.look, layout.place(seat), view.options.side(seat));
        let side = &view.sides[side_index];
        let moving = self.captures.iter().fold(Cards::NONE, |moving, capture| {
            moving | capture.taken | capture.card.into_iter().collect()
        });
        let latest: Vec<Card> =
            side.latest.iter().copied().filter(|&card| !moving.contains(card)).collect();
        if latest.is_empty() {
            let outline = Stroke::new(1.0, look.theme.primary.gamma_multiply(0.25));
            let (slot, fill) = (place.pile.rect(), look.theme.lit(look.theme.felt, 0.3));
            ui.painter().rect(slot, 5.0, fill, outline, StrokeKind::Inside);
            paint_emblem(ui.painter(), slot.shrink(5.0), outline.color);
        }
        let step = place.pile.size.x
            * if seat == scene.near_seat() && !scene.is_narrow() { 0.27 } else { 0.11 };
        for (index, &card) in latest.iter().enumerate() {
            let depth = (latest.len() - 1 - index) as f32;
            paint_card(ui.painter(), Some(card), place.pile.moved(vec2(-step * depth, 0.0)), LIT);
        }

        let count = usize::from(view.hand_sizes[usize::from(seat)]);
        for index in (0..count).filter(|_| view.seat != Some(seat)) {
            let (entrance, to) =
                (self.dealt(layout, view, seat, index), place.in_hand(index, count).face_down());
            let pose = self.motion.glide(ui.ctx(), Key::Back(seat, index), entrance, to);
            paint_card(ui.painter(), None, pose.backed(scene.back(seat)), LIT);
        }
        let is_tight = place.plate.width() < 150.0 && side.scopas > 0;
        let key = if is_tight { "scopa-pile-short" } else { "scopa-pile" };
        let plate = Plate {
            colour: Some(look.theme.seat(side_index as Seat)),
            score: Some(side.total.to_string()),
            detail: Some(say!(look, key, cards = side.pile_size, scopas = side.scopas)),
            ..Plate::default()
        };
        scene.plate_ui(ui, place.plate, seat, plate);
    }

    /// Lights up what `considered` would capture.
    fn table_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
        considered: Option<Card>,
    ) -> Option<Action> {
        let (look, theme, choice) = (scene.look, &scene.look.theme, self.choice);
        let reach = considered.map_or(Cards::NONE, |card| choice.reach(view, card));
        let mut action = None;
        for (index, card) in self.laid.clone().into_iter().enumerate() {
            let (home, is_picked) =
                (layout.on_table(index, self.laid.len()), choice.picked.contains(card));
            if scene.my_turn && view.table.contains(card) && choice.can_pick(view, card) {
                let name = say!(
                    look,
                    if is_picked { "scopa-put-back" } else { "scopa-take" },
                    card = card_name(look, card)
                );
                let id = (card.value(), card.suit() as u8);
                let reach = Rect::from_center_size(home.centre, home.size.max(Vec2::splat(TARGET)));
                let response = hotspot(ui, look, reach, id, &name, true);
                if !is_picked {
                    lead(&response);
                }
                if response.clicked() {
                    action = self.choice.touch_table(view, card);
                    release_keyboard(ui);
                }
            } else {
                announce(
                    ui,
                    home.rect(),
                    &say!(look, "scopa-on-table", card = card_name(look, card)),
                );
            }
            // Cards never land quite straight.
            let askew = f32::from((card.value() * 7 + card.suit() as u8 * 3) % 9) * 0.009 - 0.036;
            // What would be captured stands out by its place too, for those who see no glow.
            let lift = if is_picked { 12.0 } else { 6.0 * f32::from(reach.contains(card)) };
            let to = home.turned(askew).moved(vec2(0.0, -lift));
            let pose = self.motion.glide(
                ui.ctx(),
                Key::Face(card),
                self.entrance(layout, card, index),
                to,
            );
            if reach.contains(card) {
                pose.paint_halo(
                    ui.painter(),
                    18.0,
                    if is_picked { theme.focus } else { theme.gold },
                );
            }
            let is_passed_over =
                !reach.is_empty() && !reach.contains(card) && !view.options.missed_captures;
            paint_card(ui.painter(), Some(card), pose, if is_passed_over { SHADED } else { LIT });
        }
        action
    }

    /// A capturing card lands on what it takes, then they all go to the pile together.
    fn paint_captures(&mut self, ui: &Ui, scene: &Scene, layout: &Layout) {
        for capture in &self.captures {
            progress(ui.ctx(), capture.at, GATHERED_SECONDS as f32);
            let is_shown = scene.now < capture.at + SHOWN_SECONDS;
            let first = self.laid.iter().position(|&card| capture.taken.contains(card));
            let on_top = layout.on_table(first.unwrap_or(0), self.laid.len().max(1));
            let to = match is_shown {
                true => on_top.moved(on_top.size * vec2(0.24, 0.2)).turned(0.2),
                false => layout.place(capture.seat).pile,
            };
            for card in capture.taken.iter().filter(|_| !is_shown).chain(capture.card) {
                let entrance = Some((layout.place(capture.seat).in_hand(0, 1), capture.at));
                let pose = self.motion.glide(ui.ctx(), Key::Face(card), entrance, to);
                if is_shown {
                    pose.paint_halo(ui.painter(), 18.0, scene.look.theme.gold);
                }
                paint_card(ui.painter(), Some(card), pose, LIT);
            }
        }
    }

    fn paint_scopa(&self, ui: &Ui, scene: &Scene, layout: &Layout) {
        let Some((seat, at)) = self.scopa else { return };
        let age = crate::tables::passage(ui.ctx(), at + 0.4, 1.5);
        if age <= 0.0 || age >= 1.0 {
            return;
        }
        let (theme, painter) = (&scene.look.theme, &mut ui.painter().clone());
        painter.multiply_opacity((5.0 * (1.0 - age)).min(age * 10.0));
        let rect = layout
            .middle
            .translate(vec2(0.0, 30.0 * (1.0 - easing::back_out((age * 4.0).min(1.0)))));
        glow(painter, rect.expand(60.0), theme.shade.gamma_multiply(0.85));
        glow(painter, rect, theme.gold.gamma_multiply(0.3));
        let shout =
            Text::new(say!(scene.look, "scopa-shout"), Face::Title, 64.0, theme.gold).glowing();
        let under = shout.paint(painter, rect, Align2::CENTER_CENTER).bottom() + 10.0;
        Text::heading(scene.name(seat), theme.bright).paint(
            painter,
            rect.with_min_y(under),
            Align2::CENTER_TOP,
        );
    }
}

fn stock_ui(ui: &Ui, scene: &Scene, top: Pose, size: u8) {
    let top = top.backed(scene.back(scene.near_seat()));
    let (theme, painter) = (&scene.look.theme, ui.painter());
    announce(ui, top.rect(), &say!(scene.look, "scopa-stock", count = size));
    if size == 0 {
        return;
    }
    for depth in (0..size.div_ceil(8)).rev() {
        paint_card(
            painter,
            None,
            top.moved(Vec2::splat(top.size.y * 0.016 * f32::from(depth))),
            LIT,
        );
    }
    let badge =
        Rect::from_center_size(top.rect().right_bottom() - vec2(0.0, 8.0), Vec2::splat(26.0));
    painter.circle(badge.center(), 13.0, theme.background, Stroke::new(1.0, theme.gold));
    Text::new(size.to_string(), Face::Digits, 20.0, theme.gold).paint(
        painter,
        badge,
        Align2::CENTER_CENTER,
    );
}
