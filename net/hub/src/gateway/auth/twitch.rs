//! Asking Twitch who someone is.

use std::time::Duration;

use reqwest::RequestBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use url::{Host, Url};

use crate::HubError;
use crate::gateway::Refusal;

/// Two requests fit in the time that the gateway allows one of its own.
const TIMEOUT: Duration = Duration::from_secs(15);

/// An application of the "confidential" type, from Twitch's developer console.
#[derive(Clone)]
pub struct TwitchConfig {
    pub client_id: String,
    pub client_secret: String,
    /// Copies of the browser client, other than the hub's own, that may sign players in.
    pub pages: Vec<String>,
    /// A server that stands in for Twitch, for tests.
    pub stand_in: Option<String>,
}

impl TwitchConfig {
    pub(crate) fn check(&self, loopback_only: bool) -> Result<(), HubError> {
        let is_word = |typed: &str| {
            !typed.trim().is_empty() && typed.trim().bytes().all(|it| it.is_ascii_alphanumeric())
        };
        if !is_word(&self.client_id) || !is_word(&self.client_secret) {
            return Err(HubError::Setting("Twitch's client id and secret are letters and digits"));
        }
        self.pages.iter().try_for_each(|page| folder(page).map(drop))?;
        let stand_in = self.stand_in.as_deref().map(folder).transpose()?;
        if loopback_only && stand_in.is_none_or(|url| url.host_str() != Some("127.0.0.1")) {
            return Err(HubError::Setting("on loopback, Twitch must be a stand-in on 127.0.0.1"));
        }
        Ok(())
    }
}

fn folder(typed: &str) -> Result<Url, HubError> {
    let url = Url::parse(&format!("{}/", typed.trim().trim_end_matches('/'))).ok();
    url.filter(|url| ["http", "https"].contains(&url.scheme()) && url.query().is_none())
        .ok_or(HubError::Setting("a URL for Twitch starts with https:// or http://"))
}

/// As `helix/users` gives it.
#[derive(Deserialize)]
pub(super) struct TwitchUser {
    pub(super) id: String,
    pub(super) login: String,
    pub(super) display_name: String,
    /// Twitch gives only one that it has verified.
    pub(super) email: Option<String>,
}

pub(super) struct Twitch {
    client_id: String,
    client_secret: String,
    oauth: Url,
    helix: Url,
    callback: String,
    pages: Vec<Url>,
    http: reqwest::Client,
}

impl Twitch {
    pub(super) fn new(config: &TwitchConfig, hub_url: &str) -> Result<Self, HubError> {
        let at = |real| folder(config.stand_in.as_deref().unwrap_or(real));
        let pages = config.pages.iter().map(String::as_str).chain([hub_url]);
        let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        let http = if config.stand_in.is_some() { http.no_proxy() } else { http };
        Ok(Self {
            client_id: config.client_id.trim().to_owned(),
            client_secret: config.client_secret.trim().to_owned(),
            oauth: at("https://id.twitch.tv")?,
            helix: at("https://api.twitch.tv")?,
            callback: format!("{}auth/v1/callback", folder(hub_url)?),
            pages: pages.map(folder).collect::<Result<_, _>>()?,
            http: http.timeout(TIMEOUT).build().expect("the TLS roots are built in"),
        })
    }

    /// Whoever gets the code and chose the challenge gets the account. So it goes only to the
    /// player's own machine, or to a page that the operator trusts.
    pub(super) fn may_return_to(&self, place: &Url) -> bool {
        let is_own_machine = match place.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            _ => false,
        };
        let is_under =
            |page: &Url| page.origin() == place.origin() && place.path().starts_with(page.path());
        is_own_machine && place.scheme() == "http" || self.pages.iter().any(is_under)
    }

    pub(super) fn consent_page(&self, state: &str) -> String {
        let query = url::form_urlencoded::Serializer::new(String::new())
            .append_pair("client_id", &self.client_id)
            .append_pair("redirect_uri", &self.callback)
            .append_pair("response_type", "code")
            .append_pair("scope", "user:read:email")
            .append_pair("state", state)
            .finish();
        format!("{}oauth2/authorize?{query}", self.oauth)
    }

    /// Twitch's tokens serve this once, and are not kept.
    pub(super) async fn user_of(&self, code: &str) -> Result<TwitchUser, Refusal> {
        #[derive(Deserialize)]
        struct Granted {
            access_token: String,
        }
        #[derive(Deserialize)]
        struct Users {
            data: (TwitchUser,),
        }
        let form = [
            ("client_id", &*self.client_id),
            ("client_secret", &self.client_secret),
            ("code", code),
            ("grant_type", "authorization_code"),
            ("redirect_uri", &self.callback),
        ];
        let token = self.http.post(format!("{}oauth2/token", self.oauth)).form(&form);
        let Granted { access_token } = ask(token).await?;
        let users = self.http.get(format!("{}helix/users", self.helix)).bearer_auth(access_token);
        Ok(ask::<Users>(users.header("client-id", &self.client_id)).await?.data.0)
    }
}

async fn ask<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Refusal> {
    let failed = |cause: &dyn std::fmt::Display| {
        tracing::warn!("a sign-in with Twitch failed: {cause}");
        Refusal::new(500, "twitch_failed", "Twitch did not say who is signing in")
    };
    let response = request.send().await.map_err(|cause| failed(&cause))?;
    let status = response.status();
    let body = response.bytes().await.map_err(|cause| failed(&cause))?;
    if !status.is_success() {
        // It is how an operator learns that the secret is wrong.
        let body: serde_json::Value = serde_json::from_slice(&body).unwrap_or_default();
        return Err(failed(&format!("HTTP {status}, {}", body["message"])));
    }
    serde_json::from_slice(&body).map_err(|_| failed(&"the answer is not as documented"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(stand_in: Option<&str>) -> TwitchConfig {
        TwitchConfig {
            client_id: "id".into(),
            client_secret: "secret\n".into(),
            pages: vec!["https://pages.example/plafee".into()],
            stand_in: stand_in.map(str::to_owned),
        }
    }

    /// This reads settings, and opens no socket.
    #[test]
    fn on_loopback_twitch_is_a_stand_in_on_this_machine() {
        assert!(config(None).check(false).is_ok() && config(None).check(true).is_err());
        assert!(config(Some("http://127.0.0.1.example")).check(true).is_err());
        assert!(config(Some("http://127.0.0.1:9/")).check(true).is_ok());
    }

    #[test]
    fn a_code_goes_only_to_the_players_machine_or_a_trusted_page() {
        let twitch =
            Twitch::new(&config(Some("http://127.0.0.1:9")), "https://hub.example").unwrap();
        let allows = |place: &str| twitch.may_return_to(&place.parse().unwrap());
        let trusted =
            ["http://127.0.0.1:5/a", "https://hub.example/", "https://pages.example/plafee/"];
        assert!(trusted.into_iter().all(allows));
        let others = [
            "http://hub.example/",
            "https://hub.example.org/",
            "https://hub.example@other.example/",
            "https://pages.example/plafee/../other/",
            "https://pages.example/plafee-2/",
        ];
        assert!(!others.into_iter().any(allows));
    }
}
