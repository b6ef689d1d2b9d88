//! The league's tests that are too long for CI, or timed. Postgres and Chromium do the work, so a
//! debug build will do.

use anyhow::Result;

use crate::{packages, shell};

pub(super) fn run(name: &str) -> Result<()> {
    packages::install(packages::DATABASE);
    let (target, test) = match name {
        "league-odds" => ("database", "league::odds::"),
        "league-season" => ("database", "league::season::"),
        _ => {
            packages::install(&[packages::LAN, packages::BROWSER].concat());
            ("whole_program", "browser::overlays::")
        }
    };
    let mut tests = shell::cargo();
    shell::run(tests.args([
        "test",
        "--workspace",
        "--test",
        target,
        "--",
        test,
        "--ignored",
        "--nocapture",
    ]))
}
