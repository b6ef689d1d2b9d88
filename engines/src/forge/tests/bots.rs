use super::*;
use crate::Level;
use crate::connect4::tests::{decision, duels};

fn choice(level: Level, scene: &Scene, seed: u64) -> Action {
    decision::<Forge>(level, &scene.game.view(scene.turn().into()), seed)
}

#[test]
fn normal_and_hard_win_with_their_powers() {
    for level in [Level::Normal, Level::Hard] {
        for (columns, power) in [
            ("A A A BB", Power::PassThrough),
            ("A A A BA", Power::Destruction),
            ("A A - - - BB", Power::DoubleTurn),
        ] {
            let mut scene = Scene::duel(columns).charge(A, &[power]);
            while scene.turn() == Some(A) {
                scene.play(A, choice(level, &scene, 1));
            }
            assert_eq!(scene.winners(), [A], "{level} with a {power}");
        }
    }
}

#[test]
fn normal_and_hard_stop_two_threats_with_a_drop_and_a_block() {
    for level in [Level::Normal, Level::Hard] {
        let mut scene = Scene::duel("- BA BA B").charge(A, &[Power::ColumnBlock]);
        let first = choice(level, &scene, 1);
        let second = choice(level, scene.play(A, first), 1);
        assert!(matches!(
            (first, second),
            (Action::Drop(1), Action::Block(5)) | (Action::Drop(5), Action::Block(1))
        ));
    }
}

#[test]
fn normal_clearly_beats_easy() {
    let tally = duels("forge", [Level::Normal, Level::Easy], 200);
    assert!(tally.wins[0] > 170, "{tally:?}");
}

#[test]
fn hard_beats_normal() {
    let tally = duels("forge", [Level::Hard, Level::Normal], 8);
    assert!(tally.stalled == 0 && tally.wins[0] > tally.wins[1], "{tally:?}");
}
