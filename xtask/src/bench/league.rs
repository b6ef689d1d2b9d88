//! The league's tests that are too long for CI, or timed. Postgres and Chromium do the work, so a
//! debug build will do.

use anyhow::Result;

use crate::{packages, shell};

pub(super) fn on_postgres(tests: &str) -> Result<()> {
    run("database", tests)
}

pub(super) fn overlays() -> Result<()> {
    packages::install(&[packages::LAN, packages::BROWSER].concat());
    run("whole_program", "browser::overlays::")
}

fn run(target: &str, tests: &str) -> Result<()> {
    packages::install(packages::DATABASE);
    let mut cargo = shell::cargo();
    cargo.args(["test", "--workspace", "--test", target]);
    shell::run(cargo.args(["--", tests, "--ignored", "--nocapture"]))
}
