//! The Forge table, on Classic's board.

mod destroy;
mod effects;
mod play;
mod powers;
mod reserve;
mod sounds;
mod steer;
mod timeline;
mod words;

use egui::{Color32, Painter, Rect, Ui};
use plafee_engines::connect4::{Cell, Column};
use plafee_engines::forge::{Action, Event, Forge, Power, Refusal, View};
use plafee_engines::{Names, Seat};

use self::steer::Steering;
use self::timeline::Timeline;
use super::connect4::board::{Grid, paint_token};
use super::{Scene, Table};
use crate::look::{Look, Strings, strings};
use crate::theme::Theme;

#[derive(Default)]
pub(super) struct ForgeTable {
    timeline: Timeline,
    steering: Steering,
    /// Where cells are too small for a finger, a Destruction is aimed at a column first.
    narrowed: Option<Column>,
}

impl Table for ForgeTable {
    type Game = Forge;

    const TITLE: &'static str = "[P4] FORGE";
    const STRINGS: Strings = strings!("forge");
    const SOUNDS: crate::sound::Voicing<Event> = sounds::VOICING;

    fn accent(theme: &Theme) -> Color32 {
        theme.ember
    }

    fn paint_art(painter: &Painter, look: &Look, rect: Rect) {
        const TOKENS: [(Column, u8, Seat); 7] =
            [(1, 3, 1), (1, 2, 0), (2, 1, 0), (3, 1, 1), (4, 1, 0), (4, 2, 1), (5, 1, 1)];
        let (grid, accent) = (Grid::new(rect, [5, 3]), Self::accent(&look.theme));
        grid.paint_back(painter, look, accent);
        for (column, row, seat) in TOKENS {
            paint_token(painter, look, grid.centre(Cell { column, row }), grid.radius(), seat);
        }
        grid.paint_front(painter, look, accent);
        let powers = [(1, Power::GravityFlip), (3, Power::Destruction), (5, Power::DoubleTurn)];
        for (column, power) in powers {
            powers::paint_emblem(painter, look, grid.above(column), grid.radius(), power);
        }
        let struck = grid.centre(Cell { column: 3, row: 2 });
        effects::paint_burst(painter, look, struck, grid.cell, accent, 0.3);
    }

    fn event_sentence(look: &Look, event: &Event, names: Names) -> Option<String> {
        words::event(look, event, names)
    }

    fn refusal_sentence(look: &Look, refusal: &Refusal) -> String {
        words::refusal(look, refusal)
    }

    fn observe(&mut self, view: &View, events: &[Event], now: f64) {
        (self.narrowed, self.steering.aimed) = (None, None);
        self.timeline.observe(&view.columns, events, now);
    }

    fn ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View) -> Option<Action> {
        self.play_ui(ui, scene, view)
    }
}
