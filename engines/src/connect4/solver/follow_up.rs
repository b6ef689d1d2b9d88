//! Proofs without search, after Victor Allis's rules for zugzwang.
//!
//! The side that has just moved can pair up the free cells and answer each drop with its partner,
//! mostly the cell above. That settles who gets which cell for the rest of the match.

use super::position::{
    AREA, EVEN_ROWS, FLOOR, ODD_ROWS, Position, column_around, has_line, win_with,
};

const TOP_ROW: u64 = FLOOR << 5;

/// A score that the side to move cannot beat, if the other side can prove one by following it.
#[inline(always)]
pub(super) fn ceiling(position: &Position) -> Option<i32> {
    let (landings, dangers) = (position.landings(), position.dangers);
    if dangers & landings != 0 {
        return None;
    }
    if position.played % 2 == 0 {
        return when_paired(position, dangers & EVEN_ROWS, ODD_ROWS);
    }
    // An odd number of cells is left. A danger on an odd row ends its column early and evens it.
    let mut odd_dangers = dangers & ODD_ROWS;
    while odd_dangers != 0 {
        let column = column_around(odd_dangers);
        let ends = (odd_dangers & column) | (dangers & EVEN_ROWS & !column);
        if let Some(ceiling) = when_paired(position, ends, ODD_ROWS ^ column) {
            return Some(ceiling);
        }
        odd_dangers &= !column;
    }
    None
}

/// False where [`ceiling`] is sure to prove nothing. It is cheaper, and has no branch on the cells.
#[inline(always)]
pub(super) fn is_hopeful(position: &Position) -> bool {
    if position.played % 2 == 0 {
        let in_play = cells_in_play(position, position.dangers & EVEN_ROWS);
        !has_line(movers_share(position, in_play, ODD_ROWS))
    } else {
        position.dangers & ODD_ROWS != 0
    }
}

/// The free cells up to the first of `ends` in each column, where the follower would win.
#[inline(always)]
fn cells_in_play(position: &Position, ends: u64) -> u64 {
    let stops = ends | TOP_ROW;
    (stops ^ (stops - FLOOR)) & !position.taken
}

/// All that the mover can come to hold: the lower cell of each pair, and the odd cells out at the
/// foot of their columns. Those pair with each other, so the follower counts on none of them.
#[inline(always)]
fn movers_share(position: &Position, in_play: u64, movers_rows: u64) -> u64 {
    position.own | (in_play & movers_rows) | position.landings()
}

#[inline(always)]
fn when_paired(position: &Position, ends: u64, movers_rows: u64) -> Option<i32> {
    let in_play = cells_in_play(position, ends);
    let share = movers_share(position, in_play, movers_rows);
    if has_line(share) {
        None
    } else if ends != 0 {
        Some(-win_with(position.played + in_play.count_ones() as i32))
    } else {
        Some(-i32::from(has_line(AREA & !share)))
    }
}
