//! Drawing a match of Forge, and taking the player's drops and targets.

use egui::{Align2, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use plafee_engines::connect4::{Cell, Column, Win};
use plafee_engines::forge::{Action, Forge, Power, View};
use plafee_engines::{Game, Seat};

use super::powers::{colour_of, paint_charged, paint_emblem};
use super::{ForgeTable, effects, reserve, words};
use crate::look::{Look, say};
use crate::tables::connect4::board::{Grid, lines, paint_token};
use crate::tables::connect4::columns::{Pick, column_name, columns_ui, held_at};
use crate::tables::connect4::players_ui;
use crate::tables::ribbon::paint_ribbon;
use crate::tables::{Scene, Table};
use crate::theme::TARGET;
use crate::widgets::{Cut, Text, hotspot};

impl ForgeTable {
    pub(super) fn play_ui(&mut self, ui: &Ui, scene: &Scene, view: &View) -> Option<Action> {
        let (mut area, board) = (scene.rect, &view.columns);
        let tray = area.cut_bottom(if scene.is_narrow() { 68.0 } else { 76.0 });
        let tray = Rect::from_center_size(tray.center(), tray.size().min(vec2(640.0, 76.0)));
        let left = |seat: Seat| Some(view.reserves[usize::from(seat)].tokens_left.to_string());
        let (plates, area) = players_ui(ui, scene, area, view.format, left);
        reserve::reserves_ui(ui, scene, view, &plates);
        let grid = Grid::new(area, [board.width(), board.height()]);
        let rival_lines = view.win.map(|win| rival_lines(view, win)).unwrap_or_default();
        self.paint_board(ui.painter(), scene, grid, view, &rival_lines);

        let legal = if scene.my_turn { Forge::legal(view) } else { Vec::new() };
        let action = match view.aiming.filter(|_| scene.my_turn) {
            Some(Power::Destruction) => self.destroy_ui(ui, scene, (grid, tray), view, &legal),
            Some(Power::GravityFlip) => aim_ui(ui, scene, grid, view, &legal, Action::Flip),
            Some(_) => aim_ui(ui, scene, grid, view, &legal, Action::Block),
            None => drop_ui(ui, scene, grid, view, &legal),
        };
        if self.narrowed.is_none() || !scene.my_turn {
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

    fn destroy_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        (grid, tray): (Grid, Rect),
        view: &View,
        legal: &[Action],
    ) -> Option<Action> {
        let (look, theme, painter) = (scene.look, &scene.look.theme, ui.painter());
        let targets: Vec<(Cell, Seat)> = view
            .columns
            .tokens()
            .filter(|(cell, _)| legal.contains(&Action::Destroy(*cell)))
            .collect();
        let has_target = |column| targets.iter().any(|(cell, _)| cell.column == column);
        let is_fine = grid.cell < TARGET;
        let pick = columns_ui(ui, scene, grid, |column| {
            let is_open = is_fine && has_target(column);
            (spoken_column(scene, view, column, is_open.then_some("forge-aim-in")), is_open)
        });
        self.narrowed =
            pick.chosen.filter(|&column| has_target(column)).or(self.narrowed).filter(|_| is_fine);

        let mut offered = targets.clone();
        if let Some(column) = self.narrowed {
            offered.retain(|(cell, _)| cell.column == column);
            offered.sort_by_key(|(cell, _)| cell.row);
            reserve::paint_tray(ui, scene, tray, theme.ember);
            let heading = tray.with_max_y(tray.bottom() - TARGET - 4.0).shrink2(vec2(8.0, 0.0));
            Text::caption(say!(look, "forge-which", column = column), theme.bright).at(
                ui,
                heading,
                Align2::CENTER_CENTER,
            );
        }
        let mut action = None;
        for (index, &(cell, seat)) in offered.iter().enumerate() {
            let rect = match self.narrowed {
                None if is_fine => {
                    paint_sight(painter, look, grid.centre(cell), grid.radius());
                    continue;
                }
                None => Rect::from_center_size(grid.centre(cell), Vec2::splat(grid.cell)),
                Some(_) => {
                    let step = (tray.width() / offered.len() as f32).min(TARGET + 12.0);
                    let offset = step * (index as f32 - (offered.len() - 1) as f32 / 2.0);
                    let centre = tray.center_bottom() + vec2(offset, -TARGET / 2.0 - 3.0);
                    paint_token(painter, look, centre, TARGET * 0.45, seat);
                    // The same number marks the token on the board and its button.
                    let side = if cell.column == 1 { 1.0 } else { -1.0 };
                    let beside = grid.centre(cell) + vec2(side * (grid.radius() + 11.0), 0.0);
                    for place in [centre + vec2(15.0, 11.0), beside] {
                        painter.circle(place, 9.0, theme.background, Stroke::new(1.0, theme.ember));
                        let label = Rect::from_center_size(place, Vec2::splat(20.0));
                        Text::body(cell.row.to_string(), theme.bright).paint(
                            painter,
                            label,
                            Align2::CENTER_CENTER,
                        );
                    }
                    Rect::from_center_size(centre, vec2(step, TARGET))
                }
            };
            let name = say!(
                look,
                "forge-destroy",
                name = scene.name(seat),
                column = cell.column,
                row = cell.row
            );
            let response = hotspot(ui, look, rect, ("target", cell.column, cell.row), &name, true);
            if response.hovered() || response.has_focus() {
                paint_emblem(painter, look, grid.centre(cell), grid.radius(), Power::Destruction);
            }
            paint_sight(painter, look, grid.centre(cell), grid.radius());
            if response.clicked() {
                action = Some(Action::Destroy(cell));
            }
        }
        action
    }
}

/// A column's name, with its spells and, before it, what choosing it would do.
fn spoken_column(scene: &Scene, view: &View, column: Column, verb: Option<&str>) -> String {
    let mut name = column_name(scene, &view.columns, column);
    for (spells, key) in [(&view.flipped, "forge-is-flipped"), (&view.blocked, "forge-is-blocked")]
    {
        if let Some(spell) = spells.iter().find(|spell| spell.column == column) {
            name = say!(scene.look, key, column = name, name = scene.name(spell.caster));
        }
    }
    match verb {
        Some(key) => say!(scene.look, key, column = name),
        None => name,
    }
}

fn drop_ui(ui: &Ui, scene: &Scene, grid: Grid, view: &View, legal: &[Action]) -> Option<Action> {
    let Pick { aimed, chosen } = columns_ui(ui, scene, grid, |column| {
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
    ui: &Ui,
    scene: &Scene,
    grid: Grid,
    view: &View,
    legal: &[Action],
    cast: fn(Column) -> Action,
) -> Option<Action> {
    let (look, power) = (scene.look, view.aiming?);
    let verb = if power == Power::GravityFlip { "forge-flip" } else { "forge-block" };
    let Pick { aimed, chosen } = columns_ui(ui, scene, grid, |column| {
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

/// Cross hairs on a token that can be destroyed.
fn paint_sight(painter: &Painter, look: &Look, centre: Pos2, radius: f32) {
    for (width, ink) in [(0.26, look.theme.shade), (0.13, look.theme.ember)] {
        let stroke = Stroke::new(radius * width, ink);
        painter.circle_stroke(centre, radius * 0.92, stroke);
        for way in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
            painter.line_segment([0.6, 1.15].map(|reach| centre + way * radius * reach), stroke);
        }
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
