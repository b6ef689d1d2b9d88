//! The drops of one position, worked out side by side.
//!
//! The loops here run over eight lanes without a branch, so that they compile to vector
//! instructions and never stall on a wrong guess.

use super::follow_up;
use super::position::{CENTRE_FIRST, FLOOR, Position};

const LANES: usize = 8;

// What makes a drop worth trying early.
const EACH_THREAT: u64 = 10;
const THREAT_ABOVE_A_LANDING: u64 = 5;
const THREAT_ON_OWN_ROW: u64 = 3;
const FORCES_THE_REPLY: u64 = 2;
const IN_A_MIDDLE_ROW: u64 = 1;
const BY_LANE: [u64; LANES] = [7, 5, 5, 3, 3, 1, 1, 0];
const MIDDLE_ROWS: u64 = FLOOR * 0b00_1110;

/// All ones if any bit is set.
#[inline(always)]
fn any(bits: u64) -> u64 {
    (bits.wrapping_neg().cast_signed() >> 63).cast_unsigned()
}

#[inline(always)]
fn but_first(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

pub(super) struct Children<'a> {
    parent: &'a Position,
    /// By column, centre first; 0 where there is no drop.
    cells: [u64; LANES],
    dangers: [u64; LANES],
    /// Whether one of the drops leaves no safe reply.
    pub(super) has_a_trap: bool,
}

impl<'a> Children<'a> {
    #[inline(always)]
    pub(super) fn of(parent: &'a Position, drops: u64) -> Self {
        let (mut cells, mut dangers, mut traps) = ([0; LANES], [0; LANES], 0);
        for lane in 0..LANES {
            let cell = drops & CENTRE_FIRST[lane];
            let child = parent.after(cell);
            let (landings, under_danger) = (child.landings(), child.dangers >> 1);
            let forced = child.dangers & landings;
            let all_unsafe = !any(landings & !under_danger);
            traps |= any(cell) & (but_first(forced) | (forced & under_danger) | all_unsafe);
            (cells[lane], dangers[lane]) = (cell, child.dangers);
        }
        Self { parent, cells, dangers, has_a_trap: traps != 0 }
    }

    #[inline(always)]
    fn child(&self, lane: usize) -> Position {
        self.parent.after_with(self.cells[lane], self.dangers[lane])
    }

    /// The best score that some drop is sure of, given a ceiling for each reply.
    #[inline(always)]
    pub(super) fn floor(&self, ceiling: impl Fn(&Position) -> i32) -> i32 {
        // An empty lane reads its parent, which is in the cache already.
        let floor = |lane: usize| {
            let is_drop = self.cells[lane] != 0;
            let read = std::hint::select_unpredictable(is_drop, self.child(lane), *self.parent);
            std::hint::select_unpredictable(is_drop, -ceiling(&read), i32::MIN)
        };
        (0..LANES - 1).map(floor).fold(i32::MIN, i32::max)
    }

    /// A score of at least `target` that the mover is sure of by dropping once and then following.
    #[inline(always)]
    pub(super) fn floor_by_following(&self, target: i32) -> Option<i32> {
        let mut hopeful = 0_u32;
        for lane in 0..LANES {
            hopeful |=
                u32::from((self.cells[lane] != 0) & follow_up::is_hopeful(&self.child(lane)))
                    << lane;
        }
        while hopeful != 0 {
            let child = self.child(hopeful.trailing_zeros() as usize % LANES);
            if let Some(ceiling) = follow_up::ceiling(&child)
                && -ceiling >= target
            {
                return Some(-ceiling);
            }
            hopeful &= hopeful - 1;
        }
        None
    }

    #[inline(always)]
    pub(super) fn likeliest_first(&self) -> impl Iterator<Item = Position> {
        let mut ranks: [i16; LANES] = std::array::from_fn(|lane| self.rank(lane) as i16);
        std::iter::from_fn(move || {
            let best = ranks.into_iter().fold(0, i16::max);
            let lane = LANES - 1 - best as usize % LANES;
            ranks[lane] = 0;
            (best != 0).then(|| self.child(lane))
        })
    }

    /// 0 for an empty lane. Otherwise the low bits name the lane.
    #[inline(always)]
    fn rank(&self, lane: usize) -> u64 {
        let (cell, landings) = (self.cells[lane], self.child(lane).landings());
        // A threat right above the other side's never comes into play.
        let threats = self.dangers[lane] & !(self.parent.dangers << 1);
        let (second, third) = (but_first(threats), but_first(but_first(threats)));
        let counted =
            [threats, second, third, but_first(third)].map(|rest| any(rest) & EACH_THREAT);
        let worth = counted.iter().sum::<u64>()
            + (any(threats & (landings << 1)) & THREAT_ABOVE_A_LANDING)
            + (any(threats & self.parent.own_rows() & !landings) & THREAT_ON_OWN_ROW)
            + (any(threats & landings) & FORCES_THE_REPLY)
            + (any(cell & MIDDLE_ROWS) & IN_A_MIDDLE_ROW)
            + BY_LANE[lane];
        any(cell) & (worth * LANES as u64 + (LANES - 1 - lane) as u64)
    }
}
