//! What a device stores about its club. The choice is the data folder's. The session and the outbox
//! are each identity's own, so that two windows can be two players.

use std::io;
use std::path::{Path, PathBuf};

use plafee_club::{Card, ClubAddress, Outbox, Session, StoredError, read_versioned};
use serde::{Deserialize, Serialize};

use super::ClubChoice;
use crate::storage::{MAX_SMALL_FILE, load, tolerate};
use crate::{StorageError, platform};

const FORMAT_VERSION: u64 = 1;
const ADDRESSES_KEPT: usize = 8;
/// A full outbox is about a tenth of this.
const MAX_OUTBOX_FILE: usize = 128 << 20;

type SaveOutbox = Box<dyn Fn(&[u8]) -> io::Result<()> + Send + Sync>;
pub(super) type StoredOutbox = Outbox<SaveOutbox>;

#[derive(Clone)]
pub(crate) struct ClubFiles {
    choice: PathBuf,
    clubs: PathBuf,
    outbox: PathBuf,
    exports: PathBuf,
    pub(super) visits: PathBuf,
}

impl ClubFiles {
    pub(crate) fn new(home: &Path, identity: &Path) -> Self {
        Self {
            choice: home.join("club.json"),
            clubs: identity.join("clubs"),
            outbox: identity.join("outbox.json"),
            exports: home.join("exports"),
            visits: home.join("visits.json"),
        }
    }

    pub(super) fn remembered(
        &self,
        warnings: &mut Vec<StorageError>,
    ) -> Result<Remembered, StorageError> {
        let loaded = load(&self.choice, MAX_SMALL_FILE, Remembered::from_bytes);
        Ok(tolerate(loaded, warnings)?.unwrap_or_default())
    }

    /// From the file as it is now, which another copy of the app may have changed.
    pub(super) fn remember(
        &self,
        change: impl FnOnce(&mut Remembered),
    ) -> Result<(), StorageError> {
        let _turn =
            platform::take_turn(&self.choice).map_err(StorageError::writing(&self.choice))?;
        let mut warnings = Vec::new();
        let mut remembered = self.remembered(&mut warnings)?;
        change(&mut remembered);
        store(&self.choice, Some(remembered.to_bytes()))?;
        warnings.pop().map_or(Ok(()), Err)
    }

    /// Two clubs whose folders have one name share a slot, and neither is sent the other's tokens.
    pub(super) fn at(&self, club: &ClubAddress) -> PlayerFiles {
        let words =
            club.url().split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let name: String = words.collect::<Vec<_>>().join("-").chars().take(100).collect();
        let folder = self.clubs.join(name);
        PlayerFiles { session: folder.join("session.json"), card: folder.join("card.json") }
    }

    pub(super) fn outbox(
        &self,
        warnings: &mut Vec<StorageError>,
    ) -> Result<StoredOutbox, StorageError> {
        let open = |saved: Option<&[u8]>| {
            let path = self.outbox.clone();
            Outbox::open(saved, Box::new(move |bytes: &[u8]| platform::replace(&path, bytes)) as _)
        };
        let loaded = load(&self.outbox, MAX_OUTBOX_FILE, |bytes| open(Some(bytes)));
        let empty = || open(None).expect("an empty outbox has nothing to misread");
        Ok(tolerate(loaded, warnings)?.unwrap_or_else(empty))
    }

    pub(super) fn save_export(&self, json: &[u8]) -> Result<PathBuf, StorageError> {
        let mut paths = (1..).map(|number| self.exports.join(format!("account-{number}.json")));
        let path = paths.find(|path| !platform::exists(path));
        let path = path.expect("there are more numbers than files");
        platform::replace(&path, json).map_err(StorageError::writing(&path))?;
        Ok(path)
    }

    pub(super) fn outbox_unsaved(&self, cause: io::Error) -> StorageError {
        StorageError::writing(&self.outbox)(cause)
    }
}

/// Of whoever is signed in at one club.
pub(super) struct PlayerFiles {
    session: PathBuf,
    card: PathBuf,
}

impl PlayerFiles {
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn bridge(&self) -> PathBuf {
        self.session.with_file_name("bridge.json")
    }

    pub(super) fn session(&self) -> Result<Option<Session>, StorageError> {
        load(&self.session, MAX_SMALL_FILE, Session::from_bytes)
    }

    pub(super) fn save_session(&self, session: Option<&Session>) -> Result<(), StorageError> {
        store(&self.session, session.map(Session::to_bytes))
    }

    pub(super) fn backlog(&self, account: &str) -> PathBuf {
        let name: String = account.chars().filter(char::is_ascii_alphanumeric).take(64).collect();
        self.session.with_file_name(format!("marsh-{name}.json"))
    }

    /// It is only a copy of what the club holds, so one that cannot be read is no loss.
    pub(super) fn card(&self) -> Option<Card> {
        Card::from_bytes(&platform::read(&self.card, MAX_SMALL_FILE).ok()?).ok()
    }

    pub(super) fn save_card(&self, card: Option<&Card>) -> Result<(), StorageError> {
        store(&self.card, card.map(Card::to_bytes))
    }
}

fn store(path: &Path, bytes: Option<Vec<u8>>) -> Result<(), StorageError> {
    let stored = bytes.map_or_else(|| platform::remove(path), |it| platform::replace(path, &it));
    stored.map_err(StorageError::writing(path))
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Remembered {
    version: u64,
    /// Until the player has chosen, even no club, the build's own is used.
    #[serde(default)]
    has_chosen: bool,
    choice: Option<ClubChoice>,
    /// Lets a player stay signed in, and results be queued, while the hub is down.
    last_addresses: Vec<LastAddress>,
    /// The URL of the club whose overlays this app has given links to, and so serves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) overlays_of: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct LastAddress {
    of: ClubChoice,
    url: String,
    key: String,
}

impl Default for Remembered {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            has_chosen: false,
            choice: None,
            last_addresses: Vec::new(),
            overlays_of: None,
        }
    }
}

impl Remembered {
    fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        read_versioned(bytes, FORMAT_VERSION)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let text = serde_json::to_string_pretty(self).expect("it has only text keys");
        format!("{text}\n").into_bytes()
    }

    pub(super) fn choice(&self) -> Option<ClubChoice> {
        self.choice.clone().or_else(|| ClubChoice::baked_in().filter(|_| !self.has_chosen))
    }

    pub(super) fn choose(&mut self, choice: Option<&ClubChoice>) {
        (self.has_chosen, self.choice) = (true, choice.cloned());
    }

    pub(super) fn address_of(&self, choice: &ClubChoice) -> Option<ClubAddress> {
        if let ClubChoice::Supabase { url, key } = choice {
            return ClubAddress::new(url, key).ok();
        }
        let last = self.last_addresses.iter().find(|last| last.of == *choice)?;
        ClubAddress::new(&last.url, &last.key).ok()
    }

    pub(super) fn note_address(&mut self, choice: &ClubChoice, address: &ClubAddress) {
        let (url, key) = (address.url().to_owned(), address.key().to_owned());
        self.last_addresses.retain(|last| last.of != *choice);
        self.last_addresses.insert(0, LastAddress { of: choice.clone(), url, key });
        self.last_addresses.truncate(ADDRESSES_KEPT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_of_the_choice_reads_and_writes_as_it_always_has() {
        let golden = include_bytes!("golden/club-1.json");
        let remembered = Remembered::from_bytes(golden).unwrap();
        let hub = ClubChoice::hub("https://hub.example.org").unwrap();
        assert_eq!(remembered.choice().as_ref(), Some(&hub));
        assert_eq!(remembered.address_of(&hub).unwrap().key(), "sb_publishable_abc");
        assert_eq!(remembered.address_of(&ClubChoice::ThisComputer), None);
        assert_eq!(remembered.to_bytes(), golden);
        assert_eq!(Remembered::from_bytes(br#"{"version": 2}"#), Err(StoredError::Newer(2)));
    }

    #[test]
    fn version_1_of_the_card_reads_and_writes_as_it_always_has() {
        let golden = include_bytes!("golden/card-1.json");
        let card = Card::from_bytes(golden).unwrap();
        assert_eq!((card.nickname.as_deref(), card.level), (Some("Ann"), 3));
        assert_eq!(card.title.as_ref().map(|title| &*title.badge.name), Some("Founder"));
        assert_eq!(card.cosmetics["border"].look(), "blaze");
        assert_eq!(card.to_bytes(), golden);
    }
}
