//! The cabinet's time, which never goes back, and the calendar's, which may.

use plafee_engines::Millis;
use web_time::{Instant, SystemTime, UNIX_EPOCH};

/// More than the cabinet takes for play, so that setting the calendar forward earns none.
const SHORTEST_SLEEP: Millis = 120_000;

pub(super) struct Clock {
    started: Instant,
    slept: Millis,
    /// How far the calendar was ahead at the last reading.
    lead: Millis,
}

impl Clock {
    pub(super) fn start() -> Self {
        Self { started: Instant::now(), slept: 0, lead: calendar() }
    }

    pub(super) fn now(&mut self) -> Millis {
        self.read(self.started.elapsed().as_millis() as Millis, calendar())
    }

    /// Many systems stop their steady clock while they sleep. The calendar then shows the gap.
    pub(super) fn read(&mut self, awake: Millis, calendar: Millis) -> Millis {
        let lead = calendar.saturating_sub(awake);
        let gap = lead.saturating_sub(std::mem::replace(&mut self.lead, lead));
        if gap >= SHORTEST_SLEEP {
            self.slept += gap;
        }
        awake + self.slept
    }
}

/// Since 1970.
pub(super) fn calendar() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}
