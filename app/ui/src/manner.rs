//! How things move and glow. It is kept in the context, where any painter can ask for it.

use egui::style::ScrollAnimation;
use egui::{Context, Id};
use plafee_runtime::{Animations, Backdrop};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Manner {
    pub animations: Animations,
    pub backdrop: Backdrop,
    pub glows: bool,
}

impl Manner {
    pub(crate) fn of(ctx: &Context) -> Self {
        let usual = Self { animations: Animations::Full, backdrop: Backdrop::Grid, glows: true };
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(usual)
    }

    pub(crate) fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        ctx.all_styles_mut(|style| {
            (style.animation_time, style.scroll_animation) = match self.animations {
                Animations::Off => (0.0, ScrollAnimation::none()),
                Animations::Light | Animations::Full => (0.12, ScrollAnimation::default()),
            };
        });
    }
}
