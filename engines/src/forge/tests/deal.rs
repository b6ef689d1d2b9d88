//! Reserves, and who may know what of them.

use std::collections::BTreeMap;

use super::*;
use crate::Setup;
use crate::forge::reserve::Odds;

pub(super) fn dealt(format: Format, rng: &mut Rng) -> Forge {
    let teams = if format == Format::Teams { "on" } else { "off" };
    let setup = Setup::parse(&Forge::INFO, format.seats(), &[("teams", teams)]).unwrap();
    Forge::new(&setup, rng.seed()).unwrap()
}

fn charged(tokens: &[Option<Power>]) -> usize {
    tokens.iter().flatten().count()
}

#[test]
fn each_format_has_its_board_reserve_and_charged_tokens() {
    let mut rng = Rng::numbered(1, 0);
    for (format, size, reserve, counts) in [
        (Format::Duel, (7, 6), 16, [3, 4, 5]),
        (Format::Three, (9, 7), 14, [3, 4, 5]),
        (Format::Four, (10, 8), 12, [2, 3, 4]),
        (Format::Teams, (8, 7), 12, [2, 3, 4]),
    ] {
        let view = dealt(format, &mut rng).view(Viewer::Watcher);
        assert_eq!((view.columns.width(), view.columns.height()), size);
        assert!(view.reserves.iter().all(|public| public.tokens_left == reserve));

        let mut seen = BTreeMap::new();
        for _ in 0..3000 {
            let tokens = dealt(format, &mut rng).reserves[1];
            assert_eq!(charged(&tokens[reserve.into()..]), 0);
            *seen.entry(charged(&tokens)).or_insert(0) += 1;
        }
        assert!(seen.keys().eq(&counts), "{seen:?}");
        assert!(seen.values().all(|times| (900..1100).contains(times)), "{seen:?}");
    }
}

#[test]
fn powers_follow_their_weights_and_sit_anywhere() {
    let mut rng = Rng::numbered(2, 0);
    let (mut first_powers, mut places) = ([0_i32; 5], [0; 16]);
    for _ in 0..12_000 {
        let tokens = dealt(Format::Duel, &mut rng).reserves[0];
        first_powers[*tokens.iter().flatten().next().unwrap() as usize] += 1;
        places.iter_mut().zip(tokens).for_each(|(times, token)| *times += charged(&[token]));
    }
    let mut gaps =
        first_powers.iter().zip([3000, 3000, 2000, 2000, 2000]).map(|(seen, due)| seen - due);
    assert!(gaps.all(|gap| gap.abs() < 150), "{first_powers:?}");
    assert!(places.iter().all(|times| (2800..3200).contains(times)), "{places:?}");
}

#[test]
fn guesses_hold_as_many_powers_as_real_deals_that_start_alike() {
    let mut rng = Rng::numbered(3, 0);
    let odds = Odds::new(16, 6, [Power::DoubleTurn; 2].into_iter().chain([Power::Destruction]));
    let (mut real, mut guessed) = (0, 0);
    for _ in 0..4000 {
        let mut deals = std::iter::repeat_with(|| dealt(Format::Duel, &mut rng).reserves[0]);
        let mut tokens = deals.find(|tokens| charged(&tokens[..6]) == 3).unwrap();
        real += charged(&tokens[6..]);
        odds.draw(&mut tokens, &mut rng);
        guessed += charged(&tokens[6..]);
        assert!(!tokens[6..].contains(&Some(Power::DoubleTurn)));
    }
    assert!(real.abs_diff(guessed) < 200, "{real} against {guessed}");
}

#[test]
fn only_its_owner_sees_the_next_token() {
    let game = Scene::new(Format::Teams, "").charge(A, &[Power::DoubleTurn]).game;
    assert_eq!(game.view(Viewer::Seat(A)).next_power, Some(Power::DoubleTurn));
    for viewer in [Viewer::Seat(B), Viewer::Seat(C), Viewer::Watcher] {
        assert_eq!(game.view(viewer), Scene::new(Format::Teams, "").game.view(viewer));
    }
}
