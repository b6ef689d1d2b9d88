//! The licences of everything that others wrote and that a release contains.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{shell, wasm};

const FONT_FOLDERS: [&str; 2] = ["app/ui/fonts", "net/hub/overlays/fonts"];

/// Each text once, under the names of all that it covers.
pub(super) fn of_fonts_and_crates(workspace: &Path) -> Result<String> {
    let mut holders = BTreeMap::<String, BTreeSet<String>>::new();
    for text in FONT_FOLDERS.iter().flat_map(|folder| texts(&workspace.join(folder), is_text)) {
        holders.entry(text).or_default().insert("A font".to_owned());
    }
    let shipped = shipped_crates()?;
    let metadata = shell::output(shell::cargo().args(["metadata", "--format-version=1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    for package in metadata["packages"].as_array().context("cargo names no package")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let id = format!("{} v{}", field("name"), field("version"));
        let folder = Path::new(field("manifest_path")).with_file_name("");
        if shipped.contains(&id) && !package["source"].is_null() {
            let mut found = texts(&folder, is_licence);
            found.extend(texts(&folder.join("fonts"), is_text));
            if found.is_empty() {
                found.push("These crates name their licence, and come with no copy of it.".into());
            }
            for text in found {
                holders.entry(text).or_default().insert(format!("{id} ({})", field("license")));
            }
        }
    }
    let section = |(text, names): (String, BTreeSet<String>)| {
        format!("{}\n{}\n\n{text}\n\n", "=".repeat(80), Vec::from_iter(names).join("\n"))
    };
    Ok(holders.into_iter().map(section).collect())
}

/// As `name vVERSION`, for the program and for the browser client.
fn shipped_crates() -> Result<BTreeSet<String>> {
    let mut crates = BTreeSet::new();
    for what in [&["--package=plafee"][..], &["--package=plafee-web", "--target", wasm::TARGET]] {
        let mut tree = shell::cargo();
        let tree =
            shell::output(tree.args(["tree", "--edges=normal", "--prefix=none"]).args(what))?;
        crates.extend(tree.lines().filter_map(|line| line.split(" (").next()).map(str::to_owned));
    }
    Ok(crates)
}

fn texts(folder: &Path, is_wanted: fn(&str) -> bool) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .filter(|file| is_wanted(&file.file_name().to_string_lossy().to_lowercase()))
        .filter_map(|file| fs::read(file.path()).ok())
        .map(|bytes| String::from_utf8_lossy(&bytes).replace('\r', "").trim().to_owned())
        .collect()
}

fn is_text(name: &str) -> bool {
    name.ends_with(".txt")
}

fn is_licence(name: &str) -> bool {
    ["licen", "copying", "copyright", "notice"].iter().any(|start| name.starts_with(start))
}
