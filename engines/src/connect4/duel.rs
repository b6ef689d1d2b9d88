//! The Hard bot's search between two sides.
//!
//! Alpha-beta with a rough evaluation ranks the drops. Then the solver has a try, and if it
//! finishes, the first drop that keeps the exact score is played instead of the first of all.

use std::cmp::Reverse;
use std::ops::Range;

use super::Column;
use super::solver::{Bounds, Position, Solver, column_of, lines_through};
use crate::Rng;

/// Alpha-beta goes no deeper once a single drop takes more nodes than this.
const NODES_FOR_A_DROP: u32 = 60_000;
const DEEPEST: i32 = 12;
/// Nodes in one slice of thought.
const SLICE: u32 = 20_000;
const SOLVER_SLICES: u32 = 25;

const WON: i32 = 10_000;
/// Worths are in lines through a token.
const THREAT: i32 = 8;
const THREAT_ON_OWN_ROW: i32 = 16;
/// Added at random to each drop's worth, so that matches differ.
const WHIM: u32 = 6;
/// Openings need more, or one opponent would meet the same few again and again.
const OPENING_WHIM: u32 = 16;
/// In tokens played. The very first drop is left out: it belongs near the centre.
const OPENING: Range<i32> = 1..12;

struct Candidate {
    cell: u64,
    whim: i32,
    /// At the last depth that every drop reached.
    worth: i32,
}

enum Stage {
    /// With the worths found so far at this depth.
    Ranking {
        depth: i32,
        worths: Vec<i32>,
    },
    Solving(Bounds),
    /// The drops before `next` do not keep the score.
    Choosing {
        score: i32,
        next: usize,
    },
}

pub(super) struct Duel {
    position: Position,
    /// Best first, and never empty.
    candidates: Vec<Candidate>,
    stage: Stage,
    solver_slices: u32,
}

impl Duel {
    /// The board must have room.
    pub(super) fn new(position: Position, rng: &mut Rng) -> Self {
        let (landings, safe) = (position.landings(), position.each_safe_drop());
        let wins = position.threats() & landings;
        let mut cells: Vec<u64> = if wins == 0 { safe.collect() } else { vec![wins] };
        if cells.is_empty() {
            // All is lost, but a person may miss the other threat.
            let blocks = position.dangers & landings;
            cells.push(if blocks == 0 { landings } else { blocks });
        }
        rng.shuffle(&mut cells);
        let whim = if OPENING.contains(&position.played) { OPENING_WHIM } else { WHIM };
        let candidate = |cell| Candidate { cell, whim: rng.below(whim) as i32, worth: 0 };
        Self {
            position,
            candidates: cells.into_iter().map(candidate).collect(),
            stage: Stage::Ranking { depth: 1, worths: Vec::new() },
            solver_slices: 0,
        }
    }

    /// Thinks for one slice, and returns the choice once there is one.
    pub(super) fn think(&mut self, solver: &mut Solver) -> Option<Column> {
        if self.candidates.len() == 1 || self.solver_slices == SOLVER_SLICES {
            let first_left = if let Stage::Choosing { next, .. } = self.stage { next } else { 0 };
            return Some(column_of(self.candidates[first_left].cell));
        }
        if let Stage::Ranking { .. } = self.stage {
            if self.rank().is_none() {
                self.stage = Stage::Solving(Bounds::of(&self.position));
            }
            return None;
        }
        self.solver_slices += 1;
        solver.allow(SLICE.into());
        self.solve(solver)
    }

    /// Ranks for one slice. `None` when the ranking is as deep as it will get.
    fn rank(&mut self) -> Option<()> {
        let mut nodes = 0;
        while nodes < SLICE {
            nodes += self.rank_one()?;
        }
        Some(())
    }

    /// Searches one more drop, and returns the nodes that it took.
    fn rank_one(&mut self) -> Option<u32> {
        let Stage::Ranking { depth, worths } = &mut self.stage else { return None };
        let Candidate { cell, whim, .. } = self.candidates[worths.len()];
        let mut search = AlphaBeta { nodes_left: NODES_FOR_A_DROP };
        let reply = self.position.after(cell);
        worths.push(whim - search.worth(&reply, -lines_through(cell), *depth, -2 * WON, 2 * WON)?);
        if worths.len() == self.candidates.len() {
            for (candidate, worth) in self.candidates.iter_mut().zip(worths.drain(..)) {
                candidate.worth = worth;
            }
            self.candidates.sort_by_key(|candidate| Reverse(candidate.worth));
            *depth += 1;
        }
        (*depth <= DEEPEST).then_some(NODES_FOR_A_DROP - search.nodes_left)
    }

    fn solve(&mut self, solver: &mut Solver) -> Option<Column> {
        if let Stage::Solving(bounds) = &mut self.stage {
            self.stage = Stage::Choosing { score: solver.narrow(&self.position, bounds)?, next: 0 };
        }
        let Stage::Choosing { score, next } = &mut self.stage else { return None };
        // Some drop keeps the score, so the last needs no proof.
        while *next + 1 < self.candidates.len() {
            let reply = self.position.after(self.candidates[*next].cell);
            if -solver.probe(&reply, 1 - *score)? >= *score {
                break;
            }
            *next += 1;
        }
        Some(column_of(self.candidates[*next].cell))
    }
}

struct AlphaBeta {
    nodes_left: u32,
}

impl AlphaBeta {
    /// For the side to move, which cannot win at once and whose tokens lie on `lead` more lines
    /// than the other's. `None` when the nodes run out.
    fn worth(
        &mut self,
        position: &Position,
        lead: i32,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if position.is_full() {
            return Some(0);
        }
        let drops = position.safe_drops();
        if drops == 0 {
            return Some(-WON - depth);
        }
        // A forced drop costs no depth.
        let depth = depth - i32::from(!drops.is_power_of_two());
        if depth < 0 {
            let rows = position.own_rows();
            return Some(
                lead + threat_worth(position.threats(), rows)
                    - threat_worth(position.dangers, !rows),
            );
        }
        for cell in position.each_safe_drop() {
            let lead = lead + lines_through(cell);
            alpha = alpha.max(-self.worth(&position.after(cell), -lead, depth, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

fn threat_worth(threats: u64, own_rows: u64) -> i32 {
    THREAT * threats.count_ones() as i32
        + THREAT_ON_OWN_ROW * (threats & own_rows).count_ones() as i32
}
