//! Options as a lobby or a command line gives them, and the checked setup that a game starts from.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{GameInfo, Seat};

/// One option of a game. Lobbies and `--set` are driven by these.
#[derive(Debug)]
pub struct OptionSpec {
    pub key: &'static str,
    pub values: Values,
    pub default: &'static str,
}

#[derive(Debug)]
pub enum Values {
    /// `on` or `off`.
    Switch,
    OneOf(&'static [&'static str]),
}

impl OptionSpec {
    pub(crate) const fn switch(key: &'static str) -> Self {
        Self { key, values: Values::Switch, default: "off" }
    }

    /// The first value is the default.
    pub(crate) const fn one_of(key: &'static str, values: &'static [&'static str]) -> Self {
        Self { key, values: Values::OneOf(values), default: values[0] }
    }

    /// The spelling of `typed` that this option stores.
    fn canonical(&self, typed: &str) -> Option<String> {
        let typed = fold(typed);
        match self.values {
            Values::Switch => match typed.as_str() {
                "on" | "true" | "yes" | "1" => Some("on".to_owned()),
                "off" | "false" | "no" | "0" => Some("off".to_owned()),
                _ => None,
            },
            Values::OneOf(values) => values.contains(&typed.as_str()).then_some(typed),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Switch => f.write_str("on or off"),
            Self::OneOf(values) => write!(f, "one of {}", values.join(", ")),
        }
    }
}

fn fold(typed: &str) -> String {
    typed.trim().to_lowercase().replace('-', "_")
}

/// A value for each option of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    pub fn defaults(game: &GameInfo) -> Self {
        Self(
            game.options
                .iter()
                .map(|spec| (spec.key.to_owned(), spec.default.to_owned()))
                .collect(),
        )
    }

    /// Case, outer spaces and dashes for underscores make no difference.
    pub fn set(&mut self, game: &GameInfo, key: &str, value: &str) -> Result<(), SetupError> {
        let folded = fold(key);
        let spec = game.options.iter().find(|spec| spec.key == folded).ok_or_else(|| {
            SetupError::UnknownOption {
                key: key.to_owned(),
                known: game.options.iter().map(|spec| spec.key).collect::<Vec<_>>().join(", "),
            }
        })?;
        let canonical = spec.canonical(value).ok_or_else(|| SetupError::BadValue {
            key: folded.clone(),
            value: value.to_owned(),
            allowed: spec.values.to_string(),
        })?;
        self.0.insert(folded, canonical);
        Ok(())
    }

    /// Empty for a key that is no option.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key) == "on"
    }

    /// `None` for a value that is a word.
    pub fn number(&self, key: &str) -> Option<u32> {
        self.get(key).parse().ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The same settings, known to name every option of `game` and nothing else.
    pub fn checked(&self, game: &GameInfo) -> Result<Self, SetupError> {
        let mut checked = Self::defaults(game);
        self.iter().try_for_each(|(key, value)| checked.set(game, key, value))?;
        Ok(checked)
    }
}

/// A seat count and settings that fit one game. Whether they fit each other is for its constructor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    seats: u8,
    settings: Settings,
    rematch: u32,
}

impl Setup {
    pub fn new(game: &GameInfo, seats: u8, settings: &Settings) -> Result<Self, SetupError> {
        if !game.seats.contains(&seats) {
            return Err(SetupError::Seats {
                asked: seats,
                min: *game.seats.start(),
                max: *game.seats.end(),
            });
        }
        Ok(Self { seats, settings: settings.checked(game)?, rematch: 0 })
    }

    /// The defaults, changed by `(key, value)` pairs as someone typed them.
    pub fn parse(game: &GameInfo, seats: u8, pairs: &[(&str, &str)]) -> Result<Self, SetupError> {
        let mut settings = Settings::defaults(game);
        pairs.iter().try_for_each(|(key, value)| settings.set(game, key, value))?;
        Self::new(game, seats, &settings)
    }

    /// The same table after `rematch` earlier matches.
    pub fn with_rematch(self, rematch: u32) -> Self {
        Self { rematch, ..self }
    }

    pub fn seats(&self) -> u8 {
        self.seats
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Who starts, in games where the start moves on one seat at each rematch.
    pub(crate) fn starting_seat(&self) -> Seat {
        (self.rematch % u32::from(self.seats)) as u8
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum SetupError {
    #[error("this game seats {min} to {max}, not {asked}")]
    Seats { asked: u8, min: u8, max: u8 },
    #[error("this game has no option \"{key}\"; its options are: {known}")]
    UnknownOption { key: String, known: String },
    #[error("option {key} cannot be \"{value}\"; it must be {allowed}")]
    BadValue { key: String, value: String, allowed: String },
    #[error("option {key} needs {needed} seats, not {asked}")]
    NeedsSeats { key: String, needed: u8, asked: u8 },
    #[error("options {first} and {second} cannot be used together")]
    Conflict { first: String, second: String },
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: GameInfo = GameInfo {
        id: "sample",
        name: "Sample",
        rules_version: 1,
        seats: 2..=4,
        default_seats: 2,
        options: &[OptionSpec::switch("last_play"), OptionSpec::one_of("target", &["11", "16"])],
        has_bots: true,
        confidential: false,
    };

    #[test]
    fn options_are_read_however_they_are_typed() {
        let setup =
            Setup::parse(&GAME, 2, &[(" Last-Play ", "TRUE\r"), ("target", " 16")]).unwrap();
        assert!(setup.settings().is_on("last_play"));
        assert_eq!(setup.settings().number("target"), Some(16));
    }

    #[test]
    fn a_fault_names_what_is_allowed() {
        let fault = |seats, pairs| Setup::parse(&GAME, seats, pairs).unwrap_err().to_string();
        assert_eq!(fault(5, &[]), "this game seats 2 to 4, not 5");
        assert_eq!(
            fault(2, &[("target", "12")]),
            "option target cannot be \"12\"; it must be one of 11, 16"
        );
        assert_eq!(
            fault(2, &[("goal", "1")]),
            "this game has no option \"goal\"; its options are: last_play, target"
        );
    }

    #[test]
    fn the_start_moves_on_at_each_rematch() {
        let start =
            |rematch| Setup::parse(&GAME, 3, &[]).unwrap().with_rematch(rematch).starting_seat();
        assert_eq!([0, 1, 2, 3].map(start), [0, 1, 2, 0]);
    }
}
