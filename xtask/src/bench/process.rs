//! A running `plafee`, with a data folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::lan::Lan;
use crate::packages;

const EVENT_TIMEOUT: Duration = Duration::from_secs(60);

pub(super) fn lan(machines: usize) -> Lan {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| packages::install(packages::LAN));
    Lan::new(machines)
}

/// An empty data folder, which dropping it removes.
pub(super) struct Home(pub PathBuf);

impl Home {
    pub(super) fn new() -> Result<Self> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let serial = MADE.fetch_add(1, Ordering::Relaxed);
        let folder = env::temp_dir().join(format!("plafee-bench-{}-{serial}", process::id()));
        fs::create_dir_all(&folder)?;
        Ok(Self(folder))
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

/// Dropping it kills it.
pub(super) struct Process {
    child: Child,
    lines: Receiver<String>,
    pub home: Home,
}

impl Process {
    /// With no reach beyond this machine.
    pub(super) fn start(plafee: &Path, words: &str) -> Result<Self> {
        Self::spawn(Command::new(plafee).env("PLAFEE_NETWORK", "loopback"), words)
    }

    pub(super) fn start_on(lan: &Lan, machine: usize, plafee: &Path, words: &str) -> Result<Self> {
        Self::spawn(lan.command(machine, plafee).env("PLAFEE_NETWORK", "lan"), words)
    }

    pub(super) fn spawn(command: &mut Command, words: &str) -> Result<Self> {
        let home = Home::new()?;
        command.args(words.split(' ')).env("PLAFEE_HOME", &home.0);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start plafee {words}"))?;

        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Ok(Self { child, lines, home })
    }

    pub(super) fn write_line(&mut self, line: &str) -> Result<()> {
        let input = self.child.stdin.as_mut().expect("the input is piped");
        writeln!(input, "{line}").context("plafee has stopped reading")
    }

    pub(super) fn read_line(&self, timeout: Duration) -> Result<String> {
        self.lines.recv_timeout(timeout).context("plafee has ended or fallen silent")
    }

    /// The next event of the JSON table protocol.
    pub(super) fn next_event(&self) -> Result<Value> {
        let line = self.read_line(EVENT_TIMEOUT)?;
        let event: Value = serde_json::from_str(&line).context("plafee printed no JSON")?;
        ensure!(event["event"] != "error", "plafee failed: {}", event["message"]);
        Ok(event)
    }

    /// Skips to the next event with this name.
    pub(super) fn event(&self, name: &str) -> Result<Value> {
        loop {
            let event = self.next_event().with_context(|| format!("no `{name}` event came"))?;
            if event["event"] == name {
                return Ok(event);
            }
        }
    }

    /// Waits for a host's room to open.
    pub(super) fn code(&self) -> Result<String> {
        Ok(self.event("hosting")?["code"].as_str().context("the room has no code")?.to_owned())
    }

    pub(super) fn kill(&mut self) {
        // It may have ended by itself.
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }

    pub(super) fn peak_megabytes(&self) -> Result<f64> {
        super::resident::peak_megabytes(self.child.id())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
