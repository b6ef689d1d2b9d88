//! The hub's tests of Clickerz at full length, and the one that times it.

use anyhow::Result;

use crate::{packages, shell};

pub(super) fn run() -> Result<()> {
    packages::install(packages::DATABASE);
    let mut tests = shell::cargo();
    tests.args("test --release --workspace --test database -- clickerz::".split(' '));
    tests.args(["--include-ignored", "--nocapture", "--test-threads=1"]);
    shell::run(tests.env("PLAFEE_CLICKERZ_PERIODS", "10000"))
}
