//! What each piece of news from the socket changes.

use plafee_club::{Broadcast, Heard, Presence};
use web_time::Instant;

use super::keeper::Chore;
use super::{Live, LiveEvent, MAX_QUEUED, Topic, lock};

/// Notifications of other kinds come with something new on the profile.
const SOCIAL_KINDS: [&str; 3] = ["friend_", "game_", "group_"];

impl Live {
    pub(super) fn hear(&self, heard: Heard) {
        match heard {
            Heard::Connected => {
                lock(&self.board).is_connected = true;
                self.outdate(&Topic::ALL);
                self.ask(Chore::CatchUp);
            }
            Heard::Disconnected => {
                let board = &mut *lock(&self.board);
                board.is_connected = false;
                board.roll.forget_statuses();
            }
            Heard::Presence { topic, status } => {
                lock(&self.board).roll.note(topic, status, Instant::now());
            }
            Heard::Broadcast(broadcast) => self.take(broadcast),
        }
        self.post.wake();
    }

    fn take(&self, broadcast: Broadcast) {
        match broadcast {
            Broadcast::Notification { notification_id, kind } => {
                self.outdate(&[Topic::Notifications]);
                self.announce(notification_id, kind);
            }
            Broadcast::NotificationsRead {} => self.outdate(&[Topic::Notifications]),
            Broadcast::Friends {} => {
                self.outdate(&[Topic::Friends, Topic::Tables]);
                self.ask(Chore::ListFriends);
                self.ask(Chore::WatchTables);
            }
            Broadcast::Status { player_id, status } => {
                if status != Presence::Offline {
                    lock(&self.board).roll.forget_departure_of(&player_id);
                }
                self.outdate(&[Topic::Friends]);
                self.ask(Chore::ListFriends);
                self.tell(&LiveEvent::Status { player: player_id, status });
            }
            Broadcast::Tables {} => {
                self.outdate(&[Topic::Tables]);
                self.ask(Chore::WatchTables);
            }
            Broadcast::Groups {} => self.outdate(&[Topic::Groups]),
            Broadcast::GroupMessage { message } => self.tell(&LiveEvent::GroupMessage(*message)),
            Broadcast::Typing { group_id, player_id, nickname } => {
                self.tell(&LiveEvent::Typing { group: group_id, player: player_id, nickname });
            }
            Broadcast::Profile {} => {
                self.outdate(&[Topic::Profile]);
                // A ban may have begun or ended.
                self.ask(Chore::MarkSeen);
            }
            Broadcast::Events {} => self.outdate(&[Topic::Events]),
            Broadcast::League {} => self.outdate(&[Topic::League]),
        }
    }

    /// Tells of a notification, once.
    pub(super) fn announce(&self, id: i64, kind: String) {
        {
            let announced = &mut lock(&self.board).announced;
            if announced.contains(&id) {
                return;
            }
            announced.push_front(id);
            announced.truncate(MAX_QUEUED);
        }
        if !SOCIAL_KINDS.iter().any(|social| kind.starts_with(social)) {
            self.outdate(&[Topic::Profile]);
        }
        self.tell(&LiveEvent::Notification { id, kind });
    }
}
