//! The table in English, for the terminal.

use super::{
    Action, Answer, Card, Event, Kind, Language, Phase, Pool, Round, Table, Verdict, View,
};
use crate::{Names, Seat};

fn pool_name(pool: Pool) -> String {
    pool.id().to_uppercase()
}

fn card_text(card: &Card, names: Names) -> String {
    let kind = if card.kind() == Kind::Dare { "dare" } else { "question" };
    let by = card.author().map(|seat| format!(" by {}", names.of(seat))).unwrap_or_default();
    format!("{} {kind}{by}: {}", pool_name(card.pool()), card.words(Language::English))
}

fn answer_text(player: &str, answer: &Answer) -> String {
    match answer {
        Answer::Typed { text } => format!("{player} answers: {text}"),
        Answer::Aloud => format!("{player} answers aloud."),
        Answer::Done => format!("{player} has done the dare."),
    }
}

fn verdict_text(player: &str, verdict: Verdict) -> String {
    match verdict {
        Verdict::Valid => format!("Valid: a point for {player}."),
        Verdict::Invalid => format!("Invalid: no point for {player}."),
        Verdict::Skipped => format!("{player} skips."),
        Verdict::Void => format!("The round is void without {player}."),
    }
}

fn ending_text(winner: Option<Seat>, complete: bool, names: Names) -> String {
    let how = if complete { "The game is complete" } else { "The game is stopped" };
    format!("{how}. {} wins.", winner.map_or("Nobody", |seat| names.of(seat)))
}

fn round_lines(round: &Round, names: Names) -> Vec<String> {
    let player = names.of(round.player);
    let details = [
        round.card.as_ref().map(|card| card_text(card, names)),
        round.answer.as_ref().map(|answer| answer_text(player, answer)),
        round.verdict.map(|verdict| verdict_text(player, verdict)),
    ];
    let details = details.into_iter().flatten().map(|line| format!("  {line}"));
    [format!("Round {}: {player}", round.number)].into_iter().chain(details).collect()
}

fn person_line(table: &Table, seat: Seat, names: Names) -> String {
    let person = table.people[usize::from(seat)];
    let standing = match person.score {
        _ if table.chef == Some(seat) => "chef".to_owned(),
        1 => "1 point".to_owned(),
        score => format!("{score} points"),
    };
    format!("  {}: {standing}{}", names.of(seat), if person.present { "" } else { " (gone)" })
}

fn awaited(table: &Table, names: Names) -> Option<String> {
    let owing = table.seats().find(|&seat| table.duty(seat).is_some());
    Some(match (table.phase, owing) {
        (Phase::Over, _) => return None,
        (Phase::Spinning, _) => "The bottle is spinning.".to_owned(),
        (Phase::Reading, _) => "Answers open in a moment.".to_owned(),
        (Phase::Answering, Some(seat)) => format!("{} to answer or skip.", names.of(seat)),
        _ if table.referee().is_none() => "The table needs a chef.".to_owned(),
        (_, None) => "The table needs two players besides the chef.".to_owned(),
        (Phase::Setup, Some(seat)) => format!("{} to begin.", names.of(seat)),
        (Phase::Judging, Some(seat)) => format!("{} to judge.", names.of(seat)),
        (_, Some(seat)) => format!("{} to move on.", names.of(seat)),
    })
}

pub(super) fn view(view: &View, names: Names) -> String {
    let table = &view.table;
    let length = table.options.rounds.map_or("free play".to_owned(), |it| format!("{it} rounds"));
    let dares = if table.options.dares { ", with dares" } else { "" };
    let mut lines = vec![format!("{} theme, {length}{dares}.", pool_name(table.options.theme))];
    lines.extend(table.seats().map(|seat| person_line(table, seat, names)));
    for question in table.questions.iter().filter(|_| table.phase == Phase::Setup) {
        let own = view.own_questions.iter().find(|own| own.id == question.id);
        lines.push(format!(
            "Question {} ({}, by {}): {}",
            question.id,
            pool_name(question.pool),
            names.of(question.author),
            own.map_or("hidden", |own| &own.text)
        ));
    }
    let recap = view.ending.iter().flat_map(|ending| &ending.recap);
    lines.extend(recap.chain(&table.round).flat_map(|round| round_lines(round, names)));
    lines.extend(awaited(table, names));
    lines.extend(view.ending.iter().map(|it| ending_text(it.winner, it.complete, names)));
    lines.join("\n")
}

pub(super) fn event(event: &Event, names: Names) -> String {
    let name = |seat: &Seat| names.of(*seat);
    match event {
        Event::ChefChosen { seat, by_lot: true } => format!("The lot makes {} chef.", name(seat)),
        Event::ChefChosen { seat, by_lot: false } => format!("{} is now chef.", name(seat)),
        Event::QuestionAdded { author, pool } => {
            format!("{} adds a {} question.", name(author), pool_name(*pool))
        }
        Event::QuestionRemoved { author } => format!("A question by {} is removed.", name(author)),
        Event::Spun { round, .. } => format!("The bottle spins for round {round}."),
        Event::Revealed { player, card, swapped } => {
            let lead = if *swapped { "A new card for" } else { "The bottle stops on" };
            format!("{lead} {}. {}", name(player), card_text(card, names))
        }
        Event::AnswersOpened { player } => format!("Over to {}.", name(player)),
        Event::Answered { player, answer } => answer_text(name(player), answer),
        Event::RoundEnded { player, verdict } => verdict_text(name(player), *verdict),
        Event::TimedOut { seat } => format!("{} runs out of time.", name(seat)),
        Event::Joined { seat } => format!("{} sits down.", name(seat)),
        Event::Left { seat } => format!("{} leaves the table.", name(seat)),
        Event::Ended { winner, complete } => ending_text(*winner, *complete, names),
    }
}

pub(super) fn action(action: &Action, names: Names) -> String {
    match action {
        Action::DrawChef => "draw the chef by lot",
        Action::Begin => "begin",
        Action::Answer { .. } => "type an answer",
        Action::AnswerAloud => "answer aloud",
        Action::Done => "mark the dare as done",
        Action::Skip => "skip",
        Action::Judge { valid: true } => "rule it valid",
        Action::Judge { valid: false } => "rule it invalid",
        Action::Spin => "spin the bottle",
        Action::Finish => "finish the game",
        Action::ClaimChef => "become chef",
        Action::NameChef { seat } => return format!("make {} chef", names.of(*seat)),
        Action::AddQuestion { pool, .. } => return format!("add a {} question", pool_name(*pool)),
        Action::RemoveQuestion { id } => return format!("remove question {id}"),
        Action::SwapCard => "swap the card",
        Action::Stop => "stop the game",
        Action::MixIn { .. } => "mix in public questions",
    }
    .to_owned()
}
