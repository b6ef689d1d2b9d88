//! Installing the peers into the cache, and running the scripts that time them.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{packages, shell};

/// An interpreter that has the peers of `requirements.txt`.
pub(super) struct Python(PathBuf);

impl Python {
    pub(super) fn install() -> Result<Self> {
        let venv = cache()?.join("venv");
        let python = venv.join("bin/python");
        if !works(Command::new(&python).args(["-m", "pip", "--version"])) {
            if !works(Command::new("python3").args(["-c", "import ensurepip"])) {
                packages::install(packages::PYTHON);
            }
            shell::run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&venv))?;
        }
        let mut pip = Command::new(&python);
        pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
        shell::run(pip.arg("--requirement").arg(source("requirements.txt")))?;
        Ok(Self(python))
    }

    pub(super) fn run(&self, script: &str, arguments: &[&OsStr]) -> Result<Value> {
        let mut python = Command::new(&self.0);
        // The peers are timed by their whole process, where NumPy's idle threads would count.
        report(python.env("OPENBLAS_NUM_THREADS", "1").arg(source(script)).args(arguments))
    }
}

/// Installs the peers of `package.json`, and runs a copy of `script` beside them.
pub(super) fn node(script: &str) -> Result<Value> {
    if !shell::is_installed("npm") {
        packages::install(packages::NODE);
    }
    let folder = cache()?;
    for file in ["package.json", script] {
        fs::copy(source(file), folder.join(file)).with_context(|| format!("cannot copy {file}"))?;
    }
    let mut npm = Command::new("npm");
    npm.args(["install", "--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts"]);
    shell::output(npm.current_dir(&folder))?;
    report(Command::new("node").arg(script).current_dir(&folder))
}

/// The JSON that a program prints.
pub(super) fn report(program: &mut Command) -> Result<Value> {
    let printed = shell::output(program)?;
    serde_json::from_str(&printed).with_context(|| format!("this is not JSON: {printed}"))
}

fn works(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

fn source(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(file)
}

fn cache() -> Result<PathBuf> {
    let folder = shell::cache_folder()?.join("peers");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}
