//! The table in the terminal.

use std::fmt;

use super::{Action, Event, Power, Spell, View};
use crate::Names;
use crate::connect4::text::{DRAW, drop_action, grid, player, status, victory};

impl fmt::Display for Power {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::PassThrough => "Pass-through",
            Self::ColumnBlock => "Column block",
            Self::Destruction => "Destruction",
            Self::GravityFlip => "Gravity flip",
            Self::DoubleTurn => "Double turn",
        })
    }
}

fn effect(power: Power) -> &'static str {
    match power {
        Power::PassThrough => "it goes to the far end of its column and pushes the others along",
        Power::ColumnBlock => "you then close a column until your next turn",
        Power::Destruction => "you then remove an opposing token",
        Power::GravityFlip => "you then send a column's tokens to the ceiling",
        Power::DoubleTurn => "you then drop again",
    }
}

pub(super) fn view(view: &View, names: Names) -> String {
    let mut lines = vec![grid(&view.columns, view.last_drop, view.win)];
    for (reserve, seat) in view.reserves.iter().zip(0..) {
        let (player, left) = (player(view.format, seat, view.you, names), reserve.tokens_left);
        lines.push(format!("{player}: {left} token{} left", if left == 1 { "" } else { "s" }));
    }
    if view.turn.is_some() {
        lines.extend(view.flipped.iter().map(|&Spell { column, caster }| {
            format!("Column {column} is flipped until {} ends a turn.", names.of(caster))
        }));
        lines.extend(view.blocked.iter().map(|&Spell { column, caster }| {
            format!("Column {column} is blocked until {}'s next turn.", names.of(caster))
        }));
        lines.extend(next_token(view));
    }
    lines.push(match (view.turn, view.aiming) {
        (Some(_), Some(power)) if view.turn == view.you => format!("Aim your {power}."),
        (Some(seat), Some(power)) => format!("{} is aiming a {power}.", names.of(seat)),
        _ => status(view.turn, view.you, view.win, names),
    });
    lines.join("\n")
}

fn next_token(view: &View) -> Option<String> {
    let reserve = view.reserves.get(usize::from(view.you?))?;
    (reserve.tokens_left > 0).then(|| match view.next_power {
        Some(power) => format!("Your next token is a {power}: {}.", effect(power)),
        None => "Your next token is plain.".to_owned(),
    })
}

pub(super) fn action(action: Action) -> String {
    match action {
        Action::Drop(column) => drop_action(column),
        Action::Destroy(cell) => {
            format!("Destroy the token in column {}, row {}", cell.column, cell.row)
        }
        Action::Flip(column) => format!("Flip column {column}"),
        Action::Block(column) => format!("Block column {column}"),
    }
}

pub(super) fn event(event: &Event, names: Names) -> String {
    match *event {
        Event::Dropped { seat, cell, power, .. } => {
            let token = power.map_or("token".to_owned(), |power| power.to_string());
            format!("{} drops a {token} in column {}.", names.of(seat), cell.column)
        }
        Event::PassedThrough { column, slide } => {
            let end = if slide.rows < 0 { "ceiling" } else { "floor" };
            format!("It passes through to the {end} of column {column}.")
        }
        Event::Destroyed { seat, cell, owner, .. } => format!(
            "{} destroys {}'s token in column {}, row {}.",
            names.of(seat),
            names.of(owner),
            cell.column,
            cell.row
        ),
        Event::Flipped { seat, column, .. } => format!("{} flips column {column}.", names.of(seat)),
        Event::Fell { column, .. } => format!("Column {column} falls back down."),
        Event::Blocked { seat, column } => format!("{} blocks column {column}.", names.of(seat)),
        Event::Unblocked { column } => format!("Column {column} is open again."),
        Event::PlaysAgain { seat } => format!("{} plays again.", names.of(seat)),
        Event::PowerLost { seat, power } => format!("{}'s {power} has no effect.", names.of(seat)),
        Event::Skipped { seat } => format!("{} has no token left and is skipped.", names.of(seat)),
        Event::Passed { seat } => format!("{} has no open column and passes.", names.of(seat)),
        Event::Won(win) => victory(&win, names),
        Event::Drawn => DRAW.to_owned(),
    }
}
