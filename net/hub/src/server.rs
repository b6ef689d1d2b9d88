//! HTTP over TCP, with a bound on connections and on how long each may say nothing.

use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{sleep, timeout};
use tower_service::Service;

/// With the database's connections, it fits in the usual limit of 1,024 open files.
const MAX_CONNECTIONS: usize = 900;
const MAX_HEAD: usize = 32 * 1024;
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);
/// After this a connection is asked to close, so that one that never reads gives its place back.
const LIFETIME: Duration = Duration::from_secs(300);
const LAST_REQUEST: Duration = Duration::from_secs(60);
const STOP_TIMEOUT: Duration = Duration::from_secs(5);

/// Who is at the other end of a request's connection.
#[derive(Clone, Copy)]
struct Remote(SocketAddr);

/// Where a request comes from.
pub(crate) fn caller(request: &Request, behind_proxy: bool) -> IpAddr {
    // The proxy adds the last entry. The caller can write any of the others.
    let forwarded = || {
        let list = request.headers().get_all("x-forwarded-for").iter().next_back()?;
        list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    };
    let Remote(remote) = request.extensions().get().expect("the server notes every remote");
    behind_proxy.then(forwarded).flatten().unwrap_or(remote.ip())
}

pub(crate) struct Server {
    running: watch::Sender<()>,
    task: JoinHandle<()>,
}

impl Server {
    pub(crate) fn start(listener: TcpListener, routes: Router) -> Self {
        Self::start_bounded(listener, routes, MAX_CONNECTIONS)
    }

    pub(crate) fn start_bounded(listener: TcpListener, routes: Router, limit: usize) -> Self {
        let (running, stopped) = watch::channel(());
        Self { running, task: tokio::spawn(accept(listener, routes, limit, stopped)) }
    }

    pub(crate) async fn stop(self) {
        drop(self.running);
        if self.task.await.is_err() {
            tracing::error!("the hub's server panicked");
        }
    }
}

async fn accept(
    listener: TcpListener,
    routes: Router,
    limit: usize,
    mut stopped: watch::Receiver<()>,
) {
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            _ = stopped.changed() => break,
            Some(_) = connections.join_next() => {}
            accepted = listener.accept(), if connections.len() < limit => match accepted {
                Ok((stream, remote)) => {
                    connections.spawn(serve(stream, Remote(remote), routes.clone(), stopped.clone()));
                }
                Err(error) => {
                    tracing::warn!("cannot take a connection: {error}");
                    sleep(Duration::from_millis(200)).await;
                }
            },
        }
    }
    drop(listener);
    let finished = async { while connections.join_next().await.is_some() {} };
    if timeout(STOP_TIMEOUT, finished).await.is_err() {
        tracing::warn!("some requests were cut short");
    }
}

async fn serve(
    stream: TcpStream,
    remote: Remote,
    routes: Router,
    mut stopped: watch::Receiver<()>,
) {
    // Only a matter of speed.
    stream.set_nodelay(true).ok();
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(remote);
        routes.clone().call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    // A connection that fails has only its own client to tell.
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, stopped.changed()) => connection.as_mut().graceful_shutdown(),
    }
    timeout(LAST_REQUEST, connection).await.ok();
}

/// Any page may call the hub: it sets no cookie, so a page gets no right that it does not bring.
pub(crate) async fn allow_any_origin(request: Request, next: Next) -> Response {
    let fixed = HeaderValue::from_static;
    let mut response = if request.method() == Method::OPTIONS {
        let asked = request.headers().get(header::ACCESS_CONTROL_REQUEST_HEADERS).cloned();
        let allowed = [
            (header::ACCESS_CONTROL_ALLOW_METHODS, fixed("GET, POST, PUT, DELETE")),
            (header::ACCESS_CONTROL_ALLOW_HEADERS, asked.unwrap_or(fixed("apikey"))),
            (header::ACCESS_CONTROL_MAX_AGE, fixed("7200")),
        ];
        (StatusCode::NO_CONTENT, allowed).into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, fixed("*"));
    headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, fixed("*"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, fixed("nosniff"));
    response
}
