//! The Scopa table.

mod choice;
mod courts;
pub(super) mod deck;
mod hand;
mod layout;
mod play;
mod sheet;
mod sounds;
mod words;

use egui::{Color32, Painter, Rect, Ui, vec2};
use plafee_engines::scopa::{Action, Card, Cards, Event, Refusal, Scopa, Suit, View};
use plafee_engines::{Names, Seat};

use self::choice::Choice;
use super::{Motion, Pose, Scene, Table};
use crate::look::{Look, Strings, say, strings};
use crate::theme::Theme;

/// How long a capturing card lies on what it takes, and how long until all are in the pile.
const SHOWN_SECONDS: f64 = 0.8;
const GATHERED_SECONDS: f64 = SHOWN_SECONDS + 0.4;

#[derive(Default)]
pub(super) struct ScopaTable {
    motion: Motion<Key>,
    choice: Choice,
    /// The table's cards in the order that they came, with those still being captured.
    laid: Vec<Card>,
    captures: Vec<Capture>,
    /// The latest play, whose card comes out of that seat's hand.
    played: Option<(Seat, Card, f64)>,
    /// When the hands were last dealt, and the table.
    hands_dealt: Option<f64>,
    table_dealt: f64,
    scopa: Option<(Seat, f64)>,
    /// When the last cards of a hand reach their pile.
    settled: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Face(Card),
    Back(Seat, usize),
}

struct Capture {
    seat: Seat,
    /// `None` for what is left at the end of a hand.
    card: Option<Card>,
    taken: Cards,
    at: f64,
}

impl Table for ScopaTable {
    type Game = Scopa;

    const TITLE: &'static str = ">> SCOPA <<";
    const STRINGS: Strings = strings!("scopa");
    const SOUNDS: crate::sound::Voicing<Event> = sounds::VOICING;

    fn accent(theme: &Theme) -> Color32 {
        theme.primary
    }

    fn paint_art(painter: &Painter, _: &Look, rect: Rect) {
        let size = layout::card_size((rect.height() * 0.86).min(rect.width() * 0.72));
        let cards = [(10, Suit::Swords, -1.0), (1, Suit::Cups, 1.0), (7, Suit::Coins, 0.0_f32)];
        for (value, suit, side) in cards {
            let offset = vec2(side * size.x * 0.52, side.abs() * size.y * 0.06 - 2.0);
            let pose = Pose::new(rect.center() + offset, size).turned(side * 0.28);
            deck::paint_card(painter, Card::new(value, suit), pose, Color32::WHITE);
        }
    }

    fn event_sentence(look: &Look, event: &Event, names: Names) -> Option<String> {
        words::event(look, event, names)
    }

    fn refusal_sentence(look: &Look, refusal: &Refusal) -> String {
        words::refusal(look, *refusal)
    }

    fn observe(&mut self, view: &View, events: &[Event], now: f64) {
        self.choice = Choice::default();
        if self.hands_dealt.is_none() {
            (self.hands_dealt, self.table_dealt) = (Some(now), now);
        }
        // Whatever follows a play in the same step waits for it.
        let mut at = now;
        for event in events {
            match *event {
                Event::HandStarted { .. } => *self = Self { table_dealt: now, ..Self::default() },
                Event::Dealt { .. } => self.hands_dealt = Some(now + (at - now) / 2.0),
                Event::Played { seat, card, capture, scopa } => {
                    self.played = Some((seat, card, now));
                    self.scopa = scopa.then_some((seat, now)).or(self.scopa);
                    if !capture.is_empty() {
                        self.captures.push(Capture { seat, card: Some(card), taken: capture, at });
                    } else if !self.laid.contains(&card) {
                        self.laid.push(card);
                    }
                    at = now + SHOWN_SECONDS;
                }
                Event::Leftovers { seat, cards } => {
                    self.captures.push(Capture { seat, card: None, taken: cards, at: now + 0.4 });
                }
                Event::Scored { .. } => self.settled = now + GATHERED_SECONDS + 0.3,
                Event::Received { .. } | Event::Won { .. } => {}
            }
        }
        self.hands_dealt.get_or_insert(now);
        self.tidy(view, now);
    }

    fn options(look: &Look, view: &View) -> Option<Vec<String>> {
        let options = view.options;
        let switches = [
            (options.teams, "scopa-short-teams"),
            (options.missed_captures, "scopa-option-missed_captures"),
            (options.last_play_scopa, "scopa-short-last-play"),
        ];
        let in_force =
            switches.into_iter().filter(|(is_on, _)| *is_on).map(|(_, key)| say!(look, key));
        Some(
            [say!(look, "scopa-target", target = options.target)]
                .into_iter()
                .chain(in_force)
                .collect(),
        )
    }

    fn ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View) -> Option<Action> {
        self.tidy(view, scene.now);
        self.play_ui(ui, scene, view)
    }
}

impl ScopaTable {
    /// Forgets finished captures, and makes `laid` agree with the view whatever the events said.
    fn tidy(&mut self, view: &View, now: f64) {
        self.captures.retain(|capture| now < capture.at + GATHERED_SECONDS);
        let on_show = self.captures.iter().filter(|capture| now < capture.at + SHOWN_SECONDS);
        let lying = on_show.fold(view.table, |lying, capture| lying | capture.taken);
        self.laid.retain(|&card| lying.contains(card));
        let known: Cards = self.laid.iter().copied().collect();
        self.laid.extend((lying - known).iter());
    }
}
