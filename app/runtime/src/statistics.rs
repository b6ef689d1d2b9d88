//! What has been played on this device: `statistics.json`.

use std::collections::BTreeMap;
use std::path::Path;

use plafee_room::{GameId, MatchResult, PeerKey};
use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::storage::load;
use crate::{StorageError, platform};

const FORMAT_VERSION: u32 = 1;
const MAX_SIZE: usize = 1 << 20;
const RECENT_KEPT: usize = 200;
const WEEK_SECONDS: u64 = 7 * 24 * 3_600;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    version: u32,
    /// Wins in a row, up to the latest match.
    pub streak: u32,
    pub best_streak: u32,
    /// By game id.
    games: BTreeMap<String, Tally>,
    /// Oldest first.
    recent: Vec<Played>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub matches: u32,
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// The start of the match's id, so that it counts once.
    id: String,
    pub game: String,
    pub finish: Finish,
    /// In seconds since 1970.
    at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Won,
    Drew,
    Lost,
}

impl Default for Statistics {
    fn default() -> Self {
        let (games, recent) = Default::default();
        Self { version: FORMAT_VERSION, streak: 0, best_streak: 0, games, recent }
    }
}

impl Statistics {
    pub fn of(&self, game: GameId) -> Tally {
        self.games.get(game.id()).copied().unwrap_or_default()
    }

    pub fn total(&self) -> Tally {
        self.games.values().fold(Tally::default(), |sum, tally| Tally {
            matches: sum.matches.saturating_add(tally.matches),
            wins: sum.wins.saturating_add(tally.wins),
        })
    }

    /// Newest first.
    pub fn recent(&self) -> impl Iterator<Item = &Played> {
        self.recent.iter().rev()
    }

    /// The game played most in the seven days up to the latest match. The later one wins a tie.
    pub fn trending(&self) -> Option<GameId> {
        let since = self.recent.last()?.at.saturating_sub(WEEK_SECONDS);
        let mut week = BTreeMap::<&str, (u32, usize)>::new();
        for (order, played) in self.recent.iter().enumerate().filter(|(_, it)| it.at >= since) {
            let (count, latest) = week.entry(&played.game).or_default();
            (*count, *latest) = (*count + 1, order);
        }
        week.into_iter().max_by_key(|(_, rank)| *rank)?.0.parse().ok()
    }

    /// Counts a match that `me` had a seat in, unless it was practice or is counted already.
    #[doc(hidden)]
    pub fn count(&mut self, result: &MatchResult, me: PeerKey) {
        let seat = (0..).zip(&result.players).find(|(_, player)| player.key() == Some(me));
        let Some((seat, _)) = seat.filter(|_| result.outcome.counts) else { return };
        let finish = match &result.outcome.winners[..] {
            _ if result.forfeited.contains(seat) => Finish::Lost,
            [] => Finish::Drew,
            winners if winners.contains(&seat) => Finish::Won,
            _ => Finish::Lost,
        };
        let at = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_secs());
        let id = format!("{:.16}", result.id.to_string());
        self.add(Played { id, game: result.game.id().to_owned(), finish, at });
    }

    fn add(&mut self, played: Played) {
        if self.recent.iter().any(|earlier| earlier.id == played.id) {
            return;
        }
        let has_won = played.finish == Finish::Won;
        let tally = self.games.entry(played.game.clone()).or_default();
        tally.matches = tally.matches.saturating_add(1);
        tally.wins = tally.wins.saturating_add(has_won.into());
        self.streak = if has_won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.recent.push(played);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_KEPT));
    }

    pub(crate) fn load(path: &Path) -> Result<Option<Self>, StorageError> {
        load(path, MAX_SIZE, |bytes| {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            let read: Self = serde_json::from_slice(bytes).map_err(|cause| cause.to_string())?;
            match read.version {
                FORMAT_VERSION => Ok(read),
                other => Err(format!("its version is {other}, not {FORMAT_VERSION}")),
            }
        })
    }

    /// Makes `change` to the file as it is now, which another copy of the app may have added to.
    pub(crate) fn update(
        path: &Path,
        change: impl FnOnce(&mut Self),
    ) -> Result<Self, StorageError> {
        let _turn = platform::take_turn(path).map_err(StorageError::writing(path))?;
        let before = Self::load(path)?.unwrap_or_default();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            let text = serde_json::to_string(&after).expect("statistics have only text keys");
            platform::replace(path, (text + "\n").as_bytes())
                .map_err(StorageError::writing(path))?;
        }
        Ok(after)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const GOLDEN: &str = concat!(
        r#"{"version":1,"streak":0,"best_streak":1,"#,
        r#""games":{"scopa":{"matches":1,"wins":1},"uno":{"matches":1,"wins":0}},"#,
        r#""recent":[{"id":"1","game":"scopa","finish":"won","at":86400},"#,
        r#"{"id":"2","game":"uno","finish":"lost","at":172800}]}"#,
        "\n"
    );

    fn played(id: u32, game: &str, finish: Finish, day: u64) -> Played {
        Played { id: id.to_string(), game: game.to_owned(), finish, at: day * 86_400 }
    }

    #[test]
    fn version_1_reads_and_writes_as_it_always_has_and_a_match_counts_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("statistics.json");
        let (won, lost) = (played(1, "scopa", Finish::Won, 1), played(2, "uno", Finish::Lost, 2));
        for played in [won.clone(), lost, won] {
            Statistics::update(&path, |statistics| statistics.add(played)).unwrap();
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), GOLDEN);
        assert_eq!(
            Statistics::load(&path).unwrap().unwrap().total(),
            Tally { matches: 2, wins: 1 }
        );

        fs::write(&path, GOLDEN.replace("\"version\":1", "\"version\":2")).unwrap();
        assert!(matches!(Statistics::load(&path), Err(StorageError::SetAside { .. })));
    }

    #[test]
    fn the_trend_forgets_what_is_over_a_week_old() {
        let mut statistics = Statistics::default();
        let days = [("uno", 1), ("uno", 1), ("scopa", 2), ("flip7", 9), ("scopa", 9)];
        let trends = (0..).zip(days).map(|(id, (game, day))| {
            statistics.add(played(id, game, Finish::Won, day));
            statistics.trending().unwrap().id()
        });
        assert_eq!(trends.collect::<Vec<_>>(), ["uno", "uno", "uno", "flip7", "scopa"]);
        assert_eq!(statistics.best_streak, 5);
    }
}
