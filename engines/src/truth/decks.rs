//! The hidden side of the cards: the order of each pool, and the words of custom questions.

use std::collections::BTreeMap;

use super::view::fitted;
use super::{
    BuiltIn, Card, Event, Kind, Language, Phase, Pool, PublicQuestion, QUESTION_LENGTH, Question,
    Refusal, Truth,
};
use crate::{Events, Seat};

/// The NORMAL theme has one pointed round in each block of this many.
const BLOCK: u32 = 4;
/// How deep a question added before free play may lie. Otherwise it is the number of rounds.
const FREE_PLAY_DEPTH: u32 = 12;
const MID_GAME_DEPTH: usize = 3;
pub const PUBLIC_QUESTIONS_A_TABLE: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Decks {
    /// What is left of each pool, with the top last.
    pub(super) stacks: [Vec<Card>; 3],
    /// The words of each custom question, by id.
    pub(super) words: BTreeMap<u32, String>,
    public: Vec<Card>,
    pub(super) pointed_round: u32,
    next_id: u32,
}

impl Truth {
    pub(super) fn add_question(
        &mut self,
        author: Seat,
        pool: Pool,
        text: &str,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let text = fitted(text, QUESTION_LENGTH).ok_or(Refusal::QuestionLength)?;
        let folded = text.to_lowercase();
        if self.decks.words.values().any(|other| other.to_lowercase() == folded) {
            return Err(Refusal::DuplicateQuestion);
        }
        let id = self.decks.next_id;
        self.decks.next_id += 1;
        self.decks.words.insert(id, text.clone());
        self.table.questions.push(Question { id, author, pool });
        if self.table.phase != Phase::Setup {
            let stack = &mut self.decks.stacks[pool as usize];
            let reach = if pool == Pool::Normal { 1 } else { MID_GAME_DEPTH };
            let at = stack.len().saturating_sub(self.rng.index(reach));
            stack.insert(at, Card::Custom { author, pool, text });
        }
        events.tell_all(Event::QuestionAdded { author, pool });
        Ok(())
    }

    /// Leaves out those that are malformed, already at the table, or past its limit.
    pub(super) fn mix_in(&mut self, questions: Vec<PublicQuestion>) {
        for question in questions {
            let Some(text) = fitted(&question.text, QUESTION_LENGTH) else { continue };
            let (decks, folded) = (&mut self.decks, text.to_lowercase());
            let public = decks.public.iter().map(|card| card.words(Language::English));
            let mut known = public.chain(decks.words.values().map(String::as_str));
            if decks.public.len() >= PUBLIC_QUESTIONS_A_TABLE
                || known.any(|other| other.to_lowercase() == folded)
            {
                continue;
            }
            let card = Card::Public(PublicQuestion { text, ..question });
            if self.table.phase != Phase::Setup {
                let stack = &mut decks.stacks[card.pool() as usize];
                stack.insert(self.rng.index(stack.len() + 1), card.clone());
            }
            decks.public.push(card);
        }
    }

    pub(super) fn remove_questions(
        &mut self,
        unwanted: impl Fn(&Question) -> bool,
        events: &mut Events<Event>,
    ) {
        for question in self.table.questions.extract_if(.., |question| unwanted(question)) {
            self.decks.words.remove(&question.id);
            events.tell_all(Event::QuestionRemoved { author: question.author });
        }
    }

    pub(super) fn words_of(&self, question: &Question) -> String {
        self.decks.words[&question.id].clone()
    }

    /// Shuffles each pool, with its custom questions where they are likely to come up.
    pub(super) fn stack_decks(&mut self) {
        for pool in Pool::ALL {
            let (mut stack, customs) = (self.stock_cards(pool), self.custom_cards(pool));
            self.rng.shuffle(&mut stack);
            // So few NORMAL cards are drawn that any lower place would be out of reach.
            let depth = match pool {
                Pool::Normal => 0,
                _ => self.table.options.rounds.unwrap_or(FREE_PLAY_DEPTH) as usize,
            };
            let untouched = stack.len() - depth.saturating_sub(customs.len());
            stack.extend(customs);
            self.rng.shuffle(&mut stack[untouched..]);
            self.decks.stacks[pool as usize] = stack;
        }
    }

    pub(super) fn plan_round(&mut self, number: u32) {
        if number % BLOCK == 1 {
            self.decks.pointed_round = number + self.rng.below(BLOCK);
        }
    }

    pub(super) fn draw_card(&mut self, round: u32) -> Card {
        let pool = match self.table.options.theme {
            Pool::Normal if round != self.decks.pointed_round => Pool::Clean,
            theme => theme,
        };
        if self.decks.stacks[pool as usize].is_empty() {
            let mut stack = [self.stock_cards(pool), self.custom_cards(pool)].concat();
            self.rng.shuffle(&mut stack);
            // A swap must not bring back the very card that it replaces.
            if stack.last() == self.table.card() {
                stack.rotate_right(1);
            }
            self.decks.stacks[pool as usize] = stack;
        }
        self.decks.stacks[pool as usize].pop().expect("every pool has built-in questions")
    }

    /// The built-in cards and the public ones.
    fn stock_cards(&self, pool: Pool) -> Vec<Card> {
        let dares = BuiltIn::all(pool, Kind::Dare).filter(|_| self.table.options.dares);
        let public = self.decks.public.iter().filter(|card| card.pool() == pool).cloned();
        BuiltIn::all(pool, Kind::Question).chain(dares).map(Card::BuiltIn).chain(public).collect()
    }

    fn custom_cards(&self, pool: Pool) -> Vec<Card> {
        let card =
            |it: &Question| Card::Custom { author: it.author, pool, text: self.words_of(it) };
        self.table.questions.iter().filter(|question| question.pool == pool).map(card).collect()
    }
}
