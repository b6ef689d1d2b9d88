//! `plafee arena`.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use plafee_engines::arena::{Arena, Tally};
use serde::Serialize;

use crate::args::ArenaArgs;
use crate::client::say;
use crate::failure::Failure;

/// Matches that a thread takes at a time: few, so that slow bots keep every core busy to the end.
const BATCH: u64 = 4;

#[derive(Serialize)]
struct Totals<'a> {
    #[serde(flatten)]
    tally: &'a Tally,
    distinct: usize,
}

pub(crate) fn run(args: &ArenaArgs) -> Result<(), Failure> {
    let bots = &args.table.bots;
    if bots.len() < 2 {
        return Err(Failure::usage("an arena needs at least two bots: give --bot LEVEL for each"));
    }
    let arena =
        Arena::new(args.game.0, bots, &args.table.options(), args.seed).map_err(Failure::usage)?;
    let tally = play_on_every_core(&arena, bots.len(), args.matches);
    if !args.json {
        for (number, (level, wins)) in (1..).zip(bots.iter().zip(&tally.wins)) {
            say(format_args!(
                "Bot {number} ({level}) won {wins} of {} ({:.1}%)",
                tally.matches,
                100.0 * *wins as f64 / tally.matches as f64
            ));
        }
    }
    say(serde_json::to_string(&Totals { tally: &tally, distinct: tally.distinct() })
        .expect("totals are plain numbers"));
    Ok(())
}

fn play_on_every_core(arena: &Arena, bots: usize, matches: u64) -> Tally {
    let next = AtomicU64::new(0);
    let play = || {
        let starts = std::iter::repeat_with(|| next.fetch_add(BATCH, Ordering::Relaxed))
            .take_while(|&start| start < matches);
        sum(bots, starts.map(|start| arena.play(start..matches.min(start + BATCH))))
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(play)).collect();
        sum(bots, workers.into_iter().map(|worker| worker.join().expect("bots do not panic")))
    })
}

fn sum(bots: usize, tallies: impl Iterator<Item = Tally>) -> Tally {
    let mut total = Tally::new(bots);
    tallies.for_each(|tally| total.add(tally));
    total
}
