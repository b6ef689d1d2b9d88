//! Truth Roulette: a bottle, a question and a chef who judges. The rules are in `docs/games/truth.md`.

mod autoplay;
mod cards;
mod decks;
mod messages;
mod people;
mod record;
mod rounds;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use cards::{BuiltIn, Card, FLIP_TIME, Kind, Language, Pool, PublicQuestion, SPIN_TIME};
pub use decks::PUBLIC_QUESTIONS_A_TABLE;
pub use messages::{Action, Event, Refusal};
pub use table::{Answer, Duty, Options, Person, Phase, Question, Round, Table, Verdict};
pub use view::{ANSWER_LENGTH, Ending, OwnQuestion, QUESTION_LENGTH, View};

use crate::{
    Events, Game, GameInfo, Input, Millis, Names, OptionSpec, Outcome, Prompt, Rng, RoomAction,
    Seat, SeatOutcome, Seed, Setup, SetupError, Viewer,
};
use autoplay::Autoplay;
use decks::Decks;
use record::{Counters, Recap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Truth {
    table: Table,
    rng: Rng,
    decks: Decks,
    deadline: Option<Millis>,
    /// By seat, so that a change of chef does not disturb someone who is typing an answer.
    prompts: Vec<u32>,
    counters: Vec<Counters>,
    recap: Recap,
    has_finished_round: bool,
    complete: bool,
}

impl Truth {
    fn act(
        &mut self,
        seat: Seat,
        action: Action,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        self.table.permits(seat, &action)?;
        let answers_prompt = Self::answers_prompt(&action);
        match action {
            Action::DrawChef => self.draw_chef(events),
            Action::Begin => self.begin(now, events),
            Action::Answer { text } => {
                let text = view::fitted(&text, ANSWER_LENGTH).ok_or(Refusal::AnswerLength)?;
                self.answer(seat, Answer::Typed { text }, events);
            }
            Action::AnswerAloud => self.answer(seat, Answer::Aloud, events),
            Action::Done => self.answer(seat, Answer::Done, events),
            Action::Skip => self.end_round(Verdict::Skipped, events),
            Action::Judge { valid } => {
                self.counters[usize::from(seat)].rounds_judged += 1;
                self.end_round(if valid { Verdict::Valid } else { Verdict::Invalid }, events);
            }
            Action::Spin => self.spin(now, events),
            Action::Finish => self.end_game(true, events),
            Action::ClaimChef => self.appoint_chef(seat, false, events),
            Action::NameChef { seat } => self.appoint_chef(seat, false, events),
            Action::AddQuestion { pool, text } => self.add_question(seat, pool, &text, events)?,
            Action::RemoveQuestion { id } => self.remove_questions(|it| it.id == id, events),
            Action::SwapCard => self.reveal(now, events),
            Action::Stop => self.end_game(false, events),
            Action::MixIn { questions } => self.mix_in(questions),
        }
        self.prompts[usize::from(seat)] += u32::from(answers_prompt);
        Ok(())
    }

    fn follow_room(
        &mut self,
        action: RoomAction,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        match (action, self.table.phase) {
            (_, Phase::Over) => return Err(Refusal::Over),
            (RoomAction::Time, Phase::Spinning) => self.reveal(now, events),
            (RoomAction::Time, Phase::Reading) => self.open_answers(events),
            (RoomAction::Time, _) => return Err(Refusal::NotNow),
            (RoomAction::Stop, _) => self.end_game(false, events),
            (RoomAction::Join(seat), _) => self.join(seat, events)?,
            (RoomAction::Leave(seat), _) => self.leave(seat, events)?,
            (RoomAction::TimeOut(seat), _) => self.time_out(seat, now, events)?,
            (RoomAction::Owner(Some(seat)), _) if !self.table.seats().contains(&seat) => {
                return Err(Refusal::NotSeated);
            }
            (RoomAction::Owner(owner), _) => self.table.owner = owner,
        }
        Ok(())
    }

    fn time_out(
        &mut self,
        seat: Seat,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let duty = self.table.duty(seat).ok_or(Refusal::NotNow)?;
        events.tell_all(Event::TimedOut { seat });
        match duty {
            Duty::FindChef => self.draw_chef(events),
            Duty::Begin => self.begin(now, events),
            Duty::Answer => self.end_round(Verdict::Skipped, events),
            // The player is not the one to pay for a silent chef.
            Duty::Judge => self.end_round(Verdict::Valid, events),
            Duty::Spin => self.spin(now, events),
            Duty::Finish => self.end_game(true, events),
        }
        Ok(())
    }
}

impl Game for Truth {
    const INFO: GameInfo = GameInfo {
        id: "truth",
        name: "Truth Roulette",
        rules_version: 1,
        seats: 3..=7,
        default_seats: 3,
        options: &[
            OptionSpec::one_of("theme", &["clean", "normal", "hard"]),
            OptionSpec::one_of("rounds", &["10", "20", "free"]),
            OptionSpec::switch("dares"),
        ],
        has_bots: false,
        confidential: true,
    };

    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;
    type Bot = Autoplay;

    fn new(setup: &Setup, seed: Seed) -> Result<Self, SetupError> {
        let settings = setup.settings();
        let theme = Pool::ALL.into_iter().find(|pool| pool.id() == settings.get("theme"));
        let mut game = Self {
            table: Table {
                options: Options {
                    theme: theme.unwrap_or(Pool::Clean),
                    rounds: settings.number("rounds"),
                    dares: settings.is_on("dares"),
                },
                phase: Phase::Setup,
                people: Vec::new(),
                owner: Some(0),
                chef: None,
                round: None,
                questions: Vec::new(),
            },
            rng: Rng::new(seed),
            decks: Decks::default(),
            deadline: None,
            prompts: Vec::new(),
            counters: Vec::new(),
            recap: Recap::default(),
            has_finished_round: false,
            complete: false,
        };
        (0..setup.seats()).for_each(|_| game.add_seat());
        Ok(game)
    }

    fn apply(
        &mut self,
        input: Input<Action>,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let owed: Vec<_> = self.table.seats().map(|seat| self.table.duty(seat)).collect();
        match input {
            Input::Seat(seat, action) => self.act(seat, action, now, events)?,
            Input::Room(action) => self.follow_room(action, now, events)?,
        }
        for (seat, duty) in (0..).zip(owed) {
            self.prompts[usize::from(seat)] += u32::from(self.table.duty(seat) != duty);
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = viewer.seat().filter(|seat| self.table.seats().contains(seat));
        let is_over = self.table.phase == Phase::Over;
        let own = self.table.questions.iter().filter(|it| Some(it.author) == seat && !is_over);
        View {
            seat,
            table: self.table.clone(),
            own_questions: own
                .map(|it| OwnQuestion { id: it.id, text: self.words_of(it) })
                .collect(),
            ending: is_over.then(|| Ending {
                winner: self.winner(),
                complete: self.complete,
                recap: self.recap.rounds(),
            }),
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        view.seat.map(|seat| view.table.legal(seat)).unwrap_or_default()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.table.duty(seat).map(|_| Prompt(self.prompts[usize::from(seat)]))
    }

    fn outcome(&self) -> Option<Outcome> {
        let result = |(seat, counters): (Seat, &Counters)| SeatOutcome {
            score: self.ranked_score(seat),
            counters: counters.by_name(
                self.person(seat).score,
                self.complete && self.table.present_chef() == Some(seat),
            ),
        };
        (self.table.phase == Phase::Over).then(|| Outcome {
            winners: self.winner().into_iter().collect(),
            seats: (0..).zip(&self.counters).map(result).collect(),
            counts: self.has_finished_round,
        })
    }

    fn view_is_sound(view: &View) -> bool {
        view.is_sound()
    }

    fn view_text(view: &View, names: Names) -> String {
        text::view(view, names)
    }

    fn event_text(event: &Event, names: Names) -> String {
        // Unlike a view, an event reaches the terminal unchecked.
        crate::tidy(&text::event(event, names))
    }

    fn action_text(action: &Action, names: Names) -> String {
        text::action(action, names)
    }

    fn answers_prompt(action: &Action) -> bool {
        !matches!(
            action,
            Action::ClaimChef
                | Action::NameChef { .. }
                | Action::AddQuestion { .. }
                | Action::RemoveQuestion { .. }
                | Action::SwapCard
                | Action::Stop
                | Action::MixIn { .. }
        )
    }

    fn text_mut(action: &mut Action) -> Option<&mut String> {
        match action {
            Action::Answer { text } | Action::AddQuestion { text, .. } => Some(text),
            _ => None,
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.deadline
    }

    fn is_endless(&self) -> bool {
        self.table.options.rounds.is_none()
    }

    fn adults_only(&self) -> bool {
        self.table.options.theme == Pool::Hard
    }

    fn carry_over(&self) -> Vec<(Seat, Action)> {
        let again = |it: &Question| Action::AddQuestion { pool: it.pool, text: self.words_of(it) };
        self.table.questions.iter().map(|question| (question.author, again(question))).collect()
    }
}
