//! The table in English, for the terminal.

use super::{Action, Card, Cards, Cause, Effect, Event, Face, Phase, Player, View};
use crate::{Names, Seat};

fn card_name(card: Card) -> String {
    let face = match card.face() {
        Face::Number(number) => &number.to_string(),
        Face::Skip => "Skip",
        Face::Reverse => "Reverse",
        Face::DrawTwo => "+2",
        Face::Wild => "Wild",
        Face::WildDrawFour => "Wild +4",
    };
    card.colour().map_or_else(|| face.to_owned(), |colour| format!("{} {face}", colour.id()))
}

fn listed(cards: Cards) -> String {
    if cards.is_empty() {
        return "nothing".to_owned();
    }
    cards.iter().map(card_name).collect::<Vec<_>>().join(", ")
}

fn counted(cards: u8) -> String {
    format!("{cards} card{}", if cards == 1 { "" } else { "s" })
}

fn direction(clockwise: bool) -> &'static str {
    if clockwise { "clockwise" } else { "anticlockwise" }
}

fn player_line(view: &View, seat: Seat, player: &Player, names: Names) -> String {
    let marker = if seat == view.table.turn { '>' } else { ' ' };
    let mut line = format!("{marker} {}: {}", names.of(seat), counted(player.cards));
    if player.called {
        line += ", UNO called";
    }
    if view.options.match_to_500 {
        line += &format!(", {} points", player.score);
    }
    line
}

pub(super) fn view(view: &View, names: Names) -> String {
    let table = &view.table;
    let mut lines = Vec::new();
    if view.options.match_to_500 {
        lines.push(format!("Round {} of a match to 500.", view.round));
    }
    lines.push(format!(
        "Top card: {}. Colour: {}. Play goes {}. Pile: {}.",
        card_name(table.top),
        table.colour.id(),
        direction(table.clockwise),
        counted(view.pile)
    ));
    lines.extend((0..).zip(&view.players).map(|(seat, it)| player_line(view, seat, it, names)));
    if view.seat.is_some() {
        lines.push(format!("Your hand: {}.", listed(view.hand)));
    }
    let name = names.of(table.turn);
    lines.push(match (table.phase, view.drawn) {
        (Phase::Play, _) => format!("{name} to play."),
        (Phase::Drawn, Some(card)) => format!("You drew {}: play it or pass.", card_name(card)),
        (Phase::Drawn, None) => format!("{name} has drawn, and may play that card or pass."),
        (Phase::Stack, _) => format!("{name} must add a +2 or +4, or draw {}.", table.pending),
        (Phase::Challenge, _) => format!("{name} must challenge the +4, or draw 4."),
        (Phase::RoundOver, _) => format!("{name} wins the round."),
        (Phase::Over, _) => format!("{name} wins."),
    });
    if view.should_call() {
        lines.push("Remember to call UNO.".to_owned());
    }
    lines.join("\n")
}

fn effect_text(effect: Effect) -> &'static str {
    match effect {
        Effect::DrawTen => "ten more cards",
        Effect::DrawEight => "eight more cards",
        Effect::NextDrawsTwo => "a random colour, and two cards for the next player",
        Effect::Reverse => "a random colour, and a change of direction",
        Effect::Swap => "a swap with the smallest hand",
    }
}

pub(super) fn event(event: &Event, names: Names) -> String {
    let says = |seat, deed: &str| format!("{} {deed}.", names.of(seat));
    match *event {
        Event::Dealt { round, first, top } => {
            format!("Round {round} is dealt. {} starts on {}.", names.of(first), card_name(top))
        }
        Event::Played { seat, card, colour } if card.colour().is_none() => {
            says(seat, &format!("plays {} and names {}", card_name(card), colour.id()))
        }
        Event::Played { seat, card, .. } => says(seat, &format!("plays {}", card_name(card))),
        Event::Drew { seat, count, cause, cards } => {
            let why = if cause == Cause::Penalty { " as a penalty" } else { "" };
            says(seat, &format!("draws {}{why}", cards.map_or_else(|| counted(count), listed)))
        }
        Event::Passed { seat, by_choice: true } => says(seat, "passes"),
        Event::Passed { seat, by_choice: false } => format!("{}'s turn ends.", names.of(seat)),
        Event::Skipped { seat } => says(seat, "loses a turn"),
        Event::Reversed { clockwise } => format!("Play now goes {}.", direction(clockwise)),
        Event::Threatened { seat, pending } => says(seat, &format!("faces {}", counted(pending))),
        Event::Challenged { seat, offender, guilty } => {
            let verdict = if guilty { "a bluff" } else { "honest" };
            says(seat, &format!("challenges {}: the +4 was {verdict}", names.of(offender)))
        }
        Event::HandShown { seat, cards } => says(seat, &format!("shows you {}", listed(cards))),
        Event::Reshuffled { count } => format!("The discards make a pile of {}.", counted(count)),
        Event::Mystery { seat, effect } => {
            says(seat, &format!("draws a mystery card: {}", effect_text(effect)))
        }
        Event::ColourRedrawn { colour } => format!("The colour is now {}.", colour.id()),
        Event::Swapped { seat, with } => {
            says(seat, &format!("swaps hands with {}", names.of(with)))
        }
        Event::Called { seat, protects: true } => says(seat, "calls UNO"),
        Event::Called { seat, protects: false } => says(seat, "calls UNO, to no effect"),
        Event::Caught { seat, by } => {
            says(by, &format!("calls Contre-UNO and catches {}", names.of(seat)))
        }
        Event::Missed { seat, forgiven: true } => says(seat, "calls Contre-UNO just too late"),
        Event::Missed { seat, forgiven: false } => says(seat, "calls Contre-UNO on nobody"),
        Event::ForgotToCall { seat } => says(seat, "never called UNO"),
        Event::RoundWon { seat, points } => {
            says(seat, &format!("wins the round and {points} points"))
        }
        Event::Won { seat } => says(seat, "wins"),
    }
}

pub(super) fn action(action: &Action) -> String {
    match *action {
        Action::Play { card, colour: None } => format!("play {}", card_name(card)),
        Action::Play { card, colour: Some(colour) } => {
            format!("play {} and name {}", card_name(card), colour.id())
        }
        Action::Draw => "draw".to_owned(),
        Action::Pass => "pass".to_owned(),
        Action::Challenge => "challenge the +4".to_owned(),
        Action::Uno => "call UNO".to_owned(),
        Action::ContreUno => "call Contre-UNO".to_owned(),
    }
}

/// The list of actions shifts whenever anyone moves, so each has a name that does not.
pub(super) fn shortcut(action: &Action) -> String {
    match *action {
        Action::Play { card, colour } => {
            let initial = card.colour().or(colour).map_or("", |colour| &colour.id()[..1]);
            let face = match card.face() {
                Face::Number(number) => &number.to_string(),
                Face::Skip => "s",
                Face::Reverse => "r",
                Face::DrawTwo => "+2",
                Face::Wild => "w",
                Face::WildDrawFour => "+4",
            };
            format!("{initial}{face}")
        }
        Action::Draw => "draw".to_owned(),
        Action::Pass => "pass".to_owned(),
        Action::Challenge => "challenge".to_owned(),
        Action::Uno => "uno".to_owned(),
        Action::ContreUno => "contre".to_owned(),
    }
}
