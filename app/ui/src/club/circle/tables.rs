//! Playing with friends: their open tables, invitations and challenges.

use egui::{Align2, Context, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_club::OpenTable;
use plafee_room::{Plan, Target};

use super::{Circle, Deed, missing_ui};
use crate::arcade::Request;
use crate::art::Icon;
use crate::club::profile::paint_game;
use crate::club::{Counter, parts};
use crate::look::say;
use crate::tables::CABINETS;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, announce, dialog_ui, hotspot, region, row};

/// `link` is another player's text, and is read as a room's link or not at all.
pub(super) fn join(ctx: &Context, counter: &mut Counter, link: &str) {
    let look = counter.look;
    let Ok(target @ Target::Link(_)) = link.parse() else {
        return counter.toasts.warn(say!(look, "refused-bad-link"));
    };
    match &counter.circle.stay {
        None => counter.circle.requests.push(Request::Join(target)),
        Some(stay) if stay.record.code == target.code() => {
            counter.toasts.tell(say!(look, "open-table-already-there"));
        }
        Some(stay) if stay.is_seated => {
            counter.ask(Deed::ChangeRoom(target), "ask-change-room", "")
        }
        Some(_) => counter.act(ctx, Deed::ChangeRoom(target)),
    }
}

/// To the room that the player is in, or else to a new one.
pub(super) fn invite(ctx: &Context, counter: &mut Counter, friend: String) {
    let Some(stay) = &counter.circle.stay else { return counter.circle.challenged = Some(friend) };
    let (game, invite) = (stay.record.plan.game.id(), stay.record.invite());
    match invite.addresses.is_empty() {
        true => counter.toasts.warn(say!(counter.look, "qr-needs-hub")),
        false => counter.act(ctx, Deed::Invite { friend, game, link: invite.to_string() }),
    }
}

/// The games, each of which opens a private table and invites the friend.
pub(super) fn challenge_ui(ui: &Ui, counter: &mut Counter) {
    let (look, theme) = (counter.look, &counter.look.theme);
    let Some(friend) = counter.circle.challenged.take() else { return };
    let mut chosen = None;
    let is_open = dialog_ui(ui, look, &say!(look, "challenge-title"), 500.0, |ui| {
        Text::body(say!(look, "challenge-help", name = friend.as_str()), theme.text).show(ui);
        let games = CABINETS.iter().map(|cabinet| cabinet.game());
        for (place, game) in parts::grid(ui, CABINETS.len(), 136.0, 124.0).into_iter().zip(games) {
            let name = look.about(game, "name");
            let spoken = say!(look, "challenge-at", game = name.as_str());
            let response = hotspot(ui, look, place, game.id(), &spoken, true);
            let mut inside = place.shrink(8.0);
            let (line, plate) = (inside.cut_bottom(16.0), ui.painter().add(egui::Shape::Noop));
            let accent = paint_game(ui, look, crate::widgets::fit(inside, 1.3), game.id());
            let heat = if response.hovered() { 0.2 } else { 0.06 };
            let edge = Stroke::new(1.5, theme.lit(accent, 0.4 + 3.0 * heat));
            let (fill, kind) = (theme.lit(accent, heat), StrokeKind::Inside);
            ui.painter().set(plate, egui::epaint::RectShape::new(place, 8.0, fill, edge, kind));
            Text::body(name, theme.bright).paint(ui.painter(), line, Align2::CENTER_CENTER);
            chosen = chosen.or(response.clicked().then_some(game));
        }
    });
    match chosen {
        Some(game) => {
            counter.circle.awaited = Some(friend);
            counter.circle.requests.push(Request::Host { plan: Plan::new(game), at_once: false });
        }
        None => counter.circle.challenged = is_open.then_some(friend),
    }
}

pub(super) fn list_ui(ui: &mut Ui, counter: &mut Counter) {
    let look = counter.look;
    let Some(tables) = counter.circle.tables.clone() else { return missing_ui(ui, counter) };
    if tables.is_empty() {
        parts::empty_ui(ui, look, Icon::Play, say!(look, "tables-none"));
    }
    for table in tables.iter() {
        let rect = row(ui, 60.0);
        table_at(&region(ui, &table.host.id.0, rect), counter, rect, table);
    }
}

pub(super) fn has_a_seat(table: &OpenTable) -> bool {
    !table.is_playing && table.seats_taken < table.seats
}

/// Whether a friend's listing shows that the player's room is public.
pub(super) fn is_stay_listed(circle: &Circle) -> bool {
    let (Some(stay), Some(tables)) = (&circle.stay, &circle.tables) else { return false };
    tables.iter().any(|it| it.link.parse().is_ok_and(|it: Target| it.code() == stay.record.code))
}

fn table_at(ui: &Ui, counter: &mut Counter, mut rect: Rect, table: &OpenTable) {
    let (look, theme, painter) = (counter.look, &counter.look.theme, ui.painter());
    let (host, game) = (look.nickname(&table.host), look.game_name(&table.game_id));
    let (key, icon, colour) = match has_a_seat(table) {
        true => ("open-table-join", Icon::Play, theme.gold),
        false => ("open-table-watch", Icon::Eye, theme.focus),
    };
    let is_roomy = rect.width() >= 420.0;
    let place = rect.cut_right(if is_roomy { 140.0 } else { TARGET });
    let button = Button::new(look, say!(look, key, name = host.as_str())).colour(colour);
    let button = match is_roomy {
        true => button.icon(icon).worded(say!(look, format!("{key}-short"))),
        false => button.icon_only(icon),
    };

    let stage =
        say!(look, if table.is_playing { "open-table-playing" } else { "open-table-waiting" });
    let seats = format!("{stage} · {}/{}", table.seats_taken, table.seats);
    let watchers =
        (table.watchers > 0).then(|| say!(look, "open-table-watchers", count = table.watchers));
    let others = table.friends.iter().filter(|friend| friend.id != table.host.id);
    let people = look.list([host].into_iter().chain(others.map(|it| look.nickname(it))));
    let facts = [Some(game.clone()), Some(seats.clone()), watchers, Some(people.clone())];
    announce(ui, rect, &facts.into_iter().flatten().collect::<Vec<_>>().join(", "));

    paint_game(ui, look, rect.cut_left(64.0).shrink2(vec2(0.0, 4.0)), &table.game_id);
    let line = |at: f32| rect.with_max_y(rect.top() + 20.0).translate(vec2(0.0, 19.0 * at));
    Text::body(game, theme.bright).paint(painter, line(0.0), Align2::LEFT_CENTER);
    Text::caption(people, theme.text).paint(painter, line(1.0), Align2::LEFT_CENTER);
    let seats = Text::caption(seats, colour).paint(painter, line(2.0), Align2::LEFT_CENTER);
    if table.watchers > 0 {
        let mut rest = line(2.0).with_min_x(seats.right() + 8.0);
        Icon::Eye.paint(painter, rest.cut_left(10.0).center(), 14.0, theme.focus);
        let count = Text::new(table.watchers.to_string(), Face::Body, 12.0, theme.focus);
        count.paint(painter, rest, Align2::LEFT_CENTER);
    }
    if button.at(ui, place.shrink2(vec2(0.0, 8.0))) {
        join(ui.ctx(), counter, &table.link);
    }
}
