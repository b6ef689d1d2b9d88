//! The players: their names, their roles, and who is still in.

use egui::{Color32, Ui};
use plafee_club::league::{Desk, Enrolled, Role};
use plafee_engines::tidy;

use super::Drawer;
use crate::art::Icon;
use crate::club::league::pieces::Entry;
use crate::club::league::season::MAX_NAME;
use crate::club::league::{Deed, Venue, form, words};
use crate::club::{Counter, parts};
use crate::look::{Look, say};
use crate::widgets::{Button, Text, dialog_ui, panel_ui, switch_ui};

#[derive(Default)]
pub(super) struct Players {
    search: String,
    /// The member who is being dealt with, and their in-game name as typed so far.
    chosen: Option<(i64, String)>,
    deed: Deed<()>,
}

impl Drawer for Players {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk) {
        let look = counter.look;
        self.deed.done(look, &mut venue.wishes);
        panel_ui(ui, look, &say!(look, "league-player-count", count = desk.players.len()), |ui| {
            if desk.players.is_empty() {
                return parts::empty_ui(ui, look, Icon::Person, say!(look, "league-nobody"));
            }
            form::text_ui(ui, look, "league-search", MAX_NAME, &mut self.search);
            let wanted = form::folded(&self.search);
            let is_wanted = |it: &&Enrolled| {
                [&it.who.name, &it.game_name]
                    .iter()
                    .any(|name| form::folded(name).contains(&wanted))
            };
            ui.spacing_mut().item_spacing.y = 4.0;
            for player in desk.players.iter().filter(is_wanted) {
                let detail = words::joined([
                    player.is_deactivated.then(|| say!(look, "league-deactivated")),
                    (player.role != Role::Player).then(|| words::role(look, player.role)),
                    words::alias(&player.who, &player.game_name),
                    Some(say!(look, "league-games-left", count = player.games_left)),
                ]);
                let entry = Entry {
                    is_mine: venue.is_me(&player.who),
                    lead: 20.0,
                    trail: 20.0,
                    ..Entry::new(tidy(&player.who.name), detail)
                };
                let placed = entry.button(ui, look, player.who.member);
                let (icon, colour) = badge(look, player);
                icon.paint(ui.painter(), placed.lead.center(), 20.0, colour);
                Icon::Pencil.paint(ui.painter(), placed.trail.center(), 18.0, look.theme.blue);
                if placed.is_clicked {
                    (self.chosen, self.deed) =
                        (Some((player.who.member, player.game_name.clone())), Deed::default());
                }
            }
        });
        let Some((member, mut name)) = self.chosen.take() else { return };
        let Some(player) = desk.players.iter().find(|player| player.who.member == member) else {
            return;
        };
        let is_open = dialog_ui(ui, look, &say!(look, "league-player"), 420.0, |ui| {
            self.player_ui(ui, look, venue, player, &mut name)
        });
        self.chosen = (is_open && venue.wishes.player.is_none()).then_some((member, name));
    }
}

fn badge(look: &Look, player: &Enrolled) -> (Icon, Color32) {
    match player.role {
        _ if player.is_deactivated => (Icon::Block, look.theme.ember),
        Role::Player => (Icon::Person, look.theme.dim),
        Role::Moderator | Role::Streamer => (Icon::Shield, look.theme.gold),
    }
}

impl Players {
    fn player_ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        venue: &mut Venue,
        player: &Enrolled,
        name: &mut String,
    ) {
        let (league, member, is_idle) =
            (venue.league.clone(), player.who.member, self.deed.is_idle());
        let (is_moderator, is_active) = (player.role == Role::Moderator, !player.is_deactivated);
        Text::body(words::enrolled(look, player), look.theme.bright).show(ui);
        let is_submitted = form::text_ui(ui, look, "league-game-name", MAX_NAME, name);
        let name = tidy(name);
        let is_new = is_idle && !name.is_empty() && name != player.game_name;
        let renames = Button::new(look, say!(look, "league-rename")).enabled(is_new).show(ui)
            || is_submitted && is_new;
        let can_deactivate = !venue.is_me(&player.who) && (venue.is_streamer() || !is_moderator);
        let flips_active =
            switch_ui(ui, look, &say!(look, "league-active"), is_active, can_deactivate);
        let flips_role =
            switch_ui(ui, look, &say!(look, "league-moderator"), is_moderator, venue.is_streamer());
        if is_moderator && venue.is_streamer() && venue.season.channel.is_some() {
            Text::caption(say!(look, "league-twitch-moderators"), look.theme.dim).show(ui);
        }
        self.deed.fault_ui(ui, look);
        if Button::new(look, say!(look, "league-games-and-cards")).icon(Icon::Eye).show(ui) {
            venue.wishes.player = Some(member);
        } else if renames {
            self.deed.start(ui, async move { league.rename_player(member, &name).await });
        } else if flips_active && is_idle {
            self.deed.start(ui, async move { league.set_active(member, !is_active).await });
        } else if flips_role && is_idle {
            self.deed.start(ui, async move { league.set_moderator(member, !is_moderator).await });
        }
    }
}
