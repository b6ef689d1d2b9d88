//! How much a member may ask for in a while.

use plafee_engines::Millis;

use crate::Refusal;

/// A token bucket, kept as the time at which it will be full again.
pub(super) struct Budget {
    cost: Millis,
    burst: u64,
    full_at: Millis,
}

impl Budget {
    pub(super) fn new(per_second: u64, burst: u64) -> Self {
        Self { cost: 1_000 / per_second, burst, full_at: 0 }
    }

    pub(super) fn spend(&mut self, now: Millis) -> Result<(), Refusal> {
        let full_at = self.full_at.max(now) + self.cost;
        if full_at > now + self.burst * self.cost {
            return Err(Refusal::TooFast);
        }
        self.full_at = full_at;
        Ok(())
    }

    pub(super) fn refund(&mut self, tokens: u64) {
        self.full_at = self.full_at.saturating_sub(tokens * self.cost);
    }
}
