//! The cards on the table, and the chain of draws and gifts that makes a round.

use super::holding::Holding;
use super::messages::receivers;
use super::{Card, Cause, Counts, Effect, Event, Phase, Player, RuleSet, Status, Waiting};
use crate::{Events, Rng, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub(super) rules: RuleSet,
    pub(super) rng: Rng,
    /// Drawn from the end.
    pub(super) pile: Vec<Card>,
    pub(super) discards: Counts,
    /// Freezes and Flip Threes that are done with, but miss any reshuffle until the round is over.
    pub(super) set_aside: Counts,
    pub(super) players: Vec<Player>,
    /// What is still to happen, the next thing last. Empty once the round is over.
    pub(super) agenda: Vec<Phase>,
    /// Turned up by the Flip Three under way, in order.
    held_back: Vec<Waiting>,
}

impl Round {
    pub(super) fn new(rules: RuleSet, seats: u8, mut rng: Rng) -> Self {
        let mut pile: Vec<Card> = rules.deck().cards().collect();
        rng.shuffle(&mut pile);
        let mut round = Self {
            rules,
            rng,
            pile,
            discards: Counts::default(),
            set_aside: Counts::default(),
            players: vec![Player::default(); seats.into()],
            agenda: Vec::new(),
            held_back: Vec::new(),
        };
        round.begin(0);
        round
    }

    /// Clears the rows, and keeps the pile and the totals.
    pub(super) fn begin(&mut self, opener: Seat) {
        self.discards.extend(std::mem::take(&mut self.set_aside).cards());
        for player in &mut self.players {
            self.discards.extend(player.row.drain(..));
            let row = std::mem::take(&mut player.row);
            *player = Player { row, total: player.total, ..Player::default() };
        }
        self.agenda.push(Phase::Turn { seat: opener });
        if self.rules == RuleSet::Official {
            let seats = self.seats();
            let deal = (0..seats).map(|offset| Phase::Dealing { seat: (opener + offset) % seats });
            self.agenda.extend(deal.rev());
        }
    }

    pub(super) fn seats(&self) -> u8 {
        self.players.len() as u8
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[usize::from(seat)]
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(seat)]
    }

    pub(super) fn phase(&self) -> Phase {
        self.agenda.last().copied().unwrap_or(Phase::RoundOver)
    }

    /// Every card that has yet to be given, but for one that is being given now.
    pub(super) fn waiting(&self) -> impl Iterator<Item = Waiting> {
        let later = self.agenda.iter().rev().skip(1).filter_map(|phase| match *phase {
            Phase::Giving { seat, card } => Some(Waiting { seat, card }),
            _ => None,
        });
        self.held_back.iter().copied().chain(later)
    }

    /// Turns up the card that the phase calls for: the deal's, a Flip Three's or a hit's.
    pub(super) fn turn_up(&mut self, events: &mut Events<Event>) {
        match self.agenda.pop() {
            Some(Phase::Dealing { seat }) => self.draw(seat, Cause::Deal, events),
            Some(Phase::Flipping { seat, cards_left }) => {
                self.agenda.push(Phase::Flipping { seat, cards_left: cards_left - 1 });
                self.draw(seat, Cause::FlipThree, events);
            }
            Some(Phase::Turn { seat }) => {
                self.agenda.push(Phase::Turn { seat });
                if self.rules == RuleSet::Official {
                    self.pass_turn(seat);
                }
                self.draw(seat, Cause::Hit, events);
            }
            other => self.agenda.extend(other),
        }
    }

    pub(super) fn stay(&mut self, seat: Seat, events: &mut Events<Event>) {
        self.player_mut(seat).status = Status::Stayed;
        events.tell_all(Event::Stayed { seat, points: self.player(seat).points });
    }

    /// Settles the [`Phase::Giving`] that is next on the agenda.
    pub(super) fn give(&mut self, seat: Seat, to: Seat, card: Card, events: &mut Events<Event>) {
        self.agenda.pop();
        events.tell_all(Event::Gave { seat, to, card });
        match card {
            Card::Freeze => self.player_mut(to).status = Status::Frozen,
            Card::FlipThree => self.agenda.push(Phase::Flipping { seat: to, cards_left: 3 }),
            _ => return self.player_mut(to).row.push(card),
        }
        self.set_aside.add(card);
    }

    /// Works through the agenda until it needs a choice or a card, or the round is over.
    pub(super) fn settle(&mut self, events: &mut Events<Event>) {
        let flipped_seven = self.players.iter().any(|player| player.status == Status::FlipSeven);
        while let Some(seat) = self.phase().seat() {
            let goes_on = !flipped_seven && self.players.iter().any(Player::is_active);
            let active = goes_on && self.player(seat).is_active();
            match self.phase() {
                Phase::Turn { .. } if goes_on => {
                    if active && !self.passes_over(seat, events) {
                        return;
                    }
                    self.pass_turn(seat);
                }
                Phase::Dealing { .. } | Phase::Flipping { cards_left: 1.., .. } if active => return,
                Phase::Giving { card, .. } => {
                    let mut receivers = receivers(&self.players, card).filter(move |_| active);
                    let first_two = (receivers.next(), receivers.next());
                    drop(receivers);
                    match first_two {
                        (None, _) => self.lapse(seat, card, events),
                        (Some(only), None) => self.give(seat, only, card, events),
                        _ => return,
                    }
                }
                _ => {
                    self.agenda.pop();
                    let released = self.held_back.drain(..).rev();
                    self.agenda.extend(
                        released.map(|Waiting { seat, card }| Phase::Giving { seat, card }),
                    );
                }
            }
        }
    }

    /// Moves on the [`Phase::Turn`] that is next on the agenda.
    fn pass_turn(&mut self, from: Seat) {
        self.agenda.pop();
        self.agenda.push(Phase::Turn { seat: (from + 1) % self.seats() });
    }

    /// Uses up a missed turn, which costs the last active player nothing.
    fn passes_over(&mut self, seat: Seat, events: &mut Events<Event>) -> bool {
        let passed = std::mem::take(&mut self.player_mut(seat).misses_turn)
            && self.players.iter().filter(|player| player.is_active()).count() > 1;
        if passed {
            events.tell_all(Event::PassedOver { seat });
        }
        passed
    }

    fn lapse(&mut self, seat: Seat, card: Card, events: &mut Events<Event>) {
        self.agenda.pop();
        if card == Card::SecondChance { &mut self.discards } else { &mut self.set_aside }.add(card);
        events.tell_all(Event::Lapsed { seat, card });
    }

    fn next_card(&mut self, events: &mut Events<Event>) -> Option<Card> {
        if self.pile.is_empty() && self.discards.total() > 0 {
            self.pile.extend(std::mem::take(&mut self.discards).cards());
            self.rng.shuffle(&mut self.pile);
            events.tell_all(Event::Reshuffled { pile_size: self.pile.len() as u8 });
        }
        self.pile.pop()
    }

    fn draw(&mut self, seat: Seat, cause: Cause, events: &mut Events<Event>) {
        let Some(card) = self.next_card(events) else {
            for player in self.players.iter_mut().filter(|player| player.is_active()) {
                player.status = Status::Stayed;
            }
            return events.tell_all(Event::OutOfCards);
        };
        let player = &mut self.players[usize::from(seat)];
        let mut holding = Holding::of(player);
        let effect = holding.take(card, self.rules);
        player.points = holding.points;
        events.tell_all(Event::Drew { seat, card, cause, effect, points: holding.points });

        match effect {
            Effect::Kept | Effect::Busted | Effect::FlipSeven => player.row.push(card),
            Effect::ToGive if cause == Cause::FlipThree && card != Card::SecondChance => {
                self.held_back.push(Waiting { seat, card });
            }
            Effect::ToGive => self.agenda.push(Phase::Giving { seat, card }),
            _ => self.discards.add(card),
        }
        match effect {
            Effect::Busted => player.status = Status::Busted,
            Effect::FlipSeven => player.status = Status::FlipSeven,
            Effect::Saved => {
                player.row.retain(|&held| held != Card::SecondChance);
                self.discards.add(Card::SecondChance);
            }
            Effect::RowCleared => {
                self.discards.extend(player.row.drain(..));
                player.second_chance_spent = true;
            }
            Effect::LostTurn => {
                player.misses_turn = true;
                self.pass_turn(seat);
            }
            _ => {}
        }
    }
}
