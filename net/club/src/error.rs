use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde_json::Value;
use thiserror::Error;

/// None of these holds a password or a token, so any can be logged.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ClubError {
    #[error("that is not the address of a club, which starts with https:// or http://")]
    BadUrl,
    #[error("that is not a publishable key")]
    BadKey,
    #[error("that is a secret key, which must stay on servers: use the publishable key")]
    SecretKey,
    #[error("what answers there is not a hub")]
    NotAHub,
    #[error("that hub runs no club")]
    NoClub,
    #[error("the hub is reached over HTTPS but names a club on plain HTTP")]
    InsecureClub,
    #[error("cannot reach the club: {0}")]
    Unreachable(String),
    #[error("the club took too long to answer")]
    TimedOut,
    #[error("the club has failed for now (HTTP {status})")]
    Unavailable { status: u16 },
    /// There is no session, or the club has ended it.
    #[error("sign in first")]
    SignedOut,
    #[error("the club refused: {code:?}")]
    Refused { code: Code, detail: Option<String> },
    #[error(
        "the club refused, for a reason that this version does not know (HTTP {status}): {message}"
    )]
    Unknown { status: u16, message: String },
    #[error("the club's answer is not one that this version reads")]
    BadReply,
}

impl ClubError {
    pub fn code(&self) -> Option<Code> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// Whether the same call may work later. It may also have been carried out already.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::TimedOut | Self::Unavailable { .. })
            || self.code() == Some(Code::TooManyTries)
    }

    /// Reads a failure in the words of Supabase's auth (old or new), RPC or storage.
    pub(crate) fn of_reply(status: u16, body: &[u8]) -> Self {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let text = |field: &str| body[field].as_str();
        let stored = text("statusCode").and_then(|status| status.parse().ok());
        let named =
            ["error_code", "code", "message"].into_iter().filter_map(text).find_map(Code::named);
        let code = named.or(match (stored, stored.unwrap_or(status)) {
            (Some(403), _) if text("message").is_some_and(is_about_a_token) => Some(Code::BadToken),
            (Some(403), _) => Some(Code::NotAllowed),
            (_, 413) => Some(Code::TooLarge),
            (_, 415) => Some(Code::WrongType),
            (_, 429) => Some(Code::TooManyTries),
            _ => None,
        });
        match (code, stored.unwrap_or(status)) {
            (Some(code), _) => Self::Refused { code, detail: text("details").map(str::to_owned) },
            (None, status @ (408 | 500..)) => Self::Unavailable { status },
            (None, status) => {
                let message = text("message").or(text("msg")).unwrap_or_default();
                Self::Unknown { status, message: message.chars().take(200).collect() }
            }
        }
    }
}

/// Storage gives an expired token and a policy's refusal the same status.
fn is_about_a_token(message: &str) -> bool {
    ["jwt", "\"exp\""].iter().any(|sign| message.to_lowercase().contains(sign))
}

impl From<Code> for ClubError {
    fn from(code: Code) -> Self {
        Self::Refused { code, detail: None }
    }
}

/// The stable reasons for a refusal. `docs/club/functions.md` gives the causes of the club's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    AlreadyOwned,
    AvatarRemains,
    BadHeader,
    BadItemText,
    BadKey,
    BadNickname,
    BadOutcome,
    BadPeriod,
    BadPreferences,
    BadSeats,
    #[serde(alias = "user_banned")]
    Banned,
    BioTooLong,
    LedgerIsAppendOnly,
    NicknameTaken,
    NotCounted,
    NotEnoughFees,
    NotOnSale,
    NotOwned,
    NotSignedIn,
    NotWearable,
    NotYourMatch,
    PriceChanged,
    RequirementNotMet,
    SponsorAlreadySet,
    SponsorIsYou,
    SponsorIsYourRecruit,
    SponsorTooLate,
    UnknownAvatar,
    UnknownGame,
    UnknownItem,
    UnknownPlayer,
    UnknownShelf,

    AdultsOnly,
    AlreadyFriends,
    AlreadyMember,
    AlreadyReported,
    AlreadyRequested,
    BadLink,
    BadText,
    BadValue,
    BuiltIn,
    CreatorStays,
    DraftOutdated,
    EventFrozen,
    GroupFull,
    InvitationNeeded,
    LogIsAppendOnly,
    NicknameNeeded,
    NotAdmin,
    NotFriends,
    PlayerIsAdmin,
    PlayerIsYou,
    PlayerUnavailable,
    QuestionHidden,
    TooManyGroups,
    TooManyPending,
    UnknownGroup,
    UnknownRecord,

    #[serde(alias = "email_address_invalid")]
    BadEmail,
    #[serde(alias = "user_already_exists", alias = "email_exists")]
    EmailTaken,
    EmailNotConfirmed,
    InvalidCredentials,
    WeakPassword,
    SamePassword,
    SignupDisabled,
    /// A mailed code is wrong or too old.
    #[serde(alias = "otp_expired")]
    WrongCode,
    /// The hub has no mail server, so only its operator can reset a password.
    NoMail,
    EmailSendFailed,
    #[serde(alias = "over_request_rate_limit", alias = "over_email_send_rate_limit")]
    TooManyTries,
    #[serde(
        alias = "refresh_token_not_found",
        alias = "refresh_token_already_used",
        alias = "session_not_found",
        alias = "session_expired",
        alias = "user_not_found"
    )]
    SessionEnded,
    #[serde(alias = "PGRST301", alias = "PGRST303", alias = "bad_jwt")]
    BadToken,
    /// The club does not take this publishable key.
    #[serde(alias = "Invalid API key")]
    BadApiKey,
    /// The club is older than this app.
    #[serde(alias = "PGRST202")]
    UnknownFunction,
    #[serde(alias = "42501")]
    NotAllowed,
    TooLarge,
    WrongType,

    #[serde(alias = "access_denied")]
    TwitchDeclined,
    /// The sign-in took too long, or the club has restarted since it began.
    #[serde(
        alias = "flow_state_not_found",
        alias = "flow_state_expired",
        alias = "bad_oauth_state"
    )]
    TwitchExpired,
    #[serde(alias = "bad_code_verifier")]
    TwitchFailed,
    /// Another account has that Twitch identity.
    #[serde(alias = "identity_already_exists")]
    TwitchLinked,
    #[serde(alias = "provider_disabled", alias = "manual_linking_disabled")]
    TwitchNotOffered,
    #[serde(alias = "single_identity_not_deletable")]
    TwitchOnlyWayIn,

    // The league's, which `docs/league/functions.md` explains.
    AlreadyEnrolled,
    BadKills,
    BadOverlayKey,
    BadPlacement,
    BadStake,
    CodeAlreadyUsed,
    CodeUsedUp,
    Deactivated,
    DuelClosed,
    GameLimitReached,
    GameNameTaken,
    GameNeeded,
    GiftClaimed,
    NoBooster,
    NoChannel,
    NoPlayers,
    NotEnoughFlakes,
    NotEnrolled,
    NotForYourself,
    NotModerator,
    NotStreamer,
    PairLimitReached,
    SeasonNotStarted,
    SeasonOver,
    SeasonStarted,
    StreamerNeverPlays,
    TooManyDuels,
    TwitchNeeded,
    TwitchTaken,
    UnknownCode,
    UnknownSeason,
    WrongChannel,
}

impl Code {
    pub(crate) fn named(word: &str) -> Option<Self> {
        let read: Result<_, serde::de::value::Error> = Self::deserialize(word.into_deserializer());
        read.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_service_is_understood() {
        let replies = [
            (
                400,
                r#"{"code":400,"error_code":"invalid_credentials","msg":"x"}"#,
                Code::InvalidCredentials,
            ),
            (422, r#"{"code":"user_already_exists","message":"x"}"#, Code::EmailTaken),
            (
                402,
                r#"{"code":"PT402","message":"not_enough_fees","details":null}"#,
                Code::NotEnoughFees,
            ),
            (401, r#"{"code":"PGRST303","message":"JWT expired"}"#, Code::BadToken),
            (
                400,
                r#"{"statusCode":"403","error":"Unauthorized","message":"jwt expired"}"#,
                Code::BadToken,
            ),
            (
                400,
                r#"{"statusCode":"403","error":"Unauthorized","message":"policy"}"#,
                Code::NotAllowed,
            ),
            (413, "<html>", Code::TooLarge),
        ];
        for (status, body, code) in replies {
            assert_eq!(ClubError::of_reply(status, body.as_bytes()), code.into(), "{body}");
        }
        assert!(ClubError::of_reply(502, b"<html>").is_passing());
    }

    #[test]
    fn every_word_that_the_migrations_raise_has_a_code() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../schema/supabase/migrations");
        let files = std::fs::read_dir(folder).unwrap();
        let sql: String =
            files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let words: Vec<_> =
            sql.split("raise '").skip(1).filter_map(|rest| rest.split('\'').next()).collect();
        assert!(words.contains(&"not_enough_fees"));
        let unknown: Vec<_> =
            words.into_iter().filter(|word| Code::named(word).is_none()).collect();
        assert_eq!(unknown, [""; 0]);
    }
}
