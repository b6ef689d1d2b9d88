//! Where everything lies, from a solo phone to eight seats on a desktop.

use egui::{Rect, vec2};
use plafee_engines::Seat;

use super::deck::card_size;
use crate::tables::{Pose, Scene, Seating};
use crate::theme::{GAP, TARGET};
use crate::widgets::{Cut, columns, fit};

/// One seat's share of the table.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub plate: Rect,
    /// For the points of the round.
    pub chip: Rect,
    pub cards: Rect,
}

impl Lane {
    /// The plate and the chip, over the cards.
    fn stacked(rect: Rect, plate_height: f32) -> Self {
        let (head, cards) = rect.split_top_bottom_at_y(rect.top() + plate_height);
        let side = if plate_height < TARGET { 30.0 } else { plate_height - 6.0 };
        let head =
            Rect::from_center_size(head.center(), head.size().min(vec2(280.0, plate_height)));
        let (plate, chip) = head.split_left_right_at_x(head.right() - side - 3.0);
        let cards = cards.with_min_y(cards.top() + (plate_height * 0.25 - 8.0).max(1.0));
        Self { plate, chip: fit(chip.with_min_x(chip.left() + 3.0), 1.0), cards }
    }

    /// The plate, the cards and the chip, from left to right.
    fn in_line(rect: Rect) -> Self {
        let (plate, rest) = rect.split_left_right_at_x(rect.left() + rect.width() * 0.35);
        let (cards, chip) = rest.split_left_right_at_x(rest.right() - 34.0);
        Self { plate, chip: fit(chip, 1.0), cards: cards.shrink2(vec2(4.0, 1.0)) }
    }

    /// What to click to give this seat a card. It keeps clear of the buttons, or a second click on
    /// Hit would give away the card that the first one drew.
    pub(super) fn target(self) -> Rect {
        match self.plate.top() > self.cards.bottom() {
            true => self.cards.expand(5.0),
            false => (self.plate | self.chip | self.cards).expand(1.0),
        }
    }

    /// How many cards lie side by side before they have to overlap.
    pub(super) fn room(self) -> usize {
        (self.cards.width() / (card_size(self.cards.height()).x * 1.06)) as usize
    }

    pub(super) fn slot(self, index: usize, count: usize) -> Pose {
        let gaps = count.saturating_sub(1) as f32;
        // A long row first gets smaller cards, so that each still shows its sign.
        let full = card_size(self.cards.height());
        let size = full * (self.cards.width() / (full.x * (1.0 + 0.75 * gaps))).clamp(0.7, 1.0);
        let step = (size.x * 1.06).min((self.cards.width() - size.x) / gaps.max(1.0));
        Pose::new(self.cards.center() + vec2((index as f32 - gaps / 2.0) * step, 0.0), size)
    }
}

pub(super) struct Layout {
    pub felt: Rect,
    pub lanes: Vec<(Seat, Lane)>,
    pub buttons: Rect,
    pub stage: Stage,
    /// The most that the score sheet may cover.
    pub sheet: Rect,
}

/// The wheel and what stands around it.
pub(super) struct Stage {
    pub wheel: Rect,
    pub round: Rect,
    pub target: Rect,
    pub pile: Pose,
    pub discards: Pose,
    pub caption: Rect,
}

impl Stage {
    fn around(mut rect: Rect) -> Self {
        let caption = rect.cut_bottom(24.0);
        let wheel = fit(rect.shrink2(vec2(96.0, 0.0)), 1.0);
        let flank = ((rect.width() - wheel.width()) / 2.0).min(200.0);
        let size = card_size(flank.min(110.0));
        let [left, right] = [-1.0, 1.0]
            .map(|side| wheel.center() + vec2(side * (wheel.width() + flank + GAP) / 2.0, 0.0));
        let label = |centre| {
            Rect::from_center_size(centre - vec2(0.0, size.y / 2.0 + 46.0), vec2(flank, 20.0))
        };
        let (pile, discards) = (Pose::new(left, size), Pose::new(right, size));
        Self { wheel, round: label(left), target: label(right), pile, discards, caption }
    }

    /// The wheel on the right, reaching up to `ceiling`, and all the rest on its left.
    fn beside(rect: Rect, ceiling: f32) -> Self {
        let share = if ceiling < rect.top() || rect.height() < 130.0 { 0.5 } else { 0.41 };
        let (words, wheel) = rect.split_left_right_at_fraction(share);
        let size = vec2(words.width() - 14.0, words.height().min(170.0));
        let words = Rect::from_center_size(words.center() + vec2(3.0, 0.0), size);
        let (head, rest) = words.split_top_bottom_at_y(words.top() + 34.0);
        let is_low = words.height() < 130.0;
        let (titles, piles, caption) = if is_low {
            let (titles, piles) = head.split_left_right_at_fraction(0.58);
            (titles, piles, rest)
        } else {
            let (piles, caption) = rest.split_top_bottom_at_fraction(0.5);
            (head, piles.shrink(9.0), caption)
        };
        let (round, target) = titles.split_top_bottom_at_fraction(0.5);
        let [pile, discards] = [0.27, 0.73]
            .map(|along| Pose::new(piles.lerp_inside([along, 0.5]), card_size(piles.height())));
        let wheel = fit(wheel.with_min_y(ceiling).shrink2(vec2(8.0, 0.0)), 1.0);
        Self { wheel, round, target, pile, discards, caption }
    }

    /// Where the latest card lies, on the middle of the wheel.
    pub(super) fn hub(&self) -> Pose {
        Pose::new(self.wheel.center(), card_size(self.wheel.height() * 0.41))
    }
}

impl Layout {
    pub(super) fn new(scene: &Scene, seats: usize) -> Self {
        let narrowest = if seats > 4 { 860.0 } else { 680.0 };
        if scene.rect.width() >= narrowest && scene.rect.height() >= 560.0 {
            Self::roomy(scene, seats)
        } else {
            Self::tight(scene, seats)
        }
    }

    pub(super) fn lane(&self, seat: Seat) -> Option<Lane> {
        self.lanes.iter().find(|(owner, _)| *owner == seat).map(|(_, lane)| *lane)
    }

    fn roomy(scene: &Scene, seats: usize) -> Self {
        let (whole, near) = (scene.rect, scene.near_seat());
        let mut area = whole.shrink2(vec2(0.0, 4.0));
        let mut foot = area.cut_bottom(58.0);
        let felt =
            Rect::from_min_max(whole.min + vec2(0.0, 20.0), foot.right_top() - vec2(0.0, 6.0));
        area.cut_bottom(24.0);
        let cards =
            area.cut_bottom(whole.height() * 0.155).shrink2(vec2(whole.width() * 0.15, 0.0));
        let plate = foot.cut_left(whole.width().min(900.0) * 0.23);
        let chip = fit(foot.cut_left(54.0), 1.0);
        let width = (foot.width() - 2.0 * GAP).min(370.0);
        let left = (whole.center().x - width / 2.0).max(foot.left() + GAP);
        let buttons = Rect::from_x_y_ranges(left..=left + width, foot.y_range());

        let size = match seats {
            ..=2 => vec2(460.0, 130.0),
            3 | 4 => vec2((whole.width() - 100.0) / (seats - 1) as f32 - 24.0, 124.0),
            _ => vec2(196.0, 114.0),
        };
        let margin =
            if seats > 4 { 22.0_f32.min((whole.width() - 4.0 * size.x) / 2.0) } else { 50.0 };
        let Seating { others, mut middle } =
            Seating::new(area.shrink2(vec2(margin, 0.0)), seats, near, size);
        middle.cut_top(if seats > 1 { 2.0 } else { 44.0 });
        let others = others.into_iter().map(|(seat, place)| (seat, Lane::stacked(place, 50.0)));
        let lanes = others.chain([(near, Lane { plate, chip, cards })]).collect();
        Self { felt, lanes, buttons, stage: Stage::around(middle), sheet: middle }
    }

    fn tight(scene: &Scene, seats: usize) -> Self {
        let (whole, near) = (scene.rect, scene.near_seat());
        // A phone on its side has its rivals on the left, and all the rest on the right.
        let is_low = whole.height() < 420.0 && whole.width() >= 560.0;
        let widest = if is_low && seats > 1 { 900.0 } else { 520.0 };
        let mut area = whole.shrink2(vec2((whole.width() - widest).max(0.0) / 2.0, 0.0));
        let mut aside = (is_low && seats > 1).then(|| area.cut_left(area.width() / 2.0));
        let buttons = area.cut_bottom(TARGET + 2.0);
        let sheet = if is_low { whole } else { whole.with_max_y(area.bottom()) };
        let own = match seats <= 3 && !is_low {
            true => Lane::stacked(area.cut_bottom(area.height() * 0.27).shrink(6.0), TARGET),
            false => Lane::in_line(area.cut_bottom(TARGET + 2.0)),
        };

        let (rivals, mut places) = (aside.as_mut().unwrap_or(&mut area), Vec::new());
        let mut ceiling = None;
        if seats <= 4 {
            places.extend((1..seats).map(|_| Lane::in_line(rivals.cut_top(TARGET + 2.0))));
        } else {
            let share = if is_low { 1.0 / (seats / 2) as f32 - 0.015 } else { 0.142 };
            for _ in 0..seats / 2 {
                let line = rivals.cut_top((whole.height() * share).clamp(TARGET + 8.0, 96.0));
                rivals.min.y -= GAP / 2.0;
                let plate = (line.height() - 20.0).min(40.0);
                places.extend(columns(line, 2).into_iter().map(|cell| Lane::stacked(cell, plate)));
                // The wheel takes the place that an odd number of rivals leaves free.
                ceiling = (seats.is_multiple_of(2) && !is_low).then_some(line.top());
            }
        }
        let others = (1..seats).map(|step| ((usize::from(near) + step) % seats) as Seat);
        let lanes = others.zip(places).chain([(near, own)]).collect();
        let stage = Stage::beside(area, ceiling.unwrap_or(area.top()));
        Self { felt: sheet.expand2(vec2(7.0, 4.0)), lanes, buttons, stage, sheet }
    }
}
