//! Who is on each channel, what they may hear there, and the presence that they show.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use data_encoding::BASE64URL_NOPAD;
use serde_json::{Map, Value, json};

use super::frames::{Encoded, Frame};
use super::outbox::Outbox;
use super::rights::Hearing;
use crate::gateway::random;

/// So that a channel's whole presence fits in an outbox.
const MAX_TRACKED: usize = 100;

/// By topic, with its `realtime:`.
#[derive(Default)]
pub(super) struct Exchange(Mutex<HashMap<String, Vec<Member>>>);

struct Member {
    outbox: Arc<Outbox>,
    join_ref: Value,
    hearing: Hearing,
    follows_presence: bool,
    tracked: Option<Tracked>,
}

/// One socket's place on a channel. Dropping it leaves.
pub(super) struct Place {
    exchange: Arc<Exchange>,
    topic: String,
    outbox: Arc<Outbox>,
}

impl Exchange {
    /// It hears nothing yet. A place is taken before the policies are asked, so that an
    /// [`Self::evict`] that comes meanwhile voids their answer.
    pub(super) fn enter(
        self: &Arc<Self>,
        topic: &str,
        outbox: &Arc<Outbox>,
        join_ref: Value,
    ) -> Place {
        let (hearing, follows_presence, tracked) = Default::default();
        let member =
            Member { outbox: outbox.clone(), join_ref, hearing, follows_presence, tracked };
        self.topics().entry(topic.to_owned()).or_default().push(member);
        Place { exchange: self.clone(), topic: topic.to_owned(), outbox: outbox.clone() }
    }

    pub(super) fn broadcast(&self, frame: &Frame) {
        if let Some(members) = self.topics().get(&frame.topic) {
            post(members, frame, |member| member.hearing.broadcasts);
        }
    }

    /// Clients answer `phx_error` by joining again, which asks the policies afresh.
    pub(super) fn evict(&self, topic: &str) {
        for member in self.topics().remove(topic).unwrap_or_default() {
            member.outbox.post(&Frame::ending(topic, "phx_error", &member.join_ref));
        }
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<String, Vec<Member>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Place {
    pub(super) fn is_held(&self) -> bool {
        self.with(|_, _| ()).is_some()
    }

    /// `welcome` is posted before anything that is heard.
    pub(super) fn allow(&self, hearing: Hearing, welcome: Option<&Frame>) {
        self.with(|members, me| {
            members[me].hearing = hearing;
            welcome.inspect(|welcome| self.outbox.post(welcome));
        });
    }

    pub(super) fn follow_presence(&self) {
        self.with(|members, me| {
            let was_following = std::mem::replace(&mut members[me].follows_presence, true);
            if !was_following && members[me].hearing.presence {
                let state = by_key(members.iter().flat_map(|member| &member.tracked));
                self.outbox.post(&Frame::new(&self.topic, "presence_state", state));
            }
        });
    }

    /// With nothing to show, it untracks. `false` if the channel has no room.
    pub(super) fn track(&self, key: &str, shown: Option<Map<String, Value>>) -> bool {
        let tracked = self.with(|members, me| {
            let crowd = members.iter().filter(|member| member.tracked.is_some()).count();
            if shown.is_some() && members[me].tracked.is_none() && crowd >= MAX_TRACKED {
                return false;
            }
            let before = members[me].tracked.take();
            members[me].tracked = shown.map(|mut meta| {
                meta.insert("phx_ref".into(), unique_name().into());
                meta.extend(
                    before.iter().map(|it| ("phx_ref_prev".into(), it.1["phx_ref"].clone())),
                );
                (key.to_owned(), meta.into())
            });
            self.post_diff(members, members[me].tracked.as_ref(), before.as_ref());
            true
        });
        tracked.unwrap_or(false)
    }

    pub(super) fn broadcast(&self, frame: &Frame, is_echoed: bool) {
        self.with(|members, _| {
            post(members, frame, |member| {
                member.hearing.broadcasts && (is_echoed || !self.is(member))
            });
        });
    }

    fn post_diff(&self, members: &[Member], joins: Option<&Tracked>, leaves: Option<&Tracked>) {
        if joins.or(leaves).is_some() {
            let diff = json!({"joins": by_key(joins), "leaves": by_key(leaves)});
            let diff = Frame::new(&self.topic, "presence_diff", diff);
            post(members, &diff, |member| member.follows_presence && member.hearing.presence);
        }
    }

    fn is(&self, member: &Member) -> bool {
        Arc::ptr_eq(&member.outbox, &self.outbox)
    }

    /// Gives the channel's members and this one's index, unless it was evicted.
    fn with<T>(&self, act: impl FnOnce(&mut Vec<Member>, usize) -> T) -> Option<T> {
        let mut topics = self.exchange.topics();
        let members = topics.get_mut(&self.topic)?;
        let me = members.iter().position(|member| self.is(member))?;
        let done = act(members, me);
        if members.is_empty() {
            topics.remove(&self.topic);
        }
        Some(done)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.with(|members, me| {
            let left = members.swap_remove(me);
            self.post_diff(members, None, left.tracked.as_ref());
        });
    }
}

/// A presence key, and what is shown under it.
type Tracked = (String, Value);

pub(super) fn unique_name() -> String {
    BASE64URL_NOPAD.encode(&random::<12>())
}

fn by_key<'a>(tracked: impl IntoIterator<Item = &'a Tracked>) -> Value {
    let mut keys = HashMap::<_, Vec<_>>::new();
    tracked.into_iter().for_each(|(key, meta)| keys.entry(key).or_default().push(meta));
    keys.into_iter().map(|(key, metas)| (key, json!({"metas": metas}))).collect()
}

/// It is encoded once for each version.
fn post(members: &[Member], frame: &Frame, hears: impl Fn(&Member) -> bool) {
    let mut encoded: [Option<Option<Arc<Encoded>>>; 2] = Default::default();
    for Member { outbox, .. } in members.iter().filter(|member| hears(member)) {
        let encode = || frame.encode(outbox.version).map(Arc::new);
        if let Some(frame) = encoded[outbox.version as usize].get_or_insert_with(encode) {
            outbox.post_encoded(frame.clone());
        }
    }
}
