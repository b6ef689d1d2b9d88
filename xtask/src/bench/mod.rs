//! `cargo xtask bench`: measurements of the release build, each against its target.

mod absence;
mod bots;
mod build;
mod bundle;
mod catalogue;
mod clickerz;
mod club;
mod fuzz;
mod join;
mod league;
mod memory;
mod peers;
mod process;
mod rejoin;
mod relay;
mod resident;
mod simulator;
mod solver;
mod takeover;
mod targets;
mod window;

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use self::build::Build;
use self::catalogue::{BENCHMARKS, Benchmark};
use self::targets::Targets;

const TRANSPORTS: [&str; 3] = ["quic", "webrtc", "websocket"];

const USAGE: &str = "\
Usage: cargo xtask bench [DIR] [--except NAME,...]   all of them, which takes hours
       cargo xtask bench NAME [ARGUMENTS]            one of them

DIR holds the Test_* files of Pascal Pons's Connect Four benchmark.
--build EXE measures a release build that is already made.
";

pub(crate) fn run(arguments: &[&str]) -> Result<()> {
    let mut arguments = arguments.to_vec();
    let build = Build::new(take_option(&mut arguments, "--build")?)?;
    let except = take_option(&mut arguments, "--except")?;
    match arguments[..] {
        ["help" | "--help" | "-h"] => {
            print!("{}", usage());
            Ok(())
        }
        [name, ref rest @ ..]
            if except.is_none()
                && let Ok(one) = find(name) =>
        {
            one.check(rest)?;
            (one.run)(&build, rest)
        }
        [] => run_all(&build, None, except),
        [folder] if Path::new(folder).is_dir() => run_all(&build, Some(folder), except),
        _ => bail!("`{}` names no benchmark and no folder\n\n{}", arguments.join(" "), usage()),
    }
}

/// Goes on after a miss, and ends with a line for each.
fn run_all(build: &Build, positions: Option<&str>, except: Option<&str>) -> Result<()> {
    let except = except.into_iter().flat_map(|names| names.split(','));
    let except: Vec<_> = except.map(|name| Ok(find(name)?.name)).collect::<Result<_>>()?;
    positions.map(|folder| solver::files(Path::new(folder))).transpose()?;

    let (mut summary, mut failures) = (String::new(), 0);
    for benchmark in BENCHMARKS {
        let takes_folder = benchmark.arguments.contains("DIR");
        let arguments = if takes_folder { positions.as_slice() } else { &[] };
        let verdict = if except.contains(&benchmark.name) {
            "left out".to_owned()
        } else if let Err(lack) = benchmark.check(arguments) {
            format!("not run: {lack}")
        } else {
            println!("\n==> {}", benchmark.name);
            let (began, outcome) = (Instant::now(), (benchmark.run)(build, arguments));
            failures += usize::from(outcome.is_err());
            match outcome {
                Ok(()) => format!("met, in {} s", began.elapsed().as_secs()),
                Err(error) => format!("MISSED: {error:#}"),
            }
        };
        writeln!(summary, "{:14} {verdict}", benchmark.name)?;
    }
    print!("\n{summary}");
    ensure!(failures == 0, "benchmarks missed: {failures}");
    Ok(())
}

fn find(name: &str) -> Result<&'static Benchmark> {
    let found = BENCHMARKS.iter().find(|it| it.name.eq_ignore_ascii_case(name.trim()));
    found.with_context(|| format!("there is no benchmark `{name}`\n\n{}", usage()))
}

fn take_option<'a>(arguments: &mut Vec<&'a str>, name: &str) -> Result<Option<&'a str>> {
    let Some(at) = arguments.iter().position(|&word| word == name) else { return Ok(None) };
    ensure!(at + 1 < arguments.len(), "{name} needs a value");
    Ok(arguments.drain(at..at + 2).next_back())
}

fn usage() -> String {
    let line =
        |it: &Benchmark| format!("\n  {:28}{}", format!("{} {}", it.name, it.arguments), it.about);
    format!("{USAGE}{}\n", BENCHMARKS.iter().map(line).collect::<String>())
}

fn median_and_worst(mut times: Vec<Duration>) -> (Duration, Duration) {
    times.sort();
    let Some(&worst) = times.last() else { return Default::default() };
    ((times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2, worst)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_command_is_refused_before_anything_is_built() {
        let cases: [(&[&str], &str); 5] = [
            (&["sovler"], "`sovler` names no benchmark and no folder"),
            (&["solver"], "it takes DIR"),
            (&["join", "20"], "it takes no argument"),
            (&["--except", "fuzz,bost"], "there is no benchmark `bost`"),
            (&["join", "--build"], "--build needs a value"),
        ];
        for (arguments, start) in cases {
            let error = run(arguments).unwrap_err().to_string();
            assert!(error.starts_with(start), "{error}");
        }
    }

    #[test]
    fn the_manual_has_a_figure_from_each_benchmark() {
        let page = include_str!("../../../docs/performance.md");
        for Benchmark { name, .. } in BENCHMARKS {
            assert!(
                page.contains(&format!("`{name}`")) || page.contains(&format!("`{name} ")),
                "{name}"
            );
        }
    }
}
