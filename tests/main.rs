//! Whole-program tests: real processes, sockets, network namespaces and windows.
#![cfg(test)]

pub mod support {
    #[cfg(unix)]
    pub mod club;
    pub mod lab;
    pub mod lan;
    pub mod peer;
    pub mod run;
    pub mod screen;
    pub mod twitch;
}

mod anywhere;
mod bad_input;
#[cfg(unix)]
mod bridge;
#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod hub;
#[cfg(target_os = "linux")]
mod installed;
mod lan;
#[cfg(unix)]
mod manual;
mod matches;
mod offline;
mod pages;
mod survival;
mod window;
