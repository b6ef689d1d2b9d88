use std::collections::HashSet;

use serde_json::json;

use super::*;
use crate::arena::{Arena, Tally};
use crate::suite::{Tested, generic_suite};
use crate::{
    Bot, Events, Game, Input, Level, Rng, Seed, Setup, Thought, Viewer, decode, encode, find,
};

impl Tested for Classic {
    const MATCHES: u64 = 24;

    /// Classic hides nothing.
    fn redraw_hidden(&self, _viewer: Viewer, _rng: &mut Rng) -> Self {
        *self
    }

    fn check_invariants(&self) {
        let view = self.view(Viewer::Watcher);
        assert!(Self::view_is_sound(&view), "{view:?}");
        // Classic's own grid agrees with the general board that Forge plays on.
        let (board, landings) = (&view.columns, view.columns.landings(Cells::NONE));
        assert_eq!((grid::Grid::of(board), view.landings()), (self.grid, landings));
        let drops: Vec<_> = landings.iter().map(|cell| Action::Drop(cell.column)).collect();
        assert_eq!(self.grid.drops(), drops);
        assert_eq!(view.win.is_some(), view.format.winner(board, 0).is_some());
        let counts: Vec<_> =
            (0..view.format.seats()).map(|seat| view.columns.tokens_of(seat).len()).collect();
        assert_eq!(counts.iter().sum::<usize>(), view.columns.taken().len(), "a cell is shared");
        assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1, "{counts:?}");
    }
}

generic_suite!(Classic);

const DUEL: (u8, &str) = (2, "off");
const THREE: (u8, &str) = (3, "off");
const FOUR: (u8, &str) = (4, "off");
const TEAMS: (u8, &str) = (4, "on");

fn setup((seats, teams): (u8, &str)) -> Setup {
    Setup::parse(&Classic::INFO, seats, &[("teams", teams)]).unwrap()
}

fn drop_in(game: &mut Classic, column: Column) -> Result<(), Refusal> {
    let seat = game.view(Viewer::Watcher).turn.unwrap_or(0);
    game.apply(Input::Seat(seat, Action::Drop(column)), 0, &mut Events::default())
}

fn played(format: (u8, &str), columns: &str) -> Classic {
    let mut game = Classic::new(&setup(format), Seed::default()).unwrap();
    columns.bytes().for_each(|digit| drop_in(&mut game, digit - b'0').unwrap());
    game
}

fn winners(format: (u8, &str), columns: &str) -> Option<Vec<u8>> {
    played(format, columns).outcome().map(|outcome| outcome.winners)
}

/// The counts are those of OEIS A212693, by John Tromp.
#[test]
fn distinct_positions_match_the_published_counts() {
    let mut positions = vec![played(DUEL, "")];
    for published in [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275, 558_186] {
        let (mut boards, mut next) = (HashSet::new(), Vec::new());
        for (mut game, column) in
            positions.iter().flat_map(|&game| (1..=7).map(move |column| (game, column)))
        {
            if drop_in(&mut game, column).is_ok()
                && boards.insert(game.view(Viewer::Watcher).columns)
            {
                next.push(game);
            }
        }
        assert_eq!(next.len(), published);
        positions = next;
    }
}

#[test]
fn a_line_wins_in_every_direction() {
    for line in ["1212121", "1122334", "12233434474", "76655454414"] {
        assert_eq!(winners(DUEL, &line[..line.len() - 1]), None, "{line}");
        assert_eq!(winners(DUEL, line), Some(vec![0]), "{line}");
    }
}

#[test]
fn a_line_does_not_wrap_from_one_column_into_the_next() {
    assert_eq!(winners(DUEL, "21212117171"), None);
}

#[test]
fn five_in_a_row_are_all_winning_cells() {
    let win = played(DUEL, "112244553").view(Viewer::Watcher).win.unwrap();
    assert!(win.cells.iter().eq((1..=5).map(|column| Cell { column, row: 1 })));
}

#[test]
fn any_seat_wins_alone_among_three_or_four() {
    assert_eq!(winners(THREE, "127127217657"), Some(vec![2]));
    assert_eq!(winners(FOUR, "1727374"), None);
    assert_eq!(winners(FOUR, "1237123712373127"), Some(vec![3]));
}

#[test]
fn example_6_partners_tokens_combine_and_both_win() {
    assert_eq!(winners(TEAMS, "1727374"), Some(vec![0, 2]));
}

/// The first random duel that fills the board and ends as `wanted` says.
fn full_board(wanted: impl Fn(&View) -> bool) -> Classic {
    let mut rng = Rng::numbered(8, 0);
    let random_duel = || {
        let mut game = played(DUEL, "");
        while drop_in(&mut game, 1 + rng.below(7) as u8) != Err(Refusal::Over) {}
        game
    };
    let fits = |view: View| view.columns.tokens().count() == 42 && wanted(&view);
    std::iter::repeat_with(random_duel).find(|game| fits(game.view(Viewer::Watcher))).unwrap()
}

#[test]
fn example_8_a_line_on_the_42nd_token_is_a_win() {
    let game = full_board(|view| view.columns.tokens_of(1).has_line());
    assert_eq!(game.outcome().unwrap().winners, [1]);
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let game = full_board(|view| !view.columns.tokens_of(1).has_line());
    assert!(game.outcome().unwrap().winners.is_empty());
}

#[test]
fn each_refusal_names_its_cause() {
    let mut game = played(DUEL, "444444");
    assert_eq!(drop_in(&mut game, 4), Err(Refusal::ColumnFull(4)));
    for column in [0, 8, 255] {
        assert_eq!(drop_in(&mut game, column), Err(Refusal::NoSuchColumn { last: 7 }));
    }
    let early = game.apply(Input::Seat(1, Action::Drop(1)), 0, &mut Events::default());
    assert_eq!(early, Err(Refusal::NotYourTurn));
    assert_eq!(drop_in(&mut played(DUEL, "1212121"), 3), Err(Refusal::Over));
}

#[test]
fn a_seat_that_the_table_lacks_sees_what_a_watcher_sees() {
    let game = played(DUEL, "44");
    assert_eq!(game.view(Viewer::Seat(2)), game.view(Viewer::Watcher));
}

#[test]
fn teams_need_four_seats() {
    let fault = Classic::new(&setup((3, "on")), Seed::default()).unwrap_err();
    assert_eq!(fault.to_string(), "option teams needs 4 seats, not 3");
}

#[test]
fn the_start_moves_on_at_a_rematch() {
    let game = Classic::new(&setup(THREE).with_rematch(2), Seed::default()).unwrap();
    assert_eq!(game.view(Viewer::Watcher).turn, Some(2));
}

#[test]
fn the_json_is_as_documented() {
    assert_eq!(json!(Action::Drop(4)), json!({"drop": 4}));
    assert_eq!(Classic::shortcut(&Action::Drop(4)).unwrap(), "4");
    assert_eq!(
        json!(played(DUEL, "445").view(Viewer::Seat(1))),
        json!({
            "format": "duel", "columns": [[], [], [], [0, 1], [0], [], []], "you": 1, "turn": 1,
            "last_drop": {"column": 5, "row": 1}, "win": null,
        })
    );
}

#[test]
fn impossible_boards_are_not_read() {
    let read = |first: serde_json::Value| {
        serde_json::from_value::<Board>(json!([first, [], [], [], [], [], []]))
    };
    assert!(read(json!([0, 3])).is_ok());
    assert!(read(json!([4])).is_err());
    assert!(read(json!([0, 1, 0, 1, 0, 1, 0])).is_err());
    assert!(decode::<Board>(&encode(&vec![0_u32; 6])).is_err());
    assert!(decode::<Board>(&encode(&vec![u32::MAX; 7])).is_err());

    let floating =
        View { columns: read(json!([null, 0])).unwrap(), ..played(DUEL, "").view(Viewer::Watcher) };
    assert!(!Classic::view_is_sound(&floating));
}

#[test]
fn a_view_whose_win_is_not_on_its_board_is_unsound() {
    let (open, won) = (played(DUEL, "12"), played(DUEL, "1212121"));
    let no_line = Some(Win { seat: 1, partner: None, cells: Cells::NONE });
    for (game, win) in [(open, no_line), (won, no_line), (won, None)] {
        assert!(!Classic::view_is_sound(&View { win, ..game.view(Viewer::Watcher) }), "{win:?}");
    }
}

/// What a fresh bot does at a view.
pub(crate) fn decision<G: Game>(level: Level, view: &G::View, seed: u64) -> G::Action {
    let mut bot = level.bot::<G>(Rng::numbered(seed, 0).seed());
    bot.observe(view, &[]);
    loop {
        match bot.think(view) {
            Thought::Act { action, .. } => return action,
            thought => assert_eq!(thought, Thought::Unfinished),
        }
    }
}

pub(crate) fn duels(game: &str, levels: [Level; 2], matches: u64) -> Tally {
    Arena::new(find(game).unwrap(), &levels, &[], 1).unwrap().play(0..matches)
}

fn choice(level: Level, game: &Classic, seed: u64) -> Column {
    let view = game.view(game.view(Viewer::Watcher).turn.into());
    let Action::Drop(column) = decision::<Classic>(level, &view, seed);
    column
}

#[test]
fn easy_takes_a_win_a_little_more_often_than_not() {
    let game = played(DUEL, "121212");
    let wins = (0..1000).filter(|&seed| choice(Level::Easy, &game, seed) == 1).count();
    // Six times in ten on purpose, and one in seven of the rest by luck.
    assert!((610..700).contains(&wins), "{wins}");
}

#[test]
fn normal_wins_blocks_and_sets_up_no_win() {
    for seed in 0..20 {
        assert_eq!(choice(Level::Normal, &played(DUEL, "121212"), seed), 1);
        assert_eq!(choice(Level::Normal, &played(DUEL, "12121"), seed), 1);
        assert_eq!(choice(Level::Normal, &played(THREE, "17217312"), seed), 1);
        assert_ne!(choice(Level::Normal, &played(DUEL, "21327173"), seed), 4);
    }
}

#[test]
fn normal_clearly_beats_easy() {
    let tally = duels("connect4", [Level::Normal, Level::Easy], 200);
    assert!(tally.wins[0] > 180, "{tally:?}");
}

#[test]
fn hard_sees_a_double_threat_coming() {
    for format in [DUEL, TEAMS] {
        assert!([3, 6].contains(&choice(Level::Hard, &played(format, "445"), 1)));
        assert!([3, 6].contains(&choice(Level::Hard, &played(format, "4455"), 1)));
    }
}

#[test]
fn hard_wins_and_blocks_among_three() {
    assert_eq!(choice(Level::Hard, &played(THREE, "172173126"), 1), 1);
    assert_eq!(choice(Level::Hard, &played(THREE, "17217312"), 1), 1);
}

#[test]
fn hard_plays_the_middle_game_perfectly() {
    let mut solver = solver::Solver::new();
    for line in solver::tests::quiet_lines(20, 30, 5) {
        let column = choice(Level::Hard, &played(DUEL, &line), 1);
        let mut score = |line: &str| solver.score(line.parse().unwrap());
        assert_eq!(-score(&format!("{line}{column}")), score(&line), "{line}");
    }
}

#[test]
fn hard_beats_normal() {
    let tally = duels("connect4", [Level::Hard, Level::Normal], 4);
    assert!(tally.wins[0] >= 3, "{tally:?}");
}
