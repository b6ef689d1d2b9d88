//! The keeper's side of a request. The club's stored functions do the same, step for step.

use super::marsh::seconds;
use super::{BALANCE, Fault, Marsh, Reply, Request, Save, Snapshot, Verdict};
use crate::Millis;

impl Save {
    /// Answers as the club would at `now`. Only an accepted request changes the save.
    pub fn answer(&mut self, request: &Request, now: Millis) -> Reply {
        Reply { verdict: self.judge(request, now), now, save: self.clone() }
    }

    /// The same, on a device's clock: when that is set back, the save's times move back with it.
    pub fn answer_in_practice(&mut self, request: &Request, now: Millis) -> Reply {
        let played = if let Request::Save { snapshot, .. } = request { snapshot.played } else { 0 };
        let back = self.saved_at.saturating_add(played).saturating_sub(now);
        self.saved_at = self.saved_at.saturating_sub(back);
        self.started_at = self.started_at.saturating_sub(back);
        self.answer(request, now)
    }

    fn judge(&mut self, request: &Request, now: Millis) -> Verdict {
        let (Request::Save { revision, key, .. } | Request::Command { revision, key, .. }) =
            request
        else {
            return Verdict::Accepted;
        };
        if *revision != self.revision {
            let is_repeat =
                self.revision.checked_sub(1) == Some(*revision) && *key == self.last_key;
            return if is_repeat { Verdict::Accepted } else { Verdict::Stale };
        }
        let mut marsh = Marsh::new(self.clone());
        let done = match request {
            Request::Save { snapshot, .. } => marsh.verify(snapshot),
            Request::Command { command, .. } => {
                marsh.settle(now);
                marsh.obey(command)
            }
            Request::Open {} => Ok(()),
        };
        match done {
            Err(fault) => Verdict::Refused(fault),
            Ok(()) if marsh.save.saved_at > now.max(self.saved_at) => Verdict::Early,
            Ok(()) => {
                marsh.award();
                *self = Self { revision: revision + 1, last_key: key.clone(), ..marsh.save };
                Verdict::Accepted
            }
        }
    }
}

pub(super) fn ceiling(produced: f64, clicks: u64, click_value: f64) -> f64 {
    BALANCE.ceiling_factor * (produced + clicks as f64 * click_value)
}

fn clicks_that_fit(millis: Millis) -> u64 {
    BALANCE.clicks_per_second * millis / 1000
}

impl Marsh {
    /// Plays a snapshot, unless it claims too much. After a fault the marsh is of no use.
    fn verify(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        let &Snapshot { played, clicks, gained, ref purchases } = snapshot;
        if !(0.0..=1e300).contains(&gained) {
            return Err(Fault::BadNumber);
        }
        if played > BALANCE.longest_snapshot || purchases.len() > BALANCE.most_purchases {
            return Err(Fault::TooLong);
        }
        if clicks > clicks_that_fit(played) {
            return Err(Fault::TooManyClicks);
        }
        let funds =
            self.save.tadpoles + BALANCE.rounding * (self.save.tadpoles + self.save.run_total);
        let (mut reached, mut produced, mut spent) = (0, 0.0, 0.0);
        for purchase in purchases {
            if !(reached..=played).contains(&purchase.at) {
                return Err(Fault::BadOffset);
            }
            produced += seconds(purchase.at - reached) * self.income();
            reached = purchase.at;
            // No purchase lowers the value of a click, so the latest is the highest.
            let most = ceiling(produced, clicks.min(clicks_that_fit(reached)), self.click_value());
            spent += self.acquire(purchase.item, purchase.count)?;
            if spent > funds + most {
                return Err(Fault::NotEnoughTadpoles);
            }
        }
        produced += seconds(played - reached) * self.income();
        if gained > ceiling(produced, clicks, self.click_value()) {
            return Err(Fault::Inflated);
        }
        if spent > funds + gained * (1.0 + BALANCE.rounding) {
            return Err(Fault::NotEnoughTadpoles);
        }
        self.book(snapshot, spent);
        Ok(())
    }

    /// Plays a snapshot of this device's own, on trust.
    pub(super) fn replay(&mut self, snapshot: &Snapshot) {
        let prices = snapshot.purchases.iter().flat_map(|it| self.acquire(it.item, it.count));
        let spent = prices.sum();
        self.book(snapshot, spent);
    }

    fn book(&mut self, snapshot: &Snapshot, spent: f64) {
        self.earn(snapshot.gained, snapshot.clicks);
        self.spend(spent);
        self.save.saved_at += snapshot.played;
    }
}
