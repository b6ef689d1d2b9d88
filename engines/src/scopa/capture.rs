//! What a card may take from the table.

use super::{Action, Cards, Refusal};

/// The values that capture something on `table`, as bits.
pub(super) fn capturing_values(table: Cards) -> u16 {
    table.iter().fold(1, |sums, card| sums | sums << card.value())
}

/// Visits every play that `hand` allows, card by card.
pub(super) fn each_play(
    hand: Cards,
    table: Cards,
    missed_captures: bool,
    mut visit: impl FnMut(Action),
) {
    let capturing = capturing_values(table);
    for card in hand.iter() {
        let captures = capturing >> card.value() & 1 == 1;
        let equals = table & Cards::of_value(card.value());
        if !equals.is_empty() {
            equals.iter().for_each(|equal| visit(Action { card, capture: equal.into() }));
        } else if captures {
            each_group(table, card.value(), Cards::NONE, &mut |capture| {
                visit(Action { card, capture });
            });
        }
        if missed_captures || !captures {
            visit(Action { card, capture: Cards::NONE });
        }
    }
}

/// Visits `taken` with each part of `pool` that adds up to `missing`.
fn each_group(mut pool: Cards, missing: u8, taken: Cards, visit: &mut impl FnMut(Cards)) {
    while let Some(card) = pool.take_lowest().filter(|card| card.value() <= missing) {
        let rest = missing - card.value();
        if rest == 0 {
            visit(taken | card.into());
        } else if rest >= card.value() {
            each_group(pool, rest, taken | card.into(), visit);
        }
    }
}

pub(super) fn check(play: Action, table: Cards, missed_captures: bool) -> Result<(), Refusal> {
    let value = play.card.value();
    let equals = table & Cards::of_value(value);
    if play.capture.is_empty() {
        if !missed_captures && capturing_values(table) >> value & 1 == 1 {
            return Err(Refusal::MustCapture);
        }
    } else if !(play.capture - table).is_empty() {
        return Err(Refusal::NotOnTable);
    } else if play.capture.sum() != value {
        return Err(Refusal::WrongSum);
    } else if !equals.is_empty() && (play.capture & equals).is_empty() {
        return Err(Refusal::MustTakeEqual);
    }
    Ok(())
}
