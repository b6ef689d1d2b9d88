//! The club that the window starts on this computer: the same one as `plafee hub` runs.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use plafee_hub::{Database, DatabaseConfig, Hub, HubConfig};
use plafee_runtime::{OwnClub, StartOwnClub, interface_ips};
use tokio::sync::oneshot;

use crate::failure::Failure;
use crate::hub::{DEFAULT_LISTEN, KEY_FILE};

pub(crate) fn starter(home: PathBuf, loopback_only: bool) -> StartOwnClub {
    Arc::new(move || start(&home, loopback_only).map_err(Failure::into_message))
}

/// Dropping it stops the hub, then its Postgres, and waits for both.
struct Server(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            // A panic there has been reported already.
            thread.join().ok();
        }
    }
}

fn start(home: &Path, loopback_only: bool) -> Result<OwnClub, Failure> {
    let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let listen = setting("PLAFEE_LISTEN").unwrap_or_else(|| DEFAULT_LISTEN.to_owned());
    let listen =
        listen.trim().parse().map_err(|_| Failure::usage("PLAFEE_LISTEN is not ADDR:PORT"))?;
    let binaries = setting("PLAFEE_POSTGRES_BIN").map(PathBuf::from);
    let database =
        DatabaseConfig { loopback_only, ..DatabaseConfig::private(home.join("club"), binaries) };
    let config =
        HubConfig { loopback_only, key_file: Some(home.join(KEY_FILE)), ..HubConfig::new(listen) };

    let ((tell, started), (stop, stopped)) = (mpsc::channel(), oneshot::channel());
    let thread = std::thread::spawn(move || {
        let served = serve(&database, config, |address| drop(tell.send(Ok(address))), stopped);
        served.err().into_iter().for_each(|failure| drop(tell.send(Err(failure))));
    });
    let server = Box::new(Server(Some((stop, thread))));
    let address: SocketAddr = started.recv().map_err(|cause| Failure::new("system", cause))??;
    let url_on = |ip: Option<Ipv4Addr>| match address.ip().is_unspecified() {
        true => format!("http://{}:{}", ip.unwrap_or(Ipv4Addr::LOCALHOST), address.port()),
        false => format!("http://{address}"),
    };
    Ok(OwnClub { url: url_on(None), shared_at: url_on(interface_ips().first().copied()), server })
}

fn serve(
    database: &DatabaseConfig,
    config: HubConfig,
    ready: impl FnOnce(SocketAddr),
    stopped: oneshot::Receiver<()>,
) -> Result<(), Failure> {
    config.check()?;
    let database = Database::start(database)?;
    let runtime = crate::tokio_runtime()?;
    runtime.block_on(async {
        let hub = Hub::start(&database, config).await?;
        ready(hub.address());
        stopped.await.ok();
        hub.stop().await;
        Ok(())
    })
}
