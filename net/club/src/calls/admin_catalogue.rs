//! Administration of trophies, badges, the shop and events. `changes` is an object of the fields
//! to set, as `docs/club/admin-catalogue.md` lists them.

use serde_json::{Value, json};

use crate::shapes::catalogue::*;
use crate::{Badge, Club, ClubError, Event, LogLine};

impl Club {
    pub async fn admin_list_images(&self) -> Result<Vec<CatalogueImage>, ClubError> {
        self.call("admin_list_images", json!({})).await
    }

    pub async fn admin_list_trophies(&self) -> Result<Vec<CatalogueTrophy>, ClubError> {
        self.call("admin_list_trophies", json!({})).await
    }

    pub async fn admin_create_trophy(&self, new: &NewTrophy) -> Result<CatalogueTrophy, ClubError> {
        self.call("admin_create_trophy", json!(new)).await
    }

    pub async fn admin_edit_trophy(
        &self,
        trophy: u32,
        changes: &Value,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_edit_trophy", json!({"trophy": trophy, "changes": changes})).await
    }

    pub async fn admin_award_trophy(
        &self,
        nickname: &str,
        trophy: u32,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_award_trophy", json!({"nickname": nickname, "trophy": trophy})).await
    }

    pub async fn admin_delete_trophy(&self, trophy: u32) -> Result<LogLine, ClubError> {
        self.call("admin_delete_trophy", json!({"trophy": trophy})).await
    }

    pub async fn admin_list_badges(&self) -> Result<Vec<Badge>, ClubError> {
        self.call("admin_list_badges", json!({})).await
    }

    pub async fn admin_create_badge(&self, new: &NewBadge) -> Result<Badge, ClubError> {
        self.call("admin_create_badge", json!(new)).await
    }

    pub async fn admin_edit_badge(
        &self,
        badge: u32,
        changes: &Value,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_edit_badge", json!({"badge": badge, "changes": changes})).await
    }

    pub async fn admin_delete_badge(&self, badge: u32) -> Result<LogLine, ClubError> {
        self.call("admin_delete_badge", json!({"badge": badge})).await
    }

    pub async fn admin_award_badge(
        &self,
        nickname: &str,
        badge: u32,
        note: Option<&str>,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_award_badge", json!({"nickname": nickname, "badge": badge, "note": note}))
            .await
    }

    pub async fn admin_revoke_badge(
        &self,
        nickname: &str,
        badge: u32,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_revoke_badge", json!({"nickname": nickname, "badge": badge})).await
    }

    pub async fn admin_edit_settings(&self, changes: &Value) -> Result<LogLine, ClubError> {
        self.call("admin_edit_settings", json!({"changes": changes})).await
    }

    pub async fn admin_edit_game(&self, game: &str, changes: &Value) -> Result<LogLine, ClubError> {
        self.call("admin_edit_game", json!({"game": game, "changes": changes})).await
    }

    pub async fn admin_list_items(&self) -> Result<Vec<CatalogueItem>, ClubError> {
        self.call("admin_list_items", json!({})).await
    }

    pub async fn admin_create_item(&self, new: &NewItem) -> Result<CatalogueItem, ClubError> {
        self.call("admin_create_item", json!(new)).await
    }

    pub async fn admin_edit_item(&self, item: &str, changes: &Value) -> Result<LogLine, ClubError> {
        self.call("admin_edit_item", json!({"item": item, "changes": changes})).await
    }

    pub async fn admin_withdraw_item(&self, item: &str) -> Result<LogLine, ClubError> {
        self.call("admin_withdraw_item", json!({"item": item})).await
    }

    pub async fn admin_list_events(
        &self,
        max_rows: u16,
        skip: u32,
    ) -> Result<Vec<Event>, ClubError> {
        self.call("admin_list_events", json!({"max_rows": max_rows, "skip": skip})).await
    }

    pub async fn admin_create_event(&self, new: &NewEvent) -> Result<Event, ClubError> {
        self.call("admin_create_event", json!(new)).await
    }

    pub async fn admin_edit_event(
        &self,
        event: u32,
        changes: &Value,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_edit_event", json!({"event": event, "changes": changes})).await
    }

    pub async fn admin_end_event(&self, event: u32) -> Result<LogLine, ClubError> {
        self.call("admin_end_event", json!({"event": event})).await
    }

    pub async fn admin_delete_event(&self, event: u32) -> Result<LogLine, ClubError> {
        self.call("admin_delete_event", json!({"event": event})).await
    }

    pub async fn admin_event_participants(
        &self,
        event: u32,
        max_rows: u16,
        skip: u32,
    ) -> Result<Vec<Participant>, ClubError> {
        self.call(
            "admin_event_participants",
            json!({"event": event, "max_rows": max_rows, "skip": skip}),
        )
        .await
    }
}
