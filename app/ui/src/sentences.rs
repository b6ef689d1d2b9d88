//! The room's names, refusals and errors, in the player's language.

use std::io;
use std::path::Path;
use std::time::Duration;

use plafee_engines::{Level, Seat, Settings, SetupError, Values, tidy};
use plafee_room::{
    CodeError, GameId, HubFault, HubTrouble, MAX_CHAT, MAX_PEOPLE, MAX_REPLAY_SIZE, PeerKey,
    Player, Refusal, ReplayError, RoomError, Rotation, TableView, TargetError,
};
use plafee_runtime::{Expected, SettingFault, SettingProblem, StartError, StorageError};

use crate::look::{Look, say};
use crate::platform::IS_PAGE;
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

    /// Each switch that is on, and each other option with its value.
    pub(crate) fn options_in_force(&self, game: GameId, settings: &Settings) -> Vec<String> {
        let in_force = game.info().options.iter().filter_map(|spec| {
            let option = self.option_name(game, spec.key);
            match spec.values {
                Values::Switch => settings.is_on(spec.key).then_some(option),
                Values::OneOf(_) => {
                    let value = self.option_value(game, spec.key, settings.get(spec.key));
                    Some(say!(self, "option-is", option = option, value = value))
                }
            }
        });
        in_force.collect()
    }

    /// Whose turn it is, unless it is nobody's.
    pub(crate) fn awaited(&self, view: &TableView) -> Option<String> {
        let names: Vec<String> = ((0..=Seat::MAX).zip(&view.players))
            .filter(|(seat, _)| view.status.waiting_on.contains(*seat))
            .map(|(_, player)| player.name.clone())
            .collect();
        let count = names.len();
        (count > 0).then(|| say!(self, "status-waiting", names = self.list(names), count = count))
    }

    /// Who won. `reader` is told "you".
    pub(crate) fn verdict(
        &self,
        players: &[Player],
        winners: &[Seat],
        reader: Option<PeerKey>,
    ) -> String {
        let players = || winners.iter().filter_map(|&seat| players.get(usize::from(seat)));
        if winners.is_empty() {
            say!(self, "result-nobody")
        } else if reader.is_some() && players().any(|player| player.key() == reader) {
            say!(self, "result-you")
        } else {
            let names = self.list(players().map(|player| player.name.clone()));
            say!(self, "result-winners", names = names, count = winners.len())
        }
    }

    pub(crate) fn ago(&self, age: Duration) -> String {
        match age.as_secs() / 60 {
            0 => say!(self, "ago-now"),
            minutes @ ..60 => say!(self, "ago-minutes", count = minutes),
            minutes @ ..1440 => say!(self, "ago-hours", count = minutes / 60),
            minutes => say!(self, "ago-days", count = minutes / 1440),
        }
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

    pub(crate) fn hub_trouble(&self, HubTrouble { url, fault }: &HubTrouble) -> String {
        match fault {
            HubFault::Down => say!(self, "hub-down", url = url),
            HubFault::NotAHub => say!(self, "hub-not-a-hub", url = url),
            HubFault::Untrusted => say!(self, "hub-untrusted", url = url),
            HubFault::NoRelay => say!(self, "hub-no-relay", url = url),
            HubFault::RuledOut => say!(self, "hub-ruled-out", url = url),
        }
    }

    pub(crate) fn room_error(&self, fault: &RoomError) -> String {
        match fault {
            RoomError::NotFound => say!(self, "closed-not-found"),
            RoomError::WrongCode => say!(self, "closed-wrong-code"),
            RoomError::StaleLink => say!(self, "closed-stale-link"),
            RoomError::Unreachable => say!(self, "closed-unreachable"),
            RoomError::Hub(it) => say!(self, "closed-hub", trouble = self.hub_trouble(it)),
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
            StorageError::Write { cause, .. } if cause.kind() == io::ErrorKind::StorageFull => {
                say!(self, "storage-full")
            }
            StorageError::Write { cause, .. }
                if IS_PAGE && cause.kind() == io::ErrorKind::QuotaExceeded =>
            {
                say!(self, "storage-browser-full")
            }
            StorageError::Write { path, cause } => about("storage-write", path, cause),
            StorageError::SetAside { path, kept_as, cause } => {
                let (path, kept) = (path.to_string_lossy(), kept_as.to_string_lossy());
                say!(self, "storage-set-aside", path = path, kept = kept, cause = cause)
            }
            StorageError::Settings { path, faults } => {
                let faults: Vec<_> = faults.iter().map(|fault| self.setting_fault(fault)).collect();
                say!(
                    self,
                    "settings-faulty",
                    path = path.to_string_lossy(),
                    faults = faults.join(" ")
                )
            }
        }
    }

    fn setting_fault(&self, fault: &SettingFault) -> String {
        let line = fault.line;
        match &fault.problem {
            SettingProblem::BadValue { key, found, expected } => {
                let takes = match expected {
                    Expected::Text(max) => say!(self, "setting-text", max = max),
                    Expected::Number(range) => {
                        say!(self, "setting-number", min = range.start(), max = range.end())
                    }
                    Expected::OneOf(words) => words.join(", "),
                };
                say!(self, "setting-bad", line = line, key = *key, found = found, takes = takes)
            }
            SettingProblem::Repeated { key, earlier } => {
                say!(self, "setting-repeated", line = line, key = *key, earlier = earlier)
            }
            SettingProblem::NotASetting => say!(self, "setting-stray", line = line),
            SettingProblem::NotUtf8 => say!(self, "setting-not-utf8", line = line),
        }
    }

    pub(crate) fn replay_error(&self, fault: &ReplayError) -> String {
        match fault {
            ReplayError::NotAReplay => say!(self, "replay-not-a-replay"),
            ReplayError::TooLarge => {
                say!(self, "replay-too-large", megabytes = MAX_REPLAY_SIZE >> 20)
            }
            ReplayError::Damaged => say!(self, "replay-damaged"),
            ReplayError::OtherVersion => say!(self, "replay-other-version"),
            ReplayError::WrongSecrets => say!(self, "replay-wrong-secrets"),
            ReplayError::IllegalStep(step) => say!(self, "replay-illegal-step", step = step),
            ReplayError::WrongOutcome => say!(self, "replay-wrong-outcome"),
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
