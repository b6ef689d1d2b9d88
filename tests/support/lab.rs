//! A small internet of network namespaces, with no route out: a server, and homes behind routers.
//!
//! ```text
//! switch ─┬─ server   192.88.99.2
//!         ├─ router   192.88.99.11 ─ NAT ─ 10.1.0.11, 10.1.0.12, …
//!         └─ router   192.88.99.12 ─ NAT ─ 10.2.0.11, …
//! ```
//!
//! That prefix is retired and belongs to nobody. Unlike those kept for examples, libp2p takes it
//! for public. It needs what `lan.rs` needs, and is included by path in the same way.

use std::ffi::OsStr;
use std::net::Ipv4Addr;
use std::process::Command;

use super::lan::Namespace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nat {
    /// Keeps the source port and drops what nobody asked for, as a home's router does.
    Cone,
    /// Picks a random source port for each destination, so no hole can be punched.
    Symmetric,
}

#[derive(Clone, Copy, Debug)]
pub enum Place {
    Server,
    /// A home, then a machine on its LAN. Both count from 0.
    Home(usize, usize),
    Router(usize),
}

struct Home {
    router: Namespace,
    machines: Vec<Namespace>,
}

/// Every method panics, naming the command that failed, if the system refuses it.
pub struct Lab {
    _switch: Namespace,
    server: Namespace,
    homes: Vec<Home>,
}

impl Lab {
    /// Each home has a router of that kind, and that many machines.
    pub fn new(homes: &[(Nat, usize)]) -> Self {
        let (switch, server) = (Namespace::new(), Namespace::new());
        switch.add_bridge();
        switch.plug("server", &server, Self::address(Place::Server));
        let homes = homes.iter().enumerate().map(|(home, &(nat, machines))| {
            let router = Namespace::new();
            switch.plug(&format!("home{home}"), &router, Self::address(Place::Router(home)));
            let gateway = Ipv4Addr::new(10, home as u8 + 1, 0, 1);
            router.add_bridge();
            router.configure(&format!("ip address add {gateway}/24 dev br0"));
            router.configure("sysctl -qw net.ipv4.ip_forward=1");
            let ports = if nat == Nat::Symmetric { "fully-random" } else { "" };
            // A router that tracked an early packet as a connection to itself would spoil the punch.
            router.configure(&format!(
                "nft add table ip home ; \
                 add chain ip home out {{ type nat hook postrouting priority 100 ; }} ; \
                 add rule ip home out oifname eth0 masquerade {ports} ; \
                 add chain ip home own {{ type filter hook input priority 0 ; }} ; \
                 add rule ip home own iifname eth0 ct state new drop ; \
                 add chain ip home mapped {{ type nat hook prerouting priority 0 ; }} ; \
                 add chain ip home through {{ type filter hook forward priority 0 ; }}"
            ));
            let machines = (0..machines).map(|number| {
                let (machine, port) = (Namespace::new(), format!("port{number}"));
                router.plug(&port, &machine, Self::address(Place::Home(home, number)));
                machine.configure(&format!("ip route add default via {gateway}"));
                machine
            });
            Home { machines: machines.collect(), router }
        });
        Self { homes: homes.collect(), _switch: switch, server }
    }

    /// A router's is the one that the internet sees.
    pub fn address(place: Place) -> Ipv4Addr {
        match place {
            Place::Server => Ipv4Addr::new(192, 88, 99, 2),
            Place::Router(home) => Ipv4Addr::new(192, 88, 99, 11 + home as u8),
            Place::Home(home, machine) => Ipv4Addr::new(10, home as u8 + 1, 0, 11 + machine as u8),
        }
    }

    /// Runs `program` there, as the present user. The child's pid is the program's.
    pub fn command(&self, place: Place, program: impl AsRef<OsStr>) -> Command {
        let namespace = match place {
            Place::Server => &self.server,
            Place::Router(home) => &self.homes[home].router,
            Place::Home(home, machine) => &self.homes[home].machines[machine],
        };
        namespace.command(program)
    }

    /// Has a home's router drop this share of the packets, each way.
    pub fn lose(&self, home: usize, percent: u8) {
        let rule = format!("nft add rule ip home through numgen random mod 100 < {percent} drop");
        self.homes[home].router.configure(&rule);
    }

    /// Has a home's router drop all `"udp"` or all `"tcp"`.
    pub fn block(&self, home: usize, protocol: &str) {
        let rule = format!("nft add rule ip home through meta l4proto {protocol} drop");
        self.homes[home].router.configure(&rule);
    }

    /// Has a home's router pass a `"udp"` or `"tcp"` port on to `to`, as UPnP asks.
    pub fn map_port(&self, home: usize, protocol: &str, port: u16, to: Ipv4Addr) {
        let rule = format!("iifname eth0 {protocol} dport {port} dnat to {to}");
        self.homes[home].router.configure(&format!("nft add rule ip home mapped {rule}"));
    }
}
