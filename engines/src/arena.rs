//! Bots against each other, on a simulated clock and with no network.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;

use serde::Serialize;
use thiserror::Error;

use crate::{
    AnyGame, Bot, Events, Game, Input, Level, Millis, Outcome, Rng, RoomAction, Seat, Seed, Setup,
    SetupError, Thought, Viewer, encode,
};

/// A match this long is going nowhere. The longest honest ones take a few thousand actions.
const STALLED_AFTER: u64 = 100_000;

/// One match between bots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// `None` if the match stalled: nobody could move, a bot's move was refused, or it never ended.
    pub outcome: Option<Outcome>,
    pub actions: u64,
    /// Equal for matches that a watcher could not tell apart.
    pub fingerprint: u64,
}

pub(crate) fn play<G: Game>(
    setup: &Setup,
    levels: &[Level],
    seed: Seed,
) -> Result<Played, SetupError> {
    let mut rng = Rng::new(seed);
    let mut game = G::new(setup, rng.seed())?;
    let mut bots: Vec<G::Bot> = levels.iter().map(|level| level.bot::<G>(rng.seed())).collect();
    let mut events = Events::default();
    let mut story = DefaultHasher::new();
    let (mut now, mut actions) = (0, 0);

    while game.outcome().is_none() && actions < STALLED_AFTER {
        let intents =
            (0..).zip(&mut bots).filter_map(|(seat, bot)| intent(&game, seat, bot, &events, now));
        let wait = game.deadline().map(|at| (at.max(now), Input::Room(RoomAction::Time)));
        let Some((at, input)) = intents.chain(wait).min_by_key(|(at, _)| *at) else { break };
        now = at;
        events.clear();
        if game.apply(input, now, &mut events).is_err() {
            break;
        }
        actions += 1;
        events.seen_by(Viewer::Watcher).for_each(|event| story.write(&encode(event)));
    }
    Ok(Played { outcome: game.outcome(), actions, fingerprint: story.finish() })
}

/// What a bot would do about the latest events, and when.
fn intent<G: Game>(
    game: &G,
    seat: Seat,
    bot: &mut G::Bot,
    events: &Events<G::Event>,
    now: Millis,
) -> Option<(Millis, Input<G::Action>)> {
    let view = game.view(Viewer::Seat(seat));
    let seen: Vec<G::Event> = events.seen_by(Viewer::Seat(seat)).cloned().collect();
    bot.observe(&view, &seen);
    loop {
        match bot.think(&view) {
            Thought::Idle => return None,
            Thought::Unfinished => {}
            Thought::Act { action, pause } => {
                return Some((now + pause, Input::Seat(seat, action)));
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ArenaError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{0} has no bots")]
    NoBots(&'static str),
    #[error("a match with these options has no end")]
    Endless,
}

/// A series of matches in which the bots move on one seat each time.
pub struct Arena {
    game: &'static dyn AnyGame,
    setup: Setup,
    levels: Vec<Level>,
    seed: u64,
}

impl Arena {
    pub fn new(
        game: &'static dyn AnyGame,
        levels: &[Level],
        options: &[(&str, &str)],
        seed: u64,
    ) -> Result<Self, ArenaError> {
        if !game.info().has_bots {
            return Err(ArenaError::NoBots(game.info().name));
        }
        let setup = Setup::parse(game.info(), levels.len().try_into().unwrap_or(u8::MAX), options)?;
        if game.start(&setup, Seed::default())?.is_endless() {
            return Err(ArenaError::Endless);
        }
        Ok(Self { game, setup, levels: levels.to_vec(), seed })
    }

    /// Plays the matches with these numbers. Each depends on its number alone, so threads can share a series.
    pub fn play(&self, matches: Range<u64>) -> Tally {
        let seats = self.levels.len();
        let mut tally = Tally::new(seats);
        for number in matches {
            let shift = (number % seats as u64) as usize;
            let mut seated = self.levels.clone();
            seated.rotate_right(shift);
            let seed = Rng::numbered(self.seed, number).seed();
            let played =
                self.game.play_bots(&self.setup, &seated, seed).expect("`new` started this setup");

            tally.matches += 1;
            tally.actions += played.actions;
            tally.fingerprints.insert(played.fingerprint);
            match played.outcome {
                None => tally.stalled += 1,
                Some(outcome) if outcome.winners.is_empty() => tally.draws += 1,
                Some(outcome) => {
                    outcome.winners.iter().for_each(|&seat| {
                        tally.wins[(usize::from(seat) + seats - shift) % seats] += 1
                    });
                }
            }
        }
        tally
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub matches: u64,
    /// By bot, in the order given. Partners each count a win.
    pub wins: Vec<u64>,
    pub draws: u64,
    pub stalled: u64,
    pub actions: u64,
    #[serde(skip)]
    fingerprints: BTreeSet<u64>,
}

impl Tally {
    pub fn new(bots: usize) -> Self {
        Self {
            matches: 0,
            wins: vec![0; bots],
            draws: 0,
            stalled: 0,
            actions: 0,
            fingerprints: BTreeSet::new(),
        }
    }

    pub fn add(&mut self, other: Self) {
        self.matches += other.matches;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self.draws += other.draws;
        self.stalled += other.stalled;
        self.actions += other.actions;
        self.fingerprints.extend(other.fingerprints);
    }

    /// How many of the matches differed from each other.
    pub fn distinct(&self) -> usize {
        self.fingerprints.len()
    }
}
