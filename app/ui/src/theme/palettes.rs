//! The themes: three built in, and those that the shop sells.

use egui::Color32;
use egui::ecolor::HsvaGamma;
use plafee_runtime::BuiltInTheme;

use super::{Theme, luminance};

/// No hue of the RGB theme is darker than this, so that its blues can be read.
const DARKEST_HUE: f32 = 0.34;

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Theme {
    pub(crate) const MODERN: Self = Self {
        id: "house_green",
        is_plain: false,
        primary: rgb(0x50FF4D),
        text: rgb(0xA6FFA3),
        bright: rgb(0xF0FFEF),
        dim: rgb(0x86AB85),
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

    const BLACK_AND_WHITE: Self = Self {
        id: "black_and_white",
        is_plain: true,
        primary: rgb(0xFFFFFF),
        text: rgb(0xE0E0E0),
        bright: rgb(0xFFFFFF),
        dim: rgb(0xABABAB),
        background: rgb(0x000000),
        panel: rgb(0x141414),
        line: rgb(0x454545),
        focus: rgb(0xF0F0F0),
        alert: rgb(0xD6D6D6),
        gold: rgb(0xE8E8E8),
        blue: rgb(0xBDBDBD),
        ember: rgb(0xCCCCCC),
        felt: rgb(0x2B2B2B),
        seats: [
            rgb(0xFFFFFF),
            rgb(0x949494),
            rgb(0xD6D6D6),
            rgb(0xB3B3B3),
            rgb(0xF0F0F0),
            rgb(0xA3A3A3),
            rgb(0xE3E3E3),
            rgb(0xC4C4C4),
        ],
        ..Self::MODERN
    };

    /// Its other tokens are neutral, so that they go with every hue.
    const RGB: Self = Self {
        id: "rgb",
        text: rgb(0xD5DAE6),
        bright: rgb(0xFFFFFF),
        dim: rgb(0x9BA1B3),
        background: rgb(0x0B0B10),
        panel: rgb(0x17171F),
        line: rgb(0x333545),
        felt: rgb(0x1F2447),
        ..Self::MODERN
    };

    const AMBER_SCREEN: Self = Self {
        id: "amber_screen",
        primary: rgb(0xFFB000),
        text: rgb(0xFFD48A),
        bright: rgb(0xFFF5E0),
        dim: rgb(0xBD9C66),
        background: rgb(0x0F0B05),
        panel: rgb(0x1F170B),
        line: rgb(0x4A3512),
        focus: rgb(0x8CF2DC),
        alert: rgb(0xFF6B52),
        gold: rgb(0xFFE566),
        felt: rgb(0x47290A),
        ..Self::MODERN
    };

    const SUNSET_PINK: Self = Self {
        id: "sunset_pink",
        primary: rgb(0xFF70B8),
        text: rgb(0xFFC4DF),
        bright: rgb(0xFFF2F8),
        dim: rgb(0xC494B3),
        background: rgb(0x130818),
        panel: rgb(0x231129),
        line: rgb(0x522650),
        focus: rgb(0x6BE8FF),
        alert: rgb(0xFF8A47),
        felt: rgb(0x48143F),
        ..Self::MODERN
    };

    const ELECTRIC_BLUE: Self = Self {
        id: "electric_blue",
        primary: rgb(0x47B0FF),
        text: rgb(0xB0DAFF),
        bright: rgb(0xF0F8FF),
        dim: rgb(0x86A5CC),
        background: rgb(0x050A17),
        panel: rgb(0x0E182E),
        line: rgb(0x1F3863),
        focus: rgb(0x5CFFDE),
        alert: rgb(0xFF5CD6),
        blue: rgb(0x9C9CFF),
        felt: rgb(0x0D2C5E),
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
