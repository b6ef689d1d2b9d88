//! The links that a streamer gives out.

use egui::Ui;
use plafee_club::league::Desk;
use plafee_runtime::Destination;

use super::Drawer;
use crate::club::league::Venue;
use crate::club::{Counter, links};
use crate::look::say;
use crate::widgets::{Text, panel_ui};

#[derive(Default)]
pub(super) struct Overlays;

impl Drawer for Overlays {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, _: &Desk) {
        let look = counter.look;
        panel_ui(ui, look, &say!(look, "league-join-title"), |ui| {
            Text::body(say!(look, "league-link-help"), look.theme.text).show(ui);
            links::copy_ui(ui, counter, "league-copy-link", Destination::Season(venue.season.id));
        });
    }
}
