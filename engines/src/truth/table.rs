//! All that is public at the table, and who may do what there.

use serde::{Deserialize, Serialize};

use super::{Action, Card, Kind, Pool, Refusal};
use crate::Seat;

const QUESTIONS_EACH: usize = 10;
pub(super) const QUESTIONS_A_TABLE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub theme: Pool,
    /// `None` in free play.
    pub rounds: Option<u32>,
    pub dares: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A chef is chosen and questions are added.
    Setup,
    Spinning,
    /// The card turns over and types itself.
    Reading,
    Answering,
    Judging,
    BetweenRounds,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub present: bool,
    pub score: u32,
    /// The bottle favours those with fewest.
    pub picks: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Typed {
        text: String,
    },
    Aloud,
    /// A dare.
    Done,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Valid,
    Invalid,
    Skipped,
    /// Its player left.
    Void,
}

/// A round, filled in as it goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub player: Seat,
    pub card: Option<Card>,
    pub answer: Option<Answer>,
    pub verdict: Option<Verdict>,
}

/// A custom question without its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub id: u32,
    pub author: Seat,
    pub pool: Pool,
}

/// What the table is waiting for from one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    FindChef,
    Begin,
    Answer,
    Judge,
    Spin,
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub options: Options,
    pub phase: Phase,
    pub people: Vec<Person>,
    /// `None` while the owner only watches.
    pub owner: Option<Seat>,
    /// A chef who has left stays here until someone else takes the post.
    pub chef: Option<Seat>,
    /// The round in play, or between rounds the one just ended.
    pub round: Option<Round>,
    pub questions: Vec<Question>,
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Table {
    /// The chef, or in play the owner who stands in for one. Nobody referees their own round.
    pub fn referee(&self) -> Option<Seat> {
        let stands_in = |&owner: &Seat| self.phase != Phase::Setup && self.picked() != Some(owner);
        self.present_chef().or(self.present_owner().filter(stands_in))
    }

    /// The player whose round has no verdict yet.
    pub fn picked(&self) -> Option<Seat> {
        self.round.as_ref().filter(|round| round.verdict.is_none()).map(|round| round.player)
    }

    pub fn duty(&self, seat: Seat) -> Option<Duty> {
        let (owner, referee) = (self.present_owner(), self.referee());
        let (duty, is_owed) = match self.phase {
            Phase::Spinning | Phase::Reading | Phase::Over => return None,
            Phase::Answering => (Duty::Answer, self.picked() == Some(seat)),
            _ if referee.is_none() => {
                let has_candidates = self.chef_candidates().next().is_some();
                (Duty::FindChef, has_candidates && owner.is_none_or(|owner| owner == seat))
            }
            Phase::Setup => (Duty::Begin, owner.or(referee) == Some(seat) && self.has_players()),
            Phase::Judging => (Duty::Judge, referee == Some(seat)),
            Phase::BetweenRounds if self.is_last_round() => (Duty::Finish, referee == Some(seat)),
            Phase::BetweenRounds => (Duty::Spin, referee == Some(seat) && self.has_players()),
        };
        (is_owed && self.is_present(seat)).then_some(duty)
    }

    /// Whether there are two people here besides the one who referees.
    pub fn has_players(&self) -> bool {
        self.present().count() > 2
    }

    /// Whether the next spin must wait for someone to join or return.
    pub fn is_short_of_players(&self) -> bool {
        let is_spin_next = self.phase == Phase::Setup
            || (self.phase == Phase::BetweenRounds && !self.is_last_round());
        is_spin_next && !self.has_players()
    }

    pub(super) fn seats(&self) -> std::ops::Range<Seat> {
        0..self.people.len() as Seat
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.people.get(usize::from(seat)).is_some_and(|person| person.present)
    }

    /// Those here whom the bottle can pick.
    pub(super) fn players(&self) -> impl Iterator<Item = Seat> {
        self.present().filter(|&seat| self.chef != Some(seat))
    }

    pub(super) fn chef_candidates(&self) -> impl Iterator<Item = Seat> {
        self.present().filter(|&seat| self.picked() != Some(seat))
    }

    pub(super) fn present_chef(&self) -> Option<Seat> {
        self.chef.filter(|&seat| self.is_present(seat))
    }

    pub(super) fn card(&self) -> Option<&Card> {
        self.round.as_ref()?.card.as_ref()
    }

    fn present(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_present(seat))
    }

    fn present_owner(&self) -> Option<Seat> {
        self.owner.filter(|&seat| self.is_present(seat))
    }

    fn is_last_round(&self) -> bool {
        self.round.as_ref().is_some_and(|round| Some(round.number) == self.options.rounds)
    }

    /// Whether `seat` may do this now, whatever words it carries.
    pub(super) fn permits(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        require(self.phase != Phase::Over, Refusal::Over)?;
        require(self.is_present(seat), Refusal::NotSeated)?;
        let owes = |duty| require(self.duty(seat) == Some(duty), Refusal::NotNow);
        let is_dare = self.card().is_some_and(|card| card.kind() == Kind::Dare);
        let (is_owner, is_referee) = (self.owner == Some(seat), self.referee() == Some(seat));
        let is_in_charge = require(is_owner || is_referee, Refusal::OnlyChefOrOwner);
        let has_players = require(self.has_players(), Refusal::NeedsPlayers);
        let may_be_chef = |seat| require(self.picked() != Some(seat), Refusal::AwaitsVerdict);
        match *action {
            Action::DrawChef if is_owner => owes(Duty::FindChef).or(owes(Duty::Begin)),
            Action::DrawChef => owes(Duty::FindChef),
            Action::Begin => require(self.chef.is_some(), Refusal::NeedsChef)
                .and(has_players)
                .and(owes(Duty::Begin)),
            Action::Answer { .. } | Action::AnswerAloud => {
                owes(Duty::Answer).and(require(!is_dare, Refusal::IsADare))
            }
            Action::Done => owes(Duty::Answer).and(require(is_dare, Refusal::IsAQuestion)),
            Action::Skip => owes(Duty::Answer),
            Action::Judge { .. } => require(is_referee, Refusal::OnlyChef).and(owes(Duty::Judge)),
            Action::Spin => {
                require(is_referee, Refusal::OnlyChef).and(has_players).and(owes(Duty::Spin))
            }
            Action::Finish => require(is_referee, Refusal::OnlyChef).and(owes(Duty::Finish)),
            Action::ClaimChef => {
                require(self.present_chef().is_none(), Refusal::PostTaken).and(may_be_chef(seat))
            }
            Action::NameChef { seat: named } => is_in_charge
                .and(require(self.is_present(named), Refusal::NotSeated))
                .and(require(self.chef != Some(named), Refusal::PostTaken))
                .and(may_be_chef(named)),
            Action::AddQuestion { .. } => {
                let own = self.questions.iter().filter(|it| it.author == seat).count();
                require(own < QUESTIONS_EACH, Refusal::TooManyOfYours)?;
                require(self.questions.len() < QUESTIONS_A_TABLE, Refusal::TooManyAtTable)
            }
            Action::RemoveQuestion { id } => {
                let question = self.questions.iter().find(|it| it.id == id);
                let is_author = question.ok_or(Refusal::NoSuchQuestion)?.author == seat;
                require(
                    self.phase == Phase::Setup && (is_author || is_owner),
                    Refusal::CannotRemove,
                )
            }
            Action::SwapCard => {
                let is_face_up = matches!(self.phase, Phase::Reading | Phase::Answering);
                require(is_referee, Refusal::OnlyChef).and(require(is_face_up, Refusal::NotNow))
            }
            Action::Stop | Action::MixIn { .. } => is_in_charge,
        }
    }

    /// What moves the game on comes first, and what would set it back comes last.
    pub(super) fn legal(&self, seat: Seat) -> Vec<Action> {
        let mut actions = vec![
            Action::Begin,
            Action::DrawChef,
            Action::Answer { text: String::new() },
            Action::AnswerAloud,
            Action::Done,
            Action::Skip,
            Action::Judge { valid: true },
            Action::Judge { valid: false },
            Action::Spin,
            Action::Finish,
            Action::ClaimChef,
        ];
        let mut pools = Pool::ALL;
        pools.sort_by_key(|&pool| pool != self.options.theme);
        actions.extend(pools.map(|pool| Action::AddQuestion { pool, text: String::new() }));
        actions.extend(self.seats().map(|seat| Action::NameChef { seat }));
        actions.extend(self.questions.iter().map(|it| Action::RemoveQuestion { id: it.id }));
        actions.extend([Action::SwapCard, Action::Stop]);
        actions.retain(|action| self.permits(seat, action).is_ok());
        actions
    }
}
