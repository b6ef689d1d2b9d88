//! Reports that wait until their club has taken them.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::json;
use thiserror::Error;

use crate::{AccountId, Club, ClubError, Code, Receipt, Report, StoredError, stored};

/// With reports of about 10 kB at most, it bounds what is stored.
const MAX_WAITING: usize = 1000;

#[derive(Debug, Error)]
pub enum OutboxError {
    #[error("{MAX_WAITING} results are already waiting for the club")]
    Full,
    /// What is in memory is right, and the next change tries again.
    #[error("cannot store the results that wait for the club: {0}")]
    Unsaved(#[from] io::Error),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    account: AccountId,
    report: Report,
}

/// What one round of sending did.
#[derive(Debug, Default)]
pub struct Delivery {
    /// The reports that have left the outbox: taken, or refused for good.
    pub settled: Vec<(Report, Result<Receipt, ClubError>)>,
    /// Why others are still waiting.
    pub held_up_by: Option<ClubError>,
    /// The settled reports are still in storage. Sending them again is harmless.
    pub unsaved: Option<io::Error>,
}

/// `save` must replace the stored bytes atomically.
pub struct Outbox<Save> {
    waiting: Mutex<Vec<Entry>>,
    save: Save,
}

impl<Save: Fn(&[u8]) -> io::Result<()>> Outbox<Save> {
    /// `saved` is what `save` was last given, if anything.
    pub fn open(saved: Option<&[u8]>, save: Save) -> Result<Self, StoredError> {
        let waiting = saved.map(|bytes| stored::read(bytes, "waiting")).transpose()?;
        Ok(Self { waiting: Mutex::new(waiting.unwrap_or_default()), save })
    }

    /// Stores a report, which only that account will send: it is a UUID, so it follows its club to a
    /// new address. It replaces one of the same match, whose ending a change of host has undone.
    pub fn add(&self, account: &AccountId, report: Report) -> Result<(), OutboxError> {
        let (mut waiting, id) = (self.entries(), &report.header.match_id);
        waiting.retain(|entry| entry.account != *account || entry.report.header.match_id != *id);
        if waiting.len() >= MAX_WAITING {
            return Err(OutboxError::Full);
        }
        waiting.push(Entry { account: account.clone(), report });
        Ok(self.store(&waiting)?)
    }

    pub fn waiting(&self, account: &AccountId) -> usize {
        self.entries().iter().filter(|entry| entry.account == *account).count()
    }

    /// Sends the signed-in player's reports, oldest first, since a streak depends on their order.
    pub async fn deliver(&self, club: &Club) -> Delivery {
        let mut delivery = Delivery::default();
        let Ok(account) = club.account() else {
            return Delivery { held_up_by: Some(ClubError::SignedOut), ..delivery };
        };
        let mut due = self.entries().clone();
        due.retain(|entry| entry.account == account);
        for entry in due {
            match club.call_as(&account, "record_game_result", json!(entry.report)).await {
                // The club may learn of this game, or of this device's key, and others need not wait.
                Err(error)
                    if matches!(error.code(), Some(Code::UnknownGame | Code::NotYourMatch)) =>
                {
                    delivery.held_up_by = Some(error);
                }
                Err(error) if !is_final(&error) => {
                    delivery.held_up_by = Some(error);
                    break;
                }
                answer => {
                    let mut waiting = self.entries();
                    waiting.retain(|other| *other != entry);
                    delivery.unsaved = self.store(&waiting).err();
                    delivery.settled.push((entry.report, answer));
                }
            }
        }
        delivery
    }

    fn store(&self, waiting: &[Entry]) -> io::Result<()> {
        (self.save)(&stored::write(&waiting, "waiting"))
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_final(error: &ClubError) -> bool {
    use Code::{BadHeader, BadOutcome, Banned, NotCounted, TooLarge};
    matches!(error.code(), Some(BadHeader | BadOutcome | Banned | NotCounted | TooLarge))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    const GOLDEN: &[u8] = include_bytes!("golden/outbox-1.json");

    fn ann() -> AccountId {
        AccountId("ann".into())
    }

    fn report() -> Report {
        stored::read::<Vec<Entry>>(GOLDEN, "waiting").unwrap().remove(0).report
    }

    #[test]
    fn the_first_format_is_still_read_and_a_report_is_kept_once() {
        let (ann, saved) = (ann(), RefCell::new(Vec::new()));
        let save = |bytes: &[u8]| {
            saved.replace(bytes.to_vec());
            Ok(())
        };
        let outbox = Outbox::open(Some(GOLDEN), save).unwrap();
        outbox.add(&ann, Report { outcome: json!("undone"), ..report() }).unwrap();
        outbox.add(&ann, report()).unwrap();
        assert_eq!(*saved.borrow(), GOLDEN);
        assert_eq!((outbox.waiting(&ann), outbox.waiting(&AccountId("bob".into()))), (1, 0));
        assert_eq!(
            Outbox::open(Some(br#"{"version": 7}"#), save).err(),
            Some(StoredError::Newer(7))
        );
    }

    #[test]
    fn a_report_that_cannot_be_stored_is_still_kept_in_memory() {
        let ann = ann();
        let outbox = Outbox::open(None, |_: &[u8]| Err(io::ErrorKind::StorageFull.into())).unwrap();
        assert!(matches!(outbox.add(&ann, report()), Err(OutboxError::Unsaved(_))));
        assert_eq!(outbox.waiting(&ann), 1);
    }
}
