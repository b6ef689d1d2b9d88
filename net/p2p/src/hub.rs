//! From a hub's URL to its relay.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId};
use plafee_room::{Address, Audience, HubFault, Transport};
use serde::Deserialize;
use url::{Host, Url};

use crate::address::{Scope, is_public};
use crate::platform;

/// Under a hub's URL, where its relay takes WebSockets.
pub const RELAY_PATH: &str = "/p2p";
const DESCRIPTION_PATH: &str = "/.well-known/plafee.json";
pub(crate) const MAX_DESCRIPTION: usize = 16 << 10;
const TIMEOUT: Duration = Duration::from_secs(10);

/// It has no user, query or fragment, and a plain path, for it may come from a stranger's link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HubUrl(Url);

/// Where a relay takes connections.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Located {
    pub(crate) peer: PeerId,
    pub(crate) addresses: Vec<Multiaddr>,
    /// False if only its own machine or LAN can reach it.
    pub(crate) is_public: bool,
    /// Whether it serves the browser client.
    pub(crate) has_page: bool,
}

impl HubUrl {
    pub fn parse(typed: &str) -> Option<Self> {
        let url = Url::parse(typed.trim()).ok()?;
        let is_plain = ["http", "https"].contains(&url.scheme())
            && url.username().is_empty()
            && url.password().or(url.query()).or(url.fragment()).is_none()
            && url.path().bytes().all(|c| c.is_ascii_alphanumeric() || b"/-_.~".contains(&c))
            && url.as_str().len() <= Address::MAX_LENGTH;
        is_plain.then_some(Self(url))
    }

    /// Who can open it, as far as its host's name tells.
    pub fn audience(&self) -> Audience {
        match self.0.host() {
            Some(Host::Ipv4(ip)) if ip.is_loopback() => Audience::ThisMachine,
            Some(Host::Ipv6(ip)) if ip.is_loopback() => Audience::ThisMachine,
            Some(Host::Domain("localhost")) => Audience::ThisMachine,
            Some(Host::Ipv4(ip)) if !is_public(ip) => Audience::ThisNetwork,
            Some(Host::Domain(name)) if name.ends_with(".local") || !name.contains('.') => {
                Audience::ThisNetwork
            }
            _ => Audience::Anywhere,
        }
    }

    pub(crate) fn address(&self) -> Address {
        Address(self.to_string().into_bytes())
    }

    pub(crate) fn is_within(&self, scope: &Scope) -> bool {
        let is_allowed = match self.0.host() {
            Some(Host::Ipv4(ip)) => scope.allows(ip),
            _ => !scope.loopback || self.is_on_this_machine(),
        };
        is_allowed && scope.transports.iter().any(|&transport| transport != Transport::WebRtc)
    }

    pub(crate) fn is_on_this_machine(&self) -> bool {
        matches!(self.0.host_str(), Some("localhost" | "127.0.0.1"))
    }

    /// The relay's addresses, with no peer id: QUIC on this port if any, then WebSocket.
    pub(crate) fn relay_addresses(&self, quic_port: Option<u16>) -> Vec<Multiaddr> {
        let host = Multiaddr::from(match self.0.host().expect("an HTTP URL has a host") {
            Host::Ipv4(ip) => Protocol::Ip4(ip),
            Host::Ipv6(ip) => Protocol::Ip6(ip),
            Host::Domain(name) => Protocol::Dns(name.into()),
        });
        let mut socket = host.clone().with(Protocol::Tcp(self.port()));
        if self.0.scheme() == "https" {
            socket.push(Protocol::Tls);
        }
        let path = format!("{}{RELAY_PATH}", self.0.path().trim_end_matches('/'));
        let quic = quic_port.map(|port| host.with(Protocol::Udp(port)).with(Protocol::QuicV1));
        quic.into_iter().chain([socket.with(Protocol::Ws(path.into()))]).collect()
    }

    fn port(&self) -> u16 {
        self.0.port_or_known_default().expect("HTTP has a default port")
    }

    /// Asks the hub for its key and its QUIC port. Whatever else it says, only its own host is dialled.
    pub(crate) async fn locate(self, scope: Scope) -> Result<Located, HubFault> {
        let request = platform::http_client().get(format!("{self}{DESCRIPTION_PATH}"));
        let response = request.timeout(TIMEOUT).send().await.map_err(|error| fault(&error))?;
        match response.status().as_u16() {
            200 => {}
            // A proxy's word for a hub that is down.
            429 | 500.. => return Err(HubFault::Down),
            _ => return Err(HubFault::NotAHub),
        }
        let (body, remote) = platform::read_description(response).await?;
        self.read(&body, remote, &scope).ok_or(HubFault::NotAHub)
    }

    fn read(&self, body: &[u8], remote: Option<SocketAddr>, scope: &Scope) -> Option<Located> {
        #[derive(Deserialize)]
        struct Description {
            addresses: Vec<String>,
            #[serde(default)]
            web: bool,
        }
        let Description { addresses: described, web } = serde_json::from_slice(body).ok()?;
        let described: Vec<Multiaddr> = described.iter().flat_map(|text| text.parse()).collect();
        let parts = || described.iter().flatten();
        let peer =
            parts().find_map(|it| if let Protocol::P2p(id) = it { Some(id) } else { None })?;
        let port = parts().find_map(|it| if let Protocol::Udp(at) = it { Some(at) } else { None });

        let ip = match (remote, self.0.host()) {
            (Some(SocketAddr::V4(remote)), _) => Some(*remote.ip()),
            (_, Some(Host::Ipv4(ip))) => Some(ip),
            (_, Some(Host::Domain("localhost"))) => Some(Ipv4Addr::LOCALHOST),
            _ => None,
        };
        let quic = ip.zip(port).map(|(ip, port)| crate::address::quic(ip, port));
        let mut addresses = scope.select(quic);
        if scope.transports.contains(&Transport::WebSocket) {
            addresses.extend(self.relay_addresses(None));
        }
        Some(Located { peer, addresses, is_public: ip.is_none_or(is_public), has_page: web })
    }
}

/// With no slash at the end.
impl fmt::Display for HubUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

fn fault(error: &reqwest::Error) -> HubFault {
    tracing::debug!(?error, "cannot ask the hub");
    // reqwest wraps rustls's error in a way that leaves only its words.
    let mut causes = std::iter::successors(std::error::Error::source(error), |it| it.source());
    if causes.any(|cause| cause.to_string().contains("peer certificate")) {
        HubFault::Untrusted
    } else {
        HubFault::Down
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: &str = "12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN";

    fn scope(loopback: bool) -> Scope {
        Scope { loopback, is_worldwide: !loopback, transports: Transport::ALL.to_vec() }
    }

    #[test]
    fn a_url_is_tidied_or_refused() {
        let tidied = HubUrl::parse(" HTTPS://Hub.example/play//\r\n").unwrap();
        assert_eq!(tidied.address().hub(), Some("https://hub.example/play"));
        let long = format!("http://{}example", "a.".repeat(80));
        for url in
            ["", "hub.example", "ftp://a", "http://a@b", "http://a/?b", "http://a/%3F", &long]
        {
            assert_eq!(HubUrl::parse(url), None, "{url}");
        }
    }

    #[test]
    fn a_url_is_as_far_from_friends_as_its_address() {
        let pages = [
            ("http://127.0.0.1:8788", Audience::ThisMachine),
            ("http://localhost/play", Audience::ThisMachine),
            ("http://192.168.1.20:8788", Audience::ThisNetwork),
            ("http://attic.local:8787", Audience::ThisNetwork),
            ("http://100.101.102.103:8787", Audience::ThisNetwork),
            ("http://attic", Audience::ThisNetwork),
            ("http://203.0.113.2:8787", Audience::Anywhere),
            ("https://hub.example.org/play", Audience::Anywhere),
        ];
        for (page, audience) in pages {
            assert_eq!(HubUrl::parse(page).unwrap().audience(), audience, "{page}");
        }
    }

    #[test]
    fn loopback_takes_only_a_hub_on_this_machine() {
        let is_taken = |url| HubUrl::parse(url).unwrap().is_within(&scope(true));
        assert!(is_taken("http://127.0.0.1:1") && is_taken("http://localhost"));
        assert!(!is_taken("http://192.0.2.1") && !is_taken("http://localhost.example"));
    }

    #[test]
    fn a_hub_cannot_send_us_to_another_host() {
        let body = format!(r#"{{"addresses": ["junk", "/ip4/10.0.0.1/udp/9/quic-v1/p2p/{ID}"]}}"#);
        let (hub, remote) = (HubUrl::parse("https://hub.example/play").unwrap(), "192.0.2.1:443");
        let located = hub.read(body.as_bytes(), remote.parse().ok(), &scope(false)).unwrap();
        let expected = [
            "/ip4/192.0.2.1/udp/9/quic-v1",
            "/dns/hub.example/tcp/443/tls/x-parity-ws/%2Fplay%2Fp2p",
        ];
        let addresses = expected.map(|text| text.parse().unwrap()).to_vec();
        let peer = ID.parse().unwrap();
        assert_eq!(located, Located { peer, addresses, is_public: true, has_page: false });
        for body in ["<html>", "{}", r#"{"addresses": []}"#] {
            assert_eq!(hub.read(body.as_bytes(), None, &scope(false)), None);
        }
    }
}
