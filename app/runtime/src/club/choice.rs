//! The ways to name a club, and finding it from one.

use std::sync::Arc;

use plafee_club::{ClubAddress, ClubError};
use plafee_p2p::Reach;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Membership;
use crate::platform;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubChoice {
    /// The club that this hub names.
    Hub {
        url: String,
    },
    Supabase {
        url: String,
        key: String,
    },
    /// A hub that the app runs for as long as it is open.
    ThisComputer,
}

impl ClubChoice {
    /// From what a person typed. With no scheme, a bare address or a name with a port is taken to
    /// be on plain HTTP, as a hub on a LAN is, and any other name on HTTPS.
    pub fn hub(typed: &str) -> Result<Self, ClubError> {
        let url = ClubAddress::new(&with_scheme(typed), ANY_KEY)?.url().to_owned();
        Ok(Self::Hub { url })
    }

    /// Refuses a secret key.
    pub fn supabase(url: &str, key: &str) -> Result<Self, ClubError> {
        let address = ClubAddress::new(&with_scheme(url), key)?;
        Ok(Self::Supabase { url: address.url().to_owned(), key: address.key().to_owned() })
    }

    pub fn url(&self) -> Option<&str> {
        match self {
            Self::Hub { url } | Self::Supabase { url, .. } => Some(url),
            Self::ThisComputer => None,
        }
    }

    pub(super) fn is_asked_in_the_clear(&self) -> bool {
        let Self::Hub { url } = self else { return false };
        ClubAddress::new(url, ANY_KEY).is_ok_and(|hub| hub.exposes_passwords())
    }

    /// What this build was given, so that friends type nothing.
    pub fn baked_in() -> Option<Self> {
        let supabase = option_env!("PLAFEE_CLUB_URL").zip(option_env!("PLAFEE_CLUB_KEY"));
        let supabase = supabase.and_then(|(url, key)| Self::supabase(url, key).ok());
        supabase.or_else(|| Self::hub(option_env!("PLAFEE_HUB")?).ok())
    }
}

/// For checking a hub's URL as a club's would be.
const ANY_KEY: &str = "-";

fn with_scheme(typed: &str) -> String {
    let typed = typed.trim();
    if typed.contains("://") {
        return typed.to_owned();
    }
    let host = typed.split('/').next().unwrap_or_default();
    let is_plain = host.contains(':')
        || host.eq_ignore_ascii_case("localhost")
        || host.parse::<std::net::Ipv4Addr>().is_ok();
    format!("{}://{typed}", if is_plain { "http" } else { "https" })
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ClubFault {
    #[error(transparent)]
    Club(#[from] ClubError),
    #[error(
        "the club is on another machine, and PLAFEE_NETWORK=loopback keeps traffic on this one"
    )]
    BeyondLoopback,
    #[error("cannot start a club on this computer: {0}")]
    CannotStart(String),
}

/// A club that this program runs.
pub struct OwnClub {
    /// Its hub, from this computer.
    pub url: String,
    /// Its hub, from the rest of the network.
    pub shared_at: String,
    /// Dropping it stops the club.
    pub server: Box<dyn Send>,
}

/// It may take seconds. The error is a sentence.
pub type StartOwnClub = Arc<dyn Fn() -> Result<OwnClub, String> + Send + Sync>;

pub(super) fn is_in_reach(address: &ClubAddress, reach: Reach) -> bool {
    reach != Reach::Loopback || address.is_on_this_machine()
}

impl Membership {
    /// Starts the club first, if it is this computer's.
    pub(crate) async fn locate(
        &self,
        choice: &ClubChoice,
    ) -> Result<(ClubAddress, Option<OwnClub>), ClubFault> {
        match choice {
            ClubChoice::Supabase { url, key } => Ok((self.within_reach(url, key)?, None)),
            ClubChoice::Hub { url } => Ok((self.ask_hub(url).await?, None)),
            ClubChoice::ThisComputer => match self.start_own_club().await {
                Ok(own_club) => Ok((self.ask_hub(&own_club.url).await?, Some(own_club))),
                Err(fault) => self.club_of_another_copy().await.map(|it| (it, None)).ok_or(fault),
            },
        }
    }

    async fn start_own_club(&self) -> Result<OwnClub, ClubFault> {
        let start = self.0.start_own_club.clone();
        let start =
            start.ok_or_else(|| ClubFault::CannotStart("only its window can".to_owned()))?;
        platform::run_blocking(move || start()).await.map_err(ClubFault::CannotStart)
    }

    /// Another copy of the app, on the same data folder, may be running that club already.
    async fn club_of_another_copy(&self) -> Option<ClubAddress> {
        let known = self.remembered().address_of(&ClubChoice::ThisComputer)?;
        self.ask_hub(known.url()).await.ok().filter(|address| *address == known)
    }

    async fn ask_hub(&self, url: &str) -> Result<ClubAddress, ClubFault> {
        self.within_reach(url, ANY_KEY)?;
        let address = ClubAddress::discover(url).await?;
        self.within_reach(address.url(), address.key())
    }

    fn within_reach(&self, url: &str, key: &str) -> Result<ClubAddress, ClubFault> {
        let address = ClubAddress::new(url, key)?;
        is_in_reach(&address, self.0.reach).then_some(address).ok_or(ClubFault::BeyondLoopback)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_typed_without_its_scheme_gets_the_likely_one() {
        let typed_and_meant = [
            (" Hub.Example.org/ ", "https://hub.example.org"),
            ("192.168.1.20:8787", "http://192.168.1.20:8787"),
            ("LOCALHOST", "http://localhost"),
            ("HTTPS://hub.example.org:8443/play", "https://hub.example.org:8443/play"),
        ];
        for (typed, url) in typed_and_meant {
            assert_eq!(ClubChoice::hub(typed), Ok(ClubChoice::Hub { url: url.to_owned() }));
        }
        for typed in ["", "two words", "ftp://hub.example.org"] {
            assert_eq!(ClubChoice::hub(typed), Err(ClubError::BadUrl), "{typed}");
        }
    }
}
