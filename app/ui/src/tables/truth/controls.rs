//! Under the stage: what the table is waiting for, and this person's ways to move it on.

use egui::{Align, Rect, Ui, vec2};
use plafee_engines::truth::{ANSWER_LENGTH, Action, Duty, Phase, Truth, View};
use plafee_engines::{Game, tidy};

use super::TruthTable;
use super::dialogs::Dialog;
use super::layout::Layout;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::tables::Scene;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Field, Input, Text, columns};

impl TruthTable {
    pub(super) fn controls_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
    ) -> Option<Action> {
        let (look, legal) = (scene.look, Truth::legal(view));
        let mut chosen = None;
        if legal.iter().any(|action| matches!(action, Action::Answer { .. })) {
            chosen = self.field_ui(ui, scene, layout.line);
        } else {
            let (words, size) = (hint(scene, view), if scene.is_narrow() { 13.0 } else { 16.0 });
            Text::new(words, Face::Body, size, look.theme.text).within(
                ui,
                layout.line,
                Align::Center,
            );
        }

        let buttons: Vec<_> =
            legal.into_iter().filter_map(|it| Some((button(look, view, &it)?, it))).collect();
        let width = layout.buttons.width().min(280.0 * buttons.len() as f32);
        let row =
            Rect::from_center_size(layout.buttons.center(), vec2(width, layout.buttons.height()));
        for (rect, (button, action)) in columns(row, buttons.len()).into_iter().zip(buttons) {
            if button.enabled(scene.my_turn || !Truth::answers_prompt(&action)).at(ui, rect) {
                chosen = Some(action);
            }
        }
        if chosen.take_if(|action| *action == Action::Stop).is_some() {
            self.dialog = Some(Dialog::Stop);
        }
        chosen
    }

    fn field_ui(&mut self, ui: &mut Ui, scene: &Scene, mut rect: Rect) -> Option<Action> {
        let look = scene.look;
        let send = Button::new(look, say!(look, "truth-send")).filled();
        let (send, send_at) = match scene.is_narrow() {
            true => (send.icon_only(Icon::Right), rect.cut_right(TARGET)),
            false => (send, rect.cut_right(150.0)),
        };
        // Not on a phone, where a keyboard would cover the card, nor away from other writing.
        let takes_keyboard = !std::mem::replace(&mut self.has_offered_keyboard, true)
            && (!scene.is_narrow() || Input::of(ui.ctx()) == Input::Keyboard)
            && !ui.ctx().text_edit_focused()
            && ui.memory(|memory| memory.top_modal_layer().is_none());
        let name = say!(look, "truth-answer");
        if takes_keyboard {
            ui.memory_mut(|memory| memory.request_focus(ui.id().with(&name)));
        }
        let typing = Field::new(look, name, *ANSWER_LENGTH.end()).at(ui, rect, &mut self.answer);
        let text = tidy(&self.answer);
        let can_send = scene.my_turn && !text.is_empty();
        let is_pressed = send.enabled(can_send).at(ui, send_at);
        (can_send && (is_pressed || typing.submitted)).then_some(Action::Answer { text })
    }
}

/// `None` for an action that lives in a field or a dialog.
fn button<'a>(look: &'a Look, view: &View, action: &Action) -> Option<Button<'a>> {
    let (theme, table) = (&look.theme, &view.table);
    let named = |key: &str| Button::new(look, say!(look, key));
    let duty = view.seat.and_then(|seat| table.duty(seat));
    Some(match action {
        Action::Begin => named("truth-begin").filled(),
        Action::DrawChef => named("truth-draw-chef").colour(theme.focus),
        Action::ClaimChef if table.referee().is_none() && duty != Some(Duty::Answer) => {
            named("truth-claim").colour(theme.gold).leads(true)
        }
        Action::AnswerAloud => named("truth-aloud").colour(theme.focus).leads(true),
        Action::Done => named("truth-done").filled(),
        Action::Skip => named("truth-skip").colour(theme.gold),
        Action::Judge { valid: true } => named("truth-valid").icon(Icon::Check).filled(),
        Action::Judge { valid: false } => {
            named("truth-invalid").icon(Icon::Close).colour(theme.alert)
        }
        Action::Spin => named("truth-spin").filled(),
        Action::Finish => named("truth-finish").colour(theme.gold).filled(),
        Action::SwapCard => named("truth-swap").icon(Icon::Renew).colour(theme.focus),
        // Free play has no other end.
        Action::Stop if table.options.rounds.is_none() && table.phase == Phase::BetweenRounds => {
            named("truth-stop").colour(theme.gold)
        }
        _ => return None,
    })
}

fn hint(scene: &Scene, view: &View) -> String {
    let (look, table) = (scene.look, &view.table);
    let about = |key: &str, seat: Option<u8>| {
        say!(look, key, name = seat.map_or("?", |seat| scene.name(seat)))
    };
    let is_last =
        table.round.as_ref().is_some_and(|round| Some(round.number) == table.options.rounds);
    match (table.phase, view.seat.and_then(|seat| table.duty(seat))) {
        (_, Some(Duty::Answer)) => say!(look, "truth-hint-dare"),
        (_, Some(Duty::Judge)) => about("truth-hint-judge", table.picked()),
        (Phase::Spinning, _) => say!(look, "truth-hint-spinning"),
        (Phase::Reading, _) => about("truth-picked", table.picked()),
        (Phase::Answering, _) => about("truth-hint-answering", table.picked()),
        _ if table.referee().is_none() => say!(look, "truth-hint-no-chef"),
        (Phase::Judging, _) => about("truth-hint-judging", table.referee()),
        (Phase::BetweenRounds, _) if is_last => say!(look, "truth-hint-last"),
        _ if !table.has_players() => say!(look, "truth-refused-needs-players"),
        (Phase::Setup, _) => about("truth-hint-ready", table.referee()),
        (_, Some(Duty::Spin)) => say!(look, "truth-hint-spin"),
        _ => about("truth-hint-between", table.referee()),
    }
}
