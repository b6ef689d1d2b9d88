//! The Flip 7 table.

pub(super) mod deck;
mod lane;
mod layout;
mod reveal;
mod sheet;
mod sounds;
mod stage;
mod wheel;
mod words;

use egui::{Color32, Painter, Rect, Ui, vec2};
use plafee_engines::flip7::{Action, Card, Event, Flip7, Phase, Refusal, RuleSet, View};
use plafee_engines::{Game, Names};

use self::layout::Layout;
use self::reveal::{Key, Reveal};
use super::{Motion, Pose, Scene, Table, progress};
use crate::art::Icon;
use crate::look::{Look, Strings, say, strings};
use crate::theme::Theme;
use crate::widgets::{Button, columns, fit};

/// How long the card that ends a round has the table to itself.
const BEFORE_SHEET_SECONDS: f64 = 1.1;

#[derive(Default)]
pub(super) struct Flip7Table {
    motion: Motion<Key>,
    reveal: Reveal,
}

impl Table for Flip7Table {
    type Game = Flip7;

    const TITLE: &'static str = "[FLIP.7]";
    const STRINGS: Strings = strings!("flip7");
    const SOUNDS: crate::sound::Voicing<Event> = sounds::VOICING;

    fn accent(theme: &Theme) -> Color32 {
        theme.focus
    }

    fn paint_art(painter: &Painter, _: &Look, rect: Rect) {
        let disc = fit(rect, 1.0);
        wheel::paint_wheel(painter, disc, RuleSet::Official, 0.0);
        let size = deck::card_size(disc.height() * 0.56);
        for (card, side) in [(Card::Freeze, -1.0), (Card::TimesTwo, 1.0), (Card::Number(7), 0.0)] {
            let offset = vec2(side * size.x * 0.8, size.y * (0.1 + 0.14 * side * side));
            let pose = Pose::new(rect.center() + offset, size).turned(side * 0.3);
            deck::paint_card(painter, Some(card), pose, Color32::WHITE);
        }
    }

    fn event_sentence(look: &Look, event: &Event, names: Names) -> Option<String> {
        words::event(look, event, names)
    }

    fn refusal_sentence(look: &Look, refusal: &Refusal) -> String {
        say!(look, words::refusal_key(*refusal))
    }

    fn observe(&mut self, view: &View, events: &[Event], now: f64) {
        self.reveal.observe(view, events, now);
    }

    fn is_in_suspense(&self, now: f64) -> bool {
        self.reveal.is_spinning(now)
    }

    fn options(look: &Look, view: &View) -> Option<Vec<String>> {
        let rules = match view.rules {
            RuleSet::Official => say!(look, "flip7-official"),
            RuleSet::Plafee => say!(look, "flip7-option-rules-plafee"),
        };
        Some(vec![rules, words::goal(look, view)])
    }

    /// What is drawn waits for the wheel, but the controls always follow the latest view.
    fn ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View) -> Option<Action> {
        self.reveal.spin = reveal::spin_seconds(scene.look.animations);
        let (theme, reveal) = (&scene.look.theme, &self.reveal);
        let shown = reveal.held_view(scene.now).unwrap_or(view);
        let layout = &Layout::new(scene, shown.players.len());
        let legal = if scene.my_turn { Flip7::legal(view) } else { Vec::new() };

        let cloth = theme.lit(theme.blue.lerp_to_gamma(theme.focus, 0.45), 0.27);
        scene.paint_felt(ui.painter(), layout.felt, cloth, theme.focus);
        stage::stage_ui(ui, scene, layout, shown, reveal);
        // Buttons that lit up, or failed to, would tell what the wheel is about to show.
        let is_told = !reveal.is_spinning(scene.now);
        let pressed =
            view.seat.and_then(|_| buttons_ui(ui, scene, layout.buttons, &legal, is_told));
        lane::lanes_ui(ui, scene, layout, shown, reveal, &mut self.motion);
        let given = lane::targets_ui(ui, scene, layout, view, reveal, &legal);
        stage::paint_shout(ui, scene, layout, reveal);

        // An endless match is stopped in mid-round, and that round is dropped.
        let is_scored = match view.phase {
            Phase::MatchOver { .. } => view.target.is_some(),
            phase => phase == Phase::RoundOver,
        };
        if is_scored {
            let opacity = progress(ui.ctx(), reveal.lands + BEFORE_SHEET_SECONDS, 0.25);
            if opacity > 0.0 {
                sheet::sheet_ui(ui, scene, layout.sheet, view, opacity);
            }
        }
        pressed.or(given)
    }
}

fn buttons_ui(
    ui: &Ui,
    scene: &Scene,
    rect: Rect,
    legal: &[Action],
    is_lit: bool,
) -> Option<Action> {
    let (look, theme) = (scene.look, &scene.look.theme);
    let buttons = [
        (Action::Hit, say!(look, "flip7-hit"), Icon::Plus, theme.focus),
        (Action::Stay, say!(look, "flip7-stay"), Icon::Check, theme.gold),
    ];
    let mut chosen = None;
    for (((action, name, icon, colour), place), key) in
        buttons.into_iter().zip(columns(rect, 2)).zip([egui::Key::Num1, egui::Key::Num2])
    {
        let is_legal = legal.contains(&action);
        let button = Button::new(look, name).icon(icon).colour(colour).filled().enabled(is_legal);
        if button.lit(is_lit).key(key).at(ui, place) {
            chosen = Some(action);
        }
    }
    chosen
}
