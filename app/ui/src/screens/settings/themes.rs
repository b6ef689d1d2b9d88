//! The choice of a theme, and the RGB theme's period.

use egui::{Align2, Rect, Ui, vec2};
use plafee_runtime::{BuiltInTheme, Settings};

use super::controls::{choice_ui, dial_ui, tiles_ui};
use crate::art::paint_flames;
use crate::dresser::Dresser;
use crate::look::{Animations, Look, say};
use crate::theme::{Face, TARGET, Theme};
use crate::widgets::{Cut, Field, Text, columns, row};

const PRESETS: [(u32, &str); 3] =
    [(20_000, "settings-rgb-slow"), (8_000, "settings-rgb-steady"), (2_000, "settings-rgb-fast")];
const SLIDER_STEPS: u32 = 40;

pub(super) fn themes_ui(ui: &mut Ui, look: &Look, dresser: &Dresser, chosen: &mut BuiltInTheme) {
    let first =
        if dresser.worn.is_some() { "settings-theme-worn" } else { "settings-theme-modern" };
    let choices = [
        (BuiltInTheme::Modern, first),
        (BuiltInTheme::BlackAndWhite, "settings-theme-plain"),
        (BuiltInTheme::Rgb, "settings-theme-rgb"),
    ];
    let (name, current) = (say!(look, "settings-theme"), *chosen);
    tiles_ui(ui, look, (&name, chosen), &choices, 76.0, |ui, mut rect, choice| {
        // At rest on its first hue, RGB would look like Modern.
        let is_resting = choice == BuiltInTheme::Rgb && current != choice;
        let theme = if is_resting { Theme::built_in(choice, 0.55) } else { dresser.theme(choice) };
        let painter = ui.painter();
        painter.rect_filled(rect, 3.0, theme.panel);
        rect = rect.shrink(6.0);
        let swatches = columns(rect.cut_bottom(6.0), 5);
        paint_flames(painter, &theme, rect.center(), rect.height() * 1.1);
        let tokens = [theme.primary, theme.text, theme.focus, theme.alert, theme.gold];
        for ((step, token), place) in (0_u8..).zip(tokens).zip(swatches) {
            let hue = Theme::built_in(choice, f32::from(step) / 5.0).primary;
            let colour = if choice == BuiltInTheme::Rgb { hue } else { token };
            painter.rect_filled(place.expand2(vec2(3.0, 0.0)), 1.0, colour);
        }
    });
}

/// `typed` is what the field holds while that is not yet the period.
pub(super) fn period_ui(ui: &mut Ui, look: &Look, period: &mut u32, typed: &mut Option<String>) {
    let (before, range) = (*period, Settings::RGB_PERIODS_MS);
    choice_ui(ui, look, (&say!(look, "settings-rgb-pace"), period), &PRESETS);

    let mut rect = row(ui, TARGET);
    let (unit, field) = (rect.cut_right(20.0), rect.cut_right(92.0));
    let name = say!(look, "settings-rgb-period");
    if let Some(step) = dial_ui(ui, look, rect, (&name, None), (step_of(*period), SLIDER_STEPS)) {
        *period = period_at(step);
    }
    typed.take_if(|_| *period != before);
    let parse = |text: &str| {
        let digits = text.to_lowercase().replace(char::is_whitespace, "");
        digits.trim_end_matches("ms").parse().ok().filter(|period| range.contains(period))
    };
    let mut text = typed.clone().unwrap_or_else(|| period.to_string());
    let is_faulty = parse(&text).is_none();
    let typing = Field::new(look, say!(look, "settings-rgb-field"), 9)
        .hint(String::new())
        .font(Face::Digits, 26.0)
        .faulty(is_faulty)
        .at(ui, field, &mut text);
    *period = parse(&text).unwrap_or(*period);
    *typed = Some(text).filter(|text| *text != period.to_string() && (is_faulty || !typing.left));
    paint_unit(ui, look, unit);

    if is_faulty {
        let (min, max) = range.into_inner();
        Text::caption(say!(look, "settings-rgb-range", min = min, max = max), look.theme.alert)
            .show(ui);
    } else if look.animations == Animations::Off {
        Text::caption(say!(look, "settings-rgb-still"), look.theme.dim).show(ui);
    }
}

fn paint_unit(ui: &Ui, look: &Look, rect: Rect) {
    Text::body(say!(look, "settings-rgb-unit"), look.theme.dim).paint(
        ui.painter(),
        rect,
        Align2::LEFT_CENTER,
    );
}

/// Each step of the slider shortens the period by the same factor: right is faster.
fn period_at(step: u32) -> u32 {
    let (shortest, longest) = Settings::RGB_PERIODS_MS.into_inner();
    let share = f64::from(step) / f64::from(SLIDER_STEPS);
    let period = f64::from(longest) * (f64::from(shortest) / f64::from(longest)).powf(share);
    (period / 100.0).round() as u32 * 100
}

fn step_of(period: u32) -> u32 {
    (0..=SLIDER_STEPS).min_by_key(|&step| period_at(step).abs_diff(period)).unwrap_or(0)
}
