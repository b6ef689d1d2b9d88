//! A machine's handle on one bot: it shows the bot its seat, and holds each move until its pause is over.

use plafee_engines::{Bytes, Level, Millis, Prompt};

use crate::GameId;
use crate::bots::{BotId, BotMove, BotOrder, Command, Sight, Turn};
use crate::io::{Effect, Io};

pub(crate) struct Puppet {
    id: BotId,
    game: GameId,
    /// Replaces the bot's own pauses.
    pace: Option<Millis>,
    turn: Turn,
    shown_at: Millis,
    prompted_at: Millis,
    planned: Option<Planned>,
    /// The call that the latest view made the bot think about again.
    withdrawn: Option<Planned>,
}

struct Planned {
    due: Millis,
    action: Bytes,
    answers_prompt: bool,
}

impl Puppet {
    pub(crate) fn hire(io: &mut Io, game: GameId, level: Level, pace: Option<Millis>) -> Self {
        let (id, seed) = (io.new_bot_id(), io.rng.seed());
        io.effects.push(Effect::Bot(BotOrder(id, Command::Hire { game, level, seed })));
        Self {
            id,
            game,
            pace,
            turn: Turn::default(),
            shown_at: io.now,
            prompted_at: io.now,
            planned: None,
            withdrawn: None,
        }
    }

    pub(crate) fn dismiss(self, io: &mut Io) {
        io.effects.push(Effect::Bot(BotOrder(self.id, Command::Dismiss)));
    }

    pub(crate) fn show(
        &mut self,
        io: &mut Io,
        view: Bytes,
        events: Vec<Bytes>,
        prompt: Option<Prompt>,
    ) {
        let is_same_prompt = prompt == self.turn.prompt;
        let dropped = self.planned.take_if(|planned| !(is_same_prompt && planned.answers_prompt));
        self.withdrawn = dropped.filter(|planned| !planned.answers_prompt);
        if !is_same_prompt {
            self.prompted_at = io.now;
        }
        self.shown_at = io.now;
        self.turn = Turn { serial: self.turn.serial + 1, prompt };
        io.effects.push(Effect::Bot(BotOrder(
            self.id,
            Command::Show(Sight { turn: self.turn, view, events }),
        )));
    }

    /// Ignores another bot's move, and one that the table has overtaken.
    pub(crate) fn consider(&mut self, chosen: &BotMove) {
        if chosen.id != self.id {
            return;
        }
        let answers_prompt = self.game.answers_prompt(&chosen.action) == Ok(true);
        if chosen.turn == self.turn || (answers_prompt && chosen.turn.prompt == self.turn.prompt) {
            let since = if answers_prompt { self.prompted_at } else { self.shown_at };
            let due = since.saturating_add(self.pace.unwrap_or(chosen.pause));
            // Otherwise a stream of other people's calls would put this one off for ever.
            let repeated = self.withdrawn.take().filter(|earlier| earlier.action == chosen.action);
            let due = repeated.map_or(due, |earlier| earlier.due.min(due));
            self.planned = Some(Planned { due, action: chosen.action.clone(), answers_prompt });
        }
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.planned.as_ref().map(|planned| planned.due)
    }

    pub(crate) fn take_due(&mut self, now: Millis) -> Option<Bytes> {
        self.planned.take_if(|planned| planned.due <= now).map(|planned| planned.action)
    }
}
