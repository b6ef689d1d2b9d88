//! A running `plafee hub`, with its private Postgres.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use plafee_club::ClubAddress;
use serde_json::Value;
use tempfile::TempDir;

/// A data folder, and the program to run on it.
pub struct Home {
    plafee: PathBuf,
    folder: TempDir,
}

impl Home {
    pub fn new(plafee: impl Into<PathBuf>) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        // Under root, Postgres runs as another user, and would else keep its data elsewhere.
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).expect("the folder is ours");
        Self { plafee: plafee.into(), folder }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// `plafee hub`, on loopback.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.plafee);
        for setting in ["DATABASE_URL", "SMTP_URL", "MAIL_FROM", "PUBLIC_URL", "BEHIND_PROXY"] {
            command.env_remove(format!("PLAFEE_{setting}"));
        }
        command.env("PLAFEE_LISTEN", "127.0.0.1:0");
        command.env("PLAFEE_NETWORK", "loopback").env("PLAFEE_HOME", self.path()).arg("hub");
        command
    }

    /// What `psql` prints, with no headings.
    pub fn sql(&self, query: &str) -> String {
        let ran =
            self.command().args(["sql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", query]).output();
        let ran = ran.expect("plafee starts");
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8_lossy(&ran.stdout).trim().to_owned()
    }

    /// All that its hubs and their Postgres have logged.
    pub fn logs(&self) -> String {
        let read = |name| fs::read_to_string(self.path().join(name)).unwrap_or_default();
        read("hub.log") + &read("club/postgres.log")
    }

    /// The server's first process, then the others.
    pub fn postgres_processes(&self) -> Vec<String> {
        let first = self.sql("select split_part(pg_read_file('postmaster.pid'), E'\\n', 1)");
        let others = self.sql("select pid from pg_stat_activity where pid <> pg_backend_pid()");
        first.lines().chain(others.lines()).map(str::to_owned).collect()
    }
}

/// Stopped when dropped.
pub struct HubProcess<'a> {
    home: &'a Home,
    child: Child,
    pub ready: Value,
}

impl<'a> HubProcess<'a> {
    pub fn start(home: &'a Home) -> Self {
        Self::start_at(home, "0.0.0.0:0")
    }

    fn start_at(home: &'a Home, listen: &str) -> Self {
        Self::start_by(home, home.command(), listen)
    }

    /// `command` is `plafee hub` on this home.
    pub fn start_by(home: &'a Home, mut command: Command, listen: &str) -> Self {
        let log = File::options().create(true).append(true).open(home.path().join("hub.log"));
        command
            .args(["--json", "--auth-limit", "1000", "--listen", listen])
            .env("PLAFEE_LOG", "trace");
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(log.expect("the folder is ours"));
        let mut child = command.spawn().expect("plafee starts");
        let line = BufReader::new(child.stdout.take().expect("the output is piped")).lines().next();
        let ready: Value =
            line.and_then(|line| serde_json::from_str(&line.ok()?).ok()).unwrap_or_default();
        let hub = Self { home, child, ready };
        assert_eq!(hub.ready["event"], "ready", "{}", home.logs());
        hub
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn address(&self) -> ClubAddress {
        let text = |field| self.ready[field].as_str().unwrap_or_default();
        ClubAddress::new(text("url"), text("key")).expect("a hub gives a URL and a key")
    }

    /// Sends SIGKILL to the hub and to `others`, and starts the hub again on its port.
    pub fn crash(&mut self, others: &[String]) {
        self.child.kill().and_then(|()| self.child.wait()).expect("the child is ours");
        signal("KILL", others);
        *self = Self::start_at(self.home, self.address().url().trim_start_matches("http://"));
    }

    pub fn terminate(&mut self) -> ExitStatus {
        if matches!(self.child.try_wait(), Ok(None)) {
            signal("TERM", &[self.id().to_string()]);
        }
        self.child.wait().expect("the child is ours")
    }
}

impl Drop for HubProcess<'_> {
    fn drop(&mut self) {
        self.terminate();
    }
}

/// A process that has ended already is no error.
pub fn signal(name: &str, processes: &[String]) {
    let mut kill = Command::new("sh");
    kill.args(["-c", "kill -s $0 \"$@\"", name]).args(processes);
    kill.stderr(Stdio::null()).status().expect("sh runs");
}
