//! Saved matches: the shelf that lists them, and the theatre that shows one.

mod shelf;
mod theatre;
mod transport;

use egui::{Key, Ui};

pub(crate) use shelf::Shelf;
pub(crate) use theatre::Theatre;

/// An open dialog takes them.
fn has_keys(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none())
}

fn is_pressed(ui: &Ui, key: Key) -> bool {
    has_keys(ui) && ui.input(|input| input.key_pressed(key))
}
