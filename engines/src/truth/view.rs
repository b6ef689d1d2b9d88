//! What one person may see.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::table::QUESTIONS_A_TABLE;
use super::{Answer, Card, Round, Table, Truth};
use crate::{Game, Seat, tidy};

/// In characters, once tidied.
pub const QUESTION_LENGTH: RangeInclusive<usize> = 5..=200;
/// In characters, once tidied.
pub const ANSWER_LENGTH: RangeInclusive<usize> = 1..=500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnQuestion {
    pub id: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Seat>,
    /// The chef moved on from the last round.
    pub complete: bool,
    /// Every round, except that a long free play keeps only its latest.
    pub recap: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    pub table: Table,
    /// The words of this seat's own custom questions, until the game is over.
    pub own_questions: Vec<OwnQuestion>,
    pub ending: Option<Ending>,
}

/// `text` tidied, if it then has an allowed length.
pub(super) fn fitted(text: &str, length: RangeInclusive<usize>) -> Option<String> {
    Some(tidy(text)).filter(|text| length.contains(&text.chars().count()))
}

impl Round {
    /// The custom question and the typed answer, each with the length that it must have.
    pub(super) fn typed_words(&self) -> impl Iterator<Item = (&str, RangeInclusive<usize>)> {
        let question = match &self.card {
            Some(Card::Custom { text, .. }) => Some((text.as_str(), QUESTION_LENGTH)),
            Some(Card::Public(question)) => Some((question.text.as_str(), QUESTION_LENGTH)),
            _ => None,
        };
        let answer = match &self.answer {
            Some(Answer::Typed { text }) => Some((text.as_str(), ANSWER_LENGTH)),
            _ => None,
        };
        question.into_iter().chain(answer)
    }
}

impl View {
    pub(super) fn is_sound(&self) -> bool {
        let table = &self.table;
        let rounds = || table.round.iter().chain(self.ending.iter().flat_map(|it| &it.recap));
        let mut seats = [self.seat, table.owner, table.chef]
            .into_iter()
            .chain(self.ending.iter().map(|ending| ending.winner))
            .chain(rounds().map(|round| round.card.as_ref().and_then(Card::author)))
            .flatten()
            .chain(rounds().map(|round| round.player))
            .chain(table.questions.iter().map(|question| question.author));
        let mut words = rounds()
            .flat_map(Round::typed_words)
            .chain(self.own_questions.iter().map(|it| (it.text.as_str(), QUESTION_LENGTH)));
        u8::try_from(table.people.len()).is_ok_and(|seats| Truth::INFO.seats.contains(&seats))
            && table.questions.len() <= QUESTIONS_A_TABLE
            && seats.all(|seat| table.seats().contains(&seat))
            && words.all(|(text, length)| fitted(text, length).is_some_and(|tidied| tidied == text))
    }
}
