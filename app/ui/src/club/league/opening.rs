//! A booster being opened: it shakes, tears, and the card that the club drew turns over.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Align, Rect, Ui, remap_clamp, vec2};
use plafee_club::league::{Opening, Rarity};

use super::{Dialog, Venue, art, words};
use crate::club::Counter;
use crate::club::celebration::paint_rays;
use crate::look::{Animations, say};
use crate::sound::{Cue, play};
use crate::tables::progress;
use crate::widgets::{Button, Cut, Text, announce, dialog_ui, fit, row};

const SECONDS: f32 = 4.5;
/// When the foil tears and when the card shows its face, as shares of the whole.
const TEAR: f32 = 0.32;
const REVEAL: f32 = 0.62;

pub(super) struct Unwrapping {
    opening: Opening,
    since: Option<f64>,
    is_revealed: bool,
}

impl Unwrapping {
    pub(super) fn of(opening: Opening) -> Self {
        Self { opening, since: None, is_revealed: false }
    }

    fn stage_ui(&self, ui: &mut Ui, counter: &Counter, age: f32) {
        let (look, Opening { kind, card, .. }) = (counter.look, &self.opening);
        let stage = row(ui, 300.0);
        let mut ui = crate::widgets::region(ui, "stage", stage);
        ui.shrink_clip_rect(stage);
        let (painter, phase) = (ui.painter(), |from, to| remap_clamp(age, from..=to, 0.0..=1.0));
        art::paint_sky(painter, look, stage, age * SECONDS);
        if age >= REVEAL {
            paint_rays(painter, stage.center(), phase(REVEAL, 1.0), art::card_colour(look, card));
        }

        let (risen, turned) =
            (easing::cubic_out(phase(0.45, 0.55)), phase(REVEAL - 0.07, REVEAL + 0.07));
        let size = vec2(art::CARD_ASPECT, 1.0)
            * (190.0 + 74.0 * risen)
            * vec2((turned * PI).cos().abs(), 1.0);
        let place = Rect::from_center_size(stage.center(), size);
        match age < REVEAL {
            true if age > TEAR => art::paint_card_back(painter, look, place),
            true => {}
            false => art::turning_card_at(&ui, counter, place, card),
        }
        let (strain, torn) = (phase(0.0, TEAR), easing::cubic_in(phase(TEAR, 0.5)));
        let shake = if torn > 0.0 { 0.0 } else { (strain * 60.0).sin() * 7.0 * strain * strain };
        let pack = fit(stage.shrink(30.0), art::BOOSTER_ASPECT).translate(vec2(shake, 0.0));
        if torn < 1.0 {
            let light =
                art::booster_colour(look, *kind).gamma_multiply(0.6 * strain * (1.0 - torn));
            crate::art::glow(painter, pack.expand(90.0), light);
            let seam = pack.top() + pack.height() * 0.13;
            for (part, by) in [
                (pack.with_max_y(seam), vec2(150.0, -160.0)),
                (pack.with_min_y(seam), vec2(0.0, 320.0)),
            ] {
                let piece = painter.with_clip_rect(part.translate(by * torn));
                art::paint_booster(&piece, look, pack.translate(by * torn), *kind, 1.0);
            }
        }
        art::paint_burst(painter, stage.center(), phase(REVEAL, 1.0), 170.0);
    }
}

impl Dialog for Unwrapping {
    fn ui(&mut self, ui: &Ui, counter: &mut Counter, _: &mut Venue) -> bool {
        let (look, theme, ctx) = (counter.look, &counter.look.theme, ui.ctx());
        let since = *self.since.get_or_insert_with(|| {
            play(ctx, Cue::Shuffle);
            ctx.input(|input| input.time)
        });
        let age = progress(
            ctx,
            since,
            if look.animations == Animations::Light { SECONDS / 2.0 } else { SECONDS },
        );
        let card = &self.opening.card;
        if age >= REVEAL && !std::mem::replace(&mut self.is_revealed, true) {
            let cue = match card.rarity {
                _ if card.points < 0 => Cue::Threat,
                Rarity::Common => Cue::Coin,
                Rarity::Rare => Cue::Accepted,
                Rarity::UltraRare => Cue::Freeze,
                Rarity::Legendary => Cue::Trophy,
            };
            play(ctx, cue);
        }
        let mut is_pressed = false;
        let is_open = dialog_ui(ui, look, &words::booster(look, self.opening.kind), 420.0, |ui| {
            self.stage_ui(ui, counter, age);
            let mut rect = row(ui, 104.0);
            if self.is_revealed {
                let names = words::recipients(look, &self.opening.recipients);
                let rarity = Text::heading(
                    words::rarity(look, card.rarity),
                    art::rarity_colour(look, card.rarity),
                );
                rarity.within(ui, rect.cut_top(20.0), Align::Center);
                Text::caption(words::effect(look, card), theme.text).within(
                    ui,
                    rect.cut_bottom(18.0),
                    Align::Center,
                );
                let outcome = say!(
                    look,
                    "league-card-for",
                    card = words::card_name(look, card),
                    names = names
                );
                Text::new(outcome, crate::theme::Face::Body, 16.0, theme.bright).within(
                    ui,
                    rect,
                    Align::Center,
                );
            } else {
                announce(ui, rect, &say!(look, "club-waiting"));
            }
            is_pressed = show_button(look, self.is_revealed).show(ui);
        });
        if is_pressed && !self.is_revealed {
            self.since = Some(f64::NEG_INFINITY);
            ctx.request_repaint();
        }
        is_open && !(is_pressed && self.is_revealed)
    }
}

/// It skips to the end of a show, and then leaves it.
pub(super) fn show_button(look: &crate::look::Look, is_over: bool) -> Button<'_> {
    let name = if is_over { say!(look, "league-done") } else { say!(look, "league-skip") };
    Button::new(look, name).id("onwards").colour(look.theme.blue).leads(true)
}
