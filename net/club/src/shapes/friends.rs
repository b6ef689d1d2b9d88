use serde::{Deserialize, Serialize};

use crate::{Card, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PresenceChoice {
    Online,
    Away,
    Invisible,
}

/// `Idle` is five minutes with the window hidden or untouched, and `Gone` is sent on closing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Active,
    Idle,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Online,
    Away,
    Offline,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct OwnPresence {
    pub choice: PresenceChoice,
    /// As friends see it.
    pub status: Presence,
    /// The channel on which to track live presence.
    pub topic: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Friends {
    /// Online, then away, then offline.
    pub friends: Vec<Friend>,
    pub received: Vec<Card>,
    pub sent: Vec<Card>,
    pub blocked: Vec<Card>,
    pub choice: PresenceChoice,
    /// The caller's own, which changes when they lose a friend.
    pub topic: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Friend {
    pub player: Card,
    pub status: Presence,
    pub since: String,
    pub last_seen_at: Option<String>,
    pub topic: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    You,
    Friend,
    Blocked,
    Sent,
    Received,
    None,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Acquaintance {
    pub relation: Relation,
    pub last_seen_at: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PublicRoom {
    pub link: String,
    pub game: String,
    pub seats: u8,
    pub seats_taken: u8,
    pub watchers: u8,
    pub is_playing: bool,
    /// Everyone who sits or watches.
    pub people: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct OpenTable {
    /// As its host sent it: read it as a room's link, and never open it in a browser.
    pub link: String,
    pub game_id: String,
    pub host: Card,
    pub seats: u8,
    pub seats_taken: u8,
    pub watchers: u8,
    pub is_playing: bool,
    pub friends: Vec<Card>,
}
