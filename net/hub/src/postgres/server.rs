//! Creating, starting and stopping the server's process.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::error::at;
use super::folder::{Folder, require_reach};
use super::{OWNER, PORT, PostgresError};

/// On the command line, where no configuration file can override them.
const SETTINGS: [&str; 11] = [
    "listen_addresses=",
    "unix_socket_permissions=0700",
    "fsync=on",
    "synchronous_commit=on",
    "full_page_writes=on",
    "timezone=UTC",
    // Compiling costs more than any of the club's queries.
    "jit=off",
    "lc_messages=C",
    "log_checkpoints=off",
    // A failed statement and its details may hold a password's hash or a token.
    "log_min_messages=log",
    "log_min_error_statement=panic",
];
const GLANCE: Duration = Duration::from_millis(20);
/// How long the workers of a killed server get to notice and go.
const WORKERS_LINGER: Duration = Duration::from_secs(60);

pub(super) struct Server {
    pub(super) folder: Folder,
    pub(super) binaries: PathBuf,
}

impl Server {
    pub(super) fn create_if_missing(&self) -> Result<(), PostgresError> {
        require_reach(self.folder.account.as_ref(), &self.binaries)?;
        let (data, draft) = (self.folder.data(), self.folder.home.join("data.new"));
        if data.exists() {
            return Ok(());
        }
        if draft.exists() {
            fs::remove_dir_all(&draft).map_err(at(&draft))?;
        }
        let mut initdb = self.command("initdb");
        initdb.arg("--pgdata").arg(&draft).args(["--username", OWNER]);
        initdb.args(["--encoding=UTF8", "--locale=C", "--auth-local=trust", "--auth-host=reject"]);
        self.run("initdb", initdb.arg("--data-checksums"))?;
        fs::rename(&draft, &data).map_err(at(&data))?;
        File::open(&self.folder.home).and_then(|home| home.sync_all()).map_err(at(&data))
    }

    pub(super) fn start(&self) -> Result<Running, PostgresError> {
        let began = Instant::now();
        loop {
            self.clear_the_way()?;
            match self.launch() {
                Err(PostgresError::Failed { output, .. })
                    if output.contains("is still in use") && began.elapsed() < WORKERS_LINGER =>
                {
                    sleep(GLANCE * 10);
                }
                launched => return launched,
            }
        }
    }

    /// We hold the folder's lock, so a server that answers was left by a hub that was killed.
    /// Otherwise the pid files are stale, and their number may be another program's by now.
    /// Removing them is safe: Postgres also looks for its data's users in shared memory.
    fn clear_the_way(&self) -> Result<(), PostgresError> {
        let socket = self.folder.socket.join(format!(".s.PGSQL.{PORT}"));
        if UnixStream::connect(&socket).is_ok() {
            let mut stop = self.command("pg_ctl");
            stop.args(["stop", "--mode=fast", "--pgdata"]).arg(self.folder.data());
            if let Err(error) = self.run("pg_ctl", &mut stop)
                && UnixStream::connect(&socket).is_ok()
            {
                return Err(error);
            }
        }
        for file in [self.pid_file(), socket.with_added_extension("lock")] {
            match fs::remove_file(&file) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(at(&file)(error)),
                _ => {}
            }
        }
        Ok(())
    }

    fn launch(&self) -> Result<Running, PostgresError> {
        let path = &self.folder.log;
        let log = File::options().create(true).append(true).open(path).map_err(at(path))?;
        let older = log.metadata().map_err(at(path))?.len() as usize;
        let mut postgres = self.command("postgres");
        postgres.arg("-D").arg(self.folder.data()).arg("-k").arg(&self.folder.socket);
        postgres.args(["-p", &PORT.to_string()]).args(SETTINGS.iter().flat_map(|it| ["-c", it]));
        // In a group of its own, Ctrl-C reaches the hub alone, which finishes its requests first.
        postgres.process_group(0).stdout(Stdio::null()).stderr(log);
        let mut running = Running(postgres.spawn().map_err(at(&self.binaries))?);

        // No time limit: recovery takes as long as it takes, and a server that fails exits.
        while !self.is_ready() {
            if running.has_exited() {
                let log = fs::read(path).map_err(at(path))?;
                let output = String::from_utf8_lossy(log.get(older..).unwrap_or(&log));
                let output = output.trim().to_owned();
                return Err(PostgresError::Failed { program: "postgres", output });
            }
            sleep(GLANCE);
        }
        Ok(running)
    }

    /// The eighth line of the pid file is the server's status.
    fn is_ready(&self) -> bool {
        let file = fs::read(self.pid_file()).unwrap_or_default();
        file.split(|&byte| byte == b'\n').nth(7).is_some_and(|line| line.starts_with(b"ready"))
    }

    fn pid_file(&self) -> PathBuf {
        self.folder.data().join("postmaster.pid")
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.binaries.join(program));
        command.current_dir("/").stdin(Stdio::null()).env_clear().env("LC_ALL", "C");
        command.envs(
            std::env::vars_os().filter(|(name, _)| {
                ["PATH", "LD_LIBRARY_PATH"].iter().any(|needed| name == needed)
            }),
        );
        if let Some(user) = &self.folder.account {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }

    fn run(&self, program: &'static str, command: &mut Command) -> Result<(), PostgresError> {
        let ran = command.output().map_err(at(&self.binaries.join(program)))?;
        let output = String::from_utf8_lossy(&ran.stderr).trim().to_owned();
        if ran.status.success() { Ok(()) } else { Err(PostgresError::Failed { program, output }) }
    }
}

/// The server's process. Dropping it ends the connections, writes everything out, and waits.
pub(super) struct Running(Child);

impl Running {
    pub(super) fn has_exited(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.has_exited() {
            return;
        }
        let asked = kill(Pid::from_raw(self.0.id().cast_signed()), Signal::SIGINT);
        if let Err(error) = asked.map_err(Into::into).and_then(|()| self.0.wait()) {
            tracing::error!("cannot stop Postgres: {error}");
        }
    }
}
