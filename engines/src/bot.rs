//! What a bot is: something that sees one seat's views and events, and nothing else.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Game, Millis, Rng, Seed};

/// A bot's level as a lobby shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Normal,
    Hard,
    /// One of the others, drawn in secret for each match.
    Random,
}

/// How well a bot really plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Random];

    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Random => "random",
        }
    }

    pub(crate) fn bot<G: Game>(self, seed: Seed) -> G::Bot {
        let mut rng = Rng::new(seed);
        let skill = match self {
            Self::Easy => Skill::Easy,
            Self::Normal => Skill::Normal,
            Self::Hard => Skill::Hard,
            Self::Random => [Skill::Easy, Skill::Normal, Skill::Hard][rng.index(3)],
        };
        G::Bot::new(skill, rng)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|level| level.id().eq_ignore_ascii_case(typed.trim()))
            .ok_or_else(|| "a level is easy, normal, hard or random".to_owned())
    }
}

/// Where one slice of thinking led.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thought<A> {
    /// There is nothing to do until the table changes.
    Idle,
    /// Call [`Bot::think`] again.
    Unfinished,
    /// Do this, after pausing as a person would.
    Act { action: A, pause: Millis },
}

pub trait Bot<G: Game>: Send + 'static {
    fn new(skill: Skill, rng: Rng) -> Self;

    /// Shows the bot each new view of its seat, with the events that led there, and drops any
    /// unfinished thought. The first view may come from the middle of a match, and events may have
    /// been missed while a link was down.
    fn observe(&mut self, view: &G::View, events: &[G::Event]);

    /// Thinks about the view last observed for one slice: a fixed number of nodes that takes a few
    /// milliseconds, so that a browser can paint between slices and the result depends on no clock.
    fn think(&mut self, view: &G::View) -> Thought<G::Action>;
}
