//! What the Hard bot knows of the hand, and guesses at the rest.

use super::cards::DECK_SIZE;
use super::round::Round;
use super::{Action, Card, Cards, Event, View, greedy};
use crate::{Rng, Seat};

/// The weight of a card that nothing speaks against.
const PLAUSIBLE: u8 = 64;
/// Bounds what a lying host can make the bot remember.
const PLAYS_IN_A_DEAL: usize = 12;

#[derive(Default)]
pub(super) struct Memory {
    /// The hand number and stock size of the last view.
    deal: (u16, u8),
    /// By side. A bot that came in late knows only a part of each.
    piles: [Cards; 4],
    /// The other seats' plays in this deal, each with the table that it was made on.
    plays: Vec<(Seat, Action, Cards)>,
}

impl Memory {
    pub(super) fn observe(&mut self, view: &View, events: &[Event]) {
        if self.deal.0 != view.hand_number {
            self.piles = Default::default();
        }
        // A view without events follows a gap, in which a change of host may have undone plays.
        if self.deal != (view.hand_number, view.stock_size) || events.is_empty() {
            self.plays.clear();
        }
        self.deal = (view.hand_number, view.stock_size);

        let (mut table, mut in_this_deal) = (view.table, view.turn.is_some());
        for event in events.iter().rev() {
            match *event {
                Event::HandStarted { .. } => break,
                Event::Dealt { .. } => in_this_deal = false,
                Event::Played { seat, card, capture, .. } if seat < view.seats() => {
                    table = (table | capture) - card.into();
                    if !capture.is_empty() {
                        self.piles[view.options.side(seat)] |= capture | card.into();
                    }
                    if in_this_deal && view.seat != Some(seat) && self.plays.len() < PLAYS_IN_A_DEAL
                    {
                        self.plays.push((seat, Action { card, capture }, table));
                    }
                }
                _ => {}
            }
        }
        if !self.add_shown_cards(view) {
            self.piles = Default::default();
            self.add_shown_cards(view);
        }
    }

    /// Adds the tops of the piles, and says whether all that is remembered fits the view.
    fn add_shown_cards(&mut self, view: &View) -> bool {
        let (mut placed, mut fits) = (view.hand | view.table, true);
        for (pile, side) in self.piles.iter_mut().zip(&view.sides) {
            *pile |= side.latest.iter().copied().collect();
            fits &= (*pile & placed).is_empty() && pile.len() <= side.pile_size.into();
            placed |= *pile;
        }
        fits
    }

    /// `None` if the view's numbers do not add up to one deck.
    pub(super) fn belief(&self, view: &View) -> Option<Belief> {
        let seat = view.seat?;
        let mut known = Round {
            options: view.options,
            seats: view.seats(),
            stock: Card::deck(),
            stock_size: 0,
            table: view.table,
            hands: [Cards::NONE; 4],
            piles: self.piles,
            scopas: [0; 4],
            turn: seat,
            last_capturer: view.last_capturer,
        };
        known.hands[usize::from(seat)] = view.hand;
        let (mut in_hands, mut in_piles) = ([0; 4], [0; 4]);
        for (other, &size) in view.hand_sizes.iter().enumerate() {
            in_hands[other] = usize::from(size) - known.hands[other].len();
        }
        for (index, side) in view.sides.iter().enumerate() {
            known.scopas[index] = side.scopas;
            in_piles[index] = usize::from(side.pile_size).checked_sub(self.piles[index].len())?;
        }
        let unseen =
            self.piles.iter().fold(Cards::ALL - view.hand - view.table, |rest, &pile| rest - pile);
        for card in unseen.iter() {
            known.stock[known.stock_size] = card;
            known.stock_size += 1;
        }
        let places = in_hands.iter().chain(&in_piles).sum::<usize>() + usize::from(view.stock_size);
        (places == unseen.len()).then(|| Belief {
            known,
            in_hands,
            in_piles,
            weights: self.weights(unseen),
        })
    }

    /// A player is unlikely to hold a card that would have made a much better play than theirs.
    fn weights(&self, unseen: Cards) -> [[u8; DECK_SIZE]; 4] {
        let mut weights = [[PLAUSIBLE; DECK_SIZE]; 4];
        for &(seat, play, table) in &self.plays {
            let chosen = greedy::appeal(play, (table - play.card.into()).sum());
            for card in unseen.iter() {
                let Some((_, other)) = greedy::best(card.into(), table, &mut 0) else { continue };
                let doubt = match other - chosen {
                    ..=0 => 1,
                    1..=12 => 3,
                    _ => 16,
                };
                let weight = &mut weights[usize::from(seat)][card.index()];
                *weight = weight.div_ceil(doubt);
            }
        }
        weights
    }
}

/// Every way that the hand may really stand.
pub(super) struct Belief {
    /// With all the unseen cards in its stock.
    known: Round,
    /// How many of those belong to each seat's hand.
    in_hands: [usize; 4],
    /// And to each side's pile.
    in_piles: [usize; 4],
    /// By seat, how likely each card is to be held.
    weights: [[u8; DECK_SIZE]; 4],
}

impl Belief {
    /// True when every unseen card is in one player's hand.
    pub(super) fn is_certain(&self) -> bool {
        self.in_hands.contains(&self.known.stock_size)
    }

    pub(super) fn sample(&self, rng: &mut Rng) -> Round {
        let mut round = self.known;
        for (seat, weights) in self.weights.iter().enumerate() {
            while round.hands[seat].len() < self.in_hands[seat] {
                let at = rng.index(round.stock_size);
                if rng.below(PLAUSIBLE.into()) < weights[round.stock[at].index()].into() {
                    round.stock.swap(at, round.stock_size - 1);
                    let card = round.draw(1);
                    round.hands[seat] |= card;
                }
            }
        }
        rng.shuffle(&mut round.stock[..round.stock_size]);
        for (side, &missing) in self.in_piles.iter().enumerate() {
            let cards = round.draw(missing);
            round.piles[side] |= cards;
        }
        round
    }
}
