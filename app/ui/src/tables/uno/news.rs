//! What has just happened, shouted at a seat or spelled out on the cloth. None of it takes a click.

use egui::emath::easing;
use egui::{Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::uno::{Cause, Event, Phase, View};
use plafee_engines::{Names, Seat};

use super::deck::{Print, paint_card};
use super::layout::Layout;
use super::{can_play_any, has_passed, is_call_due, words};
use crate::look::say;
use crate::tables::{Pose, Scene, progress};
use crate::theme::Face;
use crate::widgets::{Text, announce};

const SHOUT_SECONDS: f32 = 1.6;
const HEADLINE_SECONDS: f32 = 3.5;

#[derive(Default)]
pub(super) struct News {
    /// The latest of each seat.
    shouts: Vec<(Seat, Shout, f64)>,
    /// Those of one step, one after the other, each with when it begins.
    headlines: Vec<(Event, f64)>,
    /// When the direction last changed.
    pub reversed: Option<f64>,
}

#[derive(Clone, Copy)]
enum Shout {
    Uno,
    Catch,
    Skipped,
    Drew(u8),
}

impl News {
    pub(super) fn observe(&mut self, events: &[Event], now: f64) {
        let mut shouts: Vec<(Seat, Shout, f64)> = Vec::new();
        for event in events {
            let drawn = |seat| match shouts.iter().find(|(it, ..)| *it == seat) {
                Some(&(_, Shout::Drew(count), _)) => count,
                _ => 0_u8,
            };
            let (seat, shout) = match *event {
                Event::Called { seat, .. } => (seat, Shout::Uno),
                Event::Caught { by: seat, .. } | Event::Missed { seat, .. } => (seat, Shout::Catch),
                Event::Skipped { seat } if drawn(seat) == 0 => (seat, Shout::Skipped),
                Event::Drew { seat, count, cause, .. } if cause != Cause::Turn => {
                    (seat, Shout::Drew(drawn(seat).saturating_add(count)))
                }
                Event::Reversed { .. } => {
                    self.reversed = Some(now);
                    continue;
                }
                _ => continue,
            };
            shouts.retain(|(it, ..)| *it != seat);
            shouts.push((seat, shout, now));
        }
        self.shouts.retain(|(seat, ..)| shouts.iter().all(|(it, ..)| it != seat));
        self.shouts.extend(shouts);

        let starts = [now, now + f64::from(HEADLINE_SECONDS)];
        let headlines: Vec<_> = events.iter().copied().filter(is_headline).zip(starts).collect();
        if !headlines.is_empty() {
            self.headlines = headlines;
        }
    }

    pub(super) fn ui(&mut self, ui: &Ui, scene: &Scene, layout: &Layout, view: &View) {
        self.shouts.retain(|&(.., at)| !has_passed(ui, at, SHOUT_SECONDS));
        self.headlines.retain(|&(_, at)| !has_passed(ui, at, HEADLINE_SECONDS));
        let (theme, names) = (&scene.look.theme, scene.table.names());
        if let Some((event, at)) = self.headlines.first() {
            if matches!(event, Event::Mystery { .. }) {
                let turn = easing::cubic_out(progress(ui.ctx(), *at, 0.6));
                let pose = Pose {
                    face: turn,
                    size: layout.pile.size * (1.0 + 0.35 * turn),
                    ..layout.pile
                };
                pose.paint_halo(ui.painter(), 30.0, theme.alert);
                paint_card(ui.painter(), Print::Mystery, pose, Color32::WHITE);
            }
            let words = words::event(scene.look, event, Names(&names)).unwrap_or_default();
            line_ui(ui, scene, layout.line, &words, Some(theme.alert));
        } else if let Some(hint) = hint(scene, view) {
            line_ui(ui, scene, layout.line, &hint, None);
        }
        for &(seat, shout, at) in &self.shouts {
            paint_shout(ui, scene, layout.place(seat).plate, shout, at);
        }
    }
}

fn is_headline(event: &Event) -> bool {
    matches!(
        event,
        Event::Mystery { .. }
            | Event::Challenged { .. }
            | Event::Caught { .. }
            | Event::Missed { .. }
            | Event::ForgotToCall { .. }
    )
}

fn hint(scene: &Scene, view: &View) -> Option<String> {
    let can_play = can_play_any(view);
    let key = match view.table.phase {
        _ if is_call_due(view) => "uno-hint-call",
        _ if !scene.my_turn => return None,
        Phase::Drawn => "uno-hint-drawn",
        Phase::Stack if can_play => "uno-hint-stack",
        Phase::Challenge => "uno-hint-challenge",
        _ if can_play => "uno-hint-play",
        _ => "uno-hint-draw",
    };
    Some(say!(scene.look, key))
}

/// With an `edge`, the words stand on a banner.
fn line_ui(ui: &Ui, scene: &Scene, rect: Rect, words: &str, edge: Option<Color32>) {
    let (theme, painter) = (&scene.look.theme, ui.painter());
    let size = if scene.is_narrow() { 12.0 } else { 15.0 };
    let galley = Text::new(words, Face::Body, size, theme.bright).wrapped(
        painter,
        rect.width(),
        Align::Center,
    );
    let place = Rect::from_center_size(rect.center(), galley.size());
    if let Some(edge) = edge {
        let banner = place.expand2(vec2(10.0, 5.0));
        painter.rect(
            banner,
            8.0,
            theme.lit(edge, 0.18),
            Stroke::new(1.5, edge),
            StrokeKind::Inside,
        );
    }
    painter.galley(place.center_top(), galley, theme.bright);
    announce(ui, place, words);
}

fn paint_shout(ui: &Ui, scene: &Scene, plate: Rect, shout: Shout, at: f64) {
    let (look, theme, painter) = (scene.look, &scene.look.theme, ui.painter());
    let (words, colour) = match shout {
        Shout::Uno => (say!(look, "uno-call-now"), theme.gold),
        Shout::Catch => (say!(look, "uno-shout-catch"), theme.alert),
        Shout::Skipped => (say!(look, "uno-shout-skipped"), theme.focus),
        Shout::Drew(count) => (format!("+{count}"), theme.bright),
    };
    let (face, size) = match shout {
        Shout::Drew(_) => (Face::Digits, 32.0),
        _ => (Face::Heading, if scene.is_narrow() { 16.0 } else { 24.0 }),
    };
    let text = Text::new(words, face, size, theme.background);
    let pop = easing::back_out(progress(ui.ctx(), at, 0.25));
    let size = vec2((text.width(painter) + 18.0).min(plate.width()), plate.height() * 0.68);
    let rect = Rect::from_center_size(plate.center_bottom() + vec2(0.0, 8.0 - 14.0 * pop), size);
    painter.rect(rect, 8.0, colour, Stroke::new(2.0, theme.background), StrokeKind::Outside);
    text.paint(
        painter,
        rect.shrink2(vec2(5.0, 0.0)).translate(vec2(0.0, -1.0)),
        Align2::CENTER_CENTER,
    );
}
