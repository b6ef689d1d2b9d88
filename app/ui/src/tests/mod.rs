//! The screens, driven by their accessible names and fed notices as a room would.

mod bench;
mod crowd;
mod fit;
mod hands;
mod recording;

#[cfg(unix)]
mod club;
mod connect4;
mod dialogs;
mod flip7;
mod floor;
mod forge;
mod greyscale;
mod home;
mod invitation;
mod keyboard;
mod lobby;
mod mishaps;
mod replays;
mod scopa;
mod scripts;
mod settings;
mod sound;
mod strings;
mod table;
mod themes;
mod truth;
mod uno;
