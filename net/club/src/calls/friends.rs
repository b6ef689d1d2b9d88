//! Friends, presence and tables.

use serde_json::json;

use crate::shapes::friends::*;
use crate::{Card, Club, ClubError};

impl Club {
    /// Up to eight, from two characters on.
    pub async fn find_players(&self, prefix: &str) -> Result<Vec<Card>, ClubError> {
        self.call("find_players", json!({"prefix": prefix})).await
    }

    pub async fn friends(&self) -> Result<Friends, ClubError> {
        self.call("get_friends", json!({})).await
    }

    pub async fn relation(&self, nickname: &str) -> Result<Acquaintance, ClubError> {
        self.call("get_relation", json!({"nickname": nickname})).await
    }

    /// If they had already asked, it accepts.
    pub async fn send_friend_request(&self, nickname: &str) -> Result<Relation, ClubError> {
        self.call("send_friend_request", json!({"nickname": nickname})).await
    }

    pub async fn answer_friend_request(
        &self,
        nickname: &str,
        accept: bool,
    ) -> Result<(), ClubError> {
        self.call("answer_friend_request", json!({"nickname": nickname, "accept": accept})).await
    }

    /// It also cancels a request that the caller sent.
    pub async fn remove_friend(&self, nickname: &str) -> Result<(), ClubError> {
        self.call("remove_friend", json!({"nickname": nickname})).await
    }

    pub async fn block_player(&self, nickname: &str) -> Result<(), ClubError> {
        self.call("block_player", json!({"nickname": nickname})).await
    }

    pub async fn unblock_player(&self, nickname: &str) -> Result<(), ClubError> {
        self.call("unblock_player", json!({"nickname": nickname})).await
    }

    /// To be called every minute, and when the activity changes.
    pub async fn mark_seen(&self, activity: Activity) -> Result<OwnPresence, ClubError> {
        self.call("mark_seen", json!({"activity": activity})).await
    }

    pub async fn set_presence(&self, choice: PresenceChoice) -> Result<OwnPresence, ClubError> {
        self.call("set_presence", json!({"choice": choice})).await
    }

    /// For public tables only: every 30 s, and when it changes.
    pub async fn publish_room(&self, new: &PublicRoom) -> Result<(), ClubError> {
        self.call("publish_room", json!(new)).await
    }

    pub async fn unpublish_room(&self) -> Result<(), ClubError> {
        self.call("unpublish_room", json!({})).await
    }

    pub async fn open_tables(&self) -> Result<Vec<OpenTable>, ClubError> {
        self.call("get_open_tables", json!({})).await
    }

    /// `false` if it was dropped as a repeat.
    pub async fn invite_to_game(
        &self,
        nickname: &str,
        game: &str,
        link: &str,
    ) -> Result<bool, ClubError> {
        self.call("invite_to_game", json!({"nickname": nickname, "game": game, "link": link})).await
    }
}
