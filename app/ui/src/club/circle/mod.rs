//! The player's circle: friends, their tables, groups and notifications, wherever in the app.

mod bell;
mod bond;
mod chimes;
mod composer;
mod dashboard;
mod deeds;
mod feeds;
mod finder;
mod friends;
mod notices;
mod overlay;
mod people;
mod roster;
mod tables;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Ui;
use plafee_club::{ClubError, Friends, GroupMessage, Inbox, ListedGroup, MyGroups, OpenTable};
use plafee_room::Record;
use plafee_runtime::Destination;

pub(super) use self::bond::Bond;
pub(crate) use self::chimes::{Chimes, Drawer};
use self::composer::Composer;
pub(super) use self::deeds::Deed;
pub(super) use self::finder::Finder;
pub(super) use self::friends::FriendsPage;
pub(super) use self::overlay::Overlay;
pub(super) use self::people::{Key, person_ui};
use super::{Counter, parts};
use crate::arcade::Request;
use crate::art::Icon;
use crate::look::say;
use crate::widgets::Button;

/// What every screen knows of the signed-in player's circle, and asks of it. Each list is `None`
/// until it has been read, and then follows the club.
#[derive(Default)]
pub(super) struct Circle {
    friends: Option<Arc<Friends>>,
    tables: Option<Arc<Vec<OpenTable>>>,
    pub groups: Option<Arc<MyGroups>>,
    inbox: Option<Arc<Inbox>>,
    /// Why a list could not be read.
    fault: Option<ClubError>,
    /// Rises with each of the player's own writes.
    pub revision: u64,
    chatter: BTreeMap<i64, Chatter>,
    composers: BTreeMap<i64, Composer>,
    /// Once the player has worked the switch.
    pub wants_pop_ups: Option<bool>,
    pub stay: Option<Stay>,
    /// Set it to open that page of the club.
    pub route: Option<Route>,
    pub requests: Vec<Request>,
    deeds: deeds::Deeds,
    /// The friend for whom a game is being chosen.
    challenged: Option<String>,
    /// The friend to invite as soon as the new room is open.
    awaited: Option<String>,
}

/// The room that the player is in.
pub(super) struct Stay {
    record: Arc<Record>,
    /// A match is on screen, and not over.
    is_busy: bool,
    /// Leaving it would count as a loss.
    is_seated: bool,
}

#[derive(Clone)]
pub(super) enum Route {
    /// By the key of its name.
    Tab(&'static str),
    To(Destination),
}

/// What has been said in a group since the app started.
#[derive(Default)]
struct Chatter {
    latest: Option<GroupMessage>,
    is_unread: bool,
}

impl Circle {
    pub(super) fn composer(&mut self, group: i64) -> &mut Composer {
        self.composers.entry(group).or_default()
    }

    /// Whether it was written by someone whom the player has blocked.
    pub(super) fn hides(&self, message: &GroupMessage) -> bool {
        let mut blocked = self.friends.iter().flat_map(|friends| &friends.blocked);
        message.kind == "text" && blocked.any(|card| card.id == message.author.id)
    }

    pub(super) fn last_message(&self, group: &ListedGroup) -> Option<&GroupMessage> {
        self.chatter.get(&group.group.id)?.latest.as_ref()
    }

    pub(super) fn is_unread(&self, group: i64) -> bool {
        self.chatter.get(&group).is_some_and(|chatter| chatter.is_unread)
    }

    pub(super) fn mark_read(&mut self, group: i64) {
        self.chatter.entry(group).or_default().is_unread = false;
    }

    /// How many things wait for the player under a tab.
    pub(super) fn waiting_at(&self, tab: &str) -> usize {
        match (tab, &self.friends, &self.groups) {
            ("tab-friends", Some(friends), _) => friends.received.len(),
            ("tab-groups", _, Some(mine)) => {
                let unread = mine.groups.iter().filter(|it| self.is_unread(it.group.id));
                mine.invitations.len() + unread.count()
            }
            _ => 0,
        }
    }
}

/// In place of a list that has not been read: the wait, or the error with a way to retry.
pub(super) fn missing_ui(ui: &mut Ui, counter: &mut Counter) {
    let look = counter.look;
    let fault = counter.circle.fault.as_ref().map(|fault| look.club_error(fault));
    let Some(fault) = fault else { return parts::waiting_ui(ui, look) };
    parts::fault_ui(ui, look, &fault);
    if Button::new(look, say!(look, "club-retry")).icon(Icon::Renew).show(ui) {
        counter.circle.revision += 1;
        counter.membership.refresh();
    }
}
