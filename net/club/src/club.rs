//! A club, the session with it, and the one place where that session is refreshed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::session::Tokens;
use crate::{AccountId, ClubAddress, ClubError, Code, Session, http};

type Save = Box<dyn Fn(Option<&Session>) + Send + Sync>;

/// Clones share one session.
#[derive(Clone)]
pub struct Club {
    address: ClubAddress,
    http: reqwest::Client,
    timeout: Duration,
    shared: Arc<Shared>,
}

struct Shared {
    session: Mutex<Option<Session>>,
    refreshing: futures::lock::Mutex<()>,
    save: Save,
    /// The address and password of a sign-up that waits for its code.
    unconfirmed: Mutex<Option<(String, String)>>,
}

impl Club {
    /// Signed out, and storing nothing.
    pub fn new(address: ClubAddress) -> Self {
        Self::resume(address, None, |_| ())
    }

    /// Goes on with a stored session, unless it is another club's. `save` gets each new session
    /// before it is used, and `None` when it ends. It must not call this club.
    pub fn resume(
        address: ClubAddress,
        session: Option<Session>,
        save: impl Fn(Option<&Session>) + Send + Sync + 'static,
    ) -> Self {
        let session = Mutex::new(session.filter(|session| session.club == address.url()));
        let (refreshing, unconfirmed) = Default::default();
        let shared = Arc::new(Shared { session, refreshing, save: Box::new(save), unconfirmed });
        Self { http: http::client(address.base()), address, timeout: http::TIMEOUT, shared }
    }

    /// For each request, in place of 9 s. Uploads and exports get five times as long.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub fn address(&self) -> &ClubAddress {
        &self.address
    }

    pub fn session(&self) -> Option<Session> {
        self.held().clone()
    }

    pub fn account(&self) -> Result<AccountId, ClubError> {
        self.session().map(|session| session.account).ok_or(ClubError::SignedOut)
    }

    pub(crate) fn patient(&self) -> Self {
        self.clone().with_timeout(self.timeout * 5)
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}/{path}", self.address.url()));
        request.header("apikey", self.address.key()).timeout(self.timeout)
    }

    pub(crate) fn json(&self, method: Method, path: &str, body: &Value) -> RequestBuilder {
        self.request(method, path).header("content-type", "application/json").body(body.to_string())
    }

    /// Sends a request for `account`, with a fresh token. If the club turns that token down all the
    /// same, it is refreshed and the request is sent once more.
    pub(crate) async fn send_as<T: DeserializeOwned>(
        &self,
        account: &AccountId,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<T, ClubError> {
        let token = self.token(account, None).await?;
        match http::send(request().bearer_auth(&token)).await {
            Err(error) if error.code() == Some(Code::BadToken) => {
                http::send(request().bearer_auth(self.token(account, Some(&token)).await?)).await
            }
            answer => answer,
        }
    }

    pub(crate) async fn token(
        &self,
        account: &AccountId,
        refused: Option<&str>,
    ) -> Result<String, ClubError> {
        let current =
            || self.session().filter(|it| it.account == *account).ok_or(ClubError::SignedOut);
        let is_good = |it: &Session| !it.is_stale() && refused != Some(&it.access_token);
        let session = current()?;
        if is_good(&session) {
            return Ok(session.access_token);
        }
        let _turn = self.shared.refreshing.lock().await;
        let session = current()?;
        // Another call has refreshed it while this one waited.
        if is_good(&session) {
            return Ok(session.access_token);
        }
        let body = json!({"refresh_token": session.refresh_token});
        let request = self.json(Method::POST, "auth/v1/token?grant_type=refresh_token", &body);
        let renewed = match http::send::<Tokens>(request).await {
            Ok(tokens) => Some(tokens.into_session(self.address.url())),
            Err(error) if error.code() == Some(Code::SessionEnded) => None,
            Err(error) => return Err(error),
        };
        self.replace_if(|held| held == Some(&session), renewed);
        Ok(current()?.access_token)
    }

    pub(crate) fn begin(&self, tokens: Tokens) {
        self.replace_if(|_| true, Some(tokens.into_session(self.address.url())));
    }

    pub(crate) fn forget(&self, account: &AccountId) {
        self.replace_if(|held| held.is_some_and(|held| held.account == *account), None);
    }

    /// An answer may come after the player has signed out, or in as someone else.
    fn replace_if(&self, is_due: impl FnOnce(Option<&Session>) -> bool, session: Option<Session>) {
        let mut held = self.held();
        if is_due(held.as_ref()) {
            (self.shared.save)(session.as_ref());
            *held = session;
        }
    }

    pub(crate) fn unconfirmed(&self) -> MutexGuard<'_, Option<(String, String)>> {
        self.shared.unconfirmed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn held(&self) -> MutexGuard<'_, Option<Session>> {
        self.shared.session.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
