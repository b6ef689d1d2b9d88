//! An X server with nobody in front of it, for one PLAFEE window. The benchmarks use it too.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

/// With no sign of life for this long, a test has failed.
pub const PATIENCE: Duration = Duration::from_secs(120);
pub const POLL: Duration = Duration::from_millis(20);

/// Ends with its test, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Screen {
    manager: Option<Process>,
    _server: Process,
    display: String,
}

impl Screen {
    pub fn open() -> Self {
        let server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is installed"));
        let output = server.0.stdout.take().expect("the output is piped");
        let number = BufReader::new(output).lines().map_while(Result::ok).next();
        let display = format!(":{}", number.expect("Xvfb names its display"));
        Self { manager: None, _server: server, display }
    }

    /// Starts Openbox, with no frames: so a window's pixels are the screen's. Its files go in `folder`.
    pub fn manage(&mut self, folder: &Path) {
        const SETTINGS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
            <application class="*"><decor>no</decor></application></applications></openbox_config>"#;
        let (settings, ready) = (folder.join("openbox.xml"), folder.join("managed"));
        fs::write(&settings, SETTINGS).expect("the folder can be written");
        let manager = Command::new("openbox")
            .args(["--sm-disable", "--config-file"])
            .arg(settings)
            .args(["--startup", &format!("touch '{}'", ready.display())])
            .env("DISPLAY", &self.display)
            .env("HOME", folder)
            .stderr(Stdio::null())
            .spawn();
        self.manager = Some(Process(manager.expect("Openbox is installed")));
        wait_up_to(PATIENCE, || ready.exists());
    }

    /// Makes `plafee` open here, in English.
    pub fn receive<'a>(&self, plafee: &'a mut Command) -> &'a mut Command {
        plafee.env_remove("WAYLAND_DISPLAY").env("DISPLAY", &self.display);
        plafee.envs([("LANGUAGE", "en"), ("WINIT_X11_SCALE_FACTOR", "1")])
    }

    pub fn xdotool(&self, words: &[&str]) {
        let status = Command::new("xdotool").args(words).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed").success(), "xdotool {words:?}");
    }

    /// What an X client prints about the window, whose id follows `words`.
    pub fn ask(&self, program: &str, words: &[&str]) -> String {
        let run = |program: &str, words: &[&str]| {
            let output = Command::new(program).args(words).env("DISPLAY", &self.display).output();
            String::from_utf8_lossy(&output.expect("X's tools are installed").stdout).into_owned()
        };
        let id = run("xdotool", &["search", "--name", "PLAFEE"]);
        run(program, &[words, &[id.trim()]].concat())
    }

    /// By the window manager's own account.
    pub fn is_minimised(&self) -> bool {
        self.ask("xprop", &["WM_STATE", "-id"]).contains("Iconic")
    }
}

/// Whether it came about.
pub fn wait_up_to(limit: Duration, is_done: impl Fn() -> bool) -> bool {
    let began = Instant::now();
    while !is_done() {
        if began.elapsed() > limit {
            return false;
        }
        sleep(POLL);
    }
    true
}

/// The whole lines that a `PLAFEE_FRAME_LOG` holds so far.
pub fn frames(log: &Path) -> Vec<Value> {
    let text = fs::read_to_string(log).unwrap_or_default();
    text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// Waits until the window has not woken for `quiet`. False if it never rests that long.
pub fn comes_to_rest(log: &Path, quiet: Duration) -> bool {
    let size = || fs::metadata(log).map_or(0, |file| file.len());
    wait_up_to(PATIENCE, || {
        let before = size();
        !wait_up_to(quiet, || size() != before) && before > 0
    })
}
