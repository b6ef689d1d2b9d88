//! A track with a knob to drag.

use egui::accesskit::Action;
use egui::{CursorIcon, Rect, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2};

use crate::art::glow;
use crate::look::Look;

const KNOB: f32 = 9.0;

/// Runs from 0 to `last`, with a tick at each of `marks`. Returns the value that was just chosen.
pub(crate) fn slider_ui(
    ui: &Ui,
    look: &Look,
    rect: Rect,
    name: &str,
    (value, last): (u32, u32),
    marks: impl Iterator<Item = u32>,
) -> Option<u32> {
    let (theme, painter) = (&look.theme, ui.painter());
    let response = ui.interact(rect, ui.id().with(name), Sense::click_and_drag());
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::slider(true, value.into(), name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(last.into());
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });

    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB, 6.0));
    let place = |value: u32| {
        pos2(lerp(track.x_range(), value as f32 / last.max(1) as f32), track.center().y)
    };
    painter.rect_filled(track, 3.0, theme.line);
    painter.rect_filled(track.with_max_x(place(value).x), 3.0, theme.primary);
    for mark in marks {
        let tick = Rect::from_center_size(place(mark), vec2(2.0, 14.0));
        painter.rect_filled(tick, 0.0, theme.alert);
    }
    let light = if response.hovered() || response.dragged() { 0.6 } else { 0.3 };
    let around = Rect::from_center_size(place(value), vec2(44.0, 44.0));
    glow(painter, around, theme.primary.gamma_multiply(light));
    painter.circle(place(value), KNOB, theme.bright, Stroke::new(2.0, theme.primary));
    if response.has_focus() {
        painter.circle_stroke(place(value), KNOB + 5.0, Stroke::new(2.0, theme.focus));
    }

    let asked = |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action));
    let chosen = match response.interact_pointer_pos() {
        Some(pointer) => remap_clamp(pointer.x, track.x_range(), 0.0..=last as f32).round() as u32,
        None => (value + asked(Action::Increment) as u32)
            .saturating_sub(asked(Action::Decrement) as u32),
    };
    Some(chosen.min(last)).filter(|&chosen| chosen != value)
}
