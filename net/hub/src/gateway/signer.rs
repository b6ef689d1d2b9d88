//! Everything that is made from the hub's secret: access tokens, and digests of other tokens.

use std::time::{SystemTime, UNIX_EPOCH};

use data_encoding::BASE64URL_NOPAD as BASE64;
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::Sha256;

/// `{"alg":"HS256","typ":"JWT"}`. A token with any other header was not made here.
const HEADER: &str = "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9";

#[derive(Serialize, Deserialize)]
pub(super) struct Claims {
    pub(super) sub: String,
    pub(super) session_id: String,
    pub(super) exp: u64,
    #[serde(flatten)]
    pub(super) others: Value,
}

#[derive(Debug, PartialEq)]
pub(super) enum BadToken {
    Forged,
    Expired,
}

pub(super) struct Signer(Hmac<Sha256>);

impl Signer {
    pub(super) fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes a key of any length"))
    }

    pub(super) fn sign(&self, claims: &Claims) -> String {
        let claims = serde_json::to_vec(claims).expect("claims are a JSON object");
        let signed = format!("{HEADER}.{}", BASE64.encode(&claims));
        format!("{signed}.{}", self.mac(&signed))
    }

    pub(super) fn verify(&self, token: &str, now: u64) -> Result<Claims, BadToken> {
        let read = || {
            let (signed, signature) = token.rsplit_once('.')?;
            let claims = signed.strip_prefix(HEADER)?.strip_prefix('.')?;
            let signature = BASE64.decode(signature.as_bytes()).ok()?;
            self.0.clone().chain_update(signed).verify_slice(&signature).ok()?;
            serde_json::from_slice::<Claims>(&BASE64.decode(claims.as_bytes()).ok()?).ok()
        };
        let claims = read().ok_or(BadToken::Forged)?;
        if now < claims.exp { Ok(claims) } else { Err(BadToken::Expired) }
    }

    /// The purpose comes first, so that no digest serves as another, or as a token's signature.
    pub(super) fn digest(&self, purpose: &'static str, text: &str) -> String {
        self.mac(&format!("{purpose}:{text}"))
    }

    fn mac(&self, text: &str) -> String {
        BASE64.encode(&self.0.clone().chain_update(text).finalize().into_bytes())
    }
}

pub(super) fn unix_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn token(signer: &Signer, account: &str) -> String {
        let others = serde_json::json!({"role": "authenticated"});
        signer.sign(&Claims { sub: account.into(), session_id: "s".into(), exp: 100, others })
    }

    #[test]
    fn a_token_holds_until_it_expires() {
        let signer = Signer::new(b"one");
        assert_eq!(signer.verify(&token(&signer, "ann"), 99).unwrap().sub, "ann");
        assert_eq!(signer.verify(&token(&signer, "ann"), 100).err(), Some(BadToken::Expired));
    }

    #[test]
    fn a_token_that_was_changed_or_made_elsewhere_is_refused() {
        let signer = Signer::new(b"one");
        let (ann, bob) = (token(&signer, "ann"), token(&signer, "bob"));
        let (signed, signature) =
            (bob.rsplit_once('.').unwrap().0, ann.rsplit_once('.').unwrap().1);
        let foreign = token(&Signer::new(b"two"), "ann");
        for forged in [format!("{signed}.{signature}"), format!("{signed}."), foreign, "..".into()]
        {
            assert_eq!(signer.verify(&forged, 0).err(), Some(BadToken::Forged));
        }
    }
}
