//! Profiles, results, boards and the shop, as `docs/club/functions.md` lists them.

use serde_json::{Value, json};

use crate::shapes::boards::*;
use crate::shapes::players::*;
use crate::shapes::results::*;
use crate::shapes::shop::*;
use crate::{Club, ClubError};

/// For anyone.
impl Club {
    pub async fn profile(&self, nickname: &str) -> Result<Profile, ClubError> {
        self.ask("get_profile", json!({"nickname": nickname})).await
    }

    /// Twenty results, newest first. `before` is the last `id` of the page before.
    pub async fn history(
        &self,
        nickname: &str,
        before: Option<i64>,
    ) -> Result<Vec<PastResult>, ClubError> {
        self.ask("get_history", json!({"nickname": nickname, "before": before})).await
    }

    /// Oldest first, for up to 365 days.
    pub async fn points_by_day(
        &self,
        nickname: &str,
        days: u16,
    ) -> Result<Vec<DayPoints>, ClubError> {
        self.ask("get_points_by_day", json!({"nickname": nickname, "days": days})).await
    }

    /// At most 500 rows.
    pub async fn leaderboard(
        &self,
        board: &Board,
        max_rows: u16,
    ) -> Result<Vec<BoardRow>, ClubError> {
        let mut arguments = json!(board);
        arguments["max_rows"] = json!(max_rows);
        self.ask("get_leaderboard", arguments).await
    }

    /// With no nickname, the caller's.
    pub async fn leaderboard_rank(
        &self,
        board: &Board,
        nickname: Option<&str>,
    ) -> Result<Place, ClubError> {
        let mut arguments = json!(board);
        arguments["nickname"] = json!(nickname);
        self.ask("get_leaderboard_rank", arguments).await
    }

    /// A game's id.
    pub async fn trending_game(&self) -> Result<String, ClubError> {
        self.ask("trending_game", json!({})).await
    }

    pub async fn trophy_hall(&self) -> Result<TrophyHall, ClubError> {
        self.ask("get_trophy_hall", json!({})).await
    }

    pub async fn shop(&self) -> Result<Vec<ShopItem>, ClubError> {
        self.ask("get_shop", json!({})).await
    }

    /// For each seat, the card of the account that it claims, if that account lists its key.
    pub async fn table_players(&self, seats: &[Seat]) -> Result<Vec<Option<Card>>, ClubError> {
        self.ask("get_table_players", json!({"seats": seats})).await
    }

    pub async fn rules(&self) -> Result<Rules, ClubError> {
        self.ask("get_rules", json!({})).await
    }

    pub async fn is_nickname_free(&self, nickname: &str) -> Result<bool, ClubError> {
        self.ask("is_nickname_free", json!({"nickname": nickname})).await
    }
}

/// For a signed-in player.
impl Club {
    pub async fn my_profile(&self) -> Result<MyProfile, ClubError> {
        self.call("get_my_profile", json!({})).await
    }

    pub async fn my_trophies(&self) -> Result<Vec<TrophyProgress>, ClubError> {
        self.call("get_my_trophies", json!({})).await
    }

    pub async fn my_wallet(&self) -> Result<Wallet, ClubError> {
        self.call("get_my_wallet", json!({})).await
    }

    /// Everything that the club holds about the caller.
    pub async fn export_my_data(&self) -> Result<Value, ClubError> {
        self.patient().call("export_my_data", json!({})).await
    }

    pub async fn set_nickname(&self, nickname: &str) -> Result<(), ClubError> {
        self.call("set_nickname", json!({"nickname": nickname})).await
    }

    pub async fn set_bio(&self, bio: &str) -> Result<(), ClubError> {
        self.call("set_bio", json!({"bio": bio})).await
    }

    pub async fn set_preferences(&self, preferences: &Preferences) -> Result<(), ClubError> {
        self.call("set_preferences", json!(preferences)).await
    }

    /// A report counts only for a seat whose key is listed, so call this after signing in.
    pub async fn add_device_key(&self, key: &str) -> Result<(), ClubError> {
        self.call("add_device_key", json!({"key": key})).await
    }

    pub async fn remove_device_key(&self, key: &str) -> Result<(), ClubError> {
        self.call("remove_device_key", json!({"key": key})).await
    }

    pub async fn set_sponsor(&self, nickname: &str) -> Result<(), ClubError> {
        self.call("set_sponsor", json!({"nickname": nickname})).await
    }

    /// It pays once, however often it is sent. An [`crate::Outbox`] sends it until it arrives.
    pub async fn record_game_result(&self, report: &Report) -> Result<Receipt, ClubError> {
        self.call("record_game_result", json!(report)).await
    }

    /// The trophies just unlocked.
    pub async fn refresh_my_achievements(&self) -> Result<Vec<Trophy>, ClubError> {
        self.call("refresh_my_achievements", json!({})).await
    }

    /// `price` is the one that the player saw. After a lost answer, a repeat gets `AlreadyOwned`.
    pub async fn buy_item(
        &self,
        item: &str,
        price: u32,
        text: Option<&str>,
    ) -> Result<Purchase, ClubError> {
        self.call("buy_item", json!({"item": item, "price": price, "custom_text": text})).await
    }

    pub async fn equip_item(&self, item: &str) -> Result<Cosmetics, ClubError> {
        self.call("equip_item", json!({"item": item})).await
    }

    pub async fn unequip_shelf(&self, shelf: &str) -> Result<Cosmetics, ClubError> {
        self.call("unequip_shelf", json!({"shelf": shelf})).await
    }
}
