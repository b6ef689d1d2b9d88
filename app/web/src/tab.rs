//! The app, with its page told whenever it enters a room or comes home.

use eframe::Frame;
use egui::{Context, RawInput, Ui, Visuals};
use plafee_ui::App;

use crate::page::Page;

pub(crate) struct Tab {
    app: App,
    page: Page,
    was_in_room: Option<bool>,
}

impl Tab {
    pub(crate) fn new(app: App, page: Page) -> Self {
        Self { app, page, was_in_room: None }
    }
}

impl eframe::App for Tab {
    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        self.app.logic(ctx, frame);
        if let Some(is_in_room) = self.app.is_in_room()
            && self.was_in_room.replace(is_in_room) != Some(is_in_room)
        {
            self.page.settle(is_in_room);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.app.ui(ui, frame);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.app.raw_input_hook(ctx, input);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}
