//! What a table knows besides its view, and the parts that all tables draw alike.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use plafee_engines::Seat;
use plafee_room::{PlayerKind, Presence, Record, TableView};

use crate::art::{Icon, glow, halo, neon_frame};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce};

pub(crate) struct Scene<'a> {
    pub look: &'a Look,
    pub rect: Rect,
    /// The players, this person's seat and who is waited for.
    pub table: &'a TableView,
    pub record: &'a Record,
    /// In seconds.
    pub now: f64,
    /// This person owes a decision, has not yet sent it, and the match is running.
    pub my_turn: bool,
    /// Nothing can be played, and the seat that is shown may be anyone's.
    pub is_replay: bool,
}

/// What a game puts on a seat's name plate.
#[derive(Default)]
pub(crate) struct Plate {
    /// The seat's own colour otherwise.
    pub colour: Option<Color32>,
    pub score: Option<String>,
    /// A few words under the name, such as a count of cards.
    pub detail: Option<String>,
    /// Drawn in place of the person or bot icon.
    pub badge: Option<PaintBadge>,
}

/// Takes the badge's centre and radius.
type PaintBadge = fn(&Painter, &Look, Pos2, f32, Seat);

impl Scene<'_> {
    pub(crate) fn is_narrow(&self) -> bool {
        self.rect.width() < 620.0
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        self.table.players.get(usize::from(seat)).map_or("?", |player| &player.name)
    }

    /// The seat at the bottom of the screen: this person's, or the first for a watcher.
    pub(crate) fn near_seat(&self) -> Seat {
        self.table.seat.unwrap_or(0)
    }

    /// A cloth with a padded rail and a neon edge.
    pub(crate) fn paint_felt(&self, painter: &Painter, rect: Rect, cloth: Color32, edge: Color32) {
        let theme = &self.look.theme;
        let (radius, rail) =
            if self.is_narrow() { (28.0, 6.0) } else { (rect.size().min_elem() * 0.26, 14.0) };
        painter.rect_filled(rect, radius, theme.panel);
        let inner = rect.shrink(rail);
        painter.rect_filled(inner, radius - rail, theme.lit(cloth, 0.5));
        glow(painter, inner, cloth.lerp_to_gamma(edge, 0.06));
        painter.rect_stroke(rect, radius, Stroke::new(1.0, theme.line), StrokeKind::Inside);
        neon_frame(painter, inner, radius - rail, theme.lit(edge, 0.7));
        let stitch = Stroke::new(1.0, edge.gamma_multiply(0.12));
        painter.rect_stroke(inner.shrink(rail), radius - 2.0 * rail, stitch, StrokeKind::Inside);
    }

    /// A seat's name and state, lit while the match waits for it. Best 44 to 56 high.
    pub(crate) fn plate_ui(&self, ui: &Ui, rect: Rect, seat: Seat, plate: Plate) {
        let (look, theme, painter) = (self.look, &self.look.theme, ui.painter());
        let colour = plate.colour.unwrap_or(theme.seat(seat));
        let is_awaited = self.table.status.waiting_on.contains(seat);
        if is_awaited {
            halo(painter, rect, 26.0, colour.gamma_multiply(0.55));
        }
        let (fill, edge) = match is_awaited {
            true => (theme.lit(colour, 0.16), Stroke::new(2.5, colour)),
            false => (theme.background, Stroke::new(1.0, theme.lit(colour, 0.45))),
        };
        painter.rect(rect, 10.0, fill, edge, StrokeKind::Inside);
        if is_awaited {
            let tip = rect.center_top() + vec2(0.0, 6.0);
            let arrow = vec![tip, tip + vec2(-8.0, -11.0), tip + vec2(8.0, -11.0)];
            painter.add(egui::Shape::convex_polygon(
                arrow,
                colour,
                Stroke::new(1.5, theme.background),
            ));
        }

        let is_roomy = rect.width() >= 150.0;
        let (icon, kind, trouble) = self.state_of(seat, is_roomy);
        let mut inside = rect.shrink2(vec2(8.0, 6.0));
        if is_roomy || plate.badge.is_some() {
            let side = if is_roomy { inside.height() } else { 22.0 };
            let centre = inside.cut_left(side).center();
            if let Some(badge) = plate.badge {
                badge(painter, look, centre, side / 2.0, seat);
            } else {
                painter.circle(
                    centre,
                    side / 2.0,
                    theme.lit(colour, 0.2),
                    Stroke::new(1.5, colour),
                );
                icon.paint(painter, centre, side * 0.62, colour);
            }
        }
        if let Some(score) = &plate.score {
            let score =
                Text::new(score, Face::Digits, if is_roomy { 38.0 } else { 26.0 }, theme.gold);
            let room = inside.cut_right(score.width(painter) + 1.0);
            score.paint(painter, room.translate(-Vec2::Y), Align2::RIGHT_CENTER);
        }
        let note_colour = if trouble.is_some() { theme.alert } else { theme.dim };
        let note = trouble.or(plate.detail).unwrap_or(kind);
        let (upper, lower) = inside.split_top_bottom_at_fraction(0.54);
        Text::body(self.name(seat), theme.bright).paint(painter, upper, Align2::LEFT_CENTER);
        Text::caption(&note, note_colour).paint(painter, lower, Align2::LEFT_CENTER);
        let spoken = [Some(self.name(seat)), Some(&note), plate.score.as_deref()];
        announce(ui, rect, &spoken.into_iter().flatten().collect::<Vec<_>>().join(", "));
    }

    /// Who plays the seat, as an icon and in words, and what is amiss with them.
    fn state_of(&self, seat: Seat, is_roomy: bool) -> (Icon, String, Option<String>) {
        let look = self.look;
        match self.table.players.get(usize::from(seat)).map(|player| player.kind) {
            Some(PlayerKind::Bot(level)) => (Icon::Bot, look.level(level), None),
            _ if self.table.status.stand_ins.contains(seat) => {
                let key = if is_roomy { "seat-stand-in" } else { "seat-stand-in-short" };
                (Icon::Bot, String::new(), Some(say!(look, key)))
            }
            Some(PlayerKind::Person(key)) => {
                let trouble = match self.record.member(key).map(|member| member.presence) {
                    Some(Presence::Here) => None,
                    Some(Presence::Away) => Some(say!(look, "person-away")),
                    Some(Presence::Left) | None => Some(say!(look, "person-left")),
                };
                let kind = match self.table.seat == Some(seat) && !self.is_replay {
                    true => say!(look, "person-you"),
                    false => say!(look, "seat-number", seat = u32::from(seat) + 1),
                };
                (Icon::Person, kind, trouble)
            }
            None => (Icon::Person, String::new(), None),
        }
    }
}
