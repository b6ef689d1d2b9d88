//! One socket's side of the protocol, with no I/O: frames and the time go in, frames and news come out.

use std::collections::VecDeque;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use thiserror::Error;
use web_time::Instant;

use super::channel::{Channel, Stage};
use super::{Broadcast, Heard, Watchlist};
use crate::{AccountId, ClubError, Presence, SocketError};

const HEARTBEAT: Duration = Duration::from_secs(25);
const ANSWER_TIME: Duration = Duration::from_secs(15);
const MAX_CHANNELS: usize = 100;
/// Each join is a query, and a busy club would answer the last of a hundred too late.
const JOINS_AT_ONCE: usize = 4;
const PRESENCE_CALLS: usize = 5;
/// Supabase's 30 s, and a margin for calls that are held up on the way.
const PRESENCE_WINDOW: Duration = Duration::from_secs(33);
/// The player's own channel comes first. The socket is of no use without it.
const OWN: usize = 0;

#[derive(Debug, PartialEq)]
pub(super) enum Output {
    Send(String),
    Tell(Heard),
}

#[derive(Debug, PartialEq, Error)]
pub(super) enum Ended {
    #[error("nobody is listening")]
    Dismissed,
    #[error("the club has stopped answering")]
    Silent,
    #[error("the club refused the token")]
    BadToken,
    #[error("the club refused or closed the player's channel")]
    Refused,
    #[error(transparent)]
    NoToken(ClubError),
    #[error(transparent)]
    Socket(#[from] SocketError),
}

pub(super) struct Machine {
    token: String,
    channels: Vec<Channel>,
    shown: Option<(String, Presence)>,
    last_ref: u64,
    heartbeat_at: Instant,
    answer_by: Option<Instant>,
    presence_calls: VecDeque<Instant>,
    outputs: Vec<Output>,
}

impl Machine {
    pub(super) fn new(account: &AccountId, now: Instant) -> Self {
        Self {
            token: String::new(),
            channels: vec![Channel::new(format!("player:{}", account.0))],
            shown: None,
            last_ref: 0,
            heartbeat_at: now + HEARTBEAT,
            answer_by: None,
            presence_calls: VecDeque::new(),
            outputs: Vec::new(),
        }
    }

    pub(super) fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub(super) fn use_token(&mut self, token: &str) {
        if self.token == token {
            return;
        }
        self.token = token.to_owned();
        for index in 0..self.channels.len() {
            if !matches!(self.channels[index].stage, Stage::Out(_)) {
                self.push(index, "access_token", json!({"access_token": token}));
            }
        }
    }

    /// A player turns invisible by leaving their channel, which is not rationed as `untrack` is.
    pub(super) fn watch(&mut self, watchlist: &Watchlist) {
        self.shown.clone_from(&watchlist.shown);
        let shown = watchlist.shown.iter().map(|(topic, _)| topic);
        let wanted: Vec<_> = shown.chain(watchlist.friends.iter().take(MAX_CHANNELS - 2)).collect();
        for index in (OWN + 1..self.channels.len()).rev() {
            if !wanted.contains(&&self.channels[index].topic) {
                self.leave(index);
                self.change(index, |channel| channel.status = None);
                self.channels.remove(index);
            }
        }
        for topic in wanted {
            if self.channels.iter().all(|channel| channel.topic != *topic) {
                self.channels.push(Channel::new(topic.clone()));
            }
        }
    }

    /// Does all that is due. Call it after anything else, and at the [`Self::deadline`].
    pub(super) fn advance(&mut self, now: Instant) -> Result<(), Ended> {
        if self.answer_by.is_some_and(|limit| limit <= now) {
            return Err(Ended::Silent);
        }
        if self.heartbeat_at <= now {
            (self.heartbeat_at, self.answer_by) = (now + HEARTBEAT, Some(now + ANSWER_TIME));
            self.send("phoenix", "heartbeat", json!({}), None);
        }
        for index in 0..self.channels.len() {
            if matches!(self.channels[index].stage, Stage::Joining { until } if until <= now) {
                self.leave(index);
                self.lose(index, Ended::Silent, now)?;
            }
        }
        for index in 0..self.channels.len() {
            let is_due = matches!(self.channels[index].stage, Stage::Out(at) if at <= Some(now));
            if is_due && (index == OWN || self.has_room_to_join()) {
                self.join(index, now);
            }
        }
        self.presence_calls.retain(|&at| now < at + PRESENCE_WINDOW);
        if let Some((index, status)) = self.untold_status()
            && self.presence_calls.len() < PRESENCE_CALLS
        {
            self.presence_calls.push_back(now);
            self.channels[index].tracked = Some(status);
            let payload =
                json!({"status": if status == Presence::Away { "away" } else { "online" }});
            let track = json!({"type": "presence", "event": "track", "payload": payload});
            self.push(index, "presence", track);
        }
        Ok(())
    }

    pub(super) fn deadline(&self) -> Instant {
        let may_join = self.has_room_to_join();
        let joins = self.channels.iter().filter_map(|channel| match channel.stage {
            Stage::Out(at) => at.filter(|_| may_join),
            Stage::Joining { until } => Some(until),
            Stage::Joined => None,
        });
        let track = self.untold_status().and(self.presence_calls.front());
        let others = joins.chain(self.answer_by).chain(track.map(|&at| at + PRESENCE_WINDOW));
        others.fold(self.heartbeat_at, Instant::min)
    }

    /// A frame that this version does not know is skipped.
    pub(super) fn receive(&mut self, frame: &str, now: Instant) -> Result<(), Ended> {
        self.answer_by = None;
        let frame: Value = serde_json::from_str(frame).unwrap_or_default();
        let topic = frame["topic"].as_str().and_then(|topic| topic.strip_prefix("realtime:"));
        let Some(index) = self.channels.iter().position(|it| Some(&*it.topic) == topic) else {
            return Ok(());
        };
        let (payload, channel) = (&frame["payload"], &mut self.channels[index]);
        // An earlier join of the same topic may still be closing.
        let is_about_this_join = frame["ref"] == *channel.join_ref;
        match (frame["event"].as_str().unwrap_or_default(), channel.stage) {
            ("phx_reply", Stage::Joining { .. }) if is_about_this_join => {
                if payload["status"] != "ok" {
                    return self.lose(index, refusal(&payload["response"]["reason"]), now);
                }
                channel.stage = Stage::Joined;
                self.outputs.extend((index == OWN).then_some(Output::Tell(Heard::Connected)));
            }
            ("phx_close" | "phx_error", Stage::Joining { .. } | Stage::Joined)
                if is_about_this_join =>
            {
                return self.lose(index, Ended::Refused, now);
            }
            ("system", Stage::Joined) if payload["status"] == "error" => {
                return self.lose(index, refusal(&payload["message"]), now);
            }
            ("broadcast", Stage::Joined) if index == OWN => {
                let known = Broadcast::deserialize(payload).map(Heard::Broadcast);
                self.outputs.extend(known.map(Output::Tell));
            }
            ("presence_state", Stage::Joined) => self.change(index, |it| it.take_state(payload)),
            ("presence_diff", Stage::Joined) => {
                self.change(index, |it| it.take_diff(&payload["joins"], &payload["leaves"]));
            }
            _ => {}
        }
        Ok(())
    }

    fn has_room_to_join(&self) -> bool {
        let joining = self.channels.iter().filter(|it| matches!(it.stage, Stage::Joining { .. }));
        self.channels[OWN].stage == Stage::Joined && joining.count() < JOINS_AT_ONCE
    }

    fn untold_status(&self) -> Option<(usize, Presence)> {
        let (topic, status) = self.shown.as_ref()?;
        let is_behind = |it: &Channel| {
            it.topic == *topic && it.stage == Stage::Joined && it.tracked != Some(*status)
        };
        Some((self.channels.iter().position(is_behind)?, *status))
    }

    fn join(&mut self, index: usize, now: Instant) {
        let channel = &mut self.channels[index];
        channel.stage = Stage::Joining { until: now + ANSWER_TIME };
        channel.join_ref = (self.last_ref + 1).to_string();
        let config = json!({
            "private": true,
            "broadcast": {"ack": false, "self": false},
            "presence": {"key": "", "enabled": index != OWN},
            "postgres_changes": [],
        });
        self.push(index, "phx_join", json!({"config": config, "access_token": self.token}));
    }

    fn leave(&mut self, index: usize) {
        if !matches!(self.channels[index].stage, Stage::Out(_)) {
            self.push(index, "phx_leave", json!({}));
        }
    }

    fn lose(&mut self, index: usize, why: Ended, now: Instant) -> Result<(), Ended> {
        if index == OWN {
            return Err(why);
        }
        self.change(index, |channel| channel.retry_later(now));
        Ok(())
    }

    fn change(&mut self, index: usize, change: impl FnOnce(&mut Channel)) {
        let channel = &mut self.channels[index];
        let before = channel.status;
        change(channel);
        if channel.status != before {
            let (topic, status) = (channel.topic.clone(), channel.status);
            self.outputs.push(Output::Tell(Heard::Presence { topic, status }));
        }
    }

    fn push(&mut self, index: usize, event: &str, payload: Value) {
        let Channel { topic, join_ref, .. } = &self.channels[index];
        self.send(&format!("realtime:{topic}"), event, payload, Some(join_ref.clone()));
    }

    fn send(&mut self, topic: &str, event: &str, payload: Value, join_ref: Option<String>) {
        self.last_ref += 1;
        let frame = json!({
            "topic": topic, "event": event, "payload": payload,
            "ref": self.last_ref.to_string(), "join_ref": join_ref,
        });
        self.outputs.push(Output::Send(frame.to_string()));
    }
}

/// The protocol gives reasons only as sentences.
fn refusal(reason: &Value) -> Ended {
    let reason = reason.as_str().unwrap_or_default().to_lowercase();
    let is_about_the_token = reason.contains("token") || reason.contains("jwt");
    if is_about_the_token { Ended::BadToken } else { Ended::Refused }
}
