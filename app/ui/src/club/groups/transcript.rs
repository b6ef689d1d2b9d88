//! A group's messages as bubbles, between the lines that say what happened to it.

use egui::{Align, Align2, CornerRadius, Label, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use plafee_club::{Group, GroupMessage, GroupRole};
use plafee_engines::tidy;

use crate::art::Icon;
use crate::club::Counter;
use crate::club::circle::Deed;
use crate::cosmetics::paint_avatar;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Cut, Text, hotspot, region, row};

const PADDING: egui::Vec2 = vec2(12.0, 9.0);
const WIDEST: f32 = 460.0;
const AVATAR: f32 = 30.0;

/// Oldest first. The message whose id is `anchor` is scrolled into sight. Those of blocked players are
/// only counted.
pub(super) fn ui<'a>(
    ui: &mut Ui,
    counter: &mut Counter,
    group: &Group,
    messages: impl Iterator<Item = &'a GroupMessage>,
    anchor: Option<i64>,
) {
    let (look, mut previous) = (counter.look, None::<&GroupMessage>);
    let mut messages = messages.peekable();
    while let Some(message) = messages.next() {
        if counter.circle.hides(message) {
            let more = std::iter::from_fn(|| messages.next_if(|it| counter.circle.hides(it)));
            let words = say!(look, "group-blocked-messages", count = 1 + more.count());
            Text::caption(words, look.theme.dim).show_centred(ui);
        } else if message.kind == "text" {
            // Up to its tens of minutes.
            let moment = |it: &'a GroupMessage| (&it.author.id, it.created_at.get(..15));
            let goes_on =
                previous.is_some_and(|it| it.kind == "text" && moment(it) == moment(message));
            bubble_ui(ui, counter, group, message, !goes_on);
        } else {
            Text::caption(summary(look, message, group), look.theme.dim).show_centred(ui);
        }
        let reaches_anchor = |id| message.id <= id && messages.peek().is_none_or(|it| id < it.id);
        if anchor.is_some_and(reaches_anchor) {
            ui.scroll_to_cursor(Some(Align::Max));
        }
        previous = Some(message);
    }
}

/// Any message as one line.
pub(super) fn summary(look: &Look, message: &GroupMessage, group: &Group) -> String {
    let (name, text) = (look.nickname(&message.author), words(look, message, group));
    let subject = tidy(message.subject.as_deref().unwrap_or_default());
    match message.kind.as_str() {
        "created" => say!(look, "line-created", name = name),
        "renamed" => say!(look, "line-renamed", name = name, text = text),
        "made_private" => say!(look, "line-made-private", name = name),
        "made_open" => say!(look, "line-made-open", name = name),
        "joined" => say!(look, "line-joined", name = name),
        "left" => say!(look, "line-left", name = name),
        "removed" => say!(look, "line-removed", name = name, subject = subject),
        _ => say!(look, "option-is", option = name, value = text),
    }
}

fn words(look: &Look, message: &GroupMessage, group: &Group) -> String {
    let text = tidy(&message.text);
    match group.code.parse() {
        _ if message.deleted => say!(look, "group-message-deleted"),
        Ok(code) => look.veiled(&text, code),
        Err(_) => text,
    }
}

fn bubble_ui(
    ui: &mut Ui,
    counter: &mut Counter,
    group: &Group,
    message: &GroupMessage,
    leads: bool,
) {
    let (look, theme, author) = (counter.look, &counter.look.theme, &message.author);
    let is_mine = counter.standing.card.as_ref().is_some_and(|me| me.id == author.id);
    let can_delete = !message.deleted && (is_mine || group.role != GroupRole::Member);
    let (text, ink) =
        (words(look, message, group), if message.deleted { theme.dim } else { theme.bright });
    let margins = TARGET + 2.0 * PADDING.x + if is_mine { 0.0 } else { AVATAR + 8.0 };
    let width = (ui.available_width() - margins).min(WIDEST);
    let galley = Text::body(&text, ink).wrapped(ui.painter(), width, Align::Min);
    let size = galley.size() + 2.0 * PADDING;
    let mut rect = row(ui, size.y + if leads { 18.0 } else { 0.0 });
    let ui = &mut region(ui, message.id, rect);

    let face = (!is_mine).then(|| rect.cut_left(AVATAR));
    let side = if is_mine { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM };
    let bubble = side.align_size_within_rect(size, rect);
    if ui.is_rect_visible(rect) {
        let (painter, colour) = (ui.painter(), if is_mine { theme.primary } else { theme.focus });
        let (light, lines) = if message.deleted { (0.0, 0.2) } else { (0.11, 0.35) };
        let (nw, ne) = if is_mine { (12, 3) } else { (3, 12) };
        let (corners, edge) = (CornerRadius { nw, ne, sw: 12, se: 12 }, theme.lit(colour, lines));
        let fill = theme.lit(colour, light);
        painter.rect(bubble, corners, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if leads {
            let heading =
                format!("{} · {}", look.nickname(author), look.since(&message.created_at));
            let line = rect.with_max_y(rect.top() + 15.0).shrink2(vec2(2.0, 0.0));
            Text::new(heading, Face::Body, 11.0, theme.lit(colour, 0.85)).at(ui, line, side);
        }
        if let Some(face) = face.filter(|_| leads) {
            let photo = counter.portraits.of(ui.ctx(), counter.club, author);
            let centre = pos2(face.center().x, bubble.top() + AVATAR / 2.0);
            paint_avatar(painter, look, centre, AVATAR / 2.0 - 1.0, author, photo);
        }
    }
    region(ui, "words", bubble.shrink2(PADDING)).add(Label::new(galley).selectable(true));

    if can_delete {
        let x = if is_mine { bubble.left() - TARGET / 2.0 } else { bubble.right() + TARGET / 2.0 };
        let place = Rect::from_center_size(pos2(x, bubble.center().y), vec2(TARGET, TARGET));
        let name = say!(look, "group-delete-message", text = text.as_str());
        let response = hotspot(ui, look, place, "delete", &name, true);
        let ink = match response.hovered() || response.has_focus() {
            true => theme.alert,
            false if ui.rect_contains_pointer(rect) => theme.dim,
            false => theme.lit(theme.dim, 0.4),
        };
        Icon::Trash.paint(ui.painter(), place.center(), 15.0, ink);
        if response.clicked() {
            counter.ask(Deed::DeleteMessage(message.id), "ask-delete-message", &text);
        }
    }
}
