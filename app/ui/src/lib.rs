//! PLAFEE's screens: notices in, intents out.

mod app;
mod arcade;
mod art;
mod club;
mod cosmetics;
mod dresser;
#[cfg(not(target_arch = "wasm32"))]
mod frame_log;
mod look;
mod manner;
mod news;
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
#[cfg(not(target_arch = "wasm32"))]
mod window;
mod zoom;

pub use app::App;
pub use ui_map::UiMap;
#[cfg(not(target_arch = "wasm32"))]
pub use window::{WindowError, run};
