//! The form in which a device stores what it knows of a club.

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

/// Reads a JSON object whose `version` is at most `latest`. An editor may have put a byte order
/// mark before it.
pub fn read_versioned<T: DeserializeOwned>(bytes: &[u8], latest: u64) -> Result<T, StoredError> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let stored: Value = serde_json::from_slice(bytes).or(Err(StoredError::Damaged))?;
    match stored["version"].as_u64() {
        Some(newer) if newer > latest => Err(StoredError::Newer(newer)),
        Some(1..) => T::deserialize(stored).or(Err(StoredError::Damaged)),
        _ => Err(StoredError::Damaged),
    }
}

/// Reads `{"version": 1, FIELD: ...}`.
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8], field: &str) -> Result<T, StoredError> {
    let stored: Value = read_versioned(bytes, VERSION)?;
    T::deserialize(&stored[field]).or(Err(StoredError::Damaged))
}

pub(crate) fn write(value: &impl Serialize, field: &str) -> Vec<u8> {
    format!("{}\n", json!({"version": VERSION, field: value})).into_bytes()
}
