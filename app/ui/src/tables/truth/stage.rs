//! The circle of people, and the bottle in their midst.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use plafee_engines::Seat;
use plafee_engines::truth::{Phase, SPIN_TIME, View};

use super::TruthTable;
use super::art::{paint_bottle, paint_emblem, paint_hat, pool_colour};
use super::dialogs::Dialog;
use super::layout::Layout;
use super::words::pool_name;
use crate::art::{Icon, glow, neon_frame};
use crate::look::{Animations, say};
use crate::tables::{Plate, Pose, Scene, progress};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, announce};

/// The bottle rests a moment on its player before the card covers it.
pub(super) const TURNING_SECONDS: f32 = SPIN_TIME as f32 / 1000.0 - 0.5;
const TURNS: f32 = 5.0;

impl TruthTable {
    pub(super) fn stage_ui(&mut self, ui: &Ui, scene: &Scene, layout: &Layout, view: &View) {
        let (theme, painter, table) = (&scene.look.theme, ui.painter(), &view.table);
        let (colour, centre) = (pool_colour(theme, table.options.theme), layout.felt.center());
        let has_card = table.round.as_ref().is_some_and(|round| round.card.is_some());
        if !has_card || layout.felt.contains_rect(layout.card) {
            scene.paint_felt(painter, layout.felt, theme.lit(colour, 0.2), colour);
        }

        let player = table.round.as_ref().map(|round| round.player);
        let aim = player
            .map_or(-0.9, |seat| (layout.plates[usize::from(seat)].center() - centre).angle());
        let spun = match table.phase {
            // A bottle that cannot turn keeps its secret for as long.
            Phase::Spinning if scene.look.animations == Animations::Off => {
                progress(ui.ctx(), self.since + f64::from(TURNING_SECONDS), 0.01)
            }
            Phase::Spinning => progress(ui.ctx(), self.since, TURNING_SECONDS),
            _ => 1.0,
        };
        let picked = player.filter(|_| spun >= 1.0);
        if !has_card {
            let travel = (aim - self.rested_at).rem_euclid(TAU) + TURNS * TAU;
            self.angle = (self.rested_at + travel * easing::cubic_out(spun)).rem_euclid(TAU);
            paint_wheel(painter, centre, layout.wheel, colour);
            if player.is_some() {
                let beam = painter.with_clip_rect(layout.felt);
                paint_beam(&beam, centre, self.angle, layout.felt.height() * 0.8, colour);
            }
            paint_bottle(painter, centre, layout.wheel * 1.8, self.angle);
            if let Some(seat) = picked {
                let rect = Rect::from_center_size(centre, Vec2::splat(layout.wheel));
                announce(ui, rect, &say!(scene.look, "truth-picked", name = scene.name(seat)));
            }
        }
        for (seat, &home) in (0..).zip(&layout.plates) {
            let to = Pose::new(home.center(), home.size());
            let rect = self.plates.glide(ui.ctx(), seat, None, to).rect();
            person_ui(ui, scene, rect, view, seat);
            if picked == Some(seat) {
                neon_frame(painter, rect.expand(1.0), 11.0, colour);
            }
        }
    }

    pub(super) fn header_ui(&mut self, ui: &Ui, scene: &Scene, mut rect: Rect, view: &View) {
        let (look, theme, table) = (scene.look, &scene.look.theme, &view.table);
        let openers = [
            (Dialog::Questions, "truth-questions", Icon::Plus, view.seat.is_some()),
            (Dialog::Chef, "truth-chef-post", Icon::Crown, super::dialogs::has_say_on_chef(view)),
        ];
        for (dialog, key, icon, _) in openers.into_iter().filter(|(.., is_offered)| *is_offered) {
            let button = Button::new(look, say!(look, key)).colour(theme.text);
            let is_pressed = match scene.is_narrow() {
                true => button.icon_only(icon).at(ui, rect.cut_right(TARGET)),
                false => button.icon(icon).at(ui, rect.cut_right(190.0)),
            };
            self.dialog = is_pressed.then_some(dialog).or(self.dialog);
        }

        let (pool, colour) = (table.options.theme, pool_colour(theme, table.options.theme));
        paint_emblem(ui.painter(), pool, rect.cut_left(36.0).center(), 34.0, colour);
        let title = match (&table.round, table.options.rounds) {
            (None, _) => say!(look, "truth-setup"),
            (Some(round), Some(rounds)) => {
                say!(look, "truth-round-of", number = round.number, rounds = rounds)
            }
            (Some(round), None) => say!(look, "truth-round", number = round.number),
        };
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.55);
        Text::new(title, Face::Body, 18.0, theme.bright).at(ui, upper, Align2::LEFT_CENTER);
        let facts =
            say!(look, "truth-facts", theme = pool_name(look, pool), count = table.questions.len());
        Text::caption(facts, colour).at(ui, lower, Align2::LEFT_CENTER);
    }
}

fn person_ui(ui: &Ui, scene: &Scene, rect: Rect, view: &View, seat: Seat) {
    let (look, table) = (scene.look, &view.table);
    let (person, is_chef) = (table.people[usize::from(seat)], table.chef == Some(seat));
    let has_score = !is_chef && table.phase != Phase::Setup;
    let is_cramped = rect.width() < 100.0;
    let detail = if !person.present {
        Some(say!(look, "person-left"))
    } else if is_chef {
        Some(say!(look, "truth-chef"))
    } else if table.referee() == Some(seat) {
        Some(say!(look, "truth-stand-in"))
    } else {
        (has_score && is_cramped).then(|| say!(look, "truth-points", points = person.score))
    };
    let score = (has_score && !is_cramped).then(|| person.score.to_string());
    scene.plate_ui(ui, rect, seat, Plate { score, detail, ..Plate::default() });
    if table.referee() == Some(seat) {
        let size = rect.height() * 0.62;
        paint_hat(ui.painter(), &look.theme, rect.left_top() + vec2(size * 0.2, -2.0), size);
    }
}

/// A ring of bulbs round a dial.
pub(super) fn paint_wheel(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    glow(
        painter,
        Rect::from_center_size(centre, Vec2::splat(radius * 2.8)),
        colour.gamma_multiply(0.25),
    );
    for (reach, strength) in [(1.0, 0.7), (0.86, 0.4), (0.4, 0.2)] {
        painter.circle_stroke(
            centre,
            radius * reach,
            Stroke::new(1.5, colour.gamma_multiply(strength)),
        );
    }
    for bulb in 0..24_u8 {
        let way = Vec2::angled(TAU * f32::from(bulb) / 24.0) * radius;
        let strength = if bulb % 2 == 0 { 1.0 } else { 0.4 };
        painter.circle_filled(centre + way * 0.93, radius * 0.028, colour.gamma_multiply(strength));
        if bulb % 2 == 0 {
            let spoke = Stroke::new(1.0, colour.gamma_multiply(0.18));
            painter.line_segment([centre + way * 0.4, centre + way * 0.86], spoke);
        }
    }
}

/// A cone of light from the bottle's neck.
fn paint_beam(painter: &Painter, from: Pos2, angle: f32, length: f32, colour: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(from, colour.gamma_multiply(0.6));
    for side in [-0.2, 0.2] {
        mesh.colored_vertex(from + Vec2::angled(angle + side) * length, Color32::TRANSPARENT);
    }
    mesh.add_triangle(0, 1, 2);
    painter.add(mesh);
}
