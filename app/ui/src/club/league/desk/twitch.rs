//! The streamer's Twitch channel, and the set-up of its bridge.

#[cfg_attr(target_arch = "wasm32", path = "twitch/elsewhere.rs")]
mod setup;

use egui::Ui;
use plafee_club::league::{Channel, Desk};
use plafee_engines::tidy;

use self::setup::SetUp;
use super::Drawer;
use crate::art::Icon;
use crate::club::Counter;
use crate::club::league::Venue;
use crate::club::parts::{self, Side};
use crate::club::twitch::TwitchButton;
use crate::look::say;
use crate::widgets::{Button, Text, panel_ui};

#[derive(Default)]
pub(super) struct Twitch {
    sign_in: TwitchButton,
    set_up: SetUp,
}

impl Drawer for Twitch {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk) {
        let (look, channel) = (counter.look, desk.twitch.as_ref().map(|bridge| &bridge.channel));
        if self.sign_in.is_offered(ui.ctx(), counter) == Some(false) {
            let words = say!(look, "bridge-no-sign-in");
            parts::notice_ui(ui, look, Icon::Warning, look.theme.gold, &words);
        }
        parts::spread(ui, 0.58, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "bridge-title"), |ui| {
                self.set_up.ui(ui, counter, venue, channel);
            }),
            Side::Right => {
                panel_ui(ui, look, &say!(look, "bridge-channel-title"), |ui| match channel {
                    Some(channel) => channel_ui(ui, counter, venue, channel),
                    None => parts::empty_ui(ui, look, Icon::Link, say!(look, "bridge-no-channel")),
                })
            }
        });
    }
}

fn channel_ui(ui: &mut Ui, counter: &Counter, venue: &mut Venue, channel: &Channel) {
    let (look, membership) = (counter.look, counter.membership.clone());
    Text::body(format!("twitch.tv/{}", tidy(&channel.login)), look.theme.bright).show(ui);
    Text::caption(say!(look, "bridge-channel-help"), look.theme.dim).show(ui);
    let unlink = Button::new(look, say!(look, "bridge-unlink")).colour(look.theme.alert);
    if unlink.leads(false).show(ui) {
        venue.ask(
            say!(look, "bridge-unlink"),
            say!(look, "bridge-unlink-warning"),
            move |league| {
                setup::sign_out(&membership);
                async move { league.set_channel(None).await }
            },
        );
    }
}
