//! Where Twitch is, and the one check that every address passes before it is used.

use url::Url;

use crate::BridgeError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoints {
    pub(crate) oauth: Url,
    pub(crate) helix: Url,
    pub(crate) eventsub: Url,
    pub(crate) is_stand_in: bool,
    loopback_only: bool,
}

impl Endpoints {
    /// Twitch's own, or those of one server that stands in for all three.
    pub fn new(stand_in: Option<&str>, loopback_only: bool) -> Result<Self, BridgeError> {
        let stand_in = stand_in.map(|url| url.trim().trim_end_matches('/').to_lowercase());
        let [oauth, helix, eventsub] = match &stand_in {
            Some(url) if !url.starts_with("http") => return Err(BridgeError::BadEndpoint),
            Some(url) => [url.clone(), url.clone(), url.replacen("http", "ws", 1)],
            None => {
                ["https://id.twitch.tv", "https://api.twitch.tv", "wss://eventsub.wss.twitch.tv"]
                    .map(str::to_owned)
            }
        };
        let is_stand_in = stand_in.is_some();
        let admit = |url: String| admit(&url, is_stand_in, loopback_only);
        Ok(Self {
            oauth: admit(oauth + "/oauth2/")?,
            helix: admit(helix + "/helix/")?,
            eventsub: admit(eventsub + "/ws")?,
            is_stand_in,
            loopback_only,
        })
    }

    /// For an address that Twitch gives.
    pub(crate) fn admit(&self, url: &str) -> Result<Url, BridgeError> {
        admit(url, self.is_stand_in, self.loopback_only)
    }
}

fn admit(url: &str, is_stand_in: bool, loopback_only: bool) -> Result<Url, BridgeError> {
    let url = Url::parse(url).map_err(|_| BridgeError::BadEndpoint)?;
    if loopback_only && url.host_str() != Some("127.0.0.1") {
        return Err(BridgeError::BeyondLoopback);
    }
    match url.scheme() {
        "https" | "wss" => Ok(url),
        "http" | "ws" if is_stand_in => Ok(url),
        _ => Err(BridgeError::BadEndpoint),
    }
}

/// These read addresses, and open no socket.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loopback_admits_nothing_but_127_0_0_1() {
        let others =
            ["http://localhost:9", "http://127.0.0.1.example", "http://127.0.0.1@a.example"];
        for stand_in in others.map(Some).into_iter().chain([None]) {
            assert_eq!(Endpoints::new(stand_in, true), Err(BridgeError::BeyondLoopback));
        }
        let endpoints = Endpoints::new(Some(" HTTP://127.0.0.1:9/\n"), true).unwrap();
        assert_eq!(endpoints.eventsub.as_str(), "ws://127.0.0.1:9/ws");
        assert_eq!(endpoints.admit("wss://twitch.example/ws"), Err(BridgeError::BeyondLoopback));
    }

    #[test]
    fn twitch_itself_is_reached_only_with_tls() {
        let endpoints = Endpoints::new(None, false).unwrap();
        assert!(endpoints.admit("wss://twitch.example/ws?id=1").is_ok());
        assert_eq!(endpoints.admit("ws://twitch.example/ws"), Err(BridgeError::BadEndpoint));
        assert_eq!(Endpoints::new(Some("twitch.example"), false), Err(BridgeError::BadEndpoint));
    }
}
