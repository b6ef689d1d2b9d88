//! The club's pool of Truth Roulette questions: at a table, and on one's own page.

use std::time::Duration;

use egui::{Context, Ui};
use plafee_club::{Club, ClubError, Question};
use plafee_engines::tidy;
use plafee_engines::truth::{PUBLIC_QUESTIONS_A_TABLE, Pool, PublicQuestion};

use super::form::{Form, Step, explained};
use super::input::{Entry, Input, Kind, plain};
use super::{Counter, Errand, Remote, parts};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::widgets::{Button, Text, panel_ui};

/// After it, a table plays without the pool.
const PATIENCE: Duration = Duration::from_millis(2500);
/// In bytes. With its longest question on top, a batch still fits in one action.
const BATCH: usize = 1500;
/// How many of one's own questions show until the list is unfolded.
const FOLDED: usize = 5;

/// One match's dealings with the pool.
#[derive(Default)]
pub(crate) struct PublicPool {
    has_drawn: bool,
    drawing: Errand<Result<Vec<Question>, ClubError>>,
    /// Drawn, and not yet handed to the table.
    sample: Vec<PublicQuestion>,
    proposing: Errand<Result<Question, ClubError>>,
    /// Why the club refused the last question, if it did.
    proposed: Option<Result<(), String>>,
    /// The question whose report is being confirmed.
    report: Option<(PublicQuestion, Form)>,
    reported: Vec<i64>,
}

impl PublicPool {
    /// Only the first call does anything. Whoever sees a HARD table has said that they are an adult.
    pub(crate) fn draw(&mut self, ctx: &Context, club: &Club, theme: Pool) {
        if !std::mem::replace(&mut self.has_drawn, true) {
            let mut pools = vec![theme.id()];
            pools.extend((theme == Pool::Normal).then_some(Pool::Clean.id()));
            let (club, most) =
                (club.clone().with_timeout(PATIENCE), PUBLIC_QUESTIONS_A_TABLE as u16);
            self.drawing.start(ctx, async move {
                club.draw_questions(&pools, most, theme == Pool::Hard).await
            });
        }
    }

    /// The next few questions to mix in.
    pub(crate) fn batch(&mut self, ctx: &Context) -> Option<Vec<PublicQuestion>> {
        if let Some(Ok(drawn)) = self.drawing.answer() {
            let carded = |Question { id, pool, text, .. }| {
                let pool = Pool::ALL.into_iter().find(|it| it.id() == pool)?;
                (text.len() <= 800).then_some(PublicQuestion { id, pool, text })
            };
            self.sample =
                drawn.into_iter().filter_map(carded).take(PUBLIC_QUESTIONS_A_TABLE).collect();
        }
        let (mut batch, mut size) = (Vec::new(), 0);
        while size < BATCH
            && let Some(question) = self.sample.pop()
        {
            size += question.text.len() + 16;
            batch.push(question);
            ctx.request_repaint();
        }
        (!batch.is_empty()).then_some(batch)
    }

    pub(crate) fn propose(&mut self, ctx: &Context, club: &Club, pool: Pool, text: String) {
        let club = club.clone();
        self.proposed = None;
        self.proposing.start(ctx, async move {
            club.submit_question(pool.id(), &text, pool == Pool::Hard).await
        });
    }

    /// What became of the last proposal.
    pub(crate) fn proposal_ui(&mut self, ui: &mut Ui, look: &Look) {
        if let Some(answer) = self.proposing.answer() {
            self.proposed = Some(answer.map(drop).map_err(|fault| explained(look, &fault)));
        }
        match &self.proposed {
            Some(Ok(())) => parts::notice_ui(
                ui,
                look,
                Icon::Check,
                look.theme.focus,
                &say!(look, "pool-joined"),
            ),
            Some(Err(cause)) => {
                parts::fault_ui(ui, look, &say!(look, "pool-refused", cause = cause))
            }
            None => {}
        }
    }

    pub(crate) fn has_reported(&self, question: &PublicQuestion) -> bool {
        self.reported.contains(&question.id)
    }

    pub(crate) fn begin_report(&mut self, look: &Look, question: &PublicQuestion) {
        let form = Form {
            title: say!(look, "pool-report"),
            notes: vec![question.text.clone(), say!(look, "pool-report-help")],
            verb: say!(look, "report-send"),
            is_grave: true,
            ..Form::default()
        };
        self.report = Some((question.clone(), form));
    }

    pub(crate) fn report_ui(&mut self, ui: &Ui, look: &Look, club: &Club) {
        let Some((question, form)) = &mut self.report else { return };
        match form.ui(ui, look) {
            Step::Open => {}
            Step::Filled(_) => {
                let (club, it) = (club.clone(), question.clone());
                form.errand
                    .start(ui.ctx(), async move { club.report_question(it.id, &it.text).await });
            }
            Step::Done => {
                self.reported.push(question.id);
                self.report = None;
                ui.ctx().request_repaint();
            }
            Step::Closed => self.report = None,
        }
    }
}

const POOL: Kind = Kind::Choice("truth-option-theme", &["clean", "normal", "hard"]);
const ENTRIES: [Entry; 2] = [Entry::new("question", Kind::Text(5, 200)), Entry::new("pool", POOL)];

/// Those that the signed-in player has given the pool, and the way to give another.
#[derive(Default)]
pub(super) struct OwnQuestions {
    questions: Remote<Vec<Question>>,
    is_unfolded: bool,
    form: Option<Form>,
}

impl OwnQuestions {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        panel_ui(ui, look, &say!(look, "pool-mine"), |ui| {
            Text::caption(say!(look, "pool-help"), look.theme.text).show(ui);
            self.list_ui(ui, counter);
            let title = say!(look, "pool-propose");
            if Button::new(look, &title).icon(Icon::Plus).show(ui) {
                let inputs = ENTRIES.iter().map(|entry| Input::new(look, entry, None)).collect();
                self.form =
                    Some(Form { title, inputs, verb: say!(look, "pool-send"), ..Form::default() });
            }
        });
        self.form_ui(ui, counter);
    }

    fn list_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, theme) = (counter.look, &counter.look.theme);
        let read = |club: Club| async move { club.my_questions().await };
        let Some(questions) = self.questions.show(ui, counter, read) else { return };
        let shown = if self.is_unfolded { questions.len() } else { FOLDED };
        for question in questions.iter().take(shown) {
            Text::body(tidy(&question.text), theme.bright).show(ui);
            let (state, colour) = match question.hidden {
                true => (say!(look, "pool-hidden"), theme.alert),
                false => (say!(look, "pool-uses", count = question.uses), theme.dim),
            };
            ui.add_space(-6.0);
            let pool = look.term("truth-option-theme", &question.pool);
            Text::caption(format!("{pool} · {state}"), colour).show(ui);
        }
        if questions.len() > shown {
            let more = Button::new(look, say!(look, "hall-unfold", count = questions.len()));
            self.is_unfolded = more.colour(theme.dim).show(ui);
        }
    }

    fn form_ui(&mut self, ui: &Ui, counter: &mut Counter) {
        let (look, Some(form)) = (counter.look, &mut self.form) else { return };
        if form.inputs[1].text != Pool::Hard.id() {
            form.inputs.truncate(ENTRIES.len());
        } else if form.inputs.len() == ENTRIES.len() {
            form.inputs.push(Input::new(look, &Entry::new("adult", Kind::Switch), None));
        }
        match form.ui(ui, look) {
            Step::Open => {}
            Step::Filled(values) => {
                let (club, is_adult) =
                    (counter.club.clone(), values.get("adult") == Some(&true.into()));
                let (pool, text) = (plain(&values["pool"]), plain(&values["question"]));
                form.errand.start(ui.ctx(), async move {
                    club.submit_question(&pool, &text, is_adult).await.map(drop)
                });
            }
            Step::Done => {
                counter.toasts.tell(say!(look, "pool-joined"));
                self.questions.reload();
                self.form = None;
                ui.ctx().request_repaint();
            }
            Step::Closed => self.form = None,
        }
    }
}
