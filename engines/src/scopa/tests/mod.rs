mod bots;
mod playing;
mod scoring;

use super::round::Round;
use super::*;
use crate::suite::{Tested, generic_suite};
use crate::{Events, Game, Input, Rng, RoomAction, Seat, Setup, Viewer};

generic_suite!(Scopa);

impl Tested for Scopa {
    const MATCHES: u64 = 2;

    fn redraw_hidden(&self, viewer: Viewer, rng: &mut Rng) -> Self {
        let mut game = self.clone();
        let round = &mut game.round;
        let others = (0..4).filter(|&seat| viewer != Viewer::Seat(seat));
        let mut hidden = round.stock[..round.stock_size].to_vec();
        hidden.extend(others.clone().flat_map(|seat| round.hand(seat).iter()));
        rng.shuffle(&mut hidden);
        round.stock[..hidden.len()].copy_from_slice(&hidden);
        round.stock_size = hidden.len();
        for seat in others {
            round.hands[usize::from(seat)] = round.draw(round.hand(seat).len());
        }
        game.rng = Rng::new(rng.seed());
        game
    }

    fn check_invariants(&self) {
        let Round { stock, stock_size, table, hands, piles, .. } = self.round;
        let places = hands.into_iter().chain(piles).chain([table]);
        let mut all: Vec<Card> = places.flat_map(Cards::iter).collect();
        all.extend(&stock[..stock_size]);
        all.sort();
        assert_eq!(all, Card::deck());
    }
}

/// Cards written as a value and `d` (coins, denari), `c` (cups), `s` (swords) or `b` (clubs, bastoni).
fn cards(text: &str) -> Cards {
    text.split_whitespace().map(card).collect()
}

fn card(text: &str) -> Card {
    let (value, suit) = text.split_at(text.len() - 1);
    Card::new(value.parse().unwrap(), Suit::ALL["dcsb".find(suit).unwrap()]).unwrap()
}

fn action(played: &str, capture: &str) -> Action {
    Action { card: card(played), capture: cards(capture) }
}

fn start(seats: u8, options: &[(&str, &str)]) -> Scopa {
    Scopa::new(&Setup::parse(&Scopa::INFO, seats, options).unwrap(), [1; 32]).unwrap()
}

/// A match in mid-hand, with seat 0 to play.
fn position(table: &str, hands: &[&str], options: &[(&str, &str)]) -> Scopa {
    let mut game = start(hands.len() as u8, options);
    game.round.table = cards(table);
    game.round.hands = std::array::from_fn(|seat| cards(hands.get(seat).unwrap_or(&"")));
    game
}

/// The same in the last deal of the hand.
fn last_deal(table: &str, hands: &[&str], options: &[(&str, &str)]) -> Scopa {
    let mut game = position(table, hands, options);
    game.round.stock_size = 0;
    game
}

/// What a watcher hears of an input.
fn send(game: &mut Scopa, input: Input<Action>) -> Result<Vec<Event>, Refusal> {
    let mut events = Events::default();
    game.apply(input, 0, &mut events)?;
    Ok(events.seen_by(Viewer::Watcher).cloned().collect())
}

fn play(game: &mut Scopa, played: &str, capture: &str) -> Result<Vec<Event>, Refusal> {
    send(game, Input::Seat(game.round.turn, action(played, capture)))
}

fn next_hand(game: &mut Scopa) {
    send(game, Input::Room(RoomAction::Time)).unwrap();
}

fn legal(game: &Scopa) -> Vec<Action> {
    Scopa::legal(&game.view(Viewer::Seat(game.round.turn)))
}

/// Plays the first legal action until the hand is over.
fn finish_hand(game: &mut Scopa) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(&play) = legal(game).first() {
        events.extend(send(game, Input::Seat(game.round.turn, play)).unwrap());
    }
    events
}

fn winners(game: &Scopa) -> Option<Vec<Seat>> {
    game.outcome().map(|outcome| outcome.winners)
}
