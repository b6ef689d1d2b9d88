//! What everyone reads of a season, and what its players do.

use serde::Deserialize;
use serde_json::json;

use super::*;
use crate::Code;

impl League {
    /// For anyone: the active players, by name.
    pub async fn roster(&self) -> Result<Vec<Who>, ClubError> {
        self.club.ask("league_get_roster", json!({"season": self.season})).await
    }

    /// For anyone: a visitor gets it without flakes.
    pub async fn profile(&self, member: i64) -> Result<PlayerPage, ClubError> {
        self.club.ask("league_get_profile", json!({"season": self.season, "member": member})).await
    }

    pub async fn season(&self) -> Result<SeasonPage, ClubError> {
        self.call("league_get_season", json!({})).await
    }

    pub async fn standings(&self) -> Result<Vec<Standing>, ClubError> {
        self.call("league_get_standings", json!({})).await
    }

    /// The running totals of the first `players`.
    pub async fn chart(&self, players: u16) -> Result<Vec<Climb>, ClubError> {
        self.call("league_get_chart", json!({"players": players})).await
    }

    pub async fn boosters(&self) -> Result<Boosters, ClubError> {
        self.call("league_get_boosters", json!({})).await
    }

    pub async fn duels(&self) -> Result<Duels, ClubError> {
        self.call("league_get_duels", json!({})).await
    }

    pub async fn join(&self, game_name: &str) -> Result<Who, ClubError> {
        self.call("league_join", json!({"game_name": game_name})).await
    }

    /// Takes up the account's Twitch identity: its new display name, or a channel set since joining.
    pub async fn link_twitch(&self) -> Result<Who, ClubError> {
        self.call("league_link_twitch", json!({})).await
    }

    /// Fifty lines, newest first. `before` is the last `id` of the page before.
    pub async fn ledger(&self, before: Option<i64>) -> Result<Vec<Line>, ClubError> {
        self.call("league_get_ledger", json!({"before": before})).await
    }

    pub async fn claim_gift(&self) -> Result<Line, ClubError> {
        self.call("league_claim_gift", json!({})).await
    }

    pub async fn redeem_code(&self, code: &str) -> Result<Line, ClubError> {
        /// The club answers a wrong code where it would raise any other refusal, so that the try counts.
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Answer {
            Paid(Line),
            Refused { refused: Code },
        }
        match self.call("league_redeem_code", json!({"code": code})).await? {
            Answer::Paid(line) => Ok(line),
            Answer::Refused { refused } => Err(refused.into()),
        }
    }

    pub async fn open_duel(&self, stake: u32, retry_key: &RetryKey) -> Result<Duel, ClubError> {
        self.call("league_open_duel", json!({"stake": stake, "retry_key": retry_key})).await
    }

    /// It comes back settled.
    pub async fn accept_duel(&self, duel: i64) -> Result<Duel, ClubError> {
        self.call("league_accept_duel", json!({"duel": duel})).await
    }

    pub async fn cancel_duel(&self, duel: i64) -> Result<Duel, ClubError> {
        self.call("league_cancel_duel", json!({"duel": duel})).await
    }
}
