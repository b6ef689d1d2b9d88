//! Flip 7's cards, events and refusals, in the player's language.

use plafee_engines::Names;
use plafee_engines::flip7::{Card, Effect, Event, Player, Refusal, Status, View};

use crate::look::{Look, say};

pub(super) fn card_name(look: &Look, card: Card) -> String {
    match card {
        Card::Number(_) | Card::Plus(_) => card.to_string(),
        Card::TimesTwo => "×2".to_owned(),
        Card::Freeze => say!(look, "flip7-freeze"),
        Card::FlipThree => say!(look, "flip7-flip-three"),
        Card::SecondChance => say!(look, "flip7-second-chance"),
    }
}

/// What the match is played for.
pub(super) fn goal(look: &Look, view: &View) -> String {
    match view.target {
        Some(target) => say!(look, "flip7-target", target = target),
        None if view.players.len() == 1 => say!(look, "flip7-practice"),
        None => say!(look, "flip7-option-target-endless"),
    }
}

/// A word or two on a player who is not simply playing on.
pub(super) fn state(look: &Look, player: &Player) -> Option<String> {
    Some(match player.status {
        Status::Stayed => say!(look, "flip7-state-stayed"),
        Status::Frozen => say!(look, "flip7-state-frozen"),
        Status::Busted => say!(look, "flip7-state-busted"),
        Status::FlipSeven => say!(look, "flip7-shout-seven"),
        Status::Active if player.misses_turn => say!(look, "flip7-state-misses-turn"),
        Status::Active if player.second_chance_spent => say!(look, "flip7-state-chance-spent"),
        Status::Active => return None,
    })
}

pub(super) fn event(look: &Look, event: &Event, names: Names) -> Option<String> {
    Some(match *event {
        Event::RoundStarted { round, opener } => {
            say!(look, "flip7-round-started", round = round, name = names.of(opener))
        }
        Event::Reshuffled { pile_size } => say!(look, "flip7-reshuffled", count = pile_size),
        Event::Drew { seat, card, effect, points, .. } => {
            let (name, card) = (names.of(seat), card_name(look, card));
            say!(look, effect_key(effect), name = name, card = card, points = points)
        }
        Event::Gave { seat, to, card } => {
            let key = if seat == to { "flip7-took" } else { "flip7-gave" };
            say!(look, key, name = names.of(seat), to = names.of(to), card = card_name(look, card))
        }
        Event::Lapsed { seat, card } => {
            say!(look, "flip7-lapsed", name = names.of(seat), card = card_name(look, card))
        }
        Event::Stayed { seat, points } => {
            say!(look, "flip7-stayed", name = names.of(seat), points = points)
        }
        Event::PassedOver { seat } => say!(look, "flip7-passed-over", name = names.of(seat)),
        Event::OutOfCards => say!(look, "flip7-out-of-cards"),
        Event::RoundScored { ref points, .. } => {
            let gains =
                names.0.iter().zip(points).map(|(name, points)| format!("{name} +{points}"));
            say!(look, "flip7-scored", gains = gains.collect::<Vec<_>>().join(", "))
        }
        Event::MatchOver { .. } => return None,
    })
}

fn effect_key(effect: Effect) -> &'static str {
    match effect {
        Effect::Kept => "flip7-drew",
        Effect::Busted => "flip7-drew-bust",
        Effect::FlipSeven => "flip7-drew-seven",
        Effect::Saved => "flip7-drew-saved",
        Effect::ToGive => "flip7-drew-action",
        Effect::RowCleared => "flip7-drew-cleared",
        Effect::LostThree => "flip7-drew-lost-three",
        Effect::LostTurn => "flip7-drew-lost-turn",
        Effect::Discarded => "flip7-drew-spare",
    }
}

pub(super) fn refusal_key(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NotYourTurn => "refused-not-your-turn",
        Refusal::CardsComing => "flip7-refused-cards-coming",
        Refusal::BetweenRounds => "flip7-refused-between-rounds",
        Refusal::MatchOver => "refused-match-over",
        Refusal::EmptyRow => "flip7-hint-must-hit",
        Refusal::NothingToGive => "flip7-refused-nothing-to-give",
        Refusal::MustGive => "flip7-refused-must-give",
        Refusal::NotActive => "flip7-refused-not-active",
        Refusal::HasSecondChance => "flip7-refused-has-second-chance",
        Refusal::UnwantedRoomAction => "refused-not-now",
    }
}
