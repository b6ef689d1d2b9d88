//! What stands around a table, live or replayed.

use std::collections::VecDeque;

use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use plafee_room::GameId;

use super::WIDE;
use crate::art::paint_backdrop;
use crate::look::{Look, say};
use crate::tables::Cabinet;
use crate::widgets::{Cut, Text, paint_title, panel_at};

/// Whether there is room for panels beside a table.
pub(crate) fn is_wide(ui: &Ui) -> bool {
    let screen = ui.ctx().content_rect();
    screen.width() >= WIDE && screen.height() >= 560.0
}

/// Paints the backdrop, and returns the screen inside its margin.
pub(crate) fn stage(ui: &Ui, look: &Look) -> Rect {
    let screen = ui.max_rect();
    paint_backdrop(ui.painter(), &look.theme, screen, screen.height() * 0.64);
    screen.shrink(if is_wide(ui) { 14.0 } else { 8.0 })
}

pub(super) fn side_width(stage: Rect) -> f32 {
    (stage.width() * 0.24).clamp(270.0, 380.0)
}

pub(super) fn paint_game_title(ui: &Ui, look: &Look, game: GameId, rect: Rect) {
    if let Some(cabinet) = Cabinet::of(game) {
        let line = Rect::from_center_size(rect.center(), vec2(rect.width() - 8.0, 20.0));
        paint_title(ui.painter(), look, cabinet, line, Align2::LEFT_CENTER);
    }
}

/// A line of small facts off the bottom of `rect`, if there are any.
pub(super) fn facts_ui(ui: &Ui, look: &Look, rect: &mut Rect, facts: &[String]) {
    if !facts.is_empty() {
        let line = rect.cut_bottom(10.0);
        Text::caption(facts.join(" · "), look.theme.dim).at(ui, line, Align2::CENTER_CENTER);
    }
}

/// Off the bottom of `rect`, for a screen that has no panel of moves.
pub(super) fn last_move_ui(ui: &Ui, look: &Look, rect: &mut Rect, moves: &VecDeque<String>) {
    let line = rect.cut_bottom(10.0);
    if let Some(last) = moves.back() {
        Text::caption(last, look.theme.text).at(ui, line, Align2::CENTER_CENTER);
    }
}

pub(super) fn moves_at(ui: &mut Ui, look: &Look, rect: Rect, moves: &VecDeque<String>) {
    let inside = &mut panel_at(ui, look, &say!(look, "moves"), rect);
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show(inside, |ui| lines_ui(ui, look, moves, 30));
}

/// The last few moves under their heading, next in a dialog.
pub(super) fn moves_ui(ui: &mut Ui, look: &Look, moves: &VecDeque<String>) {
    Text::heading(say!(look, "moves"), look.theme.primary).show(ui);
    lines_ui(ui, look, moves, 8);
}

/// The latest `count` moves, newest first.
fn lines_ui(ui: &mut Ui, look: &Look, moves: &VecDeque<String>, count: usize) {
    let theme = &look.theme;
    ui.spacing_mut().item_spacing.y = 6.0;
    if moves.is_empty() {
        Text::caption(say!(look, "moves-empty"), theme.dim).show(ui);
    }
    for (age, line) in moves.iter().rev().take(count).enumerate() {
        Text::caption(line, if age == 0 { theme.bright } else { theme.dim }).show(ui);
    }
}
