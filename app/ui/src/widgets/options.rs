//! Rows that set one option each.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, lerp, pos2, vec2};

use super::{Cut, Text, announce, hotspot, row};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};

/// Steps through `values`, round and round. Returns the one that was just chosen.
pub(crate) fn stepper_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: &Look,
    name: &str,
    (values, current): (&[T], T),
    enabled: bool,
    describe: impl Fn(T) -> String,
) -> Option<T> {
    let (theme, value) = (&look.theme, describe(current));
    let mut rect = row(ui, TARGET);
    announce(ui, rect, &say!(look, "option-is", option = name, value = value.as_str()));
    let mut control = rect.cut_right((rect.width() * 0.6).min(210.0));
    paint_name(ui, look, rect, name);
    let value = Text::body(value, theme.bright);
    if !enabled || values.len() < 2 {
        value.paint(ui.painter(), control, Align2::RIGHT_CENTER);
        return None;
    }

    let well = control.shrink2(vec2(0.0, 3.0));
    ui.painter().rect(
        well,
        6.0,
        theme.background,
        Stroke::new(1.0, theme.line),
        StrokeKind::Inside,
    );
    value.paint(ui.painter(), control.shrink2(vec2(32.0, 0.0)), Align2::CENTER_CENTER);
    let at = values.iter().position(|value| *value == current).unwrap_or(0);
    let arrows = [
        (
            control.cut_left(TARGET),
            Icon::Left,
            say!(look, "option-previous", option = name),
            values.len() - 1,
        ),
        (control.cut_right(TARGET), Icon::Right, say!(look, "option-next", option = name), 1),
    ];
    let mut chosen = None;
    for (rect, icon, name, step) in arrows {
        let response = hotspot(ui, look, rect, &name, &name, true);
        let colour = if response.hovered() { theme.bright } else { theme.primary };
        icon.paint(ui.painter(), rect.center(), 18.0, colour);
        if response.clicked() {
            chosen = Some(values[(at + step) % values.len()]);
        }
    }
    chosen
}

/// True when flipped.
pub(crate) fn switch_ui(ui: &mut Ui, look: &Look, name: &str, is_on: bool, enabled: bool) -> bool {
    let theme = &look.theme;
    let mut rect = row(ui, TARGET);
    let response = hotspot(ui, look, rect, name, name, enabled);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, enabled, is_on, name));
    let track = rect.cut_right(72.0).shrink2(vec2(0.0, 8.0));
    paint_name(ui, look, rect, name);
    let word = if is_on { say!(look, "option-on") } else { say!(look, "option-off") };
    if !enabled {
        Text::body(word, if is_on { theme.bright } else { theme.dim }).paint(
            ui.painter(),
            track,
            Align2::RIGHT_CENTER,
        );
        return false;
    }

    let on = ui.ctx().animate_bool(response.id, is_on);
    let colour = theme.dim.lerp_to_gamma(theme.primary, on);
    let edge = Stroke::new(1.5, theme.lit(colour, if response.hovered() { 1.0 } else { 0.55 }));
    ui.painter().rect(track, 14.0, theme.lit(colour, 0.2 * on), edge, StrokeKind::Inside);
    let knob = pos2(lerp(track.left() + 14.0..=track.right() - 14.0, on), track.center().y);
    ui.painter().circle_filled(knob, 9.0, colour);
    let side = if is_on { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    Text::new(word, Face::Body, 12.0, colour).paint(
        ui.painter(),
        track.shrink2(vec2(14.0, 0.0)),
        side,
    );
    response.clicked()
}

fn paint_name(ui: &Ui, look: &Look, rect: Rect, name: &str) {
    let galley = Text::new(name, Face::Body, 13.0, look.theme.text).wrapped(
        ui.painter(),
        rect.width(),
        Align::Min,
    );
    let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, look.theme.text);
}
