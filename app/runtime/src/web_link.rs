//! Links that a browser can open: the address of a page that serves the client, then an invite.

use std::net::Ipv4Addr;
use std::sync::Arc;

use plafee_room::{Address, Audience, HubTrouble, Invite};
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
        "this copy of PLAFEE has no browser client: run `cargo xtask web`, or set PLAFEE_WEB to a folder that it made"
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
    /// A hub that is in `trouble` is left out, so that its LAN plays on.
    pub fn web_links(
        &self,
        invite: &Invite,
        trouble: Option<&HubTrouble>,
    ) -> Result<Vec<WebLink>, WebLinkError> {
        if invite.addresses.is_empty() {
            return Err(WebLinkError::NeedsHub);
        }
        let hub = invite.addresses.iter().find_map(Address::hub);
        let hub =
            hub.filter(|url| trouble.is_none_or(|it| it.url != *url)).map(|url| Ok(url.to_owned()));
        let is_relayed = hub.is_some();
        let own = self.serve_page.as_ref().map_or(Err(WebLinkError::NoBundle), |serve| serve());
        let pages = hub.into_iter().chain([own.clone()]).flatten();
        let mut links: Vec<_> = pages.map(|page| WebLink::new(&page, invite, is_relayed)).collect();
        links.dedup_by_key(|link| link.audience);
        own.err().filter(|_| links.is_empty()).map_or(Ok(links), Err)
    }
}

impl WebLink {
    fn new(page: &str, invite: &Invite, is_relayed: bool) -> Self {
        let audience = match audience_of(page) {
            Audience::Anywhere if !is_relayed => Audience::ThisNetwork,
            audience => audience,
        };
        let link = invite.to_string();
        let (_, fragment) = link.split_once('#').expect("a link is all in its fragment");
        Self { url: format!("{}/#{fragment}", page.trim_end_matches('/')), audience }
    }
}

fn audience_of(page: &str) -> Audience {
    let host = page.split(['/', ':']).nth(3).unwrap_or_default();
    match host.parse::<Ipv4Addr>() {
        Ok(ip) if ip.is_loopback() => Audience::ThisMachine,
        Ok(ip) if ip.is_private() || ip.is_link_local() => Audience::ThisNetwork,
        Err(_) if host == "localhost" => Audience::ThisMachine,
        Err(_) if host.ends_with(".local") || !host.contains(['.', '[']) => Audience::ThisNetwork,
        _ => Audience::Anywhere,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_as_far_from_friends_as_its_address() {
        let pages = [
            ("http://127.0.0.1:8788", Audience::ThisMachine),
            ("http://localhost/play", Audience::ThisMachine),
            ("http://192.168.1.20:8788", Audience::ThisNetwork),
            ("http://attic.local:8787", Audience::ThisNetwork),
            ("http://attic", Audience::ThisNetwork),
            ("http://203.0.113.2:8787", Audience::Anywhere),
            ("https://hub.example.org/play", Audience::Anywhere),
        ];
        for (page, audience) in pages {
            assert_eq!(audience_of(page), audience, "{page}");
        }
    }
}
