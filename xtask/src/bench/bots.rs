//! Each level of bot against the one below, in duels with rotating seats.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Targets;
use crate::shell;

/// Each game, its number of duels, and the percentage of decided ones that Hard must take.
const GAMES: [(&str, u32, f64); 5] = [
    ("flip7", 2000, 55.0),
    ("scopa", 2000, 65.0),
    ("connect4", 200, 90.0),
    ("forge", 200, 75.0),
    ("uno", 2000, 54.0),
];
const SEED: u64 = 90_210;

pub(super) fn run(plafee: &Path, targets: &mut Targets, only: Option<&str>) -> Result<()> {
    let mut games = GAMES.to_vec();
    games.retain(|(game, ..)| only.is_none_or(|only| game.eq_ignore_ascii_case(only.trim())));
    ensure!(!games.is_empty(), "the games with bots are {}", GAMES.map(|game| game.0).join(", "));

    for (game, duels, needed) in games {
        let hard = Series::play(plafee, game, ["hard", "normal"], duels)?;
        let met = hard.share >= needed && hard.stalled == 0;
        targets.report(&hard.summary, &format!("{needed}%, none stalled"), met);

        let normal = Series::play(plafee, game, ["normal", "easy"], duels)?;
        let met = normal.lowest > 50.0 && normal.stalled == 0;
        targets.report(&normal.summary, "the whole interval above 50%, none stalled", met);
    }
    Ok(())
}

struct Series {
    /// The first bot's percentage of decided matches, and the low end of its interval.
    share: f64,
    lowest: f64,
    stalled: u64,
    summary: String,
}

impl Series {
    fn play(plafee: &Path, game: &str, [first, second]: [&str; 2], duels: u32) -> Result<Self> {
        let words = format!(
            "arena --game {game} --bot {first} --bot {second} --matches {duels} --seed {SEED} --json"
        );
        let start = Instant::now();
        let mut arena = Command::new(plafee);
        let printed =
            shell::output(arena.args(words.split(' ')).env("PLAFEE_NETWORK", "loopback"))?;
        let time = start.elapsed();

        let last = printed.lines().last().unwrap_or_default();
        let tally: Value = serde_json::from_str(last).context("the arena printed no tally")?;
        let count = |path| {
            let count = tally.pointer(path).and_then(Value::as_u64);
            count.with_context(|| format!("the arena's tally lacks {path}: {tally}"))
        };
        let (won, lost, stalled) = (count("/wins/0")?, count("/wins/1")?, count("/stalled")?);
        let (draws, distinct) = (count("/draws")?, count("/distinct")?);
        let [lowest, share, highest] = wilson(won, won + lost).map(|share| 100.0 * share);
        let summary = format!(
            "{game}, {first} against {second}: {share:.1}% (95% interval {lowest:.1} to \
             {highest:.1}), {won} won, {lost} lost, {draws} drawn, {stalled} stalled, \
             {distinct} distinct, in {time:.0?}"
        );
        Ok(Self { share, lowest, stalled, summary })
    }
}

/// The share of successes, between the ends of its 95% Wilson score interval.
fn wilson(successes: u64, trials: u64) -> [f64; 3] {
    const Z: f64 = 1.959_964;
    if trials == 0 {
        return [0.0, 0.0, 1.0];
    }
    let (share, trials) = (successes as f64 / trials as f64, trials as f64);
    let pull = Z * Z / trials;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let reach = Z * ((share * (1.0 - share) + pull / 4.0) / trials).sqrt() / (1.0 + pull);
    [centre - reach, share, centre + reach]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |won, played| wilson(won, played).map(|share| (share * 1e4).round() as u32);
        assert_eq!(rounded(50, 100), [4038, 5000, 5962]);
        assert_eq!(rounded(10, 10), [7225, 10_000, 10_000]);
        assert_eq!(rounded(0, 0), [0, 0, 10_000]);
    }
}
