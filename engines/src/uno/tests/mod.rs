//! The generic suite, and a table that tests can lay out card by card.

mod calls;
mod messages;
mod mysteries;
mod options;
mod turns;

use super::pile::Facedown;
use super::*;
use crate::suite::{Tested, generic_suite};
use crate::{Bot, Level, Thought};

generic_suite!(Uno);

#[test]
fn a_long_match_does_not_grow() {
    crate::suite::assert_a_long_match_does_not_grow::<Uno>(&[]);
}

impl Tested for Uno {
    const MATCHES: u64 = 1;

    fn redraw_hidden(&self, viewer: Viewer, rng: &mut Rng) -> Self {
        let mut unseen: Vec<Card> = self.view(viewer).unseen().unwrap().iter().collect();
        rng.shuffle(&mut unseen);
        let mut game = self.clone();
        for seat in (0..self.seats()).filter(|&seat| viewer != Viewer::Seat(seat)) {
            let kept = unseen.len() - usize::from(self.place(seat).hand.len());
            game.place_mut(seat).hand = heap(unseen.split_off(kept));
            if seat == self.table.turn {
                game.drawn = self.drawn.and(game.place(seat).hand.iter().next());
            }
        }
        game.pile = Pile::shuffled(unseen, self.pile.mysteries(), rng);
        game.evidence = Evidence { hand: Cards::default(), guilty: rng.chance(50) };
        game.rng = Rng::new(rng.seed());
        game
    }

    fn check_invariants(&self) {
        let facedown = self.pile.cards.iter().filter_map(|facedown| match facedown {
            Facedown::Card(card) => Some(*card),
            Facedown::Mystery => None,
        });
        assert_eq!(facedown.clone().count() as u8 + self.pile.mysteries(), self.pile.len());
        let held = self.places.iter().flat_map(|place| place.hand.iter());
        let all = held.chain(facedown).chain(self.discards.iter()).chain([self.table.top]);
        assert_eq!(heap(all), Cards::deck());
        for (seat, place) in (0..).zip(&self.places) {
            assert!(!place.called || self.table.call_counts(seat, place.hand.len()), "{self:?}");
        }
        let is_threatened = matches!(self.table.phase, Phase::Stack | Phase::Challenge);
        assert_eq!(self.table.pending > 0, is_threatened);
        assert!(self.drawn.is_none_or(|card| self.place(self.table.turn).hand.kinds().has(card)));
        assert_eq!(self.next_deal.is_some(), self.table.phase == Phase::RoundOver);
    }

    fn weight(action: &Action) -> u32 {
        match action {
            Action::Play { colour: None, .. } => 800,
            Action::Play { .. } | Action::Challenge => 100,
            Action::Draw | Action::Pass => 100,
            Action::Uno => 60,
            Action::ContreUno => 1,
        }
    }
}

pub(super) const ANN: Seat = 0;
pub(super) const BEN: Seat = 1;
pub(super) const CAL: Seat = 2;

pub(super) fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn heap(cards: impl IntoIterator<Item = Card>) -> Cards {
    let mut heap = Cards::default();
    cards.into_iter().for_each(|card| heap.add(card));
    heap
}

fn cards(names: &str) -> Cards {
    heap(names.split_whitespace().map(card))
}

/// `"red_5"`, or `"wild blue"`.
pub(super) fn play(words: &str) -> Action {
    let (name, named) = words.split_once(' ').unwrap_or((words, ""));
    Action::Play { card: card(name), colour: Colour::ALL.into_iter().find(|it| it.id() == named) }
}

#[derive(Clone)]
pub(super) struct Scene {
    pub(super) game: Uno,
    pub(super) events: Events<Event>,
    now: Millis,
}

impl Scene {
    /// Ann is to play on a red 5. The pile holds every other card, and no mystery card.
    pub(super) fn new(hands: &[&str]) -> Self {
        Self::with(&[], hands)
    }

    pub(super) fn with(switches: &[&str], hands: &[&str]) -> Self {
        let pairs: Vec<_> = switches.iter().map(|&key| (key, "on")).collect();
        let setup = Setup::parse(&Uno::INFO, hands.len() as u8, &pairs).unwrap();
        let mut game = Uno::new(&setup, Seed::default()).unwrap();
        (game.table.top, game.table.colour) = (card("red_5"), Colour::Red);
        let mut rest = Cards::deck();
        rest.remove(game.table.top);
        for (place, hand) in game.places.iter_mut().zip(hands) {
            place.hand = cards(hand);
            assert!(place.hand.iter().all(|card| rest.remove(card)), "too many of {hand}");
        }
        game.pile = Pile::shuffled(rest.iter(), 0, &mut game.rng);
        Self { game, events: Events::default(), now: 0 }
    }

    /// Brings these to the top of the pile, the first one uppermost. `?` is a mystery card.
    pub(super) fn on_pile(mut self, names: &str) -> Self {
        let (mut rest, mut top) = (std::mem::take(&mut self.game.pile.cards), Vec::new());
        for name in names.split_whitespace().rev() {
            let wanted = name.parse().map_or(Facedown::Mystery, Facedown::Card);
            if wanted != Facedown::Mystery {
                rest.remove(rest.iter().position(|&it| it == wanted).unwrap());
            }
            top.push(wanted);
        }
        self.game.pile = Pile::shuffled([], names.matches('?').count() as u8, &mut self.game.rng);
        self.game.pile.cards = [rest, top].concat();
        self
    }

    /// Moves the whole pile to the discards, or to a hand.
    fn empty_pile(mut self, into: Option<Seat>) -> Self {
        for facedown in std::mem::take(&mut self.game.pile.cards) {
            let Facedown::Card(card) = facedown else { panic!("a mystery card cannot be kept") };
            match into {
                Some(seat) => self.game.place_mut(seat).hand.add(card),
                None => self.game.discards.add(card),
            }
        }
        self
    }

    fn attempt(&mut self, input: Input<Action>) -> Result<(), Refusal> {
        self.events.clear();
        let verdict = self.game.apply(input, self.now, &mut self.events);
        self.game.check_invariants();
        verdict
    }

    #[track_caller]
    pub(super) fn act(&mut self, seat: Seat, action: Action) -> &mut Self {
        assert_eq!(self.attempt(Input::Seat(seat, action)), Ok(()), "{action:?}");
        self
    }

    #[track_caller]
    pub(super) fn play(&mut self, seat: Seat, words: &str) -> &mut Self {
        self.act(seat, play(words))
    }

    #[track_caller]
    fn refusal(&mut self, seat: Seat, action: Action) -> Refusal {
        self.attempt(Input::Seat(seat, action)).unwrap_err()
    }

    fn wait(&mut self, millis: Millis) -> &mut Self {
        self.now += millis;
        self
    }

    fn sizes(&self) -> Vec<u8> {
        self.game.places.iter().map(|place| place.hand.len()).collect()
    }

    pub(super) fn turn(&self) -> Seat {
        self.game.table.turn
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.game.outcome().map(|outcome| outcome.winners)
    }

    pub(super) fn heard(&self, viewer: Viewer) -> Vec<Event> {
        self.events.seen_by(viewer).copied().collect()
    }

    /// As the room does for a timer or an absence: a fresh Normal bot answers the open prompt.
    fn let_a_bot_move(&mut self) {
        let (seat, prompt) = (self.turn(), self.game.prompt(self.turn()));
        let mut bot = Level::Normal.bot::<Uno>(Seed::default());
        while self.game.prompt(seat) == prompt {
            let view = self.game.view(Viewer::Seat(seat));
            bot.observe(&view, &[]);
            let Thought::Act { action, .. } = bot.think(&view) else { panic!("no move") };
            self.act(seat, action);
        }
    }
}
