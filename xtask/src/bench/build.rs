//! The release build that is measured.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::Targets;
use crate::shell;

/// `None` for the workspace's own, which is built when it is first needed.
pub(super) struct Build(Option<PathBuf>);

impl Build {
    pub(super) fn new(given: Option<&str>) -> Result<Self> {
        let find = |path| Path::new(path).canonicalize().with_context(|| format!("no {path}"));
        Ok(Self(given.map(find).transpose()?))
    }

    /// With the benchmarks' own programs. Built apart, each would compile every dependency again.
    pub(super) fn plafee(&self) -> Result<PathBuf> {
        let build = || shell::build_release("--workspace --bin plafee --examples");
        self.0.clone().map_or_else(build, Ok)
    }

    pub(super) fn measure(
        &self,
        run: impl FnOnce(&Path, &mut Targets) -> Result<()>,
    ) -> Result<()> {
        let mut targets = Targets::default();
        run(&self.plafee()?, &mut targets)?;
        targets.all_met()
    }

    pub(super) fn run_example(&self, name: &str, arguments: &[&str]) -> Result<()> {
        shell::run(Command::new(example_beside(&self.plafee()?, name)).args(arguments))
    }
}

pub(super) fn example_beside(plafee: &Path, name: &str) -> PathBuf {
    plafee.with_file_name("examples").join(name)
}
