//! Neon buttons, and the bare clickable area under every control.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{
    Align2, Color32, CursorIcon, Event, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{Text, row};
use crate::art::{Icon, halo};
use crate::look::Look;
use crate::theme::{Face, TARGET};

const ICON_ROOM: f32 = 28.0;
const PADDING: f32 = 12.0;

/// Makes `rect` a button with an accessible name and a focus ring. The caller draws the rest.
pub(crate) fn hotspot(
    ui: &Ui,
    look: &Look,
    rect: Rect,
    id: impl Hash + Debug,
    name: &str,
    enabled: bool,
) -> Response {
    let id = ui.id().with(id);
    let sense = match enabled {
        true => Sense::click(),
        // The keyboard keeps its place while others take their turns.
        false if ui.memory(|memory| memory.has_focus(id)) => Sense::focusable_noninteractive(),
        false => Sense::hover(),
    };
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.0, look.theme.focus);
        ui.painter().rect_stroke(rect.expand(2.0), 8.0, ring, StrokeKind::Outside);
    }
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// The key from 1 to 9, or 0 for 10, that was just pressed outside any field or dialog.
pub(crate) fn digit_pressed(ui: &Ui) -> Option<u8> {
    if ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return None;
    }
    let digit = |event: &Event| match event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
            if !modifiers.command =>
        {
            // On a French keyboard, the row of digits types other signs.
            [Some(*key), *physical_key]
                .into_iter()
                .flatten()
                .find_map(|key| key.name().parse().ok())
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(digit))
        .map(|digit| if digit == 0 { 10 } else { digit })
}

#[must_use]
pub(crate) struct Button<'a> {
    look: &'a Look,
    name: String,
    id: Option<&'static str>,
    shows_name: bool,
    icon: Option<Icon>,
    colour: Color32,
    filled: bool,
    enabled: bool,
}

impl<'a> Button<'a> {
    /// The name also identifies the button: two in one `Ui` need different names.
    pub(crate) fn new(look: &'a Look, name: impl Into<String>) -> Self {
        let colour = look.theme.primary;
        Self {
            look,
            name: name.into(),
            id: None,
            shows_name: true,
            icon: None,
            colour,
            filled: false,
            enabled: true,
        }
    }

    /// For a button that keeps the keyboard while its name changes.
    pub(crate) fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Leaves the name to screen readers and a tooltip.
    pub(crate) fn icon_only(self, icon: Icon) -> Self {
        Self { shows_name: false, ..self.icon(icon) }
    }

    pub(crate) fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// For the one thing that most people came to do.
    pub(crate) fn filled(self) -> Self {
        Self { filled: true, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Next in a column, at its full width. True when pressed.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let rect = row(ui, if self.filled { TARGET + 8.0 } else { TARGET });
        self.at(ui, rect)
    }

    /// True when pressed.
    pub(crate) fn at(self, ui: &Ui, rect: Rect) -> bool {
        let (theme, painter) = (&self.look.theme, ui.painter());
        let id = self.id.unwrap_or(&self.name);
        let response = hotspot(ui, self.look, rect, id, &self.name, self.enabled);
        let is_hot = self.enabled && (response.hovered() || response.has_focus());
        let heat = ui.ctx().animate_bool(response.id, is_hot);
        let colour = if self.enabled { self.colour } else { theme.dim };
        let is_solid = self.filled && self.enabled;

        let light = if is_solid { 0.22 } else { 0.0 } + 0.25 * heat;
        if light > 0.0 {
            halo(painter, rect, 18.0, colour.gamma_multiply(light));
        }
        let sunk = if self.enabled && response.is_pointer_button_down_on() { 3.0 } else { 0.0 };
        let cap = rect.with_max_y(rect.bottom() - 3.0).translate(vec2(0.0, sunk));
        let (fill, edge, ink) = match (is_solid, self.enabled) {
            (true, _) => (colour.lerp_to_gamma(theme.bright, 0.3 * heat), colour, theme.background),
            (_, true) => (
                theme.lit(colour, 0.07 + 0.12 * heat),
                theme.lit(colour, 0.65 + 0.35 * heat),
                colour,
            ),
            _ => (theme.background, theme.line, colour),
        };
        painter.rect_filled(rect.with_min_y(cap.top()), 6.0, theme.lit(edge, 0.4));
        painter.rect(cap, 6.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        self.paint_face(ui, cap, ink);

        let clicked = response.clicked();
        if !self.shows_name {
            response.on_hover_ui(|ui| {
                drop(ui.label(egui::RichText::new(&self.name).color(theme.text)))
            });
        }
        clicked
    }

    fn paint_face(&self, ui: &Ui, cap: Rect, ink: Color32) {
        let mut icon_centre = cap.center();
        if self.shows_name {
            let icon_room = if self.icon.is_some() { ICON_ROOM } else { 0.0 };
            let mut room = cap.shrink2(vec2(PADDING, 0.0)).translate(vec2(0.0, -1.0));
            room.min.x += icon_room;
            let size = if cap.height() > TARGET + 10.0 { 24.0 } else { 16.0 };
            let words = Text::new(&self.name, Face::Heading, size, ink).paint(
                ui.painter(),
                room,
                Align2::CENTER_CENTER,
            );
            icon_centre = pos2(words.left() - ICON_ROOM + 10.0, cap.center().y);
        }
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), icon_centre, 20.0, ink);
        }
    }
}
