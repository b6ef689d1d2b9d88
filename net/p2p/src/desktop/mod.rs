//! What differs on a desktop: three transports, listeners and mDNS, on tokio.

mod discovery;
mod listeners;
mod presence;
mod webrtc;

pub use self::listeners::interface_ips;
use std::io;

use libp2p::core::muxing::StreamMuxerBox;
use libp2p::{Transport as _, quic, tcp, websocket};
use plafee_room::Transport;

pub(crate) use self::presence::Presence;
pub(crate) use self::webrtc::Certificate;
use self::webrtc::WebRtc;
use crate::Identity;
use crate::swarm::{Carrier, MAX_STREAMS_A_CONNECTION, secured};

pub(crate) const TRANSPORTS: &[Transport] = &Transport::ALL;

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

    let mut quic = quic::Config::new(&keypair);
    quic.max_concurrent_stream_limit = MAX_STREAMS_A_CONNECTION.into();
    quic.max_stream_data = RECEIVE_WINDOW;
    quic.max_connection_data = 2 * RECEIVE_WINDOW;

    let mut websocket = websocket::Config::new(tcp::tokio::Transport::default());
    websocket.set_max_data_size(2 * RECEIVE_WINDOW as usize);

    quic::tokio::Transport::new(quic)
        .map(|(peer, connection), _| (peer, StreamMuxerBox::new(connection)))
        .or_transport(WebRtc::new(identity))
        .map(|either, _| either.into_inner())
        .or_transport(secured(websocket, &keypair))
        .map(|either, _| either.into_inner())
        .boxed()
}
