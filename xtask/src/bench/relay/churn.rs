//! What a host keeps of guests who have come and gone, on each transport.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use futures::future::join;
use plafee_p2p::{Config, Identity, Network, Reach};
use plafee_room::{Address, NetCommand, NetEvent, PeerKey, Transport};
use tokio::runtime::{Builder, Handle};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::targets::Targets;

/// Longer than any handshake or idle connection lasts.
const SETTLING: Duration = Duration::from_secs(20);

fn config(transport: Transport) -> Config {
    Config { transport: Some(transport), ..Config::new(Identity::generate(), Reach::Lan) }
}

fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    Builder::new_current_thread().enable_all().build()?.block_on(work)
}

/// A new person opens a link, hears an echo and quits. False if their dial failed.
async fn visit(transport: Transport, peer: PeerKey, addresses: Vec<Address>) -> Result<bool> {
    let mut guest = Network::start(config(transport)).await?;
    guest.command(NetCommand::Dial { peer, addresses });
    let was_heard = loop {
        match guest.next().await {
            NetEvent::Opened { link, .. } => {
                guest.command(NetCommand::Send { link, frame: vec![1] })
            }
            NetEvent::Frame { .. } => break true,
            NetEvent::DialFailed { .. } | NetEvent::Closed { .. } => break false,
            _ => {}
        }
    };
    guest.shutdown().await;
    Ok(was_heard)
}

async fn echo(host: &mut Network, period: Duration) {
    let echoing = async {
        loop {
            if let NetEvent::Frame { link, frame } = host.next().await {
                host.command(NetCommand::Send { link, frame });
            }
        }
    };
    timeout(period, echoing).await.ok();
}

/// The process's sockets, and the host's tasks. Each guest's runtime has ended by then.
fn count() -> Result<(usize, usize)> {
    let files = std::fs::read_dir("/proc/self/fd")?.flatten();
    let links = files.filter_map(|file| file.path().read_link().ok());
    let sockets = links.filter(|link| link.to_string_lossy().starts_with("socket:")).count();
    Ok((sockets, Handle::current().metrics().num_alive_tasks()))
}

async fn churn(transport: Transport, visits: usize, targets: &mut Targets) -> Result<()> {
    let settings = config(transport);
    let key = settings.identity.key();
    let mut host = Network::start(settings).await?;
    let NetEvent::Listening { addresses } = host.next().await else { bail!("no address") };
    echo(&mut host, Duration::from_secs(2)).await;
    let before = count()?;

    let guests = spawn_blocking(move || {
        let visit = |_| block_on(visit(transport, key, addresses.clone()));
        (0..visits).map(visit).collect::<Result<Vec<bool>>>()
    });
    let is_over = guests.abort_handle();
    let (heard, ()) = join(guests, async {
        while !is_over.is_finished() {
            echo(&mut host, Duration::from_millis(200)).await;
        }
    })
    .await;
    let failed = heard??.into_iter().filter(|was_heard| !was_heard).count();

    let began = Instant::now();
    while count()? != before && began.elapsed() < SETTLING {
        echo(&mut host, Duration::from_millis(200)).await;
    }
    let after = count()?;
    let (sockets, tasks) = (after.0.saturating_sub(before.0), after.1.saturating_sub(before.1));
    let figure = format!(
        "{}, {visits} joins and leaves, {failed} failed: {sockets} sockets and {tasks} tasks are left",
        transport.id()
    );
    match transport {
        Transport::WebRtc => println!("{figure}"),
        _ => targets.report(&figure, "none", failed + sockets + tasks == 0),
    }
    host.shutdown().await;
    Ok(())
}

pub(crate) fn run(visits: usize, targets: &mut Targets) -> Result<()> {
    Transport::ALL.into_iter().try_for_each(|transport| block_on(churn(transport, visits, targets)))
}
