use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::league::{Me, Who};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Upcoming,
    Running,
    Ended,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Season {
    pub id: u32,
    pub name: String,
    pub starts_at: String,
    pub ends_at: String,
    pub phase: Phase,
    pub game_limit: u32,
    /// The login of its Twitch channel.
    pub channel: Option<String>,
    pub streamer: Option<Who>,
    pub players: u32,
    /// In order, once it is closed.
    pub finalists: Vec<Who>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SeasonPage {
    #[serde(flatten)]
    pub season: Season,
    /// By the club's clock.
    pub now: String,
    pub subs: SubCounter,
    /// `None` until the caller has joined.
    pub me: Option<Me>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SubCounter {
    pub total: u32,
    pub next: Milestones,
    /// When `avalanche` and `snowstorm` end, for those that are running.
    pub running: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Milestones {
    pub community: Milestone,
    pub avalanche: Milestone,
    pub frenzy: Milestone,
    pub snowstorm: Milestone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Milestone {
    pub at: u32,
    pub every: u32,
}

/// Without dates, it takes the winter under way or the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NewSeason {
    pub name: String,
    /// A nickname.
    pub streamer: String,
    pub starts_at: Option<String>,
    pub ends_at: Option<String>,
}

/// What is `None` stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SeasonChanges {
    pub name: Option<String>,
    pub starts_at: Option<String>,
    pub ends_at: Option<String>,
    pub game_limit: Option<u32>,
}
