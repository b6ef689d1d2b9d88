//! Where Postgres's programs come from.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::PostgresError;

const OLDEST: u32 = 15;

/// Where systems keep one folder for each version, and the way from there to its programs.
const VERSIONED: [(&str, &str, &str); 7] = [
    ("/usr/lib/postgresql", "", "bin"),
    ("/usr/lib", "postgresql", "bin"),
    ("/usr/libexec", "postgresql", ""),
    ("/usr", "pgsql-", "bin"),
    ("/opt/homebrew/opt", "postgresql", "bin"),
    ("/usr/local/opt", "postgresql", "bin"),
    ("/Applications/Postgres.app/Contents/Versions", "", "bin"),
];

/// Existing data can be opened only by the `major` version that made it.
pub(super) fn find(setting: Option<&Path>, major: Option<u32>) -> Result<PathBuf, PostgresError> {
    let wanted = major.map_or(format!("{OLDEST} or later"), |major| major.to_string());
    let fits = |folder: &PathBuf| {
        version_in(folder).is_some_and(|found| major.map_or(found >= OLDEST, |it| it == found))
    };
    match setting {
        Some(folder) => fs::canonicalize(folder)
            .ok()
            .filter(fits)
            .ok_or(PostgresError::WrongBinaries { folder: folder.to_owned(), wanted }),
        None => candidates().find(fits).ok_or_else(|| {
            let system = fs::read_to_string("/etc/os-release").unwrap_or_default();
            PostgresError::NotInstalled { wanted, advice: advice(env::consts::OS, &system, major) }
        }),
    }
}

fn candidates() -> impl Iterator<Item = PathBuf> {
    let on_path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let installed = VERSIONED.into_iter().flat_map(|(parent, prefix, programs)| {
        let mut versions: Vec<_> = (fs::read_dir(parent).into_iter().flatten().flatten())
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .map(|entry| entry.path().join(programs))
            .collect();
        versions.sort();
        versions.into_iter().rev()
    });
    let shipped = env::current_exe().map(|program| program.with_file_name("postgres").join("bin"));
    on_path.into_iter().filter(|folder| folder.is_absolute()).chain(installed).chain(shipped)
}

fn version_in(folder: &Path) -> Option<u32> {
    if !folder.join("initdb").is_file() {
        return None;
    }
    let output = Command::new(folder.join("postgres")).arg("--version").output().ok()?;
    major_of(&String::from_utf8_lossy(&output.stdout))
}

fn major_of(version: &str) -> Option<u32> {
    version.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

fn advice(os: &str, os_release: &str, major: Option<u32>) -> String {
    let names: Vec<_> = (os_release.lines())
        .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")))
        .flat_map(|names| names.trim_matches('"').split(' '))
        .collect();
    let is = |name| names.contains(&name);
    let suffix = |mark: &str| major.map(|major| format!("{mark}{major}")).unwrap_or_default();
    let command = if os == "macos" {
        format!("brew install postgresql@{}", major.unwrap_or(17))
    } else if is("debian") || is("ubuntu") {
        format!("sudo apt-get install postgresql{}", suffix("-"))
    } else if is("fedora") || is("rhel") {
        format!("sudo dnf install postgresql{}-server", suffix(""))
    } else if is("suse") {
        format!("sudo zypper install postgresql{}-server", suffix(""))
    } else if is("alpine") {
        format!("sudo apk add postgresql{}", suffix(""))
    } else if is("arch") && major.is_none() {
        "sudo pacman -S postgresql".to_owned()
    } else {
        return "get it from https://www.postgresql.org/download/".to_owned();
    };
    format!("run: {command}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_major_version_is_read_from_any_build() {
        assert_eq!(major_of("postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)"), Some(15));
        assert_eq!(major_of("postgres (PostgreSQL) 18beta1"), Some(18));
        assert_eq!(major_of("no such program"), None);
    }

    #[test]
    fn the_advice_fits_the_system_and_the_data() {
        let mint = "NAME=\"Linux Mint\"\nID=linuxmint\nID_LIKE=\"ubuntu debian\"";
        assert_eq!(advice("linux", mint, None), "run: sudo apt-get install postgresql");
        assert_eq!(advice("linux", mint, Some(16)), "run: sudo apt-get install postgresql-16");
        assert_eq!(advice("linux", "ID=fedora", None), "run: sudo dnf install postgresql-server");
        assert_eq!(advice("macos", "", Some(15)), "run: brew install postgresql@15");
        assert!(advice("linux", "ID=nixos", None).contains("postgresql.org"));
    }

    #[test]
    fn data_of_a_version_that_is_not_installed_asks_for_that_version() {
        let error = find(None, Some(99)).unwrap_err().to_string();
        assert!(error.starts_with("the club needs Postgres 99, which is not installed"), "{error}");
    }
}
