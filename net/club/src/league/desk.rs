//! What moderators do, and what only the streamer does.

use serde_json::json;

use super::*;

/// For moderators.
impl League {
    pub async fn desk(&self) -> Result<Desk, ClubError> {
        self.call("league_get_desk", json!({})).await
    }

    /// Newest first. `before` is the last `id` of the page before.
    pub async fn journal(
        &self,
        before: Option<i64>,
        max_rows: u16,
    ) -> Result<Vec<JournalLine>, ClubError> {
        self.call("league_get_journal", json!({"before": before, "max_rows": max_rows})).await
    }

    pub async fn enter_game(
        &self,
        member: i64,
        GameResult { kills, placement }: GameResult,
        note: &str,
        retry_key: &RetryKey,
    ) -> Result<Game, ClubError> {
        let arguments = json!({
            "member": member, "kills": kills, "placement": placement, "note": note, "retry_key": retry_key,
        });
        self.call("league_enter_game", arguments).await
    }

    /// With no note, the game keeps its own.
    pub async fn correct_game(
        &self,
        game: i64,
        GameResult { kills, placement }: GameResult,
        note: Option<&str>,
    ) -> Result<Game, ClubError> {
        let arguments = json!({"game": game, "kills": kills, "placement": placement, "note": note});
        self.call("league_correct_game", arguments).await
    }

    pub async fn void_game(&self, game: i64) -> Result<Game, ClubError> {
        self.call("league_void_game", json!({"game": game})).await
    }

    pub async fn restore_game(&self, game: i64) -> Result<Game, ClubError> {
        self.call("league_restore_game", json!({"game": game})).await
    }

    pub async fn delete_game(&self, game: i64) -> Result<(), ClubError> {
        self.call("league_delete_game", json!({"game": game})).await
    }

    pub async fn create_code(
        &self,
        amount: u32,
        uses: u32,
        retry_key: &RetryKey,
    ) -> Result<GiftCode, ClubError> {
        let arguments = json!({"amount": amount, "uses": uses, "retry_key": retry_key});
        self.call("league_create_code", arguments).await
    }

    pub async fn enable_code(&self, code_id: i64, enabled: bool) -> Result<GiftCode, ClubError> {
        self.call("league_enable_code", json!({"code_id": code_id, "enabled": enabled})).await
    }

    pub async fn delete_code(&self, code_id: i64) -> Result<(), ClubError> {
        self.call("league_delete_code", json!({"code_id": code_id})).await
    }

    pub async fn add_subs(
        &self,
        added: &SubsByHand,
        retry_key: &RetryKey,
    ) -> Result<SubCounter, ClubError> {
        let mut arguments = json!(added);
        arguments["retry_key"] = json!(retry_key);
        self.call("league_add_subs", arguments).await
    }

    pub async fn reset_subs(&self) -> Result<SubCounter, ClubError> {
        self.call("league_reset_subs", json!({})).await
    }

    /// The oldest of its kind.
    pub async fn open_booster(
        &self,
        kind: BoosterKind,
        retry_key: &RetryKey,
    ) -> Result<Opening, ClubError> {
        self.call("league_open_booster", json!({"kind": kind, "retry_key": retry_key})).await
    }

    pub async fn move_booster(&self, booster: i64, member: i64) -> Result<(), ClubError> {
        self.call("league_move_booster", json!({"booster": booster, "member": member})).await
    }

    pub async fn rename_player(&self, member: i64, game_name: &str) -> Result<(), ClubError> {
        self.call("league_rename_player", json!({"member": member, "game_name": game_name})).await
    }

    pub async fn set_active(&self, member: i64, active: bool) -> Result<(), ClubError> {
        self.call("league_set_active", json!({"member": member, "active": active})).await
    }
}

/// For the streamer.
impl League {
    pub async fn set_moderator(&self, member: i64, moderator: bool) -> Result<(), ClubError> {
        self.call("league_set_moderator", json!({"member": member, "moderator": moderator})).await
    }

    pub async fn edit_season(&self, changes: &SeasonChanges) -> Result<Season, ClubError> {
        self.call("league_edit_season", json!(changes)).await
    }

    pub async fn close_season(&self) -> Result<Season, ClubError> {
        self.call("league_close_season", json!({})).await
    }
}
