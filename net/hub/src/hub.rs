//! A running hub.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::middleware::from_fn;
use axum::routing::get;
use serde_json::json;
use tokio::net::TcpListener;
use url::Url;

use crate::gateway::{self, Gateway, MailConfig, json_reply};
use crate::server::{Server, allow_any_origin};
use crate::{Database, HubError};

#[derive(Clone)]
pub struct HubConfig {
    pub listen: SocketAddr,
    /// Where players reach the hub, if not at `listen`.
    pub public_url: Option<String>,
    /// With none, addresses are not confirmed, and only the operator can reset a password.
    pub mail: Option<MailConfig>,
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
            public_url: None,
            mail: None,
            behind_proxy: false,
            auth_limit: Self::DEFAULT_AUTH_LIMIT,
            loopback_only: false,
        }
    }

    /// [`Hub::start`] checks this too. Asking first saves starting a database for nothing.
    pub fn check(&self) -> Result<(), HubError> {
        self.address()?;
        self.public_url()?;
        self.mail.iter().try_for_each(|mail| mail.check(self.loopback_only))
    }

    fn address(&self) -> Result<SocketAddr, HubError> {
        match self.listen.ip() {
            ip if !self.loopback_only || ip.is_loopback() => Ok(self.listen),
            ip if ip.is_unspecified() => Ok((Ipv4Addr::LOCALHOST, self.listen.port()).into()),
            _ => Err(HubError::Setting("on loopback, the hub can listen only on 127.0.0.1")),
        }
    }

    fn public_url(&self) -> Result<Option<String>, HubError> {
        let Some(typed) = &self.public_url else { return Ok(None) };
        let url = Url::parse(typed).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url.ok_or(HubError::Setting("a public URL starts with https:// or http://"))?;
        Ok(Some(url.as_str().trim_end_matches('/').to_owned()))
    }
}

/// It serves until it is stopped or dropped.
pub struct Hub {
    address: SocketAddr,
    url: String,
    key: String,
    server: Server,
}

impl Hub {
    /// Brings the database up to date, and starts to serve.
    pub async fn start(database: &Database, config: HubConfig) -> Result<Self, HubError> {
        config.check()?;
        let (address, public_url) = (config.address()?, config.public_url()?);
        let cannot_listen = |cause| HubError::Listen { address, cause };
        let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let gateway = Arc::new(Gateway::open(database, &config).await?);
        let key = gateway.key.clone();
        let url = public_url.clone().unwrap_or_else(|| local_url(address));

        let club_key = key.clone();
        let describe = async move |headers: HeaderMap| {
            // A hub on every interface has many names, and the caller has just used one that works.
            let asked = || Some(format!("http://{}", headers.get(header::HOST)?.to_str().ok()?));
            let url = public_url.or_else(asked).unwrap_or_else(|| local_url(address));
            json_reply(json!({"version": 1, "club": {"url": url, "key": club_key}}))
        };
        let routes = Router::new()
            .route("/.well-known/plafee.json", get(describe))
            .merge(gateway::routes(gateway))
            .layer(from_fn(allow_any_origin));
        Ok(Self { address, url, key, server: Server::start(listener, routes) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The club's publishable key.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Gives the requests under way a few seconds to finish.
    pub async fn stop(self) {
        self.server.stop().await;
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
