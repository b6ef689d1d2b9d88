//! Pages that the app serves from their first use until it ends: the browser client to the LAN, and
//! the league's overlays to this computer.

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use plafee_hub::{Bundle, PageServer};
use plafee_runtime::{ServePage, WebLinkError, interface_ips};

/// A browser keeps its identity for each port, so the same few are tried each time. Then any.
const USUAL_PORTS: [u16; 5] = [8788, 8789, 8790, 8791, 0];

pub(crate) fn server(chosen_port: Option<u16>, loopback_only: bool) -> ServePage {
    let (bundle, serving_on) = (Bundle::installed(), Mutex::new(None));
    let ports = chosen_port.map_or(USUAL_PORTS.to_vec(), |port| vec![port]);
    let listen = if loopback_only { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
    Arc::new(move || {
        if !bundle.is_there() {
            return Err(WebLinkError::NoBundle);
        }
        let bundle = bundle.clone();
        let open = async move |port| PageServer::start(&bundle, (listen, port).into()).await;
        let port = start_once(&serving_on, ports.clone(), open);
        let port = port.map_err(|it| WebLinkError::CannotServe(it.to_string()))?;
        let ips = if loopback_only { Vec::new() } else { interface_ips() };
        Ok(format!("http://{}:{port}", ips.first().unwrap_or(&Ipv4Addr::LOCALHOST)))
    })
}

/// Its links are pasted into OBS, so it takes no other port than this one.
#[cfg(feature = "gui")]
pub(crate) fn overlays(port: u16) -> plafee_runtime::ServeOverlays {
    let (pages, serving_on) = (plafee_hub::Overlays::default(), Mutex::new(None));
    Arc::new(move |club| {
        pages.read_from(club.url(), club.key());
        let (pages, ip) = (pages.clone(), Ipv4Addr::LOCALHOST);
        let open = async move |port| PageServer::start_overlays(&pages, (ip, port).into()).await;
        let port = start_once(&serving_on, vec![port], open);
        Ok(format!("http://{ip}:{}", port.map_err(|cause| cause.to_string())?))
    })
}

/// Serves on the first of the ports that is free, on a thread of its own.
fn start_once(
    serving_on: &Mutex<Option<u16>>,
    ports: Vec<u16>,
    open: impl AsyncFn(u16) -> io::Result<(PageServer, u16)> + Send + 'static,
) -> io::Result<u16> {
    let mut serving_on = serving_on.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(port) = *serving_on {
        return Ok(port);
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (tell, attempts) = mpsc::channel();
    let serve = async move || {
        for port in ports {
            match open(port).await {
                Ok((_server, port)) => {
                    tell.send(Ok(port)).ok();
                    drop(tell);
                    return std::future::pending().await;
                }
                Err(cause) => {
                    drop(tell.send(Err(io::Error::other(format!("port {port}: {cause}")))))
                }
            }
        }
    };
    std::thread::spawn(move || runtime.block_on(serve()));
    Ok(*serving_on.insert(attempts.into_iter().last().expect("there is a port to try")?))
}
