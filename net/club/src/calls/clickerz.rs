//! Clickerz. Its snapshots, commands and replies are the engine's, and pass through as JSON.
//!
//! A call names its account, so that a request that waited never reaches the next player's marsh.

use serde_json::{Value, json};

use crate::{AccountId, Club, ClubError};

impl Club {
    /// For anyone.
    pub async fn clickerz_dna(&self, run_total: f64, generations: u32) -> Result<u64, ClubError> {
        self.ask("clickerz_dna", json!({"run_total": run_total, "generations": generations})).await
    }

    pub async fn open_clickerz(&self, account: &AccountId) -> Result<Value, ClubError> {
        self.call_as(account, "open_clickerz", json!({})).await
    }

    pub async fn save_clickerz(
        &self,
        account: &AccountId,
        (revision, key): (u64, &str),
        snapshot: Value,
    ) -> Result<Value, ClubError> {
        let arguments = json!({"revision": revision, "key": key, "snapshot": snapshot});
        self.call_as(account, "save_clickerz", arguments).await
    }

    pub async fn command_clickerz(
        &self,
        account: &AccountId,
        (revision, key): (u64, &str),
        command: Value,
    ) -> Result<Value, ClubError> {
        // Supabase Lite would read a bare string as the text of some JSON.
        let command = match command {
            Value::String(word) => json!({word: true}),
            object => object,
        };
        let arguments = json!({"revision": revision, "key": key, "command": command});
        self.call_as(account, "command_clickerz", arguments).await
    }
}
