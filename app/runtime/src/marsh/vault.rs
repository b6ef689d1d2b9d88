//! Where a marsh is kept: in a club, or in the data folder's `marsh.json`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use plafee_club::{AccountId, Club};
use plafee_engines::clickerz::{Backlog, Reply, Request, Save, SaveError};
use serde_json::json;

use super::MarshTrouble;
use super::clock::calendar;
use crate::storage::{MAX_SMALL_FILE, load, tolerate};
use crate::{Membership, Standing, StorageError, platform};

/// A day of the longest snapshots is about half of this.
const MAX_BACKLOG_FILE: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Owner {
    Device,
    Member { url: String, key: String, account: AccountId },
}

impl Owner {
    pub(super) fn of(standing: &Standing) -> Self {
        let member = |club: &Club| {
            let (url, key) = (club.address().url().to_owned(), club.address().key().to_owned());
            Some(Self::Member { url, key, account: club.account().ok()? })
        };
        standing.club.as_ref().and_then(member).unwrap_or(Self::Device)
    }
}

pub(super) struct Vault {
    pub(super) owner: Owner,
    club: Option<Club>,
    /// The practice marsh, or an account's backlog.
    path: PathBuf,
    /// The practice marsh as it was last answered for.
    held: Option<Save>,
    /// The last write failed, which has been told.
    is_unwritten: bool,
    pub(super) warnings: Vec<StorageError>,
}

impl Vault {
    pub(super) fn of(membership: &Membership, practice: &Path) -> Self {
        let standing = membership.standing();
        let owner = Owner::of(&standing);
        let (path, club) = match (&owner, standing.club) {
            (Owner::Member { account, .. }, Some(club)) => {
                (membership.backlog_path(club.address(), account), Some(club))
            }
            _ => (practice.to_owned(), None),
        };
        Self { owner, club, path, held: None, is_unwritten: false, warnings: Vec::new() }
    }

    /// Whether this device has played the marsh before.
    pub(super) fn is_used(&self) -> bool {
        platform::exists(&self.path)
    }

    /// The practice marsh has none, since it is answered for at once.
    pub(super) fn backlog(&mut self) -> Result<Option<Backlog>, MarshTrouble> {
        match self.owner {
            Owner::Device => Ok(None),
            Owner::Member { .. } => self.read(MAX_BACKLOG_FILE, Backlog::from_json),
        }
    }

    pub(super) fn store_backlog(&mut self, backlog: &Backlog) {
        if self.owner != Owner::Device {
            self.write(&backlog.to_json());
        }
    }

    pub(super) async fn answer(&mut self, request: &Request) -> Result<Reply, MarshTrouble> {
        let (Some(club), Owner::Member { account, .. }) = (&self.club, &self.owner) else {
            return self.answer_in_practice(request);
        };
        let answer = match request {
            Request::Open {} => club.open_clickerz(account).await,
            Request::Save { revision, key, snapshot } => {
                club.save_clickerz(account, (*revision, key), json!(snapshot)).await
            }
            Request::Command { revision, key, command } => {
                club.command_clickerz(account, (*revision, key), json!(command)).await
            }
        };
        Reply::from_json(answer.map_err(MarshTrouble::Club)?).map_err(MarshTrouble::Save)
    }

    /// From the file as it is now, so that two windows meet as two devices do at a club.
    fn answer_in_practice(&mut self, request: &Request) -> Result<Reply, MarshTrouble> {
        // Without a turn, as in a folder that cannot be written, play still goes on.
        let _turn = platform::take_turn(&self.path);
        let stored =
            if self.is_unwritten { None } else { self.read(MAX_SMALL_FILE, Save::from_json)? };
        let now = calendar();
        let mut save = stored.clone().or(self.held.take()).unwrap_or_else(|| Save::new(now));
        let reply = save.answer_in_practice(request, now);
        if stored.is_none_or(|stored| stored.revision != save.revision) {
            self.write(&save.to_json());
        }
        self.held = Some(save);
        Ok(reply)
    }

    /// A damaged file is set aside. One from a newer version stays where it is.
    fn read<T>(
        &mut self,
        limit: usize,
        parse: fn(&str) -> Result<T, SaveError>,
    ) -> Result<Option<T>, MarshTrouble> {
        let loaded =
            load(&self.path, limit, |bytes| match parse(&String::from_utf8_lossy(bytes)) {
                Err(SaveError::Damaged(cause)) => Err(cause),
                parsed => Ok(parsed),
            });
        let parsed = tolerate(loaded, &mut self.warnings);
        let parsed = parsed.map_err(|fault| MarshTrouble::File(Arc::new(fault)))?;
        parsed.transpose().map_err(MarshTrouble::Save)
    }

    fn write(&mut self, json: &str) {
        let fault = platform::replace(&self.path, format!("{json}\n").as_bytes()).err();
        if !std::mem::replace(&mut self.is_unwritten, fault.is_some()) {
            self.warnings.extend(fault.map(StorageError::writing(&self.path)));
        }
    }
}
