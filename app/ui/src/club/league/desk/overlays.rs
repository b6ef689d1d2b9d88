//! The links that a streamer gives out: the season's, and those of the overlays for OBS.

use egui::Ui;
use plafee_club::league::{Desk, League};
use plafee_runtime::{Destination, Overlay, OverlayError, OverlayLinks};

use super::Drawer;
use crate::art::Icon;
use crate::club::league::Venue;
use crate::club::league::pieces;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote, links};
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Text, columns, panel_ui, row};

#[derive(Default)]
pub(super) struct Overlays {
    key: Remote<String>,
    /// Asked for at each copy and not before, since that may start a server.
    links: Option<Result<OverlayLinks, OverlayError>>,
}

impl Drawer for Overlays {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, _: &Desk) {
        let look = counter.look;
        parts::spread(ui, 0.42, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "league-join-title"), |ui| {
                Text::body(say!(look, "league-link-help"), look.theme.text).show(ui);
                links::copy_ui(
                    ui,
                    counter,
                    "league-copy-link",
                    Destination::Season(venue.season.id),
                );
            }),
            Side::Right => panel_ui(ui, look, &say!(look, "league-overlays"), |ui| {
                self.overlays_ui(ui, counter, venue)
            }),
        });
    }
}

impl Overlays {
    fn overlays_ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let (look, read) =
            (counter.look, |league: League| async move { league.overlay_key().await });
        let Some(key) = venue.show(&mut self.key, ui, counter, read) else { return };
        Text::body(say!(look, "league-overlays-help"), look.theme.text).show(ui);
        Overlay::ALL.into_iter().for_each(|overlay| self.overlay_ui(ui, counter, overlay, &key));
        match &self.links {
            Some(Ok(links)) if links.is_served_by_this_app => {
                pieces::hint_ui(ui, look, &say!(look, "league-overlays-here"))
            }
            Some(Err(fault)) => {
                let words = match fault {
                    OverlayError::NoClub => say!(look, "club-no-club"),
                    OverlayError::NeedsDesktop => say!(look, "league-overlays-need-desktop"),
                    OverlayError::CannotServe(cause) => {
                        say!(look, "league-overlays-failed", cause = cause)
                    }
                };
                parts::fault_ui(ui, look, &words);
            }
            _ => {}
        }
        let renew = say!(look, "league-renew");
        if venue.is_streamer() && Button::new(look, &renew).colour(look.theme.alert).show(ui) {
            let warning = say!(look, "league-renew-warning");
            venue.ask(renew, warning, |league| async move {
                league.renew_overlay_key().await.map(drop)
            });
        }
    }

    fn overlay_ui(&mut self, ui: &mut Ui, counter: &mut Counter, overlay: Overlay, key: &str) {
        let (look, [width, height]) = (counter.look, overlay.size());
        let name = say!(look, format!("league-overlay-{}", overlay.name()));
        Text::body(format!("{name} · {width} × {height}"), look.theme.bright).show(ui);
        let places = columns(row(ui, TARGET), 2);
        let [is_live, is_demo] = [
            (0, "league-copy-overlay", "league-overlay-link", look.theme.focus),
            (1, "league-copy-demo", "league-overlay-demo", look.theme.blue),
        ]
        .map(|(at, key, word, colour)| {
            let button = Button::new(look, say!(look, key, name = &name)).worded(say!(look, word));
            button.icon(Icon::Copy).colour(colour).at(ui, places[at])
        });
        if (is_demo || is_live)
            && let Ok(links) = self.links.insert(counter.membership.overlay_links())
        {
            let language = look.language;
            ui.ctx().copy_text(if is_live {
                links.live(overlay, key, language)
            } else {
                links.demo(overlay, language)
            });
            counter.toasts.tell(say!(look, "copy-link-done"));
        }
    }
}
