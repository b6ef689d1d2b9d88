//! The Connect Four Classic table.

pub(super) mod board;
pub(super) mod columns;
pub(super) mod sounds;

use egui::{Color32, Painter, Rect, Ui, vec2};
use plafee_engines::connect4::{Action, Cell, Classic, Event, Format, Refusal, View};
use plafee_engines::{Names, Seat};

use self::board::{FALL_SECONDS, Grid, fallen, paint_token};
use self::columns::{column_name, columns_ui, held_at};
use super::{Plate, Scene, Table, progress};
use crate::look::{Look, Strings, say, strings};
use crate::theme::{GAP, TARGET, Theme};
use crate::widgets::{self, Cut};

#[derive(Default)]
pub(super) struct ClassicTable {
    /// The tokens that may still be in the air, with when each was let go.
    drops: Vec<(Cell, f64)>,
}

impl Table for ClassicTable {
    type Game = Classic;

    const TITLE: &'static str = "[P4] CLASSIC";
    const STRINGS: Strings = strings!("connect4");
    const SOUNDS: crate::sound::Voicing<Event> = sounds::VOICING;

    fn accent(theme: &Theme) -> Color32 {
        theme.blue
    }

    fn paint_art(painter: &Painter, look: &Look, rect: Rect) {
        const STACKS: [&[Seat]; 5] = [&[0], &[1, 0], &[1, 1, 0], &[0, 1, 1], &[1]];
        let grid = Grid::new(rect, [5, 3]);
        grid.paint_back(painter, look, Self::accent(&look.theme));
        for (stack, column) in STACKS.into_iter().zip(1..) {
            for (&seat, row) in stack.iter().zip(1..) {
                paint_token(painter, look, grid.centre(Cell { column, row }), grid.radius(), seat);
            }
        }
        grid.paint_front(painter, look, Self::accent(&look.theme));
        paint_token(painter, look, grid.above(4), grid.radius(), 0);
    }

    fn event_sentence(look: &Look, event: &Event, names: Names) -> Option<String> {
        Some(match event {
            Event::Dropped { seat, cell } => {
                say!(look, "connect4-dropped", name = names.of(*seat), column = cell.column)
            }
            Event::Won(win) => say!(look, "connect4-won", name = names.of(win.seat)),
            Event::Drawn => say!(look, "connect4-drawn"),
        })
    }

    fn refusal_sentence(look: &Look, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Over => say!(look, "refused-match-over"),
            Refusal::NotYourTurn => say!(look, "refused-not-your-turn"),
            Refusal::NoSuchColumn { last } => say!(look, "connect4-refused-no-column", last = last),
            Refusal::ColumnFull(column) => say!(look, "connect4-refused-full", column = column),
            Refusal::NotAMove => say!(look, "refused-not-now"),
        }
    }

    fn observe(&mut self, _: &View, events: &[Event], now: f64) {
        self.drops.retain(|(_, since)| now - since < FALL_SECONDS.into());
        self.drops.extend(events.iter().filter_map(|event| match event {
            Event::Dropped { cell, .. } => Some((*cell, now)),
            _ => None,
        }));
    }

    fn ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View) -> Option<Action> {
        let (look, painter, board) = (scene.look, ui.painter(), &view.columns);
        let (_, area) = players_ui(ui, scene, scene.rect, view.format, |_| None);
        let (grid, accent) =
            (Grid::new(area, [board.width(), board.height()]), Self::accent(&look.theme));
        grid.paint_back(painter, look, accent);
        for (cell, seat) in board.tokens() {
            let centre = match self.drops.iter().find(|(dropped, _)| *dropped == cell) {
                Some(&(_, since)) => {
                    let way = fallen(progress(ui.ctx(), since, FALL_SECONDS));
                    grid.above(cell.column).lerp(grid.centre(cell), way)
                }
                None => grid.centre(cell),
            };
            paint_token(painter, look, centre, grid.radius(), seat);
        }
        grid.paint_front(painter, look, accent);
        let landed =
            self.drops.last().map_or(f64::MIN, |(_, since)| since + f64::from(FALL_SECONDS));
        match (view.win, view.last_drop) {
            (Some(win), _) => grid.paint_win(painter, look, board, win.cells, landed),
            (None, Some(cell)) if scene.now >= landed => {
                grid.paint_ring(painter, cell, look.theme.bright)
            }
            _ => {}
        }

        let landing = |column| view.landings().iter().find(|cell| cell.column == column);
        let pick = columns_ui(ui, scene, grid, |column| {
            (column_name(scene, board, column), landing(column).is_some())
        });
        if let Some(seat) = view.you.filter(|_| scene.my_turn) {
            paint_token(painter, look, held_at(ui, grid, pick.aimed), grid.radius(), seat);
            if let Some(cell) = pick.aimed.and_then(landing) {
                grid.paint_ring(painter, cell, look.theme.seat(seat));
            }
        }
        pick.chosen.map(Action::Drop)
    }
}

/// The players' places by seat, beside the board or over it, and what they leave of `area`.
pub(super) fn plates(area: Rect, format: Format) -> (Vec<Rect>, Rect) {
    let (mut area, rows) =
        (area.with_min_y(area.top() + 2.0), usize::from(format.seats().div_ceil(2)));
    // Even seats are on the left and odd ones on the right, which keeps partners together.
    let places = if area.width() > area.height() * 1.2 {
        let width = (area.width() * 0.19).clamp(150.0, 230.0);
        let sides = [area.cut_left(width), area.cut_right(width)];
        let place = |row: usize, side: Rect| {
            let offset = (row as f32 - (rows - 1) as f32 / 2.0) * (56.0 + 3.0 * GAP);
            Rect::from_center_size(side.center() + vec2(0.0, offset), vec2(width, 56.0))
        };
        (0..rows).flat_map(|row| sides.map(|side| place(row, side))).collect()
    } else {
        (0..rows).flat_map(|_| widgets::columns(area.cut_top(TARGET), 2)).collect()
    };
    (places, area)
}

/// Draws the [`plates`], and returns them.
pub(super) fn players_ui(
    ui: &Ui,
    scene: &Scene,
    area: Rect,
    format: Format,
    score: impl Fn(Seat) -> Option<String>,
) -> (Vec<Rect>, Rect) {
    let (seats, (places, area)) = (format.seats(), plates(area, format));
    for (seat, &rect) in (0..seats).zip(&places) {
        let partner =
            format.partner(seat).map(|_| say!(scene.look, "connect4-team", team = seat % 2 + 1));
        let plate = Plate {
            detail: partner,
            score: score(seat),
            badge: Some(paint_token),
            ..Plate::default()
        };
        scene.plate_ui(ui, rect, seat, plate);
    }
    (places, area)
}
