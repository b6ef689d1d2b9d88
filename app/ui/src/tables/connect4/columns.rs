//! Choosing a column, in Classic and Forge alike.

use egui::{Align2, Pos2, Ui, vec2};
use plafee_engines::connect4::{Board, Cell, Column};

use super::board::Grid;
use crate::look::say;
use crate::tables::Scene;
use crate::theme::Face;
use crate::widgets::{Text, digit_pressed, hotspot, is_tried, lead};

#[derive(Clone, Copy, Default)]
pub(crate) struct Pick {
    /// Under the pointer, or else the focus.
    pub aimed: Option<Column>,
    pub chosen: Option<Column>,
}

/// "Column 3: Ann, Ben".
pub(crate) fn column_name(scene: &Scene, board: &Board, column: Column) -> String {
    let owners = (1..=board.height()).filter_map(|row| board.at(Cell { column, row }));
    let tokens = owners.map(|seat| scene.name(seat)).collect::<Vec<_>>().join(", ");
    let key = if tokens.is_empty() { "connect4-column-empty" } else { "connect4-column" };
    say!(scene.look, key, column = column, tokens = tokens)
}

/// Each column as a button, with its number under it. `describe` gives its name, and whether it
/// can be chosen. One that cannot be is passed on all the same, for the refusal to say why.
pub(crate) fn columns_ui(
    ui: &Ui,
    scene: &Scene,
    grid: Grid,
    describe: impl Fn(Column) -> (String, bool),
) -> Pick {
    let mut pick = Pick::default();
    let open = grid.columns().filter(|&column| scene.my_turn && describe(column).1);
    let central = open.min_by_key(|column| column.abs_diff(grid.middle()));
    for column in grid.columns() {
        let (name, is_open) = describe(column);
        let enabled = is_open && scene.my_turn;
        let response =
            hotspot(ui, scene.look, grid.reach(column), ("column", column), &name, enabled);
        if central == Some(column) {
            lead(&response);
        }
        if enabled && (response.hovered() || (response.has_focus() && pick.aimed.is_none())) {
            pick.aimed = Some(column);
        }
        if scene.my_turn && (is_tried(&response) || digit_pressed(ui) == Some(column)) {
            pick.chosen = Some(column);
        }
    }
    paint_numbers(ui, scene, grid, pick.aimed);
    pick
}

/// And a light down the column that is aimed at.
pub(crate) fn paint_numbers(ui: &Ui, scene: &Scene, grid: Grid, aimed: Option<Column>) {
    let theme = &scene.look.theme;
    for column in grid.columns() {
        let is_aimed = aimed == Some(column);
        if is_aimed {
            let light = theme.bright.gamma_multiply(0.12);
            ui.painter().rect_filled(grid.column(column), grid.cell / 2.0, light);
        }
        let colour = if is_aimed { theme.bright } else { theme.dim };
        let number =
            Text::new(column.to_string(), Face::Digits, (grid.cell * 0.36).max(16.0), colour);
        number.paint(ui.painter(), grid.foot(column), Align2::CENTER_CENTER);
    }
}

/// Where the mover holds what they are about to play: it follows their aim.
pub(crate) fn held_at(ui: &Ui, grid: Grid, aimed: Option<Column>) -> Pos2 {
    let column = aimed.unwrap_or(grid.middle());
    let seconds = ui.style().animation_time;
    let x = ui.ctx().animate_value_with_time(ui.id().with("held"), column.into(), seconds);
    grid.above(1) + vec2((x - 1.0) * grid.cell, 0.0)
}
