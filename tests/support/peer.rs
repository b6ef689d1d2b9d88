//! A real `plafee` process that speaks the JSON table protocol.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::lab::{Lab, Place};
use super::lan::Lan;

pub const PLAFEE: &str = env!("CARGO_BIN_EXE_plafee");

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// `plafee` on this machine, kept to 127.0.0.1.
pub fn on_loopback(home: &Path) -> Command {
    confined(Command::new(PLAFEE), "loopback", home)
}

/// `plafee` on one machine of a LAN that has no way out.
pub fn on_lan(lan: &Lan, machine: usize, home: &Path) -> Command {
    confined(lan.command(machine, PLAFEE), "lan", home)
}

/// `plafee` at one place of a lab that has no way out.
pub fn in_lab(lab: &Lab, place: Place, home: &Path) -> Command {
    confined(lab.command(place, PLAFEE), "lan", home)
}

/// Of the developer's own settings, which may name a real hub or database, it gets only these.
pub fn confined(mut command: Command, network: &str, home: &Path) -> Command {
    const KEPT: [&str; 3] = ["PLAFEE_LOG", "PLAFEE_POSTGRES_BIN", "PLAFEE_WEB"];
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    for name in names.filter(|name| name.starts_with("PLAFEE_") && !KEPT.contains(&name.as_str())) {
        command.env_remove(name);
    }
    command.env("PLAFEE_NETWORK", network).env("PLAFEE_HOME", home);
    command.env("PLAFEE_BOOTSTRAP", "none").env("PLAFEE_SOUND", "off");
    command
}

pub fn new_home() -> TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

/// Killed when dropped.
pub struct Peer {
    child: Child,
    events: Receiver<Value>,
    /// Every event read so far.
    pub seen: Vec<Value>,
    home: Option<TempDir>,
}

impl Peer {
    /// Runs `plafee ARGS --json` on loopback, with a data folder of its own. `args` is split at spaces.
    pub fn start(args: &str) -> Self {
        let home = new_home();
        Self::spawn(on_loopback(home.path()), args, home)
    }

    pub fn start_on(lan: &Lan, machine: usize, args: &str) -> Self {
        let home = new_home();
        Self::spawn(on_lan(lan, machine, home.path()), args, home)
    }

    pub fn start_at(lab: &Lab, place: Place, args: &str) -> Self {
        let home = new_home();
        Self::spawn(in_lab(lab, place, home.path()), args, home)
    }

    /// As [`Self::restart`], in a lab.
    pub fn restart_at(mut self, lab: &Lab, place: Place, args: &str) -> Self {
        self.kill();
        let home = self.home.take().expect("a peer has its home until it is restarted");
        Self::spawn(in_lab(lab, place, home.path()), args, home)
    }

    /// Kills the process, and starts another on loopback with the same data folder.
    pub fn restart(mut self, args: &str) -> Self {
        self.kill();
        let home = self.home.take().expect("a peer has its home until it is restarted");
        Self::spawn(on_loopback(home.path()), args, home)
    }

    pub fn spawn(mut command: Command, args: &str, home: TempDir) -> Self {
        command
            .args(args.split_whitespace())
            .arg("--json")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().expect("plafee starts");
        let stdout = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let (sender, events) = mpsc::channel();
        std::thread::spawn(move || {
            let event = |line: String| serde_json::from_str(&line).unwrap_or(Value::String(line));
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(event(line)))
        });
        Self { child, events, seen: Vec::new(), home: Some(home) }
    }

    pub fn home(&self) -> &Path {
        self.home.as_ref().expect("a peer has its home until it is restarted").path()
    }

    /// `None` once the process has closed its output.
    fn read(&mut self, deadline: Instant) -> Option<Value> {
        let event = match self
            .events
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            Ok(event) => event,
            Err(RecvTimeoutError::Disconnected) => return None,
            Err(RecvTimeoutError::Timeout) => panic!("plafee is stuck after {}", self.last_words()),
        };
        assert!(event["event"].is_string(), "{event} is no event");
        self.seen.push(event.clone());
        Some(event)
    }

    fn last_words(&self) -> String {
        self.seen
            .iter()
            .rev()
            .take(6)
            .rev()
            .map(|event| format!("\n{:.400}", event.to_string()))
            .collect()
    }

    /// The next event that passes the test.
    #[track_caller]
    pub fn wait_until(&mut self, mut is_wanted: impl FnMut(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        let found = std::iter::from_fn(|| self.read(deadline)).find(|event| is_wanted(event));
        found.unwrap_or_else(|| panic!("plafee ended after {}", self.last_words()))
    }

    /// The next event of this name.
    #[track_caller]
    pub fn next(&mut self, name: &str) -> Value {
        self.wait_until(|event| event["event"] == name)
    }

    /// The latest view if it is of this step, or else the next that is.
    #[track_caller]
    pub fn view_at(&mut self, step: u64) -> Value {
        let latest = self.all("view").last().filter(|view| view["seq"] == step).cloned();
        latest.unwrap_or_else(|| self.wait_until(|e| e["event"] == "view" && e["seq"] == step))
    }

    /// The events of this name that have been read.
    pub fn all<'a>(&'a self, name: &'a str) -> impl DoubleEndedIterator<Item = &'a Value> {
        self.seen.iter().filter(move |event| event["event"] == name)
    }

    /// The code and the link of the room that this peer has begun to host.
    #[track_caller]
    pub fn hosting(&mut self) -> (String, String) {
        let event = self.next("hosting");
        let text = |field: &str| {
            event[field].as_str().expect("`hosting` has a code and a link").to_owned()
        };
        (text("code"), text("link"))
    }

    pub fn send(&mut self, line: impl std::fmt::Display) {
        self.send_bytes(format!("{line}\n").as_bytes());
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.child
            .stdin
            .as_mut()
            .expect("input is open")
            .write_all(bytes)
            .expect("plafee reads its input");
    }

    pub fn end_input(&mut self) {
        self.child.stdin = None;
    }

    /// Reads every remaining event, and returns the exit status.
    pub fn finish(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline).is_some() {}
        self.child.wait().expect("the child is ours").code()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).expect("the child is ours");
    }

    /// Sends a signal such as `STOP`, `CONT` or `TERM`.
    pub fn signal(&self, name: &str) {
        let status = Command::new("sh")
            .args(["-c", "kill -s $0 $1", name, &self.child.id().to_string()])
            .status();
        assert!(status.is_ok_and(|status| status.success()), "cannot send {name}");
    }
}

/// Waits for the room to close. Everyone must exit 0, with the same results and this audit.
#[track_caller]
pub fn agreed_results(peers: &mut [Peer], audit: &str) -> Vec<Value> {
    for peer in peers.iter_mut() {
        assert_eq!(peer.finish(), Some(0), "{}", peer.last_words());
    }
    let results: Vec<Value> = peers[0].all("ended").cloned().collect();
    assert!(!results.is_empty(), "no match ended: {}", peers[0].last_words());
    let essence = |ended: &Value| (ended["match"].clone(), ended["winners"].clone());
    for peer in peers.iter() {
        assert!(peer.all("ended").map(essence).eq(results.iter().map(essence)));
        peer.all("ended").for_each(|ended| assert_eq!(ended["audit"], audit, "{ended}"));
    }
    results
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.kill();
    }
}
