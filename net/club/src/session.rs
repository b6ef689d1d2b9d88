//! What keeps a player signed in.

use std::fmt;

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{AccountId, StoredError, stored};

/// A token with less than this to live is not worth sending.
const MARGIN_SECONDS: u64 = 60;

/// Its bytes are as good as a password: store them where only this user can read them.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    /// The URL of the club that gave it. No other club is ever sent its tokens.
    pub(crate) club: String,
    pub(crate) account: AccountId,
    email: String,
    pub(crate) access_token: String,
    pub(crate) refresh_token: String,
    /// By this device's clock, which may be far from the club's.
    expires_at: u64,
}

impl Session {
    pub fn account(&self) -> &AccountId {
        &self.account
    }

    pub fn email(&self) -> &str {
        &self.email
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        stored::write(self, "session")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        stored::read(bytes, "session")
    }

    pub(crate) fn is_stale(&self) -> bool {
        self.expires_at <= now() + MARGIN_SECONDS
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Session").field("account", &self.account).finish_non_exhaustive()
    }
}

#[derive(Deserialize)]
pub(crate) struct Tokens {
    access_token: String,
    refresh_token: String,
    expires_in: u32,
    user: User,
}

#[derive(Deserialize)]
struct User {
    id: AccountId,
    email: Option<String>,
}

impl Tokens {
    pub(crate) fn into_session(self, club: &str) -> Session {
        Session {
            club: club.to_owned(),
            account: self.user.id,
            email: self.user.email.unwrap_or_default(),
            access_token: self.access_token,
            refresh_token: self.refresh_token,
            expires_at: now() + u64::from(self.expires_in),
        }
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_is_still_read_and_shows_no_token() {
        let golden = include_bytes!("golden/session-1.json");
        let session = Session::from_bytes(golden).unwrap();
        assert_eq!(session.email(), "ann@example.org");
        assert_eq!(session.to_bytes(), golden);
        assert!(!format!("{session:?}").contains("secret"));
        assert_eq!(Session::from_bytes(br#"{"version": 2}"#), Err(StoredError::Newer(2)));
        assert_eq!(Session::from_bytes(&golden[..40]), Err(StoredError::Damaged));
    }
}
