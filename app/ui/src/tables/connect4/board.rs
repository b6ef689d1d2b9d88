//! The upright board and its tokens, for Classic and Forge alike.

use std::ops::RangeInclusive;

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use plafee_engines::Seat;
use plafee_engines::connect4::{Board, Cell, Cells, Column};

use crate::art::{Canvas, Ink, Picture, circle, glow, halo, rounded, star};
use crate::look::Look;
use crate::tables::progress;
use crate::widgets::fit;

/// The frame around the holes, in cells.
const RIM: f32 = 0.16;
/// Under the board, for the columns' numbers, in cells.
const FOOT: f32 = 0.42;

/// A board placed on screen, with one free row above it for the token in hand.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The cells alone.
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
    size: [u8; 2],
}

impl Grid {
    pub(crate) fn new(area: Rect, [columns, rows]: [u8; 2]) -> Self {
        let cells = vec2(columns.into(), rows.into());
        let whole = cells + vec2(2.0 * RIM, 1.0 + 2.0 * RIM + FOOT);
        let outer = fit(area, whole.x / whole.y);
        let cell = outer.width() / whole.x;
        let rect = Rect::from_min_size(outer.min + vec2(RIM, 1.0 + RIM) * cell, cells * cell);
        Self { rect, cell, size: [columns, rows] }
    }

    pub(crate) fn centre(self, cell: Cell) -> Pos2 {
        self.rect.left_bottom()
            + vec2(f32::from(cell.column) - 0.5, 0.5 - f32::from(cell.row)) * self.cell
    }

    /// Where a token is held over a column.
    pub(crate) fn above(self, column: Column) -> Pos2 {
        pos2(self.centre(Cell { column, row: 1 }).x, self.rect.top() - (0.5 + RIM) * self.cell)
    }

    pub(crate) fn column(self, column: Column) -> Rect {
        let x = self.above(column).x;
        Rect::from_x_y_ranges(x - self.cell / 2.0..=x + self.cell / 2.0, self.rect.y_range())
    }

    /// A column and the place over it.
    pub(crate) fn reach(self, column: Column) -> Rect {
        self.column(column).with_min_y(self.above(column).y - self.cell / 2.0)
    }

    pub(crate) fn middle(self) -> Column {
        self.size[0].div_ceil(2)
    }

    pub(crate) fn radius(self) -> f32 {
        self.cell * 0.43
    }

    /// Goes under the tokens.
    pub(crate) fn paint_back(self, painter: &Painter, look: &Look, accent: Color32) {
        let floor = vec2(self.rect.width() * 1.5, self.cell * 1.6);
        glow(
            painter,
            Rect::from_center_size(self.rect.center_bottom(), floor),
            accent.gamma_multiply(0.25),
        );
        halo(
            painter,
            self.rect.expand(RIM * self.cell),
            self.cell * 0.5,
            accent.gamma_multiply(0.4),
        );
        painter.rect_filled(self.rect, 0.0, look.theme.shade);
    }

    /// Goes over the tokens, which show through its holes.
    pub(crate) fn paint_front(self, painter: &Painter, look: &Look, accent: Color32) {
        let (theme, [columns, rows]) = (&look.theme, self.size);
        let units = vec2(columns.into(), rows.into()) + Vec2::splat(2.0 * RIM + 0.1);
        let draw = |canvas: &mut Canvas| {
            let hole = |column: u8, row: u8| {
                let along = |at: u8, count: u8| f32::from(at) - f32::from(count - 1) / 2.0;
                circle(along(column, columns) * 100.0, along(row, rows) * 100.0, 42.0)
            };
            let holes: String = (0..columns)
                .flat_map(|column| (0..rows).map(move |row| hole(column, row)))
                .collect();
            let frame = rounded(0.0, 0.0, units.x * 100.0 - 10.0, units.y * 100.0 - 10.0, 28.0);
            canvas.fill(
                &format!("{frame}{holes}"),
                Ink::Down(theme.lit(accent, 0.24), theme.lit(accent, 0.08)),
            );
            canvas.stroke(&holes, 2.5, Ink::Down(theme.lit(accent, 0.6), theme.lit(accent, 0.35)));
            canvas.stroke(&frame, 4.0, accent);
        };
        Picture::new(("board", self.size, accent, theme), units * 100.0, draw)
            .paint(painter, Rect::from_center_size(self.rect.center(), units * self.cell));
    }

    pub(crate) fn columns(self) -> RangeInclusive<Column> {
        1..=self.size[0]
    }

    /// Where a column's number goes.
    pub(crate) fn foot(self, column: Column) -> Rect {
        let top = self.rect.bottom() + RIM * self.cell;
        self.column(column).with_min_y(top).with_max_y(top + FOOT * self.cell)
    }

    /// A ring around one token.
    pub(crate) fn paint_ring(self, painter: &Painter, cell: Cell, colour: Color32) {
        painter.circle_stroke(
            self.centre(cell),
            self.cell * 0.45,
            Stroke::new(self.cell * 0.045, colour),
        );
    }

    /// Dims every other token and draws a beam through each line of four, from time `since`.
    pub(crate) fn paint_win(
        self,
        painter: &Painter,
        look: &Look,
        board: &Board,
        cells: Cells,
        since: f64,
    ) {
        let (theme, grown) = (&look.theme, progress(painter.ctx(), since, 0.45));
        if grown <= 0.0 {
            return;
        }
        for (cell, _) in board.tokens().filter(|(cell, _)| !cells.contains(*cell)) {
            painter.circle_filled(
                self.centre(cell),
                self.cell * 0.41,
                theme.shade.gamma_multiply(0.6 * grown),
            );
        }
        let cells: Vec<Cell> = cells.iter().collect();
        for &cell in &cells {
            self.paint_ring(painter, cell, theme.bright.gamma_multiply(grown));
        }
        for [first, last] in lines(&cells) {
            let ends = [self.centre(first), self.centre(first).lerp(self.centre(last), grown)];
            for (width, strength) in [(0.26, 0.14), (0.15, 0.25), (0.07, 1.0)] {
                painter.line_segment(
                    ends,
                    Stroke::new(self.cell * width, theme.bright.gamma_multiply(strength)),
                );
            }
        }
    }
}

/// The two ends of each line of four among `cells`.
pub(crate) fn lines(cells: &[Cell]) -> Vec<[Cell; 2]> {
    let line_from = |first: Cell, (right, up): (i8, i8)| {
        let along = |steps: i8| {
            let column = first.column.checked_add_signed(right * steps)?;
            let row = first.row.checked_add_signed(up * steps)?;
            Some(Cell { column, row }).filter(|cell| cells.contains(cell))
        };
        along(1).and(along(2)).and(along(3)).map(|last| [first, last])
    };
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)];
    cells.iter().flat_map(|&first| ways.map(|way| line_from(first, way))).flatten().collect()
}

pub(crate) const FALL_SECONDS: f32 = 0.5;
/// The share of a fall that comes before the bounce.
pub(super) const IMPACT: f32 = 0.68;

/// How much of its way a token has gone, `time` through its fall: it lands, and bounces once.
pub(crate) fn fallen(time: f32) -> f32 {
    let rebound = (time - IMPACT) / (1.0 - IMPACT);
    if time < IMPACT { (time / IMPACT).powi(2) } else { 1.0 - 0.24 * rebound * (1.0 - rebound) }
}

/// Each seat's token has its own shape as well as its own colour.
pub(crate) fn paint_token(painter: &Painter, look: &Look, centre: Pos2, radius: f32, seat: Seat) {
    let (theme, colour) = (&look.theme, look.theme.seat(seat));
    let draw = |canvas: &mut Canvas| {
        let (light, dark) = (colour.lerp_to_gamma(theme.bright, 0.45), theme.lit(colour, 0.55));
        canvas.fill(&circle(0.0, 0.0, 49.0), Ink::Down(light, dark));
        canvas.around(24, |canvas| {
            canvas.stroke("M0 -46V-41", 2.0, theme.shade.gamma_multiply(0.18))
        });
        canvas.fill(&circle(0.0, 0.0, 38.0), Ink::Down(dark, light));
        canvas.fill(&circle(0.0, 0.0, 35.0), colour);
        let mark = match seat % 4 {
            0 => circle(0.0, 0.0, 22.0) + &circle(0.0, 0.0, 12.0),
            1 => "M0 -9L13 -22L22 -13L9 0L22 13L13 22L0 9L-13 22L-22 13L-9 0L-22 -13L-13 -22Z"
                .to_owned(),
            2 => "M0 -25L23 15H-23Z".to_owned(),
            _ => star(5, 27.0, 12.0),
        };
        canvas.placed([0.0, 2.0], 1.0, 0.0, |canvas| canvas.fill(&mark, light));
        canvas.fill(&mark, theme.lit(colour, 0.16));
    };
    Picture::new(("token", seat % 8, theme), [100.0, 100.0], draw)
        .paint(painter, Rect::from_center_size(centre, Vec2::splat(radius * 2.0)));
}
