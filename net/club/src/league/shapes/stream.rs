use serde::{Deserialize, Serialize};

use crate::league::{Duel, Opening, SubCounter};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Feed {
    /// Its name.
    pub season: String,
    pub now: String,
    pub subs: SubCounter,
    /// Oldest first.
    pub events: Vec<FeedEvent>,
    pub cursor: i64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct FeedEvent {
    pub id: i64,
    pub at: String,
    #[serde(flatten)]
    pub happening: Happening,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", content = "data", rename_all = "snake_case")]
pub enum Happening {
    Booster(Opening),
    /// The duel as it is now, which may no longer be open.
    Challenge(Duel),
    Duel(Duel),
    Subs {
        added: u32,
    },
}

/// A Twitch channel, and the application that listens to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    pub channel_id: String,
    pub login: String,
    pub client_id: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Bridge {
    #[serde(flatten)]
    pub channel: Channel,
    pub is_up: bool,
    pub heard_at: Option<String>,
    /// Newest first.
    pub outages: Vec<Outage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Outage {
    pub since: String,
    pub until: String,
    /// The bridge had lost only the club. Otherwise it had lost Twitch, and missed any subs.
    pub were_subs_kept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoticeVerdict {
    Counted,
    /// It is not a paid sub of this channel.
    Ignored,
    Duplicate,
}
