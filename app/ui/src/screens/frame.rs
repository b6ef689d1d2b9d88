//! What stands around a table, live or replayed.

use std::collections::VecDeque;

use egui::{Align, Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use plafee_room::{GameId, TableView};

use super::WIDE;
use crate::art::paint_backdrop;
use crate::look::{Look, say};
use crate::tables::{AnyTable, Cabinet};
use crate::theme::{Face, TARGET};
use crate::widgets::{Cut, Text, hotspot, paint_title_at, panel_at};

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

/// A title of several colours takes the next at each `step`, so that a still table stays still.
pub(super) fn paint_game_title(ui: &Ui, look: &Look, (game, step): (GameId, u32), rect: Rect) {
    if let Some(cabinet) = Cabinet::of(game) {
        let line = Rect::from_center_size(rect.center(), vec2(rect.width() - 8.0, 20.0));
        paint_title_at(ui.painter(), look, (cabinet, step as usize), line, Align2::LEFT_CENTER);
    }
}

/// The options in force, in the table's own words if it has any.
pub(super) fn options(look: &Look, table: Option<&dyn AnyTable>, view: &TableView) -> Vec<String> {
    let own = table.and_then(|table| table.options(look));
    own.unwrap_or_else(|| look.options_in_force(view.game, &view.settings))
}

/// Small facts off the bottom of `rect`, if there are any.
pub(super) fn facts_ui(ui: &Ui, look: &Look, rect: &mut Rect, facts: &[String]) {
    if !facts.is_empty() {
        let text = Text::caption(facts.join(" · "), look.theme.dim);
        let height = text.wrapped(ui.painter(), rect.width(), Align::Center).size().y;
        text.within(ui, rect.cut_bottom(height).translate(vec2(0.0, 3.0)), Align::Center);
    }
}

/// Breaks lines between two facts, and never inside one.
fn pack(facts: &[String], fits: impl Fn(String) -> bool) -> String {
    let mut lines: Vec<String> = Vec::new();
    for fact in facts {
        match lines.last_mut() {
            Some(line) if fits(format!("{line} · {fact}")) => *line = format!("{line} · {fact}"),
            _ => lines.push(fact.clone()),
        }
    }
    lines.join("\n")
}

/// The last move over the facts, off the bottom of `rect`, for a screen that has no side panels.
/// True when it is pressed, for more.
pub(super) fn ticker_ui(
    ui: &Ui,
    look: &Look,
    rect: &mut Rect,
    moves: &VecDeque<String>,
    facts: &[String],
) -> bool {
    const MOVE_HEIGHT: f32 = 29.0;
    let (theme, painter, width) = (&look.theme, ui.painter(), rect.width() - 8.0);
    let small = |words: String, colour| Text::new(words, Face::Body, 11.0, colour);
    let height = |text: &Text| text.wrapped(painter, width, Align::Center).size().y;
    let facts = (!facts.is_empty()).then(|| {
        small(pack(facts, |line| small(line, theme.dim).width(painter) <= width), theme.dim)
    });
    // It reaches into the screen's margin.
    rect.max.y += 6.0;
    let strip = rect.cut_bottom((MOVE_HEIGHT + facts.as_ref().map_or(0.0, height)).max(TARGET));
    let response = hotspot(ui, look, strip, "ticker", &say!(look, "moves"), true);
    let fill = theme.panel.gamma_multiply(if response.hovered() { 1.0 } else { 0.8 });
    painter.rect(strip, 6.0, fill, Stroke::new(1.0, theme.line), StrokeKind::Inside);

    let mut upper = strip.shrink2(vec2(4.0, 0.0));
    if let Some(facts) = facts {
        let lower;
        (upper, lower) = upper.split_top_bottom_at_y(upper.top() + MOVE_HEIGHT);
        facts.within(ui, lower.translate(vec2(0.0, -2.0)), Align::Center);
    }
    let last = match moves.back() {
        None => say!(look, "moves-empty"),
        Some(last) if height(&small(last.clone(), theme.text)) > MOVE_HEIGHT + 1.0 => {
            say!(look, "moves-more")
        }
        Some(last) => last.clone(),
    };
    Text::caption(last, theme.text).within(ui, upper, Align::Center);
    response.clicked()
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
pub(super) fn lines_ui(ui: &mut Ui, look: &Look, moves: &VecDeque<String>, count: usize) {
    let theme = &look.theme;
    ui.spacing_mut().item_spacing.y = 6.0;
    if moves.is_empty() {
        Text::caption(say!(look, "moves-empty"), theme.dim).show(ui);
    }
    for (age, line) in moves.iter().rev().take(count).enumerate() {
        Text::caption(line, if age == 0 { theme.bright } else { theme.dim }).show(ui);
    }
}
