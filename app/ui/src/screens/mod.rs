//! The screens. Each reads plain state and adds to a list of requests.

mod clickerz;
mod frame;
mod home;
mod intro;
mod joining;
mod page;
mod replays;
mod room;
mod settings;
mod statistics;

use egui::Ui;

pub(crate) use clickerz::Clickerz;
pub(crate) use frame::{is_wide, stage};
pub(crate) use home::Home;
pub(crate) use intro::Intro;
pub(crate) use replays::{Shelf, Theatre};
pub(crate) use room::{Desk, Dialog, Invitation};
pub(crate) use settings::{Doctor, SettingsScreen};
pub(crate) use statistics::statistics_ui;

use crate::arcade::Request;
use crate::look::Look;
use crate::visit::Visit;
use crate::widgets::Toasts;

/// Below this width, a screen is one column.
pub(crate) const WIDE: f32 = 900.0;

pub(crate) fn visit_ui(
    ui: &mut Ui,
    look: &Look,
    visit: &mut Visit,
    toasts: &mut Toasts,
    requests: &mut Vec<Request>,
) {
    // A room that closes after its last match leaves the result up.
    let has_result = visit.game().is_some_and(|game| game.result.is_some());
    match visit.record.clone().filter(|_| visit.closed.is_none() || has_result) {
        Some(record) => room::Room { look, record: &record, visit, toasts, requests }.ui(ui),
        None => joining::joining_ui(ui, look, visit, requests),
    }
}
