//! Drawing a match of Forge, and taking the player's drops and targets.

use egui::{Painter, Rect, Stroke, Ui, vec2};
use plafee_engines::connect4::{Cell, Column, Win};
use plafee_engines::forge::{Action, Forge, Power, View};
use plafee_engines::{Game, Seat};

use super::powers::{colour_of, paint_charged, paint_emblem};
use super::steer::is_too_fine;
use super::words::spoken_column;
use super::{ForgeTable, effects, reserve, words};
use crate::tables::connect4::board::{Grid, lines, paint_token};
use crate::tables::connect4::columns::{Pick, held_at};
use crate::tables::connect4::{plates, players_ui};
use crate::tables::ribbon::paint_ribbon;
use crate::tables::{Scene, Table};
use crate::theme::TARGET;
use crate::widgets::Cut;

impl ForgeTable {
    pub(super) fn play_ui(&mut self, ui: &Ui, scene: &Scene, view: &View) -> Option<Action> {
        let board = &view.columns;
        let size = [board.width(), board.height()];
        let split = |height: f32| {
            let mut area = scene.rect;
            let tray = area.cut_bottom(height);
            (area, Rect::from_center_size(tray.center(), vec2(tray.width().min(640.0), height)))
        };
        let (mut area, mut tray) = split(if scene.is_narrow() { 64.0 } else { 76.0 });
        self.steering.row = None;
        if is_too_fine(Grid::new(plates(area, view.format).1, size)) {
            (area, tray) = split(2.0 * TARGET + 4.0);
            self.steering.row = Some(tray.with_min_y(tray.bottom() - TARGET));
        }
        let left = |seat: Seat| Some(view.reserves[usize::from(seat)].tokens_left.to_string());
        let (places, area) = players_ui(ui, scene, area, view.format, left);
        reserve::reserves_ui(ui, scene, view, &places);
        let grid = Grid::new(area, size);
        let rival_lines = view.win.map(|win| rival_lines(view, win)).unwrap_or_default();
        self.paint_board(ui.painter(), scene, grid, view, &rival_lines);

        let legal = if scene.my_turn { Forge::legal(view) } else { Vec::new() };
        let action = match view.aiming.filter(|_| scene.my_turn) {
            Some(Power::Destruction) => self.destroy_ui(ui, scene, (grid, tray), view, &legal),
            Some(Power::GravityFlip) => self.aim_ui(ui, scene, grid, view, &legal, Action::Flip),
            Some(_) => self.aim_ui(ui, scene, grid, view, &legal, Action::Block),
            None => self.drop_ui(ui, scene, grid, view, &legal),
        };
        if self.narrowed.is_none() || !scene.my_turn {
            if let Some(row) = self.steering.row.filter(|_| scene.my_turn) {
                tray.max.y = row.top() - 4.0;
            }
            reserve::tray_ui(ui, scene, tray, view, !rival_lines.is_empty());
        }
        let mut cues = self.timeline.cues.iter().rev();
        if let Some((words, since)) =
            cues.find_map(|(event, at)| Some((words::ribbon(scene, event)?, *at)))
        {
            let size = vec2(grid.rect.width() * 0.8, (grid.cell * 0.7).max(28.0));
            let rect = Rect::from_center_size(grid.rect.center_top() + vec2(0.0, grid.cell), size);
            paint_ribbon(ui.painter(), scene.look, rect, words, since);
        }
        action
    }

    fn paint_board(
        &self,
        painter: &Painter,
        scene: &Scene,
        grid: Grid,
        view: &View,
        rival_lines: &[(Seat, [Cell; 2])],
    ) {
        let (look, timeline, accent) =
            (scene.look, &self.timeline, Self::accent(&scene.look.theme));
        let beat = timeline.beat(scene.now);
        grid.paint_back(painter, look, accent);
        match beat {
            Some(beat) => effects::paint_beat(painter, look, grid, beat),
            None => view.columns.tokens().for_each(|(cell, seat)| {
                paint_token(painter, look, grid.centre(cell), grid.radius(), seat);
            }),
        }
        grid.paint_front(painter, look, accent);
        effects::paint_spells(painter, look, grid, view, timeline, scene.now);
        match (view.win, view.last_drop) {
            _ if beat.is_some() => {}
            (Some(win), _) => {
                grid.paint_win(painter, look, &view.columns, win.cells, timeline.settled);
                for &(seat, ends) in rival_lines {
                    let stroke = Stroke::new(grid.cell * 0.07, look.theme.seat(seat));
                    let (ends, dash) = (ends.map(|cell| grid.centre(cell)), grid.cell * 0.2);
                    painter.extend(egui::Shape::dashed_line(&ends, stroke, dash, dash));
                }
            }
            (None, Some(cell)) => grid.paint_ring(painter, cell, look.theme.bright),
            (None, None) => {}
        }
        effects::paint_strikes(painter, look, grid, view, timeline);
    }

    fn drop_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        grid: Grid,
        view: &View,
        legal: &[Action],
    ) -> Option<Action> {
        let Pick { aimed, chosen } =
            self.steering.columns_ui(ui, scene, grid, Some("forge-confirm-drop"), |column| {
                (spoken_column(scene, view, column, None), legal.contains(&Action::Drop(column)))
            });
        let seat = view.you.filter(|_| scene.my_turn)?;
        let place = (held_at(ui, grid, aimed), grid.radius());
        paint_charged(ui.painter(), scene.look, place, seat, view.next_power);
        if let Some(mut cell) = view.landings().iter().find(|cell| Some(cell.column) == aimed) {
            if view.next_power == Some(Power::PassThrough) {
                let is_flipped = view.flipped.iter().any(|spell| spell.column == cell.column);
                cell.row = if is_flipped { view.columns.height() } else { 1 };
            }
            grid.paint_ring(ui.painter(), cell, scene.look.theme.seat(seat));
        }
        chosen.map(Action::Drop)
    }

    /// A flip or a block, aimed at a column.
    fn aim_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        grid: Grid,
        view: &View,
        legal: &[Action],
        cast: fn(Column) -> Action,
    ) -> Option<Action> {
        let (look, power) = (scene.look, view.aiming?);
        let (verb, confirm) = match power {
            Power::GravityFlip => ("forge-flip", "forge-confirm-flip"),
            _ => ("forge-block", "forge-confirm-block"),
        };
        let Pick { aimed, chosen } =
            self.steering.columns_ui(ui, scene, grid, Some(confirm), |column| {
                (spoken_column(scene, view, column, Some(verb)), legal.contains(&cast(column)))
            });
        let colour = colour_of(&look.theme, power);
        for column in grid.columns().filter(|&column| legal.contains(&cast(column))) {
            let edge = if aimed == Some(column) {
                Stroke::new(3.0, colour)
            } else {
                Stroke::new(1.0, colour.gamma_multiply(0.7))
            };
            ui.painter().rect_stroke(
                grid.column(column).shrink(1.5),
                grid.cell / 2.0,
                edge,
                egui::StrokeKind::Inside,
            );
        }
        paint_emblem(ui.painter(), look, held_at(ui, grid, aimed), grid.radius(), power);
        chosen.map(cast)
    }
}

/// The lines that other sides got from the winning move.
fn rival_lines(view: &View, win: Win) -> Vec<(Seat, [Cell; 2])> {
    let rivals = (0..view.format.seats()).filter(|seat| !win.winners().contains(seat));
    let of_side = |seat: Seat| {
        let side = [Some(seat), view.format.partner(seat)];
        let tokens = view.columns.tokens().filter(|(_, owner)| side.contains(&Some(*owner)));
        let cells: Vec<Cell> = tokens.map(|(cell, _)| cell).collect();
        lines(&cells).into_iter().map(move |ends| (seat, ends))
    };
    rivals.flat_map(of_side).collect()
}
