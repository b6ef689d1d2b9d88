//! Custom questions, the chef's post, and stopping early.

use egui::{Align2, Stroke, Ui};
use plafee_engines::truth::{Action, Pool, QUESTION_LENGTH, Question, Truth, View};
use plafee_engines::{Game, tidy};

use super::TruthTable;
use super::art::{paint_emblem, pool_colour};
use super::words::pool_name;
use crate::art::Icon;
use crate::look::say;
use crate::tables::Scene;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Field, Text, dialog_ui, row, stepper_ui, switch_ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    Questions,
    Chef,
    Stop,
}

pub(super) fn has_say_on_chef(view: &View) -> bool {
    Truth::legal(view).iter().any(|action| matches!(action, Action::ClaimChef | Action::Stop))
}

impl TruthTable {
    pub(super) fn dialog_ui(&mut self, ui: &Ui, scene: &Scene, view: &View) -> Option<Action> {
        let (look, dialog, legal) = (scene.look, self.dialog?, Truth::legal(view));
        let title = match dialog {
            Dialog::Questions => say!(look, "truth-questions"),
            Dialog::Chef => say!(look, "truth-chef-post"),
            Dialog::Stop => say!(look, "truth-stop"),
        };
        let mut chosen = None;
        let is_open = dialog_ui(ui, look, &title, 480.0, |ui| {
            chosen = match dialog {
                Dialog::Questions => self.questions_ui(ui, scene, view, &legal),
                Dialog::Chef => chef_ui(ui, scene, &legal),
                Dialog::Stop => {
                    Text::body(say!(look, "truth-stop-help"), look.theme.text).show(ui);
                    let stop =
                        Button::new(look, say!(look, "stop-confirm")).colour(look.theme.alert);
                    stop.filled().leads(false).show(ui).then_some(Action::Stop)
                }
            };
        });
        if dialog == Dialog::Chef && chosen == Some(Action::Stop) {
            self.dialog = Some(Dialog::Stop);
            return None;
        }
        let is_done = dialog != Dialog::Questions && (chosen.is_some() || !has_say_on_chef(view));
        self.dialog.take_if(|_| !is_open || is_done);
        chosen
    }

    fn questions_ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        view: &View,
        legal: &[Action],
    ) -> Option<Action> {
        let (look, theme) = (scene.look, &scene.look.theme);
        let mut chosen = None;
        if legal.iter().any(|action| matches!(action, Action::AddQuestion { .. })) {
            chosen = self.write_ui(ui, scene, view);
        } else {
            Text::body(say!(look, "truth-no-more-questions"), theme.gold).show(ui);
        }
        for (number, question) in view.table.questions.iter().enumerate().rev() {
            let remove = Action::RemoveQuestion { id: question.id };
            if question_ui(ui, scene, view, (number + 1, question), legal.contains(&remove)) {
                chosen = Some(remove);
            }
        }
        chosen
    }

    fn write_ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View) -> Option<Action> {
        let (look, theme, in_use) = (scene.look, &scene.look.theme, view.table.options.theme);
        let (min, max) = (*QUESTION_LENGTH.start(), *QUESTION_LENGTH.end());
        Text::caption(say!(look, "truth-questions-help", min = min, max = max), theme.text)
            .show(ui);
        let rect = row(ui, TARGET);
        let typing = Field::new(look, say!(look, "truth-question-field"), max).at(
            ui,
            rect,
            &mut self.question,
        );
        let (name, pools) =
            (say!(look, "truth-pool"), (&Pool::ALL[..], self.pool.unwrap_or(in_use)));
        self.pool =
            stepper_ui(ui, look, &name, pools, true, |pool| pool_name(look, pool)).or(self.pool);
        let (pool, text) = (self.pool.unwrap_or(in_use), tidy(&self.question));
        if pool != in_use && (in_use, pool) != (Pool::Normal, Pool::Clean) {
            Text::caption(say!(look, "truth-pool-unused"), theme.gold).show(ui);
        }
        let club = super::members_club(scene);
        let may_share = club.is_some() && self.sharing_ui(ui, scene, pool, in_use);
        let fits = QUESTION_LENGTH.contains(&text.chars().count());
        let add = Button::new(look, say!(look, "truth-add")).icon(Icon::Plus).filled().leads(false);
        // Enter sends even a short one, whose refusal then says what is wrong.
        let is_ready = may_share || !self.shares || club.is_none();
        let is_sent = add.enabled(fits && is_ready).show(ui)
            || (typing.submitted && is_ready && !text.is_empty());
        self.is_question_sent |= is_sent;
        if let Some(club) = club.filter(|_| is_sent && fits && may_share) {
            self.public.propose(ui.ctx(), club, pool, text.clone());
            self.shares = false;
        }
        self.public.proposal_ui(ui, look);
        is_sent.then_some(Action::AddQuestion { pool, text })
    }

    /// True if the question is also to go to the club.
    fn sharing_ui(&mut self, ui: &mut Ui, scene: &Scene, pool: Pool, in_use: Pool) -> bool {
        let look = scene.look;
        self.shares ^= switch_ui(ui, look, &say!(look, "pool-share"), self.shares, true);
        if !self.shares {
            return false;
        }
        Text::caption(say!(look, "pool-share-help"), look.theme.gold).show(ui);
        // A HARD table has asked already.
        let must_ask = pool == Pool::Hard && in_use != Pool::Hard;
        self.is_adult ^=
            must_ask && switch_ui(ui, look, &say!(look, "field-adult"), self.is_adult, true);
        !must_ask || self.is_adult
    }
}

/// Only its author reads a question's words. True when its button to remove it is pressed.
fn question_ui(
    ui: &mut Ui,
    scene: &Scene,
    view: &View,
    (number, question): (usize, &Question),
    can_remove: bool,
) -> bool {
    let (look, theme) = (scene.look, &scene.look.theme);
    let mut rect = row(ui, if can_remove { TARGET } else { 28.0 });
    ui.painter().hline(rect.x_range(), rect.top() - 4.0, Stroke::new(1.0, theme.line));
    let colour = pool_colour(theme, question.pool);
    paint_emblem(ui.painter(), question.pool, rect.cut_left(22.0).center(), 22.0, colour);
    let remove =
        Button::new(look, say!(look, "truth-remove", number = number)).icon_only(Icon::Close);
    let is_pressed = can_remove && remove.colour(theme.alert).at(ui, rect.cut_right(TARGET));
    let (name, pool) = (scene.name(question.author), pool_name(look, question.pool));
    let line = say!(look, "truth-question-line", number = number, name = name, pool = pool);
    Text::body(line, colour).at(ui, rect, Align2::LEFT_CENTER);
    if let Some(own) = view.own_questions.iter().find(|own| own.id == question.id) {
        Text::body(&own.text, theme.bright).show(ui);
    }
    is_pressed
}

fn chef_ui(ui: &mut Ui, scene: &Scene, legal: &[Action]) -> Option<Action> {
    let (look, theme) = (scene.look, &scene.look.theme);
    Text::body(say!(look, "truth-chef-help"), theme.text).show(ui);
    let mut chosen = None;
    for (index, action) in legal.iter().enumerate() {
        let (name, colour) = match *action {
            Action::ClaimChef => (say!(look, "truth-claim"), theme.gold),
            Action::NameChef { seat } => {
                (say!(look, "truth-name-chef", name = scene.name(seat)), theme.seat(seat))
            }
            Action::Stop => (say!(look, "truth-stop"), theme.alert),
            _ => continue,
        };
        // Two people may share a name.
        if ui.push_id(index, |ui| Button::new(look, name).colour(colour).show(ui)).inner {
            chosen = Some(action.clone());
        }
    }
    chosen
}
