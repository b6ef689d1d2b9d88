//! The theme and the language follow an account from one device to the next.

use egui::Context;
use plafee_club::{AccountId, ClubError, Preferences};
use plafee_runtime::{BuiltInTheme, Language, Settings, Standing};

use super::Errand;

const THEMES: [(BuiltInTheme, &str); 3] = [
    (BuiltInTheme::Modern, "modern"),
    (BuiltInTheme::BlackAndWhite, "black_and_white"),
    (BuiltInTheme::Rgb, "rgb"),
];
/// The tag for no language in particular, which leaves the choice to the system.
const UNDETERMINED: &str = "und";

/// Signing in takes the account's. From then on this device's are sent as they change.
#[derive(Default)]
pub(super) struct Roaming {
    taken_from: Option<AccountId>,
    sent: Option<Preferences>,
    /// As the switch behind the bell was last set.
    pub notifications: Option<bool>,
    errand: Errand<Result<(), ClubError>>,
}

impl Roaming {
    /// Someone who is still signed in from the last run keeps what the settings file says.
    pub(super) fn new(standing: &Standing) -> Self {
        Self { taken_from: standing.card.as_ref().map(|card| card.id.clone()), ..Self::default() }
    }

    pub(super) fn follow(&mut self, ctx: &Context, standing: &Standing, settings: &mut Settings) {
        if standing.card.is_none() {
            *self = Self::default();
        }
        let (Some(club), Some(me)) = (&standing.club, &standing.me) else { return };
        let has_just_signed_in = self.taken_from.replace(me.profile.card.id.clone()).is_none();
        if let Some(stored) = me.preferences.as_ref().filter(|_| has_just_signed_in) {
            let theme = THEMES.iter().find(|(_, name)| *name == stored.theme);
            settings.theme = theme.map_or(settings.theme, |(theme, _)| *theme);
            settings.language = Language::of(&stored.language);
        }
        let theme = THEMES.iter().find(|(theme, _)| *theme == settings.theme);
        let stored = me.preferences.as_ref().map(|stored| stored.notifications);
        let ours = Preferences {
            theme: theme.map_or("", |(_, name)| name).to_owned(),
            language: settings.language.map_or(UNDETERMINED, Language::code).to_owned(),
            notifications: self.notifications.or(stored).unwrap_or(true),
        };
        // Merely starting the app is no change, and must not undo one made on another device.
        if self.sent.is_none() && me.preferences.is_some() {
            self.sent = Some(ours.clone());
        }
        // A failure is left until the next change.
        self.errand.answer();
        if !self.errand.is_busy() && self.sent.as_ref() != Some(&ours) {
            let club = club.clone();
            self.sent = Some(ours.clone());
            self.errand.start(ctx, async move { club.set_preferences(&ours).await });
        }
    }
}
