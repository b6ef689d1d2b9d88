//! Links that a browser can open: the address of a page that serves the client, then an invite.

use std::cmp::Reverse;
use std::sync::Arc;

use plafee_p2p::HubUrl;
use plafee_room::{Address, Audience, Coverage, Invite};
use thiserror::Error;

use crate::Device;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebLink {
    pub url: String,
    /// Who can open it.
    pub audience: Audience,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum WebLinkError {
    #[error(
        "this copy of PLAFEE has no browser client: take the `web` folder from a release archive, or make it with \
        `cargo xtask web` in the source, then put it beside the program or name it in PLAFEE_WEB"
    )]
    NoBundle,
    #[error("the browser client cannot be served: {0}")]
    CannotServe(String),
    #[error("a browser can host friends only through a hub")]
    NeedsHub,
}

/// Gives the address of the browser client, once it is being served.
pub type ServePage = Arc<dyn Fn() -> Result<String, WebLinkError> + Send + Sync>;

impl Device {
    /// The ways into a room for a browser, the widest first. There is at least one.
    /// A hub that is down, or has no browser client, is left out, so that its LAN plays on.
    pub fn web_links(
        &self,
        invite: &Invite,
        coverage: &Coverage,
    ) -> Result<Vec<WebLink>, WebLinkError> {
        if invite.addresses.is_empty() {
            return Err(WebLinkError::NeedsHub);
        }
        let hub = invite.addresses.iter().find_map(Address::hub);
        let hub = hub.filter(|url| coverage.trouble.as_ref().is_none_or(|it| it.url != *url));
        let hubs_page = hub.filter(|url| coverage.hub_without_page.as_deref() != Some(url));
        let own = self.serve_page.as_ref().map_or(Err(WebLinkError::NoBundle), |serve| serve());
        let pages = hubs_page.into_iter().chain(own.as_deref().ok());
        let links = WebLink::widest_first(pages, &invite.to_string(), hub.is_some());
        match links.is_empty() {
            true => Err(own.err().unwrap_or(WebLinkError::NeedsHub)),
            false => Ok(links),
        }
    }
}

impl WebLink {
    /// One for each audience. A page's address may be a stranger's word, so it must be a plain URL.
    fn widest_first<'a>(
        pages: impl IntoIterator<Item = &'a str>,
        invite: &str,
        is_relayed: bool,
    ) -> Vec<Self> {
        let (_, fragment) = invite.split_once('#').expect("a link is all in its fragment");
        let widest = if is_relayed { Audience::Anywhere } else { Audience::ThisNetwork };
        let link = |page: HubUrl| Self {
            url: format!("{page}/#{fragment}"),
            audience: page.audience().min(widest),
        };
        let mut links: Vec<_> = pages.into_iter().filter_map(HubUrl::parse).map(link).collect();
        links.sort_by_key(|link| Reverse(link.audience));
        links.dedup_by_key(|link| link.audience);
        links
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_page_comes_first_and_a_deceiving_one_not_at_all() {
        let pages = [
            "https://good.example@evil.example",
            "httpx:run",
            "http://localhost:8787/",
            "http://192.168.1.20:8788",
        ];
        let links = WebLink::widest_first(pages, "plafee://join#CODE", true);
        let urls: Vec<_> = links.iter().map(|link| link.url.as_str()).collect();
        assert_eq!(urls, ["http://192.168.1.20:8788/#CODE", "http://localhost:8787/#CODE"]);
    }
}
