//! Monte Carlo tree search, for tables with more than two sides or with hidden tokens.
//!
//! Each round plays one imagined match. The tree branches on moves and on what the
//! mover privately knows, never on the rest of the sample, so no choice leans on a hidden token.

use std::ops::Range;

use super::Format;
use crate::{Rng, Seat};

/// How many different things a mover may privately know: a plain token, or one of five powers.
const CLUES: usize = 6;
/// A move is tried this often before the tree grows beyond it.
const GROWS_AFTER: u32 = 3;
const CURIOSITY: f32 = 0.45;
/// What is left of a result for each move that it lies ahead: win soon, lose late.
const PATIENCE: f32 = 0.99;
/// Imagined moves in one slice of thought.
const SLICE: u32 = 10_000;
/// After this many moves by reflex, an estimate says more than playing on.
const ESTIMATES_AFTER: u32 = 6;

/// A match with nothing hidden, as a bot imagines it.
pub(crate) trait Imagined {
    type Move: Copy;

    fn format(&self) -> Format;
    fn turn(&self) -> Option<Seat>;
    fn winner(&self) -> Option<Seat>;
    /// What only the mover knows, as a number below [`CLUES`].
    fn clue(&self) -> usize {
        0
    }
    /// The moves worth a thought. They depend only on what is public, and on the clue.
    fn candidates(&self) -> Vec<Self::Move>;
    /// A quick, plausible move; `None` once the match is over.
    fn reflex(&self, rng: &mut Rng) -> Option<Self::Move>;
    fn play(&mut self, chosen: Self::Move);
    /// The chance that seat 0's side beats the only other, where a glance can tell.
    fn estimate(&self) -> Option<f32> {
        None
    }
}

struct Branch<M> {
    chosen: M,
    visits: u32,
    reward: f32,
    /// For each clue, the branches that follow; empty until the tree has grown there.
    replies: [Range<u32>; CLUES],
}

pub(crate) struct Tree<M> {
    branches: Vec<Branch<M>>,
    root: Range<u32>,
    slices_left: u32,
}

impl<M: Copy> Tree<M> {
    pub(crate) fn new(world: &impl Imagined<Move = M>, slices: u32, rng: &mut Rng) -> Self {
        let mut tree = Self { branches: Vec::new(), root: 0..0, slices_left: slices };
        tree.root = tree.grow(world, rng);
        tree
    }

    /// Thinks for one slice about matches drawn by `sample`. True once there is no more to do.
    pub(crate) fn think<W: Imagined<Move = M>>(
        &mut self,
        sample: impl Fn(&mut Rng) -> W,
        rng: &mut Rng,
    ) -> bool {
        if self.root.len() < 2 || self.slices_left == 0 {
            return true;
        }
        let (mut moves, mut path) = (0, Vec::new());
        while moves < SLICE {
            moves += self.round(sample(rng), &mut path, rng);
        }
        self.slices_left -= 1;
        self.slices_left == 0
    }

    pub(crate) fn best(&self) -> Option<M> {
        let first_moves = self.among(&self.root).iter();
        first_moves.max_by_key(|branch| branch.visits).map(|branch| branch.chosen)
    }

    fn among(&self, range: &Range<u32>) -> &[Branch<M>] {
        &self.branches[range.start as usize..range.end as usize]
    }

    fn grow(&mut self, world: &impl Imagined<Move = M>, rng: &mut Rng) -> Range<u32> {
        let mut candidates = world.candidates();
        rng.shuffle(&mut candidates);
        let start = self.branches.len() as u32;
        let branch =
            |chosen| Branch { chosen, visits: 0, reward: 0.0, replies: Default::default() };
        self.branches.extend(candidates.into_iter().map(branch));
        start..self.branches.len() as u32
    }

    /// The branch with the best upper bound. A root stands in for the usual logarithm, which
    /// differs between machines.
    fn most_promising(&self, range: &Range<u32>) -> usize {
        let branches = self.among(range);
        let visits: u32 = branches.iter().map(|branch| branch.visits).sum();
        let doubt = CURIOSITY * (visits as f32).sqrt().sqrt().sqrt();
        let mut best = (0, f32::MIN);
        for (index, branch) in (range.start as usize..).zip(branches) {
            if branch.visits == 0 {
                return index;
            }
            let tries = branch.visits as f32;
            let bound = (branch.reward + doubt * tries.sqrt()) / tries;
            if bound > best.1 {
                best = (index, bound);
            }
        }
        best.0
    }

    /// Plays one match down the tree and then by reflex, and returns how many moves it took.
    fn round(
        &mut self,
        mut world: impl Imagined<Move = M>,
        path: &mut Vec<(usize, Seat)>,
        rng: &mut Rng,
    ) -> u32 {
        let mut choices = self.root.clone();
        while let Some(seat) = world.turn().filter(|_| !choices.is_empty()) {
            let index = self.most_promising(&choices);
            world.play(self.branches[index].chosen);
            path.push((index, seat));

            let (branch, clue) = (&self.branches[index], world.clue());
            choices = branch.replies[clue].clone();
            if choices.is_empty() && branch.visits >= GROWS_AFTER && world.turn().is_some() {
                choices = self.grow(&world, rng);
                self.branches[index].replies[clue] = choices.clone();
            }
        }

        let (mut reflexes, mut weight, mut estimate) = (0, 1.0, None);
        while estimate.is_none()
            && let Some(chosen) = world.reflex(rng)
        {
            world.play(chosen);
            (reflexes, weight) = (reflexes + 1, weight * PATIENCE);
            if reflexes >= ESTIMATES_AFTER {
                estimate = world.estimate();
            }
        }

        let (format, moves) = (world.format(), path.len() as u32 + reflexes);
        let draw = 1.0 / f32::from(format.sides());
        for (index, seat) in path.drain(..).rev() {
            let result = match (world.winner(), estimate) {
                (Some(winner), _) => f32::from(format.are_allies(seat, winner)),
                (None, Some(chance)) if format.are_allies(seat, 0) => chance,
                (None, Some(chance)) => 1.0 - chance,
                (None, None) => draw,
            };
            self.branches[index].visits += 1;
            self.branches[index].reward += draw + (result - draw) * weight;
            weight *= PATIENCE;
        }
        moves
    }
}
