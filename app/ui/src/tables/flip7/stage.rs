//! The middle of the table: the wheel, the piles, and what is going on.

use egui::{Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::Seat;
use plafee_engines::flip7::{Card, Effect, Phase, Player, RuleSet, View};

use super::deck::paint_card;
use super::layout::Layout;
use super::reveal::Reveal;
use super::wheel::paint_spin;
use super::words::{card_name, goal};
use crate::look::{Animations, say};
use crate::tables::ribbon::paint_ribbon;
use crate::tables::{Pose, Scene, paint_tag, progress};
use crate::theme::Face;
use crate::widgets::{Text, announce};

const TURN_OVER_SECONDS: f32 = 0.16;

pub(super) fn stage_ui(ui: &Ui, scene: &Scene, layout: &Layout, view: &View, reveal: &Reveal) {
    let (look, theme, painter, stage) =
        (scene.look, &scene.look.theme, ui.painter(), &layout.stage);
    let stops = reveal.draw.map_or(f64::MIN, |(_, stops)| stops);
    let since = |seconds: f32| match look.animations {
        Animations::Off => progress(ui.ctx(), stops, 0.01),
        _ => progress(ui.ctx(), stops - f64::from(seconds), seconds),
    };
    paint_spin(painter, stage.wheel, view.rules, reveal.pockets, since(reveal.spin));
    let on_hub = match view.phase {
        Phase::Giving { card, .. } => Some(card),
        _ => reveal.draw.map(|(draw, _)| draw.card),
    };
    if on_hub.is_some() {
        paint_card(
            painter,
            on_hub,
            Pose { face: since(TURN_OVER_SECONDS), ..stage.hub() },
            Color32::WHITE,
        );
    }

    let round = say!(look, "flip7-round", round = view.round);
    Text::heading(round, theme.focus).at(ui, stage.round, Align2::CENTER_CENTER);
    Text::body(goal(look, view), theme.text).at(ui, stage.target, Align2::CENTER_CENTER);
    pile_ui(ui, scene, stage.pile, "flip7-pile", view.pile.total(), Color32::WHITE);
    pile_ui(ui, scene, stage.discards, "flip7-discards", view.discards.total(), Color32::GRAY);

    let words = caption(scene, view, reveal);
    let size = if stage.caption.width() < 300.0 { 12.0 } else { 15.0 };
    let text = Text::new(&words, Face::Body, size, theme.bright);
    let galley = text.wrapped(painter, stage.caption.width(), Align::Center);
    painter.galley(stage.caption.center() - vec2(0.0, galley.size().y / 2.0), galley, theme.bright);
    announce(ui, stage.caption, &words);
}

fn pile_ui(ui: &Ui, scene: &Scene, top: Pose, key: &str, count: u32, light: Color32) {
    // Nobody holds a hidden card in this game, so the piles wear the back of whoever is to play.
    let awaited = (0..=Seat::MAX)
        .take(scene.table.players.len())
        .find(|&seat| scene.table.status.waiting_on.contains(seat));
    let top = top.backed(scene.back(awaited.unwrap_or(scene.near_seat())));
    let (theme, painter, rect) = (&scene.look.theme, ui.painter(), top.rect());
    let name = say!(scene.look, key);
    announce(ui, rect, &say!(scene.look, "option-is", option = name.as_str(), value = count));
    if top.size.y > 80.0 {
        let under = rect.expand(16.0).with_min_y(rect.bottom() + 8.0);
        Text::caption(name, theme.text).paint(painter, under, Align2::CENTER_TOP);
    }
    let outline = Stroke::new(1.0, theme.focus.gamma_multiply(0.3));
    painter.rect_stroke(rect, top.size.x * 0.1, outline, StrokeKind::Inside);
    for layer in 0..count.div_ceil(20) {
        let lift = top.size * vec2(0.0, -0.02) * layer as f32;
        paint_card(painter, None, top.moved(lift), light);
    }
    paint_tag(
        painter,
        theme,
        rect.center_bottom() - vec2(0.0, 5.0),
        &count.to_string(),
        theme.bright,
    );
}

fn caption(scene: &Scene, view: &View, reveal: &Reveal) -> String {
    let look = scene.look;
    if let Some((draw, _)) = reveal.draw.filter(|_| reveal.is_spinning(scene.now)) {
        return say!(look, "flip7-hint-card-for", name = scene.name(draw.seat));
    }
    let Some(seat) = view.phase.seat() else { return say!(look, "flip7-hint-round-over") };
    let (name, player) = (scene.name(seat), &view.players[usize::from(seat)]);
    let is_mine = view.seat == Some(seat);
    match view.phase {
        Phase::Dealing { .. } => say!(look, "flip7-hint-card-for", name = name),
        Phase::Flipping { cards_left, .. } => {
            say!(look, "flip7-hint-flipping", name = name, count = cards_left)
        }
        Phase::Giving { card, .. } => {
            let key = if is_mine { "flip7-hint-give" } else { "flip7-hint-giving" };
            say!(look, key, name = name, card = card_name(look, card))
        }
        Phase::Turn { .. } if !is_mine => say!(look, "flip7-hint-deciding", name = name),
        Phase::Turn { .. } if player.row.is_empty() && view.rules == RuleSet::Official => {
            say!(look, "flip7-hint-must-hit")
        }
        Phase::Turn { .. } if view.players.len() == 1 => {
            say!(look, "flip7-hint-risk", percent = repeat_percent(view, player))
        }
        Phase::Turn { .. } => say!(look, "flip7-hint-turn", points = player.points),
        Phase::RoundOver | Phase::MatchOver { .. } => say!(look, "flip7-hint-round-over"),
    }
}

/// The chance that the next card repeats a number. Only practice tells it: it is the game's skill.
fn repeat_percent(view: &View, player: &Player) -> u32 {
    let supply = if view.pile.total() > 0 { view.pile } else { view.discards };
    let repeats =
        |(card, _): &(Card, u8)| matches!(card, Card::Number(_)) && player.row.contains(card);
    let count: u32 = supply.iter().filter(repeats).map(|(_, copies)| u32::from(copies)).sum();
    (100 * count + supply.total() / 2) / supply.total().max(1)
}

/// Says over the wheel what the latest card did, if that is more than join a row.
pub(super) fn paint_shout(ui: &Ui, scene: &Scene, layout: &Layout, reveal: &Reveal) {
    let (look, theme, Some((draw, stops))) = (scene.look, &scene.look.theme, reveal.draw) else {
        return;
    };
    let shout = match draw.effect {
        Effect::Busted => (say!(look, "flip7-shout-bust"), theme.alert),
        Effect::FlipSeven => (say!(look, "flip7-shout-seven"), theme.gold),
        Effect::Saved | Effect::RowCleared => (say!(look, "flip7-shout-saved"), theme.primary),
        Effect::LostThree => (say!(look, "flip7-shout-lost-three"), theme.alert),
        Effect::ToGive | Effect::LostTurn => (card_name(look, draw.card), theme.focus),
        Effect::Kept | Effect::Discarded => return,
    };
    let wheel = layout.stage.wheel;
    let rect =
        Rect::from_center_size(wheel.lerp_inside([0.5, 0.83]), wheel.size() * vec2(1.05, 0.18));
    if scene.table.seat != Some(draw.seat) {
        // The wheel is everyone's, so a shout with no name would be taken for one's own.
        let under = rect.center_bottom() + vec2(0.0, rect.height() * 0.33);
        let tag = Rect::from_center_size(under, rect.size() * vec2(0.9, 0.72));
        paint_ribbon(ui.painter(), look, tag, (scene.name(draw.seat).to_owned(), shout.1), stops);
    }
    paint_ribbon(ui.painter(), look, rect, shout, stops);
}
