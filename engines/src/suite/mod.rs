//! The checks that any game must pass, at every seat count and with every mix of options.
//! A game implements [`Tested`] and calls [`generic_suite!`].

mod checks;
mod growth;
mod walk;

pub(crate) use checks::*;
pub(crate) use growth::assert_a_long_match_does_not_grow;

use crate::{Game, Rng, Seed, Settings, Setup, Values, Viewer};

/// What the suite needs to know of a game beyond its contract.
pub(crate) trait Tested: Game + PartialEq + std::fmt::Debug {
    /// Matches to play for each setup.
    const MATCHES: u64 = 4;

    /// The same match, with everything that `viewer` cannot see drawn afresh.
    fn redraw_hidden(&self, viewer: Viewer, rng: &mut Rng) -> Self;

    /// Panics if a card or token has been lost or made, or the state is otherwise impossible.
    fn check_invariants(&self);

    /// How likely the random policy is to choose this action, beside the others that are legal.
    fn weight(_action: &Self::Action) -> u32 {
        1
    }
}

/// Every seat count with every mix of options that the game accepts.
pub(crate) fn setups<G: Game>() -> Vec<Setup> {
    let mut mixes = vec![Settings::defaults(&G::INFO)];
    for spec in G::INFO.options {
        let values = match spec.values {
            Values::Switch => &["off", "on"],
            Values::OneOf(values) => values,
        };
        let with = |mix: &Settings, value| {
            let mut mix = mix.clone();
            mix.set(&G::INFO, spec.key, value).unwrap();
            mix
        };
        mixes = mixes.iter().flat_map(|mix| values.iter().map(|value| with(mix, value))).collect();
    }
    let mut setups = Vec::new();
    for seats in G::INFO.seats {
        let all = mixes.iter().map(|mix| Setup::new(&G::INFO, seats, mix).unwrap());
        let before = setups.len();
        setups.extend(all.filter(|setup| G::new(setup, Seed::default()).is_ok()));
        assert!(setups.len() > before, "no options work with {seats} seats");
    }
    setups
}

/// Declares the suite's tests for one game.
macro_rules! generic_suite {
    ($game:ty) => {
        $crate::suite::generic_suite!(
            $game:
            random_matches_end_and_lose_nothing,
            the_same_seed_and_log_give_the_same_match,
            every_listed_action_is_accepted,
            any_other_action_is_refused_and_changes_nothing,
            hidden_state_never_reaches_a_view,
            a_prompt_is_never_repeated,
            messages_survive_postcard_and_json,
            damaged_messages_never_panic,
            bots_finish_their_matches,
            a_bot_can_take_over_in_mid_match
        );

        #[test]
        fn the_seeded_transcript_is_unchanged() {
            insta::assert_snapshot!("transcript", $crate::suite::transcript::<$game>());
        }
    };
    ($game:ty: $($check:ident),+) => {
        $(#[test]
        fn $check() {
            $crate::suite::$check::<$game>();
        })+
    };
}
pub(crate) use generic_suite;
