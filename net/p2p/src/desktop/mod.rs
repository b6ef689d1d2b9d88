//! What differs on a desktop: three transports, listeners and mDNS, on tokio.

mod abroad;
mod dht;
mod discovery;
mod listeners;
mod presence;
mod switchboard;
mod web;
mod webrtc;

use std::io;
use std::time::Duration;

use libp2p::core::muxing::StreamMuxerBox;
use libp2p::identity::Keypair;
use libp2p::{Transport as _, quic, websocket};
use plafee_room::Transport;

pub(crate) use self::abroad::Abroad;
pub use self::listeners::interface_ips;
pub(crate) use self::presence::Presence;
pub use self::switchboard::Switchboard;
use self::web::NamedTcp;
pub(crate) use self::web::{http_client, read_description};
pub(crate) use self::webrtc::Certificate;
use self::webrtc::WebRtc;
use crate::Identity;
use crate::swarm::{Carrier, MAX_STREAMS_A_CONNECTION, either, secured};

pub(crate) const TRANSPORTS: &[Transport] = &Transport::ALL;
pub(crate) const DIAL_TIMEOUT: Duration = Duration::from_secs(5);

/// What a transport buffers for a reader that is behind. The defaults run to many megabytes.
const RECEIVE_WINDOW: u32 = 256 << 10;

pub(crate) fn spawn(task: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(task);
}

/// Blocks until `work` is done, then ends every task that it spawned.
fn in_own_runtime<T>(work: impl Future<Output = T>) -> io::Result<T> {
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work))
}

pub(crate) fn swarm_config() -> libp2p::swarm::Config {
    libp2p::swarm::Config::with_tokio_executor()
}

pub(crate) fn carrier(identity: &Identity) -> Carrier {
    // QUIC and WebRTC link one provider each, and WebRTC's handshake panics unless one is chosen.
    // An error means that one already is.
    rustls::crypto::aws_lc_rs::default_provider().install_default().ok();
    let keypair = identity.keypair();

    let mut websocket = websocket::Config::new(NamedTcp::default());
    websocket.set_max_data_size(2 * RECEIVE_WINDOW as usize).set_tls_config(web::tls_config());
    let quic = quic_carrier(&keypair, RECEIVE_WINDOW, 8 * RECEIVE_WINDOW);
    either(either(quic, WebRtc::new(identity).boxed()), secured(websocket, &keypair))
}

/// The windows are what it buffers for each stream, and for all of a connection's.
fn quic_carrier(keypair: &Keypair, stream_window: u32, connection_window: u32) -> Carrier {
    let mut quic = quic::Config::new(keypair);
    quic.max_concurrent_stream_limit = MAX_STREAMS_A_CONNECTION.into();
    quic.max_stream_data = stream_window;
    quic.max_connection_data = connection_window;
    quic::tokio::Transport::new(quic)
        .map(|(peer, connection), _| (peer, StreamMuxerBox::new(connection)))
        .boxed()
}
