//! A Rust toolchain for browsers.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's compiler and its standard library for wasm, which must be of one version.
const CONDA_RUST: &str = "1.96.0";

/// A cargo that can build for [`TARGET`]: the one installed, else micromamba's, else rustup's.
pub(crate) fn cargo() -> Result<Command> {
    if has_target(Path::new("rustc")) {
        return Ok(shell::cargo());
    }
    if shell::is_installed("micromamba") {
        return conda_cargo();
    }
    shell::run(Command::new("rustup").args(["target", "add", TARGET]))
        .with_context(|| format!("Rust has no {TARGET} target, and micromamba is not installed"))?;
    Ok(shell::cargo())
}

fn has_target(rustc: &Path) -> bool {
    let mut ask = Command::new(rustc);
    let folder = shell::output(ask.args(["--print", "target-libdir", "--target", TARGET]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn conda_cargo() -> Result<Command> {
    let cache = shell::cache_folder()?;
    let prefix = cache.join("wasm-rust");
    let programs = prefix.join("bin");
    if !has_target(&programs.join("rustc")) {
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--channel", "conda-forge", "--prefix"]).arg(&prefix);
        create.args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]);
        shell::run(&mut create)?;
    }
    let mut cargo = shell::cargo_at(programs.join("cargo"));
    let mut path: Vec<PathBuf> = vec![programs];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    cargo.env("PATH", env::join_paths(path)?).env_remove("RUSTC");
    // Two compilers in one target folder would undo each other's work.
    cargo.env("CARGO_TARGET_DIR", cache.join("wasm-target"));
    Ok(cargo)
}
