//! Which tab is which identity. Web Locks need HTTPS, which a host on a LAN has not, so a tab
//! holds a lease that it renews. One that the system has put to sleep loses it to a new tab.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use futures_timer::Delay;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::{Claim, files};

const RENEWAL: Duration = Duration::from_secs(2);
const TERM: Duration = Duration::from_secs(15);
/// In `sessionStorage`, which is the tab's own and outlives a reload.
const LAST_IDENTITY: &str = "plafee/identity";

#[derive(Clone)]
struct Lease {
    path: PathBuf,
    tab: [u8; 16],
}

impl Lease {
    fn is_free(&self) -> bool {
        files::made_at(&self.path).is_none_or(|at| at.elapsed().is_ok_and(|age| age > TERM))
    }

    fn is_anothers(&self) -> bool {
        files::read(&self.path, self.tab.len()).is_ok_and(|holder| holder != self.tab)
    }

    /// For as long as the page lasts.
    fn hold(self, window: web_sys::Window) {
        let lease = self.clone();
        let release = Closure::<dyn Fn()>::new(move || {
            if !lease.is_anothers() {
                // Otherwise it runs out.
                files::remove(&lease.path).ok();
            }
        });
        window.set_onpagehide(Some(release.into_js_value().unchecked_ref()));
        wasm_bindgen_futures::spawn_local(async move {
            while !self.is_anothers() {
                // A storage that is full is told by the files that matter.
                files::replace(&self.path, &self.tab).ok();
                Delay::new(RENEWAL).await;
            }
            // Two tabs with one key would keep taking the seat from each other.
            window.location().reload().ok();
        });
    }
}

/// The folder of this tab's identity before a reload, else of the first that no tab holds.
pub(crate) fn claim_identity(home: &Path) -> io::Result<(PathBuf, Claim)> {
    let window = web_sys::window().ok_or_else(|| io::Error::other("there is no window"))?;
    let session = window.session_storage().ok().flatten();
    let last = session.as_ref().and_then(|it| it.get_item(LAST_IDENTITY).ok()??.parse().ok());
    let mut tab = [0; 16];
    getrandom::fill(&mut tab).map_err(|cause| io::Error::other(cause.to_string()))?;

    for number in last.into_iter().chain(1u32..) {
        let folder = home.join("identities").join(number.to_string());
        let lease = Lease { path: folder.join("lease"), tab };
        if lease.is_free() {
            files::replace(&lease.path, &tab)?;
            lease.hold(window);
            session.and_then(|it| it.set_item(LAST_IDENTITY, &number.to_string()).ok());
            return Ok((folder, Claim));
        }
    }
    unreachable!("there are more numbers than tabs")
}
