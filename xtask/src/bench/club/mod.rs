//! The club's benchmarks. They are the example `club`, so that no other task waits for its client.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::build::{Build, example_beside};
use crate::{packages, shell};

const NODE: u32 = 22;

pub(super) fn run(build: &Build, name: &str) -> Result<()> {
    packages::install(packages::DATABASE);
    let tools = if name == "club-interop" { Some(install_tools()?) } else { None };
    let plafee = build.plafee()?;
    let mut example = Command::new(example_beside(&plafee, "club"));
    example.arg(name).arg(plafee);
    if let Some((tools, path)) = tools {
        example.arg(tools).env("PATH", path);
    }
    shell::run(&mut example)
}

/// Returns their folder, and a `PATH` with a Node that can run them.
fn install_tools() -> Result<(PathBuf, std::ffi::OsString)> {
    // `supabase db lint` needs this extension.
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    for version in versions {
        packages::install(&[&format!(
            "postgresql-{}-plpgsql-check",
            version.file_name().display()
        )]);
    }

    let cache = shell::cache_folder()?;
    let (node, tools) = (cache.join("node"), cache.join("club-tools"));
    let mut path = vec![node.join("bin")];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let path = env::join_paths(path)?;
    let version = shell::output(Command::new("node").arg("--version").env("PATH", &path));
    let major =
        version.ok().and_then(|it| it.trim_start_matches('v').split('.').next()?.parse().ok());
    if major.is_none_or(|major: u32| major < NODE) {
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--channel", "conda-forge", "--prefix"]).arg(&node);
        shell::run(create.arg(format!("nodejs={NODE}")))
            .with_context(|| format!("this needs Node {NODE}, or micromamba to install it"))?;
    }

    fs::create_dir_all(&tools)?;
    for file in ["package.json", "visit.mts", "live.mts"] {
        fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("interop").join(file),
            tools.join(file),
        )?;
    }
    let mut npm = Command::new("npm");
    npm.args(["install", "--no-audit", "--no-fund", "--ignore-scripts"]);
    shell::run(npm.current_dir(&tools).env("PATH", &path))?;
    Ok((tools, path))
}
