//! A link's round trip as signal bars, and which events are worth waking a screen for.

use plafee_engines::Millis;
use plafee_room::{Notice, PeerKey};

use crate::Event;

/// Round trips above which a link loses a bar.
const SLOWER_THAN: [Millis; 3] = [80, 200, 500];

/// From one to four.
pub fn signal_bars(round_trip: Millis) -> usize {
    4 - SLOWER_THAN.iter().filter(|&&limit| round_trip > limit).count()
}

/// The bars that the screen was last woken for.
#[derive(Default)]
pub(crate) struct Signals(Vec<(PeerKey, usize)>);

impl Signals {
    /// Round trips never stop wavering. Those that move no bar can wait for the next frame.
    pub(crate) fn is_urgent(&mut self, event: &Event) -> bool {
        let Event::Notice(Notice::Delays(delays)) = event else { return true };
        let bars = delays.iter().map(|&(key, delay)| (key, signal_bars(delay))).collect();
        std::mem::replace(&mut self.0, bars) != self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_trip_wakes_the_screen_only_when_it_moves_a_bar() {
        let mut signals = Signals::default();
        let told = |delay| Event::Notice(Notice::Delays(vec![(PeerKey([1; 32]), delay)]));
        let wakes = [5, 60, 12, 150, 190, 20].map(|delay| signals.is_urgent(&told(delay)));
        assert_eq!(wakes, [true, false, false, true, false, true]);
        assert!(signals.is_urgent(&Event::Notice(Notice::HostLost)));
    }
}
