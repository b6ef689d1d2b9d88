//! PLAFEE's screens: notices in, intents out.

mod app;
mod arcade;
mod art;
mod club;
mod cosmetics;
mod dresser;
mod look;
mod manner;
mod news;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod platform;
mod playback;
mod screens;
mod sentences;
mod sound;
mod tables;
#[cfg(test)]
mod tests;
mod theme;
mod ui_map;
mod visit;
mod widgets;
mod zoom;

pub use app::App;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{WindowError, run};
pub use ui_map::UiMap;
