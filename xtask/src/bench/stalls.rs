//! Easy and Normal bots play each game at every table that it allows, and no match may stall.

mod targets;

use std::time::Instant;

use anyhow::{Result, ensure};
use plafee_engines::arena::Arena;
use plafee_engines::{AnyGame, GAMES, GameInfo, Level, Values};

use self::targets::Targets;

const MATCHES: u64 = 10_000;
/// Each is repeated round the table.
const LINE_UPS: [&[Level]; 3] = [&[Level::Easy], &[Level::Normal], &[Level::Easy, Level::Normal]];

type Options = Vec<(&'static str, &'static str)>;

fn main() -> Result<()> {
    let mut targets = Targets::default();
    for &game in GAMES.iter().filter(|game| game.info().has_bots) {
        let (id, tables, start) = (game.info().id, tables(game), Instant::now());
        ensure!(!tables.is_empty(), "{id} has no table that bots can finish");
        let (count, mut played, mut stalled, mut distinct) = (tables.len() as u64, 0, 0, 0);
        for (index, (arena, description)) in (0..).zip(&tables) {
            let tally = arena.play(MATCHES * index / count..MATCHES * (index + 1) / count);
            if tally.stalled > 0 {
                println!("{id}: {} stalled with {description}", tally.stalled);
            }
            played += tally.matches;
            stalled += tally.stalled;
            distinct += tally.distinct();
        }
        let figure = format!(
            "{id}: {stalled} of {played} matches stalled ({count} tables, {distinct} distinct, {:.0?})",
            start.elapsed()
        );
        targets.report(&figure, "none", stalled == 0);
    }
    targets.all_met()
}

/// Every mix of seats, options and bots that the game accepts and that has an end.
fn tables(game: &'static dyn AnyGame) -> Vec<(Arena, String)> {
    let mut tables = Vec::new();
    for options in option_mixes(game.info()) {
        for seats in game.info().seats.clone() {
            for line_up in LINE_UPS {
                let levels: Vec<_> = line_up.iter().copied().cycle().take(seats.into()).collect();
                if let Ok(arena) = Arena::new(game, &levels, &options, 1) {
                    tables.push((arena, format!("{levels:?} and {options:?}")));
                }
            }
        }
    }
    tables
}

fn option_mixes(game: &GameInfo) -> Vec<Options> {
    game.options.iter().fold(vec![Options::new()], |mixes, option| {
        let values = match option.values {
            Values::Switch => &["off", "on"],
            Values::OneOf(values) => values,
        };
        let with = |value| mixes.iter().map(move |mix| [mix, &[(option.key, value)][..]].concat());
        values.iter().copied().flat_map(with).collect()
    })
}
