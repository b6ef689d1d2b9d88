//! Forge's bots.

use super::imagine::Belief;
use super::table::Table;
use super::{Action, Event, Forge, Power, View};
use crate::connect4::Format;
use crate::connect4::tree::Tree;
use crate::connect4::{Cells, judge};
use crate::{Bot, Rng, Seat, Skill, Thought};

/// The Hard bot's budget for one decision. A slice takes about twice as long on the larger boards.
const DUEL_SLICES: u32 = 96;
const SLICES: u32 = 32;

/// Plays Forge at any level.
pub struct ForgeBot {
    skill: Skill,
    rng: Rng,
    search: Option<Tree<Action>>,
}

impl Bot<Forge> for ForgeBot {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, search: None }
    }

    fn observe(&mut self, _view: &View, _events: &[Event]) {
        self.search = None;
    }

    fn think(&mut self, view: &View) -> Thought<Action> {
        let Some(seat) = view.mover() else { return Thought::Idle };
        let (table, rng) = (Table::seen_in(view), &mut self.rng);
        let action = match self.skill {
            Skill::Easy => easy(&table, seat, view.next_power, rng),
            Skill::Normal => judge::favourite(plans(&table, seat, view.next_power), rng),
            Skill::Hard => {
                let belief = Belief::new(view);
                let slices = if view.format == Format::Duel { DUEL_SLICES } else { SLICES };
                let tree =
                    self.search.get_or_insert_with(|| Tree::new(&belief.sample(rng), slices, rng));
                if !tree.think(|rng| belief.sample(rng), rng) {
                    return Thought::Unfinished;
                }
                tree.best()
            }
        };
        judge::act(action, rng)
    }
}

fn easy(table: &Table, seat: Seat, token: Option<Power>, rng: &mut Rng) -> Option<Action> {
    let actions: Vec<Action> = table.actions().collect();
    let wins = |&action: &Action| {
        table
            .after(action, token)
            .winner
            .is_some_and(|winner| table.format.are_allies(seat, winner))
    };
    let seen = actions
        .iter()
        .copied()
        .find(wins)
        .filter(|_| table.aiming.is_none() && rng.chance(judge::EASY_SEES_A_WIN));
    seen.or_else(|| rng.pick(&actions).copied())
}

/// Each action, scored by the best end of the turn that it allows. Later tokens are taken as plain.
fn plans(table: &Table, seat: Seat, token: Option<Power>) -> impl Iterator<Item = (Action, i32)> {
    table.actions().map(move |action| {
        let after = table.after(action, token);
        let drops_again = table.aiming.is_none() && token == Some(Power::DoubleTurn);
        let goes_on = after.aiming.is_some() || (drops_again && after.turn == Some(seat));
        (action, if goes_on { best_plan(&after, seat) } else { standing(&after, seat) })
    })
}

/// Capped, so that a win now comes before a win in two steps.
fn best_plan(table: &Table, seat: Seat) -> i32 {
    let best = plans(table, seat, None).map(|(_, score)| score).max().unwrap_or(0);
    best.min(judge::WON / 2)
}

fn standing(table: &Table, seat: Seat) -> i32 {
    let is_ally = |other| table.format.are_allies(seat, other);
    match (table.winner, table.turn) {
        (Some(winner), _) if is_ally(winner) => judge::WON,
        (Some(_), _) => -judge::WON,
        (None, None) => 0,
        (None, Some(next)) => {
            let open_to_rivals = if is_ally(next) { Cells::NONE } else { table.landings() };
            judge::standing(&table.board, table.format, seat, open_to_rivals)
        }
    }
}
