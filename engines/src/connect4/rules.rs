//! The rules of Classic.

use super::bot::ClassicBot;
use super::grid::{Grid, WIDTH};
use super::{Action, Cell, Cells, Column, Event, Format, Refusal, View, Win, text};
use crate::{
    Events, Game, GameInfo, Input, Millis, Names, Outcome, Prompt, Seat, Seed, Setup, SetupError,
    Viewer,
};

/// A match of Connect Four Classic. It owns no heap memory, nor do its views and events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classic {
    pub(super) format: Format,
    pub(super) grid: Grid,
    pub(super) turn: Option<Seat>,
    pub(super) last_drop: Option<Cell>,
    pub(super) win: Option<Win>,
}

impl Classic {
    /// Drops a token in one of the board's columns, and passes the turn or ends the match.
    #[inline(always)]
    pub(super) fn drop(&mut self, seat: Seat, column: Column) -> Result<Cell, Refusal> {
        let cell = self.grid.drop(seat, column).ok_or(Refusal::ColumnFull(column))?;
        self.last_drop = Some(cell);
        if let Some(cells) = self.grid.lines_of(self.format, seat) {
            self.win = Some(Win { seat, partner: self.format.partner(seat), cells });
            self.turn = None;
        } else {
            self.turn = (!self.grid.is_full()).then(|| self.format.after(seat));
        }
        Ok(cell)
    }
}

impl Game for Classic {
    const INFO: GameInfo = GameInfo {
        id: "connect4",
        name: "Connect Four",
        rules_version: 1,
        seats: 2..=4,
        default_seats: 2,
        options: Format::OPTIONS,
        has_bots: true,
        confidential: false,
    };

    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;
    type Bot = ClassicBot;

    fn new(setup: &Setup, _seed: Seed) -> Result<Self, SetupError> {
        Ok(Self {
            format: Format::of(setup)?,
            grid: Grid::default(),
            turn: Some(setup.starting_seat()),
            last_drop: None,
            win: None,
        })
    }

    #[inline(always)]
    fn apply(
        &mut self,
        input: Input<Action>,
        _now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let (seat, Action::Drop(column)) = Refusal::unless_in_turn(input, self.turn)?;
        if !(1..=WIDTH).contains(&column) {
            return Err(Refusal::NoSuchColumn { last: WIDTH });
        }
        let cell = self.drop(seat, column)?;
        events.tell_all(Event::Dropped { seat, cell });
        if self.turn.is_none() {
            events.tell_all(self.win.map_or(Event::Drawn, Event::Won));
        }
        Ok(())
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View {
        View {
            format: self.format,
            columns: self.grid.board(),
            you: viewer.seat().filter(|&seat| seat < self.format.seats()),
            turn: self.turn,
            last_drop: self.last_drop,
            win: self.win,
        }
    }

    #[inline]
    fn legal(view: &View) -> Vec<Action> {
        view.drops().to_vec()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        (self.turn == Some(seat)).then(|| Prompt(self.grid.board().taken().len() as u32))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn.is_none().then(|| self.format.outcome(self.win))
    }

    fn view_is_sound(view: &View) -> bool {
        let (board, format) = (&view.columns, view.format);
        let can_go_on = !board.free().is_empty() && format.winner(board, 0).is_none();
        board.width() == WIDTH
            && board.is_sound(format.seats(), Cells::NONE)
            && format.agrees_with(board, [view.you, view.turn], view.win)
            && view.last_drop.is_none_or(|cell| board.taken().contains(cell))
            && view.turn.is_some() == can_go_on
    }

    fn view_text(view: &View, names: Names) -> String {
        text::view(view, names)
    }

    fn event_text(event: &Event, names: Names) -> String {
        text::event(event, names)
    }

    fn action_text(&Action::Drop(column): &Action, _names: Names) -> String {
        text::drop_action(column)
    }

    fn shortcut(Action::Drop(column): &Action) -> Option<String> {
        Some(column.to_string())
    }
}
