//! The part of Supabase's auth, RPC, storage and realtime protocols that a club needs. It knows
//! who is calling, and leaves what they may do to the database.

mod auth;
mod caller;
mod downloads;
mod limits;
mod mail;
mod realtime;
mod refusal;
mod rpc;
mod signer;
mod storage;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use deadpool_postgres::{Hook, HookError, Manager, Pool, PoolBuilder, Runtime};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_postgres::{Config, NoTls};

pub use self::auth::{TwitchConfig, reset_password};
pub use self::mail::MailConfig;
pub(crate) use self::realtime::Realtime;
use self::refusal::{Dialect, Refusal};
use self::signer::Signer;
use crate::stand_ins::prepare_hub;
use crate::{Database, HubConfig, HubError};

const MAX_JSON: usize = 64 * 1024;
/// It includes the time that the body takes to arrive.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(45);
const POOL_TIMEOUT: Duration = Duration::from_secs(8);
const UPLOADS_AT_ONCE: usize = 8;

type Shared = State<Arc<Gateway>>;
type Reply = Result<Response, Refusal>;

pub(crate) struct Gateway {
    pub(crate) key: String,
    signer: Signer,
    /// The superuser's connections. They run only the gateway's own statements.
    owner: Pool,
    /// `authenticator`'s connections, for whatever a caller asks.
    callers: Pool,
    auth: auth::Auth,
    uploads: Semaphore,
    downloads: Semaphore,
}

impl Gateway {
    pub(crate) async fn open(
        database: &Database,
        config: &HubConfig,
        url: &str,
    ) -> Result<Self, HubError> {
        let mut client = database.connect().await?;
        let is_superuser = "select current_setting('is_superuser')::boolean";
        if !client.query_one(is_superuser, &[]).await?.get::<_, bool>(0) {
            return Err(HubError::NotSuperuser);
        }
        prepare_hub(&mut client).await?;
        let keys = client.query_one("select publishable, secret from hub.keys", &[]).await?;

        let step_down = Hook::async_fn(|client, _| {
            Box::pin(async {
                let stepped = client.batch_execute("set session authorization authenticator").await;
                stepped.map_err(HookError::Backend)
            })
        });
        let built = |pool: PoolBuilder| pool.build().expect("the pool has a runtime");
        Ok(Self {
            key: keys.get(0),
            signer: Signer::new(keys.get(1)),
            owner: built(pool(database.as_owner(), 4)),
            callers: built(pool(database.for_callers(), 12).post_create(step_down)),
            auth: auth::Auth::new(config, url)?,
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
            downloads: Semaphore::new(downloads::READS_AT_ONCE),
        })
    }
}

/// A pool drops the connections that a restart of Postgres has broken, and makes new ones.
fn pool(connection: Config, size: usize) -> PoolBuilder {
    Pool::builder(Manager::new(connection, NoTls))
        .max_size(size)
        .runtime(Runtime::Tokio1)
        .wait_timeout(Some(POOL_TIMEOUT))
        .create_timeout(Some(POOL_TIMEOUT))
}

pub(crate) fn routes(gateway: Arc<Gateway>) -> Router {
    Router::new()
        .merge(auth::routes())
        .merge(rpc::routes())
        .merge(storage::routes())
        .merge(downloads::routes())
        .route_layer(from_fn_with_state(gateway.clone(), admit))
        .with_state(gateway)
}

/// Checks the key, bounds the time, and words a refusal as the service that was asked would.
async fn admit(State(gateway): Shared, request: Request, next: Next) -> Response {
    let dialect = Dialect::of(&request);
    let has_key = request.headers().get("apikey").is_some_and(|key| *key == gateway.key);
    let mut response = if has_key || downloads::is_public(&request) || auth::is_public(&request) {
        let late = |_| Refusal::new(408, "request_timeout", "The request took too long");
        timeout(REQUEST_TIMEOUT, next.run(request)).await.map_err(late).into_response()
    } else {
        Refusal::new(401, "bad_api_key", "Invalid API key").into_response()
    };
    response.extensions_mut().remove::<Refusal>().map_or(response, |refusal| dialect.word(refusal))
}

pub(crate) fn json_reply(json: impl ToString) -> Response {
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (headers, json.to_string()).into_response()
}

fn query_value(request: &Request, name: &str) -> Option<String> {
    let mut pairs = url::form_urlencoded::parse(request.uri().query()?.as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

/// A body that announces more than `limit` bytes is not read at all.
async fn read_body(body: Body, limit: usize) -> Result<Bytes, Refusal> {
    if body.size_hint().lower() > limit as u64 {
        return Err(Refusal::too_large(limit));
    }
    match Limited::new(body, limit).collect().await {
        Ok(body) => Ok(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(Refusal::too_large(limit)),
        Err(_) => Err(Refusal::new(400, "bad_body", "The body was cut short")),
    }
}

async fn read_json<T: DeserializeOwned>(body: Body) -> Result<T, Refusal> {
    // serde's own message may quote the body, and so a password.
    serde_json::from_slice(&read_body(body, MAX_JSON).await?)
        .map_err(|_| Refusal::new(400, "bad_json", "The body is not the JSON that was expected"))
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a random generator");
    bytes
}
