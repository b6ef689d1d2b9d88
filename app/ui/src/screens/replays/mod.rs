//! Saved matches: the shelf that lists them, and the theatre that shows one.

mod shelf;
mod theatre;
mod transport;

use egui::{Key, Ui};

pub(crate) use shelf::Shelf;
pub(crate) use theatre::Theatre;

/// Whether `key` was just pressed, with no dialog open to take it.
fn is_pressed(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input(|input| input.key_pressed(key) && !input.modifiers.command)
}
