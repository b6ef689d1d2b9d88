//! The page around the canvas, and the errands that eframe leaves undone there.

use std::cell::OnceCell;

use egui::{Context, FullOutput, OutputCommand, Plugin, Rect, ViewportCommand};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The object of `page/page.js`.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn canvas(this: &Page) -> web_sys::HtmlCanvasElement;
    #[wasm_bindgen(method, js_name = wasInRoom)]
    pub(crate) fn was_in_room(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    pub(crate) fn settle(this: &Page, is_in_room: bool);
    #[wasm_bindgen(method, js_name = setTitle)]
    fn set_title(this: &Page, title: &str);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = placeField)]
    fn place_field(this: &Page, place: &[f32]);
}

thread_local! {
    /// Here because a plugin must be `Send`.
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
}

/// Sets the title, copies over plain HTTP, and says where the field being typed in is.
pub(crate) struct Errands {
    field: Option<Rect>,
}

impl Errands {
    pub(crate) fn of(page: &Page) -> Self {
        PAGE.with(|own| drop(own.set(page.clone())));
        Self { field: None }
    }
}

impl Plugin for Errands {
    fn debug_name(&self) -> &'static str {
        "page errands"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(page) = PAGE.with(|page| page.get().cloned()) else { return };
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Title(title) = command {
                page.set_title(title);
            }
        }
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            page.copy(text);
            false
        });
        let field = output.platform_output.ime.map(|ime| ime.rect * ctx.zoom_factor());
        if std::mem::replace(&mut self.field, field) != field {
            let place = field.map(|at| [at.left(), at.top(), at.width(), at.height()]);
            page.place_field(place.as_slice().as_flattened());
        }
    }
}
