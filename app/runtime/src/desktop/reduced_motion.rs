//! Whether the desktop's accessibility settings ask for less motion.

use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// The first frame waits no longer than this for an answer.
const PATIENCE: Duration = Duration::from_millis(150);

/// Whether the system asks programs to keep still. One that does not say is taken not to.
pub fn asks_for_reduced_motion() -> bool {
    let (tell, answer) = mpsc::channel();
    std::thread::spawn(move || tell.send(ask()));
    answer.recv_timeout(PATIENCE).unwrap_or(false)
}

fn ask() -> bool {
    if cfg!(target_os = "macos") {
        output("defaults", &["read", "com.apple.universalaccess", "reduceMotion"]) == "1"
    } else if cfg!(windows) {
        let desktop = r"HKCU\Control Panel\Desktop";
        windows_is_still(&output("reg", &["query", desktop, "/v", "UserPreferencesMask"]))
    } else {
        let folders = directories::BaseDirs::new();
        let file = |name| std::fs::read_to_string(folders.as_ref()?.config_dir().join(name)).ok();
        let files = ["kdeglobals", "gtk-3.0/settings.ini", "gtk-4.0/settings.ini"];
        let gnome = ["get", "org.gnome.desktop.interface", "enable-animations"];
        files.into_iter().filter_map(file).any(|text| ini_is_still(&text))
            || output("gsettings", &gnome) == "false"
    }
}

/// Empty if there is no such program.
fn output(program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let output = command.args(arguments).stdin(Stdio::null()).output();
    output.map(|it| String::from_utf8_lossy(&it.stdout).trim().to_owned()).unwrap_or_default()
}

/// "Animation effects" is the second bit of the mask's fifth byte.
fn windows_is_still(answer: &str) -> bool {
    let byte = answer.split_whitespace().last().and_then(|mask| mask.get(8..10));
    byte.and_then(|byte| u8::from_str_radix(byte, 16).ok()).is_some_and(|byte| byte & 2 == 0)
}

/// For KDE's settings and GTK's.
fn ini_is_still(text: &str) -> bool {
    text.lines().filter_map(|line| line.split_once('=')).any(|(key, value)| {
        ["AnimationDurationFactor", "gtk-enable-animations"].contains(&key.trim())
            && ["0", "false"].contains(&value.trim())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_desktops_answer_is_understood() {
        let mask = |mask| windows_is_still(&format!("UserPreferencesMask    REG_BINARY    {mask}"));
        assert_eq!(["9012078010000000", "9E1E078012000000", ""].map(mask), [true, false, false]);
        assert!(ini_is_still("[KDE]\nAnimationDurationFactor=0\n"));
        assert!(ini_is_still("[Settings]\ngtk-enable-animations = false\n"));
        assert!(!ini_is_still("[KDE]\nAnimationDurationFactor=0.5\nSingleClick=false\n"));
    }
}
