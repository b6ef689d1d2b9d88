mod bots;
mod deal;
mod powers;
mod turns;

use serde_json::json;

use super::reserve::{MOST_OF_ONE_POWER, Tokens, charged_counts, reserve_size};
use super::table::Table;
use super::*;
use crate::connect4::{self, Board, Cell, Column, Format};
use crate::suite::{Tested, generic_suite};
use crate::{Events, Game, Input, Rng, Seat, Viewer};

impl Tested for Forge {
    const MATCHES: u64 = 40;

    fn redraw_hidden(&self, viewer: Viewer, rng: &mut Rng) -> Self {
        let (view, mut redrawn) = (self.view(viewer), *self);
        for seat in 0..view.format.seats() {
            view.odds(seat).draw(&mut redrawn.reserves[usize::from(seat)], rng);
        }
        redrawn.check_invariants();
        redrawn
    }

    fn check_invariants(&self) {
        let view = self.view(Viewer::Watcher);
        assert!(Self::view_is_sound(&view), "{view:?}");
        assert_eq!(Table::seen_in(&view), self.table);
        assert_eq!(view.columns.tokens().count(), view.columns.taken().len(), "a cell is shared");

        for tokens in &self.reserves[..view.reserves.len()] {
            let charged = tokens.iter().flatten().count() as u8;
            assert!(charged_counts(reserve_size(view.format)).contains(&charged));
            let copies = |power| tokens.iter().filter(|&&token| token == Some(power)).count();
            assert!(Power::ALL.iter().all(|&power| copies(power) <= MOST_OF_ONE_POWER.into()));
        }

        let played: usize = (0..view.format.seats()).map(|seat| self.tokens_played(seat)).sum();
        let powers = view.reserves.iter().flat_map(|reserve| &reserve.powers_played);
        let destructions = powers.filter(|&&power| power == Power::Destruction).count();
        assert!((0..=destructions).contains(&(played - view.columns.taken().len())));
    }
}

generic_suite!(Forge);

const A: Seat = 0;
const B: Seat = 1;
const C: Seat = 2;
const D: Seat = 3;

/// A match laid out by hand, with A to play and every token plain until it is charged.
struct Scene {
    game: Forge,
    events: Vec<Event>,
}

impl Scene {
    /// `columns` lists the first columns from the bottom up, as in `"AB - B"`.
    fn new(format: Format, columns: &str) -> Self {
        let mut table = Table::new(format, A);
        let stack = |letters: &str| {
            letters
                .bytes()
                .filter(u8::is_ascii_uppercase)
                .map(|letter| Some(letter - b'A'))
                .collect()
        };
        let mut stacks: Vec<Vec<_>> = columns.split(' ').map(stack).collect();
        stacks.resize(table.board.width().into(), Vec::new());
        table.board = Board::from_stacks(&stacks).unwrap();
        for (_, seat) in table.board.tokens() {
            table.tokens_left[usize::from(seat)] =
                table.tokens_left[usize::from(seat)].saturating_sub(1);
        }
        Self { game: Forge { table, reserves: [Tokens::default(); 4] }, events: Vec::new() }
    }

    fn duel(columns: &str) -> Self {
        Self::new(Format::Duel, columns)
    }

    fn with_tokens_left(mut self, tokens_left: [u8; 4]) -> Self {
        self.game.table.tokens_left = tokens_left;
        self
    }

    /// Puts these powers on a seat's next tokens.
    fn charge(mut self, seat: Seat, powers: &[Power]) -> Self {
        let next = self.game.tokens_played(seat);
        for (token, &power) in self.game.reserves[usize::from(seat)][next..].iter_mut().zip(powers)
        {
            *token = Some(power);
        }
        self
    }

    fn attempt(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let mut events = Events::default();
        self.game.apply(Input::Seat(seat, action), 0, &mut events)?;
        self.events = events.seen_by(Viewer::Watcher).copied().collect();
        Ok(())
    }

    fn play(&mut self, seat: Seat, action: Action) -> &mut Self {
        self.attempt(seat, action).unwrap();
        self
    }

    fn drop(&mut self, seat: Seat, column: Column) -> &mut Self {
        self.play(seat, Action::Drop(column))
    }

    fn flip(&mut self, seat: Seat, column: Column) -> &mut Self {
        self.play(seat, Action::Flip(column))
    }

    fn block(&mut self, seat: Seat, column: Column) -> &mut Self {
        self.play(seat, Action::Block(column))
    }

    fn destroy(&mut self, seat: Seat, column: Column, row: u8) -> &mut Self {
        self.play(seat, Action::Destroy(Cell { column, row }))
    }

    /// From the bottom up, with a dot for each empty cell under a token.
    fn column(&self, column: Column) -> String {
        let board = self.game.table.board;
        let letter =
            |row| board.at(Cell { column, row }).map_or('.', |seat| char::from(b'A' + seat));
        (1..=board.height()).map(letter).collect::<String>().trim_end_matches('.').to_owned()
    }

    fn turn(&self) -> Option<Seat> {
        self.game.table.turn
    }

    fn winners(&self) -> Vec<Seat> {
        self.game.outcome().unwrap().winners
    }
}

#[test]
fn the_json_is_as_documented() {
    let mut scene =
        Scene::duel("- AB").charge(A, &[Power::GravityFlip]).charge(B, &[Power::Destruction]);
    scene.drop(A, 1).flip(A, 2);
    assert_eq!(
        json!(scene.game.view(Viewer::Seat(B))),
        json!({
            "format": "duel", "columns": [[0], [null, null, null, null, 0, 1], [], [], [], [], []],
            "you": 1, "turn": 1, "aiming": null, "next_power": "destruction",
            "reserves": [
                {"tokens_left": 14, "powers_played": ["gravity_flip"]},
                {"tokens_left": 15, "powers_played": []},
            ],
            "flipped": [{"column": 2, "caster": 0}], "blocked": [],
            "last_drop": {"column": 1, "row": 1}, "win": null,
        })
    );
    let from = json!([{"column": 2, "row": 1}, {"column": 2, "row": 2}]);
    assert_eq!(
        json!(scene.events),
        json!([{"flipped": {"seat": 0, "column": 2, "slide": {"from": from, "rows": 4}}}])
    );
    let destroy = Action::Destroy(Cell { column: 2, row: 5 });
    assert_eq!(json!(destroy), json!({"destroy": {"column": 2, "row": 5}}));
    assert_eq!(Forge::shortcut(&destroy).unwrap(), "2,5");
}

/// A screen that only follows events ends up with the engine's board, and every token is accounted for.
#[test]
fn events_alone_rebuild_the_board() {
    let mut rng = Rng::numbered(3, 0);
    for format in [Format::Duel, Format::Three, Format::Four, Format::Teams].repeat(100) {
        let mut scene = Scene { game: deal::dealt(format, &mut rng), events: Vec::new() };
        let (mut board, mut destroyed) = (scene.game.table.board, 0);
        while let Some(seat) = scene.turn() {
            scene.play(
                seat,
                *rng.pick(&Forge::legal(&scene.game.view(Viewer::Seat(seat)))).unwrap(),
            );
            let mut events = scene.events.clone();
            // A Pass-through makes room before it comes to rest.
            events.sort_by_key(|event| !matches!(event, Event::PassedThrough { .. }));
            for event in events {
                match event {
                    Event::Dropped { seat, cell, .. } => {
                        board.put(seat, connect4::Cells::only(cell))
                    }
                    Event::Destroyed { cell, owner, slide, .. } => {
                        assert_eq!(board.at(cell), Some(owner));
                        board.clear(connect4::Cells::only(cell));
                        board.shift(slide.from, slide.rows);
                        destroyed += 1;
                    }
                    Event::PassedThrough { slide, .. }
                    | Event::Flipped { slide, .. }
                    | Event::Fell { slide, .. } => board.shift(slide.from, slide.rows),
                    _ => {}
                }
            }
            assert_eq!(board, scene.game.table.board);
            let in_reserve: usize = scene.game.table.tokens_left.map(usize::from).iter().sum();
            let dealt = usize::from(reserve_size(format) * format.seats());
            assert_eq!(board.tokens().count() + destroyed + in_reserve, dealt);
        }
    }
}
