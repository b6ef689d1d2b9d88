//! UNO's cards, events and refusals, in the player's language.

use plafee_engines::Names;
use plafee_engines::uno::{Card, Cards, Colour, Effect, Event, Face, Refusal};

use crate::look::{Look, say};

pub(super) fn colour_name(look: &Look, colour: Colour) -> String {
    say!(look, "uno-colour", colour = colour.id())
}

pub(super) fn card_name(look: &Look, card: Card) -> String {
    let face = match card.face() {
        Face::Number(number) => number.to_string(),
        Face::Skip => say!(look, "uno-face-skip"),
        Face::Reverse => say!(look, "uno-face-reverse"),
        Face::DrawTwo => "+2".to_owned(),
        Face::Wild => say!(look, "uno-face-wild"),
        Face::WildDrawFour => say!(look, "uno-face-wild-four"),
    };
    match card.colour() {
        Some(colour) => say!(look, "uno-card", colour = colour_name(look, colour), face = face),
        None => face,
    }
}

pub(super) fn card_names(look: &Look, cards: Cards) -> String {
    look.list(cards.iter().map(|card| card_name(look, card)))
}

pub(super) fn event(look: &Look, event: &Event, names: Names) -> Option<String> {
    let about = |key: &str, seat| say!(look, key, name = names.of(seat));
    let between =
        |key: &str, seat, other| say!(look, key, name = names.of(seat), other = names.of(other));
    Some(match *event {
        Event::Dealt { round, .. } => say!(look, "uno-round", number = round),
        Event::Played { seat, card, colour } => {
            let key = if card.colour().is_some() { "uno-played" } else { "uno-played-wild" };
            let (card, colour) = (card_name(look, card), colour_name(look, colour));
            say!(look, key, name = names.of(seat), card = card, colour = colour)
        }
        Event::Drew { seat, count: ..=4, cards: Some(cards), .. } => {
            say!(look, "uno-drew-these", name = names.of(seat), cards = card_names(look, cards))
        }
        Event::Drew { seat, count, .. } => {
            say!(look, "uno-drew", name = names.of(seat), count = count)
        }
        Event::Passed { seat, by_choice: true } => about("uno-passed", seat),
        Event::Skipped { seat } => about("uno-skipped", seat),
        Event::Reversed { .. } => say!(look, "uno-reversed"),
        Event::Threatened { seat, pending } => {
            say!(look, "uno-threatened", name = names.of(seat), count = pending)
        }
        Event::Challenged { seat, offender, guilty: true } => between("uno-guilty", seat, offender),
        Event::Challenged { seat, offender, guilty: false } => {
            between("uno-innocent", seat, offender)
        }
        Event::HandShown { seat, cards } => {
            say!(look, "uno-shown", name = names.of(seat), cards = card_names(look, cards))
        }
        Event::Reshuffled { .. } => say!(look, "uno-reshuffled"),
        Event::Mystery { seat, effect } => about(mystery_key(effect), seat),
        Event::ColourRedrawn { colour } => {
            say!(look, "uno-redrawn", colour = colour_name(look, colour))
        }
        Event::Swapped { seat, with } => between("uno-swapped", seat, with),
        Event::Called { seat, .. } => about("uno-called", seat),
        Event::Caught { seat, by } => between("uno-caught", by, seat),
        Event::Missed { seat, forgiven: true } => about("uno-missed-forgiven", seat),
        Event::Missed { seat, forgiven: false } => about("uno-missed", seat),
        Event::ForgotToCall { seat } => about("uno-forgot", seat),
        Event::RoundWon { seat, points } => {
            say!(look, "uno-round-won", name = names.of(seat), points = points)
        }
        Event::Passed { by_choice: false, .. } | Event::Won { .. } => return None,
    })
}

fn mystery_key(effect: Effect) -> &'static str {
    match effect {
        Effect::DrawTen => "uno-mystery-ten",
        Effect::DrawEight => "uno-mystery-eight",
        Effect::NextDrawsTwo => "uno-mystery-next",
        Effect::Reverse => "uno-mystery-reverse",
        Effect::Swap => "uno-mystery-swap",
    }
}

pub(super) fn refusal(look: &Look, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(look, "refused-match-over"),
        Refusal::BetweenRounds => say!(look, "uno-refused-between-rounds"),
        Refusal::NoSuchSeat => say!(look, "refused-not-seated"),
        Refusal::NotYourTurn => say!(look, "refused-not-your-turn"),
        Refusal::NotInHand => say!(look, "uno-refused-not-in-hand"),
        Refusal::DoesNotFit => say!(look, "uno-refused-does-not-fit"),
        Refusal::NameAColour => say!(look, "uno-refused-name-a-colour"),
        Refusal::NotAWild => say!(look, "uno-refused-not-a-wild"),
        Refusal::AlreadyDrew => say!(look, "uno-hint-drawn"),
        Refusal::DrawFirst => say!(look, "uno-refused-draw-first"),
        Refusal::AnswerTheStack => say!(look, "uno-hint-stack"),
        Refusal::AnswerTheFour => say!(look, "uno-refused-answer-the-four"),
        Refusal::NothingToChallenge => say!(look, "uno-refused-nothing-to-challenge"),
        Refusal::NotForThisTable => say!(look, "refused-not-now"),
    }
}
