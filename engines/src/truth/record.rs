//! What is remembered of the rounds played: each seat's counters, and the recap.

use std::collections::{BTreeMap, VecDeque};

use super::{Pool, Round};

const RECAP_ROUNDS: usize = 100;
/// Enough for 20 rounds with the longest words in any script.
const RECAP_BYTES: usize = 56_000;

/// The latest rounds, as many as fit in a view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Recap(VecDeque<Round>);

impl Recap {
    pub(super) fn push(&mut self, round: Round) {
        self.0.push_back(round);
        while self.0.len() > RECAP_ROUNDS || self.bytes() > RECAP_BYTES {
            self.0.pop_front();
        }
    }

    pub(super) fn rounds(&self) -> Vec<Round> {
        self.0.iter().cloned().collect()
    }

    fn bytes(&self) -> usize {
        self.0.iter().flat_map(Round::typed_words).map(|(text, _)| text.len()).sum()
    }
}

/// Answers given with no skip between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Run {
    current: u32,
    longest: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Counters {
    /// Was here at some time after the start.
    pub(super) took_part: bool,
    pub(super) rounds_judged: u32,
    pub(super) own_questions_answered: u32,
    answers: u32,
    run: Run,
    runs_by_pool: [Run; 3],
}

impl Counters {
    pub(super) fn note_answer(&mut self, pool: Pool) {
        self.answers += 1;
        for run in [&mut self.run, &mut self.runs_by_pool[pool as usize]] {
            run.current += 1;
            run.longest = run.longest.max(run.current);
        }
    }

    pub(super) fn note_skip(&mut self, pool: Pool) {
        (self.run.current, self.runs_by_pool[pool as usize].current) = (0, 0);
    }

    pub(super) fn by_name(&self, score: u32, completed_as_chef: bool) -> BTreeMap<String, u32> {
        let overall = [
            ("games_played", self.took_part.into()),
            ("answers", self.answers),
            ("valid_answers", score),
            ("longest_run", self.run.longest),
            ("own_questions_answered", self.own_questions_answered),
            ("rounds_judged", self.rounds_judged),
            ("completed_as_chef", completed_as_chef.into()),
        ];
        let by_pool = Pool::ALL.map(|pool| {
            (format!("longest_run_{}", pool.id()), self.runs_by_pool[pool as usize].longest)
        });
        overall.map(|(name, count)| (name.to_owned(), count)).into_iter().chain(by_pool).collect()
    }
}
