//! A running hub.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::middleware::from_fn;
use axum::routing::get;
use plafee_p2p::{HubUrl, Switchboard};
use serde_json::json;
use tokio::net::TcpListener;

use crate::gateway::{self, Gateway, MailConfig, Realtime, TwitchConfig, json_reply};
use crate::server::{Server, allow_any_origin};
use crate::{Database, HubError, Overlays, relay};

#[derive(Clone)]
pub struct HubConfig {
    pub listen: SocketAddr,
    /// For the relay's QUIC. By default the same address and port as `listen`, on UDP.
    pub quic_listen: Option<SocketAddr>,
    /// Where the relay's key is kept. With none, each start has a new one.
    pub key_file: Option<PathBuf>,
    /// Where players reach the hub, if not at `listen`.
    pub public_url: Option<String>,
    /// With none, addresses are not confirmed, and only the operator can reset a password.
    pub mail: Option<MailConfig>,
    /// With none, nobody signs in with Twitch.
    pub twitch: Option<TwitchConfig>,
    /// Takes a caller's address from `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// Sign-ups and codes for each address in five minutes. Sign-ins get five times as many.
    pub auth_limit: NonZeroU32,
    /// Neither listens nor sends mail beyond this machine.
    pub loopback_only: bool,
}

impl HubConfig {
    pub const DEFAULT_AUTH_LIMIT: NonZeroU32 = NonZeroU32::new(30).expect("it is not zero");

    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            quic_listen: None,
            key_file: None,
            public_url: None,
            mail: None,
            twitch: None,
            behind_proxy: false,
            auth_limit: Self::DEFAULT_AUTH_LIMIT,
            loopback_only: false,
        }
    }

    /// [`Hub::start`] checks this too. Asking first saves starting a database for nothing.
    pub fn check(&self) -> Result<(), HubError> {
        self.address()?;
        self.quic_listen.map(|address| self.confine(address)).transpose()?;
        self.public_url()?;
        if let Some(twitch) = &self.twitch {
            twitch.check(self.loopback_only)?;
            if self.public_url.is_none() && !self.address()?.ip().is_loopback() {
                return Err(HubError::Setting("Twitch needs a public URL to send players back to"));
            }
        }
        self.mail.iter().try_for_each(|mail| mail.check(self.loopback_only))
    }

    fn address(&self) -> Result<SocketAddr, HubError> {
        self.confine(self.listen)
    }

    pub(crate) fn confine(&self, address: SocketAddr) -> Result<SocketAddr, HubError> {
        match address.ip() {
            ip if !self.loopback_only || ip.is_loopback() => Ok(address),
            ip if ip.is_unspecified() => Ok((Ipv4Addr::LOCALHOST, address.port()).into()),
            _ => Err(HubError::Setting("on loopback, the hub can listen only on 127.0.0.1")),
        }
    }

    fn public_url(&self) -> Result<Option<String>, HubError> {
        let Some(typed) = &self.public_url else { return Ok(None) };
        let shape = "a public URL starts with https:// or http://, and has at most a plain path";
        Ok(Some(HubUrl::parse(typed).ok_or(HubError::Setting(shape))?.to_string()))
    }
}

/// It serves until it is stopped or dropped.
pub struct Hub {
    address: SocketAddr,
    url: String,
    key: Option<String>,
    server: Server,
    switchboard: Arc<Switchboard>,
    _realtime: Option<Realtime>,
}

impl Hub {
    /// Brings the database up to date, and starts to serve. With no database there is no club.
    pub async fn start<'a>(
        database: impl Into<Option<&'a Database>>,
        config: HubConfig,
    ) -> Result<Self, HubError> {
        config.check()?;
        let (address, public_url) = (config.address()?, config.public_url()?);
        let cannot_listen = |cause| HubError::Listen { address, cause };
        let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let switchboard = Arc::new(relay::start(&config, address)?);
        let url = public_url.clone().unwrap_or_else(|| local_url(address));
        let (gateway, realtime) = match database.into() {
            Some(database) => {
                let gateway = Arc::new(Gateway::open(database, &config, &url).await?);
                (Some(gateway.clone()), Some(Realtime::start(gateway, database).await?))
            }
            None => (None, None),
        };
        let key = gateway.as_ref().map(|gateway| gateway.key.clone());

        let (club_key, described) = (key.clone(), switchboard.clone());
        let bundle = crate::Bundle::installed();
        let pages = bundle.routes();
        let describe = async move |headers: HeaderMap| {
            // A hub on every interface has many names, and the caller has just used one that works.
            let asked = || Some(format!("http://{}", headers.get(header::HOST)?.to_str().ok()?));
            let url = public_url.or_else(asked).unwrap_or_else(|| local_url(address));
            let addresses = HubUrl::parse(&url).map(|url| described.addresses(&url));
            let club = club_key.map(|key| json!({"url": url, "key": key}));
            let web = bundle.is_there();
            json_reply(json!({"version": 1, "addresses": addresses, "web": web, "club": club}))
        };
        let routes = Router::new()
            .route("/.well-known/plafee.json", get(describe))
            .merge(relay::routes(switchboard.clone(), config.behind_proxy))
            .merge(gateway.map(gateway::routes).unwrap_or_default())
            .merge(
                key.as_deref().map(|key| Overlays::of_own_club(key).routes()).unwrap_or_default(),
            )
            .merge(pages)
            .merge(realtime.as_ref().map(|it| it.routes(config.behind_proxy)).unwrap_or_default())
            .layer(from_fn(allow_any_origin));
        let server = Server::start(listener, routes);
        Ok(Self { address, url, key, server, switchboard, _realtime: realtime })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn quic_address(&self) -> SocketAddr {
        self.switchboard.quic_address()
    }

    /// The club's publishable key, or nothing if there is no club.
    pub fn key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    /// Gives the requests under way a few seconds to finish.
    pub async fn stop(self) {
        tokio::join!(self.server.stop(), self.switchboard.stop());
    }
}

fn local_url(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}", address.port())
    } else {
        format!("http://{address}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DatabaseConfig;

    /// These read settings, and open no socket.
    #[test]
    fn loopback_refuses_every_setting_that_leaves_the_machine() {
        let at = |listen: &str| HubConfig {
            loopback_only: true,
            ..HubConfig::new(listen.parse().unwrap())
        };
        assert_eq!(at("0.0.0.0:80").address().unwrap().to_string(), "127.0.0.1:80");
        assert!(at("192.0.2.1:80").check().is_err());

        let mail = |url: &str| MailConfig { smtp_url: url.into(), from: "club@example.org".into() };
        assert!(mail("smtps://mail.example").check(true).is_err());
        assert!(mail("smtps://localhost").check(true).is_ok());

        let database = |url: &str| {
            let (url, private) = (Some(url.into()), DatabaseConfig::private("", None));
            Database::start(&DatabaseConfig { url, loopback_only: true, ..private })
        };
        assert!(database("postgresql://db.example/club").is_err());
        assert!(database("postgresql://localhost/club?hostaddr=192.0.2.1").is_err());
        let here = database("postgresql://ann:hunter2@localhost/club").unwrap();
        assert_eq!(here.url(), "postgresql://ann@localhost/club");
    }

    #[test]
    fn an_smtp_password_never_crosses_the_network_in_clear() {
        let allowed = |url: &str| {
            MailConfig { smtp_url: url.into(), from: "club@example.org".into() }
                .check(false)
                .is_ok()
        };
        assert!(
            allowed("smtps://a:b@mail.example") && allowed("smtp://a:b@mail.example?tls=required")
        );
        assert!(!allowed("smtp://a:b@mail.example"));
        assert!(!allowed("smtp://a:b@mail.example?tls=opportunistic"));
    }
}
