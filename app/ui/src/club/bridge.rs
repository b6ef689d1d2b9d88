//! Keeps the streamer's bridge to Twitch going on any screen, and says when it needs them.

use plafee_club::Code;
use plafee_engines::tidy;
use plafee_runtime::Membership;
use plafee_runtime::twitch::BridgeError;

use crate::look::{Look, say};
use crate::widgets::Toasts;

#[derive(Default)]
pub(super) struct Watch {
    told: Option<String>,
}

impl Watch {
    pub(super) fn listen(&mut self, look: &Look, membership: &Membership, toasts: &mut Toasts) {
        membership.resume_bridge(look.language);
        let trouble = membership.bridge().and_then(|bridge| match &bridge.end {
            Some(end) => Some(say!(look, "bridge-stopped", cause = look.bridge_error(end))),
            None if bridge.is_resumed && bridge.status.device_code.is_some() => {
                Some(say!(look, "bridge-needs-code"))
            }
            None => None,
        });
        if trouble != self.told {
            trouble.iter().for_each(|words| toasts.warn(words.clone()));
            self.told = trouble;
        }
    }
}

impl Look {
    pub(super) fn bridge_error(&self, error: &BridgeError) -> String {
        match error {
            BridgeError::BadChannel => say!(self, "bridge-bad-channel"),
            BridgeError::BadClientId => say!(self, "bridge-bad-client-id"),
            BridgeError::BadEndpoint | BridgeError::BadReply => say!(self, "bridge-bad-reply"),
            BridgeError::BeyondLoopback => say!(self, "bridge-beyond-loopback"),
            BridgeError::Club(error) if error.code() == Some(Code::StreamerNeverPlays) => {
                say!(self, "bridge-owner-plays")
            }
            BridgeError::Club(error) => self.club_error(error),
            BridgeError::CodeUnused => say!(self, "bridge-code-unused"),
            BridgeError::WrongAccount { signed_in, channel } => {
                say!(self, "bridge-wrong-account", name = tidy(signed_in), channel = tidy(channel))
            }
            BridgeError::MissingScope(scope) => say!(self, "bridge-missing-scope", scope = *scope),
            BridgeError::Revoked => say!(self, "bridge-revoked"),
            BridgeError::Unreachable(cause) => {
                say!(self, "bridge-unreachable", cause = tidy(cause))
            }
            BridgeError::Silent => say!(self, "bridge-silent"),
            BridgeError::Refused { status, message } => {
                say!(self, "bridge-refused", cause = tidy(&format!("{status} {message}")))
            }
            BridgeError::Dropped(cause) => say!(self, "bridge-refused", cause = tidy(cause)),
            BridgeError::Full => say!(self, "bridge-full"),
            BridgeError::Storage(cause) => say!(self, "bridge-storage", cause = tidy(cause)),
        }
    }
}
