//! What is remembered of the rounds played: each seat's counters, and the recap.

use std::collections::{BTreeMap, VecDeque};

use super::{Pool, Round};

const RECAP_ROUNDS: usize = 100;
/// Enough for 20 rounds with the longest words in any script.
const RECAP_BYTES: usize = 56_000;

/// The latest rounds, as many as fit in a view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Recap {
    rounds: VecDeque<Round>,
    typed_bytes: usize,
}

impl Recap {
    pub(super) fn push(&mut self, round: Round) {
        self.typed_bytes += typed_bytes(&round);
        self.rounds.push_back(round);
        while (self.rounds.len() > RECAP_ROUNDS || self.typed_bytes > RECAP_BYTES)
            && let Some(oldest) = self.rounds.pop_front()
        {
            self.typed_bytes -= typed_bytes(&oldest);
        }
    }

    pub(super) fn rounds(&self) -> Vec<Round> {
        self.rounds.iter().cloned().collect()
    }
}

fn typed_bytes(round: &Round) -> usize {
    round.typed_words().map(|(text, _)| text.len()).sum()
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
