//! System packages, on Debian and Ubuntu.

use std::process::Command;

use anyhow::Result;

use crate::shell;

/// The libraries that the window loads when it opens.
pub(crate) const WINDOW: &[&str] = &[
    "libegl1",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "libxrandr2",
];
/// What opens a window with no screen, clicks in it, minimises it and looks at it.
pub(crate) const VIRTUAL_SCREEN: &[&str] =
    &["imagemagick", "openbox", "x11-utils", "xclip", "xdotool", "xvfb"];
/// A system font for scripts that the bundled ones lack.
pub(crate) const FONTS: &[&str] = &["fonts-dejavu-core"];
/// What builds a LAN of namespaces.
pub(crate) const LAN: &[&str] = &["iproute2", "nftables", "procps", "util-linux"];
/// What the browser client is tested in.
pub(crate) const BROWSER: &[&str] = &["chromium"];
/// What stands in front of a hub, and makes its certificate.
pub(crate) const PROXY: &[&str] = &["nginx", "openssl"];
/// What the club's tests start a server from.
pub(crate) const DATABASE: &[&str] = &["postgresql"];
/// What runs the manual's bot, and installs the peers that we measure ourselves against.
pub(crate) const PYTHON: &[&str] = &["python3-venv"];
pub(crate) const NODE: &[&str] = &["npm"];

/// Installs those that are missing, where it can. The caller finds out what works without them.
pub(crate) fn install(packages: &[&str]) {
    if !shell::is_installed("apt-get") {
        return;
    }
    let missing: Vec<_> = packages.iter().copied().filter(|name| !is_present(name)).collect();
    if missing.is_empty() {
        return;
    }
    eprintln!("Installing {}", missing.join(" "));
    if let Err(error) = apt_install(&missing) {
        eprintln!("warning: {error:#}; as root, run: apt-get install {}", missing.join(" "));
    }
}

fn is_present(package: &str) -> bool {
    let mut query = Command::new("dpkg-query");
    let answer = query.args(["--show", "--showformat=${db:Status-Status}\n", package]).output();
    // One line for each architecture.
    answer.is_ok_and(|answer| {
        String::from_utf8_lossy(&answer.stdout).lines().any(|status| status == "installed")
    })
}

fn apt_install(packages: &[&str]) -> Result<()> {
    let apt = |words: &[&str]| {
        let mut command = shell::as_root("env");
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]);
        shell::run(command.args(["-o", "DPkg::Lock::Timeout=120"]).args(words))
    };
    // One broken source fails the update, while the others may well have all that we need.
    if let Err(error) = apt(&["update"]) {
        eprintln!("warning: {error:#}");
    }
    apt(&[&["install", "--no-install-recommends"], packages].concat())
}
