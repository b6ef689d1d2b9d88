//! Scopa in English, for the terminal.

use std::fmt;

use super::{Action, Card, Cards, Event, Score, Side, Suit, View};
use crate::{Names, Seat};

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suit = match self.suit() {
            Suit::Coins => "coins",
            Suit::Cups => "cups",
            Suit::Swords => "swords",
            Suit::Clubs => "clubs",
        };
        match self.value() {
            1 => write!(f, "ace of {suit}"),
            8 => write!(f, "jack (8) of {suit}"),
            9 => write!(f, "knight (9) of {suit}"),
            10 => write!(f, "king (10) of {suit}"),
            value => write!(f, "{value} of {suit}"),
        }
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        f.write_str(&self.iter().map(|card| card.to_string()).collect::<Vec<_>>().join(", "))
    }
}

fn who(seats: &[Seat], names: Names) -> String {
    seats.iter().map(|&seat| names.of(seat)).collect::<Vec<_>>().join(" and ")
}

fn count(number: impl Into<u16>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

fn breakdown(score: &Score) -> String {
    let award = |text: String, won| if won { text + " (+1)" } else { text };
    let primiera = score.primiera.map_or("no primiera".into(), |sum| format!("primiera {sum}"));
    let mut parts = vec![
        award(count(score.cards, "card"), score.most_cards),
        award(count(score.coins, "coin"), score.most_coins),
        award(primiera, score.best_primiera),
    ];
    if score.settebello {
        parts.push("the settebello (+1)".into());
    }
    if score.scopas > 0 {
        parts.push(format!("{} (+{})", count(score.scopas, "scopa"), score.scopas));
    }
    parts.join(", ")
}

fn side_line(side: &Side, names: Names) -> String {
    let this_hand = match &side.score {
        Some(score) => breakdown(score),
        None => format!("{} taken, {}", count(side.pile_size, "card"), count(side.scopas, "scopa")),
    };
    format!("  {}: {}; this hand: {this_hand}", who(&side.seats, names), count(side.total, "point"))
}

fn victory(seats: &[Seat], names: Names) -> String {
    format!("{} {} the match.", who(seats, names), if seats.len() == 1 { "wins" } else { "win" })
}

pub(super) fn view(view: &View, names: Names) -> String {
    let mut lines = vec![format!(
        "Scopa to {}, hand {}, {} in the stock",
        view.options.target,
        view.hand_number,
        count(view.stock_size, "card")
    )];
    lines.extend(view.sides.iter().map(|side| side_line(side, names)));
    match view.turn {
        Some(turn) => {
            lines.push(format!("Table: {}", view.table));
            if view.seat.is_some() {
                lines.push(format!("Your hand: {}", view.hand));
            }
            lines.push(format!("{} to play.", names.of(turn)));
        }
        None if view.winners.is_empty() => lines.push("The next hand is coming.".into()),
        None => lines.push(victory(&view.winners, names)),
    }
    lines.join("\n")
}

pub(super) fn event(event: &Event, names: Names) -> String {
    match event {
        Event::HandStarted { hand_number, leader, table } => {
            format!("Hand {hand_number}: {} leads. On the table: {table}.", names.of(*leader))
        }
        Event::Dealt { stock_size: 0 } => "Three cards each: the last deal.".into(),
        Event::Dealt { stock_size } => format!("Three cards each; {stock_size} left in the stock."),
        Event::Received { cards } => format!("You get {cards}."),
        Event::Played { seat, card, capture, .. } if capture.is_empty() => {
            format!("{} lays down the {card}.", names.of(*seat))
        }
        Event::Played { seat, card, capture, scopa } => {
            let cheer = if *scopa { " Scopa!" } else { "" };
            format!("{} plays the {card} and takes {capture}.{cheer}", names.of(*seat))
        }
        Event::Leftovers { seat, cards } => {
            format!("{} captured last and gets the rest: {cards}.", names.of(*seat))
        }
        Event::Scored { seats, score, total } => {
            let (who, points) = (who(seats, names), count(score.points, "point"));
            format!("{points} for {who}, now on {total}: {}.", breakdown(score))
        }
        Event::Won { seats } => victory(seats, names),
    }
}

pub(super) fn action(Action { card, capture }: Action) -> String {
    if capture.is_empty() {
        format!("lay down the {card}")
    } else {
        format!("play the {card} and take {capture}")
    }
}
