use plafee_club::{ClubError, Code};
use thiserror::Error;

/// None of these holds a token, so any can be shown.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BridgeError {
    #[error("a channel is a Twitch login, such as anntv, or its link")]
    BadChannel,
    #[error("Twitch knows no such client id: copy it from a public application in its console")]
    BadClientId,
    #[error("an address for Twitch starts with https://, or with http:// for a stand-in")]
    BadEndpoint,
    #[error(
        "Twitch is not on 127.0.0.1, and PLAFEE_NETWORK=loopback keeps traffic on this machine"
    )]
    BeyondLoopback,
    #[error("{}", of_club(.0))]
    Club(#[from] ClubError),
    #[error("the code was declined, or was not entered in time")]
    CodeUnused,
    #[error(
        "Twitch is signed in as {signed_in}, and the channel is {channel}: sign in as {channel}"
    )]
    WrongAccount { signed_in: String, channel: String },
    #[error("Twitch did not grant the scope {0}")]
    MissingScope(&'static str),
    #[error("Twitch has ended the bridge's sign-in: start it again for a new code")]
    Revoked,
    #[error("cannot reach Twitch: {0}")]
    Unreachable(String),
    #[error("Twitch has gone silent")]
    Silent,
    #[error("Twitch refused (HTTP {status}): {message}")]
    Refused { status: u16, message: String },
    #[error("Twitch dropped it: {0}")]
    Dropped(String),
    #[error("Twitch's answer is not one that this version reads")]
    BadReply,
    #[error("too many notices wait for the club, and newer ones are lost")]
    Full,
    #[error("{0}")]
    Storage(String),
}

impl BridgeError {
    /// Whether only a person can mend it. After any other, the bridge tries again.
    pub(crate) fn is_final(&self) -> bool {
        match self {
            Self::Club(ClubError::SignedOut) => true,
            Self::Club(error) => error.code().is_some() && !error.is_passing(),
            Self::Unreachable(_) | Self::Silent | Self::Refused { .. } => false,
            Self::Dropped(_) | Self::BadReply | Self::Full | Self::Storage(_) => false,
            _ => true,
        }
    }
}

fn of_club(error: &ClubError) -> String {
    let known = match error.code() {
        Some(Code::NotStreamer | Code::NotEnrolled) => "only the season's streamer runs its bridge",
        Some(Code::NoChannel) => "the season has no channel: give one, and a client id",
        Some(Code::StreamerNeverPlays) => {
            "a player of the season owns that channel: deactivate them first"
        }
        Some(Code::SeasonOver) => "the season is over",
        Some(Code::UnknownSeason) => "the club has no such season",
        Some(Code::WrongChannel) => "the season has moved to another channel",
        Some(Code::InvalidCredentials) => "the club knows no such address and password",
        _ => return error.to_string(),
    };
    known.to_owned()
}
