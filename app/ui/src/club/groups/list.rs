//! Groups and invitations as lines of a list.

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_club::{Group, ListedGroup, MyGroups};
use plafee_engines::tidy;

use super::transcript;
use crate::art::Icon;
use crate::club::Counter;
use crate::club::circle::{Deed, Key, person_ui};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, hotspot, row};

pub(in crate::club) fn invitations_ui(ui: &mut Ui, counter: &mut Counter, mine: &MyGroups) {
    let theme = &counter.look.theme;
    let keys = [
        Key::new("group-accept", Icon::Check, theme.gold),
        Key::new("group-decline", Icon::Close, theme.dim),
    ];
    for invitation in &mine.invitations {
        let note = (&*tidy(&invitation.name), None);
        if let Some(key) = person_ui(ui, counter, &invitation.inviter, note, &keys) {
            counter.act(ui.ctx(), Deed::AnswerGroup(invitation.group_id, key == "group-accept"));
        }
    }
}

/// True when pressed.
pub(in crate::club) fn listed_ui(
    ui: &mut Ui,
    counter: &Counter,
    listed: &ListedGroup,
    is_open: bool,
) -> bool {
    let (look, theme, group) = (counter.look, &counter.look.theme, &listed.group);
    let (rect, name) = (row(ui, 56.0), tidy(&group.name));
    let is_unread = counter.circle.is_unread(group.id);
    let mut spoken = format!("{name}, {}", facts(look, group, listed.size.into()));
    if is_unread {
        spoken = say!(look, "group-unread", group = spoken);
    }
    let response = hotspot(ui, look, rect, group.id, &spoken, true);
    let (painter, light) = (ui.painter(), if is_open || response.hovered() { 0.12 } else { 0.02 });
    let edge = if is_open { Stroke::new(1.0, theme.focus) } else { Stroke::NONE };
    painter.rect(rect, 8.0, theme.lit(theme.focus, light), edge, StrokeKind::Inside);

    let mut inside = rect.shrink2(vec2(8.0, 7.0));
    paint_crest(painter, look, inside.cut_left(42.0), group);
    let (mut upper, mut lower) = inside.split_top_bottom_at_fraction(0.52);
    let size = Text::new(listed.size.to_string(), Face::Digits, 20.0, theme.dim);
    let place = upper.cut_right(size.width(painter) + 18.0);
    size.paint(painter, place, Align2::RIGHT_CENTER);
    Icon::People.paint(painter, place.left_center() + vec2(7.0, 0.0), 14.0, theme.dim);
    if is_unread {
        painter.circle_filled(lower.cut_right(10.0).center(), 5.0, theme.alert);
    }
    Text::body(name, theme.bright).paint(painter, upper, Align2::LEFT_CENTER);
    if let Some(last) = counter.circle.last_message(listed) {
        let words = match counter.circle.hides(last) {
            true => say!(look, "group-blocked-messages", count = 1),
            false => transcript::summary(look, last, group),
        };
        let ink = if is_unread { theme.bright } else { theme.dim };
        let letter = Text::caption("m", ink).width(painter);
        let words = shortened(&words, (lower.width() / letter) as usize);
        Text::caption(words, ink).paint(painter, lower, Align2::LEFT_CENTER);
    }
    response.clicked()
}

/// A line that is too long would first be made small, and only then cut.
fn shortened(words: &str, most: usize) -> String {
    match words.chars().count() > most {
        true => words.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        false => words.to_owned(),
    }
}

pub(super) fn facts(look: &Look, group: &Group, size: usize) -> String {
    let access = say!(look, if group.is_private { "group-is-private" } else { "group-is-open" });
    format!("{} · {access}", say!(look, "group-size", count = size))
}

/// Its initial, in a colour of its own.
pub(super) fn paint_crest(painter: &Painter, look: &Look, place: Rect, group: &Group) {
    let (theme, place) = (&look.theme, crate::widgets::fit(place, 1.0).shrink(1.0));
    let colour = theme.seat(group.id as u8);
    painter.rect(
        place,
        10.0,
        theme.lit(colour, 0.16),
        Stroke::new(1.5, colour),
        StrokeKind::Inside,
    );
    let initial: String = tidy(&group.name).chars().take(1).flat_map(char::to_uppercase).collect();
    Text::new(initial, Face::Digits, 34.0, colour).paint(painter, place, Align2::CENTER_CENTER);
    if group.is_private {
        let corner = place.right_bottom() - vec2(3.0, 3.0);
        painter.circle_filled(corner, 8.0, theme.panel);
        Icon::Lock.paint(painter, corner, 11.0, colour);
    }
}
