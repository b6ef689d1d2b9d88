//! What a running bridge does besides listening. Each loop ends only on an error that is final.

use std::convert::Infallible;
use std::time::Duration;

use plafee_club::league::NoticeVerdict;
use plafee_club::{ClubError, Code};
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout};

use crate::bridge::Running;
use crate::memory::Notice;
use crate::status::Backoff;
use crate::{BridgeError, Step};

const MAX_WAITING: usize = 20_000;
/// A mass gift is then a few writes, and not one for each sub.
const BETWEEN_WRITES: Duration = Duration::from_millis(250);
/// It is also how long a new code waits to be posted.
const BEAT: Duration = Duration::from_secs(5);
const CHAT_RETRY: Duration = Duration::from_secs(30);
const MODERATORS_EVERY: Duration = Duration::from_secs(600);
/// Twitch's list may lag behind its event.
const SECOND_LOOK: Duration = Duration::from_secs(30);
/// One lost request does not send the moderators away from the desk.
const LOOK_UP_RETRIES: u32 = 2;
const HOUR: Duration = Duration::from_secs(3600);

type Never = Result<Infallible, BridgeError>;

impl Running<'_> {
    pub(crate) fn keep(&self, notice: Notice) -> Result<(), BridgeError> {
        let mut kept = self.bridge.memory.kept();
        if kept.waiting.len() >= MAX_WAITING {
            drop(kept);
            return self.board.note(Step::Storage, Err::<(), _>(BridgeError::Full)).map(drop);
        }
        kept.waiting.push_back(notice);
        self.notice_came.notify_one();
        self.notices_changed.notify_one();
        Ok(())
    }

    /// In order, and again until the club has answered: it counts each notice once.
    pub(crate) async fn deliver(&self) -> Never {
        let (memory, mut backoff) = (&self.bridge.memory, Backoff::default());
        loop {
            let oldest = memory.kept().waiting.front().cloned();
            let Some(Notice { season, message_id, sent_at, event }) = oldest else {
                self.notice_came.notified().await;
                continue;
            };
            let answer = match self
                .bridge
                .club
                .league(season)
                .record_notice(&message_id, &sent_at, &event)
                .await
            {
                Err(error) if self.is_about_the_notice(&error, season, &event) => {
                    tracing::warn!(
                        "a notice from Twitch is not counted: {}",
                        BridgeError::Club(error)
                    );
                    Ok(NoticeVerdict::Ignored)
                }
                answer => answer,
            };
            let Some(verdict) = self.board.note(Step::Club, answer)? else {
                let waiting = memory.kept().waiting.len();
                self.board.update(|status| status.waiting = waiting);
                backoff.wait().await;
                continue;
            };
            backoff = Backoff::default();
            memory.kept().waiting.pop_front();
            self.notices_changed.notify_one();
            self.board.update(|status| {
                status.counted += u32::from(verdict == NoticeVerdict::Counted);
                status.waiting = status.waiting.saturating_sub(1);
            });
        }
    }

    /// Whether the club will never take this notice, though it may take the next.
    fn is_about_the_notice(&self, error: &ClubError, season: u32, event: &Value) -> bool {
        match error.code() {
            Some(Code::BadValue | Code::SeasonOver) => true,
            // It was kept by a run for another season or channel.
            Some(Code::NotStreamer | Code::NotEnrolled | Code::NoChannel | Code::WrongChannel) => {
                season != self.bridge.season
                    || event["broadcaster_user_id"] != self.helix.channel_id
            }
            _ => matches!(error, ClubError::Unknown { status: 400, .. }),
        }
    }

    pub(crate) async fn store_notices(&self) -> Never {
        loop {
            self.notices_changed.notified().await;
            self.board.note(Step::Storage, self.bridge.memory.change(|_| ()))?;
            sleep(BETWEEN_WRITES).await;
        }
    }

    /// Only while Twitch is heard, so that moderators see the times when subs were missed.
    pub(crate) async fn beat(&self) -> Never {
        let (mut posted, mut chat_rests_until) = (Vec::new(), Instant::now());
        loop {
            timeout(BEAT, self.beat_is_due.notified()).await.ok();
            if !self.board.is_working(Step::Subs) {
                continue;
            }
            let connected_at = *self.connected_at.borrow();
            let answer =
                self.league.bridge_beat(&posted, connected_at.map(|at| at.elapsed())).await;
            let Some(codes) = self.board.note(Step::Club, answer)? else { continue };
            posted.clear();
            // Unless it has connected yet again in the meantime.
            self.connected_at.send_modify(|at| *at = at.filter(|_| *at != connected_at));
            let Some(code) = codes.first().filter(|_| Instant::now() >= chat_rests_until) else {
                continue;
            };
            let said = self.helix.say(&(self.bridge.wording)(code)).await;
            if self.board.note(Step::Chat, said)?.is_some() {
                posted.push(code.id);
                self.beat_is_due.notify_one();
            } else {
                chat_rests_until = Instant::now() + CHAT_RETRY;
            }
        }
    }

    pub(crate) async fn sync_moderators(&self) -> Never {
        let mut pause = SECOND_LOOK;
        loop {
            let has_changed = timeout(pause, self.moderators_changed.notified()).await.is_ok();
            pause = if has_changed { SECOND_LOOK } else { MODERATORS_EVERY };
            let mut backoff = Backoff::default();
            while !self.tell_moderators(backoff.failures >= LOOK_UP_RETRIES).await? {
                backoff.wait().await;
            }
        }
    }

    /// True once the club has the list.
    async fn tell_moderators(&self, may_leave_none: bool) -> Result<bool, BridgeError> {
        let looked_up = self.helix.moderators().await;
        if looked_up.is_ok() || may_leave_none {
            let told = self.league.sync_moderators(looked_up.as_deref().ok()).await;
            if self.board.note(Step::Club, told)?.is_none() {
                return Ok(false);
            }
        }
        Ok(self.board.note(Step::Moderators, looked_up)?.is_some())
    }

    /// Twitch requires it of whoever holds a token.
    pub(crate) async fn validate_hourly(&self) -> Never {
        loop {
            sleep(HOUR).await;
            let mut backoff = Backoff::default();
            while self.board.note(Step::SignIn, self.helix.validate().await)?.is_none() {
                backoff.wait().await;
            }
        }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.bridge.memory.change(|_| ()).unwrap_or_else(|fault| tracing::warn!("{fault}"));
    }
}
