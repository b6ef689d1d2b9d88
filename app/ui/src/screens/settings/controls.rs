//! The controls that only settings need.

use egui::{Align2, EventFilter, Key, Rect, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Cut, Text, columns, hotspot, row, slider_ui, switch_ui};

/// A row of buttons of which one is down, each with its key in the strings.
pub(super) fn choice_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: &Look,
    (name, value): (&str, &mut T),
    choices: &[(T, &str)],
) {
    tiles_ui(ui, look, (name, value), choices, 0.0, |_, _, _| ());
}

/// Like [`choice_ui`], with a picture `height` high over each name.
pub(super) fn tiles_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: &Look,
    (name, value): (&str, &mut T),
    choices: &[(T, &str)],
    height: f32,
    paint: impl Fn(&Ui, Rect, T),
) {
    let (theme, rect) = (&look.theme, row(ui, TARGET + height));
    for (&(choice, key), tile) in choices.iter().zip(columns(rect, choices.len())) {
        let (word, is_chosen) = (look.say(key, None), choice == *value);
        let spoken = say!(look, "option-is", option = name, value = word.as_str());
        let response = hotspot(ui, look, tile, key, &spoken, true);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &spoken)
        });
        let (fill, edge) = match (is_chosen, response.hovered()) {
            (true, _) => (theme.lit(theme.primary, 0.16), Stroke::new(2.0, theme.primary)),
            (_, true) => (theme.background, Stroke::new(1.5, theme.lit(theme.primary, 0.7))),
            _ => (theme.background, Stroke::new(1.0, theme.line)),
        };
        ui.painter().rect(tile, 6.0, fill, edge, StrokeKind::Inside);
        if height > 0.0 {
            let picture = tile.with_max_y(tile.top() + height + 10.0).shrink(5.0);
            paint(ui, picture, choice);
        }
        let foot = if height > 0.0 { TARGET - 6.0 } else { TARGET };
        let label = tile.with_min_y(tile.bottom() - foot).shrink2(vec2(3.0, 0.0));
        let ink = if is_chosen { theme.bright } else { theme.text };
        Text::body(word, ink).paint(ui.painter(), label, Align2::CENTER_CENTER);
        if is_chosen {
            let badge = tile.right_top() + vec2(-5.0, 5.0);
            ui.painter().circle(badge, 8.0, theme.primary, Stroke::new(1.5, theme.background));
            Icon::Check.paint(ui.painter(), badge, 11.0, theme.background);
        }
        if response.clicked() {
            *value = choice;
        }
    }
}

pub(super) fn toggle_ui(ui: &mut Ui, look: &Look, key: &str, is_on: &mut bool) {
    *is_on ^= switch_ui(ui, look, &look.say(key, None), *is_on, true);
}

/// A slider from 0 to `last` that the arrow keys move too, with `reading` beside it.
pub(super) fn dial_ui(
    ui: &Ui,
    look: &Look,
    mut rect: Rect,
    (name, reading): (&str, Option<String>),
    (value, last): (u32, u32),
) -> Option<u32> {
    if let Some(reading) = reading {
        let place = rect.cut_right(48.0);
        Text::body(reading, look.theme.bright).paint(ui.painter(), place, Align2::RIGHT_CENTER);
    }
    let (id, dragged) =
        (ui.id().with(name), slider_ui(ui, look, rect, name, (value, last), [].into_iter()));
    if !ui.memory(|memory| memory.has_focus(id)) {
        return dragged;
    }
    let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
    if ui.input(|input| input.key_pressed(Key::Tab)) {
        ui.scroll_to_rect(rect, None);
    }
    let presses = |key| ui.input(|input| input.num_presses(key)) as u32;
    let step = last.div_ceil(20);
    let keyed =
        (value + step * presses(Key::ArrowRight)).saturating_sub(step * presses(Key::ArrowLeft));
    dragged.or(Some(keyed.min(last)).filter(|&keyed| keyed != value))
}
