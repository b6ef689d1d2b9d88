//! `cargo xtask dist`: a release archive and, on Debian and its kin, a package.

#[cfg(target_os = "linux")]
mod debian;
mod licences;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{shell, web};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Each shell, and the name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "plafee"), ("fish", "plafee.fish"), ("powershell", "plafee.ps1"), ("zsh", "_plafee")];

/// Packs the release build, or else `program`, and says what it has made.
pub(crate) fn run(program: Option<&Path>) -> Result<Vec<PathBuf>> {
    let program = program.map_or_else(shell::release_binary, |path| Ok(path.to_owned()))?;
    let (bundle, dist) = (web::build()?, shell::target_folder()?.join("dist"));
    shell::remove_folder(&dist)?;
    let name = format!("plafee-{VERSION}-{ARCH}-{OS}");
    let release = dist.join(&name);
    gather(&program, &bundle, &release)?;

    // Windows's own tar picks the format from the name.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    shell::run(Command::new("tar").args(["-caf", &archive, &name]).current_dir(&dist))?;
    #[cfg(target_os = "linux")]
    let package = debian::package(&release, &dist)?;
    #[cfg(not(target_os = "linux"))]
    let package = None;
    shell::remove_folder(&release)?;
    Ok([dist.join(archive)].into_iter().chain(package).collect())
}

fn gather(program: &Path, bundle: &Path, release: &Path) -> Result<()> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    copy(program, &release.join(format!("plafee{EXE_SUFFIX}")))?;
    copy(bundle, &release.join("web"))?;
    for name in ["README.md", "docs", "LICENSE-MIT", "LICENSE-APACHE"] {
        copy(&workspace.join(name), &release.join(name))?;
    }
    copy(&bundle.join("icon-512.png"), &release.join("plafee.png"))?;
    if cfg!(target_os = "linux") {
        copy(&workspace.join("xtask/dist/plafee.desktop"), &release.join("plafee.desktop"))?;
    }
    fs::write(release.join("THIRD-PARTY.txt"), licences::of_fonts_and_crates(&workspace)?)?;
    let completions = release.join("completions");
    fs::create_dir(&completions)?;
    for (shell, file) in COMPLETIONS {
        let script = shell::output(Command::new(program).args(["completions", shell]))?;
        fs::write(completions.join(file), script)?;
    }
    Ok(())
}

/// A file or a whole folder, with the folders that lead to it.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))
        });
    }
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}
