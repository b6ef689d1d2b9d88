//! The colours of what lives in the marsh, and of the marsh itself in each of its themes.

use egui::Color32;

use crate::theme::{Theme, ink};

pub(super) const WHITE: Color32 = Color32::WHITE;
pub(super) const PEAT: Color32 = ink(0x06201C);
pub(super) const MINT: Color32 = ink(0x4DF5B8);
pub(super) const LIME: Color32 = ink(0xB4F86A);
pub(super) const LEAF: Color32 = ink(0x36BE68);
pub(super) const MOSS: Color32 = ink(0x146147);
pub(super) const CREAM: Color32 = ink(0xFFF6DA);
pub(super) const STRAW: Color32 = ink(0xD6A455);
pub(super) const BARK: Color32 = ink(0x664228);
pub(super) const GOLD: Color32 = ink(0xFFD84A);
pub(super) const AMBER: Color32 = ink(0xF5861C);
pub(super) const ROSE: Color32 = ink(0xFF8CC6);
pub(super) const BERRY: Color32 = ink(0xE5325F);
pub(super) const AQUA: Color32 = ink(0x62E9FF);
pub(super) const LAGOON: Color32 = ink(0x1479A0);
pub(super) const STONE: Color32 = ink(0xA9BDBD);
pub(super) const SLATE: Color32 = ink(0x405A62);
pub(super) const VIOLET: Color32 = ink(0xBC8CFF);
pub(super) const INDIGO: Color32 = ink(0x2E2178);

#[derive(Clone, Copy)]
pub(crate) struct Scenery {
    pub zenith: Color32,
    pub horizon: Color32,
    pub shallows: Color32,
    pub depths: Color32,
    pub moon: Color32,
    /// Small tadpoles, ripples and fireflies.
    pub life: Color32,
    pub has_aurora: bool,
}

impl Scenery {
    /// `name` is a milestone's theme, or else the marsh is plain.
    pub(crate) fn named(name: &str, theme: &Theme) -> Self {
        let hexes = match name {
            "dawn" => [0x241645, 0xE8806C, 0x8A4C6E, 0x171433, 0xFFE3A8, 0xFFD0B8],
            "autumn" => [0x1F0F0C, 0xB35C1C, 0x6B481C, 0x17100A, 0xFFD27A, 0xFFC766],
            "moonlight" => [0x04071F, 0x3A55A8, 0x27428A, 0x060B28, 0xEEF3FF, 0xB9D2FF],
            "aurora" => [0x070420, 0x23507A, 0x1E4A72, 0x0A0728, 0xE6FFF6, 0x8CFFDD],
            _ => [0x03121A, 0x1B7466, 0x11625E, 0x03191F, 0xEDFFD1, 0x8FF7C4],
        };
        let grey = |colour: Color32| Color32::from_gray((colour.intensity() * 255.0) as u8);
        let [zenith, horizon, shallows, depths, moon, life] =
            hexes.map(ink).map(|colour| if theme.is_plain { grey(colour) } else { colour });
        let has_aurora = name == "aurora" && !theme.is_plain;
        Self { zenith, horizon, shallows, depths, moon, life, has_aurora }
    }
}
