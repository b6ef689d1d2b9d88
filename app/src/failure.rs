//! How a command fails.

use std::fmt::Display;
use std::process::ExitCode;

use plafee_room::RoomError;
use plafee_runtime::{StartError, StorageError};
use serde_json::json;

use crate::client::say;

#[derive(Debug)]
pub(crate) struct Failure {
    /// The stable name that scripts see. `None` for wrong usage.
    kind: Option<&'static str>,
    message: String,
}

impl Failure {
    pub(crate) fn new(kind: &'static str, cause: impl Display) -> Self {
        Self { kind: Some(kind), message: cause.to_string() }
    }

    pub(crate) fn usage(cause: impl Display) -> Self {
        Self { kind: None, message: cause.to_string() }
    }

    #[cfg(feature = "gui")]
    pub(crate) fn into_message(self) -> String {
        self.message
    }

    pub(crate) fn report(self, as_json: bool) -> ExitCode {
        eprintln!("error: {}", self.message);
        let Some(kind) = self.kind else { return ExitCode::from(2) };
        if as_json {
            say(json!({"event": "error", "kind": kind, "message": self.message}));
        }
        ExitCode::FAILURE
    }
}

impl From<RoomError> for Failure {
    fn from(error: RoomError) -> Self {
        Self::new(error.kind(), error)
    }
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        Self::new("storage", error)
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        Self::new("network", error)
    }
}
