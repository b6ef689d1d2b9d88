//! One channel of a socket: how far its join has got, and who is present on it.

use std::time::Duration;

use serde_json::Value;
use web_time::Instant;

use crate::Presence;

/// Of one friend's apps.
const MAX_PRESENT: usize = 128;
const LONGEST_RETRY: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// To be joined, from then on if there is a time.
    Out(Option<Instant>),
    Joining {
        until: Instant,
    },
    Joined,
}

pub(super) struct Channel {
    pub(super) topic: String,
    pub(super) stage: Stage,
    pub(super) join_ref: String,
    failures: u32,
    /// What this socket has said of its player there.
    pub(super) tracked: Option<Presence>,
    /// By `phx_ref`.
    present: Vec<(String, Presence)>,
    pub(super) status: Option<Presence>,
}

impl Channel {
    pub(super) fn new(topic: String) -> Self {
        let (join_ref, failures, tracked, present, status) = Default::default();
        Self { topic, stage: Stage::Out(None), join_ref, failures, tracked, present, status }
    }

    pub(super) fn retry_later(&mut self, now: Instant) {
        let pause = LONGEST_RETRY.min(Duration::from_secs(1 << self.failures.min(16)));
        let (stage, failures) = (Stage::Out(Some(now + pause)), self.failures + 1);
        *self = Self { stage, failures, ..Self::new(std::mem::take(&mut self.topic)) };
    }

    pub(super) fn take_state(&mut self, state: &Value) {
        self.present.clear();
        self.take_diff(state, &Value::Null);
    }

    /// A friend with several apps is online if any of them says so. One whom nobody saw leave may
    /// just have no socket, so their status stays unknown.
    pub(super) fn take_diff(&mut self, joins: &Value, leaves: &Value) {
        for (reference, status) in metas(joins) {
            self.present.retain(|(known, _)| known != reference);
            if self.present.len() < MAX_PRESENT {
                self.present.push((reference.to_owned(), status));
            }
        }
        for (reference, _) in metas(leaves) {
            self.present.retain(|(known, _)| known != reference);
        }
        self.status = if self.present.is_empty() {
            self.status.map(|_| Presence::Offline)
        } else if self.present.iter().any(|(_, status)| *status == Presence::Online) {
            Some(Presence::Online)
        } else {
            Some(Presence::Away)
        };
    }
}

fn metas(by_key: &Value) -> impl Iterator<Item = (&str, Presence)> {
    let entries = by_key.as_object().into_iter().flat_map(|keys| keys.values());
    entries.filter_map(|entry| entry["metas"].as_array()).flatten().filter_map(|meta| {
        let status = if meta["status"] == "away" { Presence::Away } else { Presence::Online };
        Some((meta["phx_ref"].as_str()?, status))
    })
}
