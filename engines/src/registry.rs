//! Every game, by id.

use thiserror::Error;

use crate::AnyGame;
use crate::erased::Rules;

/// In the order of the cabinets.
pub static GAMES: &[&dyn AnyGame] = &[
    &Rules::<crate::flip7::Flip7>::NEW,
    &Rules::<crate::scopa::Scopa>::NEW,
    &Rules::<crate::connect4::Classic>::NEW,
    &Rules::<crate::forge::Forge>::NEW,
    &Rules::<crate::uno::Uno>::NEW,
    &Rules::<crate::truth::Truth>::NEW,
];

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("there is no game \"{0}\"; the games are {ids}", ids = GAMES.iter().map(|game| game.info().id).collect::<Vec<_>>().join(", "))]
pub struct UnknownGame(String);

/// Case and outer spaces make no difference.
pub fn find(id: &str) -> Result<&'static dyn AnyGame, UnknownGame> {
    let game = GAMES.iter().find(|game| game.info().id.eq_ignore_ascii_case(id.trim()));
    game.copied().ok_or_else(|| UnknownGame(id.to_owned()))
}
