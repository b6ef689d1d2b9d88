//! The dialog of the cabinet that was clicked.

use egui::Ui;
use plafee_engines::Level;
use plafee_room::{Occupant, Plan};

use super::Home;
use crate::arcade::Request;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::screens::room::{game_header_ui, rules_ui};
use crate::tables::Cabinet;
use crate::widgets::{Button, Text, dialog_ui, stepper_ui, switch_ui};

pub(super) struct Chosen {
    cabinet: &'static Cabinet,
    seats: u8,
    shows_rules: bool,
}

impl Home {
    pub(crate) fn choose(&mut self, cabinet: &'static Cabinet) {
        let seats = cabinet.game().info().default_seats;
        self.chosen = Some(Chosen { cabinet, seats, shows_rules: false });
    }

    pub(super) fn chosen_ui(&mut self, ui: &Ui, look: &Look, requests: &mut Vec<Request>) {
        let Some(chosen) = &mut self.chosen else { return };
        let game = chosen.cabinet.game();
        if chosen.shows_rules {
            chosen.shows_rules = rules_ui(ui, look, game);
            return;
        }
        let (info, mut request) = (game.info(), None);
        let is_open = dialog_ui(ui, look, &look.about(game, "name"), 440.0, |ui| {
            game_header_ui(ui, look, game);
            let mut plan = Plan::new(game);
            let counts: Vec<u8> = info.seats.clone().filter(|&seats| seats > 1).collect();
            let name = say!(look, "option-seats");
            let seats =
                stepper_ui(ui, look, &name, (&counts, chosen.seats), true, |n| n.to_string());
            chosen.seats = seats.unwrap_or(chosen.seats);
            plan.seats.resize(chosen.seats.into(), Occupant::Empty);
            if info.has_bots {
                let (name, levels) = (say!(look, "home-bot-level"), (&Level::ALL[..], self.level));
                self.level = stepper_ui(ui, look, &name, levels, true, |level| look.level(level))
                    .unwrap_or(self.level);
            }
            if self.porch.member.is_some() {
                let name = say!(look, "open-table-public");
                self.is_public ^= switch_ui(ui, look, &name, self.is_public, true);
                let help = match self.is_public {
                    true => say!(look, "open-table-public-help"),
                    false => say!(look, "open-table-private-help"),
                };
                Text::caption(help, look.theme.dim).show(ui);
            }
            let host = Button::new(look, say!(look, "home-host")).icon(Icon::Person);
            if host.filled().show(ui) {
                request = Some(match self.is_public && self.porch.member.is_some() {
                    true => Request::HostInPublic(plan.clone()),
                    false => Request::Host { plan: plan.clone(), at_once: false },
                });
            }
            let bots = Button::new(look, say!(look, "home-bots")).icon(Icon::Bot);
            if info.has_bots && bots.colour(look.theme.focus).filled().show(ui) {
                plan.seats[1..].fill(Occupant::Bot(self.level));
                request = Some(Request::Host { plan, at_once: true });
            }
            let practice = Button::new(look, say!(look, "home-practice")).icon(Icon::Play);
            if info.seats.contains(&1) && practice.colour(look.theme.gold).show(ui) {
                let plan = Plan { seats: vec![Occupant::Empty], ..Plan::new(game) };
                request = Some(Request::Host { plan, at_once: true });
            }
            chosen.shows_rules = Button::new(look, say!(look, "rules")).icon(Icon::Rules).show(ui);
        });
        if !is_open || request.is_some() {
            self.chosen = None;
        }
        requests.extend(request);
    }
}
