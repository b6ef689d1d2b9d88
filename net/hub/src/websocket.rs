//! Turning a request into a WebSocket.

use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use data_encoding::BASE64;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use sha1::{Digest, Sha1};
use soketto::connection::{Builder, Mode};
use tokio_util::compat::{Compat, TokioAsyncReadCompatExt};

/// From RFC 6455.
const ACCEPT_SUFFIX: &str = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

pub(crate) type Sender = soketto::Sender<Compat<TokioIo<Upgraded>>>;
pub(crate) type Receiver = soketto::Receiver<Compat<TokioIo<Upgraded>>>;

/// Answers `request`, and runs `serve` on a task of its own once the socket is open.
///
/// From then on the server's limits on connections no longer count it: `serve` must have its own.
pub(crate) fn accept<F: Future<Output = ()> + Send>(
    request: Request,
    max_message: usize,
    serve: impl FnOnce(Sender, Receiver) -> F + Send + 'static,
) -> Response {
    let says = |name, value: &str| {
        let said = request.headers().get(name).map(|said| said.as_bytes());
        said.is_some_and(|said| said.eq_ignore_ascii_case(value.as_bytes()))
    };
    let is_asked = says(header::UPGRADE, "websocket") && says(header::SEC_WEBSOCKET_VERSION, "13");
    let Some(key) = request.headers().get(header::SEC_WEBSOCKET_KEY).filter(|_| is_asked) else {
        let headers = [(header::UPGRADE, "websocket"), (header::SEC_WEBSOCKET_VERSION, "13")];
        let advice = "This takes a WebSocket. A proxy must pass the Upgrade header on.\n";
        return (StatusCode::UPGRADE_REQUIRED, headers, advice).into_response();
    };
    let proof = BASE64.encode(&Sha1::new_with_prefix(key).chain_update(ACCEPT_SUFFIX).finalize());
    tokio::spawn(async move {
        // It fails only if the client has gone.
        let Ok(socket) = hyper::upgrade::on(request).await else { return };
        let mut builder = Builder::new(TokioIo::new(socket).compat(), Mode::Server);
        builder.set_max_message_size(max_message);
        builder.set_max_frame_size(max_message);
        let (sender, receiver) = builder.finish();
        serve(sender, receiver).await;
    });
    let headers = [
        (header::UPGRADE, "websocket"),
        (header::CONNECTION, "upgrade"),
        (header::SEC_WEBSOCKET_ACCEPT, &proof),
    ];
    (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
}
