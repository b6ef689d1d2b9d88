//! The rules of Classic.

use super::{Action, Board, Cell, Cells, ClassicBot, Event, Format, Refusal, View, Win, text};
use crate::{
    Events, Game, GameInfo, Input, Millis, Names, Outcome, Prompt, Seat, Seed, Setup, SetupError,
    Viewer,
};

const WIDTH: u8 = 7;

/// A match of Connect Four Classic. It owns no heap memory, nor do its views and events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classic {
    pub(super) format: Format,
    pub(super) board: Board,
    pub(super) turn: Option<Seat>,
    pub(super) last_drop: Option<Cell>,
    pub(super) winner: Option<Seat>,
}

impl Classic {
    /// Puts a token on a landing, and passes the turn or ends the match.
    #[inline]
    pub(super) fn land(&mut self, seat: Seat, landing: Cells) {
        self.board.put(seat, landing);
        self.winner = self.format.side_tokens(&self.board, seat).has_line().then_some(seat);
        let goes_on = self.winner.is_none() && !self.board.free().is_empty();
        self.turn = goes_on.then(|| self.format.after(seat));
    }

    #[inline]
    fn win(&self) -> Option<Win> {
        self.winner.map(|seat| self.format.win(&self.board, seat))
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
            board: Board::empty(WIDTH),
            turn: Some(setup.starting_seat()),
            last_drop: None,
            winner: None,
        })
    }

    #[inline]
    fn apply(
        &mut self,
        input: Input<Action>,
        _now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let (seat, Action::Drop(column)) = Refusal::unless_in_turn(input, self.turn)?;
        let landing =
            Refusal::unless_on_board(column, &self.board)? & self.board.landings(Cells::NONE);
        let cell = landing.first().ok_or(Refusal::ColumnFull(column))?;

        self.land(seat, landing);
        self.last_drop = Some(cell);
        events.tell_all(Event::Dropped { seat, cell });
        if self.turn.is_none() {
            events.tell_all(self.win().map_or(Event::Drawn, Event::Won));
        }
        Ok(())
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View {
        View {
            format: self.format,
            columns: self.board,
            you: viewer.seat(),
            turn: self.turn,
            last_drop: self.last_drop,
            win: self.win(),
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        let landings = view.mover().map_or(Cells::NONE, |_| view.landings());
        landings.iter().map(|cell| Action::Drop(cell.column)).collect()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        (self.turn == Some(seat)).then(|| Prompt(self.board.taken().len() as u32))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn.is_none().then(|| self.format.outcome(self.win()))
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
