//! The form in which the session and the outbox are stored.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use thiserror::Error;

/// Why stored bytes cannot be used. The caller should set them aside, and not overwrite them.
#[derive(Debug, PartialEq, Eq, Error)]
pub enum StoredError {
    #[error("it is in format {0}, from a newer PLAFEE")]
    Newer(u64),
    #[error("it is damaged")]
    Damaged,
}

const VERSION: u64 = 1;

/// Reads `{"version": 1, FIELD: ...}`.
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8], field: &str) -> Result<T, StoredError> {
    let stored: Value = serde_json::from_slice(bytes).map_err(|_| StoredError::Damaged)?;
    match stored["version"].as_u64() {
        Some(VERSION) => T::deserialize(&stored[field]).map_err(|_| StoredError::Damaged),
        Some(newer) if newer > VERSION => Err(StoredError::Newer(newer)),
        _ => Err(StoredError::Damaged),
    }
}

pub(crate) fn write(value: &impl Serialize, field: &str) -> Vec<u8> {
    format!("{}\n", json!({"version": VERSION, field: value})).into_bytes()
}
