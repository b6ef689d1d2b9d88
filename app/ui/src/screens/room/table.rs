//! The frame around every game's table.

use egui::{Rect, Ui};
use plafee_room::TableView;

use super::{Dialog, Room, frame, game_header_ui, is_wide};
use crate::art::neon_frame;
use crate::look::say;
use crate::tables::{AnyTable, Scene, progress};
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, region};

/// How long a small screen shows the last move before the result takes its place.
const LAST_LOOK_SECONDS: f32 = 4.0;

impl Room<'_> {
    pub(super) fn table_ui(&mut self, ui: &mut Ui, mut rect: Rect, view: &TableView) {
        let (look, now) = (self.look, ui.input(|input| input.time));
        let is_told = !self.visit.is_in_suspense(now);
        let result = self.visit.game().and_then(|game| game.result.clone()).filter(|_| is_told);
        let mut bar = rect.cut_top(TARGET);
        let side_width = frame::side_width(rect);
        let mut corner = if is_wide(ui) { bar.cut_right(side_width) } else { bar };
        self.corner_ui(ui, &mut corner);
        let title = if is_wide(ui) { bar.cut_left(bar.width() * 0.27) } else { corner };
        frame::paint_game_title(ui, look, (view.game, view.step), title);
        self.status_ui(ui, if is_wide(ui) { bar } else { rect.cut_top(TARGET - 8.0) }, view);

        let side = is_wide(ui).then(|| rect.cut_right(side_width));
        let has_looked =
            |ended| progress(ui.ctx(), ended + f64::from(LAST_LOOK_SECONDS), 0.01) > 0.0;
        match &result {
            Some((result, ended))
                if side.is_none() && has_looked(*ended) && !self.look_back_ui(ui, &mut rect) =>
            {
                self.results_at(ui, rect, result)
            }
            _ => {
                self.footer_ui(ui, &mut rect, view);
                self.game_ui(ui, rect, view, now);
            }
        }
        if let Some(mut side) = side {
            if let Some((result, _)) = &result {
                let height = self.results_height(result).min(side.height() - 150.0);
                self.results_at(ui, side.cut_top(height), result);
            } else {
                self.people_at(ui, &mut side, 0.34);
                if view.seat.is_none() {
                    self.sit_ui(&mut region(ui, "queue", side.cut_top(TARGET)));
                }
                if let Some(game) = self.visit.game() {
                    frame::moves_at(ui, look, side.cut_top(side.height() * 0.48), &game.moves);
                }
            }
            self.chat_at(ui, side);
        }

        if let Some((result, ended)) = result {
            self.paint_victory(ui, &result, (now - ended) as f32);
        }
        if self.visit.is_my_turn() && is_told {
            neon_frame(ui.painter(), ui.max_rect().shrink(1.0), 0.0, look.theme.primary);
        }
    }

    pub(super) fn table(&self) -> Option<&dyn AnyTable> {
        self.visit.game()?.table.as_deref()
    }

    /// A button off the bottom of `rect`, between the result and the table. True for the table.
    fn look_back_ui(&mut self, ui: &Ui, rect: &mut Rect) -> bool {
        let (look, Some(game)) = (self.look, self.visit.game_mut()) else { return false };
        let name = say!(look, if game.shows_table { "see-results" } else { "see-table" });
        let button = Button::new(look, name).id("look back").colour(look.theme.focus);
        game.shows_table ^= button.at(ui, rect.cut_bottom(TARGET));
        game.shows_table
    }

    fn game_ui(&mut self, ui: &mut Ui, rect: Rect, view: &TableView, now: f64) {
        let (look, my_turn) = (self.look, self.visit.is_my_turn());
        let (record, delays) = (self.record, self.visit.delays.clone());
        let delays = Some(&delays).filter(|_| !self.visit.is_host_lost);
        let outfits = &self.outfits(&view.players);
        let scene = Scene {
            look,
            rect,
            table: view,
            record,
            delays,
            outfits,
            club: self.visit.club.clone(),
            now,
            my_turn,
            is_replay: false,
        };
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
    fn footer_ui(&mut self, ui: &Ui, rect: &mut Rect, view: &TableView) {
        let (look, mut facts) = (self.look, Vec::new());
        let watchers = self
            .record
            .people()
            .filter(|member| view.players.iter().all(|player| player.key() != Some(member.key)))
            .count();
        facts.extend((watchers > 0).then(|| say!(look, "watchers", count = watchers)));
        facts.extend(frame::options(look, self.table(), view));
        let timer = self.record.plan.turn_timer;
        facts.extend(timer.map(|seconds| say!(look, "timer-in-force", seconds = seconds)));
        match self.visit.game().filter(|_| !is_wide(ui)) {
            Some(game) if frame::ticker_ui(ui, look, rect, &game.moves, &facts) => {
                self.open(Dialog::Moves);
            }
            Some(_) => {}
            None => frame::facts_ui(ui, look, rect, &facts),
        }
    }
}
