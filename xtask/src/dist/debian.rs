//! The release as a Debian package.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{VERSION, copy};
use crate::{packages, shell};

/// From the release's folder to under `/usr`. The program finds the browser client beside itself.
const PLACES: [(&str, &str); 12] = [
    ("plafee", "lib/plafee/plafee"),
    ("web", "lib/plafee/web"),
    ("plafee.desktop", "share/applications/plafee.desktop"),
    ("plafee.png", "share/icons/hicolor/512x512/apps/plafee.png"),
    ("completions/plafee", "share/bash-completion/completions/plafee"),
    ("completions/plafee.fish", "share/fish/vendor_completions.d/plafee.fish"),
    ("completions/_plafee", "share/zsh/vendor-completions/_plafee"),
    ("README.md", "share/doc/plafee/README.md"),
    ("docs", "share/doc/plafee/docs"),
    ("LICENSE-MIT", "share/doc/plafee/copyright"),
    ("LICENSE-APACHE", "share/doc/plafee/LICENSE-APACHE"),
    ("THIRD-PARTY.txt", "share/doc/plafee/THIRD-PARTY.txt"),
];

/// `None` on a system that has no dpkg.
pub(super) fn package(release: &Path, dist: &Path) -> Result<Option<PathBuf>> {
    let Ok(architecture) = shell::output(Command::new("dpkg").arg("--print-architecture")) else {
        return Ok(None);
    };
    let (architecture, root) = (architecture.trim(), dist.join("debian"));
    for (from, to) in PLACES {
        copy(&release.join(from), &root.join("usr").join(to))?;
    }
    fs::create_dir(root.join("usr/bin"))?;
    symlink("../lib/plafee/plafee", root.join("usr/bin/plafee"))?;
    fs::create_dir(root.join("DEBIAN"))?;
    fs::write(root.join("DEBIAN/control"), control(architecture)?)?;
    // Whatever the packer's umask.
    shell::run(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&root))?;

    let package = dist.join(format!("plafee_{VERSION}_{architecture}.deb"));
    let mut build = Command::new("dpkg-deb");
    shell::output(build.args(["--root-owner-group", "-Zgzip", "--build"]).args([&root, &package]))?;
    shell::remove_folder(&root)?;
    Ok(Some(package))
}

fn control(architecture: &str) -> Result<String> {
    let glibc = shell::output(Command::new("getconf").arg("GNU_LIBC_VERSION"))?;
    let glibc = glibc.split_whitespace().last().context("getconf names no version of glibc")?;
    let window = packages::WINDOW.join(", ");
    Ok(format!(
        "\
Package: plafee
Version: {VERSION}
Architecture: {architecture}
Maintainer: The PLAFEE project
Section: games
Priority: optional
Depends: libc6 (>= {glibc}), libgcc-s1, {window}
Recommends: postgresql, pulseaudio-utils | pipewire-bin | alsa-utils
Description: arcade for friends
 Open a room, say its code, and play card and board games, with no server and
 no account. Postgres is needed only to run a club.
"
    ))
}
