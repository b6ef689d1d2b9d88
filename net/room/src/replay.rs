//! A finished match as a file: header, secrets and log.

use plafee_engines::{
    AnyMatch, Bytes, Input, Millis, Outcome, Prompt, Seat, Settings, decode, encode,
};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::deal::{Hash, Header, Secrets};
use crate::{GameId, MatchId, Player, PlayerKind};

const MAGIC: &[u8] = b"PLAFEE replay\n";
const FORMAT_VERSION: u8 = 1;

/// In bytes. The longest log that a room allows takes less.
pub const MAX_REPLAY_SIZE: usize = 4 << 20;

/// Who made an entry of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Author {
    Person { counter: u32 },
    Bot,
    StandIn,
    Timer,
    Room,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Since the start of the match.
    pub(crate) at: Millis,
    pub(crate) author: Author,
    pub(crate) input: Input<Bytes>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub(crate) header: Header,
    pub(crate) secrets: Secrets,
    pub(crate) log: Vec<Entry>,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReplayError {
    #[error("it is no PLAFEE replay")]
    NotAReplay,
    #[error("it is larger than the {} MB that a replay may be", MAX_REPLAY_SIZE >> 20)]
    TooLarge,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it was saved by another version of PLAFEE, with other rules or in another format")]
    OtherVersion,
    #[error("its secrets are not the ones that its header commits to")]
    WrongSecrets,
    #[error("action {0} of its log is not allowed")]
    IllegalStep(u32),
    #[error("its log does not lead to its recorded outcome")]
    WrongOutcome,
}

/// A replayed match, at one of its steps.
pub struct Moment<'a> {
    /// Actions so far.
    pub step: u32,
    pub game: &'a dyn AnyMatch,
    /// The entry that led here, and the prompt that its seat had when it was made.
    pub(crate) entry: Option<(&'a Entry, Option<Prompt>)>,
}

impl Moment<'_> {
    /// Since the start of the match.
    pub fn time(&self) -> Millis {
        self.entry.map_or(0, |(entry, _)| entry.at)
    }

    /// The seat whose move led here, and who made it. `None` at the start and for the room's actions.
    pub fn mover(&self) -> Option<(Seat, Author)> {
        let (entry, _) = self.entry?;
        let Input::Seat(seat, _) = entry.input else { return None };
        Some((seat, entry.author))
    }
}

impl Replay {
    pub fn id(&self) -> MatchId {
        self.header.id()
    }

    pub fn game(&self) -> GameId {
        self.header.game
    }

    pub fn settings(&self) -> &Settings {
        &self.header.settings
    }

    pub fn players(&self) -> &[Player] {
        &self.header.roster
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &[FORMAT_VERSION], &encode(self)].concat();
        bytes.extend(blake3::hash(&bytes).as_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MAX_REPLAY_SIZE {
            return Err(ReplayError::TooLarge);
        }
        let after_magic = bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?;
        let (body, checksum): (_, &Hash) =
            after_magic.split_last_chunk().ok_or(ReplayError::Damaged)?;
        if blake3::hash(&bytes[..bytes.len() - checksum.len()]) != *checksum {
            return Err(ReplayError::Damaged);
        }
        // The bytes are as they were written, so whatever cannot be read was written by another version.
        let body = body.strip_prefix(&[FORMAT_VERSION]).ok_or(ReplayError::OtherVersion)?;
        decode(body)
            .ok()
            .filter(|replay: &Self| replay.header.is_sound())
            .ok_or(ReplayError::OtherVersion)
    }

    /// Plays the log from the seed, showing `visit` the start and every step, and checks the outcome.
    pub fn play(&self, mut visit: impl FnMut(Moment)) -> Result<(), ReplayError> {
        let seed = self.secrets.seed(&self.header).ok_or(ReplayError::WrongSecrets)?;
        let mut game = self.header.start(seed).map_err(|_| ReplayError::OtherVersion)?;
        visit(Moment { step: 0, game: &*game, entry: None });
        let mut clock = 0;
        for (entry, step) in self.log.iter().zip(1..) {
            let prompt = match entry.input {
                Input::Seat(seat, _) => game.prompt(seat),
                Input::Room(_) => None,
            };
            let is_timely = (clock..Millis::from(u32::MAX)).contains(&entry.at);
            if !is_timely
                || !self.may_have_made(entry)
                || game.apply(&entry.input, entry.at).is_err()
            {
                return Err(ReplayError::IllegalStep(step));
            }
            clock = entry.at;
            visit(Moment { step, game: &*game, entry: Some((entry, prompt)) });
        }
        if game.outcome().as_ref() == Some(&self.outcome) {
            Ok(())
        } else {
            Err(ReplayError::WrongOutcome)
        }
    }

    fn may_have_made(&self, entry: &Entry) -> bool {
        let Input::Seat(seat, _) = entry.input else { return entry.author == Author::Room };
        match self.header.roster.get(usize::from(seat)).map(|player| player.kind) {
            Some(PlayerKind::Bot(_)) => entry.author == Author::Bot,
            Some(PlayerKind::Person(_)) => !matches!(entry.author, Author::Bot | Author::Room),
            None => false,
        }
    }
}
