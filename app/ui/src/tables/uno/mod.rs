//! The UNO table.

mod centre;
mod controls;
pub(super) mod deck;
mod hand;
mod layout;
mod news;
mod panels;
mod seats;
mod sheet;
mod sounds;
mod words;

use egui::{Color32, Painter, Rect, Ui, vec2};
use plafee_engines::uno::{Action, Card, Cards, Cause, Event, Refusal, Uno, View};
use plafee_engines::{Names, Seat};

use self::deck::Print;
use self::hand::Hand;
use self::layout::Layout;
use self::news::News;
use super::{Motion, Pose, Scene, Table, progress};
use crate::look::{Look, Strings, strings};
use crate::theme::Theme;

/// How many discards stay in sight.
const HEAP: usize = 5;
/// How long a challenger may study the hand that they are shown.
const SHOWN_SECONDS: f32 = 10.0;

#[derive(Default)]
pub(super) struct UnoTable {
    motion: Motion<Key>,
    hand: Hand,
    news: News,
    /// The latest discards, the top one last.
    heap: Vec<Discard>,
    /// When the latest step came.
    arrived: f64,
    /// The seats whose hands that step swapped.
    swapped: Option<(Seat, Seat)>,
    /// The wild that waits for its colour.
    naming: Option<Card>,
    /// A challenged player's hand, and when it was shown.
    shown: Option<(Seat, Cards, f64)>,
    /// The latest call sent, so that a double click costs no second penalty.
    called: Option<(Action, f64)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// A kind of card, and which copy of it.
    Held(u8, usize),
    Back(Seat, usize),
    Discard(u32),
}

struct Discard {
    card: Card,
    serial: u32,
    by: Option<Seat>,
    at: f64,
}

impl Table for UnoTable {
    type Game = Uno;

    const TITLE: &'static str = "*** UNO ***";
    const STRINGS: Strings = strings!("uno");
    const SOUNDS: crate::sound::Voicing<Event> = sounds::VOICING;

    fn accent(theme: &Theme) -> Color32 {
        theme.alert
    }

    fn title_colours(theme: &Theme) -> Vec<Color32> {
        vec![theme.primary, theme.focus, theme.alert]
    }

    fn paint_art(painter: &Painter, _: &Look, rect: Rect) {
        let size = deck::card_size((rect.height() * 0.78).min(rect.width() * 0.6));
        let cards = ["blue_reverse", "green_skip", "yellow_draw_two", "red_7"];
        for (card, side) in cards.into_iter().flat_map(str::parse).zip([-1.5, -0.5, 0.5, 1.5_f32]) {
            let offset = vec2(side * size.x * 0.42, side * side * size.y * 0.035 - 3.0);
            let pose = Pose::new(rect.center() + offset, size).turned(side * 0.2);
            deck::paint_card(painter, Print::Card(card), pose, Color32::WHITE);
        }
    }

    fn event_sentence(look: &Look, event: &Event, names: Names) -> Option<String> {
        words::event(look, event, names)
    }

    fn refusal_sentence(look: &Look, refusal: &Refusal) -> String {
        words::refusal(look, *refusal)
    }

    fn observe(&mut self, view: &View, events: &[Event], now: f64) {
        self.swapped = None;
        for event in events {
            match *event {
                Event::Dealt { .. } => *self = Self::default(),
                Event::Played { seat, card, .. } => {
                    self.discard(card, Some(seat), now);
                    self.shown.take_if(|_| view.seat == Some(seat));
                }
                Event::Drew { seat, cause: Cause::Turn, .. } if view.seat == Some(seat) => {
                    self.shown = None;
                }
                Event::Swapped { seat, with } => self.swapped = Some((seat, with)),
                Event::HandShown { seat, cards } => self.shown = Some((seat, cards, now)),
                _ => {}
            }
        }
        if self.heap.last().is_none_or(|top| top.card != view.table.top) {
            self.discard(view.table.top, view.table.played_by, now);
        }
        self.heap.drain(
            ..self.heap.len().saturating_sub(HEAP.min(1 + usize::from(view.discards.len()))),
        );
        self.naming.take_if(|wild| !view.can_play(*wild));
        self.hand.observe(view);
        self.news.observe(events, now);
        self.arrived = now;
    }

    fn ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View) -> Option<Action> {
        let (theme, layout) = (&scene.look.theme, &Layout::new(scene, view.players.len()));
        self.shown.take_if(|(.., at)| has_passed(ui, *at, SHOWN_SECONDS));
        self.naming.take_if(|_| !scene.my_turn);
        let cloth = theme.lit(theme.alert.lerp_to_gamma(theme.blue, 0.55), 0.3);
        scene.paint_felt(ui.painter(), layout.felt, cloth, deck::ink(view.table.colour));

        // The key that raises a wild must not name its colour too.
        let was_naming = self.naming.is_some();
        let from_pile = self.centre_ui(ui, scene, layout, view);
        self.seats_ui(ui, scene, layout, view);
        let from_hand = self.hand_ui(ui, scene, layout, view);
        self.heap_ui(ui, scene, layout, view);
        let from_buttons = self.controls_ui(ui, scene, layout, view);
        self.news.ui(ui, scene, layout, view);
        let from_panel = (was_naming || self.naming.is_none())
            .then(|| self.panel_ui(ui, scene, layout, view))
            .flatten();
        if view.options.match_to_500 && view.table.winner().is_some() {
            let opacity = progress(ui.ctx(), self.arrived + 0.7, 0.25);
            if opacity > 0.0 {
                sheet::sheet_ui(ui, scene, view, opacity);
            }
        }
        from_pile.or(from_hand).or(from_buttons).or(from_panel)
    }
}

impl UnoTable {
    fn discard(&mut self, card: Card, by: Option<Seat>, at: f64) {
        let serial = self.heap.last().map_or(0, |top| top.serial.wrapping_add(1));
        self.heap.push(Discard { card, serial, by, at });
    }

    /// Where card `index` of a hand comes from, if it is new there, and when.
    fn entrance(&self, layout: &Layout, seat: Seat, index: usize) -> Option<(Pose, f64)> {
        let from = match self.swapped {
            Some((one, other)) if seat == one => layout.place(other).hand,
            Some((one, other)) if seat == other => layout.place(one).hand,
            _ => layout.pile,
        };
        Some((from.face_down(), self.arrived + 0.04 * index.min(8) as f64))
    }
}

fn can_play_any(view: &View) -> bool {
    view.hand.iter().any(|card| view.can_play(card))
}

/// With two cards, a call is wasted unless one of them can then be played.
fn is_call_due(view: &View) -> bool {
    view.should_call() && (view.hand.len() == 1 || can_play_any(view))
}

/// Wakes the window at that moment, and not before.
fn has_passed(ui: &Ui, start: f64, seconds: f32) -> bool {
    progress(ui.ctx(), start + f64::from(seconds), 0.01) > 0.0
}
