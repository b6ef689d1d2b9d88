//! The room's names, refusals and errors, in the player's language.

use std::io;
use std::path::Path;

use plafee_engines::{Level, SetupError, tidy};
use plafee_room::{
    CodeError, GameId, MAX_CHAT, MAX_PEOPLE, Refusal, RoomError, Rotation, TargetError,
};
use plafee_runtime::{StartError, StorageError};

use crate::look::{Look, say};
use crate::tables::Cabinet;

impl Look {
    /// One of the strings that every game has: its `name`, `motto`, `pitch` or `rules`.
    pub(crate) fn about(&self, game: GameId, what: &str) -> String {
        let key = format!("{}-{what}", game.id());
        self.try_say(&key, None).unwrap_or_else(|| game.info().name.to_owned())
    }

    pub(crate) fn option_name(&self, game: GameId, key: &str) -> String {
        self.try_say(&format!("{}-option-{key}", game.id()), None).unwrap_or_else(|| tidy(key))
    }

    /// A number needs no string of its own.
    pub(crate) fn option_value(&self, game: GameId, key: &str, value: &str) -> String {
        let named = self.try_say(&format!("{}-option-{key}-{value}", game.id()), None);
        named.unwrap_or_else(|| tidy(value))
    }

    pub(crate) fn level(&self, level: Level) -> String {
        say!(self, format!("level-{}", level.id()))
    }

    pub(crate) fn rotation(&self, rotation: Rotation) -> String {
        match rotation {
            Rotation::Keep => say!(self, "rotation-keep"),
            Rotation::Rotate => say!(self, "rotation-rotate"),
            Rotation::WinnerStays => say!(self, "rotation-winner-stays"),
        }
    }

    pub(crate) fn turn_timer(&self, seconds: Option<u16>) -> String {
        match seconds {
            Some(seconds) => say!(self, "timer-seconds", seconds = seconds),
            None => say!(self, "timer-none"),
        }
    }

    /// `game` is the one that the room has chosen.
    pub(crate) fn refusal(&self, refusal: &Refusal, game: GameId) -> String {
        match refusal {
            Refusal::Game { game, reason } => Cabinet::of(*game)
                .and_then(|cabinet| (cabinet.refusal)(self, reason))
                .unwrap_or_else(|| say!(self, "refused-malformed")),
            Refusal::Malformed => say!(self, "refused-malformed"),
            Refusal::Stale => say!(self, "refused-stale"),
            Refusal::NoMatch => say!(self, "refused-no-match"),
            Refusal::Paused => say!(self, "refused-paused"),
            Refusal::NotSeated => say!(self, "refused-not-seated"),
            Refusal::NotOwner => say!(self, "refused-not-owner"),
            Refusal::MatchInProgress => say!(self, "refused-match-in-progress"),
            Refusal::Setup(fault) => self.setup_error(fault, game),
            Refusal::EmptySeats => say!(self, "refused-empty-seats"),
            Refusal::NoSuchSeat => say!(self, "refused-no-such-seat"),
            Refusal::NoSuchPerson => say!(self, "refused-no-such-person"),
            Refusal::NoBots => say!(self, "refused-no-bots"),
            Refusal::NothingToSkip => say!(self, "refused-nothing-to-skip"),
            Refusal::CannotKick => say!(self, "refused-cannot-kick"),
            Refusal::HostIsHere => say!(self, "refused-host-is-here"),
            Refusal::AdultsOnly => say!(self, "refused-adults-only"),
            Refusal::BadTimer => say!(self, "refused-bad-timer"),
            Refusal::Blank => say!(self, "refused-blank"),
            Refusal::TooLong => say!(self, "refused-too-long", max = MAX_CHAT),
            Refusal::TooFast => say!(self, "refused-too-fast"),
        }
    }

    fn setup_error(&self, fault: &SetupError, game: GameId) -> String {
        let name = |key: &str| self.option_name(game, key);
        match fault {
            SetupError::Seats { asked, min, max } => {
                say!(self, "setup-seats", asked = asked, min = min, max = max)
            }
            SetupError::UnknownOption { key, .. } => {
                say!(self, "setup-unknown-option", option = name(key))
            }
            SetupError::BadValue { key, value, .. } => {
                say!(self, "setup-bad-value", option = name(key), value = tidy(value))
            }
            SetupError::NeedsSeats { key, needed, asked } => {
                say!(self, "setup-needs-seats", option = name(key), needed = needed, asked = asked)
            }
            SetupError::Conflict { first, second } => {
                say!(self, "setup-conflict", first = name(first), second = name(second))
            }
        }
    }

    pub(crate) fn room_error(&self, fault: &RoomError) -> String {
        match fault {
            RoomError::NotFound => say!(self, "closed-not-found"),
            RoomError::WrongCode => say!(self, "closed-wrong-code"),
            RoomError::StaleLink => say!(self, "closed-stale-link"),
            RoomError::Unreachable => say!(self, "closed-unreachable"),
            RoomError::Busy => say!(self, "closed-busy"),
            RoomError::Full => say!(self, "closed-full", max = MAX_PEOPLE),
            RoomError::Locked => say!(self, "closed-locked"),
            RoomError::Kicked => say!(self, "closed-kicked"),
            RoomError::GuestMustUpdate => say!(self, "closed-guest-must-update"),
            RoomError::HostMustUpdate => say!(self, "closed-host-must-update"),
        }
    }

    pub(crate) fn start_error(&self, fault: &StartError) -> String {
        match fault {
            StartError::PortTaken { protocol, port } => {
                say!(self, "start-port-taken", protocol = *protocol, port = port)
            }
            StartError::Listen { protocol, port, cause } => say!(
                self,
                "start-listen",
                protocol = *protocol,
                port = port,
                cause = cause.to_string()
            ),
            StartError::NoNextPort => say!(self, "start-no-next-port"),
            StartError::WebRtcOnLoopback => say!(self, "start-webrtc-on-loopback"),
            StartError::QuicInBrowser => say!(self, "start-quic-in-browser"),
            StartError::NoInterface => say!(self, "start-no-interface"),
        }
    }

    pub(crate) fn storage_error(&self, fault: &StorageError) -> String {
        let about = |key: &str, path: &Path, cause: &io::Error| {
            say!(self, key, path = path.to_string_lossy(), cause = cause.to_string())
        };
        match fault {
            StorageError::NoHome => say!(self, "storage-no-home"),
            StorageError::Home { path, cause } => about("storage-home", path, cause),
            StorageError::Read { path, cause } => about("storage-read", path, cause),
            StorageError::Write { path, cause } => about("storage-write", path, cause),
            StorageError::SetAside { path, kept_as, cause } => {
                let (path, kept) = (path.to_string_lossy(), kept_as.to_string_lossy());
                say!(self, "storage-set-aside", path = path, kept = kept, cause = cause)
            }
        }
    }

    pub(crate) fn target_error(&self, fault: &TargetError) -> String {
        match fault {
            TargetError::Code(CodeError::Character { position, found }) => {
                say!(self, "code-character", position = position, found = found.to_string())
            }
            TargetError::Code(CodeError::Length(length)) => {
                say!(self, "code-length", length = length)
            }
            TargetError::DamagedLink => say!(self, "link-damaged"),
            TargetError::NewerLink => say!(self, "link-newer"),
        }
    }
}
