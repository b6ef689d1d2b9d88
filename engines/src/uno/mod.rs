//! UNO for 2 to 8, with mystery cards and Contre-UNO. The rules are in `docs/games/uno.md`.

mod bot;
mod calls;
mod cards;
mod messages;
mod pile;
mod rounds;
mod sets;
#[cfg(test)]
mod tests;
mod text;
mod turns;
mod view;

pub use cards::{Card, Colour, Face};
pub use messages::{Action, Cause, Effect, Event, Refusal};
pub use sets::Cards;
pub use view::{Options, Phase, Player, Table, View};

use crate::{
    Events, Game, GameInfo, Input, Millis, Names, OptionSpec, Outcome, Prompt, Rng, RoomAction,
    Seat, SeatOutcome, Seed, Setup, SetupError, Viewer,
};
use bot::UnoBot;
use pile::Pile;

const MYSTERY_CARDS: u8 = 2;

/// All that belongs to one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Place {
    hand: Cards,
    called: bool,
    score: u32,
    forfeit: u32,
    special_cards: u32,
}

/// A +4 as it was when played. Calls may change the hand before its victim decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Evidence {
    hand: Cards,
    guilty: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uno {
    options: Options,
    rng: Rng,
    places: Vec<Place>,
    table: Table,
    pile: Pile,
    discards: Cards,
    drawn: Option<Card>,
    evidence: Evidence,
    round: u32,
    /// Who began this round.
    first: Seat,
    /// Counts the decisions made on turn. Calls leave it alone.
    prompt: u32,
    /// A Contre-UNO that misses is free up to this time.
    forgiving_until: Option<Millis>,
    next_deal: Option<Millis>,
}

impl Uno {
    /// The first round, at a table where these cards have been dealt.
    fn dealt(options: Options, rng: Rng, places: Vec<Place>, table: Table, pile: Pile) -> Self {
        Self {
            options,
            rng,
            places,
            table,
            pile,
            discards: Cards::default(),
            drawn: None,
            evidence: Evidence::default(),
            round: 1,
            first: table.turn,
            prompt: 0,
            forgiving_until: None,
            next_deal: None,
        }
    }

    fn seats(&self) -> u8 {
        self.places.len() as u8
    }

    fn place(&self, seat: Seat) -> &Place {
        &self.places[usize::from(seat)]
    }

    fn place_mut(&mut self, seat: Seat) -> &mut Place {
        &mut self.places[usize::from(seat)]
    }

    fn after(&self, seat: Seat) -> Seat {
        self.table.after(seat, self.seats())
    }

    fn act(
        &mut self,
        seat: Seat,
        action: Action,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        match action {
            _ if seat >= self.seats() => return Err(Refusal::NoSuchSeat),
            _ if self.table.phase == Phase::RoundOver => return Err(Refusal::BetweenRounds),
            Action::Uno => self.call_uno(seat, now, events),
            Action::ContreUno => self.call_contre_uno(seat, now, events),
            _ if seat != self.table.turn => return Err(Refusal::NotYourTurn),
            Action::Play { card, colour } => self.play(card, colour, now, events)?,
            Action::Draw => self.draw(events)?,
            Action::Pass => self.pass(events)?,
            Action::Challenge => self.challenge(events)?,
        }
        self.prompt += u32::from(Self::answers_prompt(&action));
        Ok(())
    }
}

impl Game for Uno {
    const INFO: GameInfo = GameInfo {
        id: "uno",
        name: "UNO",
        rules_version: 1,
        seats: 2..=8,
        default_seats: 2,
        options: &[
            OptionSpec::switch("stacking"),
            OptionSpec::switch("challenge"),
            OptionSpec::switch("match_to_500"),
        ],
        has_bots: true,
        confidential: false,
    };

    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;
    type Bot = UnoBot;

    fn new(setup: &Setup, seed: Seed) -> Result<Self, SetupError> {
        let on = |key| setup.settings().is_on(key);
        let options = Options {
            stacking: on("stacking"),
            challenge: on("challenge"),
            match_to_500: on("match_to_500"),
        };
        if options.stacking && options.challenge {
            return Err(SetupError::Conflict {
                first: "stacking".to_owned(),
                second: "challenge".to_owned(),
            });
        }
        let mut rng = Rng::new(seed);
        let mut places = vec![Place::default(); setup.seats().into()];
        let (table, pile) = rounds::deal(&mut places, setup.starting_seat(), &mut rng);
        Ok(Self::dealt(options, rng, places, table, pile))
    }

    fn apply(
        &mut self,
        input: Input<Action>,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        match (self.table.phase, input) {
            (Phase::Over, _) => Err(Refusal::Over),
            (_, Input::Seat(seat, action)) => self.act(seat, action, now, events),
            (Phase::RoundOver, Input::Room(RoomAction::Time)) => {
                self.deal_next_round(events);
                Ok(())
            }
            (_, Input::Room(_)) => Err(Refusal::NotForThisTable),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = viewer.seat().filter(|&seat| seat < self.seats());
        let player = |place: &Place| Player {
            cards: place.hand.len(),
            called: place.called,
            score: place.score,
            forfeit: place.forfeit,
        };
        View {
            seat,
            hand: seat.map(|seat| self.place(seat).hand).unwrap_or_default(),
            drawn: self.drawn.filter(|_| seat == Some(self.table.turn)),
            table: self.table,
            players: self.places.iter().map(player).collect(),
            discards: self.discards,
            pile: self.pile.len(),
            mysteries: self.pile.mysteries(),
            round: self.round,
            options: self.options,
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        view.legal()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        (seat == self.table.turn && self.table.winner().is_none()).then_some(Prompt(self.prompt))
    }

    fn outcome(&self) -> Option<Outcome> {
        let result = |place: &Place| SeatOutcome {
            score: self.options.match_to_500.then_some(place.score),
            counters: [("special_cards".to_owned(), place.special_cards)].into(),
        };
        (self.table.phase == Phase::Over).then(|| Outcome {
            winners: vec![self.table.turn],
            seats: self.places.iter().map(result).collect(),
            counts: true,
        })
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
        text::action(action)
    }

    fn shortcut(action: &Action) -> Option<String> {
        Some(text::shortcut(action))
    }

    fn answers_prompt(action: &Action) -> bool {
        !matches!(action, Action::Uno | Action::ContreUno)
    }

    fn deadline(&self) -> Option<Millis> {
        self.next_deal
    }
}
