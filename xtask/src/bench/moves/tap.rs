//! A UDP forwarder that counts the payload which a host sends to one guest.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Returns the port to dial in place of the host's. It forwards until the program ends.
pub(crate) fn start(host_port: u16, bytes: Arc<AtomicUsize>) -> io::Result<u16> {
    let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
    let port = socket.local_addr()?.port();
    let host = SocketAddr::from((Ipv4Addr::LOCALHOST, host_port));
    std::thread::spawn(move || -> io::Result<()> {
        let (mut datagram, mut guest) = (vec![0; 65_536], None);
        loop {
            let (length, from) = socket.recv_from(&mut datagram)?;
            let to = if from == host {
                bytes.fetch_add(length, Ordering::Relaxed);
                guest
            } else {
                guest = Some(from);
                Some(host)
            };
            to.map(|to| socket.send_to(&datagram[..length], to)).transpose()?;
        }
    });
    Ok(port)
}
