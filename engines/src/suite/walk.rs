//! Random matches, one input at a time.

use super::{Tested, setups};
use crate::{Events, Input, Millis, Rng, RoomAction, Seat, Seed, Setup, Viewer};

const LONGEST_MATCH: usize = 50_000;
const ENDLESS_STOPS_AFTER: usize = 300;

pub(super) struct Walk<G: Tested> {
    pub(super) setup: Setup,
    pub(super) seed: Seed,
    pub(super) game: G,
    pub(super) now: Millis,
    pub(super) log: Vec<(Millis, Input<G::Action>)>,
    pub(super) events: Events<G::Event>,
    pub(super) rng: Rng,
}

impl<G: Tested> Walk<G> {
    pub(super) fn new(setup: Setup, mut rng: Rng) -> Self {
        let seed = rng.seed();
        let game = G::new(&setup, seed).unwrap();
        Self { setup, seed, game, now: 0, log: Vec::new(), events: Events::default(), rng }
    }

    pub(super) fn seats(&self) -> std::ops::Range<Seat> {
        0..self.setup.seats()
    }

    pub(super) fn viewers(&self) -> impl Iterator<Item = Viewer> + use<G> {
        self.seats().map(Viewer::Seat).chain([Viewer::Watcher])
    }

    /// The legal actions of a seat, with fresh words wherever text goes.
    pub(super) fn playable(&self, seat: Seat) -> Vec<G::Action> {
        let mut actions = G::legal(&self.game.view(Viewer::Seat(seat)));
        for text in actions.iter_mut().filter_map(G::text_mut) {
            assert_eq!(text, "", "listed actions leave their text empty");
            *text = format!("Words number {}", self.log.len());
        }
        actions
    }

    /// Makes one random input. False once the match is over.
    pub(super) fn step(&mut self) -> bool {
        if self.game.outcome().is_some() {
            return false;
        }
        assert!(self.log.len() < LONGEST_MATCH, "{:?} does not end", self.setup);
        self.now += u64::from(self.rng.below(1500));
        let input = self.random_input();
        self.events.clear();
        let verdict = self.game.apply(input.clone(), self.now, &mut self.events);
        assert_eq!(verdict, Ok(()), "{input:?} in {:?}", self.game);
        self.log.push((self.now, input));
        true
    }

    fn random_input(&mut self) -> Input<G::Action> {
        if self.game.is_endless() && self.log.len() >= ENDLESS_STOPS_AFTER {
            return Input::Room(RoomAction::Stop);
        }
        let mut inputs: Vec<(u32, Input<G::Action>)> = Vec::new();
        for seat in self.seats() {
            inputs.extend(
                self.playable(seat)
                    .into_iter()
                    .map(|action| (G::weight(&action), Input::Seat(seat, action))),
            );
        }
        let total: u32 = inputs.iter().map(|(weight, _)| weight).sum();
        if self.game.deadline().is_some() && (total == 0 || self.rng.chance(70)) {
            return Input::Room(RoomAction::Time);
        }
        assert!(total > 0, "nobody can move in {:?}", self.game);
        let mut ticket = self.rng.below(total);
        let drawn = inputs
            .into_iter()
            .find(|(weight, _)| ticket.checked_sub(*weight).map(|rest| ticket = rest).is_none());
        drawn.unwrap().1
    }
}

/// Fresh matches of every setup.
pub(super) fn walks<G: Tested>() -> impl Iterator<Item = Walk<G>> {
    (0..).zip(setups::<G>()).flat_map(|(number, setup)| {
        (0..G::MATCHES).map(move |round| {
            Walk::new(setup.clone().with_rematch(round as u32), Rng::numbered(number, round))
        })
    })
}

/// Calls `check` on states of every walk: the first, the last, and about one in `sparsity` between.
pub(super) fn each_state<G: Tested>(sparsity: u32, mut check: impl FnMut(&Walk<G>, &mut Rng)) {
    let mut rng = Rng::numbered(0, u64::MAX);
    for mut walk in walks::<G>() {
        check(&walk, &mut rng);
        while walk.step() {
            if rng.below(sparsity) == 0 || walk.game.outcome().is_some() {
                check(&walk, &mut rng);
            }
        }
    }
}
