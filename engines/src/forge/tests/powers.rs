//! Each power, alone and with the others.

use super::*;
use Power::*;

#[test]
fn example_1_a_pass_through_enters_at_the_floor() {
    let mut scene = Scene::duel("- - BA").charge(A, &[PassThrough]);
    assert_eq!(scene.drop(A, 3).column(3), "ABA");
    assert_eq!(scene.turn(), Some(B));
}

#[test]
fn a_pass_through_needs_room_and_an_open_column() {
    let mut scene = Scene::duel("ABABAB").charge(A, &[ColumnBlock]).charge(B, &[PassThrough]);
    scene.drop(A, 3).block(A, 2);
    assert_eq!(scene.attempt(B, Action::Drop(1)), Err(connect4::Refusal::ColumnFull(1).into()));
    assert_eq!(scene.attempt(B, Action::Drop(2)), Err(Refusal::ColumnBlocked(2)));
}

#[test]
fn a_pass_through_enters_a_flipped_column_at_the_ceiling() {
    let mut scene = Scene::duel("BA").charge(A, &[GravityFlip]).charge(B, &[PassThrough]);
    assert_eq!(scene.drop(A, 7).flip(A, 1).drop(B, 1).column(1), "...BAB");
    assert_eq!(scene.game.view(Viewer::Watcher).last_drop, Some(Cell { column: 1, row: 6 }));
}

#[test]
fn example_2_a_column_closes_up_after_a_destruction() {
    let mut scene = Scene::duel("- - - - ABAB").charge(A, &[Destruction]);
    assert_eq!(scene.drop(A, 1).destroy(A, 5, 2).column(5), "AAB");
}

#[test]
fn a_flipped_column_closes_up_towards_the_ceiling() {
    let mut scene = Scene::duel("BAAB").charge(A, &[GravityFlip]).charge(B, &[Destruction]);
    assert_eq!(scene.drop(A, 7).flip(A, 1).drop(B, 6).destroy(B, 1, 5).column(1), "...BAB");
}

#[test]
fn a_destruction_reaches_into_a_blocked_column() {
    let mut scene = Scene::duel("AB").charge(A, &[ColumnBlock]).charge(B, &[Destruction]);
    assert_eq!(scene.drop(A, 7).block(A, 1).drop(B, 6).destroy(B, 1, 1).column(1), "B");
}

#[test]
fn a_destruction_takes_only_an_opposing_token() {
    let mut scene = Scene::new(Format::Teams, "ABCD").charge(A, &[Destruction]);
    scene.drop(A, 2);
    for (column, row) in [(1, 1), (1, 3), (1, 5), (0, 0), (200, 200)] {
        let verdict = scene.attempt(A, Action::Destroy(Cell { column, row }));
        assert_eq!(verdict, Err(Refusal::NotAnOpponent));
    }
    assert_eq!(scene.destroy(A, 1, 4).column(1), "ABC");
}

#[test]
fn a_destruction_without_a_target_is_lost() {
    let mut scene = Scene::duel("").charge(A, &[Destruction]);
    assert_eq!(scene.drop(A, 4).turn(), Some(B));
    assert_eq!(scene.events[1], Event::PowerLost { seat: A, power: Destruction });
}

#[test]
fn aiming_is_compulsory_and_needs_its_power() {
    let mut scene = Scene::duel("").charge(A, &[GravityFlip]);
    assert_eq!(scene.attempt(A, Action::Flip(1)), Err(Refusal::MustDrop));
    scene.drop(A, 4);
    for action in [Action::Drop(1), Action::Block(1)] {
        assert_eq!(scene.attempt(A, action), Err(Refusal::MustAim(GravityFlip)));
    }
}

#[test]
fn example_3_a_flip_lasts_through_its_casters_next_turn() {
    let mut scene = Scene::duel("- AB").charge(A, &[GravityFlip]);
    assert_eq!(scene.drop(A, 7).flip(A, 2).column(2), "....AB");
    assert_eq!(scene.drop(B, 2).column(2), "...BAB");
    assert_eq!(scene.drop(A, 5).column(2), "BAB");
}

#[test]
fn any_column_can_be_flipped_but_a_flipped_one() {
    let three =
        || Scene::new(Format::Three, "ABCABCA").charge(B, &[GravityFlip]).charge(C, &[GravityFlip]);
    // Full, empty and blocked.
    for column in [1, 2, 3] {
        let mut scene = three().charge(A, &[ColumnBlock]);
        scene.drop(A, 9).block(A, 3).drop(B, 9).flip(B, column).drop(C, 9);
        assert_eq!(scene.attempt(C, Action::Flip(column)), Err(Refusal::ColumnFlipped(column)));
        assert_eq!(scene.column(1), "ABCABCA");
    }
}

#[test]
fn hanging_tokens_make_lines_where_they_hang() {
    let mut scene = Scene::duel("ABABBA BABABA ABABBA A").charge(A, &[GravityFlip]);
    assert_eq!(scene.drop(A, 7).flip(A, 4).winners(), [A]);
    assert!(scene.game.table.win().unwrap().cells.contains(Cell { column: 4, row: 6 }));
}

#[test]
fn a_second_flip_outlasts_the_first() {
    let mut scene = Scene::duel("A B").charge(A, &[GravityFlip, GravityFlip]);
    scene.drop(A, 7).flip(A, 1).drop(B, 7).drop(A, 7).flip(A, 2);
    assert_eq!([scene.column(1), scene.column(2)], ["A", ".....B"]);
    assert_eq!(scene.drop(B, 7).drop(A, 7).column(2), "B");
}

#[test]
fn example_4_a_block_holds_until_its_casters_turn() {
    let mut scene = Scene::new(Format::Three, "").charge(A, &[ColumnBlock]);
    scene.drop(A, 1).block(A, 4);
    for seat in [B, C] {
        assert_eq!(scene.attempt(seat, Action::Drop(4)), Err(Refusal::ColumnBlocked(4)));
        scene.drop(seat, 1);
    }
    assert_eq!(scene.events[1], Event::Unblocked { column: 4 });
    assert_eq!(scene.drop(A, 4).column(4), "A");
}

#[test]
fn a_block_stops_a_partner_too() {
    let mut scene = Scene::new(Format::Teams, "").charge(A, &[ColumnBlock]);
    scene.drop(A, 1).block(A, 4).drop(B, 1);
    assert_eq!(scene.attempt(C, Action::Drop(4)), Err(Refusal::ColumnBlocked(4)));
}

#[test]
fn any_column_can_be_blocked_but_a_blocked_one() {
    let three =
        || Scene::new(Format::Three, "ABCABCA").charge(B, &[ColumnBlock]).charge(C, &[ColumnBlock]);
    // Full and flipped.
    for column in [1, 2] {
        let mut scene = three().charge(A, &[GravityFlip]);
        scene.drop(A, 9).flip(A, 2).drop(B, 9).block(B, column).drop(C, 9);
        assert_eq!(scene.attempt(C, Action::Block(column)), Err(Refusal::ColumnBlocked(column)));
    }
}

#[test]
fn example_5_double_turns_chain() {
    let mut scene = Scene::duel("").charge(A, &[DoubleTurn, DoubleTurn]);
    assert_eq!(scene.drop(A, 1).drop(A, 1).drop(A, 1).turn(), Some(B));
}

#[test]
fn a_chain_is_one_turn_for_flips_and_blocks() {
    let mut scene = Scene::duel("B")
        .charge(A, &[GravityFlip, DoubleTurn, DoubleTurn])
        .charge(B, &[ColumnBlock]);
    scene.drop(A, 7).flip(A, 1).drop(B, 7).block(B, 2).drop(A, 7).drop(A, 7);
    assert_eq!(scene.column(1), ".....B");
    assert_eq!(scene.attempt(A, Action::Drop(2)), Err(Refusal::ColumnBlocked(2)));
    assert_eq!(scene.drop(A, 1).column(1), "AB");
}

#[test]
fn a_double_turn_on_the_last_token_does_nothing() {
    let mut scene = Scene::duel("").with_tokens_left([1, 5, 0, 0]).charge(A, &[DoubleTurn]);
    assert_eq!(scene.drop(A, 1).turn(), Some(B));
    assert_eq!(scene.events[1], Event::PowerLost { seat: A, power: DoubleTurn });
}
