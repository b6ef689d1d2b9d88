//! A LAN of network namespaces, with no route out.
//!
//! It needs Linux, util-linux, iproute2, nftables, and root or `sudo` without a password. Other
//! crates include this file by path, as a `pub mod`, so it uses std alone.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};

/// Machines numbered from 0, each with one interface on a shared switch.
///
/// Every method panics, naming the command that failed, if the system refuses it.
pub struct Lan {
    switch: Namespace,
    machines: Vec<Namespace>,
}

impl Lan {
    pub fn new(machines: usize) -> Self {
        let machines = (0..machines).map(|_| Namespace::new()).collect();
        let lan = Self { switch: Namespace::new(), machines };
        lan.switch.add_bridge();
        for (number, machine) in lan.machines.iter().enumerate() {
            lan.switch.plug(&format!("port{number}"), machine, lan.address(number));
        }
        lan
    }

    /// Runs `program` on a machine, as the present user. The child's pid is the program's.
    pub fn command(&self, machine: usize, program: impl AsRef<OsStr>) -> Command {
        self.machines[machine].command(program)
    }

    pub fn address(&self, machine: usize) -> Ipv4Addr {
        Ipv4Addr::new(10, 77, 0, u8::try_from(machine + 1).expect("a LAN has few machines"))
    }

    /// Pulls a machine's cable out of the switch, or puts it back. It keeps its address.
    pub fn set_link(&self, machine: usize, up: bool) {
        let state = if up { "up" } else { "down" };
        self.switch.configure(&format!("ip link set port{machine} {state}"));
    }

    /// Silently drops all `"udp"` (mDNS included) or all `"tcp"` between a machine and the others.
    pub fn block(&self, machine: usize, protocol: &str) {
        // On the switch, because a local rule would tell the sender that its packet was refused.
        self.switch.configure(&format!(
            "nft add table bridge lan ; \
             add chain bridge lan wall {{ type filter hook forward priority 0 ; }} ; \
             add rule bridge lan wall iifname port{machine} meta l4proto {protocol} drop ; \
             add rule bridge lan wall oifname port{machine} meta l4proto {protocol} drop"
        ));
    }
}

/// A network namespace, named by the pid of a process that waits in it for the end of its input.
/// So it goes when it is dropped, and also when we are killed.
pub(super) struct Namespace {
    holder: Child,
    pid: String,
}

impl Namespace {
    pub(super) fn new() -> Self {
        // An ordinary user gets a user namespace of their own around it, which they can enter with
        // no `sudo` standing between them and their child.
        let unshare = match ordinary_user() {
            None => "unshare --net".to_owned(),
            Some((user, group)) => format!(
                "setpriv --reuid {user} --regid {group} --clear-groups \
                 --inh-caps +sys_admin --ambient-caps +sys_admin unshare --net --map-current-user"
            ),
        };
        let mut command = as_root(&unshare);
        command
            .args(["sh", "-c", "echo $$; exec cat"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut holder = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let output = BufReader::new(holder.stdout.take().expect("the output is piped"));
        let pid = output.lines().next().and_then(Result::ok).unwrap_or_default();
        let namespace = Self { holder, pid };
        assert!(!namespace.pid.is_empty(), "{command:?} failed: it needs root or sudo");
        namespace
    }

    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        if ordinary_user().is_some() {
            command.args(["--user", "--preserve-credentials"]);
        }
        command.args(["--net", "--target", &self.pid, "--"]).arg(program);
        command
    }

    pub(super) fn add_bridge(&self) {
        // A snooping bridge drops multicast until it has learnt who listens.
        self.configure("ip link add br0 up type bridge mcast_snooping 0");
    }

    /// Cables a port of this one's bridge to `machine`.
    pub(super) fn plug(&self, port: &str, machine: &Self, address: Ipv4Addr) {
        self.configure(&format!(
            "ip link add {port} type veth peer name eth0 netns {}",
            machine.pid
        ));
        self.configure(&format!("ip link set {port} master br0 up"));
        machine.configure(&format!("ip address add {address}/24 dev eth0"));
        machine.configure("ip link set lo up");
        machine.configure("ip link set eth0 up");
    }

    pub(super) fn configure(&self, words: &str) {
        let mut command = as_root(&format!("nsenter --net --target {} -- {words}", self.pid));
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Drop for Namespace {
    fn drop(&mut self) {
        // Waiting closes the holder's input first.
        self.holder.wait().ok();
    }
}

/// Our user and group, unless we are root.
#[cfg(unix)]
fn ordinary_user() -> Option<(u32, u32)> {
    use std::os::unix::fs::MetadataExt;
    let us = std::fs::metadata("/proc/self").expect("network namespaces need Linux");
    (us.uid() != 0).then(|| (us.uid(), us.gid()))
}

#[cfg(not(unix))]
fn ordinary_user() -> Option<(u32, u32)> {
    None
}

fn as_root(words: &str) -> Command {
    let mut command = Command::new("env");
    if ordinary_user().is_some() {
        command.args(["sudo", "-n"]);
    }
    command.args(words.split_whitespace());
    command
}
