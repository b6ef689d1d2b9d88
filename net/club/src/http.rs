//! One exchange, and all that differs in it between a desktop and a browser.

use std::error::Error;
use std::time::Duration;

use reqwest::{Client, RequestBuilder, Response};
use serde::de::DeserializeOwned;
use url::Url;

use crate::ClubError;

/// A little over the 8 s that the club allows a statement.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(9);
/// The largest answer is a busy player's export.
const MAX_REPLY: usize = 64 * 1024 * 1024;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn client(url: &Url) -> Client {
    // A redirect would take a password to a place that the player never chose.
    let builder = Client::builder().redirect(reqwest::redirect::Policy::none());
    // Shorter than a hub keeps an idle connection, so that none is closed under a request.
    let builder = builder.pool_idle_timeout(Duration::from_secs(20));
    let builder = if crate::address::is_loopback(url) { builder.no_proxy() } else { builder };
    let roots = private_authorities().into_iter();
    let builder = roots.fold(builder, reqwest::ClientBuilder::add_root_certificate);
    builder.build().expect("the TLS roots are built in, or were tried")
}

/// Those in `PLAFEE_CA_FILE`. A file that is no use shows as a certificate that is not trusted.
#[cfg(not(target_arch = "wasm32"))]
fn private_authorities() -> Vec<reqwest::Certificate> {
    let mut all =
        reqwest::Certificate::from_pem_bundle(&private_authorities_pem()).unwrap_or_default();
    all.retain(|root| Client::builder().add_root_certificate(root.clone()).build().is_ok());
    all
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn private_authorities_pem() -> Vec<u8> {
    std::env::var_os("PLAFEE_CA_FILE").and_then(|path| std::fs::read(path).ok()).unwrap_or_default()
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn client(_: &Url) -> Client {
    Client::new()
}

/// An answer with no body is read as `null`.
pub(crate) async fn send<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, ClubError> {
    let body = fetch(request).await?;
    serde_json::from_slice(if body.is_empty() { b"null" } else { &body })
        .map_err(|_| ClubError::BadReply)
}

pub(crate) async fn fetch(request: RequestBuilder) -> Result<Vec<u8>, ClubError> {
    let response = request.send().await.map_err(failure)?;
    let status = response.status();
    if response.content_length().is_some_and(|length| length > MAX_REPLY as u64) {
        return Err(ClubError::BadReply);
    }
    let body = read(response).await?;
    if status.is_success() { Ok(body) } else { Err(ClubError::of_reply(status.as_u16(), &body)) }
}

#[cfg(not(target_arch = "wasm32"))]
async fn read(mut response: Response) -> Result<Vec<u8>, ClubError> {
    let mut body = Vec::new();
    while let Some(piece) = response.chunk().await.map_err(failure)? {
        if body.len() + piece.len() > MAX_REPLY {
            return Err(ClubError::BadReply);
        }
        body.extend(piece);
    }
    Ok(body)
}

#[cfg(target_arch = "wasm32")]
async fn read(response: Response) -> Result<Vec<u8>, ClubError> {
    Ok(response.bytes().await.map_err(failure)?.into())
}

fn failure(error: reqwest::Error) -> ClubError {
    if error.is_timeout() {
        return ClubError::TimedOut;
    }
    let mut cause: &dyn Error = &error;
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    ClubError::Unreachable(cause.to_string())
}
