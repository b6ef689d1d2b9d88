//! What the club's admins do for the league: found a season, name its streamer, and add cards.

use egui::Ui;
use plafee_club::league::{NewSeason, Rules, Season};
use plafee_runtime::Standing;

use super::catalogue::Workshop;
use super::season::{MAX_NAME, title_ui};
use super::{Deed, Section, Venue, Wishes, clock, form};
use crate::art::Icon;
use crate::club::Counter;
use crate::club::parts::{self, Side};
use crate::look::{Look, say};
use crate::widgets::{Button, Text, panel_ui};

/// A nickname, with room for the spaces that come with one that is pasted.
const MAX_STREAMER: usize = 40;

pub(super) fn is_admin(standing: &Standing) -> bool {
    standing.me.as_ref().is_some_and(|me| matches!(me.role.as_str(), "admin" | "super_admin"))
}

/// The whole page, in a club that has never had a season.
pub(super) fn first_season_ui(
    ui: &mut Ui,
    counter: &Counter,
    rules: &Rules,
    founding: &mut Founding,
) -> Wishes {
    let (look, mut wishes) = (counter.look, Wishes::default());
    title_ui(ui, look, &say!(look, "league-motto"), "");
    match is_admin(counter.standing) {
        true => parts::centred(ui, 520.0, |ui| founding.ui(ui, counter, rules, &mut wishes)),
        false => parts::empty_ui(ui, look, Icon::Flake, say!(look, "league-no-season")),
    }
    wishes
}

#[derive(Default)]
pub(super) struct Founding {
    name: String,
    streamer: String,
    starts: String,
    ends: String,
    deed: Deed<Season>,
}

impl Founding {
    fn ui(&mut self, ui: &mut Ui, counter: &Counter, rules: &Rules, wishes: &mut Wishes) {
        let look = counter.look;
        if let Some(season) = self.deed.done(look, wishes) {
            (*self, wishes.season) = (Self::default(), Some(season.id));
        }
        panel_ui(ui, look, &say!(look, "league-new-season"), |ui| {
            form::text_ui(ui, look, "league-season-name", MAX_NAME, &mut self.name);
            form::text_ui(ui, look, "league-streamer-nickname", MAX_STREAMER, &mut self.streamer);
            form::pair_ui(
                ui,
                look,
                [("league-starts", &mut self.starts), ("league-ends", &mut self.ends)],
            );
            Text::caption(say!(look, "league-new-season-help"), look.theme.dim).show(ui);
            self.deed.fault_ui(ui, look);
            let is_ready = self.deed.is_idle()
                && !self.name.trim().is_empty()
                && !self.streamer.trim().is_empty();
            if Button::new(look, say!(look, "league-create-season"))
                .filled()
                .enabled(is_ready)
                .show(ui)
                && let Some(new) = self.deed.check(self.read(look, rules))
            {
                let club = counter.club.clone();
                self.deed.start(ui, async move { club.admin_create_league_season(&new).await });
            }
        });
    }

    fn read(&self, look: &Look, rules: &Rules) -> Result<NewSeason, String> {
        let time = |key, typed: &str| {
            (!typed.trim().is_empty()).then(|| clock::read(look, rules, key, typed)).transpose()
        };
        Ok(NewSeason {
            name: self.name.clone(),
            streamer: self.streamer.trim().to_owned(),
            starts_at: time("league-starts", &self.starts)?,
            ends_at: time("league-ends", &self.ends)?,
        })
    }
}

#[derive(Default)]
pub(super) struct Admin {
    founding: Founding,
    successor: String,
    workshop: Workshop,
}

impl Section for Admin {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let look = counter.look;
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                self.founding.ui(ui, counter, venue.rules, &mut venue.wishes);
                if !venue.is_closed() {
                    panel_ui(ui, look, &say!(look, "league-streamer"), |ui| {
                        self.successor_ui(ui, counter, venue)
                    });
                }
            }
            Side::Right => self.workshop.ui(ui, counter, venue),
        });
    }
}

impl Admin {
    fn successor_ui(&mut self, ui: &mut Ui, counter: &Counter, venue: &mut Venue) {
        let look = counter.look;
        Text::body(super::words::who(look, venue.season.streamer.as_ref()), look.theme.bright)
            .show(ui);
        form::text_ui(ui, look, "league-successor", MAX_STREAMER, &mut self.successor);
        let (nickname, action) = (self.successor.trim().to_owned(), say!(look, "league-hand-over"));
        if Button::new(look, &action).enabled(!nickname.is_empty()).show(ui) {
            let (club, warning) =
                (counter.club.clone(), say!(look, "league-hand-over-warning", name = &nickname));
            venue.ask(action, warning, move |league| {
                let (club, nickname) = (club.clone(), nickname.clone());
                async move { club.admin_set_league_streamer(league.id(), &nickname).await.map(drop) }
            });
        }
    }
}
