//! Where everything lies on a UNO table.

use egui::{Rect, Vec2, vec2};
use plafee_engines::Seat;

use super::deck::card_size;
use crate::tables::{Pose, Scene, Seating};
use crate::theme::{GAP, TARGET};
use crate::widgets::{Cut, fit};

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub plate: Rect,
    /// The middle card of the hand.
    pub hand: Pose,
}

pub(super) struct Layout {
    pub felt: Rect,
    /// By seat.
    places: Vec<Place>,
    /// The square that holds the ring of arrows.
    pub ring: Rect,
    pub pile: Pose,
    pub discard: Pose,
    /// A line or two on the cloth, for hints and news.
    pub line: Rect,
    /// Over the hand: the buttons of a turn, and those that scroll.
    pub prompt: Rect,
    pub hand: Rect,
    /// UNO and Contre-UNO.
    pub calls: Rect,
}

impl Layout {
    pub(super) fn new(scene: &Scene, seats: usize) -> Self {
        let (mut area, is_narrow) =
            (scene.rect.with_min_y(scene.rect.top() + 4.0), scene.is_narrow());
        let hand_height = (area.height() * 0.235).max(120.0);
        let (plate, calls, hand, prompt);
        if is_narrow {
            let mut strip = area.cut_bottom(TARGET);
            (plate, calls) = (strip.cut_left(strip.width() * 0.35), strip);
            (hand, prompt) = (area.cut_bottom(hand_height), area.cut_bottom(TARGET));
        } else {
            hand = area.cut_bottom(hand_height);
            let mut strip = area.cut_bottom(52.0);
            let flank = strip.width() * 0.28;
            (plate, calls) = (
                strip.cut_left(flank).with_max_x(area.left() + flank.min(220.0)),
                strip.cut_right(flank),
            );
            prompt = strip;
        }
        let felt = area.with_min_y(area.top() + TARGET / 2.0);
        let line = area.cut_bottom(if is_narrow { 34.0 } else { 60.0 });
        let line = line.with_max_y(line.bottom() - if is_narrow { 6.0 } else { 20.0 });
        area.max.y += GAP;

        let is_roomy = !is_narrow && area.height() > 300.0;
        let (plate_size, back) = match is_roomy {
            true => (vec2((area.width() / 4.2).min(176.0), 50.0), card_size(area.height() * 0.135)),
            false if seats <= 3 => (vec2(160.0, TARGET), card_size(36.0)),
            false => (vec2((area.width() / 4.1).min(160.0), TARGET), card_size(32.0)),
        };
        // Cards are tucked a little under their plate.
        let size = plate_size + vec2(0.0, back.y * 0.75);
        let seating = Seating::new(area, seats, scene.near_seat(), size);
        let near = Place { plate, hand: Pose::new(hand.center(), card_size(hand.height() * 0.8)) };
        let mut places = vec![near; seats];
        for (seat, rect) in seating.others {
            let hand = Pose::new(rect.center_bottom() - vec2(0.0, back.y / 2.0), back);
            let plate = rect.with_max_y(rect.top() + plate_size.y);
            places[usize::from(seat)] = Place { plate, hand };
        }

        let ring = fit(seating.middle.expand2(Vec2::splat(GAP / 2.0)), 1.0);
        let at = |x: f32, height: f32| {
            Pose::new(
                ring.center() + vec2(x, -0.03) * ring.width(),
                card_size(ring.height() * height),
            )
        };
        Self {
            felt,
            places,
            ring,
            pile: at(-0.215, 0.42).face_down().turned(-0.08),
            discard: at(0.15, 0.54),
            line: line.shrink2(vec2(if is_narrow { 16.0 } else { 110.0 }, 0.0)),
            prompt,
            hand,
            calls,
        }
    }

    /// Total, because events may name any seat.
    pub(super) fn place(&self, seat: Seat) -> &Place {
        &self.places[usize::from(seat) % self.places.len()]
    }
}
