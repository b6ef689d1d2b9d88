//! What a table knows besides its view, and the parts that all tables draw alike.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, TextureId, Ui, Vec2, vec2};
use plafee_club::Card;
use plafee_engines::{Millis, Seat};
use plafee_room::{PeerKey, PlayerKind, Presence, Record, TableView};

use super::paint_link;
use crate::art::{Icon, glow, halo, neon_frame};
use crate::cosmetics::{Back, cut_plate, paint_avatar};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce};

pub(crate) struct Scene<'a> {
    pub look: &'a Look,
    pub rect: Rect,
    /// The players, this person's seat and who is waited for.
    pub table: &'a TableView,
    pub record: &'a Record,
    /// Each guest's round trip to the host. `None` where there is no news of links.
    pub delays: Option<&'a BTreeMap<PeerKey, Millis>>,
    /// By seat, for those whom the club knows.
    pub outfits: &'a [Option<Outfit>],
    /// This person's own, if they have one.
    pub club: Option<plafee_club::Club>,
    /// In seconds.
    pub now: f64,
    /// This person owes a decision, has not yet sent it, and the match is running.
    pub my_turn: bool,
    /// Nothing can be played, and the seat that is shown may be anyone's.
    pub is_replay: bool,
}

pub(crate) struct Outfit {
    pub card: Card,
    pub photo: Option<TextureId>,
}

/// What a game puts on a seat's name plate.
#[derive(Default)]
pub(crate) struct Plate {
    /// The seat's own colour otherwise.
    pub colour: Option<Color32>,
    pub score: Option<String>,
    /// A few words under the name, such as a count of cards.
    pub detail: Option<String>,
    /// Whether the match waits for the seat, otherwise.
    pub is_lit: Option<bool>,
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

    fn outfit(&self, seat: Seat) -> Option<&Outfit> {
        self.outfits.get(usize::from(seat))?.as_ref()
    }

    /// The back of a seat's cards, unless it is the deck's own.
    pub(crate) fn back(&self, seat: Seat) -> Option<Back> {
        Back::worn_by(&self.outfit(seat)?.card)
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
        let (theme, painter) = (&self.look.theme, ui.painter());
        let colour = plate.colour.unwrap_or(theme.seat(seat));
        let is_awaited = plate.is_lit.unwrap_or(self.table.status.waiting_on.contains(seat));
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

        self.face_ui(ui, rect, seat, (plate, colour));
        self.paint_link(painter, rect, seat);
    }

    /// Where names are long, they take the whole upper line and the score goes under them.
    fn face_ui(&self, ui: &Ui, rect: Rect, seat: Seat, (plate, colour): (Plate, Color32)) {
        let (look, theme, painter) = (self.look, &self.look.theme, ui.painter());
        let is_roomy = rect.width() >= 150.0;
        let (icon, kind, trouble) = self.state_of(seat, is_roomy);
        let (is_plain, is_amiss) = (trouble.is_none() && plate.detail.is_none(), trouble.is_some());
        let words = trouble.or(plate.detail).unwrap_or(kind);
        let note = Text::caption(&words, if is_amiss { theme.alert } else { theme.dim });
        let spoken = [Some(self.name(seat)), Some(&words), plate.score.as_deref()];
        announce(ui, rect, &spoken.into_iter().flatten().collect::<Vec<_>>().join(", "));

        let mut inside = rect.shrink2(vec2(7.0, (rect.height() * 0.25 - 7.0).clamp(1.0, 6.0)));
        let mut disc = is_roomy.then(|| inside.cut_left(inside.height()));
        let longest = self.table.players.iter().map(|player| player.name.chars().count()).max();
        let is_crowded = longest.unwrap_or(0) as f32 * 7.0 + 44.0 > inside.width();
        let (mut upper, mut lower) = inside.split_top_bottom_at_fraction(0.5);
        if let Some(score) = &plate.score {
            let size = if is_crowded { lower.height() * 1.4 } else { inside.height() };
            let score = Text::new(score, Face::Digits, size, theme.gold);
            let mut room = lower.with_min_x(lower.right() - score.width(painter) - 1.0);
            lower.max.x = room.left() - 2.0;
            if !is_crowded {
                (room.min.y, upper.max.x) = (upper.top(), lower.right());
            }
            score.paint(painter, room.translate(-Vec2::Y), Align2::RIGHT_CENTER);
        }
        // A note is written a little smaller at need. A plain one gives way to the icon.
        let note_fits = |room: f32| note.width(painter) * 11.0 / 12.0 <= room + 1.0;
        if disc.is_none() && (is_plain || note_fits(lower.width() - lower.height() - 4.0)) {
            disc = Some(lower.with_max_x(lower.left() + lower.height()));
            lower.min.x += lower.height() + 4.0;
        }
        let name =
            Text::body(self.name(seat), theme.bright).paint(painter, upper, Align2::LEFT_CENTER);
        let outfit = self.outfit(seat).filter(|_| !self.table.status.stand_ins.contains(seat));
        // A nameplate takes a plain note's place. Otherwise it follows the name, or hangs below.
        let wears =
            |mut line: Rect| outfit.is_some_and(|it| cut_plate(painter, look, &mut line, &it.card));
        if !(is_plain && wears(lower)) {
            if !is_plain || note_fits(lower.width()) {
                note.paint(painter, lower, Align2::LEFT_CENTER);
            }
            let edge = rect.bottom() + 3.0;
            if !wears(upper.with_min_x(name.right() + 4.0)) && is_roomy {
                wears(Rect::from_x_y_ranges(upper.left()..=rect.right(), edge..=edge));
            }
        }
        if let Some(Outfit { card, photo }) = outfit {
            // Where the plate has no room for it, it sits on the corner.
            let corner = Rect::from_center_size(rect.min + vec2(8.0, -5.0), Vec2::splat(22.0));
            let taken = disc.filter(|_| is_roomy || plate.badge.is_none());
            let place = taken.unwrap_or(corner);
            paint_avatar(painter, look, place.center(), place.height() * 0.47, card, *photo);
            // A badge tells the seats apart in play, so it stays.
            let pinned = place
                .with_min_x(place.center().x)
                .with_min_y(place.center().y)
                .translate(Vec2::splat(3.0));
            disc = if taken.is_some() { plate.badge.map(|_| pinned) } else { disc };
        }
        let Some((centre, side)) =
            disc.map(|disc| (disc.center(), disc.height() - f32::from(!is_roomy)))
        else {
            return;
        };
        if let Some(badge) = plate.badge {
            badge(painter, look, centre, side / 2.0, seat);
        } else {
            painter.circle(centre, side / 2.0, theme.lit(colour, 0.2), Stroke::new(1.5, colour));
            icon.paint(painter, centre, side * 0.62, colour);
        }
    }

    /// On the plate's upper edge, for a person whose moves cross the network.
    fn paint_link(&self, painter: &Painter, plate: Rect, seat: Seat) {
        let key = self.table.players.get(usize::from(seat)).and_then(|player| player.key());
        let Some(member) = key.and_then(|key| self.record.member(key)) else { return };
        if let Some(delays) = self.delays.filter(|_| member.key != self.record.host) {
            let delay = delays.get(&member.key).copied().unwrap_or(0);
            let bars = Rect::from_center_size(plate.right_top() - vec2(17.0, 0.0), vec2(12.0, 8.0));
            painter.rect_filled(bars.expand(2.0), 3.0, self.look.theme.background);
            let delay = (member.presence == Presence::Here).then_some(delay);
            paint_link(painter, &self.look.theme, bars, delay);
        }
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
