//! Choosing among columns that are too narrow for a finger: aim first, then confirm.

use egui::{Rect, Sense, Ui};
use plafee_engines::connect4::Column;

use crate::art::Icon;
use crate::look::say;
use crate::tables::Scene;
use crate::tables::connect4::board::Grid;
use crate::tables::connect4::columns::{Pick, columns_ui, paint_numbers};
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Input, announce, digit_pressed};

#[derive(Default)]
pub(super) struct Steering {
    /// The row for its buttons, on a board that needs them.
    pub row: Option<Rect>,
    pub aimed: Option<Column>,
}

impl Steering {
    /// Like [`columns_ui`], which it is on a larger board. `verb` names the button that confirms.
    pub(super) fn columns_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        grid: Grid,
        verb: Option<&str>,
        describe: impl Fn(Column) -> (String, bool),
    ) -> Pick {
        let Some(row) = self.row else { return columns_ui(ui, scene, grid, describe) };
        grid.columns().for_each(|column| announce(ui, grid.column(column), &describe(column).0));
        let open: Vec<Column> =
            grid.columns().filter(|&it| scene.my_turn && describe(it).1).collect();
        let Some(&central) = open.iter().min_by_key(|column| column.abs_diff(grid.middle())) else {
            paint_numbers(ui, scene, grid, None);
            return Pick::default();
        };
        let mut chosen = self.board_ui(ui, grid, &open).or(digit_pressed(ui));
        let mut aimed = self.aimed.unwrap_or(central);
        if let Some(verb) = verb {
            let (look, mut row) = (scene.look, row);
            let arrows = [
                (
                    "forge-aim-left",
                    Icon::Left,
                    row.cut_left(60.0),
                    open.iter().rfind(|&&it| it < aimed),
                ),
                (
                    "forge-aim-right",
                    Icon::Right,
                    row.cut_right(60.0),
                    open.iter().find(|&&it| it > aimed),
                ),
            ];
            let confirm =
                Button::new(look, say!(look, verb, column = aimed)).id("confirm").filled();
            chosen = chosen.or(confirm.at(ui, row).then_some(aimed));
            for (key, icon, rect, next) in arrows {
                if Button::new(look, say!(look, key)).icon_only(icon).at(ui, rect) {
                    aimed = next.copied().unwrap_or(aimed);
                    self.aimed = Some(aimed);
                }
            }
        }
        paint_numbers(ui, scene, grid, Some(aimed));
        Pick { aimed: Some(aimed), chosen }
    }

    /// A mouse aims by pointing, and a finger by a tap or a drag. Either then taps to confirm.
    fn board_ui(&mut self, ui: &Ui, grid: Grid, open: &[Column]) -> Option<Column> {
        let whole = grid.reach(1) | grid.reach(*grid.columns().end());
        let board = ui.interact(whole, ui.id().with("board"), Sense::CLICK | Sense::DRAG);
        let is_mouse = Input::of(ui.ctx()) == Input::Mouse;
        let pointer = match board.clicked() || board.dragged() {
            true => board.interact_pointer_pos(),
            false => {
                board.hover_pos().filter(|_| is_mouse && ui.input(|it| it.pointer.is_moving()))
            }
        }?;
        let column = *open.iter().find(|&&it| grid.column(it).x_range().contains(pointer.x))?;
        let was_aimed = self.aimed.replace(column) == Some(column);
        (board.clicked() && (was_aimed || is_mouse)).then_some(column)
    }
}

pub(super) fn is_too_fine(grid: Grid) -> bool {
    grid.cell < TARGET
}
