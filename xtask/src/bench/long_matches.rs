//! In the three games whose matches can go on for ever, a late move costs what an early one does.

mod targets;

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use plafee_engines::flip7::Flip7;
use plafee_engines::truth::Truth;
use plafee_engines::uno::Uno;
use plafee_engines::{Events, Game, Input, Rng, RoomAction, Setup, Viewer, encode};

use self::targets::Targets;

const SEATS: u8 = 4;
const MOVES: usize = 1_000_000;
/// The moves that are timed, at each end of the match.
const STRETCH: usize = 2_000;
const REPEATS: usize = 25;
/// Two stretches never hold the same cards, and counters take more bytes as they rise.
const MOST_GROWTH: f64 = 1.25;

fn main() -> Result<()> {
    let mut targets = Targets::default();
    compare::<Flip7>(&[("target", "endless")], &mut targets)?;
    compare::<Truth>(&[("rounds", "free")], &mut targets)?;
    // These players never call UNO, so none of them can win.
    compare::<Uno>(&[], &mut targets)?;
    targets.all_met()
}

fn compare<G: Game>(options: &[(&str, &str)], targets: &mut Targets) -> Result<()> {
    let mut rng = Rng::numbered(1, 0);
    let mut game = G::new(&Setup::parse(&G::INFO, SEATS, options)?, rng.seed())?;
    let early = Stretch::record(&mut game, &mut rng)?;
    let mut late = Stretch::record(&mut game, &mut rng)?;
    for _ in 2..MOVES / STRETCH {
        late = Stretch::record(&mut game, &mut rng)?;
    }

    // In turns, so that both meet the same machine.
    let (mut first, mut last) = ((Duration::MAX, 0), (Duration::MAX, 0));
    for _ in 0..REPEATS {
        (first, last) = (first.min(early.replay()?), last.min(late.replay()?));
    }
    let ((first_time, first_bytes), (last_time, last_bytes)) = (first, last);
    let figure = format!(
        "{}: a move and its views take {first_time:.2?} at first and {last_time:.2?} after \
         {MOVES} moves, and the largest view {first_bytes} and {last_bytes} bytes",
        G::INFO.id
    );
    let growth = last_time.div_duration_f64(first_time).max(last_bytes as f64 / first_bytes as f64);
    targets.report(&figure, &format!("at most {MOST_GROWTH} times"), growth <= MOST_GROWTH);
    Ok(())
}

struct Stretch<G: Game> {
    start: G,
    inputs: Vec<Input<G::Action>>,
}

impl<G: Game> Stretch<G> {
    fn record(game: &mut G, rng: &mut Rng) -> Result<Self> {
        let mut stretch = Self { start: game.clone(), inputs: Vec::new() };
        for _ in 0..STRETCH {
            let input = random_input(game, rng)?;
            apply(game, input.clone())?;
            stretch.inputs.push(input);
        }
        Ok(stretch)
    }

    /// The mean time of a move with every seat's view encoded, and the largest of those views.
    fn replay(&self) -> Result<(Duration, usize)> {
        let (mut game, mut largest) = (self.start.clone(), 0);
        let start = ProcessTime::now();
        for input in &self.inputs {
            apply(&mut game, input.clone())?;
            for seat in 0..SEATS {
                largest = largest.max(black_box(encode(&game.view(Viewer::Seat(seat)))).len());
            }
        }
        Ok((start.elapsed() / STRETCH as u32, largest))
    }
}

fn apply<G: Game>(game: &mut G, input: Input<G::Action>) -> Result<()> {
    let verdict = game.apply(input, 0, &mut Events::default());
    verdict.map_err(|refusal| anyhow::anyhow!("{} refused a move: {refusal}", G::INFO.id))
}

fn random_input<G: Game>(game: &G, rng: &mut Rng) -> Result<Input<G::Action>> {
    let Some(seat) = (0..SEATS).find(|&seat| game.prompt(seat).is_some()) else {
        return Ok(Input::Room(RoomAction::Time));
    };
    let mut actions = G::legal(&game.view(Viewer::Seat(seat)));
    actions.retain(G::answers_prompt);
    let mut action = rng.pick(&actions).context("a prompt has no answer")?.clone();
    if let Some(text) = G::text_mut(&mut action) {
        text.push_str("An answer of an ordinary length.");
    }
    Ok(Input::Seat(seat, action))
}
