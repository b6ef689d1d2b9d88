//! Forge's powers, events and refusals, in the player's language.

use egui::Color32;
use plafee_engines::Names;
use plafee_engines::connect4::Column;
use plafee_engines::forge::{Event, Power, Refusal, View};

use super::powers::colour_of;
use crate::look::{Look, say};
use crate::tables::connect4::ClassicTable;
use crate::tables::connect4::columns::column_name;
use crate::tables::{Scene, Table};

/// A power's `name`, its `help`, or how to `aim` it.
pub(super) fn power_text(look: &Look, power: Power, what: &str) -> String {
    let id = match power {
        Power::PassThrough => "pass-through",
        Power::Destruction => "destruction",
        Power::GravityFlip => "gravity-flip",
        Power::DoubleTurn => "double-turn",
        Power::ColumnBlock => "column-block",
    };
    say!(look, format!("forge-{id}-{what}"))
}

pub(super) fn power_name(look: &Look, power: Power) -> String {
    power_text(look, power, "name")
}

/// A column's name, with its spells and, before it, what choosing it would do.
pub(super) fn spoken_column(
    scene: &Scene,
    view: &View,
    column: Column,
    verb: Option<&str>,
) -> String {
    let mut name = column_name(scene, &view.columns, column);
    for (spells, key) in [(&view.flipped, "forge-is-flipped"), (&view.blocked, "forge-is-blocked")]
    {
        if let Some(spell) = spells.iter().find(|spell| spell.column == column) {
            name = say!(scene.look, key, column = name, name = scene.name(spell.caster));
        }
    }
    match verb {
        Some(key) => say!(scene.look, key, column = name),
        None => name,
    }
}

/// For what the tokens alone do not show.
pub(super) fn ribbon(scene: &Scene, event: &Event) -> Option<(String, Color32)> {
    let (look, theme) = (scene.look, &scene.look.theme);
    Some(match *event {
        Event::Dropped { power: Some(power), .. } => {
            (power_name(look, power), colour_of(theme, power))
        }
        Event::PowerLost { .. } => (say!(look, "forge-shout-lost"), theme.dim),
        Event::Passed { seat } => {
            (say!(look, "forge-shout-passed", name = scene.name(seat)), theme.gold)
        }
        _ => return None,
    })
}

pub(super) fn event(look: &Look, event: &Event, names: Names) -> Option<String> {
    Some(match *event {
        Event::Dropped { seat, cell, power: None, .. } => {
            say!(look, "connect4-dropped", name = names.of(seat), column = cell.column)
        }
        Event::Dropped { seat, cell, power: Some(power), .. } => {
            let power = power_name(look, power);
            say!(look, "forge-dropped", name = names.of(seat), column = cell.column, power = power)
        }
        Event::Destroyed { seat, cell, owner, .. } => {
            let (name, owner) = (names.of(seat), names.of(owner));
            say!(look, "forge-destroyed", name = name, owner = owner, column = cell.column)
        }
        Event::Flipped { seat, column, .. } => {
            say!(look, "forge-flipped", name = names.of(seat), column = column)
        }
        Event::Fell { column, .. } => say!(look, "forge-fell", column = column),
        Event::Blocked { seat, column } => {
            say!(look, "forge-blocked", name = names.of(seat), column = column)
        }
        Event::Unblocked { column } => say!(look, "forge-unblocked", column = column),
        Event::PlaysAgain { seat } => say!(look, "forge-plays-again", name = names.of(seat)),
        Event::PowerLost { seat, power } => {
            say!(look, "forge-power-lost", name = names.of(seat), power = power_name(look, power))
        }
        Event::Skipped { seat } => say!(look, "forge-skipped", name = names.of(seat)),
        Event::Passed { seat } => say!(look, "forge-passed", name = names.of(seat)),
        Event::Won(win) => say!(look, "connect4-won", name = names.of(win.seat)),
        Event::Drawn => say!(look, "connect4-drawn"),
        Event::PassedThrough { .. } => return None,
    })
}

pub(super) fn refusal(look: &Look, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::Basic(basic) => ClassicTable::refusal_sentence(look, &basic),
        Refusal::MustDrop => say!(look, "forge-refused-must-drop"),
        Refusal::MustAim(power) => {
            say!(look, "forge-refused-must-aim", power = power_name(look, power))
        }
        Refusal::ColumnBlocked(column) => say!(look, "forge-refused-blocked", column = column),
        Refusal::ColumnFlipped(column) => say!(look, "forge-refused-flipped", column = column),
        Refusal::NotAnOpponent => say!(look, "forge-refused-not-an-opponent"),
    }
}
