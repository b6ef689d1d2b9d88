//! What Hard has gathered about the other hands, and deals that agree with it.

use crate::uno::sets::Kinds;
use crate::uno::{Card, Cards, Cause, Colour, Event, Face, Pile, Place, Uno, View};
use crate::{Rng, Seat};

/// For each card of one hand, oldest first, what it could be.
type Guesses = Vec<Kinds>;

/// It assumes that people draw, or spend a wild, only when nothing else fits. A card that proves
/// otherwise makes it forget what it thought of that hand.
#[derive(Default)]
pub(super) struct Tracker {
    hands: Vec<Guesses>,
    /// The top card and the colour, as of the event being read.
    top: Option<(Card, Colour)>,
    /// The last event was an ordinary draw by this seat.
    just_drew: Option<Seat>,
}

impl Tracker {
    pub(super) fn observe(&mut self, view: &View, events: &[Event]) {
        self.hands.resize(view.players.len(), Vec::new());
        events.iter().for_each(|event| self.note(event));
        self.top = Some((view.table.top, view.table.colour));
        for (seat, (guesses, player)) in (0..).zip(self.hands.iter_mut().zip(&view.players)) {
            if view.seat == Some(seat) {
                *guesses = known(view.hand);
            } else if guesses.len() != usize::from(player.cards) {
                *guesses = vec![Kinds::ALL; player.cards.into()];
            }
        }
    }

    fn note(&mut self, event: &Event) {
        let fitting = self.top.map_or(Kinds::NONE, |(top, colour)| Kinds::fitting(top, colour));
        let just_drew = self.just_drew;
        if !matches!(event, Event::Called { .. } | Event::Missed { .. }) {
            self.just_drew = None;
        }
        match *event {
            Event::Dealt { .. } => self.hands.iter_mut().for_each(Vec::clear),
            Event::Played { seat, card, colour } => {
                self.top = Some((card, colour));
                let was_drawn = just_drew == Some(seat);
                self.revise(seat, |guesses| {
                    strike(guesses, card, was_drawn);
                    if card.face() == Face::Wild && !was_drawn {
                        rule_out(guesses, fitting & !Kinds::WILDS);
                    }
                    if card.colour().is_none() {
                        expect_one_of(guesses, Kinds::coloured(colour));
                    }
                });
            }
            Event::Drew { seat, count, cause, cards } => {
                self.just_drew = (cause == Cause::Turn).then_some(seat);
                self.revise(seat, |guesses| {
                    if cause == Cause::Turn {
                        rule_out(guesses, fitting);
                    }
                    guesses.extend(cards.map_or_else(|| vec![Kinds::ALL; count.into()], known));
                });
            }
            Event::Passed { seat, by_choice } if just_drew == Some(seat) => {
                self.revise(seat, |guesses| {
                    if let Some(newest) = guesses.last_mut() {
                        *newest = *newest & if by_choice { fitting } else { !fitting };
                    }
                });
            }
            Event::HandShown { seat, cards } => self.revise(seat, |it| *it = known(cards)),
            Event::ColourRedrawn { colour } => self.top = self.top.map(|(top, _)| (top, colour)),
            Event::Swapped { seat, with } => {
                if let Ok([one, other]) = self.hands.get_disjoint_mut([seat, with].map(usize::from))
                {
                    std::mem::swap(one, other);
                }
            }
            _ => {}
        }
    }

    fn revise(&mut self, seat: Seat, change: impl FnOnce(&mut Guesses)) {
        if let Some(guesses) = self.hands.get_mut(usize::from(seat)) {
            change(guesses);
        }
    }

    /// Each card in the other hands, with what it could be. The surest come first, so that a vague
    /// guess does not use up a card that is known to be elsewhere.
    pub(super) fn hidden_cards(&self, view: &View) -> Vec<(Seat, Kinds)> {
        let mut hidden: Vec<(Seat, Kinds)> = (0..)
            .zip(&self.hands)
            .filter(|&(seat, _)| view.seat != Some(seat))
            .flat_map(|(seat, guesses)| guesses.iter().map(move |&guess| (seat, guess)))
            .collect();
        hidden.sort_by_key(|(_, guess)| guess.len());
        hidden
    }
}

fn known(cards: Cards) -> Guesses {
    cards.iter().map(Kinds::only).collect()
}

/// Removes the guess that `card` most likely was.
fn strike(guesses: &mut Guesses, card: Card, was_drawn: bool) {
    let possible = guesses.iter().enumerate().filter(|(_, guess)| guess.has(card));
    match possible.min_by_key(|(_, guess)| guess.len()) {
        _ if was_drawn => _ = guesses.pop(),
        Some((index, _)) => _ = guesses.remove(index),
        None => *guesses = vec![Kinds::ALL; guesses.len().saturating_sub(1)],
    }
}

fn rule_out(guesses: &mut Guesses, kinds: Kinds) {
    for guess in guesses.iter_mut().filter(|guess| !(**guess & !kinds).is_empty()) {
        *guess = *guess & !kinds;
    }
}

fn expect_one_of(guesses: &mut Guesses, kinds: Kinds) {
    let likeliest =
        guesses.iter_mut().max_by_key(|guess| (**guess & kinds).len() * 64 / guess.len().max(1));
    if let Some(guess) = likeliest.filter(|guess| !(**guess & kinds).is_empty()) {
        *guess = *guess & kinds;
    }
}

/// One round that `view` could be of, with the `unseen` cards dealt to suit `hidden`.
pub(super) fn imagine(
    view: &View,
    hidden: &[(Seat, Kinds)],
    unseen: &[Card],
    rng: &mut Rng,
) -> Uno {
    let mut unseen = unseen.to_vec();
    let mut places = vec![Place::default(); view.players.len()];
    if let Some(seat) = view.seat {
        places[usize::from(seat)].hand = view.hand;
    }
    for &(seat, guess) in hidden {
        let suits = |&index: &usize| guess.has(unseen[index]);
        let index = std::iter::repeat_with(|| rng.index(unseen.len()))
            .take(16)
            .find(suits)
            .or_else(|| rng.pick(&(0..unseen.len()).filter(suits).collect::<Vec<_>>()).copied())
            .unwrap_or_else(|| rng.index(unseen.len()));
        places[usize::from(seat)].hand.add(unseen.swap_remove(index));
    }
    let pile = Pile::shuffled(unseen, view.mysteries, rng);
    let mut game = Uno::dealt(view.options, Rng::new(rng.seed()), places, view.table, pile);
    (game.discards, game.drawn, game.options.match_to_500) = (view.discards, view.drawn, false);
    game
}
