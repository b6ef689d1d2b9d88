//! Where a club is.

use data_encoding::BASE64URL_NOPAD;
use serde::Deserialize;
use serde_json::Value;
use url::{Host, Url};

use crate::{ClubError, http};

/// A club's URL and its publishable key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubAddress {
    url: Url,
    key: String,
}

impl ClubAddress {
    /// Refuses a secret key, which would give whoever holds this device every right.
    pub fn new(url: &str, key: &str) -> Result<Self, ClubError> {
        let key = key.trim();
        if is_secret(key) {
            return Err(ClubError::SecretKey);
        }
        if !(1..=2048).contains(&key.len()) || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(ClubError::BadKey);
        }
        Ok(Self { url: base(url)?, key: key.to_owned() })
    }

    /// Asks a hub where its club is.
    pub async fn discover(hub_url: &str) -> Result<Self, ClubError> {
        #[derive(Deserialize)]
        struct Hub {
            #[expect(dead_code, reason = "it tells a hub's answer from any other JSON")]
            version: u64,
            club: Option<Named>,
        }
        #[derive(Deserialize)]
        struct Named {
            url: String,
            key: String,
        }
        let hub_url = base(hub_url)?;
        let request = http::client(&hub_url).get(format!("{hub_url}.well-known/plafee.json"));
        let hub: Hub = http::send(request.timeout(http::TIMEOUT))
            .await
            .map_err(|error| if error.is_passing() { error } else { ClubError::NotAHub })?;
        let Named { url, key } = hub.club.ok_or(ClubError::NoClub)?;
        let club = Self::new(&url, &key)?;
        if hub_url.scheme() == "https" && club.url.scheme() != "https" {
            return Err(ClubError::InsecureClub);
        }
        Ok(club)
    }

    /// With no slash at the end.
    pub fn url(&self) -> &str {
        self.url.as_str().trim_end_matches('/')
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is_on_this_machine(&self) -> bool {
        is_loopback(&self.url)
    }

    /// Whether a password would cross the network unencrypted. Ask the player before sending one.
    pub fn exposes_passwords(&self) -> bool {
        self.url.scheme() == "http" && !self.is_on_this_machine()
    }

    pub(crate) fn base(&self) -> &Url {
        &self.url
    }
}

/// It ends in a slash, so that a club can be under a path of a proxy's.
fn base(typed: &str) -> Result<Url, ClubError> {
    let url = Url::parse(&format!("{}/", typed.trim().trim_end_matches('/'))).ok();
    let is_plain = |url: &Url| {
        ["http", "https"].contains(&url.scheme())
            && url.username().is_empty()
            && url.password().or(url.query()).or(url.fragment()).is_none()
    };
    url.filter(is_plain).ok_or(ClubError::BadUrl)
}

pub(crate) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// Supabase's older keys are JWTs, of which only the one for `anon` is public.
fn is_secret(key: &str) -> bool {
    let claims = || {
        let claims = BASE64URL_NOPAD.decode(key.split('.').nth(1)?.as_bytes()).ok()?;
        serde_json::from_slice::<Value>(&claims).ok()
    };
    key.starts_with("sb_secret_")
        || key.starts_with("sbp_")
        || claims().is_some_and(|claims| claims["role"] != "anon")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_key_is_refused_in_either_form() {
        let with = |key: &str| ClubAddress::new("https://club.example", key).err();
        let jwt = |role| {
            format!(
                "e30.{}.c2ln",
                BASE64URL_NOPAD.encode(format!(r#"{{"role":"{role}"}}"#).as_bytes())
            )
        };
        assert_eq!(with(" sb_secret_abc"), Some(ClubError::SecretKey));
        assert_eq!(with(&jwt("service_role")), Some(ClubError::SecretKey));
        assert_eq!(with("two\nlines"), Some(ClubError::BadKey));
        assert_eq!((with(&jwt("anon")), with("sb_publishable_abc")), (None, None));
    }

    #[test]
    fn only_plain_http_to_another_machine_exposes_a_password() {
        let exposes = |url: &str| ClubAddress::new(url, "key").unwrap().exposes_passwords();
        let safe =
            ["https://club.example", "http://localhost:8787", "http://127.0.0.1/", "http://[::1]"];
        assert!(!safe.into_iter().any(exposes));
        assert!(
            ["http://192.0.2.7", "http://localhost.example", "http://127.0.0.1.example"]
                .into_iter()
                .all(exposes)
        );
    }

    #[test]
    fn a_url_is_tidied_or_refused() {
        let tidied = ClubAddress::new(" HTTPS://Club.example/play// ", "key").unwrap();
        assert_eq!(tidied.url(), "https://club.example/play");
        for url in [
            "",
            "club.example",
            "ftp://club.example",
            "http://localhost@club.example",
            "http://a?b",
        ] {
            assert_eq!(ClubAddress::new(url, "key"), Err(ClubError::BadUrl), "{url}");
        }
    }
}
