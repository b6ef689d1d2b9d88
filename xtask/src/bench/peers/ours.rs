//! Our side of the engines' rows: one thread, timed by the process's CPU clock as the peers are.
//!
//! Every move goes through `Game::view` and `Game::apply`, with its checks and events, as in a room.
//! Nothing is encoded, and the compiler may leave out those parts of a view that nobody reads.

use std::hint::black_box;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use cpu_time::ProcessTime;
use fastrand::Rng;
use plafee_engines::connect4::solver::{Position, Solver};
use plafee_engines::connect4::{self, Classic};
use plafee_engines::uno::{self, Uno};
use plafee_engines::{Events, Game, Input, Setup, Viewer};
use serde_json::{Value, json};

/// A rate is the median of this many batches, as OpenSpiel's is.
const BATCHES: usize = 5;
const PLAYOUTS_IN_A_BATCH: u32 = 500_000;
const UNO_GAMES_IN_A_BATCH: u32 = 40_000;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let report = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["connect4"] => json!({
            "by_drops": playouts(|view, rng| pick(view.drops(), rng))?,
            "by_legal": playouts(|view, rng| pick(&Classic::legal(view), rng))?,
        }),
        ["uno"] => uno_games()?,
        ["solve", file, lines] => exact_scores(file, lines.parse()?)?,
        _ => bail!("usage: engines connect4 | uno | solve FILE LINES"),
    };
    println!("{report}");
    Ok(())
}

/// The players' dice are a plain generator, like the peers'. Deals use the engine's ChaCha12.
#[inline(always)]
fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[rng.u32(..items.len() as u32) as usize])
}

/// `play` plays one game, and says how many steps it took.
fn rates(games: u32, mut play: impl FnMut(&mut Rng) -> Result<u32>) -> Result<Value> {
    let (mut rng, mut batches) = (Rng::with_seed(1), Vec::new());
    for _ in 0..BATCHES {
        let start = ProcessTime::now();
        let steps = (0..games).map(|_| play(&mut rng)).sum::<Result<u32>>()?;
        batches.push((start.elapsed(), steps));
    }
    batches.sort();
    let (time, steps) = batches[BATCHES / 2];
    Ok(json!({
        "games_per_cpu_s": f64::from(games) / time.as_secs_f64(),
        "steps_per_cpu_s": f64::from(steps) / time.as_secs_f64(),
        "steps_per_game": f64::from(steps) / f64::from(games),
    }))
}

fn playouts(
    choose: impl Fn(&connect4::View, &mut Rng) -> Option<connect4::Action>,
) -> Result<Value> {
    let empty = Classic::new(&Setup::parse(&Classic::INFO, 2, &[])?, [0; 32])?;
    let mut events = Events::default();
    rates(PLAYOUTS_IN_A_BATCH, |rng| {
        let (mut game, mut steps) = (empty, 0);
        while let Some(seat) = game.view(Viewer::Watcher).turn {
            let action = choose(&game.view(Viewer::Seat(seat)), rng).context("no drop is legal")?;
            events.clear();
            game.apply(Input::Seat(seat, action), 0, &mut events)?;
            black_box(&events);
            steps += 1;
        }
        Ok(steps)
    })
}

/// RLCard has no calls, and offers a draw only to a hand that cannot play. So do these players,
/// whose games would otherwise be padded with cheap steps and would seldom pay for a deal.
fn uno_games() -> Result<Value> {
    let setup = Setup::parse(&Uno::INFO, 2, &[])?;
    let mut events = Events::default();
    rates(UNO_GAMES_IN_A_BATCH, |rng| {
        let (mut game, mut steps) = (Uno::new(&setup, std::array::from_fn(|_| rng.u8(..)))?, 0);
        while let Some(seat) = (0..2).find(|&seat| game.prompt(seat).is_some()) {
            let view = game.view(Viewer::Seat(seat));
            let mut actions = Uno::legal(&view);
            let can_play = actions.iter().any(|it| matches!(it, uno::Action::Play { .. }));
            actions.retain(|action| match action {
                uno::Action::Play { .. } => true,
                other => !can_play && Uno::answers_prompt(other),
            });
            let action = pick(&actions, rng).context("no move is legal")?;
            events.clear();
            // Without the call nobody could win. It is timed, but is not counted as a step.
            if view.should_call() {
                game.apply(Input::Seat(seat, uno::Action::Uno), 0, &mut events)?;
            }
            game.apply(Input::Seat(seat, action), 0, &mut events)?;
            black_box(&events);
            steps += 1;
        }
        Ok(steps)
    })
}

/// As for BitBully, the positions are read and an empty table is made before the clock starts.
fn exact_scores(file: &str, lines: usize) -> Result<Value> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let case = |line: &str| -> Result<(Position, i32)> {
        let (moves, score) = line.trim().split_once(' ').context("a line has no score")?;
        Ok((moves.parse()?, score.trim().parse()?))
    };
    let cases: Vec<_> = text.lines().take(lines).map(case).collect::<Result<_>>()?;
    let mut solver = Solver::new();
    let start = ProcessTime::now();
    let correct =
        cases.iter().filter(|&&(position, score)| solver.score(position) == score).count();
    let (time, count) = (start.elapsed(), cases.len() as f64);
    Ok(json!({
        "correct": correct,
        "mean_cpu_ms": 1000.0 * time.as_secs_f64() / count,
        "mean_nodes": (solver.nodes() as f64 / count).round(),
    }))
}
