//! The list of friends, and the parts of the panel around it.

use egui::Ui;
use plafee_club::{Card, Friend, Friends, Presence, PresenceChoice};
use plafee_room::Member;

use super::{Deed, Finder, Key, missing_ui, person_ui, tables};
use crate::art::Icon;
use crate::club::{Counter, parts};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Field, Text, row};

const FILTERED_FROM: usize = 7;
const CHOICES: [PresenceChoice; 3] =
    [PresenceChoice::Online, PresenceChoice::Away, PresenceChoice::Invisible];

#[derive(Default)]
pub(super) struct Roster {
    filter: String,
    finder: Finder,
}

impl Roster {
    /// All of it, for the side column and the drawer.
    pub(super) fn panel_ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let Some(friends) = counter.circle.friends.clone() else { return missing_ui(ui, counter) };
        presence_ui(ui, counter, &friends);
        received_ui(ui, counter, &friends);
        self.list_ui(ui, counter, &friends);
        self.add_ui(ui, counter, &friends);
    }

    pub(super) fn add_ui(&mut self, ui: &mut Ui, counter: &mut Counter, friends: &Friends) {
        let me = counter.standing.card.as_ref();
        let is_known = |card: &Card| {
            let listed = friends.friends.iter().map(|friend| &friend.player);
            listed.chain(&friends.sent).chain(&friends.blocked).chain(me).any(|it| it.id == card.id)
        };
        if let Some(name) = self.finder.ui(ui, counter, ("friend-field", "friend-add"), &is_known) {
            counter.act(ui.ctx(), Deed::Befriend(name));
        }
    }

    pub(super) fn list_ui(&mut self, ui: &mut Ui, counter: &mut Counter, friends: &Friends) {
        let look = counter.look;
        if friends.friends.is_empty() {
            return parts::empty_ui(ui, look, Icon::People, say!(look, "friends-none"));
        }
        if friends.friends.len() >= FILTERED_FROM {
            let rect = row(ui, TARGET);
            Field::new(look, say!(look, "friends-filter"), 40).at(ui, rect, &mut self.filter);
        } else {
            self.filter.clear();
        }
        let filter = self.filter.trim().to_lowercase();
        let mut shown = by_presence(counter, friends);
        shown.retain(|(friend, _)| look.nickname(&friend.player).to_lowercase().contains(&filter));
        if shown.is_empty() {
            Text::caption(say!(look, "friends-no-match"), look.theme.dim).show_centred(ui);
        }
        shown.into_iter().for_each(|(friend, presence)| friend_ui(ui, counter, friend, presence));
    }
}

/// Online, then away, then offline.
pub(super) fn by_presence<'a>(counter: &Counter, all: &'a Friends) -> Vec<(&'a Friend, Presence)> {
    let live = counter.membership.live();
    let with_presence = |it: &'a Friend| (it, live.presence(&it.player.id).unwrap_or(it.status));
    let mut friends: Vec<_> = all.friends.iter().map(with_presence).collect();
    friends.sort_by_key(|(_, presence)| *presence as u8);
    friends
}

fn friend_ui(ui: &mut Ui, counter: &mut Counter, friend: &Friend, presence: Presence) {
    let (look, card, circle) = (counter.look, &friend.player, &*counter.circle);
    let is_them = |it: &Member| it.account.is_some_and(|it| it.to_string() == card.id.0);
    let is_here = circle.stay.as_ref().is_some_and(|stay| stay.record.people().any(is_them));
    let mut tables = circle.tables.iter().flat_map(|tables| tables.iter());
    let table = tables.find(|it| it.friends.iter().any(|it| it.id == card.id)).cloned();
    let invite = Key::new("friend-invite", Icon::Plus, look.theme.primary);
    let (note, keys) = match &table {
        _ if is_here => (say!(look, "friend-here"), Vec::new()),
        Some(table) => {
            let join = match tables::has_a_seat(table) {
                true => Key::new("friend-join", Icon::Play, look.theme.gold),
                false => Key::new("friend-watch", Icon::Eye, look.theme.focus),
            };
            (look.game_name(&table.game_id), vec![join, invite])
        }
        None => (status(look, presence, friend.last_seen_at.as_deref()), vec![invite]),
    };
    match (person_ui(ui, counter, card, (&note, Some(presence)), &keys), table) {
        (Some("friend-join" | "friend-watch"), Some(table)) => {
            tables::join(ui.ctx(), counter, &table.link)
        }
        (Some(_), _) => tables::invite(ui.ctx(), counter, look.nickname(card)),
        (None, _) => {}
    }
}

fn status(look: &Look, presence: Presence, last_seen_at: Option<&str>) -> String {
    match (presence, last_seen_at) {
        (Presence::Online, _) => say!(look, "presence-online"),
        (Presence::Away, _) => say!(look, "presence-away"),
        (Presence::Offline, Some(time)) => say!(look, "presence-seen", when = look.since(time)),
        (Presence::Offline, None) => say!(look, "presence-offline"),
    }
}

pub(super) fn presence_ui(ui: &mut Ui, counter: &mut Counter, friends: &Friends) {
    let look = counter.look;
    let describe = |choice| match choice {
        PresenceChoice::Online => say!(look, "presence-online"),
        PresenceChoice::Away => say!(look, "presence-away"),
        PresenceChoice::Invisible => say!(look, "presence-invisible"),
    };
    if let Some(choice) = parts::segments_ui(ui, look, (&CHOICES[..], friends.choice), describe) {
        counter.act(ui.ctx(), Deed::Appear(choice));
    }
}

pub(super) fn received_ui(ui: &mut Ui, counter: &mut Counter, friends: &Friends) {
    let (look, theme) = (counter.look, &counter.look.theme);
    let keys = [
        Key::new("friend-accept", Icon::Check, theme.gold),
        Key::new("friend-decline", Icon::Close, theme.dim),
    ];
    for card in &friends.received {
        if let Some(key) = person_ui(ui, counter, card, (&say!(look, "friend-asks"), None), &keys) {
            counter.act(ui.ctx(), Deed::Answer(look.nickname(card), key == "friend-accept"));
        }
    }
}
