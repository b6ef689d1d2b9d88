//! A page has one thread, and the browser's storage for files.

mod doorstep;
mod files;
mod lease;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use doorstep::Doorstep;
pub(crate) use files::{append, default_home, exists, list, read, remove, rename, replace, sync};
pub(crate) use lease::claim_identity;

pub(crate) const HAS_DHT: bool = false;

pub(crate) struct Task;

impl Task {
    /// A page cannot block: the room finishes on its own.
    pub(crate) fn wait(self) {}
}

pub(crate) fn spawn_room<F: Future<Output = ()> + 'static>(room: impl FnOnce() -> F) -> Task {
    wasm_bindgen_futures::spawn_local(room());
    Task
}

pub(crate) fn spawn_thinking(bots: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(bots);
}

/// What may cross threads, where there are some.
pub trait MaybeSend {}
impl<T> MaybeSend for T {}

pub(crate) fn spawn_errand(errand: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(errand);
}

/// A page cannot wait for it.
pub(crate) use self::spawn_errand as spawn_last_errand;

/// For slow work inside an errand. The page waits for it.
pub async fn run_blocking<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Lets the page paint between two slices of thought.
pub(crate) async fn breathe() {
    futures_timer::Delay::new(Duration::ZERO).await;
}

/// Bots already give way to the page, so the room's loop always comes to rest.
pub(crate) async fn share_thread() {}

/// A page never waits for the disk.
pub(crate) async fn let_frames_leave() {}

pub(crate) struct Claim;

/// A page reads and writes in one go.
pub(crate) fn take_turn(_: &Path) -> io::Result<Claim> {
    Ok(Claim)
}

/// Asks the browser to fill the screen with the page, or to stop. False if it cannot.
pub fn fill_screen(is_wanted: bool) -> bool {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else {
        return false;
    };
    if !is_wanted {
        document.exit_fullscreen();
    }
    !is_wanted || document.document_element().is_some_and(|page| page.request_fullscreen().is_ok())
}

/// A page is not shown the system's fonts, so `done` gets none.
pub fn find_font(
    _: Vec<char>,
    _: usize,
    done: impl FnOnce(Option<(Vec<u8>, u32)>) + Send + 'static,
) {
    done(None);
}

/// Whether the page fills the screen.
pub fn fills_screen() -> Option<bool> {
    Some(web_sys::window()?.document()?.fullscreen_element().is_some())
}

/// Whether the system asks pages to keep still.
pub fn asks_for_reduced_motion() -> bool {
    let ask =
        |window: web_sys::Window| window.match_media("(prefers-reduced-motion: reduce)").ok()?;
    web_sys::window().and_then(ask).is_some_and(|query| query.matches())
}

/// A page has no environment: its global variables stand in, which no link can set.
pub fn variable(name: &str) -> Option<String> {
    web_sys::window()?.get(name)?.as_string()
}

/// The address of the folder that this page came from.
pub fn page_address() -> String {
    let address = web_sys::window().and_then(|window| window.location().href().ok());
    let path = address.as_deref().and_then(|it| it.split(['?', '#']).next()).unwrap_or_default();
    path.rsplit_once('/').map_or(path, |(folder, _)| folder).to_owned()
}

/// A page that serves the browser client to anyone who opens a link.
pub(crate) fn own_page() -> Option<String> {
    Some(page_address().trim_end_matches('/').to_owned())
}

/// The loader tells of a crash when it happens.
pub(crate) fn take_crash(_: &Path) -> Option<PathBuf> {
    None
}
