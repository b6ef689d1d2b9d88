//! Where a tab comes back to after a sign-in: this very page, loaded anew.

use std::io;

use web_sys::Storage;

/// In `sessionStorage`, which is the tab's own and outlives its trip to other sites.
const SECRET: &str = "plafee/sign-in-1";

pub(crate) struct Doorstep;

fn storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

impl Doorstep {
    pub(crate) async fn open() -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn address(&self) -> String {
        format!("{}/", super::page_address())
    }

    /// Keeps `secret` for [`Self::come_back`].
    pub(crate) fn leave(&self, secret: &str) -> io::Result<()> {
        let kept = storage().and_then(|storage| storage.set_item(SECRET, secret).ok());
        kept.ok_or_else(|| io::Error::other("the browser allows no site data"))
    }

    /// That secret, and the query that the page was opened with.
    pub(crate) fn come_back() -> Option<(String, String)> {
        let secret = storage()?.get_item(SECRET).ok()??;
        storage()?.remove_item(SECRET).ok()?;
        let query = web_sys::window()?.location().search().ok()?;
        Some((secret, query.strip_prefix('?')?.to_owned()))
    }

    /// The page is gone before there is an answer.
    pub(crate) async fn wait(self, _: &str) -> io::Result<String> {
        std::future::pending().await
    }
}
