//! Listening to a club, on the protocol of Supabase Realtime.

mod channel;
mod machine;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use futures::channel::mpsc::UnboundedReceiver;
use futures::{FutureExt, StreamExt, select_biased};
use futures_timer::Delay;
use serde::Deserialize;
use web_time::{Instant, SystemTime, UNIX_EPOCH};

use self::machine::{Ended, Machine, Output};
use crate::{AccountId, Club, ClubError, GroupMessage, Presence, WebSocket};

/// Supabase's largest broadcast, with room for its envelope.
const MAX_MESSAGE: usize = 300 << 10;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A socket that lasted this long was a success, and the next try comes at once.
const STEADY: Duration = Duration::from_secs(20);

/// The presence to follow and to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Watchlist {
    /// Friends' topics. A socket has room for the first 98.
    pub friends: Vec<String>,
    /// The player's own topic and status, unless they are invisible.
    pub shown: Option<(String, Presence)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    /// Broadcasts arrive from now on. Earlier ones are lost, so fetch again.
    Connected,
    /// Every presence is unknown again.
    Disconnected,
    Broadcast(Broadcast),
    /// `Offline` if the friend's last app has just left. With `None`, go by their last-seen time.
    Presence {
        topic: String,
        status: Option<Presence>,
    },
}

/// The events of `docs/club/realtime.md`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "event", content = "payload", rename_all = "snake_case")]
pub enum Broadcast {
    Notification { notification_id: i64, kind: String },
    NotificationsRead {},
    Friends {},
    Status { player_id: AccountId, status: Presence },
    Tables {},
    Groups {},
    GroupMessage { message: Box<GroupMessage> },
    Typing { group_id: i64, player_id: AccountId, nickname: String },
    Profile {},
    Events {},
    League {},
}

impl Club {
    /// Keeps a socket open for the player, and opens another whenever it fails. It goes by the
    /// latest of `watchlists`, and ends when that channel closes or the player signs out.
    pub async fn listen(&self, watchlists: UnboundedReceiver<Watchlist>, hear: impl FnMut(Heard)) {
        let Ok(account) = self.account() else { return };
        let (watchlist, refused_token, is_connected) = Default::default();
        let mut listener =
            Listener { account, watchlists, watchlist, refused_token, is_connected, hear };
        let mut failures = 0;
        loop {
            let began = Instant::now();
            let Err(ended) = listener.stay(self).await;
            if std::mem::take(&mut listener.is_connected) {
                (listener.hear)(Heard::Disconnected);
                failures *= u32::from(began.elapsed() < STEADY);
            }
            if ended == Ended::Dismissed {
                return;
            }
            tracing::debug!("no live updates for now: {ended}");
            let millis = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            Delay::new(pause(failures, millis.subsec_millis())).await;
            failures += 1;
        }
    }

    fn socket_url(&self) -> String {
        let key = url::form_urlencoded::byte_serialize(self.address().key().as_bytes());
        let (base, key) = (self.address().url().replacen("http", "ws", 1), String::from_iter(key));
        format!("{base}/realtime/v1/websocket?apikey={key}&vsn=1.0.0")
    }
}

/// `luck`, under 1,000, takes up to half of it off, so that a hub's players do not all return at once.
fn pause(failures: u32, luck: u32) -> Duration {
    LONGEST_PAUSE.min(Duration::from_secs(1 << failures.min(16))) * (2000 - luck) / 2000
}

/// What outlasts a socket.
struct Listener<F> {
    account: AccountId,
    watchlists: UnboundedReceiver<Watchlist>,
    watchlist: Watchlist,
    refused_token: Option<String>,
    is_connected: bool,
    hear: F,
}

impl<F: FnMut(Heard)> Listener<F> {
    async fn stay(&mut self, club: &Club) -> Result<Infallible, Ended> {
        loop {
            match self.watchlists.try_recv() {
                Ok(watchlist) => self.watchlist = watchlist,
                Err(none) if none.is_closed() => return Err(Ended::Dismissed),
                Err(_) => break,
            }
        }
        let mut socket = WebSocket::open(&club.socket_url(), MAX_MESSAGE).await?;
        let mut machine = Machine::new(&self.account, Instant::now());
        machine.watch(&self.watchlist);
        loop {
            // Heartbeats bring it here more than once in a token's last minute.
            let token = club.token(&self.account, self.refused_token.as_deref()).await?;
            machine.use_token(&token);
            machine.advance(Instant::now())?;
            for output in machine.take_outputs() {
                match output {
                    Output::Send(frame) => socket.send(frame).await?,
                    Output::Tell(heard) => {
                        self.is_connected |= heard == Heard::Connected;
                        (self.hear)(heard);
                    }
                }
            }
            let due = Delay::new(machine.deadline().saturating_duration_since(Instant::now()));
            let mut frame = pin!(socket.receive().fuse());
            select_biased! {
                watchlist = self.watchlists.next() => {
                    self.watchlist = watchlist.ok_or(Ended::Dismissed)?;
                    machine.watch(&self.watchlist);
                }
                frame = frame => {
                    let received = machine.receive(&frame?, Instant::now());
                    if received == Err(Ended::BadToken) {
                        self.refused_token = Some(token);
                    }
                    received?;
                }
                () = due.fuse() => {}
            }
        }
    }
}

impl From<ClubError> for Ended {
    fn from(error: ClubError) -> Self {
        if error == ClubError::SignedOut { Self::Dismissed } else { Self::NoToken(error) }
    }
}
