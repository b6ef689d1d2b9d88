//! Inside a room: the lobby, the table and its result, and the dialogs over them.

mod audit;
mod chat;
mod dialogs;
mod game;
mod invitation;
mod lobby;
mod outfits;
mod people;
mod results;
mod status;
mod table;

use std::collections::BTreeSet;

use egui::{Rect, Ui, vec2};
use plafee_engines::Seat;
use plafee_room::{Intent, Order, PeerKey, Record};

pub(super) use game::{game_header_ui, paragraphs_ui, rules_ui};
pub(crate) use invitation::Invitation;

use super::frame::{self, is_wide};
use crate::arcade::Request;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::visit::Visit;
use crate::widgets::{Button, Cut, Toasts, paint_count};

/// What this person has done to their own screen. None of it leaves the device.
#[derive(Default)]
pub(crate) struct Desk {
    pub dialog: Option<Dialog>,
    pub invitation: Option<Invitation>,
    pub muted: BTreeSet<PeerKey>,
    /// Chat lines since the chat was last on screen.
    pub unread: usize,
    pub chimes: Option<crate::club::Chimes>,
    /// Friends can find the table at the club.
    pub is_listed: bool,
    draft: String,
    new_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Abandon,
    Adult,
    Audit,
    Chat,
    Games,
    Invitation,
    Kick(PeerKey),
    Leave,
    Menu,
    Moves,
    Person(PeerKey),
    Rules,
    Seat(Seat),
    Stop,
}

pub(super) struct Room<'a> {
    pub look: &'a Look,
    pub record: &'a Record,
    pub visit: &'a mut Visit,
    pub toasts: &'a mut Toasts,
    pub requests: &'a mut Vec<Request>,
}

impl Room<'_> {
    pub(super) fn ui(&mut self, ui: &mut Ui) {
        let rect = frame::stage(ui, self.look);
        match self.visit.game().map(|game| game.view.clone()) {
            Some(view) => self.table_ui(ui, rect, &view),
            None => self.lobby_ui(ui, rect),
        }
        self.dialogs_ui(ui);
    }

    fn is_owner(&self) -> bool {
        self.record.acting_owner() == self.visit.me && self.visit.closed.is_none()
    }

    fn name_of(&self, key: PeerKey) -> String {
        self.visit.name_of(key).to_owned()
    }

    fn send(&mut self, intent: Intent) {
        self.requests.push(Request::Send(intent));
    }

    fn order(&mut self, order: Order) {
        self.send(Intent::Owner(order));
    }

    fn open(&mut self, dialog: Dialog) {
        self.visit.desk.dialog = Some(dialog);
    }

    /// The friends' button and the bell, next in a column.
    fn chimes_ui(&mut self, ui: &mut Ui) {
        if let Some(request) = self.visit.desk.chimes.and_then(|it| it.row_ui(ui, self.look)) {
            self.requests.push(request);
            self.visit.desk.dialog = None;
        }
    }

    /// The buttons at the right end of the top bar, which they take from `bar`.
    fn corner_ui(&mut self, ui: &Ui, bar: &mut Rect) {
        let (look, theme) = (self.look, &self.look.theme);
        let button = |key: &str, icon| Button::new(look, say!(look, key)).icon_only(icon);
        if is_wide(ui)
            && button("leave", Icon::Leave).colour(theme.alert).at(ui, bar.cut_right(TARGET))
        {
            self.open(Dialog::Leave);
        }
        if button("menu", Icon::Menu).at(ui, bar.cut_right(TARGET)) {
            self.open(Dialog::Menu);
        }
        if !is_wide(ui) {
            let rect = bar.cut_right(TARGET);
            if button("chat", Icon::Chat).at(ui, rect) {
                self.open(Dialog::Chat);
            }
            let corner = rect.right_top() + vec2(-4.0, 4.0);
            paint_count(ui.painter(), look, corner, self.visit.desk.unread);
        }
        if let Some(chimes) = self.visit.desk.chimes.filter(|_| is_wide(ui)) {
            self.requests.extend(chimes.bell_at(ui, look, bar.cut_right(TARGET)));
            if self.visit.game().is_none() {
                self.requests.extend(chimes.friends_at(ui, look, bar.cut_right(TARGET)));
            }
        }
        let rules = match is_wide(ui) {
            true => Button::new(look, say!(look, "rules"))
                .icon(Icon::Rules)
                .at(ui, bar.cut_right(136.0)),
            false => button("rules", Icon::Rules).at(ui, bar.cut_right(TARGET)),
        };
        if rules {
            self.open(Dialog::Rules);
        }
    }
}
