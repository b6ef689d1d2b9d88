//! The moderators' desk.

mod boosters;
mod codes;
mod games;
mod journal;
mod overlays;
mod players;
mod settings;
mod subs;
mod twitch;

use egui::Ui;
use plafee_club::league::{Desk, Enrolled, League};

pub(super) use self::games::Mending;
use super::menu::{Choice, Menu};
use super::{Section, Venue};
use crate::art::Icon;
use crate::club::{Counter, Remote};

/// A section of the desk.
trait Drawer {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk);
}

const fn drawer<D: Drawer + Default + 'static>(
    name: &'static str,
    icon: Icon,
    is_offered: fn(&Venue) -> bool,
) -> Choice<dyn Drawer> {
    Choice { name, icon, is_offered, open: || Box::new(D::default()) }
}

static SECTIONS: &[Choice<dyn Drawer>] = &[
    drawer::<games::Games>("league-games", Icon::Plus, |_| true),
    drawer::<boosters::Queue>("league-queue", Icon::Pack, |it| !it.is_closed()),
    drawer::<codes::Codes>("league-codes", Icon::Gift, |it| !it.is_closed()),
    drawer::<subs::Subs>("league-subs", Icon::Chart, |_| true),
    drawer::<players::Players>("league-players", Icon::Person, |it| !it.is_closed()),
    drawer::<journal::Journal>("league-journal", Icon::Menu, |_| true),
    drawer::<overlays::Overlays>("league-links", Icon::Link, |_| true),
    drawer::<twitch::Twitch>("twitch-title", Icon::Chat, |it| it.is_streamer() && !it.is_closed()),
    drawer::<settings::Settings>("league-settings", Icon::Sliders, |it| {
        it.is_streamer() && !it.is_closed()
    }),
];

#[derive(Default)]
pub(super) struct Office {
    desk: Remote<Desk>,
    menu: Menu<dyn Drawer>,
}

impl Section for Office {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let drawer = self.menu.ui(ui, counter.look, SECTIONS, venue);
        let read = |league: League| async move { league.desk().await };
        let Some(desk) = venue.show(&mut self.desk, ui, counter, read) else { return };
        drawer.ui(ui, counter, venue, &desk);
    }
}

/// Those whom a game or a booster can go to.
fn active(desk: &Desk) -> Vec<&Enrolled> {
    desk.players.iter().filter(|player| !player.is_deactivated).collect()
}
