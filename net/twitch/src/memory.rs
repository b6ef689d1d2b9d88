//! What the bridge keeps between runs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use plafee_club::league::Channel;
use plafee_club::{AccountId, StoredError, read_versioned};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::BridgeError;

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Kept {
    version: u64,
    /// Until the bridge is turned off.
    pub(crate) duty: Option<Duty>,
    pub(crate) login: Option<Login>,
    /// Oldest first.
    pub(crate) waiting: VecDeque<Notice>,
}

/// The season that the bridge feeds, and the club account that it does so as.
#[derive(Serialize, Deserialize)]
pub(crate) struct Duty {
    pub(crate) season: u32,
    pub(crate) streamer: AccountId,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Login {
    /// The server that gave the tokens. No other is sent them.
    pub(crate) issuer: String,
    pub(crate) channel: Channel,
    pub(crate) tokens: Tokens,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tokens {
    pub(crate) access_token: String,
    pub(crate) refresh_token: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub(crate) season: u32,
    pub(crate) message_id: String,
    pub(crate) sent_at: String,
    pub(crate) event: Value,
}

/// The error is a sentence.
type Save = dyn Fn(&[u8]) -> Result<(), String> + Send + Sync;

/// Its bytes hold the streamer's Twitch tokens: store them where only this user can read them, and
/// for one bridge alone, since a refresh token works once. Clones are the same memory.
#[derive(Clone)]
pub struct Memory {
    kept: Arc<Mutex<Kept>>,
    save: Arc<Save>,
}

impl Memory {
    pub fn open(
        stored: Option<&[u8]>,
        save: impl Fn(&[u8]) -> Result<(), String> + Send + Sync + 'static,
    ) -> Result<Self, StoredError> {
        let kept = stored.map_or(Ok(Kept { version: VERSION, ..Kept::default() }), read)?;
        Ok(Self { kept: Arc::new(Mutex::new(kept)), save: Arc::new(save) })
    }

    /// The season whose bridge was running last, if it was as this account and has not been turned off.
    pub fn season_of(&self, account: &AccountId) -> Option<u32> {
        self.kept().duty.as_ref().filter(|duty| duty.streamer == *account).map(|duty| duty.season)
    }

    pub fn turn_off(&self) -> Result<(), BridgeError> {
        self.change(|kept| kept.duty = None)
    }

    /// Notices that wait are kept.
    pub fn sign_out(&self) -> Result<(), BridgeError> {
        self.change(|kept| (kept.duty, kept.login) = (None, None))
    }

    pub(crate) fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The change holds for this run even if it cannot be stored.
    pub(crate) fn change(&self, change: impl FnOnce(&mut Kept)) -> Result<(), BridgeError> {
        let mut kept = self.kept();
        change(&mut kept);
        let text = serde_json::to_string(&*kept).expect("it has only text keys") + "\n";
        (self.save)(text.as_bytes()).map_err(BridgeError::Storage)
    }
}

fn read(bytes: &[u8]) -> Result<Kept, StoredError> {
    read_versioned(bytes, VERSION)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_and_writes_as_it_always_has() {
        let golden = include_bytes!("golden/bridge-1.json");
        let is_golden = move |bytes: &[u8]| (bytes == golden).then_some(()).ok_or_else(String::new);
        let memory = Memory::open(Some(golden), is_golden).unwrap();
        assert_eq!(
            (memory.season_of(&AccountId("sam".into())), memory.kept().waiting.len()),
            (Some(3), 1)
        );
        assert_eq!(memory.change(|_| ()), Ok(()));
        assert!(read(&["\u{FEFF}".as_bytes(), golden, b"\r\n"].concat()).is_ok());
        assert_eq!(read(br#"{"version": 2}"#).err(), Some(StoredError::Newer(2)));
        assert_eq!(read(&golden[..40]).err(), Some(StoredError::Damaged));
    }
}
