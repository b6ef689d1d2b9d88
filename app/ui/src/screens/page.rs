//! A screen of panels that scroll under a title.

use std::mem::replace;

use egui::{Align2, Id, Key, Rect, ScrollArea, Ui, vec2};

use super::frame;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, region};

/// With a `call`, a lit button says why to go back. Returns false once closed.
pub(super) fn page_ui(
    ui: &mut Ui,
    look: &Look,
    (title, call): (&str, Option<String>),
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let stage = frame::stage(ui, look);
    let mut rect = Rect::from_center_size(stage.center(), stage.size().min(vec2(1080.0, 4e3)));
    let mut bar = rect.cut_top(TARGET).shrink2(vec2(4.0, 0.0));
    let back = Button::new(look, say!(look, "page-back")).icon_only(Icon::Back);
    let mut is_closed = back.at(ui, bar.cut_left(TARGET));
    if let Some(call) = call {
        let place = bar.cut_right((bar.width() * 0.5).min(240.0));
        is_closed |= Button::new(look, call).colour(look.theme.gold).filled().at(ui, place);
    }
    let place = bar.shrink2(vec2(6.0, 0.0)).translate(vec2(0.0, -3.0));
    Text::new(title, Face::Heading, 32.0, look.theme.primary).glowing().at(
        ui,
        place,
        Align2::LEFT_CENTER,
    );
    let column = &mut region(ui, title, rect);
    ScrollArea::vertical().auto_shrink(false).content_margin(4.0).show(column, contents);
    // Escape leaves a field first. By now egui has taken the keyboard from it.
    let (id, is_typing) = (Id::new("page was typing"), ui.ctx().text_edit_focused());
    let was_typing = ui.data_mut(|data| replace(data.get_temp_mut_or_default(id), is_typing));
    !is_closed && (was_typing || !ui.input(|input| input.key_pressed(Key::Escape)))
}
