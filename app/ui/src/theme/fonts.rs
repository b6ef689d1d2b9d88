//! Typefaces.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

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
            _ => FontFamily::Name(self.name().into()),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Heading => "Silkscreen",
            Self::Body => "JetBrains Mono",
            Self::Digits => "VT323",
            Self::Title => "Press Start 2P",
        }
    }

    fn data(self) -> FontData {
        FontData::from_static(match self {
            Self::Heading => include_bytes!("../../fonts/Silkscreen-Bold.ttf"),
            Self::Body => include_bytes!("../../fonts/JetBrainsMono-Regular.ttf"),
            Self::Digits => include_bytes!("../../fonts/VT323-Regular.ttf"),
            Self::Title => include_bytes!("../../fonts/PressStart2P-Regular.ttf"),
        })
    }

    /// The body's face, at a size that takes about the room of this one.
    fn plain_data(self) -> FontData {
        let (scale, y_offset_factor) = match self {
            Self::Heading => (1.0, 0.04),
            Self::Body => (1.0, 0.0),
            Self::Digits => (0.7, 0.02),
            Self::Title => (1.15, 0.0),
        };
        Self::Body.data().tweak(FontTweak { scale, y_offset_factor, ..FontTweak::default() })
    }
}

/// Each face falls back on the body's, then on egui's own for emoji, then on the `borrowed` ones.
pub(super) fn fonts(is_plain: bool, borrowed: &[Arc<FontData>]) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    if let Some(emoji) = crate::platform::emoji_font() {
        fallbacks.push("emoji".to_owned());
        fonts.font_data.insert("emoji".to_owned(), Arc::new(emoji));
    }
    for (number, data) in borrowed.iter().enumerate() {
        fallbacks.push(format!("system {number}"));
        fonts.font_data.insert(format!("system {number}"), data.clone());
    }
    for face in Face::ALL {
        let data = if is_plain { face.plain_data() } else { face.data() };
        fonts.font_data.insert(face.name().to_owned(), Arc::new(data));
        let mut family = vec![face.name().to_owned(), Face::Body.name().to_owned()];
        family.dedup();
        family.extend(fallbacks.iter().cloned());
        fonts.families.insert(face.family(), family);
    }
    fonts
}
