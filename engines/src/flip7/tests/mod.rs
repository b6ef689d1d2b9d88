mod action_cards;
mod bots;
mod official;
mod variant;

use super::*;
use crate::suite::{Tested, generic_suite};
use crate::{Events, Game, Input, Rng, RoomAction, Seat, Setup, Viewer};
use Action::{GiveTo, Hit, Stay};

generic_suite!(Flip7);

#[test]
fn a_long_match_does_not_grow() {
    crate::suite::assert_a_long_match_does_not_grow::<Flip7>(&[("target", "endless")]);
}

impl Tested for Flip7 {
    const MATCHES: u64 = 1;

    fn redraw_hidden(&self, _: Viewer, rng: &mut Rng) -> Self {
        let mut game = self.clone();
        rng.shuffle(&mut game.round.pile);
        game.round.rng = Rng::new(rng.seed());
        game
    }

    fn check_invariants(&self) {
        let round = &self.round;
        let mut all = round.discards;
        all.extend(round.pile.iter().copied().chain(round.set_aside.cards()));
        all.extend(round.waiting().map(|waiting| waiting.card));
        if let Phase::Giving { card, .. } = round.phase() {
            all.add(card);
        }
        for player in &round.players {
            all.extend(player.row.iter().copied());
            assert!(player.row.iter().filter(|&&card| card == Card::SecondChance).count() <= 1);
            if round.rules == RuleSet::Official {
                assert_eq!(player.points, official_score(&player.row), "{player:?}");
            }
        }
        assert_eq!(all, round.rules.deck());
    }

    fn weight(action: &Action) -> u32 {
        if *action == Hit { 3 } else { 1 }
    }
}

/// A row scored all at once, to check the rules' running score against.
fn official_score(row: &[Card]) -> u32 {
    let (mut numbers, mut bonus) = (std::collections::BTreeSet::new(), 0);
    for card in row {
        match *card {
            Card::Number(number) if !numbers.insert(u32::from(number)) => return 0,
            Card::Plus(plus) => bonus += u32::from(plus),
            _ => {}
        }
    }
    let factor = if row.contains(&Card::TimesTwo) { 2 } else { 1 };
    numbers.iter().sum::<u32>() * factor + bonus + if numbers.len() == 7 { 15 } else { 0 }
}

const VARIANT: &[(&str, &str)] = &[("rules", "plafee")];

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|id| Card::from_id(id).unwrap()).collect()
}

fn counts(text: &str) -> Counts {
    let mut counts = Counts::default();
    counts.extend(cards(text));
    counts
}

/// A new match whose pile holds just these cards, top first.
fn stacked(seats: u8, pile: &str, options: &[(&str, &str)]) -> Flip7 {
    let mut game =
        Flip7::new(&Setup::parse(&Flip7::INFO, seats, options).unwrap(), [1; 32]).unwrap();
    game.round.pile = cards(pile).into_iter().rev().collect();
    game
}

/// An official match after the deal, with these rows and seat 0 to play.
fn position(rows: &[&str], pile: &str) -> Flip7 {
    let mut game = stacked(rows.len() as u8, pile, &[]);
    game.round.agenda.truncate(1);
    for (player, row) in game.round.players.iter_mut().zip(rows) {
        player.row = cards(row);
        player.points = official_score(&player.row);
    }
    game
}

fn send(game: &mut Flip7, input: Input<Action>) -> Result<Vec<Event>, Refusal> {
    let mut events = Events::default();
    game.apply(input, 0, &mut events)?;
    Ok(events.seen_by(Viewer::Watcher).cloned().collect())
}

fn wait(game: &mut Flip7) -> Vec<Event> {
    send(game, Input::Room(RoomAction::Time)).unwrap()
}

/// Makes each action for whoever owes one, and lets unasked cards come out before and after.
fn play(game: &mut Flip7, actions: &[Action]) -> Vec<Event> {
    let (mut events, mut actions) = (Vec::new(), actions.iter());
    loop {
        events.extend(match phase(game) {
            Phase::Dealing { .. } | Phase::Flipping { .. } => wait(game),
            phase => match actions.next() {
                Some(&action) => send(game, Input::Seat(phase.seat().unwrap(), action)).unwrap(),
                None => return events,
            },
        });
    }
}

fn phase(game: &Flip7) -> Phase {
    game.view(Viewer::Watcher).phase
}

fn legal(game: &Flip7) -> Vec<Action> {
    Flip7::legal(&game.view(phase(game).seat().into()))
}

fn standing(game: &Flip7, seat: Seat) -> (Status, u32) {
    (game.round.player(seat).status, game.round.player(seat).points)
}

fn totals(game: &Flip7) -> Vec<u32> {
    game.round.players.iter().map(|player| player.total).collect()
}

fn with_totals(mut game: Flip7, totals: &[u32]) -> Flip7 {
    game.round.players.iter_mut().zip(totals).for_each(|(player, &total)| player.total = total);
    game
}

/// A seat's stays on zero and on one card, once the match is over.
fn stays(game: &Flip7, seat: usize) -> (u32, u32) {
    let counters = &game.outcome().unwrap().seats[seat].counters;
    (counters["stays_on_zero"], counters["stays_on_one_card"])
}
