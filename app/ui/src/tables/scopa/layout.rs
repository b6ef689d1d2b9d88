//! Where everything lies on a Scopa table.

use egui::{Rect, Vec2, vec2};
use plafee_engines::Seat;

use super::deck::ASPECT;
use crate::tables::{Pose, Scene, Seating};
use crate::theme::{GAP, TARGET};
use crate::widgets::{Cut, fit};

pub(super) fn card_size(height: f32) -> Vec2 {
    vec2(height * ASPECT, height)
}

/// One seat's corner.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub plate: Rect,
    /// The middle card of the hand, and the step to its neighbours.
    hand: (Pose, f32),
    /// The top of the pile of captures.
    pub pile: Pose,
}

impl Place {
    pub(super) fn in_hand(&self, index: usize, count: usize) -> Pose {
        self.hand.0.fanned(index, count, self.hand.1)
    }

    fn far(mut rect: Rect, plate_height: f32) -> Self {
        let plate = rect.cut_top(plate_height);
        let size = card_size(rect.height());
        let at = |share: f32| Pose::new(rect.lerp_inside(vec2(share, 0.5)), size);
        Self { plate, hand: (at(0.29).face_down(), size.x * 0.44), pile: at(0.82) }
    }
}

pub(super) struct Layout {
    pub felt: Rect,
    /// By seat.
    places: Vec<Place>,
    pub stock: Pose,
    /// Where the table's cards lie.
    pub middle: Rect,
    /// A line over the near hand, for hints and the button that lays a card down.
    pub hint: Rect,
    tallest: f32,
}

impl Layout {
    pub(super) fn new(scene: &Scene, seats: usize) -> Self {
        let (mut area, is_narrow) = (scene.rect.shrink2(vec2(0.0, 4.0)), scene.is_narrow());
        let hand_height =
            (area.height() * if is_narrow { 0.24 } else { 0.27 }).min(area.width() * 0.44);
        let (near, hand, stock) = if is_narrow {
            let mut strip = area.cut_bottom(TARGET + 4.0);
            let hand = area.cut_bottom(hand_height);
            let size = card_size(strip.height());
            let stock = Pose::new(strip.cut_left(64.0).center(), size);
            let pile = Pose::new(strip.cut_right(72.0).center() + vec2(14.0, 0.0), size);
            ((strip, pile), hand, Some(stock))
        } else {
            let hand = area.cut_bottom(hand_height + 10.0);
            let flank = ((hand.width() - 3.3 * hand_height * ASPECT) / 2.0 - GAP).min(230.0);
            let plate =
                Rect::from_min_size(hand.left_bottom() - vec2(0.0, 60.0), vec2(flank, 56.0));
            let size = card_size(hand_height * 0.56);
            (
                (plate, Pose::new(hand.right_bottom() - vec2(flank * 0.36, size.y * 0.56), size)),
                hand,
                None,
            )
        };
        let size = card_size(hand_height);
        let near = Place {
            plate: near.0,
            hand: (Pose::new(hand.center() - vec2(0.0, 3.0), size), size.x * 1.06),
            pile: near.1,
        };
        let hint = area.cut_bottom(if is_narrow { 24.0 } else { 36.0 }).translate(vec2(0.0, -7.0));

        let (plate_height, box_size) = match is_narrow {
            true => (TARGET, vec2(200.0, TARGET + GAP + area.height() * 0.13)),
            false => (52.0, vec2(200.0, 52.0 + GAP + area.height() * 0.155)),
        };
        let seating = Seating::new(
            area.shrink2(vec2(if is_narrow { 0.0 } else { 22.0 }, 0.0)),
            seats,
            scene.near_seat(),
            box_size,
        );
        let mut places = vec![near; seats];
        for (seat, rect) in seating.others {
            places[usize::from(seat)] = Place::far(rect, plate_height);
        }
        let felt = scene
            .rect
            .with_min_y(area.top() + plate_height / 2.0)
            .with_max_y(hand.center().y + hand_height * 0.1);
        let mut middle = seating.middle.shrink2(vec2(if is_narrow { 12.0 } else { 0.0 }, 4.0));
        let stock = stock.unwrap_or_else(|| {
            let size = card_size(hand_height * 0.56);
            if seats == 4 && seating.middle.left() > area.left() + box_size.x {
                return Pose::new(felt.min + vec2(felt.width() * 0.17, size.y * 0.8), size * 0.8);
            }
            middle = middle.shrink2(vec2(size.x + 64.0, 0.0));
            Pose::new(middle.left_center() - vec2(size.x / 2.0 + 16.0, 0.0), size)
        });
        Self {
            felt,
            places,
            stock: stock.face_down().turned(-0.06),
            middle,
            hint,
            tallest: hand_height * if is_narrow { 1.05 } else { 0.97 },
        }
    }

    /// Total, because events may name any seat.
    pub(super) fn place(&self, seat: Seat) -> &Place {
        &self.places[usize::from(seat) % self.places.len()]
    }

    /// Card `index` of `count` on the table, in as many rows as lets them be largest.
    pub(super) fn on_table(&self, index: usize, count: usize) -> Pose {
        let cell = |rows: usize| {
            let room = self.middle.size() / vec2(count.div_ceil(rows).max(1) as f32, rows as f32);
            fit(Rect::from_min_size(self.middle.min, room), ASPECT * 1.06)
                .height()
                .min(self.tallest)
        };
        let rows = (1..=5).rev().max_by(|&a, &b| cell(a).total_cmp(&cell(b))).unwrap_or(1);
        let (height, across) = (cell(rows), count.div_ceil(rows).max(1));
        let (row, column) = (index / across, index % across);
        let in_row = across.min(count.saturating_sub(row * across));
        let offset = vec2(
            column as f32 - (in_row as f32 - 1.0) / 2.0,
            row as f32 - (rows as f32 - 1.0) / 2.0,
        );
        Pose::new(
            self.middle.center() + offset * card_size(height) * vec2(1.06, 1.0),
            card_size(height * 0.95),
        )
    }
}
