//! `/realtime/v1/websocket`: Supabase Realtime's broadcasts and presence, on private channels.

mod door;
mod exchange;
mod frames;
mod listener;
mod outbox;
mod rights;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::watch;
use tokio::task::JoinSet;

use self::door::Door;
use self::exchange::Exchange;
use self::frames::Version;
use self::rights::Policies;
use super::{Gateway, MAX_JSON, query_value};
use crate::server::caller;
use crate::{Database, HubError, websocket};

/// Dropping it closes every socket.
pub(crate) struct Realtime {
    service: Arc<Service>,
    _listener: JoinSet<()>,
}

struct Service {
    gateway: Arc<Gateway>,
    policies: Policies,
    exchange: Arc<Exchange>,
    door: Arc<Door>,
    /// Whether the database's broadcasts are being heard. A socket lasts until this changes.
    is_listening: watch::Receiver<bool>,
}

impl Realtime {
    pub(crate) async fn start(
        gateway: Arc<Gateway>,
        database: &Database,
    ) -> Result<Self, HubError> {
        let (exchange, mut task) = (Arc::<Exchange>::default(), JoinSet::new());
        let (listening, is_listening) = watch::channel(true);
        task.spawn(listener::start(database.as_owner(), exchange.clone(), listening).await?);
        let (policies, door) = (Policies::of(database), Door::open().into());
        let service = Service { gateway, policies, exchange, door, is_listening };
        Ok(Self { service: service.into(), _listener: task })
    }

    pub(crate) fn routes(&self, behind_proxy: bool) -> Router {
        let service = self.service.clone();
        let upgrade = async move |request| upgrade(service, request, behind_proxy);
        Router::new().route("/realtime/v1/websocket", get(upgrade))
    }
}

fn upgrade(service: Arc<Service>, request: Request, behind_proxy: bool) -> Response {
    if query_value(&request, "apikey").is_none_or(|key| key != service.gateway.key) {
        return (StatusCode::UNAUTHORIZED, "Invalid API key\n").into_response();
    }
    let version = match query_value(&request, "vsn").as_deref() {
        None | Some("1.0.0") => Version::Objects,
        Some("2.0.0") => Version::Arrays,
        Some(_) => return (StatusCode::BAD_REQUEST, "vsn is 1.0.0 or 2.0.0\n").into_response(),
    };
    let mut is_listening = service.is_listening.clone();
    if !*is_listening.borrow_and_update() {
        return (StatusCode::SERVICE_UNAVAILABLE, "The database is away\n").into_response();
    }
    let Some(ticket) = service.door.admit(caller(&request, behind_proxy)) else {
        return (StatusCode::TOO_MANY_REQUESTS, "Too many live sockets\n").into_response();
    };
    websocket::accept(request, MAX_JSON, move |sender, receiver| async move {
        tokio::select! {
            () = socket::serve(&service, version, sender, receiver) => {}
            // Broadcasts are being missed. Clients fetch again when they come back.
            _ = is_listening.changed() => {}
        }
        drop(ticket);
    })
}
