//! The latest step, spread over time: the wheel spins, and only then does the table change.

use plafee_engines::Seat;
use plafee_engines::flip7::{Card, Effect, Event, View};

use crate::look::Animations;

/// More than any honest step moves.
const MOST_FLIGHTS: usize = 8;

/// With animations off the wheel is still, and the card lies face down for as long.
pub(super) fn spin_seconds(animations: Animations) -> f32 {
    if animations == Animations::Light { 0.5 } else { 0.85 }
}

/// A card on the table, from frame to frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Row { round: u32, seat: Seat, card: Card, copy: usize },
    Flight { step: u32, index: usize },
}

/// The keys of a seat's row, in order.
pub(super) fn row_keys(view: &View, seat: Seat) -> impl Iterator<Item = (Key, Card)> {
    let row = &view.players[usize::from(seat)].row;
    row.iter().enumerate().map(move |(index, &card)| {
        let copy = row[..index].iter().filter(|&&earlier| earlier == card).count();
        (Key::Row { round: view.round, seat, card, copy }, card)
    })
}

#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub seat: Seat,
    pub card: Card,
    pub effect: Effect,
}

/// A card that is on its way off the table.
pub(super) struct Flight {
    pub key: Key,
    pub card: Card,
    /// `None` for the discards.
    pub to: Option<Seat>,
}

#[derive(Default)]
pub(super) struct Reveal {
    /// How long a spin takes, once the table has been drawn.
    pub spin: f32,
    /// When the latest step shows: at once, or when the wheel stops.
    pub lands: f64,
    /// The round's latest card, with when the wheel stops on it.
    pub draw: Option<(Draw, f64)>,
    /// The cards that the wheel turns from and to.
    pub pockets: [Option<Card>; 2],
    pub flights: Vec<Flight>,
    before: Option<View>,
    latest: Option<View>,
    step: u32,
}

impl Reveal {
    /// A step cuts short the spin of the one before, so the table is never more than a card behind.
    pub(super) fn observe(&mut self, view: &View, events: &[Event], now: f64) {
        self.before = self.latest.replace(view.clone());
        (self.lands, self.step) = (now, self.step.wrapping_add(1));
        let is_same_round = self.before.as_ref().is_some_and(|before| before.round == view.round);
        self.draw = self.draw.filter(|_| is_same_round).map(|(draw, stops)| (draw, stops.min(now)));

        let mut leaving = Vec::new();
        for event in events {
            match *event {
                Event::Drew { seat, card, effect, .. } => {
                    self.lands = now + f64::from(self.spin);
                    self.draw = Some((Draw { seat, card, effect }, self.lands));
                    self.pockets = [self.pockets[1], Some(card)];
                    let stays = [Effect::Kept, Effect::Busted, Effect::FlipSeven, Effect::ToGive];
                    leaving.extend((!stays.contains(&effect)).then_some((card, None)));
                }
                // A Second Chance joins its new row instead.
                Event::Gave { to, card, .. } if card != Card::SecondChance => {
                    leaving.push((card, Some(to)));
                }
                Event::Lapsed { card, .. } => leaving.push((card, None)),
                _ => {}
            }
        }
        let from_wheel =
            leaving.into_iter().take(MOST_FLIGHTS).enumerate().map(|(index, (card, to))| Flight {
                key: Key::Flight { step: self.step, index },
                card,
                to,
            });
        let kept = all_keys(view);
        let from_rows = (self.before.iter().flat_map(all_keys))
            .filter(|held| !kept.contains(held))
            .map(|(key, card)| Flight { key, card, to: None });
        self.flights = from_rows.chain(from_wheel).collect();
    }

    pub(super) fn is_spinning(&self, now: f64) -> bool {
        now < self.lands
    }

    /// The table as it was before the card that the wheel is still hiding.
    pub(super) fn held_view(&self, now: f64) -> Option<&View> {
        self.before.as_ref().filter(|_| self.is_spinning(now))
    }
}

fn all_keys(view: &View) -> Vec<(Key, Card)> {
    (0..view.players.len() as Seat).flat_map(|seat| row_keys(view, seat)).collect()
}
