//! `cargo xtask web`: the browser client, as static files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{shell, wasm};

const NO_TOOLCHAIN: &str =
    "the browser client needs Rust's wasm target: run `rustup target add wasm32-unknown-unknown`";

/// Builds the bundle, unless it is up to date, and says where it is.
pub(crate) fn build() -> Result<PathBuf> {
    let program = built(&["--package=plafee-web", "--target", wasm::TARGET], "plafee_web")?;
    let bundler = built(&["--package=xtask", "--features=bundler", "--bin=bundler"], "bundler")?;
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../app/web/page");
    // Where a `plafee` that cargo has built looks for it.
    let folder = shell::target_folder()?.join("web");

    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let sources = fs::read_dir(&page)?.flatten().map(|file| file.path());
    let newest = sources.chain([program.clone(), bundler.clone()]).map(|it| modified(&it)).max();
    if newest.flatten() >= modified(&folder.join("index.html")) {
        // A host may be serving the old one meanwhile.
        let draft = folder.with_extension("new");
        shell::remove_folder(&draft)?;
        shell::run(Command::new(bundler).args([&program, &page, &draft]))?;
        shell::remove_folder(&folder)?;
        fs::rename(&draft, &folder)?;
    }
    Ok(folder)
}

fn built(what: &[&str], name: &str) -> Result<PathBuf> {
    let mut cargo = wasm::cargo().context(NO_TOOLCHAIN)?;
    cargo.args(["build", "--locked", "--profile=web", "--message-format=json-render-diagnostics"]);
    let messages = shell::output(cargo.args(what))?;
    let file = (messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()))
        .filter(|message| message["target"]["name"] == name)
        .find_map(|message| Some(message["filenames"][0].as_str()?.into()));
    file.with_context(|| format!("cargo built no {name}"))
}
