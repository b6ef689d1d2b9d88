//! The hub's relay and directory of rooms: their key, and their way in over HTTP.

use std::fs;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::routing::get;
use plafee_p2p::{Identity, RELAY_PATH, Switchboard};
use tempfile::NamedTempFile;
use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex, split};
use tokio::time::{Duration, timeout};
use tokio_util::compat::TokioAsyncReadCompatExt;

use crate::server::caller;
use crate::websocket::{self, Receiver, Sender};
use crate::{HubConfig, HubError};

/// Twice what Noise writes at once.
const MAX_MESSAGE: usize = 128 << 10;
const BUFFER: usize = 8 << 10;
/// A peer that takes nothing for this long has gone.
const STALL: Duration = Duration::from_secs(15);

/// `web` is where the hub's HTTP server listens.
pub(crate) fn start(config: &HubConfig, web: SocketAddr) -> Result<Switchboard, HubError> {
    let identity = config.key_file.as_deref().map_or_else(|| Ok(Identity::generate()), identity)?;
    // Peers speak QUIC over IPv4 only.
    let beside = match web.ip() {
        IpAddr::V6(ip) if ip.is_loopback() => (Ipv4Addr::LOCALHOST, web.port()).into(),
        IpAddr::V6(_) => (Ipv4Addr::UNSPECIFIED, web.port()).into(),
        IpAddr::V4(_) => web,
    };
    let address = config.quic_listen.map_or(Ok(beside), |asked| config.confine(asked))?;
    match Switchboard::start(&identity, address) {
        Err(_) if config.quic_listen.is_none() && config.listen.port() == 0 => {
            Switchboard::start(&identity, (address.ip(), 0).into())
        }
        started => started,
    }
    .map_err(|cause| HubError::ListenForQuic { address, cause })
}

/// Peers ask for the key each time they connect, so one that cannot be read is set aside for a new one.
fn identity(path: &Path) -> Result<Identity, HubError> {
    match fs::read(path).map(|bytes| Identity::from_bytes(&bytes)) {
        Ok(Ok(identity)) => return Ok(identity),
        Ok(Err(fault)) => {
            let names =
                (1..).map(|number| path.with_added_extension(format!("unreadable-{number}")));
            let kept =
                names.into_iter().find(|name| !name.exists()).expect("numbers never run out");
            fs::rename(path, &kept).map_err(HubError::at(path))?;
            tracing::warn!("{fault}: it is kept as {}, and the hub has a new key", kept.display());
        }
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
        Err(cause) => return Err(HubError::at(path)(cause)),
    }
    let identity = Identity::generate();
    write_privately(path, &identity.to_bytes()).map_err(HubError::at(path))?;
    Ok(identity)
}

fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(bytes).and_then(|()| draft.as_file().sync_all())?;
    Ok(draft.into_temp_path().persist(path)?)
}

pub(crate) fn routes(switchboard: Arc<Switchboard>, behind_proxy: bool) -> Router {
    let upgrade = async move |request: Request| {
        let from = caller(&request, behind_proxy);
        websocket::accept(request, MAX_MESSAGE, move |sender, receiver| {
            carry(sender, receiver, switchboard, from)
        })
    };
    Router::new().route(RELAY_PATH, get(upgrade))
}

/// libp2p takes a WebSocket's messages as one stream of bytes.
async fn carry(mut sender: Sender, mut receiver: Receiver, to: Arc<Switchboard>, from: IpAddr) {
    let (near, far) = duplex(BUFFER);
    let Some(_place) = to.accept(far.compat(), from) else { return };
    // This socket must not keep a hub running.
    drop(to);
    let (mut reader, mut writer) = split(near);
    let inward = async {
        loop {
            let mut message = Vec::new();
            receiver.receive_data(&mut message).await.ok()?;
            writer.write_all(&message).await.ok()?;
        }
    };
    let outward = async {
        let mut bytes = vec![0; BUFFER];
        loop {
            let length = reader.read(&mut bytes).await.ok().filter(|&length| length > 0)?;
            timeout(STALL, sender.send_binary_mut(&mut bytes[..length])).await.ok()?.ok()?;
        }
    };
    // Whichever way it ends, only its own peer is concerned.
    let _: Option<()> = tokio::select! { ended = inward => ended, ended = outward => ended };
}
