//! Who wins, who plays next, and how a match runs out.

use super::*;
use Power::*;

#[test]
fn example_6_partners_tokens_combine_and_both_win() {
    let mut scene = Scene::new(Format::Teams, "A C A");
    assert_eq!(scene.drop(A, 8).drop(B, 8).drop(C, 4).winners(), [A, C]);
}

#[test]
fn example_7_the_mover_wins_when_both_sides_get_a_line() {
    let mut scene = Scene::duel("AB AB AB B").charge(A, &[PassThrough]);
    assert_eq!(scene.drop(A, 4).winners(), [A]);
}

#[test]
fn a_line_for_an_opponent_alone_is_their_win() {
    let mut scene = Scene::duel("AB BB AB B").charge(A, &[PassThrough]);
    assert_eq!(scene.drop(A, 4).winners(), [B]);
}

#[test]
fn among_opponents_the_first_after_the_mover_wins() {
    // Lifting column 4 gives A row 2, and C row 3.
    let mut scene = Scene::new(Format::Four, "BAC DAC BAC AC").charge(B, &[PassThrough]);
    assert_eq!(scene.drop(A, 10).drop(B, 4).winners(), [C]);
}

#[test]
fn the_caster_is_the_mover_when_a_column_falls() {
    // B's token goes in under A's, so the fall gives B row 1 and A row 2.
    let mut scene =
        Scene::duel("BA BA BA A").with_tokens_left([1, 5, 0, 0]).charge(A, &[GravityFlip]);
    scene.drop(A, 7).flip(A, 4).drop(B, 4);
    assert_eq!(scene.events[1], Event::Skipped { seat: A });
    assert_eq!(scene.winners(), [A]);
}

#[test]
fn a_line_on_landing_ends_the_match_before_the_power() {
    let mut scene = Scene::duel("AB AB A").charge(A, &[Destruction]);
    assert_eq!(scene.drop(A, 4).winners(), [A]);
    assert_eq!(scene.game.view(Viewer::Seat(A)).aiming, None);
}

#[test]
fn the_very_last_token_still_uses_its_power() {
    let mut scene =
        Scene::duel("A A A BA").with_tokens_left([1, 0, 0, 0]).charge(A, &[Destruction]);
    assert_eq!(scene.drop(A, 7).turn(), Some(A));
    assert_eq!(scene.destroy(A, 4, 1).winners(), [A]);
}

#[test]
fn empty_reserves_are_a_draw_and_a_flipped_column_stays_up() {
    let mut scene = Scene::duel("A A A").with_tokens_left([1, 1, 0, 0]).charge(A, &[GravityFlip]);
    scene.drop(A, 7).flip(A, 1).drop(B, 7);
    assert!(scene.winners().is_empty());
    assert_eq!(scene.column(1), ".....A");
}

#[test]
fn a_flip_that_is_due_falls_before_the_draw() {
    let mut scene = Scene::duel("A A A").with_tokens_left([2, 1, 0, 0]).charge(A, &[GravityFlip]);
    assert_eq!(scene.drop(A, 7).flip(A, 4).drop(B, 7).drop(A, 4).winners(), [A]);
}

#[test]
fn a_skipped_seat_counts_as_having_had_its_turn() {
    let last_token = |power| Scene::duel("B").with_tokens_left([1, 5, 0, 0]).charge(A, &[power]);
    let mut scene = last_token(ColumnBlock);
    assert_eq!(scene.drop(A, 7).block(A, 1).drop(B, 7).drop(B, 1).column(1), "BB");
    let mut scene = last_token(GravityFlip);
    assert_eq!(scene.drop(A, 7).flip(A, 1).drop(B, 7).column(1), "B");
    assert_eq!(scene.turn(), Some(B));
}

/// 2 v 2 with room only in the last two columns.
fn crowded(seventh: &str) -> Scene {
    let columns = format!("ABABABA ABABABA BABABAB BABABAB ABABABA ABABABA {seventh}");
    Scene::new(Format::Teams, &columns).with_tokens_left([2, 2, 2, 2])
}

#[test]
fn a_seat_with_no_open_column_passes_and_keeps_its_token() {
    let mut scene = crowded("BABABAB").charge(A, &[ColumnBlock]);
    scene.drop(A, 8).block(A, 8);
    assert_eq!(scene.events[1..4], [B, C, D].map(|seat| Event::Passed { seat }));
    assert_eq!((scene.turn(), scene.game.table.tokens_left), (Some(A), [1, 2, 2, 2]));
}

#[test]
fn a_double_turn_with_no_open_column_is_lost() {
    let mut scene = crowded("BABABA").charge(A, &[ColumnBlock]).charge(B, &[DoubleTurn]);
    scene.drop(A, 8).block(A, 8).drop(B, 7);
    assert_eq!(scene.events[1], Event::PowerLost { seat: B, power: DoubleTurn });
    assert_eq!(scene.turn(), Some(A));
}
