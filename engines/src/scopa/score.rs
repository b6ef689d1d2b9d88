//! The points of one hand.

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Suit};

/// What one side made of a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub cards: u8,
    pub most_cards: bool,
    pub coins: u8,
    pub most_coins: bool,
    pub settebello: bool,
    /// The best card of each suit in the pile.
    pub primiera_cards: Cards,
    /// Their sum, or `None` if a suit is missing.
    pub primiera: Option<u8>,
    pub best_primiera: bool,
    pub scopas: u8,
    pub points: u8,
}

pub(super) fn best_of_suit(pile: Cards, suit: Suit) -> Option<Card> {
    (pile & Cards::of_suit(suit)).iter().max_by_key(|card| card.prime())
}

/// Scores each side. A side that is not in play has an empty pile, which wins nothing.
pub(super) fn score_hand(piles: [Cards; 4], scopas: [u8; 4]) -> [Score; 4] {
    let cards = piles.map(|pile| pile.len() as u8);
    let coins = piles.map(|pile| (pile & Cards::of_suit(Suit::Coins)).len() as u8);
    let best: [Cards; 4] = piles
        .map(|pile| Suit::ALL.into_iter().filter_map(|suit| best_of_suit(pile, suit)).collect());
    let primieras = best.map(|best| (best.len() == 4).then(|| best.iter().map(Card::prime).sum()));

    std::array::from_fn(|side| {
        let awards @ [most_cards, most_coins, settebello, best_primiera] = [
            leads_alone(&cards, side),
            leads_alone(&coins, side),
            piles[side].contains(Card::SETTEBELLO),
            leads_alone(&primieras, side),
        ];
        Score {
            cards: cards[side],
            most_cards,
            coins: coins[side],
            most_coins,
            settebello,
            primiera_cards: best[side],
            primiera: primieras[side],
            best_primiera,
            scopas: scopas[side],
            points: awards.into_iter().map(u8::from).sum::<u8>().saturating_add(scopas[side]),
        }
    })
}

pub(super) fn leads_alone<T: Ord>(counts: &[T; 4], side: usize) -> bool {
    (0..4).all(|other| other == side || counts[other] < counts[side])
}
