//! What makes a visit this install's first: of the day, or since an event began.

use plafee_club::{Club, ClubError, StoredError, read_versioned};
use serde::{Deserialize, Serialize};

use super::{ClubNews, Membership};
use crate::storage::{MAX_SMALL_FILE, load};
use crate::{StorageError, platform};

const FORMAT_VERSION: u64 = 1;
/// Far more than are ever live at once.
const EVENTS_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Visits {
    version: u64,
    /// Random, and tied to no key or account.
    install_id: String,
    /// Each as its club's address, `#` and its id. The latest come first.
    seen_events: Vec<String>,
}

impl Visits {
    fn new() -> Self {
        let mut id = [0; 16];
        getrandom::fill(&mut id).expect("the system has randomness, as it made this device's key");
        let install_id = format!("{:032x}", u128::from_be_bytes(id));
        Self { version: FORMAT_VERSION, install_id, seen_events: Vec::new() }
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        read_versioned(bytes, FORMAT_VERSION)
    }

    fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("it has only text keys")
    }
}

impl Membership {
    /// The club counts it once a day, however often it is told.
    pub async fn count_visit(&self, club: &Club) -> Result<(), ClubError> {
        club.record_visit(&self.with_visits(|_| ()).install_id).await
    }

    /// True the first time that this install asks about an event.
    pub fn is_first_sight(&self, club: &Club, event: u32) -> bool {
        let (name, mut is_first) = (format!("{}#{event}", club.address().url()), false);
        self.with_visits(|visits| {
            is_first = !visits.seen_events.contains(&name);
            if is_first {
                visits.seen_events.insert(0, name);
                visits.seen_events.truncate(EVENTS_KEPT);
            }
        });
        is_first
    }

    /// From the file as it is now, which another copy of the app may have changed.
    fn with_visits(&self, change: impl FnOnce(&mut Visits)) -> Visits {
        let (path, post) = (&self.0.files.visits, &self.0.post);
        // Without its turn it goes on: at worst, an event's window shows twice.
        let _turn = platform::take_turn(path);
        let stored = load(path, MAX_SMALL_FILE, Visits::from_bytes).unwrap_or_else(|fault| {
            post.send(ClubNews::Warning(fault));
            None
        });
        let mut visits = stored.clone().unwrap_or_else(Visits::new);
        change(&mut visits);
        if stored.as_ref() != Some(&visits) {
            let saved = platform::replace(path, &visits.to_bytes());
            post.warn_if_failed(saved.map_err(StorageError::writing(path)));
        }
        visits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_and_writes_as_it_always_has() {
        let golden = include_bytes!("golden/visits-1.json");
        let visits = Visits::from_bytes(golden).unwrap();
        assert_eq!(visits.seen_events, ["https://hub.example.org#3"]);
        assert_eq!(visits.to_bytes(), golden);
        assert_eq!(Visits::from_bytes(&["\u{FEFF}".as_bytes(), golden].concat()), Ok(visits));
        assert_eq!(Visits::from_bytes(br#"{"version": 2}"#), Err(StoredError::Newer(2)));
        assert_eq!(Visits::from_bytes(b"[]"), Err(StoredError::Damaged));
    }
}
