//! The frame around every game's table.

use egui::{Align2, Rect, ScrollArea, Ui};
use plafee_engines::Values;
use plafee_room::TableView;

use super::{Room, game_header_ui, is_wide};
use crate::art::{confetti, neon_frame};
use crate::look::say;
use crate::tables::{Cabinet, Scene, progress};
use crate::theme::TARGET;
use crate::widgets::{Cut, Text, paint_title, panel_at, region};

/// How long a small screen shows the last move before the result takes its place.
const LAST_LOOK_SECONDS: f32 = 4.0;

impl Room<'_> {
    pub(super) fn table_ui(&mut self, ui: &mut Ui, mut rect: Rect, view: &TableView) {
        let (look, now) = (self.look, ui.input(|input| input.time));
        let result = self.visit.game().and_then(|game| game.result.clone());
        let mut bar = rect.cut_top(TARGET);
        let side_width = (rect.width() * 0.24).clamp(270.0, 380.0);
        let mut corner = if is_wide(ui) { bar.cut_right(side_width) } else { bar };
        self.corner_ui(ui, &mut corner);
        let title = if is_wide(ui) { bar.cut_left(bar.width() * 0.27) } else { corner };
        if let Some(cabinet) = Cabinet::of(view.game) {
            let line =
                Rect::from_center_size(title.center(), egui::vec2(title.width() - 8.0, 20.0));
            paint_title(ui.painter(), look, cabinet, line, Align2::LEFT_CENTER);
        }
        self.status_ui(ui, if is_wide(ui) { bar } else { rect.cut_top(TARGET - 8.0) }, view);

        let side = is_wide(ui).then(|| rect.cut_right(side_width));
        let has_looked =
            |ended| progress(ui.ctx(), ended + f64::from(LAST_LOOK_SECONDS), 0.01) > 0.0;
        match &result {
            Some((result, ended)) if side.is_none() && has_looked(*ended) => {
                self.results_at(ui, rect, result)
            }
            _ => {
                self.footer_ui(ui, &mut rect, view);
                self.game_ui(ui, rect, view, now);
            }
        }
        if let Some(mut side) = side {
            if let Some((result, _)) = &result {
                let height = self.results_height(result).min(side.height() - 130.0);
                self.results_at(ui, side.cut_top(height), result);
            } else {
                self.people_at(ui, &mut side, 0.34);
                let moves = side.cut_top(side.height() * 0.48);
                let inside = &mut panel_at(ui, look, &say!(look, "moves"), moves);
                ScrollArea::vertical()
                    .min_scrolled_height(0.0)
                    .auto_shrink(false)
                    .show(inside, |ui| self.moves_ui(ui, 30));
            }
            self.chat_at(ui, side);
        }

        if let Some((result, ended)) = result
            && view.seat.is_none_or(|seat| result.outcome.winners.contains(&seat))
            && !result.outcome.winners.is_empty()
        {
            confetti(ui.painter(), &look.theme, ui.max_rect(), (now - ended) as f32);
        }
        if self.visit.is_my_turn() {
            neon_frame(ui.painter(), ui.max_rect().shrink(1.0), 0.0, look.theme.primary);
        }
    }

    fn game_ui(&mut self, ui: &mut Ui, rect: Rect, view: &TableView, now: f64) {
        let (look, my_turn) = (self.look, self.visit.is_my_turn());
        let scene = Scene { look, rect, table: view, record: self.record, now, my_turn };
        let ui = &mut region(ui, "table", rect);
        let Some(game) = self.visit.game_mut() else { return };
        let Some(table) = &mut game.table else { return game_header_ui(ui, look, view.game) };
        let Some(action) = table.ui(ui, &scene) else { return };
        if view.game.answers_prompt(&action) == Ok(true) && view.prompt.is_some() {
            if !my_turn {
                return;
            }
            game.answered = view.prompt;
        }
        self.send(view.act(action));
    }

    /// The options in force and, where no side panel shows them, the watchers and the last move.
    fn footer_ui(&self, ui: &Ui, rect: &mut Rect, view: &TableView) {
        let (look, game) = (self.look, view.game);
        let mut facts = Vec::new();
        let watchers = self
            .record
            .people()
            .filter(|member| view.players.iter().all(|player| player.key() != Some(member.key)))
            .count();
        facts.extend((watchers > 0).then(|| say!(look, "watchers", count = watchers)));
        facts.extend(game.info().options.iter().filter_map(|spec| {
            let option = look.option_name(game, spec.key);
            match spec.values {
                Values::Switch => view.settings.is_on(spec.key).then_some(option),
                Values::OneOf(_) => {
                    let value = look.option_value(game, spec.key, view.settings.get(spec.key));
                    Some(say!(look, "option-is", option = option, value = value))
                }
            }
        }));
        if let timer @ Some(_) = self.record.plan.turn_timer {
            facts.push(say!(
                look,
                "option-is",
                option = say!(look, "option-timer"),
                value = look.turn_timer(timer)
            ));
        }
        if !facts.is_empty() {
            Text::caption(facts.join(" · "), look.theme.dim).at(
                ui,
                rect.cut_bottom(10.0),
                Align2::CENTER_CENTER,
            );
        }
        if !is_wide(ui) {
            let line = rect.cut_bottom(10.0);
            if let Some(last) = self.visit.game().and_then(|game| game.moves.back()) {
                Text::caption(last, look.theme.text).at(ui, line, Align2::CENTER_CENTER);
            }
        }
    }

    /// The latest `count` moves, newest first.
    pub(super) fn moves_ui(&self, ui: &mut Ui, count: usize) {
        let (theme, Some(game)) = (&self.look.theme, self.visit.game()) else { return };
        ui.spacing_mut().item_spacing.y = 6.0;
        if game.moves.is_empty() {
            Text::caption(say!(self.look, "moves-empty"), theme.dim).show(ui);
        }
        for (age, line) in game.moves.iter().rev().take(count).enumerate() {
            Text::caption(line, if age == 0 { theme.bright } else { theme.dim }).show(ui);
        }
    }
}
