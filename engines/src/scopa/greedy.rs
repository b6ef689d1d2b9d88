//! A play judged by the table alone: how Normal plays, and how Hard expects others to.

use super::cards::KING;
use super::{Action, Card, Cards, Suit, capture};

/// Roughly what cards add to a pile, in hundredths of a point.
fn worth(cards: Cards) -> i32 {
    let worth = |card: Card| {
        let prime = [4, 0, 0, 1, 2, 7, 20, 0, 0, 0][usize::from(card.value() - 1)];
        let coin = if card.suit() == Suit::Coins { 14 } else { 0 };
        12 + prime + coin + if card == Card::SETTEBELLO { 100 } else { 0 }
    };
    cards.iter().map(worth).sum()
}

/// What a play takes or gives away, less the risk that the next player sweeps what it leaves.
pub(super) fn appeal(play: Action, table_sum: u8) -> i32 {
    let (gain, left) = if play.capture.is_empty() {
        (-worth(play.card.into()) / 2, table_sum + play.card.value())
    } else {
        (worth(play.capture | play.card.into()), table_sum.saturating_sub(play.card.value()))
    };
    match left {
        0 => gain + 100,
        1..=KING => gain - 30,
        _ => gain,
    }
}

/// The most appealing play that misses no capture. Adds the plays that it weighed to `nodes`.
pub(super) fn best(hand: Cards, table: Cards, nodes: &mut u32) -> Option<(Action, i32)> {
    let (table_sum, mut best) = (table.sum(), None);
    capture::each_play(hand, table, false, |play| {
        *nodes += 1;
        let appeal = appeal(play, table_sum);
        if best.is_none_or(|(_, most)| appeal > most) {
            best = Some((play, appeal));
        }
    });
    best
}
