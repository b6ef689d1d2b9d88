//! Negamax with a null window: each search only asks whether a score reaches a target.

use super::children::Children;
use super::follow_up;
use super::position::{CELLS, Position, win_with};
use super::table::Table;

const TABLE_BYTES: usize = 64 << 20;
/// How far each question moves in from the extreme scores, which are the cheapest to rule out.
const STEP: i32 = 3;

/// Finds exact scores. What it learns from one position serves for the next, in at most 80 MB.
pub struct Solver {
    table: Table,
    nodes: u64,
    node_limit: u64,
}

/// What is known of a score so far.
#[derive(Clone, Copy, Debug)]
pub(in crate::connect4) struct Bounds {
    floor: i32,
    ceiling: i32,
}

impl Bounds {
    pub(in crate::connect4) fn of(position: &Position) -> Self {
        let next = position.played + 1;
        let (floor, ceiling) = if position.is_full() {
            (0, 0)
        } else if position.threats() & position.landings() != 0 {
            (win_with(next), win_with(next))
        } else {
            (-win_with(next + 1), win_with(next + 2))
        };
        Self { floor, ceiling }
    }

    fn next_target(self) -> i32 {
        let Self { floor, ceiling } = self;
        if floor > 0 {
            ceiling
        } else if ceiling < 0 {
            floor + 1
        } else if ceiling >= -floor {
            (ceiling - STEP + 1).max(1)
        } else {
            (floor + STEP).min(0)
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    pub fn new() -> Self {
        Self::with_table(TABLE_BYTES)
    }

    pub(in crate::connect4) fn with_table(most_bytes: usize) -> Self {
        Self { table: Table::new(most_bytes), nodes: 0, node_limit: 0 }
    }

    /// The score for the side to move, when both sides play perfectly: 0 for a draw, positive for a
    /// win and negative for a loss. Its size is 22 minus the tokens that the winner plays in all.
    pub fn score(&mut self, position: Position) -> i32 {
        self.table.begin_position();
        self.allow(u64::MAX);
        self.narrow(&position, &mut Bounds::of(&position)).expect("no search takes 2^64 nodes")
    }

    /// How many positions this solver has visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Makes searches give up after about this many more nodes.
    pub(in crate::connect4) fn allow(&mut self, nodes: u64) {
        self.node_limit = self.nodes.saturating_add(nodes);
    }

    /// The exact score. After giving up, another call goes on from the table and `bounds`.
    pub(in crate::connect4) fn narrow(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
    ) -> Option<i32> {
        while bounds.floor < bounds.ceiling {
            let target = bounds.next_target();
            let bound = self.probe(position, target)?;
            if bound >= target {
                bounds.floor = bound;
            } else {
                bounds.ceiling = bound;
            }
        }
        Some(bounds.floor)
    }

    /// A floor under the score if that reaches `target`, else a ceiling over it; `None` on giving up.
    /// The side to move must be unable to win at once.
    pub(in crate::connect4) fn probe(&mut self, position: &Position, target: i32) -> Option<i32> {
        self.nodes += 1;
        let (drops, next) = (position.safe_drops(), position.played + 1);
        if drops == 0 {
            return Some(-win_with(next + 1));
        }
        if next + 1 >= CELLS {
            return Some(0);
        }
        let (floor, ceiling) = (-win_with(next + 3), win_with(next + 2));
        if floor >= target {
            return Some(floor);
        }
        if ceiling < target {
            return Some(ceiling);
        }
        if drops.is_power_of_two() {
            let child = position.after(drops);
            let followed = follow_up::ceiling(&child).filter(|ceiling| -ceiling >= target);
            return followed.or_else(|| self.probe(&child, 1 - target)).map(|score| -score);
        }
        if ceiling == target {
            return Some(ceiling - i32::from(!Children::of(position, drops).has_a_trap));
        }
        self.probe_choices(position, position.without_mirror_images(drops), target)
    }

    #[inline(always)]
    fn probe_choices(&mut self, position: &Position, drops: u64, target: i32) -> Option<i32> {
        if let Some(bound) = self.table.verdict(position.key(), target) {
            return Some(bound);
        }
        if self.nodes > self.node_limit {
            return None;
        }
        let children = Children::of(position, drops);
        if children.has_a_trap {
            return Some(win_with(position.played + 3));
        }
        let remembered = children.floor(|child| self.table.ceiling(child.key()));
        if remembered >= target {
            return Some(remembered);
        }
        if target > 0 && !position.has_room_for_a_line() {
            return Some(0);
        }
        if let Some(floor) = children.floor_by_following(target) {
            return Some(floor);
        }

        let (first_node, mut best) = (self.nodes, i32::MIN);
        for child in children.likeliest_first() {
            best = best.max(-self.probe(&child, 1 - target)?);
            if best >= target {
                break;
            }
        }
        self.table.store(position.key(), best, best >= target, self.nodes - first_node);
        Some(best)
    }
}
