//! Each game's table, and what tables share.
//!
//! To add one: a folder here with a type that implements [`Table`], its line in [`CABINETS`], and
//! `strings/en/<id>.ftl` with its French twin. Those files hold `<id>-name`, `<id>-motto`,
//! `<id>-pitch`, `<id>-rules` (a paragraph a line; `# ` starts a heading), `<id>-option-<key>`
//! for each option, and `<id>-option-<key>-<value>` for each value that is a word.
//!
//! The frame around a table already shows whose turn it is, the options, the last moves, the
//! people, the chat, pauses, refusals and the result. The table calls [`crate::widgets::lead`] on
//! the control that the keyboard should start a turn on, and shows nothing by hovering alone.

mod erased;
mod labels;
mod motion;
mod ribbon;
mod scene;
mod seating;

mod connect4;
mod flip7;
mod forge;
mod scopa;
mod truth;
mod uno;

use egui::{Color32, Painter, Rect, Ui};
use plafee_engines::{Game, Names};

pub(crate) use erased::{AnyTable, Cabinet, Facade};
pub(crate) use labels::{paint_link, paint_sheet, paint_tag};
pub(crate) use motion::{Motion, Pose, ambient_beat, passage, progress};
pub(crate) use scene::{Outfit, Plate, Scene};
pub(crate) use seating::Seating;

use crate::look::{Look, Strings};
use crate::theme::Theme;

/// In the order that they stand in the arcade.
pub(crate) static CABINETS: &[Cabinet] = &[
    Cabinet::new::<flip7::Flip7Table>(),
    Cabinet::new::<scopa::ScopaTable>(),
    Cabinet::new::<connect4::ClassicTable>(),
    Cabinet::new::<forge::ForgeTable>(),
    Cabinet::new::<uno::UnoTable>(),
    Cabinet::new::<truth::TruthTable>(),
];

/// Each paints one deck's card, face down.
pub(crate) const DECK_BACKS: [fn(&Painter, Pose); 3] =
    [flip7::deck::paint_back, scopa::deck::paint_back, uno::deck::paint_back];

type View<T> = <<T as Table>::Game as Game>::View;
type Event<T> = <<T as Table>::Game as Game>::Event;
type Action<T> = <<T as Table>::Game as Game>::Action;
type Refusal<T> = <<T as Table>::Game as Game>::Refusal;

/// One game on screen. A value lasts one match, and holds only animations and half-made choices.
///
/// Views have passed `Game::view_is_sound`. Events have not: never index by a seat that one names.
pub(crate) trait Table: Default + 'static {
    type Game: Game;

    const TITLE: &'static str;
    /// `strings!("<id>")`.
    const STRINGS: Strings;
    /// `sounds::VOICING`, from the table's folder.
    const SOUNDS: crate::sound::Voicing<Event<Self>>;

    fn accent(theme: &Theme) -> Color32;

    /// With several, the title cycles through them.
    fn title_colours(theme: &Theme) -> Vec<Color32> {
        vec![Self::accent(theme)]
    }

    /// The picture on the cabinet's screen. `rect` is about 5 wide by 4 high.
    fn paint_art(painter: &Painter, look: &Look, rect: Rect);

    /// A line for the list of last moves, unless the event is too small for one.
    fn event_sentence(look: &Look, event: &Event<Self>, names: Names) -> Option<String>;

    fn refusal_sentence(look: &Look, refusal: &Refusal<Self>) -> String;

    /// Takes each new step, even while the window is hidden. The first view, and one after a gap,
    /// come with no events. `now` is on the clock of [`Scene::now`].
    fn observe(&mut self, view: &View<Self>, events: &[Event<Self>], now: f64);

    /// Whether the latest step is still being unveiled. Its sentences wait, so as not to spoil it.
    fn is_in_suspense(&self, _now: f64) -> bool {
        false
    }

    /// What the table is waiting for, where "Ann is playing" would not say it.
    fn status(_: &Look, _: &View<Self>, _: Names) -> Option<String> {
        None
    }

    /// The options in force, where the lobby's words for them would not say it.
    fn options(_: &Look, _: &View<Self>) -> Option<Vec<String>> {
        None
    }

    /// Draws the latest view in [`Scene::rect`], which is 344 by 460 on the smallest phone.
    /// Returns what the player chose to do.
    fn ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View<Self>) -> Option<Action<Self>>;
}
