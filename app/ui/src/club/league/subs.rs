//! The sub counter, what it brings next, and the events that are running.

use egui::{Align2, Ui};
use plafee_club::league::{BoosterKind, Milestones};

use super::{Venue, art, clock, pieces, words};
use crate::art::Icon;
use crate::club::parts;
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Text, panel_ui, row};

pub(super) fn panel(ui: &mut Ui, look: &Look, venue: &Venue) {
    let (theme, rules, Some(page)) = (&look.theme, venue.rules, venue.page) else { return };
    let subs = &page.subs;
    panel_ui(ui, look, &say!(look, "league-subs"), |ui| {
        let total = say!(
            look,
            "league-sub-count",
            count = subs.total,
            number = words::count(look, subs.total)
        );
        let rect = row(ui, 44.0);
        Text::new(total, Face::Digits, 52.0, theme.bright).glowing().at(
            ui,
            rect,
            Align2::CENTER_CENTER,
        );
        for (event, until) in &subs.running {
            let span = clock::between(look, &page.now, until);
            let words = match event.as_str() {
                "avalanche" => say!(
                    look,
                    "league-avalanche-on",
                    times = rules.avalanche_multiplier,
                    span = span
                ),
                _ => say!(
                    look,
                    "league-snowstorm-on",
                    every = rules.storm_community_every,
                    span = span
                ),
            };
            parts::notice_ui(ui, look, Icon::Flake, theme.focus, &words);
        }
        if venue.is_closed() {
            return;
        }
        let Milestones { community, avalanche, frenzy, snowstorm } = subs.next;
        let booster = |kind| (words::booster(look, kind), art::booster_colour(look, kind));
        for (next, (name, colour)) in [
            (community, booster(BoosterKind::Community)),
            (avalanche, (say!(look, "league-avalanche"), theme.focus)),
            (frenzy, booster(BoosterKind::Frenzy)),
            (snowstorm, (say!(look, "league-snowstorm"), theme.bright)),
        ] {
            let left = next.at.saturating_sub(subs.total);
            let filled = 1.0 - left as f32 / next.every.max(1) as f32;
            pieces::gauge_ui(
                ui,
                look,
                (&name, &say!(look, "league-subs-to-go", count = left)),
                filled,
                colour,
            );
        }
    });
}
