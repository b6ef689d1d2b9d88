//! Which friends are there, by live presence.

use std::collections::HashMap;
use std::time::Duration;

use plafee_club::{AccountId, Friend, Presence};
use web_time::Instant;

/// The club calls a player offline after this long unseen.
const LAST_SEEN_RUNS_OUT: Duration = Duration::from_secs(150);

#[derive(Default)]
pub(super) struct Roll {
    topics: HashMap<AccountId, String>,
    /// By topic, with when it was heard.
    statuses: HashMap<String, (Presence, Instant)>,
}

impl Roll {
    pub(super) fn presence(&self, friend: &AccountId) -> Option<Presence> {
        Some(self.statuses.get(self.topics.get(friend)?)?.0)
    }

    pub(super) fn list(&mut self, friends: &[Friend]) {
        let topic = |friend: &Friend| Some((friend.player.id.clone(), friend.topic.clone()?));
        self.topics = friends.iter().filter_map(topic).collect();
    }

    pub(super) fn note(&mut self, topic: String, status: Option<Presence>, now: Instant) {
        match status {
            Some(status) => self.statuses.insert(topic, (status, now)),
            None => self.statuses.remove(&topic),
        };
    }

    pub(super) fn forget_statuses(&mut self) {
        self.statuses.clear();
    }

    /// The club has heard from this friend, who may have come back without a socket.
    pub(super) fn forget_departure_of(&mut self, friend: &AccountId) {
        if self.presence(friend) == Some(Presence::Offline) {
            self.statuses.remove(&self.topics[friend]);
        }
    }

    /// By now the last-seen time tells better, since it was perhaps only a socket that left.
    /// `true` if there were any.
    pub(super) fn forget_old_departures(&mut self, now: Instant) -> bool {
        let before = self.statuses.len();
        self.statuses.retain(|_, (status, at)| {
            *status != Presence::Offline || now < *at + LAST_SEEN_RUNS_OUT
        });
        self.statuses.len() < before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_departure_stands_until_last_seen_can_tell() {
        let ([ann, bob], now) = (["ann", "bob"].map(|id| AccountId(id.into())), Instant::now());
        let topics = [&ann, &bob].map(|id| (id.clone(), id.0.clone())).into();
        let mut roll = Roll { topics, ..Roll::default() };
        roll.note("ann".into(), Some(Presence::Offline), now);
        roll.note("bob".into(), Some(Presence::Away), now);
        roll.forget_departure_of(&bob);
        assert!(!roll.forget_old_departures(now + Duration::from_secs(149)));
        assert_eq!(roll.presence(&ann), Some(Presence::Offline));
        assert!(roll.forget_old_departures(now + Duration::from_secs(150)));
        assert_eq!([&ann, &bob].map(|id| roll.presence(id)), [None, Some(Presence::Away)]);
    }
}
