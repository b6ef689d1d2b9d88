//! Truth Roulette's pools, verdicts, events and refusals, in the player's language.

use egui::Color32;
use plafee_engines::Names;
use plafee_engines::truth::{
    self, ANSWER_LENGTH, Answer, Duty, Event, Phase, Pool, QUESTION_LENGTH, Refusal, Verdict, View,
};

use crate::art::Icon;
use crate::look::{Language, Look, say};

pub(super) fn language(look: &Look) -> truth::Language {
    match look.language {
        Language::English => truth::Language::English,
        Language::French => truth::Language::French,
    }
}

pub(super) fn pool_name(look: &Look, pool: Pool) -> String {
    say!(look, format!("truth-option-theme-{}", pool.id()))
}

pub(super) fn answer_words(look: &Look, answer: &Answer) -> String {
    match answer {
        Answer::Typed { text } => say!(look, "truth-quote", text = text),
        Answer::Aloud => say!(look, "truth-answer-aloud"),
        Answer::Done => say!(look, "truth-answer-done"),
    }
}

pub(super) fn verdict_look(look: &Look, verdict: Verdict) -> (String, Icon, Color32) {
    let theme = &look.theme;
    match verdict {
        Verdict::Valid => (say!(look, "truth-verdict-valid"), Icon::Check, theme.primary),
        Verdict::Invalid => (say!(look, "truth-verdict-invalid"), Icon::Close, theme.alert),
        Verdict::Skipped => (say!(look, "truth-verdict-skipped"), Icon::Skip, theme.gold),
        Verdict::Void => (say!(look, "truth-verdict-void"), Icon::Leave, theme.dim),
    }
}

/// For the bar over the table. It does not tell whom a spinning bottle will pick.
pub(super) fn status(look: &Look, view: &View, names: Names) -> Option<String> {
    let table = &view.table;
    let mut duties =
        (0..table.people.len() as u8).filter_map(|seat| Some((table.duty(seat)?, seat)));
    let (key, seat) = match (table.phase, duties.next()) {
        (Phase::Spinning, _) => return Some(say!(look, "truth-status-spinning")),
        (Phase::Reading, _) => ("truth-status-reading", table.picked()?),
        (_, Some((Duty::FindChef, _))) => return Some(say!(look, "truth-status-no-chef")),
        (_, Some((Duty::Answer, seat))) => ("truth-status-answering", seat),
        (_, Some((Duty::Judge, seat))) => ("truth-status-judging", seat),
        (_, Some((Duty::Begin | Duty::Spin | Duty::Finish, seat))) => {
            ("truth-status-awaited", seat)
        }
        (_, None) => return table.is_short_of_players().then(|| say!(look, "truth-status-short")),
    };
    Some(say!(look, key, name = names.of(seat)))
}

/// None of these gives away whom a spinning bottle will pick, or a card that is still typing itself.
pub(super) fn event(look: &Look, event: &Event, names: Names) -> Option<String> {
    let (key, seat) = match *event {
        Event::Spun { round, .. } => return Some(say!(look, "truth-spun", number = round)),
        Event::AnswersOpened { .. } | Event::Ended { .. } => return None,
        Event::ChefChosen { seat, by_lot: true } => ("truth-chef-by-lot", seat),
        Event::ChefChosen { seat, by_lot: false } => ("truth-chef-chosen", seat),
        Event::QuestionAdded { author, .. } => ("truth-added", author),
        Event::QuestionRemoved { author } => ("truth-removed", author),
        Event::Revealed { player, swapped: false, .. } => ("truth-picked", player),
        Event::Revealed { player, swapped: true, .. } => ("truth-swapped", player),
        Event::Answered { player, answer: Answer::Done } => ("truth-dared", player),
        Event::Answered { player, .. } => ("truth-answered", player),
        Event::RoundEnded { player, verdict: Verdict::Valid } => ("truth-ended-valid", player),
        Event::RoundEnded { player, verdict: Verdict::Invalid } => ("truth-ended-invalid", player),
        Event::RoundEnded { player, verdict: Verdict::Skipped } => ("truth-ended-skipped", player),
        Event::RoundEnded { player, verdict: Verdict::Void } => ("truth-ended-void", player),
        Event::TimedOut { seat } => ("truth-timed-out", seat),
        Event::Joined { seat } => ("truth-joined", seat),
        Event::Left { seat } => ("truth-left", seat),
    };
    Some(say!(look, key, name = names.of(seat)))
}

pub(super) fn refusal(look: &Look, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(look, "refused-match-over"),
        Refusal::NotSeated => say!(look, "truth-refused-not-seated"),
        Refusal::SeatUnavailable => say!(look, "truth-refused-seat"),
        Refusal::NotNow => say!(look, "refused-not-now"),
        Refusal::NeedsChef => say!(look, "truth-hint-no-chef"),
        Refusal::NeedsPlayers => say!(look, "truth-refused-needs-players"),
        Refusal::OnlyChef => say!(look, "truth-refused-only-chef"),
        Refusal::OnlyChefOrOwner => say!(look, "truth-refused-only-chef-or-owner"),
        Refusal::PostTaken => say!(look, "truth-refused-post-taken"),
        Refusal::AwaitsVerdict => say!(look, "truth-refused-awaits-verdict"),
        Refusal::IsADare => say!(look, "truth-hint-dare"),
        Refusal::IsAQuestion => say!(look, "truth-refused-is-a-question"),
        Refusal::AnswerLength => {
            say!(look, "truth-refused-answer-length", max = ANSWER_LENGTH.end())
        }
        Refusal::QuestionLength => {
            let (min, max) = QUESTION_LENGTH.into_inner();
            say!(look, "truth-refused-question-length", min = min, max = max)
        }
        Refusal::DuplicateQuestion => say!(look, "truth-refused-duplicate"),
        Refusal::TooManyOfYours | Refusal::TooManyAtTable => say!(look, "truth-no-more-questions"),
        Refusal::NoSuchQuestion => say!(look, "truth-refused-no-such-question"),
        Refusal::CannotRemove => say!(look, "truth-refused-cannot-remove"),
    }
}
