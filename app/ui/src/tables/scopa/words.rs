//! Scopa's cards, events and refusals, in the player's language.

use plafee_engines::Names;
use plafee_engines::scopa::{Card, Cards, Event, Refusal, Suit};

use crate::look::{Look, say};

pub(super) fn card_name(look: &Look, card: Card) -> String {
    let suit = match card.suit() {
        Suit::Coins => "coins",
        Suit::Cups => "cups",
        Suit::Swords => "swords",
        Suit::Clubs => "clubs",
    };
    say!(look, "scopa-card", value = card.value(), suit = suit)
}

pub(super) fn card_names(look: &Look, cards: Cards) -> String {
    look.list(cards.iter().map(|card| card_name(look, card)))
}

pub(super) fn event(look: &Look, event: &Event, names: Names) -> Option<String> {
    let side =
        |seats: &[u8]| look.list(seats.iter().take(2).map(|&seat| names.of(seat).to_owned()));
    Some(match event {
        Event::HandStarted { hand_number, .. } => say!(look, "scopa-hand", number = hand_number),
        Event::Played { seat, card, capture, scopa } => {
            let key = match (capture.is_empty(), scopa) {
                (true, _) => "scopa-laid",
                (false, false) => "scopa-captured",
                (false, true) => "scopa-swept",
            };
            let (card, taken) = (card_name(look, *card), card_names(look, *capture));
            say!(look, key, name = names.of(*seat), card = card, taken = taken)
        }
        Event::Leftovers { seat, cards } => {
            say!(look, "scopa-leftovers", name = names.of(*seat), count = cards.len())
        }
        Event::Scored { seats, score, total } => {
            say!(look, "scopa-scored", names = side(seats), points = score.points, total = total)
        }
        Event::Dealt { .. } | Event::Received { .. } | Event::Won { .. } => return None,
    })
}

pub(super) fn refusal(look: &Look, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotYourTurn => say!(look, "refused-not-your-turn"),
        Refusal::BetweenHands => say!(look, "scopa-refused-between-hands"),
        Refusal::MatchOver => say!(look, "refused-match-over"),
        Refusal::NotInHand => say!(look, "scopa-refused-not-in-hand"),
        Refusal::NotOnTable => say!(look, "scopa-refused-not-on-table"),
        Refusal::MustCapture => say!(look, "scopa-refused-must-capture"),
        Refusal::WrongSum => say!(look, "scopa-refused-wrong-sum"),
        Refusal::MustTakeEqual => say!(look, "scopa-refused-must-take-equal"),
        Refusal::UnwantedRoomAction => say!(look, "refused-not-now"),
    }
}
