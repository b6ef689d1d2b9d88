//! The tests of a minimised window, a hidden tab and a locked phone, with two whole minutes of each.

use anyhow::Result;

use crate::{packages, shell, web};

pub(super) fn run() -> Result<()> {
    packages::install(&[packages::LAN, packages::BROWSER, packages::WINDOW].concat());
    web::build()?;
    let mut tests = shell::cargo();
    tests.args(["test", "--workspace", "--test", "whole_program", "--"]);
    tests.args(["bots_while_hidden", "after_being_locked", "from_a_hidden_tab"]);
    tests.arg("window_is_minimised").env("PLAFEE_TEST_MINIMISED_SECONDS", "120");
    shell::run(tests.env("PLAFEE_TEST_ABSENT_SECONDS", "120"))
}
