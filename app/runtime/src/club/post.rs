//! The news that waits for the window, and the way to wake it.

use std::sync::{Arc, Mutex};

use plafee_club::{ClubError, Receipt, Trophy};

use super::lock;
use crate::StorageError;

#[derive(Debug)]
pub enum ClubNews {
    /// This match's result is in the outbox.
    Queued {
        match_id: String,
    },
    /// The club has taken it, or refused it for good.
    Settled {
        match_id: String,
        answer: Result<Receipt, ClubError>,
    },
    Unlocked(Vec<Trophy>),
    /// The outbox has no room for another result.
    OutboxFull,
    /// By the player, or because the club has ended the session.
    SignedOut,
    Warning(StorageError),
}

/// Apart from the state, because the club's client posts here while it holds its own lock.
#[derive(Default)]
pub(super) struct Post {
    news: Mutex<Vec<ClubNews>>,
    wake: Mutex<Option<Arc<dyn Fn() + Send + Sync>>>,
}

impl Post {
    pub(super) fn take(&self) -> Vec<ClubNews> {
        std::mem::take(&mut lock(&self.news))
    }

    pub(super) fn wake_with(&self, wake: Arc<dyn Fn() + Send + Sync>) {
        *lock(&self.wake) = Some(wake);
    }

    pub(super) fn send(&self, news: ClubNews) {
        lock(&self.news).push(news);
        self.wake();
    }

    pub(super) fn wake(&self) {
        let wake = lock(&self.wake).clone();
        wake.inspect(|wake| wake());
    }

    pub(super) fn warn_if_failed(&self, stored: Result<(), StorageError>) {
        stored.err().into_iter().for_each(|fault| self.send(ClubNews::Warning(fault)));
    }
}
