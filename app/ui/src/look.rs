//! What every screen draws with: a theme, and the strings of one language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use plafee_room::Code;
pub(crate) use plafee_runtime::{Animations, Language};

use crate::tables::CABINETS;
use crate::theme::Theme;

/// `say!(look, "key")`, or `say!(look, "key", name = value, ...)`.
macro_rules! say {
    ($look:expr, $key:expr $(,)?) => {
        $look.say(&$key, None)
    };
    ($look:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $look.say(&$key, Some(&arguments))
    }};
}
pub(crate) use say;

/// One Fluent file, in each language.
#[derive(Clone, Copy)]
pub(crate) struct Strings {
    pub english: &'static str,
    pub french: &'static str,
}

/// Embeds `strings/en/<name>.ftl` and `strings/fr/<name>.ftl`.
macro_rules! strings {
    ($name:literal) => {
        $crate::look::Strings {
            english: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/strings/en/",
                $name,
                ".ftl"
            )),
            french: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/strings/fr/",
                $name,
                ".ftl"
            )),
        }
    };
}
pub(crate) use strings;

/// The strings of each area, then of each game.
pub(crate) fn all_strings() -> impl Iterator<Item = Strings> {
    let areas = [
        strings!("admin"),
        strings!("circle"),
        strings!("clickerz"),
        strings!("club"),
        strings!("club-errors"),
        strings!("community"),
        strings!("cosmetics"),
        strings!("errors"),
        strings!("home"),
        strings!("invitation"),
        strings!("league"),
        strings!("league-desk"),
        strings!("links"),
        strings!("replays"),
        strings!("room"),
        strings!("settings"),
        strings!("shop"),
        strings!("table"),
        strings!("trophies"),
        strings!("twitch"),
        strings!("wallet"),
    ];
    areas.into_iter().chain(CABINETS.iter().map(|cabinet| cabinet.strings))
}

pub(crate) struct Look {
    pub theme: Theme,
    pub language: Language,
    /// `progress`, `ambient_beat` and `Motion` obey it by themselves.
    pub animations: Animations,
    /// Streamer mode: no code, link or QR code may be drawn. See [`Self::code`].
    pub hides_codes: bool,
    bundle: FluentBundle<FluentResource>,
}

impl Look {
    pub(crate) fn new(theme: Theme, language: Language) -> Self {
        let locale = language.code().parse().expect("language codes are valid");
        let mut bundle = FluentBundle::new(vec![locale]);
        // The fonts have no glyph for isolation marks, and names hold no direction characters.
        bundle.set_use_isolating(false);
        for strings in all_strings() {
            let source = match language {
                Language::English => strings.english,
                Language::French => strings.french,
            };
            let resource = FluentResource::try_new(source.into()).expect("embedded strings parse");
            bundle.add_resource(resource).expect("no two strings share a key");
        }
        Self { theme, language, animations: Animations::Full, hides_codes: false, bundle }
    }

    /// A room's code as it may be shown.
    pub(crate) fn code(&self, code: Code) -> String {
        if self.hides_codes { "••••-••••".to_owned() } else { code.to_string() }
    }

    /// What someone wrote, less any link or code that may not be shown.
    pub(crate) fn veiled(&self, text: &str, room: Code) -> String {
        let halves = room.to_string();
        let is_secret = |word: &str| {
            let bare = word.trim_matches(|c: char| !c.is_alphanumeric()).to_uppercase();
            word.contains("://")
                || halves.split('-').any(|half| bare.contains(half))
                || (bare.find('-') == Some(4) && bare.parse::<Code>().is_ok())
        };
        let veil = |word| if self.hides_codes && is_secret(word) { "••••" } else { word };
        text.split(' ').map(veil).collect::<Vec<_>>().join(" ")
    }

    /// See [`say!`].
    pub(crate) fn say(&self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let said = self.try_say(key, arguments);
        debug_assert!(said.is_some(), "the string {key} is missing, or lacks an argument");
        said.unwrap_or_else(|| key.to_owned())
    }

    /// For a key that may not exist, such as one built from what a peer sent.
    pub(crate) fn try_say(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let mut faults = Vec::new();
        let said = self.bundle.format_pattern(pattern, arguments, &mut faults);
        faults.is_empty().then(|| said.into_owned())
    }

    /// "Ann, Ben and Cy".
    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        say!(self, "list", first = items.join(", "), last = last)
    }
}
