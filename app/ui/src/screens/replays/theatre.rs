//! A replay on its game's own table.

use egui::{Align, Align2, Color32, Key, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::Seat;

use super::is_pressed;
use super::transport::transport_ui;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::playback::Playback;
use crate::screens::frame::{self, is_wide};
use crate::screens::room::{game_header_ui, rules_ui};
use crate::tables::Scene;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, dialog_ui, panel_ui, region, row, stepper_ui};

const SPEEDS: [u8; 3] = [1, 2, 4];

pub(crate) struct Theatre {
    playback: Playback,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Dialog {
    /// What the side panels hold, on a screen too narrow for them.
    Details,
    Rules,
}

impl Theatre {
    pub(crate) fn new(playback: Playback) -> Self {
        Self { playback, dialog: None }
    }

    /// Returns false once closed.
    pub(crate) fn ui(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let (now, mut rect) = (ui.input(|input| input.time), frame::stage(ui, look));
        self.playback.advance(ui.ctx(), look, now);
        if std::mem::take(&mut self.playback.owes_sound) {
            crate::sound::play_step(ui.ctx(), &self.playback.sight.view);
        }
        let mut bar = rect.cut_top(TARGET);
        let back = Button::new(look, say!(look, "replay-close")).icon_only(Icon::Back);
        let is_closed = back.at(ui, bar.cut_left(TARGET)) || is_pressed(ui, Key::Escape);
        let side = is_wide(ui).then(|| rect.cut_right(frame::side_width(rect)));
        transport_ui(ui, look, rect.cut_bottom(TARGET), &mut self.playback);
        let game = self.playback.replay.game();

        if let Some(mut side) = side {
            let rules = Button::new(look, say!(look, "rules")).icon(Icon::Rules);
            if rules.at(ui, bar.cut_right(side.width())) {
                self.dialog = Some(Dialog::Rules);
            }
            frame::paint_game_title(
                ui,
                look,
                (game, self.playback.step()),
                bar.cut_left(bar.width() * 0.27),
            );
            self.banner_ui(ui, look, bar);
            let column = &mut region(ui, "side", side);
            panel_ui(column, look, &say!(look, "replay"), |ui| {
                self.check_ui(ui, look);
                self.seat_ui(ui, look);
                self.speed_ui(ui, look);
            });
            side.min.y = column.cursor().top();
            frame::moves_at(ui, look, side, &self.playback.moves);
            frame::facts_ui(ui, look, &mut rect, &self.options(look));
        } else {
            let (icon, colour, grade) = self.grade(look);
            let name = format!("{grade}. {}", say!(look, "replay-details"));
            if Button::new(look, name).icon_only(icon).colour(colour).at(ui, bar.cut_right(TARGET))
            {
                self.dialog = Some(Dialog::Details);
            }
            self.seat_ui(&mut region(ui, "seat", bar), look);
            if frame::ticker_ui(ui, look, &mut rect, &self.playback.moves, &self.options(look)) {
                self.dialog = Some(Dialog::Details);
            }
        }
        self.table_ui(ui, look, rect, now);

        let is_open = match self.dialog {
            Some(Dialog::Details) => self.details_ui(ui, look),
            Some(Dialog::Rules) => rules_ui(ui, look, game),
            None => false,
        };
        self.dialog = self.dialog.filter(|_| is_open);
        !is_closed
    }

    fn table_ui(&mut self, ui: &mut Ui, look: &Look, rect: Rect, now: f64) {
        let Playback { table, sight, record, .. } = &mut self.playback;
        let (view, delays) = (&sight.view, None);
        let scene = Scene {
            look,
            rect,
            table: view,
            record,
            delays,
            outfits: &[],
            club: None,
            now,
            my_turn: false,
            is_replay: true,
        };
        let ui = &mut region(ui, "table", rect);
        match table {
            Some(table) => drop(table.ui(ui, &scene)),
            None => game_header_ui(ui, look, sight.view.game),
        }
    }

    fn banner_ui(&self, ui: &Ui, look: &Look, rect: Rect) {
        let (theme, Playback { replay, sight, check, .. }) = (&look.theme, &self.playback);
        let (words, colour) = match (self.playback.step() == self.playback.last, check) {
            (true, Ok(())) => {
                (look.verdict(replay.players(), &replay.outcome().winners, None), theme.gold)
            }
            (true, Err(fault)) => (look.replay_error(fault), theme.alert),
            _ => match (&sight.remark, look.awaited(&sight.view)) {
                (Some(remark), _) => (remark.clone(), theme.alert),
                (None, Some(awaited)) => (awaited, theme.text),
                (None, None) => (say!(look, "status-between"), theme.focus),
            },
        };
        let edge = Stroke::new(1.0, theme.lit(colour, 0.6));
        ui.painter().rect(rect, 8.0, theme.lit(colour, 0.08), edge, StrokeKind::Inside);
        let inside = rect.shrink2(vec2(12.0, 0.0));
        Text::new(words, Face::Body, 16.0, colour).within(ui, inside, Align::Center);
    }

    fn grade(&self, look: &Look) -> (Icon, Color32, String) {
        match self.playback.check {
            Ok(()) => (Icon::Shield, look.theme.primary, say!(look, "replay-ok")),
            Err(_) => (Icon::Warning, look.theme.alert, say!(look, "replay-failed")),
        }
    }

    fn check_ui(&self, ui: &mut Ui, look: &Look) {
        let (icon, colour, grade) = self.grade(look);
        let mut badge = row(ui, 26.0);
        icon.paint(ui.painter(), badge.cut_left(24.0).center(), 24.0, colour);
        Text::heading(grade, colour).at(ui, badge, Align2::LEFT_CENTER);
        match &self.playback.check {
            Ok(()) => Text::caption(say!(look, "replay-ok-help"), look.theme.dim).show(ui),
            Err(fault) => Text::caption(look.replay_error(fault), look.theme.bright).show(ui),
        }
    }

    fn seat_ui(&mut self, ui: &mut Ui, look: &Look) {
        let players = self.playback.replay.players();
        let seats: Vec<_> = (0..players.len() as Seat).map(Some).chain([None]).collect();
        let name = |seat: Option<Seat>| match seat {
            Some(seat) => players[usize::from(seat)].name.clone(),
            None => say!(look, "replay-watcher"),
        };
        let choices = (&seats[..], self.playback.seat());
        if let Some(seat) = stepper_ui(ui, look, &say!(look, "replay-seat"), choices, true, name) {
            self.playback.look_from(look, seat, ui.input(|input| input.time));
            ui.ctx().request_repaint();
        }
    }

    fn speed_ui(&mut self, ui: &mut Ui, look: &Look) {
        let (name, speed) = (say!(look, "replay-speed"), &mut self.playback.speed);
        let chosen = stepper_ui(ui, look, &name, (&SPEEDS, *speed), true, |n| format!("×{n}"));
        *speed = chosen.unwrap_or(*speed);
    }

    fn options(&self, look: &Look) -> Vec<String> {
        frame::options(look, self.playback.table.as_deref(), &self.playback.sight.view)
    }

    /// Returns false once closed.
    fn details_ui(&mut self, ui: &Ui, look: &Look) -> bool {
        dialog_ui(ui, look, &say!(look, "replay-details"), 420.0, |ui| {
            self.check_ui(ui, look);
            self.speed_ui(ui, look);
            if Button::new(look, say!(look, "rules")).icon(Icon::Rules).show(ui) {
                self.dialog = Some(Dialog::Rules);
            }
            Text::caption(self.options(look).join(" · "), look.theme.dim).show(ui);
            frame::moves_ui(ui, look, &self.playback.moves);
        })
    }
}
