//! The buttons: those of a turn, and the two calls that may come at any time.

use egui::{Key, Rect, Ui, vec2};
use plafee_engines::uno::{Action, Phase, View};

use super::hand::Grid;
use super::layout::Layout;
use super::{UnoTable, can_play_any, is_call_due};
use crate::look::say;
use crate::tables::Scene;
use crate::theme::{GAP, TARGET};
use crate::widgets::{Button, Cut, columns};

const DOUBLE_CLICK_SECONDS: f64 = 0.6;

impl UnoTable {
    pub(super) fn controls_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
    ) -> Option<Action> {
        view.seat?;
        let from_turn = turn_ui(ui, scene, layout, view);
        let call = calls_ui(ui, scene, layout.calls, view).filter(|&call| {
            self.called
                .is_none_or(|(last, at)| last != call || scene.now > at + DOUBLE_CLICK_SECONDS)
        });
        self.called = call.map(|call| (call, scene.now)).or(self.called);
        from_turn.or(call)
    }
}

fn turn_ui(ui: &Ui, scene: &Scene, layout: &Layout, view: &View) -> Option<Action> {
    let (look, theme) = (scene.look, &scene.look.theme);
    let take = |key: &str| (Action::Draw, say!(look, key), theme.focus);
    let choices = match Some(view.table.phase).filter(|_| view.is_my_turn()) {
        Some(Phase::Drawn) => vec![(Action::Pass, say!(look, "uno-pass"), theme.focus)],
        Some(Phase::Stack) => vec![take("uno-draw-all")],
        Some(Phase::Challenge) => {
            vec![take("uno-accept"), (Action::Challenge, say!(look, "uno-challenge"), theme.gold)]
        }
        _ => vec![take("uno-draw")],
    };
    let scrolls = Grid::new(layout.hand, view.hand.len().into()).scrolls();
    let room = layout.prompt.shrink2(vec2(if scrolls { TARGET + GAP } else { 0.0 }, 0.0));
    let room = Rect::from_center_size(
        room.center(),
        room.size().min(vec2(220.0 * choices.len() as f32, 52.0)),
    );
    let is_stuck = !can_play_any(view);
    let mut chosen = None;
    for (rect, (action, name, colour)) in columns(room, choices.len()).into_iter().zip(choices) {
        let button = Button::new(look, name).colour(colour).enabled(scene.my_turn);
        let button = match action {
            Action::Draw => button.key(Key::D),
            Action::Pass => button.key(Key::P),
            _ => button,
        };
        if (if is_stuck { button.filled() } else { button }).at(ui, rect) {
            chosen = Some(action);
        }
    }
    chosen
}

/// Each lights up, and gains an exclamation mark, while it would do some good.
fn calls_ui(ui: &Ui, scene: &Scene, mut rect: Rect, view: &View) -> Option<Action> {
    let (look, theme) = (scene.look, &scene.look.theme);
    let can_catch =
        (0..).zip(&view.players).any(|(seat, it)| view.seat != Some(seat) && it.is_exposed());
    let calls = [
        (
            Action::Uno,
            "uno-call",
            is_call_due(view),
            theme.gold,
            rect.cut_left(rect.width() * 0.35),
        ),
        (
            Action::ContreUno,
            "uno-catch",
            can_catch,
            theme.alert.lerp_to_gamma(theme.bright, 0.4),
            rect,
        ),
    ];
    let mut chosen = None;
    for (action, key, is_due, colour, rect) in calls {
        let button = match is_due {
            true => Button::new(look, say!(look, format!("{key}-now"))).filled(),
            false => Button::new(look, say!(look, key)),
        };
        let is_open = view.table.winner().is_none() && !scene.is_replay;
        // Were the keyboard led here, the next Enter would be a call that nobody meant.
        let button = button.leads(false).key(if action == Action::Uno { Key::U } else { Key::C });
        if button.id(key).colour(colour).enabled(is_open).at(ui, rect) {
            chosen = Some(action);
        }
    }
    chosen
}
