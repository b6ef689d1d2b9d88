//! Every round of a finished game.

use egui::{Align2, ScrollArea, Stroke, Ui};
use plafee_engines::truth::{Ending, Round};

use super::art::{paint_emblem, pool_colour};
use super::words::{answer_words, language, verdict_look};
use crate::look::say;
use crate::tables::Scene;
use crate::theme::Face;
use crate::widgets::{Cut, Text, panel_at, row, scroll_by_keys};

pub(super) fn recap_ui(ui: &mut Ui, scene: &Scene, ending: &Ending) {
    let look = scene.look;
    let inside = &mut panel_at(ui, look, &say!(look, "truth-recap"), scene.rect);
    let key = if ending.complete { "truth-complete" } else { "truth-stopped" };
    Text::caption(say!(look, key), look.theme.dim).show(inside);
    ScrollArea::vertical().auto_shrink(false).content_margin(8.0).show(inside, |ui| {
        scroll_by_keys(ui);
        ui.spacing_mut().item_spacing.y = 4.0;
        ending.recap.iter().for_each(|round| round_ui(ui, scene, round));
    });
}

fn round_ui(ui: &mut Ui, scene: &Scene, round: &Round) {
    let (look, theme) = (scene.look, &scene.look.theme);
    let mut rect = row(ui, 30.0);
    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, theme.line));
    rect.min.y += 6.0;
    if let Some(verdict) = round.verdict {
        let (words, icon, colour) = verdict_look(look, verdict);
        let text = Text::body(words, colour);
        text.at(ui, rect.cut_right(text.width(ui.painter()) + 4.0), Align2::LEFT_CENTER);
        icon.paint(ui.painter(), rect.cut_right(14.0).center(), 16.0, colour);
    }
    let emblem = rect.cut_left(18.0).center();
    let title =
        say!(look, "truth-recap-round", number = round.number, name = scene.name(round.player));
    Text::new(title, Face::Body, 16.0, theme.seat(round.player)).at(ui, rect, Align2::LEFT_CENTER);
    if let Some(card) = &round.card {
        paint_emblem(ui.painter(), card.pool(), emblem, 18.0, pool_colour(theme, card.pool()));
        Text::body(card.words(language(look)), theme.dim).show(ui);
    }
    if let Some(answer) = &round.answer {
        Text::body(answer_words(look, answer), theme.bright).show(ui);
    }
    ui.add_space(6.0);
}
