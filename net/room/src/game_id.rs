//! A game, as rooms and files name it.

use plafee_engines::AnyGame;
use serde::{Deserialize, Serialize};

/// A game that this build has. It travels as its id.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub &'static dyn AnyGame);

impl GameId {
    pub fn id(self) -> &'static str {
        self.0.info().id
    }
}

impl std::ops::Deref for GameId {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for GameId {}

impl std::fmt::Debug for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id())
    }
}

impl std::str::FromStr for GameId {
    type Err = plafee_engines::UnknownGame;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        plafee_engines::find(id).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = plafee_engines::UnknownGame;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        id.parse()
    }
}

impl From<GameId> for String {
    fn from(game: GameId) -> Self {
        game.id().to_owned()
    }
}
