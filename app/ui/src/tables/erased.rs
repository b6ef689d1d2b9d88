//! The one adapter that lets screens hold any [`Table`] without knowing its game.

use egui::{Color32, Painter, Rect, Ui};
use plafee_engines::{Bytes, Game, Names, decode, decode_view, encode};
use plafee_room::{GameId, TableView};

use super::{CABINETS, Event, Scene, Table, View};
use crate::look::{Look, Strings};
use crate::sound::Score;
use crate::theme::Theme;

/// What is drawn on the front of a cabinet. See [`Table`] for each field.
pub(crate) struct Facade {
    pub id: &'static str,
    pub title: &'static str,
    pub accent: fn(&Theme) -> Color32,
    pub title_colours: fn(&Theme) -> Vec<Color32>,
    pub art: fn(&Painter, &Look, Rect),
}

/// What the arcade knows of a game outside a match.
pub(crate) struct Cabinet {
    facade: Facade,
    pub strings: Strings,
    pub refusal: fn(&Look, &[u8]) -> Option<String>,
    pub sounds: fn(&TableView, &mut Score),
    pub open: fn() -> Box<dyn AnyTable>,
}

impl std::ops::Deref for Cabinet {
    type Target = Facade;

    fn deref(&self) -> &Facade {
        &self.facade
    }
}

impl Cabinet {
    pub(super) const fn new<T: Table>() -> Self {
        Self {
            facade: Facade {
                id: T::Game::INFO.id,
                title: T::TITLE,
                accent: T::accent,
                title_colours: T::title_colours,
                art: T::paint_art,
            },
            strings: T::STRINGS,
            refusal: |look, reason| Some(T::refusal_sentence(look, &decode(reason).ok()?)),
            sounds: score_step::<T>,
            open: || Box::new(Open::<T> { table: T::default(), view: None }),
        }
    }

    /// `None` for a game that has no table.
    pub(crate) fn of(game: GameId) -> Option<&'static Self> {
        CABINETS.iter().find(|cabinet| cabinet.id == game.id())
    }

    pub(crate) fn game(&self) -> GameId {
        self.id.parse().expect("every table's game is in the engines' registry")
    }
}

fn score_step<T: Table>(step: &TableView, score: &mut Score) {
    if let Some(cue) = T::SOUNDS.opening.filter(|_| step.step == 0) {
        score.play(cue);
    }
    let events = step.events.iter().filter_map(|event| decode(event).ok());
    events.for_each(|event| (T::SOUNDS.of_event)(&event, score));
}

pub(crate) trait AnyTable {
    /// Returns the sentences of the step's events.
    fn observe(&mut self, look: &Look, step: &TableView, now: f64) -> Vec<String>;
    fn is_in_suspense(&self, now: f64) -> bool;
    fn status(&self, look: &Look, step: &TableView) -> Option<String>;
    fn options(&self, look: &Look) -> Option<Vec<String>>;
    fn ui(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Bytes>;
}

struct Open<T: Table> {
    table: T,
    view: Option<View<T>>,
}

impl<T: Table> AnyTable for Open<T> {
    fn observe(&mut self, look: &Look, step: &TableView, now: f64) -> Vec<String> {
        self.view = decode_view::<T::Game>(&step.view).ok();
        let events: Vec<Event<T>> =
            step.events.iter().filter_map(|event| decode(event).ok()).collect();
        if let Some(view) = &self.view {
            self.table.observe(view, &events, now);
        }
        let names = step.names();
        events.iter().filter_map(|event| T::event_sentence(look, event, Names(&names))).collect()
    }

    fn is_in_suspense(&self, now: f64) -> bool {
        self.table.is_in_suspense(now)
    }

    fn status(&self, look: &Look, step: &TableView) -> Option<String> {
        T::status(look, self.view.as_ref()?, Names(&step.names()))
    }

    fn options(&self, look: &Look) -> Option<Vec<String>> {
        T::options(look, self.view.as_ref()?)
    }

    fn ui(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Bytes> {
        self.table.ui(ui, scene, self.view.as_ref()?).map(|action| encode(&action))
    }
}
