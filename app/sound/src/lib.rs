//! Every sound is computed: there is no recording. A mixer turns [`Order`]s into samples and
//! knows no clock or device; [`Speakers`] run one against whatever output the system has.

mod cue;
mod mixer;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod output;
mod song;
mod songs;
#[cfg(test)]
mod tests;
mod tone;

pub use cue::Cue;
use mixer::Mixer;
pub use mixer::{Levels, Order};
pub use output::Speakers;
pub use songs::Tune;
