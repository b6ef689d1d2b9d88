//! Turns the settings into a [`Look`], before each frame.

use egui::Context;
use plafee_club::Card;
use plafee_runtime::{Animations, BuiltInTheme, Settings};

use crate::cosmetics::Shelf;
use crate::look::{Language, Look};
use crate::manner::Manner;
use crate::theme::{Theme, install_fonts};

/// The hues that the RGB theme steps through, and how many of them it may show a second.
const HUES: f64 = 180.0;
const FULL_RATE: f64 = 24.0;
const LIGHT_RATE: f64 = 2.0;

/// What the system asks for, where the settings leave the choice to it.
#[derive(Clone, Copy)]
pub(crate) struct System {
    pub language: Language,
    pub animations: Animations,
}

impl System {
    pub(crate) fn ask() -> Self {
        let language = sys_locale::get_locales().find_map(|locale| Language::of(&locale));
        let is_still = plafee_runtime::asks_for_reduced_motion();
        Self {
            language: language.unwrap_or(Language::English),
            animations: if is_still { Animations::Off } else { Animations::Full },
        }
    }
}

pub(crate) struct Dresser {
    pub system: System,
    /// The shop's theme that the signed-in player wears. It takes Modern's place.
    pub worn: Option<Theme>,
    is_signed_in: bool,
    /// How far round its hues the RGB theme was, and when.
    turn: (f64, f64),
    /// What egui was last told: the theme's id, and the manner.
    installed: Option<(&'static str, Manner)>,
}

impl Dresser {
    pub(crate) fn new(system: System) -> Self {
        Self { system, worn: None, is_signed_in: false, turn: (0.0, 0.0), installed: None }
    }

    /// Putting a theme on in the shop chooses it. Signing in with one leaves the choice as it is.
    pub(crate) fn wear(&mut self, card: Option<&Card>, settings: &mut Settings) {
        let worn = card.and_then(|card| Theme::of_item(Shelf::AppTheme.worn(card)?.look()));
        let is_new = worn.is_some_and(|theme| self.worn.is_none_or(|old| old.id != theme.id));
        if is_new && self.is_signed_in {
            settings.theme = BuiltInTheme::Modern;
        }
        (self.worn, self.is_signed_in) = (worn, card.is_some());
    }

    pub(crate) fn theme(&self, choice: BuiltInTheme) -> Theme {
        let turn = (self.turn.0 * HUES).floor() / HUES;
        let worn = self.worn.filter(|_| choice == BuiltInTheme::Modern);
        worn.unwrap_or_else(|| Theme::built_in(choice, turn as f32))
    }

    pub(crate) fn dress(&mut self, ctx: &Context, settings: &Settings, look: &mut Look) {
        let language = settings.language.unwrap_or(self.system.language);
        if language != look.language {
            *look = Look::new(look.theme, language);
        }
        look.animations = settings.animations.unwrap_or(self.system.animations);
        look.hides_codes = settings.streamer_mode;
        if settings.theme == BuiltInTheme::Rgb {
            self.rotate(ctx, settings.rgb_period_ms, look.animations);
        }
        look.theme = self.theme(settings.theme);

        let (theme, backdrop) = (&look.theme, settings.backdrop);
        let manner = Manner { animations: look.animations, backdrop, glows: !theme.is_plain };
        if self.installed.replace((theme.id, manner)) != Some((theme.id, manner)) {
            install_fonts(ctx, theme.is_plain);
            theme.install(ctx);
            manner.install(ctx);
            ctx.request_repaint();
        }
    }

    /// Counts on from the last frame, so that a change of period makes no jump.
    fn rotate(&mut self, ctx: &Context, period_ms: u32, animations: Animations) {
        let (now, is_focused) = ctx.input(|input| (input.time, input.focused));
        let (period, (turn, then)) = (f64::from(period_ms) / 1000.0, self.turn);
        let rate = match animations {
            Animations::Off => return self.turn = (turn, now),
            Animations::Light => LIGHT_RATE,
            Animations::Full => FULL_RATE,
        };
        self.turn = ((turn + (now - then) / period).fract(), now);
        if is_focused {
            ctx.request_repaint_after_secs((1.0 / rate).max(period / HUES) as f32);
        }
    }
}
