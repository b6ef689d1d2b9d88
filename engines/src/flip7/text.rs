//! Flip 7 in English, for the terminal.

use super::{Card, Cause, Effect, Event, Phase, Player, RuleSet, Status, View, Waiting};
use crate::{Names, Seat};

fn player_line(name: &str, player: &Player) -> String {
    let row: Vec<String> = player.row.iter().map(Card::to_string).collect();
    let row = if row.is_empty() { "no cards".into() } else { row.join(", ") };
    let status = match player.status {
        Status::Active if player.misses_turn => ", misses a turn",
        Status::Active => "",
        Status::Stayed => ", stayed",
        Status::Frozen => ", frozen",
        Status::Busted => ", bust",
        Status::FlipSeven => ", Flip 7",
    };
    format!("  {name} (total {}): {row} = {}{status}", player.total, player.points)
}

fn ending(winner: Option<Seat>, names: Names) -> String {
    winner.map_or("The match ends with no winner.".into(), |seat| {
        format!("{} wins the match.", names.of(seat))
    })
}

pub(super) fn view(view: &View, names: Names) -> String {
    let rules = if view.rules == RuleSet::Plafee { " (PLAFEE variant)" } else { "" };
    let target = view.target.map_or("with no end".into(), |target| format!("to {target}"));
    let (round, pile) = (view.round, view.pile.total());
    let mut lines = vec![format!("Flip 7{rules} {target}, round {round}, {pile} in the pile")];
    lines
        .extend((0..).zip(&view.players).map(|(seat, player)| player_line(names.of(seat), player)));
    for &Waiting { seat, card } in &view.waiting {
        lines.push(format!("{} has a {card} to give afterwards.", names.of(seat)));
    }
    lines.push(match view.phase {
        Phase::Dealing { seat } => format!("Dealing to {}.", names.of(seat)),
        Phase::Flipping { seat, cards_left } => {
            format!("{} has {cards_left} more to flip.", names.of(seat))
        }
        Phase::Turn { seat } => format!("{} to play.", names.of(seat)),
        Phase::Giving { seat, card } => format!("{} chooses who gets {card}.", names.of(seat)),
        Phase::RoundOver => "The next round is coming.".into(),
        Phase::MatchOver { winner } => ending(winner, names),
    });
    lines.join("\n")
}

fn consequence(effect: Effect, points: u32) -> String {
    match effect {
        Effect::Kept => format!(" and is on {points}."),
        Effect::Busted => " and busts.".into(),
        Effect::FlipSeven => format!(": Flip 7, for {points} points!"),
        Effect::Saved => ", and Second Chance saves the row.".into(),
        Effect::ToGive => ", to give out.".into(),
        Effect::RowCleared => ", and Second Chance clears the row.".into(),
        Effect::LostThree => format!(" and drops to {points}."),
        Effect::LostTurn => ", and the turn passes.".into(),
        Effect::Discarded => ", one too many, and discards it.".into(),
    }
}

pub(super) fn event(event: &Event, names: Names) -> String {
    match *event {
        Event::RoundStarted { round, opener } => {
            format!("Round {round}: {} opens.", names.of(opener))
        }
        Event::Reshuffled { pile_size } => {
            format!("The discards are shuffled into a new pile of {pile_size}.")
        }
        Event::Drew { seat, card, cause, effect, points } => {
            let verb = match cause {
                Cause::Deal => "is dealt",
                Cause::Hit => "draws",
                Cause::FlipThree => "flips",
            };
            format!("{} {verb} {card}{}", names.of(seat), consequence(effect, points))
        }
        Event::Gave { seat, to, card } if seat == to => {
            format!("{} takes the {card}.", names.of(seat))
        }
        Event::Gave { seat, to, card } => {
            format!("{} gives the {card} to {}.", names.of(seat), names.of(to))
        }
        Event::Lapsed { seat, card } => format!("{}'s {card} goes to nobody.", names.of(seat)),
        Event::Stayed { seat, points } => format!("{} stays on {points}.", names.of(seat)),
        Event::PassedOver { seat } => format!("{} misses this turn.", names.of(seat)),
        Event::OutOfCards => "There are no cards left, so everyone stays.".into(),
        Event::RoundScored { ref points, ref totals } => {
            let score = |(seat, (points, total))| format!("{} +{points} ({total})", names.of(seat));
            let scores: Vec<_> =
                (0..=Seat::MAX).zip(points.iter().zip(totals)).map(score).collect();
            format!("End of the round: {}.", scores.join(", "))
        }
        Event::MatchOver { winner } => ending(winner, names),
    }
}
