//! The generic suite, and a table that tests can drive a round at a time.

mod cards;
mod people;
mod rounds;

use super::*;
use crate::suite::{Tested, generic_suite};

generic_suite!(Truth);

#[test]
fn a_long_match_does_not_grow() {
    crate::suite::assert_a_long_match_does_not_grow::<Truth>(&[("rounds", "free")]);
}

impl Tested for Truth {
    const MATCHES: u64 = 1;

    fn redraw_hidden(&self, viewer: Viewer, rng: &mut Rng) -> Self {
        let mut game = self.clone();
        for question in self.table.questions.iter().filter(|it| viewer != Viewer::Seat(it.author)) {
            game.decks.words.insert(question.id, format!("Other words {}", rng.below(1000)));
        }
        game.decks.stacks.iter_mut().for_each(|stack| rng.shuffle(stack));
        game.decks.pointed_round += rng.below(4);
        game.rng = Rng::new(rng.seed());
        game
    }

    fn check_invariants(&self) {
        let table = &self.table;
        assert!(self.decks.words.keys().eq(table.questions.iter().map(|question| &question.id)));
        for (pool, stack) in Pool::ALL.into_iter().zip(&self.decks.stacks) {
            assert!(stack.iter().all(|card| card.pool() == pool));
        }
        assert_eq!(
            self.deadline.is_some(),
            matches!(table.phase, Phase::Spinning | Phase::Reading)
        );
        let is_idle = matches!(table.phase, Phase::Setup | Phase::BetweenRounds | Phase::Over);
        assert_eq!(table.picked().is_none(), is_idle);
        if let Some(picked) = table.picked() {
            assert!(
                table.is_present(picked) && ![table.chef, table.referee()].contains(&Some(picked))
            );
        }
        if let Some(round) = &table.round {
            assert!(table.people.iter().map(|person| person.score).sum::<u32>() <= round.number);
            assert!(table.options.rounds.is_none_or(|rounds| round.number <= rounds));
        }
    }

    fn weight(action: &Action) -> u32 {
        match action {
            Action::Stop => 1,
            Action::AddQuestion { .. } | Action::NameChef { .. } => 10,
            _ => 400,
        }
    }
}

const CHEF: Seat = 0;
const ANN: Seat = 1;
const BEN: Seat = 2;
const CAL: Seat = 3;
const DEE: Seat = 4;
const VALID: Action = Action::Judge { valid: true };

fn add(pool: Pool, text: &str) -> Action {
    Action::AddQuestion { pool, text: text.to_owned() }
}

fn typed(text: &str) -> Action {
    Action::Answer { text: text.to_owned() }
}

#[derive(Clone)]
struct Scene {
    game: Truth,
}

impl Scene {
    /// Four people before the start. The owner, in seat 0, is chef.
    fn new(options: &[(&str, &str)], seed: u8) -> Self {
        let mut scene = Self::without_chef(options, seed);
        scene.act(CHEF, Action::ClaimChef);
        scene
    }

    fn without_chef(options: &[(&str, &str)], seed: u8) -> Self {
        let setup = Setup::parse(&Truth::INFO, 4, options).unwrap();
        Self { game: Truth::new(&setup, [seed; 32]).unwrap() }
    }

    fn attempt(&mut self, input: Input<Action>) -> Result<(), Refusal> {
        let verdict = self.game.apply(input, 0, &mut Events::default());
        self.game.check_invariants();
        verdict
    }

    #[track_caller]
    fn act(&mut self, seat: Seat, action: Action) -> &mut Self {
        assert_eq!(self.attempt(Input::Seat(seat, action)), Ok(()));
        self
    }

    #[track_caller]
    fn room(&mut self, action: RoomAction) -> &mut Self {
        assert_eq!(self.attempt(Input::Room(action)), Ok(()));
        self
    }

    #[track_caller]
    fn refusal(&mut self, seat: Seat, action: Action) -> Refusal {
        self.attempt(Input::Seat(seat, action)).unwrap_err()
    }

    /// Begins or spins, as is due.
    fn spin(&mut self) -> &mut Self {
        match self.game.table.phase {
            Phase::Setup => self.act(self.game.table.owner.unwrap(), Action::Begin),
            _ => self.act(self.game.table.referee().unwrap(), Action::Spin),
        }
    }

    /// Goes on until the next round's answers open, and returns its player.
    fn ask(&mut self) -> Seat {
        self.spin().room(RoomAction::Time).room(RoomAction::Time).round().player
    }

    /// The same, with the bottle rigged.
    fn ask_of(&mut self, player: Seat) -> &mut Self {
        for (seat, person) in (0..).zip(&mut self.game.table.people) {
            person.picks = u32::from(seat != player);
        }
        assert_eq!(self.ask(), player);
        self
    }

    /// Ends the open round with this verdict, or with a skip.
    fn settle(&mut self, valid: Option<bool>) -> &mut Self {
        let (player, referee) = (self.round().player, self.game.table.referee().unwrap());
        match valid {
            Some(valid) => {
                self.act(player, Action::AnswerAloud).act(referee, Action::Judge { valid })
            }
            None => self.act(player, Action::Skip),
        }
    }

    /// Skips this many rounds, and returns their cards.
    fn skip_rounds(&mut self, rounds: usize) -> Vec<Card> {
        let skip = |_| {
            self.ask();
            self.settle(None).round().card.clone().unwrap()
        };
        (0..rounds).map(skip).collect()
    }

    fn round(&self) -> &Round {
        self.game.table.round.as_ref().unwrap()
    }

    fn scores(&self) -> Vec<u32> {
        self.game.table.people.iter().map(|person| person.score).collect()
    }

    fn set_picks(&mut self, picks: [u32; 3]) -> &mut Self {
        (ANN..).zip(picks).for_each(|(seat, picks)| self.game.person_mut(seat).picks = picks);
        self
    }

    fn stopped(&self) -> Outcome {
        self.clone().room(RoomAction::Stop).game.outcome().unwrap()
    }
}
