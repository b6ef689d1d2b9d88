//! Each key of the settings file, and the ways that its value may be spelled.

use std::fmt;
use std::ops::RangeInclusive;

use plafee_engines::clickerz::{BALANCE, Milestone};
use plafee_engines::tidy;
use plafee_room::MAX_NAME;
use toml_edit::Value;

use super::{Animations, Backdrop, BuiltInTheme, Language, Settings};

const FORMAT_VERSION: u32 = 1;

/// What a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// Of at most this many characters.
    Text(usize),
    Number(RangeInclusive<u32>),
    OneOf(Vec<&'static str>),
}

impl fmt::Display for Expected {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(limit) => write!(out, "up to {limit} characters, in quotes"),
            Self::Number(range) => write!(out, "{} to {}", range.start(), range.end()),
            Self::OneOf(words) => out.write_str(&words.join(", ")),
        }
    }
}

/// One field of [`Settings`], as the file sees it.
pub(super) trait Slot {
    fn value(&self) -> Value;
    /// `None`, and no change, if `typed` is not what is expected.
    fn set(&mut self, typed: &str) -> Option<()>;
    fn expected(&self) -> Expected;
}

/// In the order of a new file.
pub(super) fn slots(settings: &mut Settings) -> Vec<(&'static str, Box<dyn Slot + '_>)> {
    use Animations::{Full, Light, Off};
    use BuiltInTheme::{BlackAndWhite, Modern, Rgb};
    let themes = &[("modern", Modern), ("black_and_white", BlackAndWhite), ("rgb", Rgb)];
    let backdrops =
        &[("grid", Backdrop::Grid), ("black", Backdrop::Black), ("phosphor", Backdrop::Phosphor)];
    let levels =
        &[("auto", None), ("full", Some(Full)), ("light", Some(Light)), ("off", Some(Off))];
    let languages =
        &[("auto", None), ("en", Some(Language::English)), ("fr", Some(Language::French))];
    vec![
        ("version", Box::new(Version)),
        ("name", Box::new(Name(&mut settings.name))),
        ("adult", Box::new(Switch(&mut settings.adult))),
        ("theme", Box::new(Choice(&mut settings.theme, themes))),
        ("rgb_period_ms", Box::new(Number(&mut settings.rgb_period_ms, Settings::RGB_PERIODS_MS))),
        ("backdrop", Box::new(Choice(&mut settings.backdrop, backdrops))),
        ("crt", Box::new(Switch(&mut settings.crt))),
        ("animations", Box::new(Choice(&mut settings.animations, levels))),
        ("effects", Box::new(Switch(&mut settings.effects.is_on))),
        ("effects_volume", Box::new(Number(&mut settings.effects.percent, 0..=100))),
        ("music", Box::new(Switch(&mut settings.music.is_on))),
        ("music_volume", Box::new(Number(&mut settings.music.percent, 0..=100))),
        ("language", Box::new(Choice(&mut settings.language, languages))),
        ("scale", Box::new(Number(&mut settings.scale, Settings::SCALES))),
        ("full_screen", Box::new(Switch(&mut settings.full_screen))),
        ("streamer_mode", Box::new(Switch(&mut settings.streamer_mode))),
        ("intro_seen", Box::new(Switch(&mut settings.intro_seen))),
        ("marsh_theme", Box::new(Unlock(&mut settings.marsh_theme, |it| it.theme))),
        ("marsh_particles", Box::new(Unlock(&mut settings.marsh_particles, |it| it.particles))),
    ]
}

/// Case, spaces, dashes and underscores make no difference.
pub(super) fn is_same_word(typed: &str, word: &str) -> bool {
    let letters = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
    letters(typed) == letters(word)
}

struct Version;

impl Slot for Version {
    fn value(&self) -> Value {
        i64::from(FORMAT_VERSION).into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        (typed.trim().parse() == Ok(FORMAT_VERSION)).then_some(())
    }

    fn expected(&self) -> Expected {
        Expected::OneOf(vec!["1"])
    }
}

struct Name<'a>(&'a mut String);

impl Slot for Name<'_> {
    fn value(&self) -> Value {
        self.0.as_str().into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let name = tidy(typed);
        (name.chars().count() <= MAX_NAME).then(|| *self.0 = name)
    }

    fn expected(&self) -> Expected {
        Expected::Text(MAX_NAME)
    }
}

struct Switch<'a>(&'a mut bool);

impl Slot for Switch<'_> {
    fn value(&self) -> Value {
        (*self.0).into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        *self.0 = match typed.trim().to_lowercase().as_str() {
            "true" | "on" | "yes" | "1" => true,
            "false" | "off" | "no" | "0" => false,
            _ => return None,
        };
        Some(())
    }

    fn expected(&self) -> Expected {
        Expected::OneOf(vec!["true", "false"])
    }
}

struct Number<'a>(&'a mut u32, RangeInclusive<u32>);

impl Slot for Number<'_> {
    fn value(&self) -> Value {
        i64::from(*self.0).into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let digits = typed.trim().trim_end_matches('%').trim_end();
        *self.0 = digits.parse().ok().filter(|number| self.1.contains(number))?;
        Some(())
    }

    fn expected(&self) -> Expected {
        Expected::Number(self.1.clone())
    }
}

struct Choice<'a, T: 'static>(&'a mut T, &'static [(&'static str, T)]);

impl<T: Copy + PartialEq> Slot for Choice<'_, T> {
    fn value(&self) -> Value {
        let chosen = self.1.iter().find(|(_, value)| value == self.0);
        chosen.expect("every value has a word").0.into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        *self.0 = self.1.iter().find(|(word, _)| is_same_word(typed, word))?.1;
        Some(())
    }

    fn expected(&self) -> Expected {
        Expected::OneOf(self.1.iter().map(|(word, _)| *word).collect())
    }
}

/// One of the things of a kind that the milestones of Clickerz give.
struct Unlock<'a>(&'a mut &'static str, fn(&Milestone) -> Option<&'static str>);

impl Unlock<'_> {
    fn words(&self) -> Vec<&'static str> {
        ["auto", "plain"].into_iter().chain(BALANCE.milestones.iter().filter_map(self.1)).collect()
    }
}

impl Slot for Unlock<'_> {
    fn value(&self) -> Value {
        (*self.0).into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        *self.0 = self.words().into_iter().find(|word| is_same_word(typed, word))?;
        Some(())
    }

    fn expected(&self) -> Expected {
        Expected::OneOf(self.words())
    }
}
