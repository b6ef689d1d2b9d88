//! Moves chosen at a glance: Easy's, and Normal's, which Hard also expects of everyone it imagines.

use crate::Rng;
use crate::uno::sets::Kinds;
use crate::uno::{Action, Card, Cards, Colour, Face, Phase, Table, Uno, View};

/// A player with this few cards is about to win.
const NEARLY_OUT: u8 = 2;

/// What the seat on turn sees at a glance.
pub(super) struct Situation<'a> {
    table: &'a Table,
    hand: &'a Cards,
    playable: Kinds,
    discards: &'a Cards,
    is_duel: bool,
    bluffs_are_risky: bool,
    next_holds: u8,
    /// The hand of whoever played the top card.
    last_holds: u8,
}

impl<'a> Situation<'a> {
    pub(super) fn of_view(view: &'a View) -> Self {
        let holds = |seat| view.players[usize::from(seat)].cards;
        let table = &view.table;
        Self {
            table,
            hand: &view.hand,
            playable: view.hand.kinds() & table.allows(view.drawn),
            discards: &view.discards,
            is_duel: view.players.len() == 2,
            bluffs_are_risky: view.options.challenge,
            next_holds: holds(table.after(table.turn, view.players.len() as u8)),
            last_holds: table.played_by.map_or(0, holds),
        }
    }

    /// The same in an imagined game, without the cost of a view.
    pub(super) fn of_game(game: &'a Uno) -> Self {
        let holds = |seat| game.place(seat).hand.len();
        let (table, hand) = (&game.table, &game.place(game.table.turn).hand);
        Self {
            table,
            hand,
            playable: hand.kinds() & table.allows(game.drawn),
            discards: &game.discards,
            is_duel: game.seats() == 2,
            bluffs_are_risky: game.options.challenge,
            next_holds: holds(game.after(table.turn)),
            last_holds: table.played_by.map_or(0, holds),
        }
    }

    pub(super) fn careless_move(&self, rng: &mut Rng) -> Action {
        let cards: Vec<Card> = self.hand.iter().filter(|&card| self.playable.has(card)).collect();
        match (self.table.phase, rng.pick(&cards)) {
            (Phase::Challenge, _) if rng.chance(25) => Action::Challenge,
            (Phase::Stack, Some(_)) if rng.chance(40) => Action::Draw,
            (_, Some(&card)) => play(card, || Colour::ALL[rng.index(Colour::ALL.len())]),
            (_, None) => self.table.decline(),
        }
    }

    pub(super) fn sensible_move(&self, rng: &mut Rng) -> Action {
        // A big hand that throws a +4 at someone about to win has often had a choice.
        if self.table.phase == Phase::Challenge
            && self.hand.len() <= NEARLY_OUT
            && self.last_holds >= 4
        {
            return Action::Challenge;
        }
        let card = match self.playable.len() {
            0 | 1 => self.playable.iter().next(),
            _ => best(self.playable.iter(), |card| self.appeal(card), rng),
        };
        card.map_or(self.table.decline(), |card| play(card, || self.longest_colour(rng)))
    }

    fn longest_colour(&self, rng: &mut Rng) -> Colour {
        best(Colour::ALL.into_iter(), |colour| self.hand.count_of(colour) as i32, rng)
            .expect("there are colours")
    }

    /// Each further card of the same colour in hand is worth 10.
    fn appeal(&self, card: Card) -> i32 {
        let Some(colour) = card.colour() else {
            let is_bluff = self.hand.count_of(self.table.colour) > 0;
            return match card.face() {
                Face::WildDrawFour if self.bluffs_are_risky && is_bluff => -300,
                Face::WildDrawFour if self.next_holds == 1 => 50,
                Face::WildDrawFour => -110,
                _ => -100,
            };
        };
        let mut rest = *self.hand;
        rest.remove(card);
        let holds = |kinds: Kinds| !(rest.kinds() & kinds).is_empty();
        let is_paired = holds(Kinds::faced_like(card));
        let danger = self.next_holds <= NEARLY_OUT;
        let tempo = match card.face() {
            // There are few zeros for others to change the colour with.
            Face::Number(0) => 2,
            Face::Number(_) => 0,
            Face::DrawTwo if danger => 100,
            // In a duel an action card gives another turn, which is wasted with nothing to play.
            _ if self.is_duel && holds(Kinds::coloured(colour)) => 40,
            _ if self.is_duel && is_paired => 70,
            _ if self.is_duel => -10,
            Face::Reverse if self.last_holds < self.next_holds.min(NEARLY_OUT + 1) => -40,
            _ if danger => 60,
            _ => 0,
        };
        // A face held twice can later be played on itself, to cross from one colour to another.
        let bridge = if is_paired { -12 } else { 0 };
        let stays = if colour == self.table.colour { 4 } else { 0 };
        // The more of its colour and face have gone, the harder the card is to follow.
        let spent = self.discards.count_of(colour)
            + 3 * (self.discards.kinds() & Kinds::faced_like(card)).len();
        (10 * rest.count_of(colour) + spent) as i32 + tempo + bridge + stays
    }
}

fn play(card: Card, name: impl FnOnce() -> Colour) -> Action {
    Action::Play { card, colour: card.colour().is_none().then(name) }
}

/// The item that scores highest, by lot among equals.
fn best<T: Copy>(
    items: impl Iterator<Item = T>,
    score: impl Fn(T) -> i32,
    rng: &mut Rng,
) -> Option<T> {
    items.max_by_key(|&item| score(item) * 256 + rng.below(256) as i32)
}
