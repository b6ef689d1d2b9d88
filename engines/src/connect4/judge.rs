//! What bots of both games think of a board at a glance, and how long they seem to think.

use super::cell::STRIDE;
use super::{Board, Cell, Cells, Format, lines};
use crate::{Millis, Rng, Seat, Thought};

/// How often, in percent, an Easy bot notices that it can win.
pub(crate) const EASY_SEES_A_WIN: u32 = 60;

pub(crate) const WON: i32 = 1_000_000;
/// The cost of leaving a win to the side that plays next.
const LOSES_NEXT: i32 = 10_000;
/// The cost of leaving one to a later side, which somebody else may still stop.
const LOSES_LATER: i32 = 200;
/// The worth of a cell that would complete a line, in units of one token in one open line.
const THREAT: i32 = 8;
/// Normal bots add up to this much to each score, so that their matches differ.
const WHIM: u32 = 4;

/// How much a side's tokens could still become. Central tokens lie on more lines, so count for more.
fn promise(tokens: Cells, free: Cells) -> i32 {
    let mut worth = 0;
    for step in lines::directions(STRIDE) {
        let open = lines::starts((tokens | free).0, step);
        let [a, b, c, d] = [0, 1, 2, 3].map(|place| open & (tokens.0 >> (place * step)));
        let two_or_more = (a & b) | (c & d) | ((a | b) & (c | d));
        worth += (a | b | c | d).count_ones() + 3 * two_or_more.count_ones();
    }
    worth as i32 + THREAT * tokens.completions(free).len() as i32
}

/// How good a board is for `seat`, whose turn is over, when the others can drop on `landings`.
pub(crate) fn standing(board: &Board, format: Format, seat: Seat, landings: Cells) -> i32 {
    let free = board.free();
    let mut score = promise(format.side_tokens(board, seat), free);
    let mut cost_of_a_win = LOSES_NEXT;
    for rival in format.rivals(seat) {
        let tokens = format.side_tokens(board, rival);
        score -= promise(tokens, free) + cost_of_a_win * tokens.completions(landings).len() as i32;
        cost_of_a_win = LOSES_LATER;
    }
    score
}

/// The best of some scored choices, give or take a whim.
pub(crate) fn favourite<T>(scored: impl Iterator<Item = (T, i32)>, rng: &mut Rng) -> Option<T> {
    let with_whim =
        scored.map(|(choice, score)| (choice, score + rng.below(WHIM) as i32, rng.below(256)));
    with_whim.max_by_key(|&(_, score, tie_break)| (score, tie_break)).map(|(choice, ..)| choice)
}

pub(crate) fn any_of(cells: Cells, rng: &mut Rng) -> Option<Cell> {
    cells.iter().nth(rng.index(cells.len().max(1)))
}

/// A drop without thought: win, else stop the next side's win, else the more central of two random
/// drops that do not set one up.
#[inline]
pub(crate) fn reflex(
    board: &Board,
    format: Format,
    seat: Seat,
    landings: Cells,
    rng: &mut Rng,
) -> Option<Cell> {
    let wins = format.side_tokens(board, seat).completions(landings);
    if !wins.is_empty() {
        return wins.first();
    }
    let threats = format.side_tokens(board, format.after(seat)).completions(board.free());
    let safe = landings - threats.lowered(1) - threats.raised(1);
    let choices = [threats & landings, safe, landings].into_iter().find(|cells| !cells.is_empty());
    let [one, other] = [any_of(choices?, rng)?, any_of(choices?, rng)?];
    let off_centre = |cell: Cell| (2 * cell.column).abs_diff(board.width() + 1);
    Some(if off_centre(one) < off_centre(other) { one } else { other })
}

/// Plays what was chosen, after a person's pause.
pub(crate) fn act<A>(chosen: Option<A>, rng: &mut Rng) -> Thought<A> {
    let pause = 600 + Millis::from(rng.below(900));
    chosen.map_or(Thought::Idle, |action| Thought::Act { action, pause })
}
