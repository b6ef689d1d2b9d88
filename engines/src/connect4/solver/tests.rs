use std::collections::HashMap;

use super::position::{CELLS, win_with};
use super::*;
use crate::Rng;
use crate::connect4::{Board, Cells, Format};

/// Random lines of `plies` moves, in which neither side was ever left a win.
pub(in crate::connect4) fn quiet_lines(plies: i32, count: usize, seed: u64) -> Vec<String> {
    let mut rng = Rng::numbered(seed, 0);
    let line = || {
        let (mut position, mut line) = (Position::default(), String::new());
        while position.played < plies {
            let drops: Vec<u64> = position.each_safe_drop().collect();
            let cell = *rng.pick(&drops)?;
            position = position.after(cell);
            line += &column_of(cell).to_string();
        }
        Some(line)
    };
    std::iter::repeat_with(line).flatten().take(count).collect()
}

/// Every move of every position on the game's own board, with no pruning.
fn minimax(board: Board, known: &mut HashMap<Board, i32>) -> i32 {
    if let Some(&score) = known.get(&board) {
        return score;
    }
    let played = board.taken().len() as i32;
    let seat = (played % 2) as u8;
    let score_of = |cell| {
        let mut next = board;
        next.put(seat, Cells::only(cell));
        match Format::Duel.winner(&next, seat) {
            Some(_) => 22 - next.tokens_of(seat).len() as i32,
            None => -minimax(next, known),
        }
    };
    let score = board.landings(Cells::NONE).iter().map(score_of).max().unwrap_or(0);
    known.insert(board, score);
    score
}

fn board_of(line: &str) -> Board {
    let mut stacks = vec![Vec::new(); 7];
    for (digit, seat) in line.bytes().zip([0, 1].into_iter().cycle()) {
        stacks[usize::from(digit - b'1')].push(Some(seat));
    }
    Board::from_stacks(&stacks).unwrap()
}

fn score(line: &str) -> i32 {
    Solver::new().score(line.parse().unwrap())
}

#[test]
fn scores_agree_with_plain_minimax() {
    let (mut solver, mut signs) = (Solver::new(), [0; 3]);
    for plies in 25..=CELLS {
        for line in quiet_lines(plies, if plies < 28 { 20 } else { 100 }, plies as u64) {
            let expected = minimax(board_of(&line), &mut HashMap::new());
            assert_eq!(solver.score(line.parse().unwrap()), expected, "{line}");
            signs[(expected.signum() + 1) as usize] += 1;
        }
    }
    assert!(signs.iter().all(|&count| count > 100), "losses, draws and wins: {signs:?}");
}

#[test]
fn an_earlier_score_is_the_best_of_its_replies_whatever_the_table() {
    let (mut roomy, mut cramped) = (Solver::new(), Solver::with_table(0));
    for line in quiet_lines(17, 12, 1).into_iter().chain(quiet_lines(18, 12, 2)) {
        let replies = (1..=7).filter_map(|column| format!("{line}{column}").parse().ok());
        let best = replies.map(|reply| -roomy.score(reply)).max();
        assert_eq!(Some(cramped.score(line.parse().unwrap())), best, "{line}");
    }
}

#[test]
fn a_search_that_gave_up_goes_on_to_the_same_score() {
    let mut pauses = 0;
    for line in quiet_lines(18, 10, 3) {
        let position = line.parse().unwrap();
        let (mut solver, mut bounds) = (Solver::new(), Bounds::of(&position));
        let resumed = loop {
            solver.allow(500);
            match solver.narrow(&position, &mut bounds) {
                Some(score) => break score,
                None => pauses += 1,
            }
        };
        assert_eq!(resumed, score(&line), "{line}");
    }
    assert!(pauses > 10);
}

#[test]
fn a_score_counts_the_winners_tokens() {
    assert_eq!([win_with(7), win_with(8), win_with(42)], [18, 18, 1]);
    assert_eq!(score("121212"), 18);
    assert_eq!(score("44553"), -18);
    assert_eq!(score(" 4455\r\n"), 18);
    // Its own mirror image, where the win lies on either side.
    assert_eq!(score("3355"), 18);
}

#[test]
fn a_line_that_is_no_position_names_its_fault() {
    let fault = |line: &str| line.parse::<Position>().unwrap_err().to_string();
    assert_eq!(fault("448"), "move 3 is '8', not a column from 1 to 7");
    assert_eq!(fault("4é"), "move 2 is 'é', not a column from 1 to 7");
    assert_eq!(fault("4444444"), "move 7 drops in column 4, which is full");
    assert_eq!(fault("1212121"), "the game is already won at move 7");
    assert_eq!(fault("12121213"), "the game is already won at move 7");
}
