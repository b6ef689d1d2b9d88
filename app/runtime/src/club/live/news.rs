//! What each piece of news from the socket changes.

use plafee_club::{Broadcast, Heard, Presence};
use web_time::Instant;

use super::keeper::Chore;
use super::{Live, LiveEvent, Topic, lock};

impl Live {
    pub(super) fn hear(&self, heard: Heard) {
        match heard {
            Heard::Connected => {
                lock(&self.board).is_connected = true;
                self.outdate(&Topic::ALL);
                self.ask(Chore::ForgetPolls);
                self.ask(Chore::ListFriends);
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
            Broadcast::Notification { .. } | Broadcast::NotificationsRead {} => {
                self.outdate(&[Topic::Notifications]);
            }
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
}
