//! Bots' thinking, apart from the machines so that a driver can run it on a thread or in slices.

use std::collections::BTreeMap;

use plafee_engines::{AnyBot, Bytes, Level, Millis, Prompt, Seed, Thought};

use crate::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BotId(pub(crate) u32);

/// From a machine to [`Bots`].
#[derive(Debug)]
pub struct BotOrder(pub(crate) BotId, pub(crate) Command);

#[derive(Debug)]
pub(crate) enum Command {
    Hire { game: GameId, level: Level, seed: Seed },
    Show(Sight),
    Dismiss,
}

/// What a person in the bot's seat would have been sent.
#[derive(Debug)]
pub(crate) struct Sight {
    pub(crate) turn: Turn,
    pub(crate) view: Bytes,
    pub(crate) events: Vec<Bytes>,
}

/// Which sight a thought is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) serial: u32,
    pub(crate) prompt: Option<Prompt>,
}

/// From [`Bots`] back to the machine.
#[derive(Debug)]
pub struct BotMove {
    pub(crate) id: BotId,
    pub(crate) turn: Turn,
    pub(crate) action: Bytes,
    pub(crate) pause: Millis,
}

struct Mind {
    bot: Box<dyn AnyBot>,
    unseen: Vec<Sight>,
    pondering: Option<Turn>,
}

impl Mind {
    fn is_busy(&self) -> bool {
        self.pondering.is_some() || !self.unseen.is_empty()
    }

    /// A thought about a prompt that is still open is finished first, or a stream of calls would starve it.
    fn catch_up(&mut self) {
        let open = self.pondering.and_then(|turn| turn.prompt);
        if open.is_some() && self.unseen.iter().all(|sight| sight.turn.prompt == open) {
            return;
        }
        for sight in self.unseen.drain(..) {
            self.pondering = self.bot.observe(&sight.view, &sight.events).ok().map(|()| sight.turn);
        }
    }
}

/// Every bot that one peer runs.
#[derive(Default)]
pub struct Bots {
    minds: BTreeMap<BotId, Mind>,
    last_served: Option<BotId>,
}

impl Bots {
    pub fn take(&mut self, BotOrder(id, command): BotOrder) {
        match command {
            Command::Hire { game, level, seed } => {
                self.minds.insert(
                    id,
                    Mind { bot: game.bot(level, seed), unseen: Vec::new(), pondering: None },
                );
            }
            Command::Show(sight) => {
                if let Some(mind) = self.minds.get_mut(&id) {
                    mind.unseen.push(sight);
                }
            }
            Command::Dismiss => drop(self.minds.remove(&id)),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.minds.values().any(Mind::is_busy)
    }

    /// Gives the next busy bot a few milliseconds.
    pub fn think(&mut self) -> Option<BotMove> {
        let busy = self.minds.iter_mut().filter(|(_, mind)| mind.is_busy());
        let (&id, mind) = busy.min_by_key(|(id, _)| Some(**id) <= self.last_served)?;
        self.last_served = Some(id);
        mind.catch_up();
        let turn = mind.pondering?;
        let thought = mind.bot.think();
        mind.pondering = (thought == Thought::Unfinished).then_some(turn);
        match thought {
            Thought::Act { action, pause } => Some(BotMove { id, turn, action, pause }),
            Thought::Idle | Thought::Unfinished => None,
        }
    }
}
