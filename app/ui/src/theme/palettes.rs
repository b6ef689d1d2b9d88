//! The themes: three built in, and those that the shop sells.

use egui::Color32;
use egui::ecolor::HsvaGamma;
use plafee_runtime::BuiltInTheme;

use super::{Theme, ink, luminance};

/// No hue of the RGB theme is darker than this, so that its blues can be read.
const DARKEST_HUE: f32 = 0.34;

impl Theme {
    pub(crate) const MODERN: Self = Self {
        id: "house_green",
        is_plain: false,
        primary: ink(0x50FF4D),
        text: ink(0xA6FFA3),
        bright: ink(0xF0FFEF),
        dim: ink(0x86AB85),
        background: ink(0x0D0D0D),
        panel: ink(0x1A1A1A),
        line: ink(0x2A402A),
        shade: ink(0x000000),
        focus: ink(0x00FFFF),
        alert: ink(0xFF00FF),
        gold: ink(0xFFD23F),
        blue: ink(0x5C9DFF),
        ember: ink(0xFF7A29),
        felt: ink(0x0F4429),
        seats: [
            ink(0x50FF4D),
            ink(0xFF5CE1),
            ink(0x3FDFFF),
            ink(0xFFD23F),
            ink(0xFF8A4D),
            ink(0xB49BFF),
            ink(0xFF7A8A),
            ink(0xE4EEF0),
        ],
    };

    const BLACK_AND_WHITE: Self = Self {
        id: "black_and_white",
        is_plain: true,
        primary: ink(0xFFFFFF),
        text: ink(0xE0E0E0),
        bright: ink(0xFFFFFF),
        dim: ink(0xABABAB),
        background: ink(0x000000),
        panel: ink(0x141414),
        line: ink(0x454545),
        focus: ink(0xF0F0F0),
        alert: ink(0xD6D6D6),
        gold: ink(0xE8E8E8),
        blue: ink(0xBDBDBD),
        ember: ink(0xCCCCCC),
        felt: ink(0x2B2B2B),
        seats: [
            ink(0xFFFFFF),
            ink(0x949494),
            ink(0xD6D6D6),
            ink(0xB3B3B3),
            ink(0xF0F0F0),
            ink(0xA3A3A3),
            ink(0xE3E3E3),
            ink(0xC4C4C4),
        ],
        ..Self::MODERN
    };

    /// Its other tokens are neutral, so that they go with every hue.
    const RGB: Self = Self {
        id: "rgb",
        text: ink(0xD5DAE6),
        bright: ink(0xFFFFFF),
        dim: ink(0x9BA1B3),
        background: ink(0x0B0B10),
        panel: ink(0x17171F),
        line: ink(0x333545),
        felt: ink(0x1F2447),
        ..Self::MODERN
    };

    const AMBER_SCREEN: Self = Self {
        id: "amber_screen",
        primary: ink(0xFFB000),
        text: ink(0xFFD48A),
        bright: ink(0xFFF5E0),
        dim: ink(0xBD9C66),
        background: ink(0x0F0B05),
        panel: ink(0x1F170B),
        line: ink(0x4A3512),
        focus: ink(0x8CF2DC),
        alert: ink(0xFF6B52),
        gold: ink(0xFFE566),
        felt: ink(0x47290A),
        ..Self::MODERN
    };

    const SUNSET_PINK: Self = Self {
        id: "sunset_pink",
        primary: ink(0xFF70B8),
        text: ink(0xFFC4DF),
        bright: ink(0xFFF2F8),
        dim: ink(0xC494B3),
        background: ink(0x130818),
        panel: ink(0x231129),
        line: ink(0x522650),
        focus: ink(0x6BE8FF),
        alert: ink(0xFF8A47),
        felt: ink(0x48143F),
        ..Self::MODERN
    };

    const ELECTRIC_BLUE: Self = Self {
        id: "electric_blue",
        primary: ink(0x47B0FF),
        text: ink(0xB0DAFF),
        bright: ink(0xF0F8FF),
        dim: ink(0x86A5CC),
        background: ink(0x050A17),
        panel: ink(0x0E182E),
        line: ink(0x1F3863),
        focus: ink(0x5CFFDE),
        alert: ink(0xFF5CD6),
        blue: ink(0x9C9CFF),
        felt: ink(0x0D2C5E),
        ..Self::MODERN
    };

    pub(crate) const SOLD: [Self; 4] =
        [Self::MODERN, Self::AMBER_SCREEN, Self::SUNSET_PINK, Self::ELECTRIC_BLUE];

    /// The theme of an item on the shop's `app_theme` shelf.
    pub(crate) fn of_item(id: &str) -> Option<Self> {
        Self::SOLD.into_iter().find(|theme| theme.id == id)
    }

    /// `turn` says how far round the hues the RGB theme has gone, from 0 to 1.
    pub(crate) fn built_in(choice: BuiltInTheme, turn: f32) -> Self {
        match choice {
            BuiltInTheme::Modern => Self::MODERN,
            BuiltInTheme::BlackAndWhite => Self::BLACK_AND_WHITE,
            BuiltInTheme::Rgb => Self { primary: hue(turn), ..Self::RGB },
        }
    }

    /// With a primary that does not rotate, for a picture that is drawn once and kept.
    pub(crate) fn at_rest(&self) -> Self {
        if self.id == Self::RGB.id { Self::RGB } else { *self }
    }
}

/// Starts from the house green.
fn hue(turn: f32) -> Color32 {
    let pure = Color32::from(HsvaGamma { h: (turn + 1.0 / 3.0).fract(), s: 0.93, v: 1.0, a: 1.0 });
    let paled =
        (0..=100_u8).map(|step| pure.lerp_to_gamma(Color32::WHITE, f32::from(step) / 100.0));
    paled.into_iter().find(|&colour| luminance(colour) >= DARKEST_HUE).unwrap_or(Color32::WHITE)
}
