//! Groups and their chat.

use serde_json::json;

use crate::shapes::groups::*;
use crate::{Club, ClubError};

impl Club {
    pub async fn my_groups(&self) -> Result<MyGroups, ClubError> {
        self.call("get_my_groups", json!({})).await
    }

    pub async fn group(&self, group_id: i64) -> Result<GroupPage, ClubError> {
        self.call("get_group", json!({"group_id": group_id})).await
    }

    pub async fn create_group(
        &self,
        name: &str,
        description: &str,
        is_private: bool,
    ) -> Result<GroupPage, ClubError> {
        self.call(
            "create_group",
            json!({"name": name, "description": description, "is_private": is_private}),
        )
        .await
    }

    /// What is `None` stays as it is.
    pub async fn edit_group(
        &self,
        group_id: i64,
        name: Option<&str>,
        description: Option<&str>,
        is_private: Option<bool>,
    ) -> Result<GroupPage, ClubError> {
        let arguments = json!({
            "group_id": group_id, "name": name, "description": description, "is_private": is_private,
        });
        self.call("edit_group", arguments).await
    }

    pub async fn renew_group_code(&self, group_id: i64) -> Result<String, ClubError> {
        self.call("renew_group_code", json!({"group_id": group_id})).await
    }

    pub async fn delete_group(&self, group_id: i64) -> Result<(), ClubError> {
        self.call("delete_group", json!({"group_id": group_id})).await
    }

    pub async fn join_group(&self, code: &str) -> Result<GroupPage, ClubError> {
        self.call("join_group", json!({"code": code})).await
    }

    pub async fn leave_group(&self, group_id: i64) -> Result<(), ClubError> {
        self.call("leave_group", json!({"group_id": group_id})).await
    }

    pub async fn invite_to_group(&self, group_id: i64, nickname: &str) -> Result<(), ClubError> {
        self.call("invite_to_group", json!({"group_id": group_id, "nickname": nickname})).await
    }

    pub async fn answer_group_invitation(
        &self,
        group_id: i64,
        accept: bool,
    ) -> Result<(), ClubError> {
        self.call("answer_group_invitation", json!({"group_id": group_id, "accept": accept})).await
    }

    /// It also withdraws an invitation.
    pub async fn remove_group_member(
        &self,
        group_id: i64,
        nickname: &str,
    ) -> Result<(), ClubError> {
        self.call("remove_group_member", json!({"group_id": group_id, "nickname": nickname})).await
    }

    pub async fn set_group_admin(
        &self,
        group_id: i64,
        nickname: &str,
        is_admin: bool,
    ) -> Result<(), ClubError> {
        self.call(
            "set_group_admin",
            json!({"group_id": group_id, "nickname": nickname, "is_admin": is_admin}),
        )
        .await
    }

    /// Fifty, newest first. `before` is the last `id` of the page before.
    pub async fn group_messages(
        &self,
        group_id: i64,
        before: Option<i64>,
    ) -> Result<Vec<GroupMessage>, ClubError> {
        self.call("get_group_messages", json!({"group_id": group_id, "before": before})).await
    }

    /// Sent again after a lost answer, it is posted twice.
    pub async fn send_group_message(
        &self,
        group_id: i64,
        text: &str,
    ) -> Result<GroupMessage, ClubError> {
        self.call("send_group_message", json!({"group_id": group_id, "text": text})).await
    }

    pub async fn delete_group_message(&self, message_id: i64) -> Result<(), ClubError> {
        self.call("delete_group_message", json!({"message_id": message_id})).await
    }

    pub async fn send_typing(&self, group_id: i64) -> Result<(), ClubError> {
        self.call("send_typing", json!({"group_id": group_id})).await
    }
}
