//! A match: round after round, until one player leads alone at the target.

use super::bot::Flip7Bot;
use super::round::Round;
use super::{Action, Card, Counts, Event, Phase, Refusal, RuleSet, View, text};
use crate::{
    Events, Game, GameInfo, Input, Millis, Names, OptionSpec, Outcome, Prompt, Rng, RoomAction,
    Seat, SeatOutcome, Seed, Setup, SetupError, Viewer,
};

/// Before a card that nobody asked for, so that the previous one can be seen.
const PAUSE_BEFORE_CARD: Millis = 1300;
const PAUSE_BETWEEN_ROUNDS: Millis = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flip7 {
    pub(super) round: Round,
    target: Option<u32>,
    round_number: u32,
    /// By seat.
    stays: Vec<Stays>,
    inputs: u32,
    last_input_at: Millis,
    is_over: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Stays {
    on_zero: u32,
    on_one_card: u32,
}

impl Flip7 {
    fn phase(&self) -> Phase {
        if self.is_over { Phase::MatchOver { winner: self.winner() } } else { self.round.phase() }
    }

    fn opener(&self) -> Seat {
        ((self.round_number - 1) % u32::from(self.round.seats())) as Seat
    }

    /// Who would win if the match ended now: a sole leader, but never a lone player.
    fn winner(&self) -> Option<Seat> {
        let total = |seat: &Seat| self.round.player(*seat).total;
        let seats = 0..self.round.seats();
        let best = seats.clone().max_by_key(total)?;
        let level = seats.filter(|seat| total(seat) == total(&best)).count();
        (level == 1 && self.round.seats() > 1).then_some(best)
    }

    fn act(
        &mut self,
        seat: Seat,
        action: Action,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        match (self.round.phase(), action) {
            (Phase::RoundOver | Phase::MatchOver { .. }, _) => return Err(Refusal::BetweenRounds),
            (Phase::Dealing { .. } | Phase::Flipping { .. }, _) => {
                return Err(Refusal::CardsComing);
            }
            (phase, _) if phase.seat() != Some(seat) => return Err(Refusal::NotYourTurn),
            (Phase::Turn { .. }, Action::Hit) => self.round.turn_up(events),
            (Phase::Turn { .. }, Action::Stay) => self.stay(seat, events)?,
            (Phase::Turn { .. }, Action::GiveTo(_)) => return Err(Refusal::NothingToGive),
            (Phase::Giving { card, .. }, Action::GiveTo(to)) => {
                self.check_receiver(to, card)?;
                self.round.give(seat, to, card, events);
            }
            (Phase::Giving { .. }, _) => return Err(Refusal::MustGive),
        }
        Ok(())
    }

    fn stay(&mut self, seat: Seat, events: &mut Events<Event>) -> Result<(), Refusal> {
        let player = self.round.player(seat);
        if !player.may_stay(self.round.rules) {
            return Err(Refusal::EmptyRow);
        }
        let stays = &mut self.stays[usize::from(seat)];
        stays.on_zero += u32::from(player.points == 0);
        stays.on_one_card += u32::from(player.points > 0 && player.row.len() == 1);
        self.round.stay(seat, events);
        Ok(())
    }

    fn check_receiver(&self, to: Seat, card: Card) -> Result<(), Refusal> {
        match self.round.players.get(usize::from(to)) {
            Some(player) if player.may_receive(card) => Ok(()),
            Some(player) if player.is_active() => Err(Refusal::HasSecondChance),
            _ => Err(Refusal::NotActive),
        }
    }

    fn start_round(&mut self, events: &mut Events<Event>) {
        self.round_number = self.round_number.saturating_add(1);
        self.round.begin(self.opener());
        events.tell_all(Event::RoundStarted { round: self.round_number, opener: self.opener() });
    }

    fn score_round(&mut self, events: &mut Events<Event>) {
        for player in &mut self.round.players {
            player.total = player.total.saturating_add(player.points);
        }
        let (points, totals) =
            self.round.players.iter().map(|player| (player.points, player.total)).unzip();
        events.tell_all(Event::RoundScored { points, totals });
        if let (Some(seat), Some(target)) = (self.winner(), self.target)
            && self.round.player(seat).total >= target
        {
            self.end(events);
        }
    }

    fn end(&mut self, events: &mut Events<Event>) {
        self.is_over = true;
        events.tell_all(Event::MatchOver { winner: self.winner() });
    }
}

impl Game for Flip7 {
    const INFO: GameInfo = GameInfo {
        id: "flip7",
        name: "Flip 7",
        rules_version: 1,
        seats: 1..=8,
        default_seats: 2,
        options: &[
            OptionSpec::one_of("rules", &["official", "plafee"]),
            OptionSpec::one_of(
                "target",
                &["standard", "50", "100", "200", "300", "500", "endless"],
            ),
        ],
        has_bots: true,
        confidential: false,
    };

    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;
    type Bot = Flip7Bot;

    fn new(setup: &Setup, seed: Seed) -> Result<Self, SetupError> {
        let (seats, settings) = (setup.seats(), setup.settings());
        let (rules, standard_target) = match settings.get("rules") {
            "plafee" => (RuleSet::Plafee, 100),
            _ => (RuleSet::Official, 200),
        };
        let target = match settings.get("target") {
            "standard" => Some(standard_target),
            _ => settings.number("target"),
        };
        Ok(Self {
            round: Round::new(rules, seats, Rng::new(seed)),
            target: target.filter(|_| seats > 1),
            round_number: 1,
            stays: vec![Stays::default(); seats.into()],
            inputs: 0,
            last_input_at: 0,
            is_over: false,
        })
    }

    fn apply(
        &mut self,
        input: Input<Action>,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        match (self.phase(), input) {
            (Phase::MatchOver { .. }, _) => return Err(Refusal::MatchOver),
            (_, Input::Seat(seat, action)) => self.act(seat, action, events)?,
            (Phase::RoundOver, Input::Room(RoomAction::Time)) => self.start_round(events),
            (Phase::Dealing { .. } | Phase::Flipping { .. }, Input::Room(RoomAction::Time)) => {
                self.round.turn_up(events);
            }
            (_, Input::Room(RoomAction::Stop)) if self.is_endless() => {
                self.end(events);
                return Ok(());
            }
            (_, Input::Room(_)) => return Err(Refusal::UnwantedRoomAction),
        }
        self.inputs = self.inputs.wrapping_add(1);
        self.last_input_at = now;
        self.round.settle(events);
        if self.round.phase() == Phase::RoundOver {
            self.score_round(events);
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let round = &self.round;
        let mut pile = Counts::default();
        pile.extend(round.pile.iter().copied());
        View {
            seat: viewer.seat().filter(|&seat| seat < round.seats()),
            rules: round.rules,
            target: self.target,
            round: self.round_number,
            opener: self.opener(),
            phase: self.phase(),
            players: round.players.clone(),
            waiting: round.waiting().collect(),
            pile,
            discards: round.discards,
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        view.legal()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        let phase = self.phase();
        let is_choice = matches!(phase, Phase::Turn { .. } | Phase::Giving { .. });
        (is_choice && phase.seat() == Some(seat)).then_some(Prompt(self.inputs))
    }

    fn outcome(&self) -> Option<Outcome> {
        let seats = self.round.players.iter().zip(&self.stays).map(|(player, stays)| SeatOutcome {
            score: Some(player.total),
            counters: [
                ("stays_on_zero".into(), stays.on_zero),
                ("stays_on_one_card".into(), stays.on_one_card),
            ]
            .into(),
        });
        self.is_over.then(|| Outcome {
            winners: self.winner().into_iter().collect(),
            seats: seats.collect(),
            // The owner picks the moment that an endless match stops, and so could pick its winner.
            counts: !self.is_endless(),
        })
    }

    fn deadline(&self) -> Option<Millis> {
        let pause = match self.phase() {
            Phase::Dealing { .. } | Phase::Flipping { .. } => PAUSE_BEFORE_CARD,
            Phase::RoundOver => PAUSE_BETWEEN_ROUNDS,
            _ => return None,
        };
        Some(self.last_input_at.saturating_add(pause))
    }

    fn is_endless(&self) -> bool {
        self.target.is_none()
    }

    fn view_is_sound(view: &View) -> bool {
        view.is_sound()
    }

    fn view_text(view: &View, names: Names) -> String {
        text::view(view, names)
    }

    fn event_text(event: &Event, names: Names) -> String {
        text::event(event, names)
    }

    fn action_text(action: &Action, names: Names) -> String {
        match action {
            Action::Hit => "hit".into(),
            Action::Stay => "stay".into(),
            Action::GiveTo(seat) => format!("give it to {}", names.of(*seat)),
        }
    }
}
