//! `plafee solve`.

use std::io::{self, Write};

use plafee_engines::connect4::solver::{Position, Solver};
use plafee_engines::tidy;

use crate::client::Lines;
use crate::failure::Failure;

pub(crate) fn run() -> Result<(), Failure> {
    let mut solver = Solver::new();
    let mut faults = 0;
    for (number, line) in (1..).zip(Lines::new(io::stdin().lock())) {
        let scored =
            line.map_err(|fault| fault.to_string()).and_then(|line| score(&mut solver, &line));
        match scored {
            Ok(None) => {}
            Ok(Some(answer)) if writeln!(io::stdout(), "{answer}").is_ok() => {}
            Ok(Some(_)) => break,
            Err(fault) => {
                eprintln!("line {number}: {fault}");
                faults += 1;
            }
        }
    }
    match faults {
        0 => Ok(()),
        1 => Err(Failure::new("bad_position", "1 line is no legal position")),
        _ => Err(Failure::new("bad_position", format!("{faults} lines are no legal positions"))),
    }
}

/// `None` for a blank line. Only the first field counts, however the fields are separated or quoted.
fn score(solver: &mut Solver, line: &str) -> Result<Option<String>, String> {
    let line = tidy(line);
    let moves = line.split([' ', ',', ';']).next().unwrap_or_default().trim_matches('"');
    if moves.is_empty() {
        return if line.chars().any(char::is_alphanumeric) {
            Err(format!("{line:.60} does not start with a position"))
        } else {
            Ok(None)
        };
    }
    let position: Position =
        moves.parse().map_err(|fault| format!("{moves:.60} is no legal position: {fault}"))?;
    Ok(Some(format!("{moves} {}", solver.score(position))))
}
