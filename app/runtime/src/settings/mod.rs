//! What a person has chosen for this device.

mod file;
mod keys;
mod lines;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use file::SettingsFile;
pub use file::{SettingFault, SettingProblem};
pub use keys::Expected;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The name last typed.
    pub name: String,
    /// Has confirmed being 18 or over.
    pub adult: bool,
    pub theme: BuiltInTheme,
    /// How long the RGB theme takes to go through every hue.
    pub rgb_period_ms: u32,
    pub backdrop: Backdrop,
    pub crt: bool,
    /// `None` follows the system.
    pub animations: Option<Animations>,
    pub effects: Volume,
    pub music: Volume,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// In percent.
    pub scale: u32,
    pub full_screen: bool,
    /// Hides codes and links.
    pub streamer_mode: bool,
    pub intro_seen: bool,
    /// In Clickerz: `plain`, what a milestone gives, or `auto` for the latest of those.
    pub marsh_theme: &'static str,
    pub marsh_particles: &'static str,
}

impl Settings {
    /// Any faster, and the colours would flash.
    pub const RGB_PERIODS_MS: RangeInclusive<u32> = 1_000..=60_000;
    pub const SCALES: RangeInclusive<u32> = 50..=200;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            adult: false,
            theme: BuiltInTheme::Modern,
            rgb_period_ms: 8_000,
            backdrop: Backdrop::Grid,
            crt: false,
            animations: None,
            effects: Volume { is_on: true, percent: 70 },
            music: Volume { is_on: true, percent: 40 },
            language: None,
            scale: 100,
            full_screen: false,
            streamer_mode: false,
            intro_seen: false,
            marsh_theme: "auto",
            marsh_particles: "auto",
        }
    }
}

/// A switch, and the level that it keeps while it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume {
    pub is_on: bool,
    pub percent: u32,
}

impl Volume {
    /// From 0, as when it is off, to 1.
    pub fn level(self) -> f32 {
        if self.is_on { self.percent as f32 / 100.0 } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInTheme {
    Modern,
    BlackAndWhite,
    Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Grid,
    Black,
    Phosphor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animations {
    Full,
    /// Moves are shown in motion, and nothing else stirs.
    Light,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    French,
}

impl Language {
    /// From a locale such as `fr-CA` or `en_GB.UTF-8`.
    pub fn of(locale: &str) -> Option<Self> {
        let language = locale.split(['-', '_', '.']).next()?;
        [Self::English, Self::French]
            .into_iter()
            .find(|known| known.code().eq_ignore_ascii_case(language))
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }
}
