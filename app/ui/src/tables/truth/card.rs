//! The card of a round: it turns over, types itself, and takes the answer and the verdict.

use std::sync::Arc;

use egui::emath::easing;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Color32, Galley, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, vec2};
use plafee_engines::truth::{
    ANSWER_LENGTH, Card, FLIP_TIME, Kind, Phase, PublicQuestion, Round, Verdict, View,
};

use super::TruthTable;
use super::art::{paint_emblem, pool_colour};
use super::words::{answer_words, language, pool_name, verdict_look};
use crate::art::{Icon, halo};
use crate::look::say;
use crate::tables::{Pose, Scene, progress};
use crate::theme::{Face, TARGET, in_reading_lines};
use crate::widgets::{Button, Cut, Text, announce, region};

const FLIP_SECONDS: f32 = FLIP_TIME as f32 / 1000.0;

impl TruthTable {
    pub(super) fn card_ui(&mut self, ui: &mut Ui, scene: &Scene, rect: Rect, view: &View) {
        let Some(round @ Round { card: Some(card), .. }) = &view.table.round else { return };
        let (look, theme, painter) = (scene.look, &scene.look.theme, &ui.painter().clone());
        let colour = pool_colour(theme, card.pool());
        // A pause that is cut short brings the staging to its end.
        let staged = |start, seconds| match view.table.phase {
            Phase::Reading => progress(ui.ctx(), start, seconds),
            _ => 1.0,
        };
        let turn = easing::quadratic_in_out(staged(self.since, FLIP_SECONDS));
        let typing = card.typing_time(language(look)) as f32 / 1000.0;
        let typed = staged(self.since + f64::from(FLIP_SECONDS), typing);

        let pose =
            Pose { face: turn, ..Pose::new(rect.center(), rect.size() * (0.7 + 0.3 * turn)) };
        let paper = pose.rect();
        halo(painter, paper, 30.0, colour.gamma_multiply(0.35));
        let fill = theme.lit(colour, if pose.shows_face() { 0.05 } else { 0.3 });
        painter.rect(paper, 16.0, fill, Stroke::new(2.5, colour), StrokeKind::Inside);
        let strength = if pose.shows_face() { 0.06 } else { 1.0 };
        paint_emblem(
            painter,
            card.pool(),
            paper.center(),
            paper.size().min_elem() * 0.7,
            colour.gamma_multiply(strength),
        );
        if turn < 1.0 {
            return;
        }

        let mut inside = rect.shrink(if scene.is_narrow() { 12.0 } else { 22.0 });
        let mut head = inside;
        let source = match card {
            Card::Public(question) => Some(self.report_ui(ui, scene, &mut head, question)),
            _ => card.author().map(|seat| say!(look, "truth-by", name = scene.name(seat))),
        };
        heading_ui(ui, scene, head.cut_top(20.0), round, card);
        if let Some(source) = source {
            Text::caption(source, theme.dim).at(ui, head.cut_top(10.0), Align2::LEFT_CENTER);
        }
        inside.min.y = head.top();
        let draft = Some(self.answer.trim())
            .filter(|it| view.table.phase == Phase::Answering && !it.is_empty());
        let answer = round
            .answer
            .as_ref()
            .map(|answer| answer_words(look, answer))
            .or(draft.map(str::to_owned));
        if let Some(verdict) = round.verdict {
            self.verdict_ui(
                ui,
                scene,
                inside.cut_bottom(if scene.is_narrow() { 28.0 } else { 44.0 }),
                verdict,
            );
        } else if draft.is_some() {
            let count = format!("{}/{}", self.answer.chars().count(), ANSWER_LENGTH.end());
            Text::caption(count, theme.dim).paint(
                painter,
                inside.cut_bottom(6.0),
                Align2::RIGHT_CENTER,
            );
        }

        let words = card.words(language(look));
        let height = inside.height() * if answer.is_some() { 0.45 } else { 1.0 };
        let galley = typed_galley(ui, words, typed, vec2(inside.width(), height), theme.bright);
        let place = if answer.is_some() { inside.cut_top(galley.size().y + 8.0) } else { inside };
        painter.galley(place.center() - vec2(0.0, galley.size().y / 2.0), galley, theme.bright);
        announce(ui, place, words);
        if let Some(answer) = answer {
            answer_ui(ui, scene, inside, round, answer);
        }
    }

    /// A member's button, off the top right of `head`. Returns where the card is from.
    fn report_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        head: &mut Rect,
        question: &PublicQuestion,
    ) -> String {
        let look = scene.look;
        if self.public.has_reported(question) {
            return say!(look, "pool-card-reported");
        }
        if super::members_club(scene).is_some() {
            let place = head.cut_right(TARGET).cut_top(TARGET).translate(vec2(4.0, -4.0));
            let report = Button::new(look, say!(look, "pool-report")).icon_only(Icon::Flag);
            if report.colour(look.theme.dim).at(ui, place) {
                self.public.begin_report(look, question);
            }
        }
        say!(look, "pool-card")
    }

    fn verdict_ui(&self, ui: &Ui, scene: &Scene, rect: Rect, verdict: Verdict) {
        let (words, icon, colour) = verdict_look(scene.look, verdict);
        let (ink, painter) = (scene.look.theme.background, ui.painter());
        let text =
            Text::new(words, Face::Heading, if rect.height() > 40.0 { 24.0 } else { 16.0 }, ink);
        let fall = 1.0 - easing::cubic_out(progress(ui.ctx(), self.judged.unwrap_or(0.0), 0.3));
        let size = vec2(text.width(painter) + rect.height() + 28.0, rect.height());
        let mut stamp = Rect::from_center_size(rect.center() - vec2(0.0, 30.0 * fall), size);
        halo(painter, stamp.expand(20.0 * fall), 24.0, colour.gamma_multiply(0.5));
        painter.rect_filled(stamp, 8.0, colour);
        icon.paint(
            painter,
            stamp.cut_left(rect.height()).center() + vec2(6.0, 0.0),
            rect.height() * 0.7,
            ink,
        );
        text.at(ui, stamp.translate(-Vec2::Y), Align2::LEFT_CENTER);
    }
}

/// Whom the card is for, and which pool it is from.
fn heading_ui(ui: &Ui, scene: &Scene, mut rect: Rect, round: &Round, card: &Card) {
    let (look, pool, colour) =
        (scene.look, card.pool(), pool_colour(&scene.look.theme, card.pool()));
    let name = Text::caption(pool_name(look, pool), colour);
    name.at(ui, rect.cut_right(name.width(ui.painter()) + 1.0), Align2::RIGHT_CENTER);
    paint_emblem(ui.painter(), pool, rect.cut_right(14.0).center(), 18.0, colour);
    let key = if card.kind() == Kind::Dare { "truth-dare-for" } else { "truth-question-for" };
    let words = say!(look, key, name = scene.name(round.player));
    Text::new(words, Face::Body, 16.0, colour).within(ui, rect.expand2(vec2(0.0, 5.0)), Align::Min);
}

/// As large as fits in `room`. The letters still to come keep their place, so no word jumps a line.
fn typed_galley(ui: &Ui, words: &str, typed: f32, room: Vec2, colour: Color32) -> Arc<Galley> {
    let letters = (words.chars().count() as f32 * typed) as usize;
    let lay_out = |size: f32| {
        let font = Face::Body.sized(size);
        let words = in_reading_lines(ui.ctx(), words, &font, room.x, 0.0);
        let (shown, hidden) =
            words.split_at(words.char_indices().nth(letters).map_or(words.len(), |(at, _)| at));
        let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
        job.wrap.max_width = room.x;
        for (part, colour) in [(shown, colour), (hidden, Color32::TRANSPARENT)] {
            job.append(part, 0.0, TextFormat::simple(font.clone(), colour));
        }
        ui.painter().layout_job(job)
    };
    let sizes =
        [30.0, 24.0, 20.0, 17.0, 15.0, 13.0].into_iter().filter(|size| size * 14.0 < room.x);
    sizes.map(lay_out).find(|galley| galley.size().y <= room.y).unwrap_or_else(|| lay_out(12.0))
}

/// A long answer scrolls.
fn answer_ui(ui: &mut Ui, scene: &Scene, rect: Rect, round: &Round, words: String) {
    let (theme, colour) = (&scene.look.theme, scene.look.theme.seat(round.player));
    let size = if scene.is_narrow() { 14.0 } else { 18.0 };
    let text = Text::new(words, Face::Body, size, theme.bright);
    let needed = text.wrapped(ui.painter(), rect.width() - 20.0, Align::Center).size().y + 14.0;
    let bubble =
        Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(needed + 12.0)));
    let edge = Stroke::new(1.0, theme.lit(colour, 0.6));
    ui.painter().rect(bubble, 10.0, theme.lit(colour, 0.14), edge, StrokeKind::Inside);
    let inside = bubble.shrink2(vec2(10.0, ((bubble.height() - needed) / 2.0).max(0.0) + 6.0));
    ScrollArea::vertical()
        .id_salt(round.number)
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .stick_to_bottom(round.answer.is_none())
        .show(&mut region(ui, "answer", inside), |ui| text.show_centred(ui));
}
