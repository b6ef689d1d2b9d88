//! A trip to Twitch and back, with PKCE: `authorize`, Twitch's page, `callback`, then the grant.
//!
//! Nothing is written before the grant. So someone who is talked into opening another's link
//! does not tie their Twitch account to that person's club account.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use data_encoding::BASE64URL_NOPAD as BASE64;
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use url::Url;

use super::twitch::{Twitch, TwitchUser};
use super::{identities, query_value, sessions};
use crate::gateway::signer::Claims;
use crate::gateway::{Gateway, Refusal, Reply, Shared, json_reply, random, read_json};

const LIFETIME: Duration = Duration::from_secs(600);
const MAX_FLOWS: usize = 10_000;
const MAX_REDIRECT: usize = 1024;

struct Flow {
    challenge: String,
    return_to: Url,
    /// The session that asked for its account to be linked.
    asker: Option<Claims>,
    /// Once Twitch has answered.
    user: Option<TwitchUser>,
    began: Instant,
}

/// By their `state` on the way to Twitch, and by their code after it. Each name works once.
#[derive(Default)]
pub(super) struct Flows(Mutex<HashMap<String, Flow>>);

impl Flows {
    fn put(&self, flow: Flow) -> Result<String, Refusal> {
        let mut flows = self.lock();
        flows.retain(|_, flow| flow.began.elapsed() < LIFETIME);
        if flows.len() >= MAX_FLOWS {
            return Err(Refusal::unavailable());
        }
        let name = BASE64.encode(&random::<32>());
        flows.insert(name.clone(), flow);
        Ok(name)
    }

    fn take(&self, name: &str) -> Option<Flow> {
        self.lock().remove(name).filter(|flow| flow.began.elapsed() < LIFETIME)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Flow>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn unknown_flow() -> Refusal {
    Refusal::new(404, "flow_state_not_found", "This sign-in is over: start again from PLAFEE")
}

fn twitch(gateway: &Gateway) -> Result<&Twitch, Refusal> {
    let disabled = || Refusal::new(400, "provider_disabled", "This hub has no Twitch sign-in");
    gateway.auth.twitch.as_ref().ok_or_else(disabled)
}

fn redirect(to: &str) -> Response {
    let headers = [(header::LOCATION, to), (header::CACHE_CONTROL, "no-store")];
    (StatusCode::FOUND, headers).into_response()
}

pub(super) async fn authorize(State(gateway): Shared, request: Request) -> Reply {
    Ok(redirect(&begin(&gateway, &request, None)?))
}

pub(super) async fn link(State(gateway): Shared, request: Request) -> Reply {
    let headers = request.headers().clone();
    let asker = sessions::live(&gateway, &headers).await?;
    let url = begin(&gateway, &request, Some(asker))?;
    let wants_json = query_value(&request, "skip_http_redirect").is_some_and(|it| it == "true");
    Ok(if wants_json { json_reply(json!({"url": url})) } else { redirect(&url) })
}

/// Returns the address of Twitch's page.
fn begin(gateway: &Gateway, request: &Request, asker: Option<Claims>) -> Result<String, Refusal> {
    let (auth, twitch) = (&gateway.auth, twitch(gateway)?);
    auth.sign_ins.spend(auth.source(request))?;
    let value = |name| query_value(request, name).unwrap_or_default();
    let invalid = |why| Refusal::new(400, "validation_failed", why);
    if !value("provider").eq_ignore_ascii_case("twitch") {
        return Err(invalid("A hub's only provider is twitch"));
    }
    let challenge = value("code_challenge");
    if challenge.len() != 43 || !value("code_challenge_method").eq_ignore_ascii_case("s256") {
        return Err(invalid("A hub needs a code_challenge, made with the method s256"));
    }
    let return_to = Url::parse(&value("redirect_to")).ok();
    let return_to = return_to
        .filter(|place| place.as_str().len() <= MAX_REDIRECT && twitch.may_return_to(place))
        .ok_or_else(|| invalid("Twitch sign-in works in the app, and on the hub's own page"))?;
    let flow = Flow { challenge, return_to, asker, user: None, began: Instant::now() };
    Ok(twitch.consent_page(&auth.flows.put(flow)?))
}

pub(super) async fn callback(State(gateway): Shared, request: Request) -> Reply {
    let (twitch, flows) = (twitch(&gateway)?, &gateway.auth.flows);
    let [state, code, error] = ["state", "code", "error"].map(|name| query_value(&request, name));
    let flow = flows.take(&state.unwrap_or_default()).filter(|flow| flow.user.is_none());
    let flow = flow.ok_or_else(unknown_flow)?;
    let mut place = flow.return_to.clone();
    let answer = match code {
        Some(code) => match twitch.user_of(&code).await {
            Ok(user) => vec![("code", flows.put(Flow { user: Some(user), ..flow })?)],
            Err(refusal) => vec![("error", "server_error".into()), ("error_code", refusal.code)],
        },
        None => vec![("error", error.unwrap_or_else(|| "invalid_request".into()))],
    };
    place.query_pairs_mut().extend_pairs(answer);
    Ok(redirect(place.as_str()))
}

pub(super) async fn grant(gateway: &Gateway, request: Request) -> Reply {
    #[derive(Deserialize)]
    struct Proof {
        auth_code: String,
        code_verifier: String,
    }
    let Proof { auth_code, code_verifier } = read_json(request.into_body()).await?;
    let flow = gateway.auth.flows.take(&auth_code).ok_or_else(unknown_flow)?;
    let user = flow.user.ok_or_else(unknown_flow)?;
    if BASE64.encode(&Sha256::digest(code_verifier)) != flow.challenge {
        return Err(Refusal::new(400, "bad_code_verifier", "The verifier is not this sign-in's"));
    }
    let account = match flow.asker {
        Some(asker) => Some(sessions::unless_ended(gateway, asker).await?.sub),
        None => None,
    };
    let mut client = gateway.owner.get().await?;
    let transaction = client.transaction().await?;
    let account = identities::enter(&transaction, &user, account).await?;
    let reply = sessions::open(gateway, &transaction, &account).await?;
    transaction.commit().await?;
    Ok(reply)
}
