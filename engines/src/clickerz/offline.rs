//! What a marsh makes while nobody plays it.

use serde::{Deserialize, Serialize};

use super::Marsh;
use super::marsh::seconds;
use super::tree::Perks;
use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Away {
    pub millis: Millis,
    pub gain: f64,
    /// The average over the whole absence, from 0 to 1, before the cap.
    pub efficiency: f64,
}

impl Perks {
    pub(super) fn away(&self, output: f64, millis: Millis) -> Away {
        let window = seconds(self.offline_window);
        let (hold, counted) = (window * self.offline_hold, seconds(millis).min(window));
        let falling = (counted - hold).max(0.0);
        let effective = counted - falling * falling / (2.0 * (window - hold));
        let efficiency = if millis == 0 { 1.0 } else { effective / seconds(millis) };
        Away { millis, gain: output * self.offline_cap * effective, efficiency }
    }
}

impl Marsh {
    /// What an absence would give.
    pub fn away(&self, millis: Millis) -> Away {
        self.perks.away(self.output(), millis)
    }

    /// Pays for the time that no snapshot has covered.
    pub(super) fn settle(&mut self, now: Millis) {
        let away = self.away(now.saturating_sub(self.save.saved_at));
        self.earn(away.gain, 0);
        self.save.saved_at += away.millis;
        self.save.longest_away = self.save.longest_away.max(away.millis);
        self.save.last_away = Some(away);
    }
}
