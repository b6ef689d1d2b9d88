//! The cabinet's own line icons, 24 units square.

use egui::{Color32, Painter, Pos2, Rect, Vec2};
use plafee_engines::clickerz::{Effect, Metric};

use super::inks::WHITE;
use crate::art::Picture;

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Glyph(&'static str);

impl Glyph {
    pub(crate) const HELIX: Self =
        Self("M-6 -10C-6 -2 6 2 6 10M6 -10C6 -2 -6 2 -6 10M-5 -8H5M-3 -4.5H3M-3 4.5H3M-5 8H5");
    pub(crate) const LILY: Self = Self(
        "M0 7C-6 2 -5 -4 0 -9C5 -4 6 2 0 7C-7 8 -10 3 -10.5 -3L-4.5 -1M0 7C7 8 10 3 10.5 -3L4.5 -1",
    );
    pub(crate) const TREE: Self =
        Self("M0 10V-2M0 4L4 0M-4 4C-13 4 -11 -5 -6 -5C-6 -12 6 -12 6 -5C11 -5 13 4 5 4M-4 10H4");
    pub(crate) const HAT: Self = Self("M-10.5 7H10.5M-6 7L-7 -8H7L6 7M-6 2H6");
    pub(crate) const STAR: Self =
        Self("M0 -10L3 -3.5L10 -2.7L4.8 2L6.2 9L0 5.5L-6.2 9L-4.8 2L-10 -2.7L-3 -3.5Z");
    pub(crate) const CURVE: Self = Self("M-9 -9V9H10M-5 5Q5 4 8 -7");
    pub(crate) const ENDLESS: Self =
        Self("M0 0C-4 -7 -10.5 -5 -10.5 0C-10.5 5 -4 7 0 0C4 -7 10.5 -5 10.5 0C10.5 5 4 7 0 0Z");
    pub(crate) const MOON: Self = Self("M-2 -9A9 9 0 1 0 9 3A8 8 0 0 1 -2 -9Z");
    const DROP: Self = Self("M0 -10C10 2 6 9 0 9C-6 9 -10 2 0 -10ZM-3 3Q-2.5 5.5 0 5.8");
    const RIPPLE: Self =
        Self("M0 -10V-3M-4 3a4 1.6 0 1 0 8 0M-6 -1C-20 10 20 10 6 -1M-7 8Q0 11 7 8");
    const BOLT: Self = Self("M3 -10L-7 2H0L-3 10L7 -2H0Z");
    const WAVES: Self = Self("M-9 -6q3 -4 6 0t6 0t6 0M-9 0q3 -4 6 0t6 0t6 0M-9 6q3 -4 6 0t6 0t6 0");
    const WEB: Self = Self("M0 -10V10M-9 -5L9 5M-9 5L9 -5M0 -6.5L6 -3.3V3.3L0 6.5L-6 3.3V-3.3Z");
    const HEART: Self = Self("M0 9C-18 -3 -5 -14 0 -4C5 -14 18 -3 0 9Z");
    const TAG: Self = Self("M-9 -9H0L10 1L1 10L-9 0ZM-4.5 -4.5L-4.3 -4.3");
    const BOOK: Self = Self("M0 -5Q-4 -9 -10 -7V7Q-4 5 0 9Q4 5 10 7V-7Q4 -9 0 -5V9");
    const EGG: Self = Self("M0 -10C9 -8 12 9 0 9C-12 9 -9 -8 0 -10ZM-7 1L-3 -2L0 2L4 -2L7 1");
    const GIFT: Self = Self("M-8 -3H8V9H-8ZM0 9V-3C-10 -5 -4 -14 0 -3C4 -14 10 -5 0 -3");
    const HOURGLASS: Self = Self("M-7 -9H7C7 0 -7 0 -7 9H7C7 0 -7 0 -7 -9Z");

    pub(crate) fn of_effect(effect: Effect) -> Self {
        match effect {
            Effect::Click(_) => Self::DROP,
            Effect::Share(_) => Self::RIPPLE,
            Effect::AutoClicks(_) => Self::BOLT,
            Effect::Output(_) => Self::LILY,
            Effect::PerAchievement(_) => Self::STAR,
            Effect::PerType(_) => Self::WEB,
            Effect::Global(_) => Self::HEART,
            Effect::EarlyLake => Self::WAVES,
            Effect::GeneratorPrices(_) => Self::TAG,
            Effect::UpgradePrices(_) => Self::BOOK,
            Effect::StartTadpoles(_) => Self::EGG,
            Effect::StartOwned(_) => Self::GIFT,
            Effect::OfflineHold(_) => Self::MOON,
            Effect::OfflineCap(_) | Effect::OfflineWindow(_) => Self::HOURGLASS,
        }
    }

    pub(crate) fn of_metric(metric: Metric) -> Self {
        match metric {
            Metric::Clicks => Self::DROP,
            Metric::Tadpoles => Self::EGG,
            Metric::Generators => Self::LILY,
            Metric::Output => Self::WAVES,
            Metric::Generations => Self::HELIX,
            Metric::Capstones | Metric::Convergence => Self::TREE,
            Metric::Types => Self::WEB,
            Metric::HoursAway => Self::MOON,
            Metric::QuickRuns => Self::BOLT,
        }
    }

    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        Picture::new(self, [24.0, 24.0], |canvas| canvas.stroke(self.0, 1.9, WHITE))
            .tinted(colour)
            .paint(painter, Rect::from_center_size(centre, Vec2::splat(size)));
    }
}
