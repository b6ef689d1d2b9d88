//! Each seat's plate, points and row, and the choice of a seat to give a card to.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::Seat;
use plafee_engines::flip7::{Action, Card, Phase, Player, Status, View};

use super::deck::{ICE, card_size, paint_card};
use super::layout::{Lane, Layout};
use super::reveal::{Draw, Key, Reveal, row_keys};
use super::words::{card_name, state};
use crate::art::{Canvas, Picture, circle, neon_frame};
use crate::look::{Look, say};
use crate::tables::{Motion, Plate, Pose, Scene, progress};
use crate::theme::{Face, Theme};
use crate::widgets::{Text, announce, hotspot, lead};

/// How long a card lies on the wheel before it goes where it belongs.
const LINGER_SECONDS: f64 = 0.2;
const FLIGHT_SECONDS: f32 = 0.8;

pub(super) fn lanes_ui(
    ui: &Ui,
    scene: &Scene,
    layout: &Layout,
    view: &View,
    reveal: &Reveal,
    motion: &mut Motion<Key>,
) {
    let (look, painter) = (scene.look, ui.painter());
    let entrance = Some((layout.stage.hub(), reveal.lands + LINGER_SECONDS));
    let mut cards = Vec::new();
    for &(seat, lane) in &layout.lanes {
        let Some(player) = view.players.get(usize::from(seat)) else { continue };
        let score = Some(player.total.to_string());
        let is_drawing = |(draw, _): (Draw, f64)| draw.seat == seat;
        let is_lit = reveal.is_spinning(scene.now).then(|| reveal.draw.is_some_and(is_drawing));
        scene.plate_ui(
            ui,
            lane.plate,
            seat,
            Plate { score, detail: state(look, player), is_lit, ..Plate::default() },
        );
        paint_chip(painter, look, lane.chip, player);
        let slots = slots_ui(ui, scene, lane, view, seat);
        for (index, (key, card)) in row_keys(view, seat).enumerate() {
            let pose = motion.glide(ui.ctx(), key, entrance, lane.slot(index, slots));
            cards.push((player, card, pose));
        }
    }
    for (player, card, pose) in cards {
        let is_culprit = player.status == Status::Busted && player.row.last() == Some(&card);
        if is_culprit || player.status == Status::FlipSeven {
            pose.paint_halo(painter, pose.size.x * 0.25, status_colour(&look.theme, player.status));
        }
        let light = match player.status {
            Status::Busted if !is_culprit => Color32::from_gray(105),
            Status::Frozen => ICE,
            _ => Color32::WHITE,
        };
        paint_card(painter, Some(card), pose.turned(if is_culprit { 0.12 } else { 0.0 }), light);
    }

    let flown = progress(ui.ctx(), reveal.lands, FLIGHT_SECONDS);
    for flight in reveal.flights.iter().filter(|_| !reveal.is_spinning(scene.now) && flown < 1.0) {
        let to = match flight.to.and_then(|seat| layout.lane(seat)) {
            Some(lane) => Pose::new(lane.plate.center(), card_size(lane.plate.height() * 1.3)),
            None => layout.stage.discards,
        };
        let light = Color32::WHITE.gamma_multiply((5.0 * (1.0 - flown)).min(1.0));
        paint_card(
            painter,
            Some(flight.card),
            motion.glide(ui.ctx(), flight.key, entrance, to),
            light,
        );
    }
}

/// The places of a row: after its cards come those still to give, then those still to take.
/// Returns how many there are.
fn slots_ui(ui: &Ui, scene: &Scene, lane: Lane, view: &View, seat: Seat) -> usize {
    let (look, theme, painter) = (scene.look, &scene.look.theme, ui.painter());
    let (player, name) = (&view.players[usize::from(seat)], scene.name(seat));
    let waiting: Vec<Card> =
        view.waiting.iter().filter(|held| held.seat == seat).map(|held| held.card).collect();
    let coming = match view.phase {
        Phase::Flipping { seat: taker, cards_left } if taker == seat => cards_left.min(3),
        Phase::Dealing { seat: taker } if taker == seat => 1,
        _ => 0,
    };
    let extras: Vec<_> =
        waiting.iter().copied().map(Some).chain((0..coming).map(|_| None)).collect();
    let taken = player.row.len() + extras.len();
    let count = taken.max(lane.room().min(7));
    for index in player.row.len()..count {
        let slot = lane.slot(index, count);
        match extras.get(index - player.row.len()) {
            Some(None) => {
                paint_card(painter, None, slot.backed(scene.back(seat)), Color32::from_gray(190))
            }
            Some(&card) => {
                slot.paint_halo(painter, slot.size.x * 0.25, theme.gold);
                paint_card(painter, card, slot.turned(-0.14), Color32::WHITE);
            }
            None => {
                let (fill, edge) =
                    (theme.shade.gamma_multiply(0.22), theme.focus.gamma_multiply(0.2));
                let (rect, radius) = (slot.rect().shrink(1.0), slot.size.x * 0.1);
                painter.rect(rect, radius, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
            }
        }
    }

    let list = |cards: &[Card]| look.list(cards.iter().map(|&card| card_name(look, card)));
    let key = if player.row.is_empty() { "flip7-row-empty" } else { "flip7-row" };
    let cards = list(&player.row);
    announce(ui, lane.cards, &say!(look, key, name = name, cards = cards, points = player.points));
    if !waiting.is_empty() {
        announce(ui, lane.cards, &say!(look, "flip7-waiting", name = name, cards = list(&waiting)));
    }
    count
}

pub(super) fn status_colour(theme: &Theme, status: Status) -> Color32 {
    match status {
        Status::Active => theme.focus,
        Status::Stayed | Status::FlipSeven => theme.gold,
        Status::Frozen => theme.blue,
        Status::Busted => theme.alert,
    }
}

/// The round's points on a gaming chip, which turns solid once they are safe.
fn paint_chip(painter: &Painter, look: &Look, rect: Rect, player: &Player) {
    let (theme, colour) = (&look.theme, status_colour(&look.theme, player.status));
    let is_safe = !matches!(player.status, Status::Active | Status::Busted);
    let (ground, ink) =
        if is_safe { (colour, theme.background) } else { (theme.background, colour) };
    let draw = |canvas: &mut Canvas| {
        canvas.fill(&circle(0.0, 0.0, 49.0), theme.lit(colour, 0.6));
        canvas.around(8, |canvas| canvas.fill("M-8 -48H8L6 -38H-6Z", theme.bright));
        canvas.fill(&circle(0.0, 0.0, 40.0), ground);
    };
    Picture::new(("flip7 chip", theme, colour, is_safe), [100.0; 2], draw).paint(painter, rect);
    Text::new(player.points.to_string(), Face::Digits, rect.height() * 0.7, ink).paint(
        painter,
        rect.shrink(rect.width() * 0.13).translate(vec2(0.0, -1.0)),
        Align2::CENTER_CENTER,
    );
}

/// Makes a button of each lane that may take the card being given.
pub(super) fn targets_ui(
    ui: &Ui,
    scene: &Scene,
    layout: &Layout,
    view: &View,
    reveal: &Reveal,
    legal: &[Action],
) -> Option<Action> {
    let (look, theme, painter) = (scene.look, &scene.look.theme, ui.painter());
    let (Phase::Giving { card, .. }, mut given) = (view.phase, None) else { return None };
    for &(seat, lane) in
        layout.lanes.iter().filter(|(seat, _)| legal.contains(&Action::GiveTo(*seat)))
    {
        let name = say!(look, "flip7-give", card = card_name(look, card), name = scene.name(seat));
        let frame = lane.target();
        let response = hotspot(ui, look, frame, ("give", seat), &name, true);
        if response.clicked() {
            given = Some(Action::GiveTo(seat));
        }
        if reveal.is_spinning(scene.now) {
            continue;
        }
        lead(&response);
        let is_hot = response.hovered() || response.has_focus();
        let colour = if is_hot { theme.bright } else { theme.gold };
        neon_frame(painter, frame, 10.0, colour);
        if is_hot {
            painter.rect_filled(frame, 10.0, colour.gamma_multiply(0.14));
        }
        let tag = Text::caption(say!(look, "flip7-give-tag"), theme.background);
        let size = vec2(tag.width(painter) + 16.0, 20.0);
        let place = Align2::RIGHT_CENTER.align_size_within_rect(size, lane.cards.shrink(3.0));
        // The tag never hides a card.
        let held = view.players[usize::from(seat)].row.len();
        if lane.slot(held, held.max(lane.room().min(7))).rect().left() < place.left() {
            painter.rect_filled(place, 10.0, colour);
            tag.paint(painter, place, Align2::CENTER_CENTER);
        }
    }
    given
}
