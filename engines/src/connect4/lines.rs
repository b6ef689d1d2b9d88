//! Lines of four on a bitboard.
//!
//! A column takes `stride` bits, floor first. At least one of them stays clear above its top row,
//! so that no line wraps into the next column.

use std::ops::{BitAnd, BitOr, Shl, Shr};

pub(crate) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Bits for u64 {}
impl Bits for u128 {}

/// The step between neighbours upwards, across, and along each diagonal.
pub(super) const fn directions(stride: u32) -> [u32; 4] {
    [1, stride, stride - 1, stride + 1]
}

/// The first cell of each line in one direction.
#[inline(always)]
pub(super) fn starts<B: Bits>(tokens: B, step: u32) -> B {
    let pairs = tokens & (tokens >> step);
    pairs & (pairs >> (2 * step))
}

#[inline(always)]
fn in_any_direction<B: Bits>(stride: u32, cells: impl Fn(u32) -> B) -> B {
    let [up, across, falling, rising] = directions(stride);
    cells(up) | cells(across) | cells(falling) | cells(rising)
}

/// The first cell of every line: the cheap way to ask whether there is one.
#[inline(always)]
pub(super) fn all_starts<B: Bits>(tokens: B, stride: u32) -> B {
    in_any_direction(stride, |step| starts(tokens, step))
}

/// Every token that is part of a line.
pub(super) fn members<B: Bits>(tokens: B, stride: u32) -> B {
    in_any_direction(stride, |step| {
        let first = starts(tokens, step);
        let half = first | (first << step);
        half | (half << (2 * step))
    })
}

/// The cells where one more token would make a line, taken and off-board ones included.
#[inline(always)]
pub(super) fn completions<B: Bits>(tokens: B, stride: u32) -> B {
    in_any_direction(stride, |step| completions_along(tokens, step))
}

#[inline(always)]
pub(super) fn completions_along<B: Bits>(tokens: B, step: u32) -> B {
    let (before, after) = (tokens << step, tokens >> step);
    let two_before = before & (tokens << (2 * step));
    let two_after = after & (tokens >> (2 * step));
    (two_before & ((tokens << (3 * step)) | after))
        | (two_after & ((tokens >> (3 * step)) | before))
}
