//! The page of friends, requests and blocks.

use egui::Ui;
use plafee_club::Card;

use super::roster::{self, Roster};
use super::{Deed, Key, missing_ui, person_ui, tables};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Page};
use crate::look::say;
use crate::widgets::panel_ui;

#[derive(Default)]
pub(in crate::club) struct FriendsPage {
    roster: Roster,
}

impl Page for FriendsPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        let Some(friends) = counter.circle.friends.clone() else { return missing_ui(ui, counter) };
        parts::spread(ui, 0.52, |ui, side| match side {
            Side::Left => {
                if !friends.received.is_empty() {
                    let title = say!(look, "friends-requests");
                    panel_ui(ui, look, &title, |ui| roster::received_ui(ui, counter, &friends));
                }
                let title = say!(look, "friends-title", count = friends.friends.len());
                panel_ui(ui, look, &title, |ui| {
                    roster::presence_ui(ui, counter, &friends);
                    self.roster.list_ui(ui, counter, &friends);
                });
            }
            Side::Right => {
                panel_ui(ui, look, &say!(look, "friends-add"), |ui| {
                    self.roster.add_ui(ui, counter, &friends);
                    let cancel = ("friend-sent", "friend-cancel");
                    undoable_ui(ui, counter, &friends.sent, cancel, Deed::Unfriend);
                });
                panel_ui(ui, look, &say!(look, "tables-title"), |ui| tables::list_ui(ui, counter));
                if !friends.blocked.is_empty() {
                    panel_ui(ui, look, &say!(look, "friends-blocked"), |ui| {
                        let unblock = ("friend-blocked", "friend-unblock");
                        undoable_ui(ui, counter, &friends.blocked, unblock, Deed::Unblock);
                    });
                }
            }
        });
    }
}

fn undoable_ui(
    ui: &mut Ui,
    counter: &mut Counter,
    cards: &[Card],
    (note, key): (&str, &'static str),
    undo: fn(String) -> Deed,
) {
    let look = counter.look;
    let keys = [Key::new(key, Icon::Close, look.theme.dim)];
    for card in cards {
        if person_ui(ui, counter, card, (&say!(look, note), None), &keys).is_some() {
            counter.act(ui.ctx(), undo(look.nickname(card)));
        }
    }
}
