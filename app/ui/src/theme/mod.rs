//! Colour tokens and typefaces.

mod direction;
mod fonts;
mod palettes;
mod scripts;

use std::hash::{Hash, Hasher};

use egui::{Color32, Rgba, Stroke, vec2};
use plafee_engines::Seat;

pub(crate) use direction::{in_reading_lines, in_reading_order};
pub(crate) use fonts::Face;
pub(crate) use scripts::install_fonts;

/// The side of the smallest thing that a finger must hit.
pub(crate) const TARGET: f32 = 44.0;
/// The usual space between two things.
pub(crate) const GAP: f32 = 8.0;
pub(crate) const QR_INK: Color32 = Color32::BLACK;
pub(crate) const QR_PAPER: Color32 = Color32::WHITE;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub id: &'static str,
    /// Nothing glows, and everything is in the body's typeface.
    pub is_plain: bool,
    pub primary: Color32,
    pub text: Color32,
    /// Names and figures, which stand out from `text`.
    pub bright: Color32,
    /// Captions, and what cannot be used now.
    pub dim: Color32,
    pub background: Color32,
    pub panel: Color32,
    /// Borders and rules. Never text.
    pub line: Color32,
    /// Shadows, and the veil behind a dialog.
    pub shade: Color32,
    /// Also marks watching.
    pub focus: Color32,
    pub alert: Color32,
    /// Wins and points.
    pub gold: Color32,
    pub blue: Color32,
    pub ember: Color32,
    pub felt: Color32,
    seats: [Color32; 8],
}

/// By its id alone: a picture that has the theme in its key is not drawn again for each RGB hue.
impl Hash for Theme {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl Theme {
    pub(crate) fn seat(&self, seat: Seat) -> Color32 {
        self.seats[usize::from(seat) % self.seats.len()]
    }

    /// The background, lit by `colour` from 0 (not at all) to 1.
    pub(crate) fn lit(&self, colour: Color32, amount: f32) -> Color32 {
        self.background.lerp_to_gamma(colour, amount)
    }

    /// Dresses the few parts that egui draws itself: cursors, selections and scroll bars.
    pub(crate) fn install(&self, ctx: &egui::Context) {
        ctx.set_theme(egui::Theme::Dark);
        ctx.all_styles_mut(|style| {
            style.spacing.item_spacing = vec2(GAP, GAP);
            style.spacing.scroll.floating_width = 3.0;
            style.spacing.scroll.dormant_handle_opacity = 0.5;
            style.interaction.selectable_labels = false;
            // Debug builds would flash a red frame on each label whose words change in place.
            #[cfg(debug_assertions)]
            {
                style.debug.warn_if_rect_changes_id = false;
            }
            let visuals = &mut style.visuals;
            visuals.extreme_bg_color = self.background;
            visuals.window_fill = self.panel;
            visuals.window_stroke.color = self.line;
            visuals.weak_text_color = Some(self.dim);
            visuals.selection.bg_fill = self.lit(self.focus, 0.35);
            visuals.selection.stroke.color = self.bright;
            visuals.text_cursor.stroke = Stroke::new(2.0, self.focus);
            visuals.text_cursor.blink = false;
            let widgets = &mut visuals.widgets;
            for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                widget.fg_stroke.color = self.text;
            }
        });
    }
}

/// From `0xRRGGBB`.
pub(crate) const fn ink(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Relative luminance, from 0 for black to 1 for white.
pub(crate) fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}
