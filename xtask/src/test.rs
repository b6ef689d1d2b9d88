//! `cargo xtask test`.

use std::env;

use anyhow::{Result, ensure};

use crate::shell::{self, is_installed};
use crate::{packages, wasm};

const BROWSER_CRATES: [&str; 6] =
    ["plafee-engines", "plafee-room", "plafee-p2p", "plafee-club", "plafee-runtime", "plafee-ui"];

const LAN_NEEDS: &str = "Linux, root or sudo, iproute2 and nftables";
const WINDOW_NEEDS: &str =
    "network namespaces, Xvfb, Openbox, xprop, xdotool, xclip and ImageMagick";

pub(crate) fn run() -> Result<()> {
    let needed = [
        packages::WINDOW,
        packages::VIRTUAL_SCREEN,
        packages::FONTS,
        packages::LAN,
        packages::DATABASE,
    ];
    packages::install(&needed.concat());
    // Listing builds the tests. That comes first, since sudo soon forgets a password.
    let listing = shell::output(cargo_test().args(["--test", "*", "--", "--list"]))?;
    let has_lan = can_make_namespaces();
    let has_screen =
        ["Xvfb", "openbox", "xprop", "xdotool", "xclip", "import"].into_iter().all(is_installed);

    let mut not_run = Vec::new();
    let mut tests = cargo_test();
    tests.args(["--no-fail-fast", "--", "--exact"]);
    let modules = [("lan", has_lan, LAN_NEEDS), ("window", has_lan && has_screen, WINDOW_NEEDS)];
    for (module, _, needs) in modules.into_iter().filter(|&(_, possible, _)| !possible) {
        for name in tests_of(module, &listing) {
            tests.args(["--skip", name]);
            not_run.push(format!("{name}: it needs {needs}"));
        }
    }
    let tested = shell::run(&mut tests);

    let checked = match wasm::cargo() {
        Ok(mut cargo) => {
            cargo.args(["check", "--locked", "--target", wasm::TARGET]);
            shell::run(cargo.args(BROWSER_CRATES.map(|name| format!("--package={name}"))))
        }
        Err(error) => {
            not_run.push(format!("the wasm check: {error:#}"));
            Ok(())
        }
    };

    not_run.iter().for_each(|what| eprintln!("Not run: {what}"));
    tested.and(checked)?;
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
