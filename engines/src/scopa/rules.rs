//! A match: hand after hand, until one side leads alone at the target.

use super::bot::ScopaBot;
use super::messages::LATEST_SHOWN;
use super::round::Round;
use super::score::{leads_alone, score_hand};
use super::{Action, Card, Cards, Event, Options, Refusal, Score, Side, View, capture, text};
use crate::{
    Events, Game, GameInfo, Input, Millis, Names, OptionSpec, Outcome, Prompt, Rng, RoomAction,
    Seat, SeatOutcome, Seed, Setup, SetupError, Viewer,
};

/// Long enough to read the score of a hand.
const PAUSE_BETWEEN_HANDS: Millis = 8000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scopa {
    pub(super) rng: Rng,
    pub(super) round: Round,
    /// By side.
    pub(super) totals: [u16; 4],
    /// By side, newest last.
    latest: [[Option<Card>; LATEST_SHOWN]; 4],
    /// By seat.
    counters: [Counters; 4],
    hand_number: u16,
    plays: u32,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Playing,
    BetweenHands { until: Millis },
    Won { side: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counters {
    scopas: u32,
    run: u32,
    longest_run: u32,
}

impl Counters {
    fn count_play(&mut self, scopa: bool) {
        self.scopas += u32::from(scopa);
        self.run = if scopa { self.run + 1 } else { 0 };
        self.longest_run = self.longest_run.max(self.run);
    }
}

impl Scopa {
    fn leader(&self) -> Seat {
        ((self.hand_number - 1) % u16::from(self.round.seats)) as Seat
    }

    fn turn(&self) -> Option<Seat> {
        (self.phase == Phase::Playing).then_some(self.round.turn)
    }

    fn sides(&self) -> std::ops::Range<usize> {
        0..self.round.options.sides(self.round.seats)
    }

    fn seats_of(&self, side: usize) -> Vec<Seat> {
        (0..self.round.seats).filter(|&seat| self.round.side(seat) == side).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let Phase::Won { side } = self.phase else { return None };
        Some(self.seats_of(side))
    }

    fn scores(&self) -> [Score; 4] {
        score_hand(self.round.piles, self.round.scopas)
    }

    fn check(&self, seat: Seat, play: Action) -> Result<(), Refusal> {
        if seat != self.round.turn {
            return Err(Refusal::NotYourTurn);
        }
        if !self.round.hand(seat).contains(play.card) {
            return Err(Refusal::NotInHand);
        }
        capture::check(play, self.round.table, self.round.options.missed_captures)
    }

    fn play(&mut self, play: Action, now: Millis, events: &mut Events<Event>) {
        let (seat, Action { card, capture }) = (self.round.turn, play);
        let scopa = self.round.play_unchecked(play);
        self.plays += 1;
        self.counters[usize::from(seat)].count_play(scopa);
        if !capture.is_empty() {
            self.show_on_pile(seat, capture.iter().chain([card]));
        }
        events.tell_all(Event::Played { seat, card, capture, scopa });

        if self.round.hands_are_empty() {
            if self.round.stock_size > 0 {
                self.round.deal();
                self.tell_deal(events);
            } else {
                self.end_hand(now, events);
            }
        }
    }

    fn show_on_pile(&mut self, seat: Seat, cards: impl Iterator<Item = Card>) {
        let latest = &mut self.latest[self.round.side(seat)];
        for card in cards {
            latest.copy_within(1.., 0);
            latest[LATEST_SHOWN - 1] = Some(card);
        }
    }

    fn tell_deal(&self, events: &mut Events<Event>) {
        events.tell_all(Event::Dealt { stock_size: self.round.stock_size as u8 });
        for seat in 0..self.round.seats {
            events.tell_only(seat, Event::Received { cards: self.round.hand(seat) });
        }
    }

    fn end_hand(&mut self, now: Millis, events: &mut Events<Event>) {
        if let Some((seat, cards)) = self.round.take_leftovers() {
            self.show_on_pile(seat, cards.iter());
            events.tell_all(Event::Leftovers { seat, cards });
        }
        for (side, score) in self.sides().zip(self.scores()) {
            self.totals[side] = self.totals[side].saturating_add(score.points.into());
            let (seats, total) = (self.seats_of(side), self.totals[side]);
            events.tell_all(Event::Scored { seats, score, total });
        }
        let has_won = |&side: &usize| {
            self.totals[side] >= self.round.options.target && leads_alone(&self.totals, side)
        };
        self.phase = match self.sides().find(has_won) {
            Some(side) => {
                events.tell_all(Event::Won { seats: self.seats_of(side) });
                Phase::Won { side }
            }
            None => Phase::BetweenHands { until: now.saturating_add(PAUSE_BETWEEN_HANDS) },
        };
    }

    fn start_hand(&mut self, events: &mut Events<Event>) {
        self.hand_number = self.hand_number.saturating_add(1);
        let (hand_number, leader) = (self.hand_number, self.leader());
        self.round = Round::new(self.round.options, self.round.seats, leader, &mut self.rng);
        self.latest = Default::default();
        self.phase = Phase::Playing;
        events.tell_all(Event::HandStarted { hand_number, leader, table: self.round.table });
        self.tell_deal(events);
    }
}

impl Game for Scopa {
    const INFO: GameInfo = GameInfo {
        id: "scopa",
        name: "Scopa",
        rules_version: 1,
        seats: 2..=4,
        default_seats: 2,
        options: &[
            OptionSpec::one_of("target", &["11", "16", "21"]),
            OptionSpec::switch("teams"),
            OptionSpec::switch("missed_captures"),
            OptionSpec::switch("last_play_scopa"),
        ],
        has_bots: true,
        confidential: false,
    };

    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;
    type Bot = ScopaBot;

    fn new(setup: &Setup, seed: Seed) -> Result<Self, SetupError> {
        let (seats, settings) = (setup.seats(), setup.settings());
        let options = Options {
            target: settings.number("target").expect("every target is a number") as u16,
            teams: settings.is_on("teams"),
            missed_captures: settings.is_on("missed_captures"),
            last_play_scopa: settings.is_on("last_play_scopa"),
        };
        if options.teams && seats != 4 {
            return Err(SetupError::NeedsSeats { key: "teams".into(), needed: 4, asked: seats });
        }
        let mut rng = Rng::new(seed);
        Ok(Self {
            round: Round::new(options, seats, 0, &mut rng),
            rng,
            totals: [0; 4],
            latest: Default::default(),
            counters: Default::default(),
            hand_number: 1,
            plays: 0,
            phase: Phase::Playing,
        })
    }

    fn apply(
        &mut self,
        input: Input<Action>,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        match (self.phase, input) {
            (Phase::Playing, Input::Seat(seat, play)) => {
                self.check(seat, play)?;
                self.play(play, now, events);
            }
            (Phase::BetweenHands { .. }, Input::Room(RoomAction::Time)) => self.start_hand(events),
            (Phase::BetweenHands { .. }, Input::Seat(..)) => return Err(Refusal::BetweenHands),
            (Phase::Won { .. }, _) => return Err(Refusal::MatchOver),
            (_, Input::Room(_)) => return Err(Refusal::UnwantedRoomAction),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let round = &self.round;
        let seat = viewer.seat().filter(|&seat| seat < round.seats);
        let scores = (self.phase != Phase::Playing).then(|| self.scores());
        let side = |side| Side {
            seats: self.seats_of(side),
            total: self.totals[side],
            scopas: round.scopas[side],
            pile_size: round.piles[side].len() as u8,
            latest: self.latest[side].into_iter().flatten().collect(),
            score: scores.map(|scores| scores[side]),
        };
        View {
            seat,
            options: round.options,
            hand_number: self.hand_number,
            leader: self.leader(),
            turn: self.turn(),
            hand: seat.map_or(Cards::NONE, |seat| round.hand(seat)),
            table: round.table,
            hand_sizes: (0..round.seats).map(|seat| round.hand(seat).len() as u8).collect(),
            stock_size: round.stock_size as u8,
            last_capturer: round.last_capturer,
            sides: self.sides().map(side).collect(),
            winners: self.winners().unwrap_or_default(),
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        view.legal()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        (self.turn() == Some(seat)).then_some(Prompt(self.plays))
    }

    fn outcome(&self) -> Option<Outcome> {
        let winners = self.winners()?;
        let seat_outcome = |seat: Seat| {
            let Counters { scopas, longest_run, .. } = self.counters[usize::from(seat)];
            SeatOutcome {
                score: Some(self.totals[self.round.side(seat)].into()),
                counters: [("scopas".into(), scopas), ("longest_scopa_run".into(), longest_run)]
                    .into(),
            }
        };
        Some(Outcome {
            winners,
            seats: (0..self.round.seats).map(seat_outcome).collect(),
            counts: true,
        })
    }

    fn deadline(&self) -> Option<Millis> {
        let Phase::BetweenHands { until } = self.phase else { return None };
        Some(until)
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

    fn action_text(action: &Action, _: Names) -> String {
        text::action(*action)
    }
}
