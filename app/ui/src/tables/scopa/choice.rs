//! Choosing a card, and what it captures.

use plafee_engines::Game;
use plafee_engines::scopa::{Action, Card, Cards, Scopa, View};

use super::words::card_names;
use crate::look::{Look, say};

/// A play that is half made. With missed captures allowed it gives nothing away, since spotting
/// them is then the player's job.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    pub raised: Option<Card>,
    pub picked: Cards,
}

impl Choice {
    /// The ways to play `card` that hold everything picked so far.
    fn captures(self, view: &View, card: Card) -> Vec<Cards> {
        let fits = |play: &Action| play.card == card && (self.picked - play.capture).is_empty();
        Scopa::legal(view).into_iter().filter(fits).map(|play| play.capture).collect()
    }

    /// The table cards to light up for `card`.
    pub(super) fn reach(self, view: &View, card: Card) -> Cards {
        if view.options.missed_captures {
            return self.picked;
        }
        self.captures(view, card).into_iter().fold(Cards::NONE, |all, capture| all | capture)
    }

    pub(super) fn can_pick(self, view: &View, card: Card) -> bool {
        self.raised.is_some_and(|raised| {
            view.options.missed_captures || self.reach(view, raised).contains(card)
        })
    }

    /// A finger cannot point at a card to see what it takes, so its first tap only does that.
    pub(super) fn tap_hand(&mut self, view: &View, card: Card) -> Option<Action> {
        if self.raised != Some(card) {
            *self = Self { raised: Some(card), picked: Cards::NONE };
            return None;
        }
        self.settle(view).or_else(|| self.touch_hand(view, card))
    }

    /// Whether the raised card is one tap from being played.
    pub(super) fn is_ready(mut self, view: &View) -> bool {
        self.settle(view).is_some()
    }

    pub(super) fn touch_hand(&mut self, view: &View, card: Card) -> Option<Action> {
        *self =
            Self { raised: Some(card).filter(|_| self.raised != Some(card)), picked: Cards::NONE };
        self.settle(view)
    }

    pub(super) fn touch_table(&mut self, view: &View, card: Card) -> Option<Action> {
        self.picked = if self.picked.contains(card) {
            self.picked - card.into()
        } else {
            self.picked | card.into()
        };
        self.settle(view)
    }

    /// The play, once there is no doubt about it.
    fn settle(&mut self, view: &View) -> Option<Action> {
        let card = self.raised?;
        let capture = if view.options.missed_captures {
            let sum: u8 = self.picked.iter().map(Card::value).sum();
            Some(self.picked).filter(|_| sum >= card.value() || view.table.is_empty())?
        } else {
            <[Cards; 1]>::try_from(self.captures(view, card)).ok()?[0]
        };
        *self = Self::default();
        Some(Action { card, capture })
    }

    /// A word or two for the tag on a card in hand, if it captures.
    pub(super) fn tag(look: &Look, view: &View, card: Card) -> Option<String> {
        match Self::default().captures(view, card)[..] {
            _ if view.options.missed_captures => None,
            [] | [Cards::NONE] => None,
            [capture] if capture == view.table && sweep_scores(view) => {
                Some(say!(look, "scopa-shout"))
            }
            [capture] => {
                let values: Vec<_> = capture.iter().map(|card| card.value().to_string()).collect();
                Some(say!(look, "scopa-tag-takes", values = values.join("+")))
            }
            ref several => Some(say!(look, "scopa-tag-choices", count = several.len())),
        }
    }

    /// What the player can do next, or what the card that they are considering would do.
    pub(super) fn hint(self, look: &Look, view: &View, considered: Option<Card>) -> String {
        match self.raised {
            Some(card) if self.is_ready(view) => {
                let effect = Self::default().hint(look, view, Some(card));
                return say!(look, "scopa-hint-again", effect = effect);
            }
            Some(_) => return say!(look, "scopa-hint-pick"),
            None => {}
        }
        match considered
            .filter(|_| !view.options.missed_captures)
            .map(|card| self.captures(view, card))
            .as_deref()
        {
            None => say!(look, "scopa-hint-play"),
            Some([Cards::NONE]) => say!(look, "scopa-hint-lays"),
            Some([capture]) => say!(look, "scopa-hint-takes", taken = card_names(look, *capture)),
            Some(several) => say!(look, "scopa-hint-choices", count = several.len()),
        }
    }
}

fn sweep_scores(view: &View) -> bool {
    view.options.last_play_scopa || view.stock_size > 0 || view.hand_sizes.iter().sum::<u8>() > 1
}
