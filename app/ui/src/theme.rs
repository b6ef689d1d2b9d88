//! Colour tokens and typefaces.

use std::sync::Arc;

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, vec2};
use plafee_engines::Seat;

/// The side of the smallest thing that a finger must hit.
pub(crate) const TARGET: f32 = 44.0;
/// The usual space between two things.
pub(crate) const GAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Theme {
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

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Theme {
    pub(crate) const MODERN: Self = Self {
        primary: rgb(0x50FF4D),
        text: rgb(0xA6FFA3),
        bright: rgb(0xF0FFEF),
        dim: rgb(0x7FA37E),
        background: rgb(0x0D0D0D),
        panel: rgb(0x1A1A1A),
        line: rgb(0x2A402A),
        shade: rgb(0x000000),
        focus: rgb(0x00FFFF),
        alert: rgb(0xFF00FF),
        gold: rgb(0xFFD23F),
        blue: rgb(0x5C9DFF),
        ember: rgb(0xFF7A29),
        felt: rgb(0x0F4429),
        seats: [
            rgb(0x50FF4D),
            rgb(0xFF5CE1),
            rgb(0x3FDFFF),
            rgb(0xFFD23F),
            rgb(0xFF8A4D),
            rgb(0xB49BFF),
            rgb(0xFF7A8A),
            rgb(0xE4EEF0),
        ],
    };

    pub(crate) fn seat(&self, seat: Seat) -> Color32 {
        self.seats[usize::from(seat) % self.seats.len()]
    }

    /// The background, lit by `colour` from 0 (not at all) to 1.
    pub(crate) fn lit(&self, colour: Color32, amount: f32) -> Color32 {
        self.background.lerp_to_gamma(colour, amount)
    }

    /// Dresses the few parts that egui draws itself: cursors, selections and scroll bars.
    pub(crate) fn install(&self, ctx: &egui::Context) {
        ctx.set_fonts(fonts());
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
            visuals.weak_text_color = Some(self.dim);
            visuals.selection.bg_fill = self.lit(self.focus, 0.35);
            visuals.selection.stroke.color = self.bright;
            visuals.text_cursor.stroke = Stroke::new(2.0, self.focus);
            visuals.text_cursor.blink = false;
            let widgets = &mut visuals.widgets;
            for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                widget.fg_stroke.color = self.primary;
            }
        });
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Face {
    /// Controls and headings.
    Heading,
    Body,
    /// Numbers and codes.
    Digits,
    /// Game titles and mottos only: it lacks accented capitals.
    Title,
}

impl Face {
    const ALL: [Self; 4] = [Self::Heading, Self::Body, Self::Digits, Self::Title];

    pub(crate) fn sized(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }

    fn family(self) -> FontFamily {
        match self {
            Self::Body => FontFamily::Proportional,
            _ => FontFamily::Name(self.file().0.into()),
        }
    }

    fn file(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Heading => ("Silkscreen", include_bytes!("../fonts/Silkscreen-Bold.ttf")),
            Self::Body => ("JetBrains Mono", include_bytes!("../fonts/JetBrainsMono-Regular.ttf")),
            Self::Digits => ("VT323", include_bytes!("../fonts/VT323-Regular.ttf")),
            Self::Title => ("Press Start 2P", include_bytes!("../fonts/PressStart2P-Regular.ttf")),
        }
    }
}

/// Each face falls back on the body's, then on egui's own, for other scripts and emoji.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for face in Face::ALL {
        let (name, bytes) = face.file();
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        let mut family = vec![name.to_owned(), Face::Body.file().0.to_owned()];
        family.dedup();
        family.extend(fallbacks.iter().cloned());
        fonts.families.insert(face.family(), family);
    }
    fonts
}
