//! The EventSub socket: its welcome, subscriptions, silences and moves.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use plafee_club::{SocketError, WebSocket};
use serde::Deserialize;
use serde_json::{Map, Value};
use tokio::time::{Instant, timeout};
use twitch_api::eventsub::channel::{
    ChannelChatNotificationV1, ChannelModeratorAddV1, ChannelModeratorRemoveV1,
};
use twitch_api::eventsub::{EventType, EventsubWebsocketMetadata as Metadata, SessionData};
use url::Url;

use crate::bridge::Running;
use crate::login::brief;
use crate::memory::Notice;
use crate::status::Backoff;
use crate::{BridgeError, Step};

const MAX_FRAME: usize = 256 * 1024;
const WELCOME_TIMEOUT: Duration = Duration::from_secs(15);
/// For what was on its way down the old socket when the new one opened.
const LAST_FRAMES: Duration = Duration::from_secs(1);
/// A socket that lasted this long was no failed try.
const STEADY: Duration = Duration::from_secs(60);

enum Frame {
    Welcome {
        session: String,
        keepalive: Option<i64>,
    },
    ChatNotice {
        message_id: String,
        sent_at: String,
        event: Value,
    },
    ModeratorsChanged,
    Reconnect(String),
    Revocation(String),
    /// A keepalive, or something that this version does not know.
    Other,
}

impl Frame {
    /// `twitch_api` could read the event too, but refuses a kind of notice that is newer than it.
    fn read(text: &str) -> Option<Self> {
        let frame: Value = serde_json::from_str(text).ok()?;
        let payload = &frame["payload"];
        let session = || SessionData::deserialize(&payload["session"]).ok();
        Some(match Metadata::deserialize(&frame["metadata"]).ok()? {
            Metadata::Welcome(_) => {
                let SessionData { id, keepalive_timeout_seconds: keepalive, .. } = session()?;
                Self::Welcome { session: id.into_owned(), keepalive }
            }
            Metadata::Reconnect(_) => Self::Reconnect(session()?.reconnect_url?.into_owned()),
            Metadata::Revocation(_) => Self::Revocation(brief(&payload["subscription"]["status"])),
            Metadata::Notification(about) => match about.subscription_type {
                EventType::ChannelChatNotification => Self::ChatNotice {
                    message_id: about.message_id.into_owned(),
                    sent_at: about.message_timestamp.to_string(),
                    event: essentials(&payload["event"]),
                },
                _ => Self::ModeratorsChanged,
            },
            _ => Self::Other,
        })
    }
}

/// What the club reads of a notice. The chatter's own words are neither stored nor sent.
fn essentials(event: &Value) -> Value {
    let fields = [
        "broadcaster_user_id",
        "source_broadcaster_user_id",
        "chatter_user_id",
        "chatter_user_name",
        "chatter_is_anonymous",
        "message_id",
        "notice_type",
        event["notice_type"].as_str().unwrap_or_default(),
    ];
    let kept = fields.into_iter().filter_map(|name| Some((name.into(), event.get(name)?.clone())));
    kept.collect::<Map<_, _>>().into()
}

struct Session {
    id: String,
    socket: WebSocket,
    longest_silence: Duration,
}

impl Session {
    async fn open(url: &Url) -> Result<Self, BridgeError> {
        let socket = WebSocket::open(url.as_str(), MAX_FRAME).await.map_err(unreachable)?;
        let mut opened = Self { id: String::new(), socket, longest_silence: WELCOME_TIMEOUT };
        let Frame::Welcome { session, keepalive } = opened.next().await? else {
            return Err(BridgeError::BadReply);
        };
        // Half as long again, for a keepalive that is sent on time and arrives late.
        let longest_silence =
            Duration::from_millis(keepalive.unwrap_or(10).clamp(1, 600) as u64 * 1500);
        Ok(Self { id: session, longest_silence, ..opened })
    }

    async fn next(&mut self) -> Result<Frame, BridgeError> {
        let text = timeout(self.longest_silence, self.socket.receive()).await;
        let text = text.map_err(|_| BridgeError::Silent)?.map_err(unreachable)?;
        Ok(Frame::read(&text).unwrap_or(Frame::Other))
    }
}

fn unreachable(error: SocketError) -> BridgeError {
    BridgeError::Unreachable(error.to_string())
}

impl Running<'_> {
    pub(crate) async fn listen(&self) -> Result<Infallible, BridgeError> {
        let mut backoff = Backoff::default();
        loop {
            let began = Instant::now();
            self.board.note(Step::Subs, self.hold_a_session().await)?;
            // Twitch replays nothing, so no time is wasted after a socket that had been working.
            if began.elapsed() > STEADY {
                backoff = Backoff::default();
            } else {
                backoff.wait().await;
            }
        }
    }

    async fn hold_a_session(&self) -> Result<Infallible, BridgeError> {
        let (helix, channel) = (&self.helix, &*self.helix.channel_id);
        let mut session = Session::open(&helix.oauth.endpoints.eventsub).await?;
        let id = session.id.clone();
        helix.subscribe(&id, ChannelChatNotificationV1::new(channel, channel)).await?;
        self.connected_at.send_replace(Some(Instant::now()));
        // Moderators are also looked up every few minutes, so subs do not wait for these two.
        let added = helix.subscribe(&id, ChannelModeratorAddV1::new(channel)).await;
        let removed = helix.subscribe(&id, ChannelModeratorRemoveV1::new(channel)).await;
        if let Err(error) = added.and(removed) {
            tracing::warn!("Twitch will not say when the moderators change: {error}");
        }
        self.board.note(Step::Subs, Ok::<_, BridgeError>(()))?;
        self.moderators_changed.notify_one();
        self.beat_is_due.notify_one();
        loop {
            match session.next().await? {
                Frame::Reconnect(url) => session = self.move_over(session, &url).await?,
                frame => self.take(frame)?,
            }
        }
    }

    /// Subscriptions carry over, and events come down the old socket until the new one's welcome.
    async fn move_over(&self, mut old: Session, url: &str) -> Result<Session, BridgeError> {
        let url = self.helix.oauth.endpoints.admit(url)?;
        let (mut opening, mut is_open) = (pin!(Session::open(&url)), true);
        let new = loop {
            tokio::select! {
                new = &mut opening => break new,
                frame = old.next(), if is_open => match frame {
                    Ok(frame) => self.take(frame)?,
                    Err(_) => is_open = false,
                },
            }
        };
        old.longest_silence = LAST_FRAMES;
        while is_open && let Ok(frame) = old.next().await {
            self.take(frame)?;
        }
        new
    }

    fn take(&self, frame: Frame) -> Result<(), BridgeError> {
        match frame {
            Frame::ChatNotice { message_id, sent_at, event } => {
                self.keep(Notice { season: self.bridge.season, message_id, sent_at, event })?;
            }
            Frame::ModeratorsChanged => self.moderators_changed.notify_one(),
            Frame::Revocation(why) if why == "authorization_revoked" || why == "user_removed" => {
                return Err(BridgeError::Revoked);
            }
            Frame::Revocation(why) => return Err(BridgeError::Dropped(why)),
            Frame::Welcome { .. } | Frame::Reconnect(_) | Frame::Other => {}
        }
        Ok(())
    }
}
