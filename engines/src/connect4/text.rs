//! The table in the terminal.

use super::{Board, Cell, Column, Event, Format, View, Win};
use crate::{Names, Seat};

pub(crate) const DRAW: &str = "Nobody has four in a row: the match is a draw.";

/// The letter that stands for a seat's tokens.
fn mark(seat: Seat) -> char {
    ['X', 'O', '#', '@'].get(usize::from(seat)).copied().unwrap_or('?')
}

/// The grid above its column numbers, with the last drop in round brackets and a win in square ones.
pub(crate) fn grid(board: &Board, last_drop: Option<Cell>, win: Option<Win>) -> String {
    let cell_text = |cell| {
        let token = board.at(cell).map_or('.', mark);
        if win.is_some_and(|win| win.cells.contains(cell)) {
            format!("[{token}]")
        } else if last_drop == Some(cell) {
            format!("({token})")
        } else {
            format!(" {token} ")
        }
    };
    let row_text = |row| {
        let cells: String =
            (1..=board.width()).map(|column| cell_text(Cell { column, row })).collect();
        format!("{row} |{cells}|\n")
    };
    let rows: String = (1..=board.height()).rev().map(row_text).collect();
    let numbers: String = (1..=board.width()).map(|column| format!("{column:>3}")).collect();
    format!("{rows}  {numbers}")
}

/// A seat's mark and name, and whom it plays with.
pub(crate) fn player(format: Format, seat: Seat, you: Option<Seat>, names: Names) -> String {
    let you = if you == Some(seat) { " (you)" } else { "" };
    let partner = format.partner(seat).map(|partner| format!(", with {}", names.of(partner)));
    format!("{} {}{you}{}", mark(seat), names.of(seat), partner.unwrap_or_default())
}

/// Whose turn it is, or how the match ended.
pub(crate) fn status(
    turn: Option<Seat>,
    you: Option<Seat>,
    win: Option<Win>,
    names: Names,
) -> String {
    match (turn, win) {
        (Some(_), _) if turn == you => "It is your turn.".to_owned(),
        (Some(seat), _) => format!("It is {}'s turn.", names.of(seat)),
        (None, Some(win)) => victory(&win, names),
        (None, None) => DRAW.to_owned(),
    }
}

pub(crate) fn victory(win: &Win, names: Names) -> String {
    let winners: Vec<_> = win.winners().into_iter().map(|seat| names.of(seat)).collect();
    let verb = if winners.len() == 1 { "wins" } else { "win" };
    format!("{} {verb} with four in a row.", winners.join(" and "))
}

pub(crate) fn drop_action(column: Column) -> String {
    format!("Drop in column {column}")
}

pub(super) fn view(view: &View, names: Names) -> String {
    let mut lines = vec![grid(&view.columns, view.last_drop, view.win)];
    lines.extend((0..view.format.seats()).map(|seat| player(view.format, seat, view.you, names)));
    lines.push(status(view.turn, view.you, view.win, names));
    lines.join("\n")
}

pub(super) fn event(event: &Event, names: Names) -> String {
    match event {
        Event::Dropped { seat, cell } => {
            format!("{} drops a token in column {}.", names.of(*seat), cell.column)
        }
        Event::Won(win) => victory(win, names),
        Event::Drawn => DRAW.to_owned(),
    }
}
