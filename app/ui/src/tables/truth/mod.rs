//! The Truth Roulette table.

mod art;
mod card;
mod controls;
mod dialogs;
mod layout;
mod recap;
mod sounds;
mod stage;
mod words;

use egui::{Color32, Painter, Rect, Ui};
use plafee_engines::truth::{Action, Card, Event, Phase, Pool, Refusal, Truth, View};
use plafee_engines::{Names, Seat, tidy};

use self::dialogs::Dialog;
use self::layout::Layout;
use super::{Motion, Scene, Table};
use crate::club::PublicPool;
use crate::look::{Look, Strings, say, strings};
use crate::theme::Theme;

#[derive(Default)]
pub(super) struct TruthTable {
    plates: Motion<Seat>,
    /// The round on show and its card.
    showing: Option<(u32, Option<Card>)>,
    /// When its bottle began to spin or its card to turn.
    since: f64,
    /// When the latest verdict fell.
    judged: Option<f64>,
    /// Where the bottle points, and where it did before this spin.
    angle: f32,
    rested_at: f32,
    /// Kept until the round ends, so that neither a refusal nor a swap loses it.
    answer: String,
    has_offered_keyboard: bool,
    dialog: Option<Dialog>,
    /// A custom question, kept until the table has taken it.
    question: String,
    is_question_sent: bool,
    /// The theme's own otherwise.
    pool: Option<Pool>,
    /// The next question also goes to the club.
    shares: bool,
    is_adult: bool,
    public: PublicPool,
}

impl Table for TruthTable {
    type Game = Truth;

    const TITLE: &'static str = "?? TRUTH ??";
    const STRINGS: Strings = strings!("truth");
    const SOUNDS: crate::sound::Voicing<Event> = sounds::VOICING;

    fn accent(theme: &Theme) -> Color32 {
        theme.seat(6)
    }

    fn paint_art(painter: &Painter, look: &Look, rect: Rect) {
        let (theme, radius) = (&look.theme, rect.size().min_elem() * 0.5);
        stage::paint_wheel(painter, rect.center(), radius, Self::accent(theme));
        for (pool, angle) in Pool::ALL.into_iter().zip([3.75, 0.65, 2.5]) {
            let at = rect.center() + egui::Vec2::angled(angle) * radius * 1.2;
            art::paint_emblem(painter, pool, at, radius * 0.45, art::pool_colour(theme, pool));
        }
        art::paint_bottle(painter, rect.center(), radius * 2.1, -0.8);
    }

    fn event_sentence(look: &Look, event: &Event, names: Names) -> Option<String> {
        words::event(look, event, names)
    }

    fn refusal_sentence(look: &Look, refusal: &Refusal) -> String {
        words::refusal(look, *refusal)
    }

    /// Stages from the view alone, so that a newcomer finds a round as the others see it.
    fn observe(&mut self, view: &View, _: &[Event], now: f64) {
        let round = view.table.round.as_ref();
        let showing = round.map(|round| (round.number, round.card.clone()));
        if self.showing != showing {
            if self.showing.as_ref().map(|(number, _)| *number) != round.map(|round| round.number) {
                self.answer.clear();
            }
            (self.showing, self.since, self.rested_at) = (showing, now, self.angle);
            self.has_offered_keyboard = false;
        }
        self.judged = round.and_then(|round| round.verdict).map(|_| self.judged.unwrap_or(now));
        if self.is_question_sent
            && view.own_questions.last().is_some_and(|own| own.text == tidy(&self.question))
        {
            (self.question, self.is_question_sent) = (String::new(), false);
        }
    }

    fn status(look: &Look, view: &View, names: Names) -> Option<String> {
        words::status(look, view, names)
    }

    fn options(look: &Look, view: &View) -> Option<Vec<String>> {
        let options = view.table.options;
        let length = match options.rounds {
            Some(rounds) => say!(look, "truth-length", rounds = rounds),
            None => say!(look, "truth-option-rounds-free"),
        };
        let dares = options.dares.then(|| say!(look, "truth-option-dares"));
        Some([words::pool_name(look, options.theme), length].into_iter().chain(dares).collect())
    }

    fn ui(&mut self, ui: &mut Ui, scene: &Scene, view: &View) -> Option<Action> {
        if let Some(ending) = view.ending.as_ref().filter(|_| view.table.phase == Phase::Over) {
            recap::recap_ui(ui, scene, ending);
            return None;
        }
        let layout = &Layout::new(scene, view);
        self.stage_ui(ui, scene, layout, view);
        self.card_ui(ui, scene, layout.card, view);
        let from_controls = self.controls_ui(ui, scene, layout, view);
        self.header_ui(ui, scene, layout.header, view);
        from_controls.or(self.dialog_ui(ui, scene, view)).or_else(|| self.club_ui(ui, scene, view))
    }
}

impl TruthTable {
    /// One person draws the club's questions for the whole table.
    fn club_ui(&mut self, ui: &Ui, scene: &Scene, view: &View) -> Option<Action> {
        let (club, table) = (scene.club.as_ref()?, &view.table);
        if table.phase == Phase::Setup
            && view.seat.is_some()
            && view.seat == table.owner.or(table.chef)
        {
            self.public.draw(ui.ctx(), club, table.options.theme);
        }
        self.public.report_ui(ui, scene.look, club);
        self.public.batch(ui.ctx()).map(|questions| Action::MixIn { questions })
    }
}

/// The club of someone who is signed in.
fn members_club<'a>(scene: &'a Scene) -> Option<&'a plafee_club::Club> {
    scene.club.as_ref().filter(|club| club.session().is_some())
}
