//! Aiming a Destruction: at a token or, where cells are small, at its column and then in the tray.

use egui::{Align2, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use plafee_engines::Seat;
use plafee_engines::connect4::Cell;
use plafee_engines::forge::{Action, Power, View};

use super::powers::paint_emblem;
use super::words::spoken_column;
use super::{ForgeTable, reserve};
use crate::look::{Look, say};
use crate::tables::connect4::board::{Grid, paint_token};
use crate::tables::{Scene, paint_tag};
use crate::theme::TARGET;
use crate::widgets::{Text, hotspot, lead};

impl ForgeTable {
    pub(super) fn destroy_ui(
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
        let is_fine = self.steering.row.is_some();
        let verb = self.narrowed.is_none().then_some("forge-confirm-aim");
        let pick = self.steering.columns_ui(ui, scene, grid, verb, |column| {
            (spoken_column(scene, view, column, None), is_fine && has_target(column))
        });
        // Once a column's tokens are on offer, aiming at another offers those.
        let column = pick.chosen.or(self.narrowed.and(pick.aimed));
        self.narrowed = column.filter(|&it| has_target(it)).or(self.narrowed).filter(|_| is_fine);
        self.steering.aimed = self.narrowed.or(self.steering.aimed);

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
                    let step = (tray.width() / offered.len() as f32).clamp(TARGET, TARGET + 12.0);
                    let offset = step * (index as f32 - (offered.len() - 1) as f32 / 2.0);
                    let centre = tray.center_bottom() + vec2(offset, -TARGET / 2.0 - 3.0);
                    paint_token(painter, look, centre, TARGET * 0.45, seat);
                    // The same number marks the token on the board and its button.
                    let side = if cell.column == 1 { 1.0 } else { -1.0 };
                    let beside = grid.centre(cell) + vec2(side * (grid.radius() + 11.0), 0.0);
                    for place in [centre + vec2(15.0, 11.0), beside] {
                        paint_tag(painter, theme, place, &cell.row.to_string(), theme.bright);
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
            lead(&response);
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
