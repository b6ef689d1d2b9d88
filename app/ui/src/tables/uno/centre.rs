//! The middle of the table: the pile, the discards, the colour in force and the direction.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::emath::easing;
use egui::{Align2, Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};
use plafee_engines::uno::{Action, Phase, View};

use super::deck::{NIGHT, Print, ink, paint_card, paint_shape};
use super::layout::Layout;
use super::words::{card_name, colour_name};
use super::{Key, UnoTable, can_play_any};
use crate::art::{Picture, glow, star};
use crate::look::say;
use crate::tables::{Scene, paint_tag, progress};
use crate::theme::{Face, TARGET};
use crate::widgets::{Cut, Text, announce, hotspot};

impl UnoTable {
    /// The ring and the pile, which lie under every moving card.
    pub(super) fn centre_ui(
        &self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
    ) -> Option<Action> {
        let (look, theme, painter, top) =
            (scene.look, &scene.look.theme, ui.painter(), layout.pile);
        self.ring_ui(ui, scene, layout.ring, view);

        let is_covered = self.naming.is_some() || self.shown.is_some();
        let can_draw = scene.my_turn && view.table.phase != Phase::Drawn && !is_covered;
        let name = say!(look, "uno-pile", count = view.pile, mysteries = view.mysteries);
        let rect = Rect::from_center_size(top.centre, top.size.max(Vec2::splat(TARGET)));
        let response = hotspot(ui, look, rect, "pile", &name, can_draw);
        if can_draw && (response.hovered() || !can_play_any(view)) {
            top.paint_halo(painter, 20.0, theme.focus);
        }
        if view.pile == 0 {
            top.paint_halo(painter, 2.0, theme.shade.gamma_multiply(0.5));
        }
        for depth in (0..view.pile.div_ceil(20)).rev() {
            let pose = top.moved(vec2(-0.6, 1.0) * top.size.y * 0.014 * f32::from(depth));
            paint_card(
                painter,
                Print::Back,
                pose.backed(scene.back(scene.near_seat())),
                Color32::WHITE,
            );
        }
        paint_tag(painter, theme, top.rect().center_bottom(), &view.pile.to_string(), theme.bright);
        if view.mysteries > 0 {
            let marks = "?".repeat(view.mysteries.into());
            paint_tag(painter, theme, top.rect().center_top(), &marks, theme.alert);
        }
        response.clicked().then_some(Action::Draw)
    }

    /// Arrows in the colour in force, which swing round when the direction changes.
    fn ring_ui(&self, ui: &Ui, scene: &Scene, rect: Rect, view: &View) {
        let (painter, colour, radius) = (ui.painter(), ink(view.table.colour), rect.width() * 0.46);
        let (way, key) = match view.table.clockwise {
            true => (1.0, "uno-clockwise"),
            false => (-1.0, "uno-anticlockwise"),
        };
        announce(ui, rect, &say!(scene.look, key));
        glow(painter, rect.expand(radius * 0.5), colour.gamma_multiply(0.3));
        let swing =
            self.news.reversed.map_or(1.0, |at| easing::cubic_out(progress(ui.ctx(), at, 1.0)));
        let width = (radius * 0.045).max(3.0);
        // The bottom of the ring is left for the name of the colour.
        for place in [-1.0, 0.0, 1.0] {
            let middle = (place - 1.0) * FRAC_PI_2 + way * PI * (swing - 1.0);
            let at = |along: f32, out: f32| {
                rect.center() + Vec2::angled(middle + way * along) * (radius + out)
            };
            let arc = (-10..=8_i8).map(|step| at(f32::from(step) * 0.055, 0.0)).collect();
            painter.add(Shape::line(arc, Stroke::new(width, colour)));
            let head = vec![at(0.4, width * 2.2), at(0.6, 0.0), at(0.4, -width * 2.2)];
            painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
        }
    }

    /// The discards, with the colour in force and what the next player is threatened with.
    pub(super) fn heap_ui(&mut self, ui: &Ui, scene: &Scene, layout: &Layout, view: &View) {
        let (look, painter, table) = (scene.look, ui.painter(), view.table);
        for (depth, discard) in self.heap.iter().rev().enumerate().rev() {
            let from = match discard.by {
                Some(seat) if view.seat == Some(seat) => {
                    self.hand.left_from.unwrap_or(layout.place(seat).hand)
                }
                Some(seat) => layout.place(seat).hand.face_down(),
                None => layout.pile,
            };
            // When many come at once, the lower ones are simply there.
            let entrance = (depth < 2).then_some((from, discard.at));
            // Cards never land quite straight.
            let askew = [0.05, -0.13, 0.17, -0.04, 0.11, -0.18][discard.serial as usize % 6];
            let to = layout.discard.turned(askew);
            let pose = self.motion.glide(ui.ctx(), Key::Discard(discard.serial), entrance, to);
            let print = match discard.card.colour() {
                None if depth == 0 => Print::Named(discard.card, table.colour),
                _ => Print::Card(discard.card),
            };
            paint_card(
                painter,
                print,
                pose,
                Color32::from_gray(if depth == 0 { 255 } else { 150 }),
            );
        }
        let colour = colour_name(look, table.colour);
        let words =
            say!(look, "uno-top", card = card_name(look, table.top), colour = colour.as_str());
        announce(ui, layout.discard.rect(), &words);

        let height = (layout.ring.height() * 0.11).max(24.0);
        let name = Text::new(colour, Face::Heading, if height > 28.0 { 16.0 } else { 12.0 }, NIGHT);
        let size = vec2(name.width(painter) + height + 20.0, height);
        let mut chip = Rect::from_center_size(layout.ring.lerp_inside(vec2(0.5, 0.88)), size);
        painter.rect_filled(chip.expand(2.0), height, NIGHT);
        painter.rect_filled(chip, height, ink(table.colour));
        let shape = chip.cut_left(height - 2.0).center() + vec2(6.0, 0.0);
        paint_shape(painter, table.colour, shape, height * 0.8, NIGHT);
        name.paint(painter, chip.translate(-Vec2::Y), Align2::LEFT_CENTER);

        if table.pending > 0 {
            let side = layout.discard.size.x * 0.8;
            let rect = Rect::from_center_size(layout.discard.rect().right_top(), Vec2::splat(side));
            Picture::new("uno burst", [50.0, 50.0], |canvas| {
                canvas.fill(&star(12, 23.0, 17.5), Color32::WHITE);
                canvas.stroke(&star(12, 23.0, 17.5), 1.5, NIGHT);
            })
            .paint(painter, rect);
            Text::new(format!("+{}", table.pending), Face::Digits, side * 0.56, NIGHT).paint(
                painter,
                rect,
                Align2::CENTER_CENTER,
            );
            let name = scene.name(table.turn);
            announce(ui, rect, &say!(look, "uno-threatened", name = name, count = table.pending));
        }
    }
}
