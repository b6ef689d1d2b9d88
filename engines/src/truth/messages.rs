//! What people do, what the table hears of it, and why it may be refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Answer, Card, Pool, PublicQuestion, Verdict};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Picks the chef by lot.
    DrawChef,
    Begin,
    Answer {
        text: String,
    },
    AnswerAloud,
    /// The dare has been carried out.
    Done,
    Skip,
    Judge {
        valid: bool,
    },
    Spin,
    /// Moves on from the last round, which completes the game.
    Finish,
    ClaimChef,
    NameChef {
        seat: Seat,
    },
    AddQuestion {
        pool: Pool,
        text: String,
    },
    RemoveQuestion {
        id: u32,
    },
    SwapCard,
    Stop,
    /// Shuffles questions from a club into their pools. It is never listed as legal, since only a
    /// program that reaches a club has any to bring.
    MixIn {
        questions: Vec<PublicQuestion>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    ChefChosen {
        seat: Seat,
        by_lot: bool,
    },
    QuestionAdded {
        author: Seat,
        pool: Pool,
    },
    QuestionRemoved {
        author: Seat,
    },
    /// The bottle starts to spin, and will stop on `player`.
    Spun {
        round: u32,
        player: Seat,
    },
    Revealed {
        player: Seat,
        card: Card,
        swapped: bool,
    },
    AnswersOpened {
        player: Seat,
    },
    Answered {
        player: Seat,
        answer: Answer,
    },
    RoundEnded {
        player: Seat,
        verdict: Verdict,
    },
    TimedOut {
        seat: Seat,
    },
    Joined {
        seat: Seat,
    },
    Left {
        seat: Seat,
    },
    Ended {
        winner: Option<Seat>,
        complete: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("nobody is in that seat")]
    NotSeated,
    #[error("that seat cannot be taken")]
    SeatUnavailable,
    #[error("the table is not waiting for that from you")]
    NotNow,
    #[error("choose a chef first")]
    NeedsChef,
    #[error("wait until two players are here besides the chef")]
    NeedsPlayers,
    #[error("only the chef can do that")]
    OnlyChef,
    #[error("only the chef or the owner can do that")]
    OnlyChefOrOwner,
    #[error("the chef's post is taken")]
    PostTaken,
    #[error("the picked player cannot become chef before their verdict")]
    AwaitsVerdict,
    #[error("this is a dare: mark it as done, or skip it")]
    IsADare,
    #[error("this is a question: answer it, or skip it")]
    IsAQuestion,
    #[error("an answer has 1 to 500 characters")]
    AnswerLength,
    #[error("a question has 5 to 200 characters")]
    QuestionLength,
    #[error("that question is already at this table")]
    DuplicateQuestion,
    #[error("you have already added your 10 questions")]
    TooManyOfYours,
    #[error("this table already has its 40 custom questions")]
    TooManyAtTable,
    #[error("there is no such question")]
    NoSuchQuestion,
    #[error("only its author or the owner can remove a question, and only before the start")]
    CannotRemove,
}
