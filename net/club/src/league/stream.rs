//! What the overlays and the Twitch bridge call.

use std::time::Duration;

use serde_json::{Value, json};

use super::*;

impl Club {
    /// For whoever has the key. `after` is the `cursor` of the last answer; without it there are no events.
    pub async fn league_feed(&self, key: &str, after: Option<i64>) -> Result<Feed, ClubError> {
        self.ask("league_get_feed", json!({"key": key, "after": after})).await
    }
}

impl League {
    /// For moderators.
    pub async fn overlay_key(&self) -> Result<String, ClubError> {
        self.call("league_get_overlay_key", json!({})).await
    }

    /// For the streamer, like all that follows. It revokes every earlier key.
    pub async fn renew_overlay_key(&self) -> Result<String, ClubError> {
        self.call("league_renew_overlay_key", json!({})).await
    }

    /// With no channel, the season goes on without Twitch.
    pub async fn set_channel(&self, channel: Option<&Channel>) -> Result<(), ClubError> {
        let arguments = channel.map_or_else(|| json!({"channel_id": null}), |it| json!(it));
        self.call("league_set_channel", arguments).await
    }

    /// All of the channel's moderators. `None`, for a look-up that failed, leaves none.
    pub async fn sync_moderators(&self, twitch_ids: Option<&[String]>) -> Result<(), ClubError> {
        self.call("league_sync_moderators", json!({"twitch_ids": twitch_ids})).await
    }

    /// `event` is that of a `channel.chat.notification`, and `message_id` and `sent_at` its frame's.
    pub async fn record_notice(
        &self,
        message_id: &str,
        sent_at: &str,
        event: &Value,
    ) -> Result<NoticeVerdict, ClubError> {
        let arguments = json!({"message_id": message_id, "sent_at": sent_at, "event": event});
        self.call("league_record_notice", arguments).await
    }

    /// Says that the bridge listens, and the ids of the codes that it has posted. Returns those to post.
    /// The first beat after connecting to Twitch says how long ago that was.
    pub async fn bridge_beat(
        &self,
        announced: &[i64],
        connected_for: Option<Duration>,
    ) -> Result<Vec<GiftCode>, ClubError> {
        let seconds = connected_for.map(|span| span.as_secs());
        self.call("league_bridge_beat", json!({"announced": announced, "connected_for": seconds}))
            .await
    }
}
