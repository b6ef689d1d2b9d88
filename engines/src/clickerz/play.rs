//! A marsh being played, and the snapshot that records it.

use std::mem;

use super::marsh::seconds;
use super::{Amount, BALANCE, Fault, Item, Marsh, Purchase, Snapshot};
use crate::Millis;

/// What a click takes of the allowance, which grows by the clicks of a second every millisecond.
const CLICK: u64 = 1000;

#[derive(Clone, Debug)]
pub(super) struct Play {
    pub marsh: Marsh,
    pub open: Snapshot,
    /// It starts empty in each snapshot, as the club's does, and holds a second at most.
    allowance: u64,
    /// One click may wait for the allowance, so that none is lost to the start of a snapshot.
    has_waiting_click: bool,
}

impl Play {
    pub(super) fn new(marsh: Marsh) -> Self {
        Self { marsh, open: Snapshot::default(), allowance: 0, has_waiting_click: false }
    }

    pub(super) fn pass(&mut self, millis: Millis) {
        self.open.played += millis;
        self.marsh.save.saved_at += millis;
        self.earn(self.marsh.income() * seconds(millis), 0);
        let rate = BALANCE.clicks_per_second;
        self.allowance = (self.allowance + rate * millis).min(rate * CLICK);
        if mem::take(&mut self.has_waiting_click) {
            self.click();
        }
    }

    pub(super) fn click(&mut self) -> Option<f64> {
        let value = self.marsh.click_value();
        if let Some(left) = self.allowance.checked_sub(CLICK) {
            self.allowance = left;
            self.earn(value, 1);
        } else if mem::replace(&mut self.has_waiting_click, true) {
            return None;
        }
        Some(value)
    }

    fn earn(&mut self, tadpoles: f64, clicks: u64) {
        self.marsh.earn(tadpoles, clicks);
        self.open.gained += tadpoles;
        self.open.clicks += clicks;
    }

    pub(super) fn buy(&mut self, item: Item, amount: Amount) -> Result<u32, Fault> {
        let offer = self.marsh.offer(item, amount).filter(|offer| offer.is_unlocked);
        let offer = offer.ok_or(Fault::Locked)?;
        if !offer.is_affordable {
            return Err(Fault::NotEnoughTadpoles);
        }
        let price = self.marsh.acquire(item, offer.count)?;
        self.marsh.spend(price);
        self.open.purchases.push(Purchase { at: self.open.played, item, count: offer.count });
        Ok(offer.count)
    }

    /// None when nothing has happened since the last.
    pub(super) fn close(&mut self) -> Option<Snapshot> {
        self.allowance = 0;
        Some(mem::take(&mut self.open)).filter(|closed| *closed != Snapshot::default())
    }
}
