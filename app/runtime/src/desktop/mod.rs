//! Threads and files, where there are some.

mod crash;
mod doorstep;
mod files;
mod fonts;
mod reduced_motion;

use std::sync::LazyLock;
use std::thread::JoinHandle;

pub use crash::log_crashes;
pub(crate) use crash::take_crash;
pub(crate) use doorstep::Doorstep;
pub(crate) use files::{
    Claim, append, claim_identity, default_home, exists, list, read, remove, rename, replace, sync,
    take_turn,
};
pub use fonts::find_font;
pub use plafee_p2p::interface_ips;
pub use reduced_motion::asks_for_reduced_motion;

pub(crate) const HAS_DHT: bool = true;

/// A desktop serves the browser client only to its LAN, and only while it runs.
pub(crate) fn own_page() -> Option<String> {
    None
}

/// For a page, which must ask its browser. False here: a window's own commands do it.
pub fn fill_screen(_: bool) -> bool {
    false
}

/// Whether a page fills the screen. `None` here: a window knows.
pub fn fills_screen() -> Option<bool> {
    None
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

pub(crate) struct Task(JoinHandle<()>);

impl Task {
    pub(crate) fn wait(self) {
        if self.0.join().is_err() {
            tracing::error!("the room's thread panicked");
        }
    }
}

/// Runs a room on a thread of its own, so that no window, minimised or busy, holds it up.
pub(crate) fn spawn_room<F: Future<Output = ()>>(
    room: impl FnOnce() -> F + Send + 'static,
) -> Task {
    Task(std::thread::spawn(|| new_runtime().block_on(room())))
}

fn new_runtime() -> tokio::runtime::Runtime {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("the system can give a runtime its few descriptors")
}

pub(crate) fn spawn_thinking(bots: impl Future<Output = ()> + Send + 'static) {
    std::thread::spawn(|| futures::executor::block_on(bots));
}

/// What may cross threads, where there are some.
pub trait MaybeSend: Send {}
impl<T: Send> MaybeSend for T {}

/// Errands share one thread, which lasts as long as the program.
pub(crate) fn spawn_errand(errand: impl Future<Output = ()> + Send + 'static) {
    static ERRANDS: LazyLock<tokio::runtime::Handle> = LazyLock::new(|| {
        let runtime = new_runtime();
        let handle = runtime.handle().clone();
        std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
        handle
    });
    ERRANDS.spawn(errand);
}

/// Holds up the closing app for it, but only for a moment.
pub(crate) fn spawn_last_errand(errand: impl Future<Output = ()> + Send + 'static) {
    let (running, ended) = std::sync::mpsc::channel::<()>();
    spawn_errand(async move {
        errand.await;
        drop(running);
    });
    ended.recv_timeout(std::time::Duration::from_millis(400)).ok();
}

/// For slow work inside an errand, which would hold up the others.
pub async fn run_blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|fault| std::panic::resume_unwind(fault.into_panic()))
}

/// Bots have their thread to themselves.
pub(crate) async fn breathe() {}

/// Lets the network's tasks, which share the room's thread, run during a long string of bot moves.
pub(crate) async fn share_thread() {
    tokio::task::coop::consume_budget().await;
}

/// Lets the network's tasks send what is queued, before the room's thread waits for the disk. The
/// pause also leaves the core to whichever thread has just been woken to show the move.
pub(crate) async fn let_frames_leave() {
    tokio::time::sleep(std::time::Duration::from_millis(1)).await;
}
