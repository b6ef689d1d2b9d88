//! How each part of the bridge is doing.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::BridgeError;

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The club answers, and takes this account for the season's streamer.
    Club,
    /// Twitch is signed in as the channel, with every scope.
    SignIn,
    Subs,
    Moderators,
    /// Known only once a code has been posted.
    Chat,
    /// The sign-in, and the notices that wait, are stored.
    Storage,
}

impl Step {
    pub const ALL: [Self; 6] =
        [Self::Club, Self::SignIn, Self::Subs, Self::Moderators, Self::Chat, Self::Storage];

    /// Stable, for scripts.
    pub fn name(self) -> &'static str {
        ["club", "sign_in", "subs", "moderators", "chat", "storage"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Check {
    #[default]
    Untried,
    Works,
    /// The bridge is trying again.
    Fails(BridgeError),
}

/// What the streamer enters on Twitch's page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceCode {
    pub code: String,
    pub url: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    checks: [Check; Step::ALL.len()],
    /// While the bridge waits for it to be entered.
    pub device_code: Option<DeviceCode>,
    /// Subs that the club has counted since the bridge started.
    pub counted: u32,
    /// Notices that are kept because the club has failed to take them.
    pub waiting: usize,
}

impl Status {
    pub fn check(&self, step: Step) -> &Check {
        &self.checks[step as usize]
    }
}

pub(crate) type Report = Box<dyn Fn(&Status) + Send + Sync>;

/// Reports each change.
pub(crate) struct Board(Mutex<Status>, Report);

impl Board {
    pub(crate) fn new(report: Report) -> Self {
        Self(Mutex::default(), report)
    }

    pub(crate) fn update(&self, change: impl FnOnce(&mut Status)) {
        let mut status = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let before = status.clone();
        change(&mut status);
        if *status != before {
            self.1(&status);
        }
    }

    pub(crate) fn is_working(&self, step: Step) -> bool {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner).check(step) == Check::Works
    }

    /// Shows how a step went. Gives an error only if it is final, and `None` after any other.
    pub(crate) fn note<T>(
        &self,
        step: Step,
        outcome: Result<T, impl Into<BridgeError>>,
    ) -> Result<Option<T>, BridgeError> {
        let (check, value) = match outcome.map_err(Into::into) {
            Ok(value) => (Check::Works, Some(value)),
            Err(error) if error.is_final() => return Err(error),
            Err(error) => (Check::Fails(error), None),
        };
        self.update(|status| status.checks[step as usize] = check);
        Ok(value)
    }
}

/// Pauses that double while something keeps failing.
#[derive(Default)]
pub(crate) struct Backoff {
    pub(crate) failures: u32,
}

impl Backoff {
    pub(crate) async fn wait(&mut self) {
        let pause = FIRST_PAUSE.saturating_mul(2u32.saturating_pow(self.failures));
        self.failures = self.failures.saturating_add(1);
        tokio::time::sleep(pause.min(LONGEST_PAUSE)).await;
    }
}
