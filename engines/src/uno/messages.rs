//! What players do, what the table hears of it, and why it may be refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Card, Cards, Colour};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A wild names its `colour` in the same action, so that nothing can come between the two.
    Play {
        card: Card,
        colour: Option<Colour>,
    },
    /// Takes one card, or all that are pending.
    Draw,
    /// Keeps the card just drawn.
    Pass,
    /// Doubts the +4 just played.
    Challenge,
    Uno,
    ContreUno,
}

/// Why cards are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The ordinary draw.
    Turn,
    /// A +2, a +4 or a stack of them.
    Attack,
    Mystery,
    /// A missed call, a false Contre-UNO or a lost challenge.
    Penalty,
}

/// What a mystery card does to the player who draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    DrawTen,
    DrawEight,
    /// A random colour, and the next player draws two.
    NextDrawsTwo,
    /// A random colour, and the direction changes.
    Reverse,
    /// Hands are swapped with the opponent who holds fewest cards.
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A later round of a match begins. The first is dealt before any event.
    Dealt {
        round: u32,
        first: Seat,
        top: Card,
    },
    /// `colour` is the one now in force.
    Played {
        seat: Seat,
        card: Card,
        colour: Colour,
    },
    /// Only the drawer is told `cards`.
    Drew {
        seat: Seat,
        count: u8,
        cause: Cause,
        cards: Option<Cards>,
    },
    /// The turn ends after an ordinary draw.
    Passed {
        seat: Seat,
        by_choice: bool,
    },
    Skipped {
        seat: Seat,
    },
    Reversed {
        clockwise: bool,
    },
    /// `seat` must draw `pending` cards, or answer.
    Threatened {
        seat: Seat,
        pending: u8,
    },
    Challenged {
        seat: Seat,
        offender: Seat,
        guilty: bool,
    },
    /// For the challenger alone: what the offender held after playing the +4.
    HandShown {
        seat: Seat,
        cards: Cards,
    },
    /// The discards become the pile.
    Reshuffled {
        count: u8,
    },
    Mystery {
        seat: Seat,
        effect: Effect,
    },
    ColourRedrawn {
        colour: Colour,
    },
    Swapped {
        seat: Seat,
        with: Seat,
    },
    /// `protects` is false for a call that changes nothing.
    Called {
        seat: Seat,
        protects: bool,
    },
    Caught {
        seat: Seat,
        by: Seat,
    },
    /// A Contre-UNO that found nobody. It is `forgiven` just after a valid call or catch.
    Missed {
        seat: Seat,
        forgiven: bool,
    },
    /// A last card was played without a call.
    ForgotToCall {
        seat: Seat,
    },
    /// Only in a match to 500.
    RoundWon {
        seat: Seat,
        points: u32,
    },
    Won {
        seat: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the match is over")]
    Over,
    #[error("this round is over; wait for the next deal")]
    BetweenRounds,
    #[error("you have no seat at this table")]
    NoSuchSeat,
    #[error("wait for your turn")]
    NotYourTurn,
    #[error("you do not hold that card")]
    NotInHand,
    #[error("play the current colour, the same number or symbol, or a wild; or else draw")]
    DoesNotFit,
    #[error("name a colour with a wild")]
    NameAColour,
    #[error("only a wild names a colour")]
    NotAWild,
    #[error("you have drawn: play that card or pass")]
    AlreadyDrew,
    #[error("draw a card before you pass")]
    DrawFirst,
    #[error("answer with a +2 or a +4, or draw the stack")]
    AnswerTheStack,
    #[error("challenge the +4, or draw four")]
    AnswerTheFour,
    #[error("there is no +4 to challenge")]
    NothingToChallenge,
    #[error("this table has no use for that now")]
    NotForThisTable,
}
