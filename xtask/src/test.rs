//! `cargo xtask test`.

use std::env;

use anyhow::{Result, ensure};

use crate::shell::{self, is_installed};
use crate::{packages, wasm, web};

const LAN_NEEDS: &str = "Linux, root or sudo, iproute2 and nftables";
const WINDOW_NEEDS: &str =
    "network namespaces, Xvfb, Openbox, xprop, xdotool, xclip and ImageMagick";
const BROWSER_NEEDS: &str = "what the window's tests need, Chromium and Rust's wasm target";

pub(crate) fn run() -> Result<()> {
    let needed = [
        packages::WINDOW,
        packages::VIRTUAL_SCREEN,
        packages::FONTS,
        packages::LAN,
        packages::PROXY,
        packages::DATABASE,
        packages::BROWSER,
        packages::PYTHON,
    ];
    packages::install(&needed.concat());
    // Listing builds the tests. That comes first, since sudo soon forgets a password.
    let listing = shell::output(cargo_test().args(["--test", "*", "--", "--list"]))?;
    let has_lan = can_make_namespaces();
    let has_screen =
        ["Xvfb", "openbox", "xprop", "xdotool", "xclip", "import"].into_iter().all(is_installed);

    let has_wasm = wasm::cargo().inspect_err(|error| eprintln!("warning: {error:#}")).is_ok();
    let has_chromium = is_installed("chromium") || env::var_os("PLAFEE_TEST_CHROMIUM").is_some();
    if has_wasm {
        web::build()?;
    }

    let mut not_run = Vec::new();
    let mut tests = cargo_test();
    tests.args(["--no-fail-fast", "--", "--exact"]);
    let modules = [
        ("lan", has_lan, LAN_NEEDS),
        ("anywhere", has_lan, LAN_NEEDS),
        ("window", has_lan && has_screen, WINDOW_NEEDS),
        ("browser", has_lan && has_screen && has_wasm && has_chromium, BROWSER_NEEDS),
    ];
    for (module, _, needs) in modules.into_iter().filter(|&(_, possible, _)| !possible) {
        for name in tests_of(module, &listing) {
            tests.args(["--skip", name]);
            not_run.push(format!("{name}: it needs {needs}"));
        }
    }
    let tested = shell::run(&mut tests);

    not_run.iter().for_each(|what| eprintln!("Not run: {what}"));
    tested?;
    ensure!(not_run.is_empty() || env::var_os("CI").is_none(), "CI must run everything");
    Ok(())
}

fn cargo_test() -> std::process::Command {
    let mut cargo = shell::cargo();
    cargo.args(["test", "--workspace", "--locked"]);
    cargo
}

fn can_make_namespaces() -> bool {
    cfg!(target_os = "linux")
        && ["ip", "nft", "nsenter"].into_iter().all(is_installed)
        && shell::run(shell::as_root("unshare").args(["--net", "true"])).is_ok()
}

/// By full name, because `--skip lan::` would also skip `plan::`.
fn tests_of<'a>(module: &'a str, listing: &'a str) -> impl Iterator<Item = &'a str> {
    let names = listing.lines().filter_map(|line| line.strip_suffix(": test"));
    names.filter(move |name| name.split_once("::").is_some_and(|(first, _)| first == module))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tests_of_that_very_module_are_left_out() {
        let listing = "lan::a: test\nplan::b: test\nlan::webrtc::c: test\nlan: test\n\n4 tests";
        assert_eq!(tests_of("lan", listing).collect::<Vec<_>>(), ["lan::a", "lan::webrtc::c"]);
    }
}
