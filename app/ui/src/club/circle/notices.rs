//! A notification: its sentence, its picture, and what can be done about it.

use egui::{Align, Align2, Color32, Context, Rect, Stroke, Ui, vec2};
use plafee_club::Notification;
use plafee_engines::tidy;
use plafee_runtime::Destination;

use super::{Circle, Deed, Route, tables};
use crate::art::Icon;
use crate::club::Counter;
use crate::cosmetics::paint_avatar;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, announce, hotspot, region, row};

enum Action {
    Accept(Deed),
    Join(String),
    See(Route),
}

/// What the player has done with a notice.
#[derive(PartialEq)]
pub(super) enum Handled {
    Acted,
    /// By the button in its corner.
    Dismissed,
}

pub(super) fn sentence(look: &Look, notice: &Notification) -> String {
    let text = |field: &str| notice.data.pointer(field).and_then(|it| it.as_str()).unwrap_or("");
    let number = |field| look.number(notice.data[field].as_u64().unwrap_or(0));
    let name =
        notice.actor.as_ref().map_or_else(|| say!(look, "default-name"), |it| look.nickname(it));
    let title = tidy(text("/name"));
    match notice.kind.as_str() {
        "friend_request" => say!(look, "notice-friend-request", name = name),
        "friend_accepted" => say!(look, "notice-friend-accepted", name = name),
        "game_invitation" => {
            say!(look, "notice-game-invitation", name = name, game = look.game_name(text("/game")))
        }
        "group_invitation" => say!(look, "notice-group-invitation", name = name, group = title),
        "group_removed" => say!(look, "notice-group-removed", name = name, group = title),
        "group_deleted" => say!(look, "notice-group-deleted", name = name, group = title),
        "trophy" => say!(look, "notice-trophy", name = look.catalogue(text("/trophy/name"))),
        "badge" => say!(look, "notice-badge", name = look.catalogue(&title)),
        "fees" => {
            let cause = match text("/kind") {
                "streak" => say!(look, "notice-fees-streak"),
                "referral" => say!(look, "notice-fees-referral"),
                _ => tidy(text("/description")),
            };
            say!(look, "notice-fees", fees = number("amount"), cause = cause)
        }
        "event_completed" if notice.data["fees"].as_u64().is_some_and(|fees| fees > 0) => {
            say!(look, "notice-event-paid", name = title, fees = number("fees"))
        }
        "event_completed" => say!(look, "notice-event", name = title),
        "warning" => say!(look, "notice-warning", text = tidy(text("/text"))),
        _ => say!(look, "notice-unknown"),
    }
}

pub(super) fn emblem(look: &Look, kind: &str) -> (Icon, Color32) {
    let theme = &look.theme;
    match kind {
        "friend_request" | "friend_accepted" => (Icon::People, theme.primary),
        "game_invitation" => (Icon::Play, theme.gold),
        "group_invitation" | "group_removed" | "group_deleted" => (Icon::Chat, theme.focus),
        "trophy" => (Icon::Trophy, theme.gold),
        "badge" => (Icon::Shield, theme.gold),
        "fees" => (Icon::Purse, theme.gold),
        "event_completed" => (Icon::Flame, theme.gold),
        "warning" => (Icon::Warning, theme.alert),
        _ => (Icon::Bell, theme.primary),
    }
}

fn action(circle: &Circle, notice: &Notification) -> Option<Action> {
    let actor = notice.actor.as_ref().and_then(|card| card.nickname.clone());
    let is_open = notice.read_at.is_none();
    let route = match notice.kind.as_str() {
        "game_invitation" => return Some(Action::Join(notice.data["link"].as_str()?.to_owned())),
        "friend_request" if is_open => return Some(Action::Accept(Deed::Answer(actor?, true))),
        "group_invitation" if is_open => {
            return Some(Action::Accept(Deed::AnswerGroup(
                notice.data["group_id"].as_i64()?,
                true,
            )));
        }
        "friend_request" => Route::Tab("tab-friends"),
        "friend_accepted" => Route::To(Destination::Player(actor?)),
        "group_invitation" | "group_removed" | "group_deleted" => Route::Tab("tab-groups"),
        "trophy" => Route::Tab("tab-trophies"),
        "badge" => Route::Tab("tab-profile"),
        "fees" => Route::Tab("tab-wallet"),
        "event_completed" => Route::Tab("tab-events"),
        _ => return None,
    };
    circle.stay.as_ref().is_none_or(|stay| !stay.is_busy).then_some(Action::See(route))
}

impl Action {
    fn take(self, ctx: &Context, counter: &mut Counter, notice: &Notification) {
        if notice.read_at.is_none() {
            counter.act(ctx, Deed::MarkRead(Some(notice.id)));
        }
        match self {
            Self::Accept(deed) => counter.act(ctx, deed),
            Self::Join(link) => tables::join(ctx, counter, &link),
            Self::See(route) => counter.circle.route = Some(route),
        }
    }
}

/// Next in a column. `corner` is the key of a button's name, and its icon.
pub(super) fn notice_ui(
    ui: &mut Ui,
    counter: &mut Counter,
    notice: &Notification,
    corner: Option<(&str, Icon)>,
) -> Option<Handled> {
    let (look, theme, words) = (counter.look, &counter.look.theme, sentence(counter.look, notice));
    let ink = if notice.read_at.is_none() { theme.bright } else { theme.dim };
    let width = ui.available_width() - if corner.is_some() { 102.0 } else { 50.0 };
    let galley = Text::body(&words, ink).wrapped(ui.painter(), width, Align::Min);
    let action = action(counter.circle, notice);
    let call = match action {
        Some(Action::Accept(_)) => Some(("notice-accept", Icon::Check)),
        Some(Action::Join(_)) => Some(("notice-join", Icon::Play)),
        Some(Action::See(_)) | None => None,
    };
    let height = (galley.size().y + 18.0).max(TARGET);
    let mut rect = row(ui, height + call.map_or(0.0, |_| TARGET + 8.0));
    let ui = &region(ui, notice.id, rect);
    let mut line = rect.cut_top(height);
    let corner = corner.map(|corner| (corner, line.cut_right(TARGET)));

    let mut is_taken = false;
    if matches!(action, Some(Action::See(_))) {
        let response = hotspot(ui, look, line, "see", &words, true);
        if response.hovered() {
            ui.painter().rect_filled(line, 6.0, theme.primary.gamma_multiply(0.07));
        }
        is_taken = response.clicked();
    } else {
        announce(ui, line, &words);
    }
    paint_picture(ui, counter, line.cut_left(42.0), notice);
    let when = Text::new(look.since(&notice.created_at), Face::Body, 11.0, theme.dim);
    let top = line.top() + (height - galley.size().y - 16.0) / 2.0;
    when.paint(ui.painter(), line.with_min_y(top + galley.size().y + 1.0), Align2::LEFT_TOP);
    ui.painter().galley(egui::pos2(line.left(), top), galley, ink);

    if let Some((key, icon)) = call {
        let colour = if notice.read_at.is_none() { theme.gold } else { theme.dim };
        let button = Button::new(look, say!(look, key)).icon(icon).colour(colour);
        is_taken |= button.at(ui, rect.with_min_x(line.left()));
    }
    let is_dismissed = corner.is_some_and(|((key, icon), place)| {
        let button = Button::new(look, say!(look, key)).icon_only(icon).colour(theme.dim);
        button.at(ui, place.with_max_y(place.top() + TARGET))
    });
    match action.filter(|_| is_taken) {
        Some(action) => {
            action.take(ui.ctx(), counter, notice);
            Some(Handled::Acted)
        }
        None => is_dismissed.then_some(Handled::Dismissed),
    }
}

/// Who did it, or else the emblem of its kind.
fn paint_picture(ui: &Ui, counter: &Counter, place: Rect, notice: &Notification) {
    let (look, theme, painter) = (counter.look, &counter.look.theme, ui.painter());
    let (icon, colour) = emblem(look, &notice.kind);
    let (mut centre, mut radius) = (place.center_top() + vec2(0.0, TARGET / 2.0), 19.0);
    if let Some(card) = &notice.actor {
        let photo = counter.portraits.of(ui.ctx(), counter.club, card);
        paint_avatar(painter, look, centre, 18.0, card, photo);
        (centre, radius) = (centre + vec2(13.0, 13.0), 9.0);
    }
    painter.circle(centre, radius, theme.lit(colour, 0.16), Stroke::new(1.2, colour));
    icon.paint(painter, centre, radius * 1.15, colour);
}
