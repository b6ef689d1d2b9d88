//! A `plafee` command that runs to its end.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::peer::{new_home, on_loopback};

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Runs `plafee ARGS` on loopback with no input. `args` is split at spaces.
    pub fn of(args: &str) -> Self {
        Self::with_input(args, b"")
    }

    pub fn with_input(args: &str, input: &[u8]) -> Self {
        let home = new_home();
        Self::of_command(on_loopback(home.path()).args(args.split_whitespace()), input)
    }

    pub fn of_command(command: &mut Command, input: &[u8]) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("plafee starts");
        let mut stdin = child.stdin.take().expect("stdin is piped");
        let output = std::thread::scope(|scope| {
            // A command that fails early closes its input unread.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().expect("the child is ours")
        });
        let text = |bytes| String::from_utf8(bytes).expect("plafee prints UTF-8");
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// The last line printed, which must be JSON.
    pub fn last_json(&self) -> Value {
        let line = self.stdout.lines().last().unwrap_or_default();
        serde_json::from_str(line).unwrap_or_else(|_| panic!("{line:?}, then {}", self.stderr))
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert!(self.stderr.contains(cause), "no {cause:?} in {:?}", self.stderr);
        assert_eq!(self.status, Some(status), "{}", self.stderr);
    }
}
