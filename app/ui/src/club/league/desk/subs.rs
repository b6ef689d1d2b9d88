//! Adding subs by hand, and the times when the Twitch bridge missed some.

use egui::Ui;
use plafee_club::league::{Bridge, Desk, Phase, SubCounter, SubsByHand};

use super::Drawer;
use crate::art::Icon;
use crate::club::Counter;
use crate::club::league::form::{self, Picker};
use crate::club::league::pieces::{self, Entry};
use crate::club::league::{Deed, Venue, clock, subs};
use crate::club::parts::{self, Side};
use crate::look::{Look, say};
use crate::widgets::{Button, Text, panel_ui, stepper_ui, switch_ui};

const HOW_MANY: &str = "league-how-many";

#[derive(Default)]
pub(super) struct Subs {
    count: String,
    payer: Picker,
    /// From 0, for tier 1.
    tier: u8,
    is_gifted: bool,
    adding: Deed<SubCounter>,
}

impl Drawer for Subs {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk) {
        let look = counter.look;
        if self.adding.done(look, &mut venue.wishes).is_some() {
            *self = Self::default();
        }
        silence_ui(ui, look, venue, desk);
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &say!(look, "league-by-hand"), |ui| {
                    if pieces::is_in_season(ui, look, venue, &[Phase::Upcoming, Phase::Running]) {
                        self.adding_ui(ui, look, venue, desk);
                    }
                    if venue.season.phase == Phase::Upcoming {
                        reset_ui(ui, look, venue);
                    }
                });
                if let Some(bridge) = &desk.twitch {
                    let title = say!(look, "league-bridge");
                    panel_ui(ui, look, &title, |ui| bridge_ui(ui, look, bridge));
                }
            }
            Side::Right => subs::panel(ui, look, venue),
        });
    }
}

impl Subs {
    fn adding_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue, desk: &Desk) {
        let players = super::active(desk);
        let is_submitted = form::text_ui(ui, look, HOW_MANY, 12, &mut self.count);
        self.payer.ui(ui, look, &players);
        if self.payer.is_empty() {
            Text::caption(say!(look, "league-payer-help"), look.theme.dim).show(ui);
        } else {
            let (name, tiers) = (say!(look, "league-tier"), (&[0, 1, 2][..], self.tier));
            self.tier = stepper_ui(ui, look, &name, tiers, true, |tier| (tier + 1).to_string())
                .unwrap_or(self.tier);
            self.is_gifted ^=
                switch_ui(ui, look, &say!(look, "league-gifted"), self.is_gifted, true);
        }
        self.adding.fault_ui(ui, look);
        let is_idle = self.adding.is_idle();
        if Button::new(look, say!(look, "league-add-subs"))
            .filled()
            .leads(false)
            .enabled(is_idle)
            .show(ui)
            || is_submitted && is_idle
        {
            let typed = form::whole(look, HOW_MANY, &self.count, 1..=venue.rules.max_subs_by_hand)
                .and_then(|subs| {
                    let payer = (!self.payer.is_empty())
                        .then(|| self.payer.read(look, &players))
                        .transpose()?;
                    Ok(SubsByHand {
                        subs,
                        payer: payer.map(|it| it.who.member),
                        tier: self.tier + 1,
                        gifted: self.is_gifted,
                    })
                });
            if let Some(added) = self.adding.check(typed) {
                let (league, key) = (venue.league.clone(), self.adding.retry_key(&added));
                self.adding.start(ui, async move { league.add_subs(&added, &key).await });
            }
        }
    }
}

fn reset_ui(ui: &mut Ui, look: &Look, venue: &mut Venue) {
    let reset = say!(look, "league-reset-subs");
    if Button::new(look, &reset).colour(look.theme.alert).leads(false).show(ui) {
        let warning = say!(look, "league-reset-subs-warning");
        venue.ask(reset, warning, |league| async move { league.reset_subs().await.map(drop) });
    }
}

/// A warning, while subs would count and the club does not hear from the bridge.
pub(super) fn silence_ui(ui: &mut Ui, look: &Look, venue: &Venue, desk: &Desk) {
    let counts = matches!(venue.season.phase, Phase::Upcoming | Phase::Running);
    let Some(bridge) = desk.twitch.as_ref().filter(|it| counts && !it.is_up) else { return };
    let words = match &bridge.heard_at {
        Some(heard_at) => say!(look, "league-bridge-down", since = clock::moment(look, heard_at)),
        None => say!(look, "league-bridge-never"),
    };
    parts::notice_ui(ui, look, Icon::Warning, look.theme.ember, &words);
}

fn bridge_ui(ui: &mut Ui, look: &Look, bridge: &Bridge) {
    if bridge.is_up {
        parts::notice_ui(
            ui,
            look,
            Icon::Check,
            look.theme.focus,
            &say!(look, "league-bridge-up", channel = &bridge.channel.login),
        );
    }
    let help = if bridge.outages.is_empty() {
        say!(look, "league-no-outages")
    } else {
        say!(look, "league-outages")
    };
    Text::caption(help, look.theme.dim).show(ui);
    ui.spacing_mut().item_spacing.y = 4.0;
    for outage in &bridge.outages {
        let [from, to] = [&outage.since, &outage.until].map(|time| clock::moment(look, time));
        let span = clock::between(look, &outage.since, &outage.until);
        let (title, icon, colour) = match outage.were_subs_kept {
            true => (say!(look, "league-subs-kept", span = span), Icon::Check, look.theme.focus),
            false => {
                (say!(look, "league-subs-missed", span = span), Icon::Warning, look.theme.ember)
            }
        };
        let entry = Entry::new(title, say!(look, "league-dates", from = from, to = to));
        let lead = Entry { lead: 20.0, ..entry }.show(ui, look).lead;
        icon.paint(ui.painter(), lead.center(), 20.0, colour);
    }
}
