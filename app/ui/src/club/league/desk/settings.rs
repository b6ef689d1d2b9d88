//! The streamer's settings for the season, and closing it.

use egui::Ui;
use plafee_club::league::{Desk, Phase, Season, SeasonChanges};

use super::Drawer;
use crate::club::Counter;
use crate::club::league::season::MAX_NAME;
use crate::club::league::{Deed, Venue, clock, form};
use crate::club::parts::{self, Side};
use crate::look::{Look, say};
use crate::widgets::{Button, Text, panel_ui};

const LIMIT: &str = "league-game-limit";
const MOST_GAMES: u32 = 1000;

#[derive(Default)]
pub(super) struct Settings {
    draft: Option<Draft>,
    saving: Deed<Season>,
}

#[derive(PartialEq)]
struct Draft {
    name: String,
    starts: String,
    ends: String,
    limit: String,
}

impl Draft {
    fn of(season: &Season) -> Self {
        let [starts, ends] = [&season.starts_at, &season.ends_at].map(|time| clock::in_paris(time));
        Self { name: season.name.clone(), starts, ends, limit: season.game_limit.to_string() }
    }

    /// A time that was left alone is not sent, as the club's may have seconds.
    fn read(&self, look: &Look, venue: &Venue, desk: &Desk) -> Result<SeasonChanges, String> {
        let (season, stored) = (venue.season, Self::of(venue.season));
        let starts = clock::read(look, venue.rules, "league-starts", &self.starts)?;
        let ends = clock::read(look, venue.rules, "league-ends", &self.ends)?;
        if ends <= starts {
            return Err(say!(look, "league-ends-too-soon"));
        }
        let played =
            desk.players.iter().map(|it| season.game_limit.saturating_sub(it.games_left)).max();
        Ok(SeasonChanges {
            name: Some(self.name.clone()),
            starts_at: (self.starts != stored.starts).then_some(starts),
            ends_at: (self.ends != stored.ends).then_some(ends),
            game_limit: Some(form::whole(
                look,
                LIMIT,
                &self.limit,
                played.unwrap_or(0).max(1)..=MOST_GAMES,
            )?),
        })
    }
}

impl Drawer for Settings {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk) {
        let look = counter.look;
        if let Some(season) = self.saving.done(look, &mut venue.wishes) {
            self.draft = Some(Draft::of(&season));
            counter.toasts.tell(say!(look, "league-saved"));
        }
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "league-season"), |ui| {
                self.draft_ui(ui, look, venue, desk)
            }),
            Side::Right => panel_ui(ui, look, &say!(look, "league-closing"), |ui| {
                let (action, count) = (say!(look, "league-close"), venue.rules.finalists);
                let warning = say!(look, "league-close-warning", count = count);
                Text::body(&warning, look.theme.text).show(ui);
                if Button::new(look, &action).colour(look.theme.alert).show(ui) {
                    venue.ask(action, warning, |league| async move {
                        league.close_season().await.map(drop)
                    });
                }
            }),
        });
    }
}

impl Settings {
    fn draft_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue, desk: &Desk) {
        let draft = self.draft.get_or_insert_with(|| Draft::of(venue.season));
        let mut is_submitted =
            form::text_ui(ui, look, "league-season-name", MAX_NAME, &mut draft.name);
        if venue.season.phase == Phase::Upcoming {
            is_submitted |= form::text_ui(ui, look, "league-starts", 24, &mut draft.starts);
        }
        is_submitted |= form::text_ui(ui, look, "league-ends", 24, &mut draft.ends);
        Text::caption(say!(look, "league-time-help"), look.theme.dim).show(ui);
        is_submitted |= form::text_ui(ui, look, LIMIT, 8, &mut draft.limit);
        self.saving.fault_ui(ui, look);
        let is_ready = self.saving.is_idle() && *draft != Draft::of(venue.season);
        if (Button::new(look, say!(look, "league-save")).filled().enabled(is_ready).show(ui)
            || is_submitted && is_ready)
            && let Some(changes) = self.saving.check(draft.read(look, venue, desk))
        {
            let league = venue.league.clone();
            self.saving.start(ui, async move { league.edit_season(&changes).await });
        }
    }
}
