use std::sync::{Arc, LazyLock};

use futures::{SinkExt, StreamExt};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream};

use super::SocketError;

/// It names its provider: with two of them linked in, rustls has no default.
#[expect(deprecated, reason = "calls to the club use ring too")]
static TLS: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    let private = crate::http::private_authorities_pem();
    roots.add_parsable_certificates(CertificateDer::pem_slice_iter(&private).map_while(Result::ok));
    let versions =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .expect("ring serves the default versions");
    versions.with_root_certificates(roots).with_no_client_auth().into()
});

pub(super) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(super) async fn open(url: &str, max_message: usize) -> Result<Self, SocketError> {
        let limits = WebSocketConfig::default()
            .read_buffer_size(4096)
            .max_write_buffer_size(1 << 20)
            .max_message_size(Some(max_message))
            .max_frame_size(Some(max_message));
        let tls = Some(Connector::Rustls(TLS.clone()));
        let opening =
            tokio_tungstenite::connect_async_tls_with_config(url, Some(limits), true, tls);
        Ok(Self(Box::pin(opening).await.map_err(failure)?.0))
    }

    pub(super) async fn send(&mut self, text: String) -> Result<(), SocketError> {
        self.0.send(Message::text(text)).await.map_err(failure)
    }

    pub(super) async fn receive(&mut self) -> Result<String, SocketError> {
        loop {
            match self.0.next().await.transpose().map_err(failure)? {
                Some(Message::Text(text)) => return Ok(text.as_str().to_owned()),
                Some(Message::Close(frame)) => {
                    return Err(SocketError::Closed { code: frame.map(|it| it.code.into()) });
                }
                Some(_) => {}
                None => return Err(SocketError::Closed { code: None }),
            }
        }
    }
}

fn failure(error: Error) -> SocketError {
    match error {
        Error::Capacity(_) => SocketError::TooLarge,
        Error::ConnectionClosed | Error::AlreadyClosed => SocketError::Closed { code: None },
        other => SocketError::Failed(other.to_string()),
    }
}
