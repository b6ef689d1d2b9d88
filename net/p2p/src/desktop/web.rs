//! Reaching a hub as a browser would: by name, and over TLS.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::LazyLock;
use std::task::{Context, Poll};

use futures::FutureExt;
use futures::future::{BoxFuture, select_ok};
use libp2p::core::transport::{DialOpts, ListenerId, TransportError, TransportEvent};
use libp2p::multiaddr::Protocol;
use libp2p::websocket::tls;
use libp2p::{Multiaddr, Transport, tcp};
use plafee_room::HubFault;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::hub::MAX_DESCRIPTION;

/// How many of a name's addresses are tried, all at once.
const MAX_RESOLVED: usize = 4;

/// The authorities in `PLAFEE_CA_FILE`, which are trusted beside the public ones.
static AUTHORITIES: LazyLock<Vec<CertificateDer>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("PLAFEE_CA_FILE").filter(|path| !path.is_empty()) else {
        return Vec::new();
    };
    let mut all: Vec<_> =
        CertificateDer::pem_file_iter(&path).into_iter().flatten().flatten().collect();
    all.retain(|certificate| rustls::RootCertStore::empty().add(certificate.clone()).is_ok());
    if all.is_empty() {
        tracing::warn!(?path, "PLAFEE_CA_FILE names no file of PEM certificates");
    }
    all
});

pub(super) fn tls_config() -> tls::Config {
    let mut config = tls::Config::builder();
    for authority in AUTHORITIES.iter() {
        config.add_trust(&tls::Certificate::new(authority.to_vec())).expect("it was checked");
    }
    config.finish()
}

pub(crate) fn http_client() -> reqwest::Client {
    // The relay is dialled directly, so an answer through a proxy would prove nothing.
    let builder = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).no_proxy();
    let authorities = AUTHORITIES.iter().flat_map(|it| reqwest::Certificate::from_der(it));
    let builder = authorities.fold(builder, reqwest::ClientBuilder::add_root_certificate);
    builder.build().expect("the TLS roots are built in, or were checked")
}

/// The body, and the address that it came from.
pub(crate) async fn read_description(
    mut response: reqwest::Response,
) -> Result<(Vec<u8>, Option<SocketAddr>), HubFault> {
    let (mut body, mut remote) = (Vec::new(), response.remote_addr());
    // The name may have an IPv4 address too, which is the one that QUIC needs.
    if remote.is_some_and(|remote| remote.is_ipv6())
        && let Some(name) = response.url().domain()
        && let Ok(mut resolved) = tokio::net::lookup_host((name.to_owned(), 0)).await
    {
        remote = resolved.find(SocketAddr::is_ipv4);
    }
    while let Some(piece) = response.chunk().await.map_err(|_| HubFault::Down)? {
        if body.len() + piece.len() > MAX_DESCRIPTION {
            return Err(HubFault::NotAHub);
        }
        body.extend(piece);
    }
    Ok((body, remote))
}

type Tcp = tcp::tokio::Transport;
type Connecting = BoxFuture<'static, io::Result<tcp::tokio::TcpStream>>;

/// TCP that also dials names. Unlike libp2p-dns it asks the system, which knows `.local` and VPNs.
#[derive(Default)]
pub(super) struct NamedTcp(Tcp);

impl Transport for NamedTcp {
    type Output = tcp::tokio::TcpStream;
    type Error = io::Error;
    type ListenerUpgrade = <Tcp as Transport>::ListenerUpgrade;
    type Dial = Connecting;

    fn listen_on(
        &mut self,
        id: ListenerId,
        at: Multiaddr,
    ) -> Result<(), TransportError<io::Error>> {
        self.0.listen_on(id, at)
    }

    fn remove_listener(&mut self, id: ListenerId) -> bool {
        self.0.remove_listener(id)
    }

    fn dial(
        &mut self,
        to: Multiaddr,
        how: DialOpts,
    ) -> Result<Connecting, TransportError<io::Error>> {
        let mut parts = to.iter();
        let (Some(Protocol::Dns(name)), Some(Protocol::Tcp(port))) = (parts.next(), parts.next())
        else {
            return self.0.dial(to.clone(), how);
        };
        Ok(dial_name(name.into_owned(), port, how).boxed())
    }

    fn poll(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
        Pin::new(&mut self.0).poll(cx)
    }
}

async fn dial_name(name: String, port: u16, how: DialOpts) -> io::Result<tcp::tokio::TcpStream> {
    let resolved = tokio::net::lookup_host((name, port)).await?.take(MAX_RESOLVED);
    let dial = |at: SocketAddr| {
        Tcp::default().dial(Multiaddr::from(at.ip()).with(Protocol::Tcp(port)), how)
    };
    let attempts: Vec<_> = resolved.flat_map(dial).collect();
    if attempts.is_empty() {
        return Err(io::ErrorKind::HostUnreachable.into());
    }
    Ok(select_ok(attempts).await?.0)
}
