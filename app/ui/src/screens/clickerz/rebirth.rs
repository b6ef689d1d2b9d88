//! A New Generation: the marsh swirls into one egg, and what it leaves is shown.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Context, Painter, Rect, Stroke, Ui, Vec2, vec2};
use plafee_engines::clickerz::{Command, dna_for};

use super::Shore;
use super::art::{Tadpole, paint_fry, scatter};
use crate::art::glow;
use crate::club::parts::centred;
use crate::look::{Animations, say};
use crate::sound::{self, Cue};
use crate::tables::progress;
use crate::theme::{Face, TARGET, Theme};
use crate::widgets::{Button, Cut, Text, columns, region, row};

/// As long as its sound rises.
const SWIRL_SECONDS: f32 = 1.4;
const HATCH_SECONDS: f32 = 1.2;

pub(super) struct Rebirth {
    start: f64,
}

impl Rebirth {
    pub(super) fn begin(ctx: &Context) -> Self {
        sound::play(ctx, Cue::Rebirth);
        Self { start: ctx.input(|input| input.time) }
    }

    /// Returns false once closed, which it can be from its first frame.
    pub(super) fn ui(&self, ui: &mut Ui, shore: &mut Shore) -> bool {
        let (look, theme, save) = (shore.look, &shore.look.theme, shore.marsh.save());
        let (swirl, hatch) = match look.animations {
            Animations::Off => (1.0, 1.0),
            _ => (
                progress(ui.ctx(), self.start, SWIRL_SECONDS),
                progress(ui.ctx(), self.start + f64::from(SWIRL_SECONDS), HATCH_SECONDS),
            ),
        };
        let screen = ui.max_rect();
        let mut rect = Rect::from_center_size(
            screen.center(),
            screen.shrink(8.0).size().min(vec2(560.0, 640.0)),
        );
        let buttons = rect.cut_bottom(TARGET + 8.0);
        let words = rect.cut_bottom(220.0);
        let milestone = shore.marsh.milestones().find(|it| it.generations == save.generations);
        let gift = milestone.map(|milestone| &milestone.cosmetic);

        let painter = ui.painter();
        painter.rect_filled(screen, 0.0, shore.scenery.depths);
        let light =
            Rect::from_center_size(rect.center(), Vec2::splat(screen.size().max_elem() * swirl));
        glow(painter, light, shore.scenery.horizon.gamma_multiply(0.7));
        paint_whirl(painter, shore, (screen, rect), swirl, hatch);
        let egg = rect.height() * 0.16 * swirl * (1.0 - 4.0 * hatch).max(0.0);
        painter.circle_filled(rect.center(), egg, shore.scenery.moon);
        let grown = egui::emath::easing::back_out((2.0 * hatch).min(1.0));
        if hatch > 0.0 {
            let tadpole = Tadpole::of(shore.marsh);
            let side = (rect.height() * 1.15).min(rect.width());
            gift.map_or(tadpole, |gift| tadpole.wearing(gift.id, gift.slot))
                .paint(painter, Rect::from_center_size(rect.center(), Vec2::splat(side * grown)));
        }

        let column = &mut region(ui, "rebirth", words);
        column.set_opacity((3.0 * hatch).min(1.0));
        centred(column, 520.0, |ui| {
            let won = save.previous_run.map_or(0, |run| dna_for(run.total, save.generations - 1));
            let (prize, lineage) = (row(ui, 64.0), row(ui, 24.0));
            let figure = Text::new(
                say!(look, "clickerz-prize", dna = won),
                Face::Digits,
                80.0,
                theme.bright,
            );
            figure.glowing().at(ui, prize, Align2::CENTER_CENTER);
            Text::heading(look.lineage(shore.marsh), theme.focus).at(
                ui,
                lineage,
                Align2::CENTER_CENTER,
            );
            if let Some(milestone) = milestone {
                let gifts = super::awards::gifts(look, milestone);
                Text::body(say!(look, "clickerz-mutation", gifts = gifts), theme.gold)
                    .show_centred(ui);
            }
            Text::body(say!(look, "clickerz-spend"), theme.text).show_centred(ui);
        });
        let unworn = gift.filter(|gift| !save.worn.values().any(|worn| worn == gift.id));
        let places = columns(buttons, 1 + usize::from(unworn.is_some()));
        if let Some(gift) = unworn
            && Button::new(look, say!(look, "clickerz-wear-it"))
                .colour(theme.gold)
                .at(ui, places[0])
        {
            shore.command(ui, Command::Wear(gift.id.to_owned()));
        }
        let onwards =
            Button::new(look, say!(look, "clickerz-to-tree")).colour(theme.focus).filled();
        !onwards.at(ui, places[places.len() - 1])
    }
}

/// The old generation is drawn in, and the new one swims out to a ring.
fn paint_whirl(
    painter: &Painter,
    shore: &Shore,
    (screen, nest): (Rect, Rect),
    swirl: f32,
    hatch: f32,
) {
    let (far, out) = (screen.size().length() / 2.0, 1.0 - (1.0 - hatch).powi(3));
    for fry in 0..if swirl < 1.0 { 140 } else { 28 } {
        let (bearing, reach) = (TAU * scatter(fry, 40), 0.2 + 0.8 * scatter(fry, 41));
        let (bearing, distance, turn) = match swirl < 1.0 {
            true => (
                bearing + 5.0 * swirl * swirl / reach.sqrt(),
                far * reach * (1.0 - swirl * swirl),
                0.6 * PI,
            ),
            false => (
                TAU * fry as f32 / 28.0 + out,
                nest.height() * (0.42 + 0.08 * reach) * out,
                0.5 * PI,
            ),
        };
        let at = nest.center() + Vec2::angled(bearing) * distance;
        let colour = shore.scenery.life.gamma_multiply(0.3 + 0.6 * reach);
        paint_fry(
            painter,
            (at, bearing + turn),
            16.0 + 18.0 * reach,
            6.0 * (swirl + hatch) + reach,
            colour,
        );
    }
}

/// Two strands, turned by `phase` radians.
pub(super) fn paint_helix(painter: &Painter, theme: &Theme, rect: Rect, phase: f32) {
    const RUNGS: u8 = 13;
    glow(painter, rect.expand(rect.width() * 0.4), theme.focus.gamma_multiply(0.2));
    for rung in 0..RUNGS {
        let along = (f32::from(rung) + 0.5) / f32::from(RUNGS);
        let (swing, nearness) = (phase + along * 1.3 * TAU).sin_cos();
        let ends =
            [1.0, -1.0].map(|side: f32| rect.lerp_inside([0.5 + 0.36 * side * swing, along]));
        painter.line_segment(ends, Stroke::new(1.5, theme.lit(theme.bright, 0.4)));
        for (end, colour, side) in [(ends[0], theme.focus, 1.0), (ends[1], theme.alert, -1.0)] {
            painter.circle_filled(end, rect.height() * (0.034 + 0.012 * side * nearness), colour);
        }
    }
}
