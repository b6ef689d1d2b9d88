//! What the club's admins do for the league.

use serde_json::{Value, json};

use super::*;
use crate::LogLine;

impl Club {
    pub async fn admin_create_league_season(&self, new: &NewSeason) -> Result<Season, ClubError> {
        self.call("admin_create_league_season", json!(new)).await
    }

    pub async fn admin_set_league_streamer(
        &self,
        season: u32,
        nickname: &str,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_set_league_streamer", json!({"season": season, "streamer": nickname}))
            .await
    }

    pub async fn admin_create_league_card(&self, new: &NewCard) -> Result<Card, ClubError> {
        self.call("admin_create_league_card", json!(new)).await
    }

    /// `changes` is an object with any of `name`, `description`, `image_path` and `is_retired`.
    pub async fn admin_edit_league_card(
        &self,
        card: u32,
        changes: &Value,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_edit_league_card", json!({"card": card, "changes": changes})).await
    }
}
