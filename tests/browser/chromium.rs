//! Headless Chromium on one machine of a LAN, spoken to in the DevTools protocol over a pipe.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::lan::Lan;

/// With no sign of life for this long, a test has failed.
pub(super) const PATIENCE: Duration = Duration::from_secs(180);
/// Chromium takes its pipe on descriptors 3 and 4.
const START: &str =
    r#"exec "${PLAFEE_TEST_CHROMIUM:-chromium}" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;
const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --enable-unsafe-swiftshader \
    --no-first-run --no-proxy-server --disable-background-networking --disable-component-update \
    --disable-sync --disable-dev-shm-usage --mute-audio --accept-lang=en";

pub(super) struct Chromium {
    child: RefCell<Child>,
    messages: Receiver<Value>,
    calls: Cell<u64>,
    _profile: TempDir,
}

impl Chromium {
    pub(super) fn start(lan: &Lan, machine: usize) -> Self {
        Self::start_by(|program| lan.command(machine, program))
    }

    /// `on_machine` gives the command that runs a program in some network namespace.
    pub(super) fn start_by(on_machine: impl FnOnce(&str) -> Command) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let mut command = on_machine("setpriv");
        // Under root it would raise its own priority, and starve the desktops.
        command.args(is_root.then_some("--bounding-set=-sys_nice"));
        command.args(["sh", "-c", START, "sh"]).args(FLAGS.split_whitespace());
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        command.args(is_root.then_some("--no-sandbox"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();

        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            for message in output.split(0).map_while(Result::ok) {
                let message: Value = serde_json::from_slice(&message).unwrap_or_default();
                match message["method"].as_str() {
                    // libp2p's WebRTC throws this, harmlessly, for each stream that it drops.
                    Some(_) if message.to_string().contains("after being dropped") => {}
                    Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled") => {
                        eprintln!("the page says: {:.700}", message["params"].to_string());
                    }
                    Some(_) => {}
                    None => drop(sender.send(message)),
                }
            }
        });
        Self { child: RefCell::new(child), messages, calls: Cell::new(0), _profile: profile }
    }

    /// With no `session`, the call is to the browser itself. Returns the whole answer.
    pub(super) fn ask(&self, session: Option<&str>, method: &str, params: Value) -> Value {
        let id = self.calls.replace(self.calls.get() + 1);
        let mut call = json!({"id": id, "method": method, "params": params});
        if let Some(session) = session {
            call["sessionId"] = session.into();
        }
        let mut child = self.child.borrow_mut();
        let sent = child.stdin.as_mut().unwrap().write_all(format!("{call}\0").as_bytes());
        sent.expect("Chromium is installed");
        std::iter::from_fn(|| self.messages.recv_timeout(PATIENCE).ok())
            .find(|answer| answer["id"] == id)
            .unwrap_or_else(|| panic!("Chromium did not answer {method}"))
    }

    #[track_caller]
    pub(super) fn call(&self, session: Option<&str>, method: &str, params: Value) -> Value {
        let mut answer = self.ask(session, method, params);
        assert!(answer["error"].is_null(), "{method}: {answer}");
        answer["result"].take()
    }
}

impl Drop for Chromium {
    /// It closes, with all its processes, at the end of its pipe. Waiting ends that first.
    fn drop(&mut self) {
        self.child.get_mut().wait().ok();
    }
}
