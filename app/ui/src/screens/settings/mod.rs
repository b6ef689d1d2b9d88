//! The settings screen. A change shows at once.

mod controls;
mod doctor;
mod themes;

use egui::Ui;
use plafee_runtime::{Backdrop, BuiltInTheme, Settings, StorageError, Volume};

use self::controls::{choice_ui, dial_ui, tiles_ui, toggle_ui};
pub(crate) use self::doctor::Doctor;
use super::page::page_ui;
use crate::arcade::Request;
use crate::art::{Icon, paint_chosen_backdrop};
use crate::dresser::Dresser;
use crate::look::{Animations, Language, Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, Side, Text, panel_ui, region, row, spread, stepper_ui};
use crate::zoom::SCALES;

#[derive(Default)]
pub(crate) struct SettingsScreen {
    /// Why changes are not being saved.
    pub fault: Option<StorageError>,
    /// There is no club yet, and no room in the way of finding one.
    pub offers_club: bool,
    pub doctor: Doctor,
    typed_period: Option<String>,
}

impl SettingsScreen {
    /// Returns false once closed.
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        (settings, dresser): (&mut Settings, &Dresser),
        is_my_turn: bool,
        requests: &mut Vec<Request>,
    ) -> bool {
        let call = is_my_turn.then(|| say!(look, "settings-your-turn"));
        let mut seeks_club = false;
        let is_open = page_ui(ui, look, (&say!(look, "settings"), call), |ui| {
            if let Some(fault) = &self.fault {
                panel_ui(ui, look, &say!(look, "settings-not-saved"), |ui| {
                    Text::body(look.storage_error(fault), look.theme.alert).show(ui);
                });
            }
            spread(ui, 0.5, |ui, side| {
                if side == Side::Left {
                    self.theme_ui(ui, look, settings, dresser);
                    backdrop_ui(ui, look, settings);
                    animations_ui(ui, look, settings);
                    seeks_club = self.offers_club && club_ui(ui, look);
                } else {
                    sound_ui(ui, look, settings);
                    language_ui(ui, look, settings);
                    screen_ui(ui, look, settings);
                    self.doctor.ui(ui, look);
                }
            });
        });
        requests.extend(seeks_club.then_some(Request::OpenClub));
        let is_open = is_open && !seeks_club;
        self.typed_period.take_if(|_| !is_open);
        is_open
    }

    fn theme_ui(&mut self, ui: &mut Ui, look: &Look, settings: &mut Settings, dresser: &Dresser) {
        panel_ui(ui, look, &say!(look, "settings-theme"), |ui| {
            themes::themes_ui(ui, look, dresser, &mut settings.theme);
            if settings.theme == BuiltInTheme::Rgb {
                themes::period_ui(ui, look, &mut settings.rgb_period_ms, &mut self.typed_period);
            }
        });
    }
}

fn backdrop_ui(ui: &mut Ui, look: &Look, settings: &mut Settings) {
    let name = say!(look, "settings-backdrop");
    panel_ui(ui, look, &name, |ui| {
        let choices = [
            (Backdrop::Grid, "settings-backdrop-grid"),
            (Backdrop::Black, "settings-backdrop-black"),
            (Backdrop::Phosphor, "settings-backdrop-phosphor"),
        ];
        tiles_ui(
            ui,
            look,
            (&name, &mut settings.backdrop),
            &choices,
            56.0,
            |ui, rect, backdrop| {
                let painter = ui.painter_at(rect);
                painter.rect_filled(rect, 0.0, look.theme.background);
                let horizon = rect.top() + rect.height() * 0.4;
                paint_chosen_backdrop(&painter, &look.theme, rect, horizon, backdrop);
            },
        );
        toggle_ui(ui, look, "settings-crt", &mut settings.crt);
    });
}

fn animations_ui(ui: &mut Ui, look: &Look, settings: &mut Settings) {
    let name = say!(look, "settings-animations");
    panel_ui(ui, look, &name, |ui| {
        let choices = [
            (None, "settings-animations-auto"),
            (Some(Animations::Full), "settings-animations-full"),
            (Some(Animations::Light), "settings-animations-light"),
            (Some(Animations::Off), "settings-animations-off"),
        ];
        choice_ui(ui, look, (&name, &mut settings.animations), &choices);
        let help = match (settings.animations, look.animations) {
            (None, Animations::Off) => say!(look, "settings-animations-auto-off-help"),
            (None, _) => say!(look, "settings-animations-auto-help"),
            (_, Animations::Full) => say!(look, "settings-animations-full-help"),
            (_, Animations::Light) => say!(look, "settings-animations-light-help"),
            (_, Animations::Off) => say!(look, "settings-animations-off-help"),
        };
        Text::caption(help, look.theme.dim).show(ui);
    });
}

/// True when pressed.
fn club_ui(ui: &mut Ui, look: &Look) -> bool {
    let mut is_pressed = false;
    panel_ui(ui, look, &say!(look, "club"), |ui| {
        is_pressed = Button::new(look, say!(look, "settings-club")).icon(Icon::Trophy).show(ui);
        Text::caption(say!(look, "settings-club-help"), look.theme.dim).show(ui);
    });
    is_pressed
}

fn sound_ui(ui: &mut Ui, look: &Look, settings: &mut Settings) {
    panel_ui(ui, look, &say!(look, "settings-sound"), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        volume_ui(ui, look, "settings-effects", &mut settings.effects);
        volume_ui(ui, look, "settings-music", &mut settings.music);
    });
}

fn volume_ui(ui: &mut Ui, look: &Look, key: &str, volume: &mut Volume) {
    toggle_ui(ui, look, key, &mut volume.is_on);
    let name = say!(look, format!("{key}-volume"));
    let reading = say!(look, "settings-percent", percent = volume.percent);
    let rect = row(ui, TARGET);
    let ui = &mut region(ui, &name, rect);
    ui.multiply_opacity(if volume.is_on { 1.0 } else { 0.6 });
    if let Some(percent) = dial_ui(ui, look, rect, (&name, Some(reading)), (volume.percent, 100)) {
        *volume = Volume { is_on: true, percent };
    }
}

fn language_ui(ui: &mut Ui, look: &Look, settings: &mut Settings) {
    let name = say!(look, "settings-language");
    // The title is the same in both languages, for someone who reads only the other.
    panel_ui(ui, look, &say!(look, "settings-language-title"), |ui| {
        let choices = [
            (None, "settings-language-auto"),
            (Some(Language::English), "settings-language-en"),
            (Some(Language::French), "settings-language-fr"),
        ];
        choice_ui(ui, look, (&name, &mut settings.language), &choices);
    });
}

fn screen_ui(ui: &mut Ui, look: &Look, settings: &mut Settings) {
    panel_ui(ui, look, &say!(look, "settings-screen"), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut scales = [&SCALES[..], &[settings.scale]].concat();
        scales.sort_unstable();
        scales.dedup();
        let (name, percent) =
            (say!(look, "settings-scale"), |n| say!(look, "settings-percent", percent = n));
        let chosen = stepper_ui(ui, look, &name, (&scales, settings.scale), true, percent);
        settings.scale = chosen.unwrap_or(settings.scale);
        toggle_ui(ui, look, "settings-full-screen", &mut settings.full_screen);
        toggle_ui(ui, look, "settings-streamer", &mut settings.streamer_mode);
        Text::caption(say!(look, "settings-streamer-help"), look.theme.dim).show(ui);
    });
}
