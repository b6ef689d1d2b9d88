use serde::Deserialize;

use crate::league::Who;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelStatus {
    Open,
    Settled,
    Cancelled,
    Expired,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Duel {
    pub id: i64,
    pub host: Option<Who>,
    pub guest: Option<Who>,
    pub stake: u32,
    pub status: DuelStatus,
    /// The host's and the guest's, until they differ.
    pub rolls: Option<Vec<[u32; 2]>>,
    pub host_won: Option<bool>,
    /// Once it is settled.
    pub race: Option<Race>,
    pub opened_at: String,
    pub expires_at: String,
    pub closed_at: Option<String>,
}

/// How a duel is shown, the same on every screen.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Race {
    pub host: Lane,
    pub guest: Lane,
}

/// Distances are thousandths of the track.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Lane {
    /// Where the snowball is at the start, and after each equal step of time.
    pub path: Vec<u16>,
    pub obstacles: Vec<u16>,
    /// The step at which it breaks on the last obstacle.
    pub falls_at: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct OpenDuel {
    #[serde(flatten)]
    pub duel: Duel,
    /// What the cap would destroy of the pot if the host won.
    pub host_would_lose: u32,
    /// The same for the caller, if they have joined.
    pub i_would_lose: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Duels {
    pub open: Vec<OpenDuel>,
    pub latest: Vec<Duel>,
    /// Of the past seven days.
    pub largest: Vec<Duel>,
}
