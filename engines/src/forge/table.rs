//! Everything public about a match, and how a move changes it. Bots think ahead on copies of this.

use super::reserve::reserve_size;
use super::spells::{Spells, columns_of};
use super::{Action, Event, Power, Refusal, Slide, View};
use crate::Seat;
use crate::connect4::{self, Board, Cell, Cells, Column, Format, Win};

pub(super) fn board_width(format: Format) -> u8 {
    match format {
        Format::Duel => 7,
        Format::Teams => 8,
        Format::Three => 9,
        Format::Four => 10,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    pub(super) format: Format,
    pub(super) board: Board,
    pub(super) tokens_left: [u8; 4],
    pub(super) flips: Spells,
    pub(super) blocks: Spells,
    pub(super) turn: Option<Seat>,
    pub(super) aiming: Option<Power>,
    pub(super) last_drop: Cells,
    pub(super) winner: Option<Seat>,
}

impl Table {
    pub(super) fn new(format: Format, first: Seat) -> Self {
        Self {
            format,
            board: Board::empty(board_width(format)),
            tokens_left: [0, 1, 2, 3]
                .map(|seat| if seat < format.seats() { reserve_size(format) } else { 0 }),
            flips: Spells::default(),
            blocks: Spells::default(),
            turn: Some(first),
            aiming: None,
            last_drop: Cells::NONE,
            winner: None,
        }
    }

    pub(super) fn seen_in(view: &View) -> Self {
        Self {
            format: view.format,
            board: view.columns,
            tokens_left: [0, 1, 2, 3]
                .map(|seat| view.reserves.get(seat).map_or(0, |reserve| reserve.tokens_left)),
            flips: Spells::of(&view.flipped, &view.columns),
            blocks: Spells::of(&view.blocked, &view.columns),
            turn: view.turn,
            aiming: view.aiming,
            last_drop: view.last_drop.map_or(Cells::NONE, Cells::only),
            winner: view.win.map(|win| win.seat),
        }
    }

    pub(super) fn win(&self) -> Option<Win> {
        self.winner.map(|seat| self.format.win(&self.board, seat))
    }

    pub(super) fn has_tokens(&self, seat: Seat) -> bool {
        self.tokens_left[usize::from(seat)] > 0
    }

    /// Where a plain token would land in each open column.
    pub(super) fn landings(&self) -> Cells {
        self.board.landings(self.flips.all()) - self.blocks.all()
    }

    fn opposing_tokens(&self, seat: Seat) -> Cells {
        self.board.taken() - self.format.side_tokens(&self.board, seat)
    }

    /// What the mover may do.
    pub(super) fn actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let area = self.board.area();
        let floor = area - area.raised(1);
        let (targets, action): (Cells, fn(Cell) -> Action) = match (self.turn, self.aiming) {
            (None, _) => (Cells::NONE, Action::Destroy),
            (Some(seat), Some(Power::Destruction)) => (self.opposing_tokens(seat), Action::Destroy),
            (_, Some(Power::GravityFlip)) => {
                (floor - self.flips.all(), |cell| Action::Flip(cell.column))
            }
            (_, Some(Power::ColumnBlock)) => {
                (floor - self.blocks.all(), |cell| Action::Block(cell.column))
            }
            _ => (self.landings(), |cell| Action::Drop(cell.column)),
        };
        targets.iter().map(action)
    }

    /// The table after one of [`Table::actions`].
    pub(super) fn after(mut self, action: Action, next_token: Option<Power>) -> Self {
        self.play_quietly(action, next_token);
        self
    }

    pub(super) fn play_quietly(&mut self, action: Action, next_token: Option<Power>) {
        let seat = self.turn.expect("an action is listed only while it is somebody's turn");
        self.play(seat, action, next_token, &mut |_| {}).expect("a listed action is legal");
    }

    /// Makes the move of `seat`, whose turn it is, or changes nothing.
    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: Action,
        next_token: Option<Power>,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        match (action, self.aiming) {
            (Action::Drop(column), None) => self.drop(seat, column, next_token, tell),
            (Action::Destroy(cell), Some(Power::Destruction)) => self.destroy(seat, cell, tell),
            (Action::Flip(column), Some(Power::GravityFlip)) => self.flip(seat, column, tell),
            (Action::Block(column), Some(Power::ColumnBlock)) => self.block(seat, column, tell),
            (_, Some(power)) => Err(Refusal::MustAim(power)),
            (_, None) => Err(Refusal::MustDrop),
        }
    }

    fn unblocked(&self, column: Column) -> Result<Cells, Refusal> {
        let cells = connect4::Refusal::unless_on_board(column, &self.board)?;
        if cells.meets(self.blocks.all()) { Err(Refusal::ColumnBlocked(column)) } else { Ok(cells) }
    }

    fn drop(
        &mut self,
        seat: Seat,
        column: Column,
        power: Option<Power>,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let cells = self.unblocked(column)?;
        let mut landing = cells & self.landings();
        if landing.is_empty() {
            return Err(connect4::Refusal::ColumnFull(column).into());
        }
        let upwards = cells.meets(self.flips.all());
        let pushed = (power == Some(Power::PassThrough)).then(|| {
            landing = cells - if upwards { cells.lowered(1) } else { cells.raised(1) };
            self.slide(cells & self.board.taken(), if upwards { -1 } else { 1 })
        });
        self.board.put(seat, landing);
        self.last_drop = landing;
        self.tokens_left[usize::from(seat)] -= 1;

        let cell = landing.first().expect("the column has room");
        tell(Event::Dropped { seat, cell, power, upwards });
        if let Some(slide) = pushed {
            tell(Event::PassedThrough { column, slide });
        }
        if !self.is_won(seat, tell) {
            self.use_power(seat, power, tell);
        }
        Ok(())
    }

    fn use_power(&mut self, seat: Seat, power: Option<Power>, tell: &mut impl FnMut(Event)) {
        match power {
            None | Some(Power::PassThrough) => self.end_turn(seat, Cells::NONE, tell),
            Some(Power::DoubleTurn) if self.can_drop(seat) => tell(Event::PlaysAgain { seat }),
            Some(Power::Destruction) if !self.opposing_tokens(seat).is_empty() => {
                self.aiming = power
            }
            // Boards have more columns than there can be flips or blocks.
            Some(Power::GravityFlip | Power::ColumnBlock) => self.aiming = power,
            Some(power @ (Power::DoubleTurn | Power::Destruction)) => {
                tell(Event::PowerLost { seat, power });
                self.end_turn(seat, Cells::NONE, tell);
            }
        }
    }

    fn destroy(
        &mut self,
        seat: Seat,
        cell: Cell,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let owner = self.board.at(cell).filter(|&owner| !self.format.are_allies(seat, owner));
        let owner = owner.ok_or(Refusal::NotAnOpponent)?;
        let (column, target) = (Cells::column(cell.column), Cells::only(cell));
        self.board.clear(target);
        let rest = column & self.board.taken();
        let above = rest & column.raised(cell.row.into());
        let slide = if column.meets(self.flips.all()) {
            self.slide(rest - above, 1)
        } else {
            self.slide(above, -1)
        };
        tell(Event::Destroyed { seat, cell, owner, slide });
        self.end_aim(seat, Cells::NONE, tell);
        Ok(())
    }

    fn flip(
        &mut self,
        seat: Seat,
        column: Column,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let cells = connect4::Refusal::unless_on_board(column, &self.board)?;
        if cells.meets(self.flips.all()) {
            return Err(Refusal::ColumnFlipped(column));
        }
        self.flips.cast(seat, cells);
        let slide = self.slide_across(cells, 1);
        tell(Event::Flipped { seat, column, slide });
        self.end_aim(seat, cells, tell);
        Ok(())
    }

    fn block(
        &mut self,
        seat: Seat,
        column: Column,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let cells = self.unblocked(column)?;
        self.blocks.cast(seat, cells);
        tell(Event::Blocked { seat, column });
        self.end_aim(seat, Cells::NONE, tell);
        Ok(())
    }

    fn slide(&mut self, from: Cells, rows: i8) -> Slide {
        self.board.shift(from, rows);
        self.last_drop = self.last_drop.with_shifted(from, rows);
        Slide { from, rows }
    }

    /// Slides a column's tokens over its gap: up for a `direction` of 1, down for -1.
    fn slide_across(&mut self, column: Cells, direction: i8) -> Slide {
        let gap = (column & self.board.free()).len() as i8;
        self.slide(column & self.board.taken(), direction * gap)
    }

    /// Ends the match if any side has a line.
    fn is_won(&mut self, mover: Seat, tell: &mut impl FnMut(Event)) -> bool {
        self.winner = self.format.winner(&self.board, mover);
        let Some(win) = self.win() else { return false };
        self.turn = None;
        tell(Event::Won(win));
        true
    }

    pub(super) fn can_drop(&self, seat: Seat) -> bool {
        self.has_tokens(seat) && !self.landings().is_empty()
    }

    fn end_aim(&mut self, seat: Seat, just_flipped: Cells, tell: &mut impl FnMut(Event)) {
        self.aiming = None;
        if !self.is_won(seat, tell) {
            self.end_turn(seat, just_flipped, tell);
        }
    }

    /// Hands the turn to the next seat that can drop. The seats in between count as having played.
    /// One is found within two rounds: blocks wear off, and a board has a cell for every token.
    fn end_turn(&mut self, mut seat: Seat, mut just_flipped: Cells, tell: &mut impl FnMut(Event)) {
        loop {
            for column in columns_of(self.flips.lift(seat, just_flipped)) {
                let slide = self.slide_across(Cells::column(column), -1);
                tell(Event::Fell { column, slide });
                if self.is_won(seat, tell) {
                    return;
                }
            }
            if self.tokens_left == [0; 4] {
                self.turn = None;
                return tell(Event::Drawn);
            }

            (seat, just_flipped) = (self.format.after(seat), Cells::NONE);
            for column in columns_of(self.blocks.lift(seat, Cells::NONE)) {
                tell(Event::Unblocked { column });
            }
            if self.can_drop(seat) {
                self.turn = Some(seat);
                return;
            }
            tell(if self.has_tokens(seat) {
                Event::Passed { seat }
            } else {
                Event::Skipped { seat }
            });
        }
    }
}
