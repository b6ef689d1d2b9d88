//! Opening boosters on air, and passing Personal ones between players.

use egui::Ui;
use plafee_club::league::{BoosterKind, Boosters, Desk, League, QueuedBooster};
use plafee_engines::tidy;

use super::Drawer;
use crate::art::Icon;
use crate::club::league::boosters::Shelf;
use crate::club::league::form::Picker;
use crate::club::league::pieces::{self, Entry};
use crate::club::league::{Deed, Venue, art, words};
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, Text, dialog_ui, panel_ui};

#[derive(Default)]
pub(super) struct Queue {
    boosters: Remote<Boosters>,
    shelf: Shelf,
    /// The booster that is being passed on, and to whom.
    passing: Option<(i64, Picker)>,
    deed: Deed<()>,
}

impl Drawer for Queue {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk) {
        let look = counter.look;
        if self.deed.done(look, &mut venue.wishes).is_some() {
            self.passing = None;
        }
        let read = |league: League| async move { league.boosters().await };
        let Some(boosters) = venue.show(&mut self.boosters, ui, counter, read) else { return };
        self.shelf.ui(ui, look, venue, &boosters);
        panel_ui(ui, look, &say!(look, "league-owners"), |ui| {
            self.owners_ui(ui, look, venue, &boosters.queued)
        });
        self.passing_ui(ui, look, venue, desk);
    }
}

impl Queue {
    fn owners_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue, queued: &[QueuedBooster]) {
        // Each owner once, with their oldest booster and how many they have.
        let mut owners: Vec<(&QueuedBooster, u32)> = Vec::new();
        for booster in queued.iter().filter(|booster| booster.kind == BoosterKind::Personal) {
            match owners
                .iter_mut()
                .find(|(it, _)| (&it.owner, &it.held_for) == (&booster.owner, &booster.held_for))
            {
                Some((_, count)) => *count += 1,
                None => owners.push((booster, 1)),
            }
        }
        if owners.is_empty() {
            Text::body(say!(look, "league-no-owners"), look.theme.dim).show(ui);
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        for (booster, count) in owners {
            let (name, detail) = match &booster.held_for {
                Some(payer) => (tidy(payer), say!(look, "league-held")),
                None => (words::who(look, booster.owner.as_ref()), String::new()),
            };
            let is_mine = booster.owner.as_ref().is_some_and(|who| venue.is_me(who));
            let tool = (say!(look, "league-pass-one", name = &name), Icon::Right);
            let figure = Some((format!("×{count}"), look.theme.bright));
            let placed =
                Entry { figure, lead: 28.0, trail: TARGET, is_mine, ..Entry::new(name, detail) }
                    .show(ui, look);
            art::paint_booster(ui.painter(), look, placed.lead, booster.kind, 1.0);
            if !is_mine && pieces::tool_at(ui, look, placed.trail, tool, booster.id) {
                (self.passing, self.deed) =
                    (Some((booster.id, Picker::default())), Deed::default());
            }
        }
    }

    fn passing_ui(&mut self, ui: &Ui, look: &Look, venue: &Venue, desk: &Desk) {
        let (Some((booster, picker)), deed) = (&mut self.passing, &mut self.deed) else { return };
        let is_open = dialog_ui(ui, look, &say!(look, "league-pass"), 420.0, |ui| {
            let players = super::active(desk);
            picker.ui(ui, look, &players);
            deed.fault_ui(ui, look);
            if Button::new(look, say!(look, "league-pass-it"))
                .filled()
                .leads(false)
                .enabled(deed.is_idle())
                .show(ui)
                && let Some(player) = deed.check(picker.read(look, &players))
            {
                let (league, booster, member) = (venue.league.clone(), *booster, player.who.member);
                deed.start(ui, async move { league.move_booster(booster, member).await });
            }
        });
        self.passing.take_if(|_| !is_open);
    }
}
