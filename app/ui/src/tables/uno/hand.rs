//! The player's own hand: one row, then two, and beyond that two rows that scroll.

use egui::{Color32, Rect, Sense, Ui, Vec2, pos2, vec2};
use plafee_engines::uno::{Action, Card, Phase, View};

use super::deck::{Print, card_size, kind, paint_card};
use super::layout::Layout;
use super::words::card_name;
use super::{Key, UnoTable};
use crate::art::Icon;
use crate::look::say;
use crate::tables::{Pose, Scene, paint_tag};
use crate::theme::TARGET;
use crate::widgets::{
    Button, Cut, digit_pressed, hotspot, is_tried, lead, paint_digit, release_keyboard,
};

/// Over the cards, for the one that is raised.
const HEADROOM: f32 = 8.0;
const SHADED: Color32 = Color32::from_gray(190);

#[derive(Default)]
pub(super) struct Hand {
    /// The first column in sight, which is a whole number except during a drag. There is no
    /// coasting, so a tap never lands on a card that is still sliding past.
    scroll: f32,
    /// What this player was last asked to decide.
    asked: Option<(Phase, Card, u8)>,
    /// The next frame brings a card that fits into sight.
    must_seek: bool,
    /// Where the card last chosen lay.
    pub left_from: Option<Pose>,
}

/// The slots of a hand. Each card keeps a finger's width of itself uncovered.
pub(super) struct Grid {
    rect: Rect,
    columns: usize,
    /// How many columns are in sight at once.
    page: usize,
    size: Vec2,
    step: Vec2,
}

impl Grid {
    pub(super) fn new(rect: Rect, count: usize) -> Self {
        let rect = rect.with_min_y(rect.top() + HEADROOM);
        let room = |size: Vec2| 1 + ((rect.width() - size.x) / TARGET).max(0.0) as usize;
        let mut size = card_size(rect.height());
        let mut columns = count.max(1);
        if count > room(size) {
            (size, columns) =
                (card_size((rect.height() - TARGET).min(rect.height() * 0.66)), count.div_ceil(2));
        }
        let page = columns.min(room(size));
        let across = ((rect.width() - size.x) / (page - 1).max(1) as f32).min(size.x + 4.0);
        Self { rect, columns, page, size, step: vec2(across, rect.height() - size.y) }
    }

    pub(super) fn scrolls(&self) -> bool {
        self.columns > self.page
    }

    fn pose(&self, index: usize, scroll: f32) -> Pose {
        let (row, column) = (index / self.columns, index % self.columns);
        let across = column as f32 - scroll - (self.page - 1) as f32 / 2.0;
        let first_row = pos2(self.rect.center().x, self.rect.top() + self.size.y / 2.0);
        Pose::new(first_row + vec2(across, row as f32) * self.step, self.size)
    }

    /// The part of a card that no other covers.
    fn uncovered(&self, index: usize, count: usize, scroll: f32) -> Rect {
        let is_last = (index + 1).is_multiple_of(self.columns) || index + 1 == count;
        let width = if is_last { self.size.x } else { self.step.x.min(self.size.x) };
        let height = if index + self.columns < count { self.step.y } else { self.size.y };
        Rect::from_min_size(self.pose(index, scroll).rect().min, vec2(width, height))
    }

    /// Whether a card is before the columns in sight, among them, or after them.
    fn side(&self, index: usize, scroll: f32) -> i8 {
        let (column, first) = (index % self.columns, scroll.round() as usize);
        i8::from(column >= first + self.page) - i8::from(column < first)
    }
}

impl Hand {
    pub(super) fn observe(&mut self, view: &View) {
        let asked =
            view.is_my_turn().then_some((view.table.phase, view.table.top, view.hand.len()));
        self.must_seek |= std::mem::replace(&mut self.asked, asked) != asked;
    }

    /// By dragging, by the wheel and by two buttons, which count the cards that fit on their side.
    fn scroll_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        grid: &Grid,
        fitting: &[usize],
    ) {
        let (look, last) = (scene.look, (grid.columns - grid.page) as f32);
        let is_in_sight = |&index: &usize| grid.side(index, self.scroll.min(last)) == 0;
        if std::mem::take(&mut self.must_seek)
            && !fitting.iter().any(is_in_sight)
            && let Some(index) = fitting.first()
        {
            self.scroll = (index % grid.columns) as f32;
        }
        self.scroll = self.scroll.clamp(0.0, last);
        if !grid.scrolls() {
            return;
        }
        // It senses drags alone, and is no stop for the keyboard.
        let drag = ui.interact(layout.hand, ui.id().with("scroll"), Sense::DRAG);
        let wheel = match drag.contains_pointer() {
            true => ui.input(|input| input.smooth_scroll_delta.x + input.smooth_scroll_delta.y),
            false => 0.0,
        };
        self.scroll -= (drag.drag_delta().x + wheel) / grid.step.x;
        if ui.input(|input| input.time_since_last_scroll() < 0.3) {
            ui.ctx().request_repaint();
        } else if !drag.dragged() {
            self.scroll = self.scroll.round();
        }

        let mut row = layout.prompt;
        let buttons = [
            (-1, "uno-scroll-back", Icon::Left, row.cut_left(TARGET), self.scroll > 0.0),
            (1, "uno-scroll-on", Icon::Right, row.cut_right(TARGET), self.scroll < last),
        ];
        for (side, key, icon, rect, has_more) in buttons {
            let button =
                Button::new(look, say!(look, key)).icon_only(icon).colour(look.theme.focus);
            if button.enabled(has_more).at(ui, rect) {
                self.scroll += f32::from(side) * grid.page as f32;
            }
            self.scroll = self.scroll.clamp(0.0, last);
            let hidden =
                fitting.iter().filter(|&&index| grid.side(index, self.scroll) == side).count();
            if hidden > 0 {
                paint_tag(
                    ui.painter(),
                    &look.theme,
                    rect.center_top(),
                    &hidden.to_string(),
                    look.theme.gold,
                );
            }
        }
    }
}

impl UnoTable {
    pub(super) fn hand_ui(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        view: &View,
    ) -> Option<Action> {
        let (look, theme, seat) = (scene.look, &scene.look.theme, view.seat?);
        let cards: Vec<Card> = view.hand.iter().collect();
        let grid = Grid::new(layout.hand, cards.len());
        let fitting: Vec<usize> =
            (0..cards.len()).filter(|&index| view.can_play(cards[index])).collect();
        self.hand.scroll_ui(ui, scene, layout, &grid, &fitting);

        let has_digits = scene.my_turn && self.naming.is_none();
        let by_key = digit_pressed(ui).filter(|_| has_digits);
        let mut refused = None;
        let mut chosen = by_key.and_then(|digit| fitting.get(usize::from(digit) - 1)).copied();
        let bounds =
            Rect::from_x_y_ranges(layout.hand.x_range().expand(6.0), ui.clip_rect().y_range());
        let (painter, scroll) = (&ui.painter().with_clip_rect(bounds), self.hand.scroll);
        for (index, &card) in cards.iter().enumerate() {
            let copy = cards[..index].iter().filter(|&&other| other == card).count();
            let (fits, is_named) =
                (scene.my_turn && view.can_play(card), self.naming == Some(card));
            let mut is_considered = is_named;
            if grid.side(index, scroll) == 0 {
                let key = match fits {
                    true if is_named => "uno-keep",
                    true => "uno-play",
                    false => "uno-in-hand",
                };
                let name = say!(look, key, card = card_name(look, card));
                let rect = grid.uncovered(index, cards.len(), scroll);
                let response = hotspot(ui, look, rect, (kind(card), copy), &name, fits);
                is_considered |= fits && (response.hovered() || response.has_focus());
                chosen = chosen.or(response.clicked().then_some(index));
                refused =
                    refused.or((scene.my_turn && !fits && is_tried(&response)).then_some(card));
                if self.naming.is_none() {
                    lead(&response);
                }
            }
            // Brightness alone would not tell a lit blue from a shaded yellow in greyscale.
            let is_passed_over = scene.my_turn && !fits;
            let (home, scale) = (grid.pose(index, scroll), if is_passed_over { 0.88 } else { 1.0 });
            let lift = if is_considered { HEADROOM } else { 0.0 };
            let to = Pose { size: home.size * scale, ..home }.moved(vec2(0.0, -lift));
            let entrance = self.entrance(layout, seat, index);
            let pose = self.motion.glide(ui.ctx(), Key::Held(kind(card), copy), entrance, to);
            if fits {
                pose.paint_halo(
                    painter,
                    9.0,
                    if is_considered { theme.focus } else { theme.bright },
                );
            }
            let light = if is_passed_over { SHADED } else { Color32::WHITE };
            paint_card(painter, Print::Card(card), pose, light);
            if let Some(rank) = fitting.iter().position(|&it| it == index).filter(|_| has_digits) {
                paint_digit(
                    painter,
                    theme,
                    pose.rect().left_top() + vec2(TARGET / 2.0, -4.0),
                    rank,
                );
            }
        }
        if let Some(card) = refused {
            // The host's refusal says why it does not fit.
            let colour = card.colour().is_none().then_some(view.table.colour);
            return Some(Action::Play { card, colour });
        }

        let (index, card) = chosen.map(|index| (index, cards[index]))?;
        self.hand.left_from = Some(grid.pose(index, scroll));
        self.naming = Some(card).filter(|_| card.colour().is_none() && self.naming != Some(card));
        if self.naming.is_some() {
            release_keyboard(ui);
        }
        card.colour().map(|_| Action::Play { card, colour: None })
    }
}
