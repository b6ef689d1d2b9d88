//! Everything that is drawn rather than written. All of it is vectors.

mod backdrop;
mod cabinet;
mod canvas;
mod cup;
mod icons;
mod light;
pub(crate) mod logo;
mod textures;

pub(crate) use backdrop::{paint_backdrop, paint_chosen_backdrop, paint_crt};
pub(crate) use cabinet::{CABINET_ASPECT, paint_cabinet, paint_screen};
pub(crate) use canvas::{Canvas, Ink, Picture, circle, ellipse, rounded, star};
pub(crate) use cup::paint_cup;
pub(crate) use icons::Icon;
pub(crate) use light::{glow, halo, neon_frame};
pub(crate) use logo::{paint_flames, paint_kindling, paint_lettering, paint_wordmark};
