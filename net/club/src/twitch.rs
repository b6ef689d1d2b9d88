//! Signing in with Twitch, and linking it to an account. The caller opens the pages.

use data_encoding::BASE64URL_NOPAD as BASE64;
use reqwest::Method;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use url::{Url, form_urlencoded};

use crate::{Club, ClubError, Code, http};

const MAX_NICKNAME: usize = 20;
const MIN_NICKNAME: usize = 3;

/// A sign-in that has been started.
pub struct TwitchTrip {
    /// To open in a browser.
    pub url: String,
    /// A secret, which [`Club::finish_with_twitch`] needs.
    pub verifier: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwitchIdentity {
    id: String,
    pub login: String,
    /// As Twitch shows it, which may be in any script.
    pub name: String,
    /// The account has another way in, so this one can be unlinked.
    pub is_spare: bool,
}

impl Club {
    pub async fn offers_twitch(&self) -> Result<bool, ClubError> {
        let settings: Value = http::send(self.request(Method::GET, "auth/v1/settings")).await?;
        Ok(settings["external"]["twitch"] == true)
    }

    /// Links Twitch to the account that is signed in, or else signs in with it. The browser ends
    /// at `return_to`, with a query for [`Club::finish_with_twitch`].
    pub async fn start_with_twitch(&self, return_to: &str) -> Result<TwitchTrip, ClubError> {
        let mut secret = [0; 48];
        getrandom::fill(&mut secret).expect("the system has a random generator");
        let verifier = BASE64.encode(&secret);
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("provider", "twitch")
            .append_pair("redirect_to", return_to)
            .append_pair("code_challenge", &challenge(&verifier))
            .append_pair("code_challenge_method", "s256")
            .finish();
        let Ok(account) = self.account() else {
            let url = format!("{}/auth/v1/authorize?{query}", self.address().url());
            return Ok(TwitchTrip { url, verifier });
        };
        // A browser cannot carry the session's token, so the club is asked for Twitch's page.
        let path = format!("auth/v1/user/identities/authorize?{query}&skip_http_redirect=true");
        let reply: Value = self.send_as(&account, || self.request(Method::GET, &path)).await?;
        let url = reply["url"].as_str().and_then(|url| Url::parse(url).ok());
        let url = url.filter(|url| ["https", "http"].contains(&url.scheme()));
        Ok(TwitchTrip { url: url.ok_or(ClubError::BadReply)?.into(), verifier })
    }

    /// `query` is what follows the `?` of the address that the browser came back to.
    pub async fn finish_with_twitch(&self, verifier: &str, query: &str) -> Result<(), ClubError> {
        let body = json!({"auth_code": code_in(query)?, "code_verifier": verifier});
        self.enter("token?grant_type=pkce", body).await
    }

    pub async fn twitch_identity(&self) -> Result<Option<TwitchIdentity>, ClubError> {
        let request = || self.request(Method::GET, "auth/v1/user");
        let user: Value = self.send_as(&self.account()?, request).await?;
        let all = user["identities"].as_array().map_or(&[][..], Vec::as_slice);
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        Ok(all.iter().find(|it| it["provider"] == "twitch").map(|it| TwitchIdentity {
            id: text(&it["identity_id"]),
            login: text(&it["identity_data"]["name"]),
            name: text(&it["identity_data"]["nickname"]),
            is_spare: all.len() > 1,
        }))
    }

    pub async fn unlink_twitch(&self, identity: &TwitchIdentity) -> Result<(), ClubError> {
        let path = format!("auth/v1/user/identities/{}", identity.id);
        let request = || self.request(Method::DELETE, &path);
        self.send_as::<IgnoredAny>(&self.account()?, request).await.map(drop)
    }

    /// A free nickname that is close to the account's name on Twitch, if it has one.
    pub async fn nickname_from_twitch(&self) -> Result<Option<String>, ClubError> {
        let Some(identity) = self.twitch_identity().await? else { return Ok(None) };
        for nickname in nicknames(&identity.name, &identity.login) {
            if self.is_nickname_free(&nickname).await? {
                return Ok(Some(nickname));
            }
        }
        Ok(None)
    }
}

fn challenge(verifier: &str) -> String {
    BASE64.encode(&Sha256::digest(verifier))
}

fn code_in(query: &str) -> Result<String, ClubError> {
    let value = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    };
    value("code").ok_or_else(|| {
        let named = |name| Code::named(&value(name)?);
        let code = named("error_code").or_else(|| named("error")).unwrap_or(Code::TwitchFailed);
        ClubError::Refused { code, detail: value("error_description") }
    })
}

/// The best first. A login has only characters that a nickname may have, but can be too long.
fn nicknames(name: &str, login: &str) -> impl Iterator<Item = String> {
    let is_allowed = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
    let plain = if name.eq_ignore_ascii_case(login) { name } else { login };
    let plain: String = plain.chars().filter(is_allowed).collect();
    let endings = (2..20).map(|number: u8| number.to_string());
    std::iter::once(String::new()).chain(endings).map(move |ending| {
        let room = MAX_NICKNAME - ending.len();
        format!("{plain:_<MIN_NICKNAME$.room$}{ending}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_challenge_is_that_of_rfc_7636() {
        let verifier = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
        assert_eq!(challenge(verifier), "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM");
    }

    #[test]
    fn any_twitch_name_gives_valid_nicknames() {
        let first_two = |name, login| nicknames(name, login).take(2).collect::<Vec<_>>();
        assert_eq!(first_two("AnnTV", "anntv"), ["AnnTV", "AnnTV2"]);
        assert_eq!(first_two("雪だるま", "yuki"), ["yuki", "yuki2"]);
        assert_eq!(first_two("Jo", "jo"), ["Jo_", "Jo_2"]);
        let long = "abcdefghijklmnopqrstuvwxy";
        assert_eq!(first_two(long, long), ["abcdefghijklmnopqrst", "abcdefghijklmnopqrs2"]);
    }

    #[test]
    fn the_way_back_says_why_there_is_no_code() {
        let why = |query| code_in(query).unwrap_err().code().unwrap();
        assert_eq!(code_in("code=a%2Db"), Ok("a-b".to_owned()));
        assert_eq!(why("error=access_denied"), Code::TwitchDeclined);
        assert_eq!(why("error=access_denied&error_code=user_banned"), Code::Banned);
        assert_eq!(why("error=x&error_code=identity_already_exists"), Code::TwitchLinked);
        assert_eq!(why("error=server_error&error_code=500"), Code::TwitchFailed);
    }
}
