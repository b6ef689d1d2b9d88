//! One client's socket: its frames, its channels and its limits.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::Service;
use super::exchange::{Place, unique_name};
use super::frames::{Frame, Version};
use super::outbox::Outbox;
use super::rights::Hearing;
use crate::gateway::Refusal;
use crate::gateway::caller::Caller;
use crate::gateway::limits::Limit;
use crate::gateway::signer::{BadToken, unix_time};
use crate::websocket::{Receiver, Sender};

/// Clients send a heartbeat every 25 or 30 s.
const SILENCE: Duration = Duration::from_secs(65);
const MAX_CHANNELS: usize = 100;
const MAX_PRESENCE_BYTES: usize = 1024;
const EXPIRED: &str = "Token has expired";
const UNAUTHORIZED: &str = "Unauthorized: the policies do not allow this on this channel";

/// For the client to read.
type Reason = &'static str;

struct Socket<'a> {
    service: &'a Service,
    outbox: Arc<Outbox>,
    channels: HashMap<String, Channel>,
    /// The last token, so that channels share its claims.
    bearer: Option<(String, Arc<Caller>)>,
    trials: Limit<()>,
    presence_calls: Limit<()>,
}

struct Channel {
    place: Place,
    join_ref: Value,
    caller: Arc<Caller>,
    presence_key: String,
    is_acknowledged: bool,
    is_echoed: bool,
    /// By extension, for this token.
    may_send: HashMap<&'static str, bool>,
}

/// Ends when the client leaves, falls silent or behind, or sends too much or what is no frame.
pub(super) async fn serve(service: &Service, version: Version, sender: Sender, receiver: Receiver) {
    let (outbox, writer) = Outbox::open(version, sender);
    let mut socket = Socket {
        service,
        outbox,
        channels: HashMap::new(),
        bearer: None,
        trials: Limit::new(300, Duration::from_millis(200)),
        presence_calls: Limit::new(5, Duration::from_secs(6)),
    };
    let reader = async {
        let rate = Limit::new(500, Duration::from_millis(20));
        // A stream keeps a half-read frame while the other branch runs.
        let mut frames = pin!(futures::stream::unfold(receiver, read));
        loop {
            let expiries = socket.channels.values().filter_map(Channel::expiry);
            let wait = expiries.min().map(|at| Duration::from_secs(at.saturating_sub(unix_time())));
            tokio::select! {
                biased;
                () = sleep(wait.unwrap_or(SILENCE)) => socket.close_expired(),
                frame = frames.next() => match frame.filter(|_| rate.spend(()).is_ok()) {
                    Some(frame) => socket.take(frame).await,
                    None => return,
                },
            }
        }
    };
    tokio::select! { () = reader => {}, () = writer => {} }
}

async fn read(mut receiver: Receiver) -> Option<(Frame, Receiver)> {
    let mut bytes = Vec::new();
    let kind = timeout(SILENCE, receiver.receive_data(&mut bytes)).await.ok()?.ok()?;
    let frame = if kind.is_text() { Frame::from_text(&bytes) } else { Frame::from_binary(&bytes) };
    Some((frame?, receiver))
}

impl Channel {
    fn expiry(&self) -> Option<u64> {
        Some(self.caller.0.as_ref()?.exp)
    }
}

impl Socket<'_> {
    async fn take(&mut self, frame: Frame) {
        if frame.topic == "phoenix" {
            return self.outbox.post(&frame.reply(Ok(json!({}))));
        }
        let held = self.channels.remove(&frame.topic).filter(|channel| channel.place.is_held());
        let channel = match held {
            earlier if frame.event == "phx_join" => {
                earlier.into_iter().for_each(|earlier| self.close(&frame.topic, earlier, None));
                let joined = self.join(&frame).await;
                joined.map_err(|reason| self.outbox.post(&frame.reply(Err(reason)))).ok()
            }
            Some(channel) if frame.event == "phx_leave" => {
                self.outbox.post(&frame.reply(Ok(json!({}))));
                return self.close(&frame.topic, channel, None);
            }
            Some(mut channel) => match self.act(&mut channel, &frame).await {
                Ok(()) => Some(channel),
                Err(reason) => return self.close(&frame.topic, channel, Some(reason)),
            },
            None if frame.event == "phx_leave" => {
                return self.outbox.post(&frame.reply(Ok(json!({}))));
            }
            None => return self.outbox.post(&frame.reply(Err("unmatched topic"))),
        };
        self.channels.extend(channel.map(|channel| (frame.topic, channel)));
    }

    async fn join(&mut self, frame: &Frame) -> Result<Channel, Reason> {
        let config = &frame.payload["config"];
        if config["private"] != true {
            return Err("PrivateOnly: a hub has only private channels");
        }
        if config["postgres_changes"].as_array().is_some_and(|asked| !asked.is_empty()) {
            return Err("A hub does not serve postgres_changes");
        }
        let key = config["presence"]["key"].as_str().filter(|key| !key.is_empty());
        if key.is_some_and(|key| key.len() > 255) {
            return Err("The presence key is longer than 255 bytes");
        }
        self.channels.retain(|_, channel| channel.place.is_held());
        if self.channels.len() >= MAX_CHANNELS {
            return Err("ChannelRateLimitReached: a socket has at most 100 channels");
        }
        let caller = self.caller(frame)?;
        let join_ref = if frame.join_ref.is_null() { &frame.reference } else { &frame.join_ref };
        let place = self.service.exchange.enter(&frame.topic, &self.outbox, join_ref.clone());
        let hearing = self.hearing(&caller, frame).await?;
        place.allow(hearing, Some(&frame.reply(Ok(json!({"postgres_changes": []})))));
        if config["presence"]["enabled"] == true {
            place.follow_presence();
        }
        Ok(Channel {
            place,
            join_ref: join_ref.clone(),
            caller,
            presence_key: key.map_or_else(unique_name, str::to_owned),
            is_acknowledged: config["broadcast"]["ack"] == true,
            is_echoed: config["broadcast"]["self"] == true,
            may_send: HashMap::new(),
        })
    }

    /// An error ends the channel.
    async fn act(&mut self, channel: &mut Channel, frame: &Frame) -> Result<(), Reason> {
        let answer = match frame.event.as_str() {
            "access_token" => return self.renew(channel, frame).await,
            "presence" => {
                let spent = self.presence_calls.spend(());
                spent.map_err(|_| "Client presence rate limit exceeded")?;
                self.track(channel, frame).await
            }
            "broadcast" => {
                let allowed = self.require(channel, frame, "broadcast").await;
                if allowed.is_ok() {
                    let sent = Frame::new(&frame.topic, "broadcast", frame.payload.clone());
                    let sent = Frame { bytes: frame.bytes.clone(), ..sent };
                    channel.place.broadcast(&sent, channel.is_echoed);
                }
                if !channel.is_acknowledged {
                    return Ok(());
                }
                allowed
            }
            _ => Err("Unknown event"),
        };
        self.outbox.post(&frame.reply(answer.map(|()| json!({}))));
        Ok(())
    }

    async fn renew(&mut self, channel: &mut Channel, frame: &Frame) -> Result<(), Reason> {
        let caller = self.caller(frame)?;
        if !Arc::ptr_eq(&caller, &channel.caller) {
            channel.place.allow(self.hearing(&caller, frame).await?, None);
            channel.caller = caller;
            channel.may_send.clear();
        }
        Ok(())
    }

    async fn track(&self, channel: &mut Channel, frame: &Frame) -> Result<(), Reason> {
        let shown = match (frame.payload["event"].as_str(), &frame.payload["payload"]) {
            (Some("untrack"), _) => None,
            (Some("track"), shown) if shown.to_string().len() > MAX_PRESENCE_BYTES => {
                return Err("Presence is limited to 1,024 bytes");
            }
            (Some("track"), Value::Object(shown)) => Some(shown.clone()),
            _ => return Err("Presence takes `track` with an object, or `untrack`"),
        };
        if shown.is_some() {
            self.require(channel, frame, "presence").await?;
            channel.place.follow_presence();
        }
        let has_room = channel.place.track(&channel.presence_key, shown);
        has_room.then_some(()).ok_or("Too many are present on this channel")
    }

    /// Signed out, supabase-js sends the key or nothing.
    fn caller(&mut self, frame: &Frame) -> Result<Arc<Caller>, Reason> {
        let gateway = &self.service.gateway;
        let token = frame.payload["access_token"].as_str().filter(|token| *token != gateway.key);
        let Some(token) = token else { return Ok(Caller(None).into()) };
        let claims = gateway.signer.verify(token, unix_time()).map_err(|fault| match fault {
            BadToken::Forged => "The token is not valid",
            BadToken::Expired => EXPIRED,
        })?;
        self.bearer.take_if(|(last, _)| last != token);
        let bearer = || (token.to_owned(), Caller(Some(claims)).into());
        Ok(self.bearer.get_or_insert_with(bearer).1.clone())
    }

    async fn hearing(&self, caller: &Caller, frame: &Frame) -> Result<Hearing, Reason> {
        let hearing = self.service.policies.hearing(caller, self.trial_on(frame)?).await;
        Some(hearing.map_err(failed)?).filter(|it| *it != Hearing::default()).ok_or(UNAUTHORIZED)
    }

    async fn require(
        &self,
        channel: &mut Channel,
        frame: &Frame,
        extension: &'static str,
    ) -> Result<(), Reason> {
        if !channel.may_send.contains_key(extension) {
            let name = self.trial_on(frame)?;
            let may = self.service.policies.may_send(&channel.caller, name, extension).await;
            channel.may_send.insert(extension, may.map_err(failed)?);
        }
        channel.may_send[extension].then_some(()).ok_or(UNAUTHORIZED)
    }

    /// Counts a question to the policies, and gives the topic as they know it.
    fn trial_on<'f>(&self, frame: &'f Frame) -> Result<&'f str, Reason> {
        self.trials.spend(()).map_err(|_| "ClientJoinRateLimitReached: too many joins")?;
        let name = frame.topic.strip_prefix("realtime:").filter(|name| !name.contains('\0'));
        name.ok_or("unmatched topic")
    }

    fn close_expired(&mut self) {
        let has_expired = |channel: &Channel| channel.expiry().is_some_and(|at| at <= unix_time());
        let expired: Vec<_> = self.channels.extract_if(|_, it| has_expired(it)).collect();
        expired.into_iter().for_each(|(topic, channel)| self.close(&topic, channel, Some(EXPIRED)));
    }

    fn close(&self, topic: &str, channel: Channel, fault: Option<Reason>) {
        drop(channel.place);
        if let Some(message) = fault {
            let name = topic.strip_prefix("realtime:");
            let said = json!({"extension": "system", "status": "error", "message": message, "channel": name});
            self.outbox.post(&Frame::new(topic, "system", said));
        }
        self.outbox.post(&Frame::ending(topic, "phx_close", &channel.join_ref));
    }
}

fn failed(_: Refusal) -> Reason {
    "The club is busy or restarting; try again"
}
