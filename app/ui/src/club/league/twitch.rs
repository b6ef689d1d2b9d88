//! A player's Twitch account, which a season with a channel asks for.

use egui::Ui;
use plafee_club::league::Who;
use plafee_runtime::Destination;

use super::{Deed, Venue};
use crate::club::Counter;
use crate::club::twitch::TwitchButton;
use crate::look::say;
use crate::widgets::{Button, Text};

#[derive(Default)]
pub(super) struct TwitchTie {
    button: TwitchButton,
    adopting: Deed<Who>,
}

impl TwitchTie {
    /// Before joining. True once the account is linked.
    pub(super) fn link_ui(&mut self, ui: &mut Ui, counter: &Counter, venue: &Venue) -> bool {
        self.button.link_ui(ui, counter, Some(Destination::Season(venue.season.id))).is_some()
    }

    /// For a player who joined before the season had its channel.
    pub(super) fn catch_up_ui(&mut self, ui: &mut Ui, counter: &Counter, venue: &mut Venue) {
        let look = counter.look;
        self.adopting.done(look, &mut venue.wishes);
        let is_due = venue.season.channel.is_some() && !venue.is_closed();
        if !is_due || venue.player().is_none_or(|me| me.has_twitch) {
            return;
        }
        Text::body(say!(look, "twitch-catch-up"), look.theme.text).show(ui);
        let is_linked = self.link_ui(ui, counter, venue);
        self.adopting.fault_ui(ui, look);
        let adopt = Button::new(look, say!(look, "twitch-adopt")).enabled(self.adopting.is_idle());
        if is_linked && adopt.filled().show(ui) {
            let league = venue.league.clone();
            self.adopting.start(ui, async move { league.link_twitch().await });
        }
    }
}
