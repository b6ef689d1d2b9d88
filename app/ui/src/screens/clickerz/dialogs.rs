//! The summary on return, the rules, and what stands in for a marsh that is not here.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use plafee_engines::clickerz::{Away, Status};
use plafee_runtime::{MarshKeeper, MarshView};

use super::Shore;
use super::art::{FACADE, Landscape, Tadpole};
use super::frame::back_at;
use crate::art::Icon;
use crate::club::parts::{centred, fault_ui, figure_at, waiting_ui};
use crate::look::{Look, say};
use crate::screens::room::paragraphs_ui;
use crate::screens::stage;
use crate::theme::{Face, TARGET};
use crate::widgets::{
    Button, Cut, Text, columns, dialog_ui, paint_title, region, row, scroll_by_keys,
};

/// Returns false once closed.
pub(super) fn away_ui(ui: &Ui, shore: &Shore, away: &Away) -> bool {
    let (look, theme, mut is_done) = (shore.look, &shore.look.theme, false);
    let is_open = dialog_ui(ui, look, &say!(look, "clickerz-away"), 440.0, |ui| {
        let rect = row(ui, 130.0);
        let painter = &ui.painter().with_clip_rect(rect);
        let land = Landscape { scenery: shore.scenery, rect, time: 0.0 };
        land.paint_behind(painter);
        land.paint_in_front(painter, 10);
        let place = Rect::from_center_size(rect.lerp_inside([0.53, 0.62]), Vec2::splat(180.0));
        Tadpole { is_blinking: true, ..Tadpole::of(shore.marsh) }.paint(painter, place);

        let gain = say!(look, "clickerz-away-gain", gain = look.amount(away.gain));
        let line = row(ui, 48.0);
        Text::new(gain, Face::Digits, 48.0, theme.primary).glowing().at(
            ui,
            line,
            Align2::CENTER_CENTER,
        );
        let efficiency = say!(look, "clickerz-percent", value = look.rate(100.0 * away.efficiency));
        let figures = [
            (say!(look, "clickerz-away-time"), look.span(away.millis)),
            (say!(look, "clickerz-away-efficiency"), efficiency),
        ];
        for ((name, value), place) in figures.iter().zip(columns(row(ui, 70.0), 2)) {
            figure_at(ui, look, place, (name, value), theme.bright);
        }
        Text::caption(say!(look, "clickerz-away-note"), theme.dim).show_centred(ui);
        is_done = Button::new(look, say!(look, "clickerz-away-done")).filled().show(ui);
    });
    is_open && !is_done
}

/// Returns false once closed.
pub(super) fn rules_ui(ui: &Ui, look: &Look) -> bool {
    dialog_ui(ui, look, &say!(look, "rules-title"), 640.0, |ui| {
        scroll_by_keys(ui);
        paragraphs_ui(ui, look, &say!(look, "clickerz-rules"));
    })
}

/// The marsh is on its way, out of reach, or on another device. Returns false once closed.
pub(super) fn doorstep_ui(
    ui: &mut Ui,
    look: &Look,
    keeper: &MarshKeeper,
    view: &MarshView,
) -> bool {
    let mut rect = stage(ui, look);
    let is_closed = back_at(ui, look, rect.cut_top(TARGET).cut_left(TARGET));
    rect.cut_top((rect.height() - 420.0).max(0.0) / 2.0);
    centred(&mut region(ui, "doorstep", rect), 420.0, |ui| {
        let title = row(ui, 28.0);
        paint_title(ui.painter(), look, &FACADE, title, Align2::CENTER_CENTER);
        let place =
            Rect::from_center_size(row(ui, 130.0).center() + vec2(20.0, 0.0), Vec2::splat(220.0));
        Tadpole { is_blinking: true, ..Tadpole::default() }.paint(ui.painter(), place);
        if view.status == Status::Elsewhere {
            Text::body(say!(look, "clickerz-elsewhere"), look.theme.bright).show_centred(ui);
            if Button::new(look, say!(look, "clickerz-play-here"))
                .icon(Icon::Play)
                .filled()
                .show(ui)
            {
                keeper.enter();
                ui.ctx().request_repaint();
            }
        } else if let Some(trouble) = &view.trouble {
            fault_ui(ui, look, &look.marsh_trouble(trouble));
            Text::body(say!(look, "clickerz-retrying"), look.theme.text).show_centred(ui);
        } else {
            waiting_ui(ui, look);
        }
    });
    !is_closed
}
