//! The browser client, served to the LAN from the first room until the program ends.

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
        let mut serving_on = serving_on.lock().unwrap_or_else(PoisonError::into_inner);
        let port = serving_on.map_or_else(|| start(bundle.clone(), listen, ports.clone()), Ok);
        let port =
            *serving_on.insert(port.map_err(|it| WebLinkError::CannotServe(it.to_string()))?);
        let ips = if loopback_only { Vec::new() } else { interface_ips() };
        Ok(format!("http://{}:{port}", ips.first().unwrap_or(&Ipv4Addr::LOCALHOST)))
    })
}

fn start(bundle: Bundle, ip: Ipv4Addr, ports: Vec<u16>) -> io::Result<u16> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (tell, attempts) = mpsc::channel();
    let serve = async move {
        for port in ports {
            match PageServer::start(&bundle, (ip, port).into()).await {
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
    std::thread::spawn(move || runtime.block_on(serve));
    attempts.into_iter().last().expect("there is a port to try")
}
