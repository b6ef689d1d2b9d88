//! `/auth/v1`: accounts with an e-mail address and a password, or with Twitch.

mod accounts;
mod codes;
mod flows;
mod identities;
mod passwords;
mod sessions;
mod twitch;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::routing::{delete, get, post};
use deadpool_postgres::GenericClient;
use lettre::Address;
use serde_json::Value;

pub use self::passwords::reset_password;
use self::twitch::Twitch;
pub use self::twitch::TwitchConfig;
use super::limits::{Limit, household};
use super::mail::Mailer;
use super::{Gateway, Refusal, query_value};
use crate::server;
use crate::{HubConfig, HubError};

const MINUTE: Duration = Duration::from_secs(60);

pub(super) struct Auth {
    hasher: passwords::Hasher,
    mailer: Option<Mailer>,
    twitch: Option<Twitch>,
    flows: flows::Flows,
    behind_proxy: bool,
    /// Sign-ups, codes and new passwords.
    changes: Limit<IpAddr>,
    sign_ins: Limit<IpAddr>,
    /// Apart from sign-ins, so that one person's wrong passwords sign nobody in their home out.
    refreshes: Limit<IpAddr>,
    mails: Limit<Address>,
    /// For each account, from wherever they come: a code has only six digits.
    guesses: Limit<Address>,
}

impl Auth {
    pub(super) fn new(config: &HubConfig, url: &str) -> Result<Self, HubError> {
        let tries = config.auth_limit.get();
        Ok(Self {
            hasher: passwords::Hasher::start(),
            mailer: config.mail.as_ref().map(Mailer::new).transpose()?,
            twitch: config.twitch.as_ref().map(|it| Twitch::new(it, url)).transpose()?,
            flows: flows::Flows::default(),
            behind_proxy: config.behind_proxy,
            changes: Limit::new(tries, 5 * MINUTE / tries),
            sign_ins: Limit::new(tries, MINUTE / tries),
            refreshes: Limit::new(tries, MINUTE / tries),
            mails: Limit::new(3, 10 * MINUTE),
            guesses: Limit::new(10, 15 * MINUTE),
        })
    }

    fn source(&self, request: &Request) -> IpAddr {
        household(server::caller(request, self.behind_proxy))
    }
}

pub(super) fn routes() -> Router<Arc<Gateway>> {
    Router::new()
        .route("/auth/v1/signup", post(accounts::sign_up))
        .route("/auth/v1/user", get(accounts::show).put(accounts::update))
        .route("/auth/v1/token", post(sessions::grant))
        .route("/auth/v1/logout", post(sessions::sign_out))
        .route("/auth/v1/recover", post(codes::recover))
        .route("/auth/v1/verify", post(codes::verify))
        .route("/auth/v1/settings", get(identities::settings))
        .route("/auth/v1/authorize", get(flows::authorize))
        .route("/auth/v1/callback", get(flows::callback))
        .route("/auth/v1/user/identities/authorize", get(flows::link))
        .route("/auth/v1/user/identities/{id}", delete(identities::unlink))
}

/// A browser opens these, and brings no key.
pub(super) fn is_public(request: &Request) -> bool {
    ["/auth/v1/authorize", "/auth/v1/callback"].contains(&request.uri().path())
}

fn address(typed: &str) -> Result<Address, Refusal> {
    let address = Some(typed.trim().to_lowercase()).filter(|address| address.len() <= 254);
    let malformed = || Refusal::new(400, "email_address_invalid", "That is not an e-mail address");
    address.and_then(|address| address.parse().ok()).ok_or_else(malformed)
}

/// An account as Supabase shows it.
async fn user(client: &impl GenericClient, account: &str) -> Result<Value, Refusal> {
    let query = "select json_build_object(
            'id', id, 'aud', aud, 'role', role, 'email', email, 'is_anonymous', is_anonymous,
            'email_confirmed_at', email_confirmed_at, 'last_sign_in_at', last_sign_in_at,
            'app_metadata', raw_app_meta_data, 'user_metadata', raw_user_meta_data,
            'created_at', created_at, 'updated_at', updated_at,
            'identities', array(
                select json_build_object('identity_id', i.id, 'id', provider_id, 'user_id', user_id,
                    'provider', provider, 'identity_data', identity_data)
                from auth.identities i where user_id = u.id
            )
        )::text from auth.users u where id = $1::text::uuid";
    let row = client.query_opt(query, &[&account]).await?;
    let user = row.and_then(|row| serde_json::from_str(row.get(0)).ok());
    user.ok_or_else(|| Refusal::new(403, "user_not_found", "The account no longer exists"))
}
