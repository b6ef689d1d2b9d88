//! Neon buttons, and the bare clickable area under every control.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{
    Align2, Color32, CursorIcon, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::keys::{follow, is_shortcut_pressed, paint_keycap};
use super::{Input, Text, lead, row};
use crate::art::{Icon, halo};
use crate::look::Look;
use crate::screens::is_wide;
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
    follow(&response);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.5, look.theme.focus);
        ui.painter().rect_stroke(rect.expand(2.0), 8.0, ring, StrokeKind::Outside);
    }
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Whether a [`hotspot`] was clicked, even one that is not enabled: its owner can then say why.
pub(crate) fn is_tried(control: &Response) -> bool {
    let is_tapped = control.ctx.input(|input| {
        let pointer = &input.pointer;
        pointer.primary_clicked()
            && pointer.interact_pos().is_some_and(|at| control.rect.contains(at))
    });
    control.clicked() || (is_tapped && control.contains_pointer())
}

#[must_use]
pub(crate) struct Button<'a> {
    look: &'a Look,
    name: String,
    id: Option<&'static str>,
    shows_name: bool,
    word: Option<String>,
    icon: Option<Icon>,
    colour: Color32,
    filled: bool,
    enabled: bool,
    is_lit: bool,
    leads: Option<bool>,
    key: Option<Key>,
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
            word: None,
            icon: None,
            colour,
            filled: false,
            enabled: true,
            is_lit: true,
            leads: None,
            key: None,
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

    /// Shows a word in place of a name that only a screen reader needs in full.
    pub(crate) fn worded(self, word: String) -> Self {
        Self { word: Some(word), ..self }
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

    /// Unlit, it looks disabled and works all the same.
    pub(crate) fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// Whether it [`lead`]s the keyboard, as a filled one otherwise does.
    pub(crate) fn leads(self, leads: bool) -> Self {
        Self { leads: Some(leads), ..self }
    }

    /// A key that presses it from anywhere, and that it wears on a corner.
    pub(crate) fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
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
        if self.leads.unwrap_or(self.filled) {
            lead(&response);
        }
        let is_lit = self.enabled && self.is_lit;
        let is_hot = is_lit && (response.hovered() || response.has_focus());
        let heat = ui.ctx().animate_bool(response.id, is_hot);
        let colour = if is_lit { self.colour } else { theme.dim };
        let is_solid = self.filled && is_lit;

        let light = if is_solid { 0.22 } else { 0.0 } + 0.25 * heat;
        if light > 0.0 {
            halo(painter, rect, 18.0, colour.gamma_multiply(light));
        }
        let sunk = if self.enabled && response.is_pointer_button_down_on() { 3.0 } else { 0.0 };
        let cap = rect.with_max_y(rect.bottom() - 3.0).translate(vec2(0.0, sunk));
        let (fill, edge, ink) = match (is_solid, is_lit) {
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

        let mut clicked = response.clicked();
        if let Some(key) = self.key {
            clicked |= self.enabled && is_shortcut_pressed(ui, key);
            ui.ctx().accesskit_node_builder(response.id, |it| it.set_keyboard_shortcut(key.name()));
            let has_keys = match Input::of(ui.ctx()) {
                Input::Mouse => is_wide(ui),
                input => input == Input::Keyboard,
            };
            if has_keys {
                paint_keycap(painter, theme, rect.right_top() + vec2(-12.0, 0.0), key.name());
            }
        }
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
            let words =
                Text::new(self.word.as_ref().unwrap_or(&self.name), Face::Heading, size, ink)
                    .paint(ui.painter(), room, Align2::CENTER_CENTER);
            icon_centre = pos2(words.left() - ICON_ROOM + 10.0, cap.center().y);
        }
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), icon_centre, 20.0, ink);
        }
    }
}
