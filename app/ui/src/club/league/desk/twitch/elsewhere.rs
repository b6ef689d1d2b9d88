//! A tab may be put to sleep, and Twitch replays nothing, so a browser runs no bridge.

use egui::Ui;
use plafee_club::league::Channel;
use plafee_runtime::Membership;

use crate::art::Icon;
use crate::club::league::Venue;
use crate::club::{Counter, parts};
use crate::look::say;

#[derive(Default)]
pub(super) struct SetUp {}

impl SetUp {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        counter: &Counter,
        _: &mut Venue,
        _: Option<&Channel>,
    ) {
        parts::empty_ui(ui, counter.look, Icon::Link, say!(counter.look, "bridge-on-a-desktop"));
    }
}

pub(super) fn sign_out(_: &Membership) {}
