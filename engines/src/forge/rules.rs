//! A match of Forge: the public table, and the reserves that it hides.

use super::bot::ForgeBot;
use super::reserve::{Odds, Tokens, charged_counts, reserve_size};
use super::spells::Spells;
use super::table::{Table, board_width};
use super::{Action, Event, Power, Refusal, Reserve, Spell, View, text};
use crate::connect4::{self, Format};
use crate::{
    Events, Game, GameInfo, Input, Millis, Names, Outcome, Prompt, Rng, Seat, Seed, Setup,
    SetupError, Viewer,
};

/// A match of Connect Four Forge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forge {
    pub(super) table: Table,
    pub(super) reserves: [Tokens; 4],
}

impl Forge {
    pub(super) fn tokens_played(&self, seat: Seat) -> usize {
        usize::from(reserve_size(self.table.format) - self.table.tokens_left[usize::from(seat)])
    }

    pub(super) fn next_power(&self, seat: Seat) -> Option<Power> {
        *self.reserves[usize::from(seat)].get(self.tokens_played(seat))?
    }

    fn public_reserve(&self, seat: Seat) -> Reserve {
        let played = &self.reserves[usize::from(seat)][..self.tokens_played(seat)];
        Reserve {
            tokens_left: self.table.tokens_left[usize::from(seat)],
            powers_played: played.iter().flatten().copied().collect(),
        }
    }
}

impl Game for Forge {
    const INFO: GameInfo = GameInfo {
        id: "forge",
        name: "Forge",
        rules_version: 1,
        seats: 2..=4,
        default_seats: 2,
        options: Format::OPTIONS,
        has_bots: true,
        confidential: false,
    };

    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;
    type Bot = ForgeBot;

    fn new(setup: &Setup, seed: Seed) -> Result<Self, SetupError> {
        let format = Format::of(setup)?;
        let (deal, mut rng) =
            (Odds::new(reserve_size(format), 0, std::iter::empty()), Rng::new(seed));
        let mut reserves = [Tokens::default(); 4];
        reserves[..format.seats().into()].iter_mut().for_each(|tokens| deal.draw(tokens, &mut rng));
        Ok(Self { table: Table::new(format, setup.starting_seat()), reserves })
    }

    fn apply(
        &mut self,
        input: Input<Action>,
        _now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let (seat, action) = connect4::Refusal::unless_in_turn(input, self.table.turn)?;
        self.table.play(seat, action, self.next_power(seat), &mut |event| events.tell_all(event))
    }

    fn view(&self, viewer: Viewer) -> View {
        let table = &self.table;
        let you = viewer.seat().filter(|&seat| seat < table.format.seats());
        View {
            format: table.format,
            columns: table.board,
            you,
            turn: table.turn,
            aiming: table.aiming,
            next_power: you.and_then(|seat| self.next_power(seat)),
            reserves: (0..table.format.seats()).map(|seat| self.public_reserve(seat)).collect(),
            flipped: table.flips.list(),
            blocked: table.blocks.list(),
            last_drop: table.last_drop.first(),
            win: table.win(),
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        view.mover().map(|_| Table::seen_in(view).actions().collect()).unwrap_or_default()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        // Each token brings a drop, and then perhaps an aim.
        let prompt =
            || 2 * self.tokens_played(seat) as u32 + u32::from(self.table.aiming.is_none());
        (self.table.turn == Some(seat)).then(|| Prompt(prompt()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.table.turn.is_none().then(|| self.table.format.outcome(self.table.win()))
    }

    fn view_is_sound(view: &View) -> bool {
        let (table, format) = (Table::seen_in(view), view.format);
        view.columns.width() == board_width(format)
            && view.columns.is_sound(format.seats(), table.flips.all())
            && format.agrees_with(&view.columns, [view.you, view.turn], view.win)
            && view.last_drop.is_none_or(|cell| view.columns.taken().contains(cell))
            && [&view.flipped, &view.blocked].iter().all(|spells| spells_are_sound(spells, view))
            && reserves_are_sound(view)
            && view.turn.is_none_or(|seat| can_move(&table, seat))
    }

    fn view_text(view: &View, names: Names) -> String {
        text::view(view, names)
    }

    fn event_text(event: &Event, names: Names) -> String {
        text::event(event, names)
    }

    fn action_text(action: &Action, _names: Names) -> String {
        text::action(*action)
    }

    fn shortcut(action: &Action) -> Option<String> {
        Some(match action {
            Action::Drop(column) | Action::Flip(column) | Action::Block(column) => {
                column.to_string()
            }
            Action::Destroy(cell) => format!("{},{}", cell.column, cell.row),
        })
    }
}

/// On real columns, none twice, and one a seat, but for a flip that ends the match before the last falls.
fn spells_are_sound(list: &[Spell], view: &View) -> bool {
    let spells = Spells::of(list, &view.columns);
    list == spells.list()
        && spells.all().len() == list.len() * usize::from(view.columns.height())
        && list.iter().all(|spell| spell.caster < view.format.seats())
        && (view.turn.is_none() || list.is_sorted_by(|one, next| one.caster < next.caster))
}

fn reserves_are_sound(view: &View) -> bool {
    let size = reserve_size(view.format);
    let [.., most_charged] = charged_counts(size);
    let is_sound = |(reserve, seat): (&Reserve, Seat)| {
        usize::from(reserve.tokens_left) + view.columns.tokens_of(seat).len() <= size.into()
            && reserve.powers_played.len() <= most_charged.into()
            && view.odds(seat).are_possible()
    };
    view.reserves.len() == usize::from(view.format.seats())
        && view.reserves.iter().zip(0..).all(is_sound)
}

fn can_move(table: &Table, seat: Seat) -> bool {
    let has_a_move = match table.aiming {
        None => table.can_drop(seat),
        Some(Power::PassThrough | Power::DoubleTurn) => false,
        Some(_) => table.actions().next().is_some(),
    };
    has_a_move && table.winner.is_none() && table.format.winner(&table.board, seat).is_none()
}
