//! The Winter League, as `docs/league/functions.md` lists it. What belongs to one season is a
//! method of [`League`], and the rest of [`Club`].
//!
//! ```no_run
//! # async fn visit(club: plafee_club::Club) -> Result<(), plafee_club::ClubError> {
//! let latest = club.league_seasons().await?.remove(0);
//! let standings = club.league(latest.id).standings().await?;
//! # Ok(())
//! # }
//! ```

mod admin;
mod desk;
mod play;
mod retry;
mod shapes;
mod stream;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use self::retry::RetryKey;
pub use self::shapes::boosters::*;
pub use self::shapes::desk::*;
pub use self::shapes::duels::*;
pub use self::shapes::players::*;
pub use self::shapes::rules::*;
pub use self::shapes::seasons::*;
pub use self::shapes::stream::*;
use crate::{Club, ClubError};

/// One season, as its club's signed-in player sees it. Making one asks the club nothing.
#[derive(Clone)]
pub struct League {
    club: Club,
    season: u32,
}

/// For anyone.
impl Club {
    pub fn league(&self, season: u32) -> League {
        League { club: self.clone(), season }
    }

    /// The last fifty, newest first.
    pub async fn league_seasons(&self) -> Result<Vec<Season>, ClubError> {
        self.ask("league_get_seasons", json!({})).await
    }

    pub async fn league_rules(&self) -> Result<Rules, ClubError> {
        self.ask("league_get_rules", json!({})).await
    }

    pub async fn league_game_score(
        &self,
        result: GameResult,
        card_points: i32,
    ) -> Result<u32, ClubError> {
        let GameResult { kills, placement } = result;
        let arguments = json!({"kills": kills, "placement": placement, "card_points": card_points});
        self.ask("league_game_score", arguments).await
    }

    pub async fn league_luck(&self, balance: u32) -> Result<f64, ClubError> {
        self.ask("league_luck", json!({"balance": balance})).await
    }
}

impl League {
    pub fn id(&self) -> u32 {
        self.season
    }

    async fn call<T: DeserializeOwned>(
        &self,
        name: &str,
        mut arguments: Value,
    ) -> Result<T, ClubError> {
        arguments["season"] = self.season.into();
        self.club.call(name, arguments).await
    }
}
