//! Finding out what has changed by asking.

use std::collections::BTreeMap;

use plafee_club::{Club, ClubError, Friends, MyGroups, OpenTable};

use super::{Live, LiveEvent, Topic};

/// What the club said the last time.
#[derive(Default)]
pub(super) struct Polls {
    signals: Option<BTreeMap<String, u64>>,
    newest_notification: Option<i64>,
    friends: Option<Friends>,
    tables: Option<Vec<OpenTable>>,
    groups: Option<MyGroups>,
}

impl Polls {
    pub(super) async fn poll(&mut self, live: &Live, club: &Club) -> Result<(), ClubError> {
        let signals = club.signals().await?;
        let has_moved =
            |list| self.signals.as_ref().is_none_or(|last| last.get(list) != signals.get(list));
        let lists = [
            ("notification", Topic::Notifications),
            ("friends", Topic::Friends),
            ("groups", Topic::Groups),
            ("profile", Topic::Profile),
        ];
        let mut stale: Vec<_> =
            lists.into_iter().filter(|(list, _)| has_moved(*list)).map(|it| it.1).collect();
        if stale.contains(&Topic::Notifications) {
            let inbox = club.notifications().await?.notifications;
            let newest = inbox.iter().map(|it| it.id).max().unwrap_or(0);
            let known = self.newest_notification.replace(newest).unwrap_or(newest);
            for it in inbox.into_iter().rev().filter(|it| it.id > known) {
                live.tell(&LiveEvent::Notification { id: it.id, kind: it.kind });
            }
        }
        let mut friends = club.friends().await?;
        friends.friends.iter_mut().for_each(|friend| friend.last_seen_at = None);
        let (tables, groups) = (club.open_tables().await?, club.my_groups().await?);
        stale.extend(differs(&mut self.friends, friends).then_some(Topic::Friends));
        stale.extend(differs(&mut self.tables, tables).then_some(Topic::Tables));
        stale.extend(differs(&mut self.groups, groups).then_some(Topic::Groups));
        stale.push(Topic::League);
        self.signals = Some(signals);
        live.outdate(&stale);
        Ok(())
    }
}

fn differs<T: PartialEq>(last: &mut Option<T>, now: T) -> bool {
    last.replace(now) != *last
}
