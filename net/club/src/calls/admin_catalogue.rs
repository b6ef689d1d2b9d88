//! Administration of trophies, badges, the shop and events. `changes` is an object of the fields
//! to set, as `docs/club/admin-catalogue.md` lists them.

use reqwest::Method;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::shapes::catalogue::*;
use crate::{Badge, Club, ClubError, Code, Event, LogLine, http};

pub const MAX_CATALOGUE_IMAGE_BYTES: usize = 1024 * 1024;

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

impl Club {
    /// `path` is a name such as `star.png`, for an `image_path`.
    pub async fn upload_catalogue_image(&self, path: &str, image: &[u8]) -> Result<(), ClubError> {
        let kind = image_type(path).ok_or(Code::WrongType)?;
        if image.len() > MAX_CATALOGUE_IMAGE_BYTES {
            return Err(Code::TooLarge.into());
        }
        let upload = || {
            (self.patient().request(Method::POST, &format!("storage/v1/object/catalogue/{path}")))
                .header("content-type", kind)
                .header("x-upsert", "true")
                .body(image.to_vec())
        };
        self.send_as::<IgnoredAny>(&self.account()?, upload).await.map(drop)
    }

    /// For anyone. Decode the bytes with limits.
    pub async fn catalogue_image(&self, path: &str) -> Result<Vec<u8>, ClubError> {
        image_type(path).ok_or(Code::WrongType)?;
        let address = format!("storage/v1/object/public/catalogue/{path}");
        http::fetch(self.patient().request(Method::GET, &address)).await
    }
}

/// `None` for a name that the bucket does not take, which also keeps a path from leaving it.
fn image_type(path: &str) -> Option<&'static str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    match path.split_once('.').filter(|(name, _)| name.chars().all(is_plain))?.1 {
        "png" => Some("image/png"),
        "jpg" | "jpeg" => Some("image/jpeg"),
        "webp" => Some("image/webp"),
        "gif" => Some("image/gif"),
        _ => None,
    }
}
