//! The league's things, in the player's language.

use plafee_club::league::{
    BoosterKind, Card, Effect, Enrolled, GameResult, Rarity, Role, Target, Who,
};
use plafee_engines::tidy;

use crate::look::{Look, say};

pub(super) fn count(look: &Look, number: u32) -> String {
    look.number(number.into())
}

pub(super) fn flakes(look: &Look, amount: u32) -> String {
    say!(look, "league-flake-count", count = amount, number = count(look, amount))
}

/// With two decimals at most.
pub(super) fn decimal(look: &Look, number: f64) -> String {
    let digits = format!("{number:.2}");
    digits
        .trim_end_matches('0')
        .trim_end_matches('.')
        .replace('.', &say!(look, "league-decimal-point"))
}

pub(super) fn luck(look: &Look, luck: f64) -> String {
    format!("×{}", decimal(look, luck))
}

pub(super) fn odds(look: &Look, weight: u32, total: u32) -> String {
    say!(look, "percent", percent = decimal(look, 100.0 * f64::from(weight) / f64::from(total)))
}

pub(super) fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(super) fn who(look: &Look, who: Option<&Who>) -> String {
    who.map_or_else(|| say!(look, "league-gone"), |who| tidy(&who.name))
}

/// Their in-game name, unless it is the one that they are shown by.
pub(super) fn alias(who: &Who, game_name: &str) -> Option<String> {
    (who.name != game_name).then(|| tidy(game_name))
}

pub(super) fn enrolled(look: &Look, player: &Enrolled) -> String {
    let left = say!(look, "league-games-left", count = player.games_left);
    joined([Some(tidy(&player.who.name)), alias(&player.who, &player.game_name), Some(left)])
}

pub(super) fn role(look: &Look, role: Role) -> String {
    match role {
        Role::Player => say!(look, "league-player"),
        Role::Moderator => say!(look, "league-moderator"),
        Role::Streamer => say!(look, "league-streamer"),
    }
}

pub(super) fn place(look: &Look, place: u32) -> String {
    say!(look, "league-place", place = place)
}

/// "12 kills, 1st".
pub(super) fn result(look: &Look, result: GameResult) -> String {
    let kills = say!(look, "league-kill-count", count = result.kills);
    result.placement.map_or(kills.clone(), |it| format!("{kills}, {}", place(look, it)))
}

pub(super) fn booster(look: &Look, kind: BoosterKind) -> String {
    match kind {
        BoosterKind::Personal => say!(look, "league-personal"),
        BoosterKind::Community => say!(look, "league-community"),
        BoosterKind::Frenzy => say!(look, "league-frenzy"),
        BoosterKind::Finisher => say!(look, "league-finisher"),
    }
}

pub(super) fn rarity(look: &Look, rarity: Rarity) -> String {
    match rarity {
        Rarity::Common => say!(look, "league-common"),
        Rarity::Rare => say!(look, "league-rare"),
        Rarity::UltraRare => say!(look, "league-ultra-rare"),
        Rarity::Legendary => say!(look, "league-legendary"),
    }
}

pub(super) fn target(look: &Look, target: Target) -> String {
    match target {
        Target::One => say!(look, "league-target-one"),
        Target::Two => say!(look, "league-target-two"),
        Target::Leader => say!(look, "league-target-leader"),
        Target::BottomThird => say!(look, "league-target-bottom-third"),
        Target::Everyone => say!(look, "league-target-everyone"),
    }
}

pub(super) fn card_name(look: &Look, card: &Card) -> String {
    look.catalogue(&card.name)
}

/// What it does to a game.
pub(super) fn effect(look: &Look, card: &Card) -> String {
    let points = format!("{:+}", card.points);
    match card.effect {
        Effect::Flat => say!(look, "league-effect-flat", points = points),
        Effect::PerKill => say!(look, "league-effect-per-kill", points = points, cap = card.cap),
        Effect::Podium => say!(look, "league-effect-podium", points = points),
    }
}

/// A few by name, and more by their number.
pub(super) fn recipients(look: &Look, recipients: &[Who]) -> String {
    match recipients.len() {
        0 => who(look, None),
        1..=3 => look.list(recipients.iter().map(|who| tidy(&who.name))),
        count => say!(look, "league-player-count", count = count),
    }
}

/// For a name in a picture, which is written in full nearby.
pub(super) fn shortened(name: &str, most: usize) -> String {
    let name = tidy(name);
    match name.chars().nth(most) {
        Some(_) => name.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => name,
    }
}
