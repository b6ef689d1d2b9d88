//! The golden pop-up for new trophies.

use std::collections::{BTreeSet, VecDeque};
use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Frame, Id, Mesh, Modal, Painter, Pos2, Rect, Shadow, Stroke, Ui, Vec2};
use plafee_club::Trophy;

use crate::art::glow;
use crate::cosmetics::paint_trophy;
use crate::look::{Look, say};
use crate::tables::progress;
use crate::theme::Face;
use crate::widgets::{Button, Text, row};

const MOST_WAITING: usize = 20;

#[derive(Default)]
pub(super) struct Celebration {
    /// They are shown one after another.
    trophies: VecDeque<Trophy>,
    /// A repeated report names its trophies again.
    known: BTreeSet<u32>,
    shown_since: Option<f64>,
}

impl Celebration {
    pub(super) fn add(&mut self, trophies: Vec<Trophy>) {
        self.trophies.extend(trophies.into_iter().filter(|trophy| self.known.insert(trophy.id)));
        self.trophies.truncate(MOST_WAITING);
    }

    pub(super) fn ui(&mut self, ui: &Ui, look: &Look) {
        let Some(trophy) = self.trophies.front() else { return };
        let (ctx, theme) = (ui.ctx(), &look.theme);
        let since = *self.shown_since.get_or_insert_with(|| {
            crate::sound::play(ctx, plafee_sound::Cue::Trophy);
            ctx.input(|input| input.time)
        });
        let shadow =
            Shadow { offset: [0, 0], blur: 90, spread: 6, color: theme.gold.gamma_multiply(0.3) };
        let frame = Frame::NONE
            .fill(theme.lit(theme.gold, 0.07))
            .stroke(Stroke::new(2.5, theme.gold))
            .corner_radius(14)
            .inner_margin(18.0)
            .shadow(shadow);
        let modal = Modal::new(Id::new("celebration")).frame(frame);
        let shown = modal.backdrop_color(theme.shade.gamma_multiply(0.8)).show(ctx, |ui| {
            ui.set_width((ctx.content_rect().width() - 72.0).min(360.0));
            Text::new(say!(look, "trophy-unlocked"), Face::Heading, 24.0, theme.gold)
                .show_centred(ui);
            let stage = row(ui, 190.0);
            let painter = ui.painter_at(stage.expand(8.0));
            paint_rays(&painter, stage.center(), progress(ctx, since, 6.0), theme.gold);
            let side = 150.0 * easing::back_out(progress(ctx, since, 0.6)).max(0.05);
            let cup = Rect::from_center_size(stage.center(), Vec2::splat(side));
            paint_trophy(&painter, look, cup, trophy, true);
            Text::new(look.catalogue(&trophy.name), Face::Body, 22.0, theme.bright)
                .show_centred(ui);
            Text::body(look.catalogue(&trophy.description), theme.text).show_centred(ui);
            Text::heading(look.rarity(&trophy.rarity), theme.gold).show_centred(ui);
            ui.add_space(4.0);
            let words = match self.trophies.len() - 1 {
                0 => say!(look, "trophy-cheer"),
                more => say!(look, "trophy-next", more = more),
            };
            Button::new(look, words).id("cheer").colour(theme.gold).filled().show(ui)
        });
        if shown.inner || shown.should_close() {
            self.trophies.pop_front();
            self.shown_since = None;
            ctx.request_repaint();
        }
    }
}

/// A sunburst that turns as `turned` goes from 0 to 1.
pub(super) fn paint_rays(painter: &Painter, centre: Pos2, turned: f32, colour: Color32) {
    const RAYS: u32 = 14;
    glow(painter, Rect::from_center_size(centre, Vec2::splat(200.0)), colour.gamma_multiply(0.35));
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour.gamma_multiply(0.55));
    for ray in 0..RAYS {
        let angle = TAU * ray as f32 / RAYS as f32 + 1.5 * easing::cubic_out(turned);
        for edge in [-0.11, 0.11] {
            let tip = centre + Vec2::angled(angle + edge) * Vec2::new(175.0, 102.0);
            mesh.colored_vertex(tip, Color32::TRANSPARENT);
        }
        mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
    }
    painter.add(mesh);
}
