//! Who is in the room, and how their link is.

use egui::{Align2, Painter, Rect, ScrollArea, Ui, vec2};
use plafee_room::{Member, Presence};

use super::{Dialog, Room};
use crate::art::Icon;
use crate::look::say;
use crate::tables::paint_link;
use crate::theme::{Face, TARGET};
use crate::widgets::{Cut, Text, hotspot, panel_at, row};

impl Room<'_> {
    pub(super) fn people_title(&self) -> String {
        say!(self.look, "people", count = self.record.people().count())
    }

    /// A panel off the top of `side`, which takes at most `share` of it.
    pub(super) fn people_at(&mut self, ui: &mut Ui, side: &mut Rect, share: f32) {
        let wanted = 56.0 + TARGET * self.record.people().count() as f32;
        let rect = side.cut_top(wanted.min(side.height() * share));
        let inside = &mut panel_at(ui, self.look, &self.people_title(), rect);
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .show(inside, |ui| self.people_ui(ui));
    }

    pub(super) fn people_ui(&mut self, ui: &mut Ui) {
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
        for member in self.record.people() {
            let rect = row(ui, TARGET);
            self.person_ui(ui, rect, member);
        }
        ui.spacing_mut().item_spacing.y = spacing;
    }

    fn person_ui(&mut self, ui: &Ui, mut rect: Rect, member: &Member) {
        let (look, theme, painter, key) = (self.look, &self.look.theme, ui.painter(), member.key);
        let seat = match self.visit.game() {
            Some(game) => game
                .view
                .players
                .iter()
                .position(|player| player.key() == Some(key))
                .map(|seat| seat as u8),
            None => self.record.plan.seat_of(key),
        };
        let role = match (seat, self.record.queue.iter().position(|queued| *queued == key)) {
            (Some(_), _) => say!(look, "person-playing"),
            (None, Some(place)) => say!(look, "person-queued", place = place + 1),
            (None, None) => say!(look, "person-watching"),
        };
        let link = self.link_of(member);
        let spoken = say!(
            look,
            "person-is",
            name = member.name.as_str(),
            role = role.as_str(),
            link = link.as_str(),
            wins = member.wins
        );
        let response = hotspot(ui, look, rect.shrink2(vec2(4.0, 0.0)), key.0, &spoken, true);
        if response.hovered() {
            painter.rect_filled(rect, 6.0, theme.primary.gamma_multiply(0.07));
        }
        if response.clicked() {
            self.open(Dialog::Person(key));
        }

        let (icon, colour) =
            seat.map_or((Icon::Eye, theme.focus), |seat| (Icon::Person, theme.seat(seat)));
        let centre = rect.cut_left(32.0).center();
        if !self.paint_avatar(painter, Some(key), centre, 15.0) {
            icon.paint(painter, centre, 20.0, colour);
        }
        self.paint_bars(painter, rect.cut_right(24.0), member);
        if member.wins > 0 {
            let wins = Text::new(member.wins.to_string(), Face::Digits, 24.0, theme.gold);
            let room = rect.cut_right(wins.width(painter) + 20.0);
            wins.paint(painter, room, Align2::RIGHT_CENTER);
            Icon::Trophy.paint(painter, room.left_center() + vec2(8.0, 0.0), 16.0, theme.gold);
        }
        let (mut upper, lower) = rect.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.54);
        let marks = [
            (key == self.record.owner, Icon::Crown, theme.gold),
            (self.visit.desk.muted.contains(&key), Icon::Muted, theme.alert),
        ];
        for (_, icon, colour) in marks.into_iter().filter(|mark| mark.0) {
            icon.paint(painter, upper.cut_left(14.0).center(), 15.0, colour);
        }
        let name =
            Text::body(&member.name, theme.bright).paint(painter, upper, Align2::LEFT_CENTER);
        self.cut_plate(painter, Some(key), &mut upper.with_min_x(name.right() + 6.0));
        let colour = if self.is_heard(member) { theme.dim } else { theme.alert };
        Text::caption(format!("{role} · {link}"), colour).paint(
            painter,
            lower,
            Align2::LEFT_CENTER,
        );
    }

    fn is_heard(&self, member: &Member) -> bool {
        member.presence == Presence::Here && !self.visit.is_host_lost
    }

    pub(super) fn link_of(&self, member: &Member) -> String {
        let (look, delay) = (self.look, self.visit.delays.get(&member.key));
        match (member.presence, member.route, delay) {
            // The host is who reports on every link.
            _ if self.visit.is_host_lost && member.key == self.record.host => {
                say!(look, "link-silent")
            }
            _ if self.visit.is_host_lost && member.key == self.visit.me => say!(look, "person-you"),
            _ if self.visit.is_host_lost => say!(look, "link-unknown"),
            (Presence::Away, ..) => say!(look, "person-away"),
            (Presence::Left, ..) => say!(look, "person-left"),
            (_, None, _) => say!(look, "link-host"),
            (_, Some(route), Some(delay)) if route.relayed => {
                say!(look, "link-relayed", delay = delay)
            }
            (_, _, Some(delay)) => say!(look, "link-direct", delay = delay),
            (_, _, None) => say!(look, "person-here"),
        }
    }

    fn paint_bars(&self, painter: &Painter, rect: Rect, member: &Member) {
        let delay = self.visit.delays.get(&member.key).copied().unwrap_or(0);
        let bars = Rect::from_center_size(rect.center(), vec2(20.0, 16.0));
        paint_link(painter, &self.look.theme, bars, self.is_heard(member).then_some(delay));
    }
}
