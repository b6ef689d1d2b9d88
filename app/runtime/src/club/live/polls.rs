//! Finding out what has changed by asking.

use std::collections::BTreeMap;

use plafee_club::{Club, ClubError, Friends, MyGroups, OpenTable, Presence};

use super::keeper::Chore;
use super::{Live, Topic};

const SIGNALS: [(&str, Topic); 4] = [
    ("notification", Topic::Notifications),
    ("friends", Topic::Friends),
    ("groups", Topic::Groups),
    ("profile", Topic::Profile),
];

/// What the club said the last time. Whatever follows a `None` counts as a change.
#[derive(Default)]
pub(super) struct Polls {
    signals: Option<BTreeMap<String, u64>>,
    friends: Option<Friends>,
    tables: Option<Vec<OpenTable>>,
    groups: Option<MyGroups>,
}

impl Polls {
    /// For when a socket takes over, and screens read what no poll sees.
    pub(super) fn start_over(&mut self) {
        (self.signals, self.tables, self.groups) = Default::default();
    }

    pub(super) async fn signals_and_chats(
        &mut self,
        live: &Live,
        club: &Club,
    ) -> Result<(), ClubError> {
        let signals = club.signals().await?;
        for (list, topic) in SIGNALS {
            if self.signals.as_ref().is_some_and(|last| last.get(list) == signals.get(list)) {
                continue;
            }
            live.outdate(&[topic]);
            match topic {
                Topic::Friends => live.ask(Chore::ListFriends),
                Topic::Groups => self.groups = None,
                _ => {}
            }
        }
        self.signals = Some(signals);
        // A message leaves no signal, but shows as its group's latest.
        if self.groups.as_ref().is_none_or(|mine| !mine.groups.is_empty())
            && differs(&mut self.groups, club.my_groups().await?)
        {
            live.outdate(&[Topic::Groups]);
        }
        Ok(())
    }

    pub(super) async fn tables(&mut self, live: &Live, club: &Club) -> Result<(), ClubError> {
        if differs(&mut self.tables, club.open_tables().await?) {
            live.outdate(&[Topic::Tables]);
        }
        Ok(())
    }

    pub(super) fn forget_tables(&mut self) {
        self.tables = None;
    }

    pub(super) fn may_have_tables(&self) -> bool {
        self.tables.as_ref().is_none_or(|tables| !tables.is_empty())
    }

    /// `true` if more has changed than the times at which they were last seen.
    pub(super) fn note_friends(&mut self, mut friends: Friends) -> bool {
        friends.friends.iter_mut().for_each(|friend| friend.last_seen_at = None);
        differs(&mut self.friends, friends)
    }

    pub(super) fn has_friends_about(&self) -> bool {
        self.friends.iter().flat_map(|all| &all.friends).any(|it| it.status != Presence::Offline)
    }

    /// Friends' presence topics, with those who are online first.
    pub(super) fn topics(&self) -> Vec<String> {
        self.friends.iter().flat_map(|all| &all.friends).filter_map(|it| it.topic.clone()).collect()
    }
}

fn differs<T: PartialEq>(last: &mut Option<T>, now: T) -> bool {
    last.replace(now) != *last
}
