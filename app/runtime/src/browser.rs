//! A page has one thread, and files that last as long as it does.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use web_time::SystemTime;

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, (Vec<u8>, SystemTime)>> = RefCell::default();
}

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

pub(crate) struct Claim;

pub(crate) fn default_home() -> Option<PathBuf> {
    Some(PathBuf::from("plafee"))
}

pub(crate) fn claim_identity(home: &Path) -> io::Result<(PathBuf, Claim)> {
    Ok((home.to_owned(), Claim))
}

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

pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let bytes = FILES.with_borrow(|files| {
        files.get(path).map(|(bytes, _)| bytes.iter().copied().take(limit).collect())
    });
    bytes.ok_or(io::ErrorKind::NotFound.into())
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    FILES.with_borrow_mut(|files| {
        files.insert(path.to_owned(), (bytes.to_vec(), SystemTime::now()))
    });
    Ok(())
}

pub(crate) fn append(path: &Path, bytes: &[u8], _sync: bool) -> io::Result<()> {
    FILES
        .with_borrow_mut(|files| files.get_mut(path).map(|(file, _)| file.extend(bytes)))
        .ok_or(io::ErrorKind::NotFound.into())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    FILES.with_borrow_mut(|files| files.remove(path));
    Ok(())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from, usize::MAX)?)?;
    remove(from)
}

pub(crate) fn exists(path: &Path) -> bool {
    FILES.with_borrow(|files| files.contains_key(path))
}

pub(crate) fn list(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let in_folder = |(path, (_, at)): (&PathBuf, &(_, SystemTime))| {
        (path.parent() == Some(folder)).then(|| (path.clone(), *at))
    };
    FILES.with_borrow(|files| files.iter().filter_map(in_folder).collect())
}
