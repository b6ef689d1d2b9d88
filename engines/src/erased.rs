//! The one adapter that makes any [`Game`] object-safe, over postcard bytes and JSON.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use thiserror::Error;

use crate::arena::{self, Played};
use crate::{
    Bot, Events, Game, GameInfo, Input, Level, Millis, Names, Outcome, Prompt, Seat, Seed, Setup,
    SetupError, Thought, Viewer,
};

/// A game's action, view, event or refusal, as postcard.
pub type Bytes = Vec<u8>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the message is malformed")]
pub struct Malformed;

pub fn encode(value: &impl Serialize) -> Bytes {
    postcard::to_stdvec(value).expect("messages hold only sequences of known length")
}

/// Reads exactly one value: bytes left over are a fault too.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Malformed),
    }
}

/// Reads a view that an untrusted host sent.
pub fn decode_view<G: Game>(bytes: &[u8]) -> Result<G::View, Malformed> {
    decode(bytes).ok().filter(G::view_is_sound).ok_or(Malformed)
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("messages hold no map with compound keys")
}

/// A legal action, in each form that a client needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub action: Bytes,
    pub json: Value,
    pub label: String,
    pub shortcut: Option<String>,
    pub takes_text: bool,
    pub answers_prompt: bool,
}

/// Why a match did not take an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    Malformed,
    /// The game's own refusal.
    Refused(Bytes),
}

/// The rules of some game. See [`Game`] for what each method means.
pub trait AnyGame: Sync {
    fn info(&self) -> &'static GameInfo;
    fn start(&self, setup: &Setup, seed: Seed) -> Result<Box<dyn AnyMatch>, SetupError>;
    fn bot(&self, level: Level, seed: Seed) -> Box<dyn AnyBot>;
    /// Plays a whole match between bots, given by seat.
    fn play_bots(&self, setup: &Setup, levels: &[Level], seed: Seed) -> Result<Played, SetupError>;

    fn check_view(&self, view: &[u8]) -> Result<(), Malformed>;
    fn legal(&self, view: &[u8], names: Names) -> Result<Vec<Choice>, Malformed>;
    fn answers_prompt(&self, action: &[u8]) -> Result<bool, Malformed>;
    fn with_text(&self, action: &[u8], text: &str) -> Result<Bytes, Malformed>;

    fn action_from_json(&self, action: &Value) -> Result<Bytes, serde_json::Error>;
    fn action_json(&self, action: &[u8]) -> Result<Value, Malformed>;
    fn view_json(&self, view: &[u8]) -> Result<Value, Malformed>;
    fn event_json(&self, event: &[u8]) -> Result<Value, Malformed>;

    fn view_text(&self, view: &[u8], names: Names) -> Result<String, Malformed>;
    fn event_text(&self, event: &[u8], names: Names) -> Result<String, Malformed>;
    fn refusal_text(&self, refusal: &[u8]) -> Result<String, Malformed>;
}

/// A match of some game. See [`Game`] for what each method means.
pub trait AnyMatch: Send {
    fn apply(&mut self, input: &Input<Bytes>, now: Millis) -> Result<(), Rejection>;
    fn view(&self, viewer: Viewer) -> Bytes;
    /// The events of the last accepted input.
    fn events(&self, viewer: Viewer) -> Vec<Bytes>;
    fn prompt(&self, seat: Seat) -> Option<Prompt>;
    fn deadline(&self) -> Option<Millis>;
    fn outcome(&self) -> Option<Outcome>;
    fn is_endless(&self) -> bool;
    fn adults_only(&self) -> bool;
    fn carry_over(&self) -> Vec<(Seat, Bytes)>;
}

/// A bot for some game. See [`Bot`].
pub trait AnyBot: Send {
    fn observe(&mut self, view: &[u8], events: &[Bytes]) -> Result<(), Malformed>;
    fn think(&mut self) -> Thought<Bytes>;
}

pub(crate) struct Rules<G>(PhantomData<fn() -> G>);

impl<G> Rules<G> {
    pub(crate) const NEW: Self = Self(PhantomData);
}

impl<G: Game> AnyGame for Rules<G> {
    fn info(&self) -> &'static GameInfo {
        const { &G::INFO }
    }

    fn start(&self, setup: &Setup, seed: Seed) -> Result<Box<dyn AnyMatch>, SetupError> {
        Ok(Box::new(Running { game: G::new(setup, seed)?, events: Events::default() }))
    }

    fn bot(&self, level: Level, seed: Seed) -> Box<dyn AnyBot> {
        Box::new(SeatedBot::<G> { bot: level.bot::<G>(seed), view: None })
    }

    fn play_bots(&self, setup: &Setup, levels: &[Level], seed: Seed) -> Result<Played, SetupError> {
        arena::play::<G>(setup, levels, seed)
    }

    fn check_view(&self, view: &[u8]) -> Result<(), Malformed> {
        decode_view::<G>(view).map(drop)
    }

    fn legal(&self, view: &[u8], names: Names) -> Result<Vec<Choice>, Malformed> {
        let choice = |mut action: G::Action| Choice {
            action: encode(&action),
            json: json(&action),
            label: G::action_text(&action, names),
            shortcut: G::shortcut(&action),
            answers_prompt: G::answers_prompt(&action),
            takes_text: G::text_mut(&mut action).is_some(),
        };
        Ok(G::legal(&decode_view::<G>(view)?).into_iter().map(choice).collect())
    }

    fn answers_prompt(&self, action: &[u8]) -> Result<bool, Malformed> {
        Ok(G::answers_prompt(&decode(action)?))
    }

    fn with_text(&self, action: &[u8], text: &str) -> Result<Bytes, Malformed> {
        let mut action = decode(action)?;
        text.clone_into(G::text_mut(&mut action).ok_or(Malformed)?);
        Ok(encode(&action))
    }

    fn action_from_json(&self, action: &Value) -> Result<Bytes, serde_json::Error> {
        <G::Action as serde::Deserialize>::deserialize(action).map(|action| encode(&action))
    }

    fn action_json(&self, action: &[u8]) -> Result<Value, Malformed> {
        Ok(json(&decode::<G::Action>(action)?))
    }

    fn view_json(&self, view: &[u8]) -> Result<Value, Malformed> {
        Ok(json(&decode_view::<G>(view)?))
    }

    fn event_json(&self, event: &[u8]) -> Result<Value, Malformed> {
        Ok(json(&decode::<G::Event>(event)?))
    }

    fn view_text(&self, view: &[u8], names: Names) -> Result<String, Malformed> {
        Ok(G::view_text(&decode_view::<G>(view)?, names))
    }

    fn event_text(&self, event: &[u8], names: Names) -> Result<String, Malformed> {
        Ok(G::event_text(&decode(event)?, names))
    }

    fn refusal_text(&self, refusal: &[u8]) -> Result<String, Malformed> {
        Ok(decode::<G::Refusal>(refusal)?.to_string())
    }
}

struct Running<G: Game> {
    game: G,
    events: Events<G::Event>,
}

impl<G: Game> AnyMatch for Running<G> {
    fn apply(&mut self, input: &Input<Bytes>, now: Millis) -> Result<(), Rejection> {
        let input = match input {
            Input::Seat(seat, action) => {
                Input::Seat(*seat, decode(action).map_err(|Malformed| Rejection::Malformed)?)
            }
            Input::Room(action) => Input::Room(*action),
        };
        let mut events = Events::default();
        self.game
            .apply(input, now, &mut events)
            .map_err(|refusal| Rejection::Refused(encode(&refusal)))?;
        self.events = events;
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> Bytes {
        encode(&self.game.view(viewer))
    }

    fn events(&self, viewer: Viewer) -> Vec<Bytes> {
        self.events.seen_by(viewer).map(encode).collect()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.game.prompt(seat)
    }

    fn deadline(&self) -> Option<Millis> {
        self.game.deadline()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn is_endless(&self) -> bool {
        self.game.is_endless()
    }

    fn adults_only(&self) -> bool {
        self.game.adults_only()
    }

    fn carry_over(&self) -> Vec<(Seat, Bytes)> {
        self.game.carry_over().iter().map(|(seat, action)| (*seat, encode(action))).collect()
    }
}

struct SeatedBot<G: Game> {
    bot: G::Bot,
    view: Option<G::View>,
}

impl<G: Game> AnyBot for SeatedBot<G> {
    fn observe(&mut self, view: &[u8], events: &[Bytes]) -> Result<(), Malformed> {
        let view = decode_view::<G>(view)?;
        let events: Vec<G::Event> =
            events.iter().map(|event| decode(event)).collect::<Result<_, _>>()?;
        self.bot.observe(&view, &events);
        self.view = Some(view);
        Ok(())
    }

    fn think(&mut self) -> Thought<Bytes> {
        match self.view.as_ref().map_or(Thought::Idle, |view| self.bot.think(view)) {
            Thought::Idle => Thought::Idle,
            Thought::Unfinished => Thought::Unfinished,
            Thought::Act { action, pause } => Thought::Act { action: encode(&action), pause },
        }
    }
}
