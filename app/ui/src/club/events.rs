//! The club's events: those that are live, and those that start within a week.

use egui::{Align2, Context, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use plafee_club::{Club, ListedEvent, Trophy};
use plafee_engines::tidy;
use plafee_runtime::{Membership, Topic};

use super::parts::{self, Side};
use super::{Counter, Page, Remote};
use crate::art::{Icon, glow};
use crate::cosmetics::paint_trophy;
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, columns, panel_ui, region, row};

/// Nothing is broadcast when an event's hour comes or others make progress, nor to a guest.
const FRESH_SECONDS: f64 = 120.0;

/// Read the events again whenever this has changed.
pub(super) fn version(ctx: &Context, membership: &Membership) -> u64 {
    let now = ctx.input(|input| input.time);
    ctx.request_repaint_after_secs((FRESH_SECONDS - now % FRESH_SECONDS) as f32);
    membership.live().version(Topic::Events) + (now / FRESH_SECONDS) as u64
}

#[derive(Default)]
pub(super) struct EventsPage {
    events: Remote<Vec<ListedEvent>>,
}

impl Page for EventsPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        self.events.follow(version(ui.ctx(), counter.membership));
        let read = |club: Club| async move { club.events().await };
        let (look, Some(events)) = (counter.look, self.events.show(ui, counter, read)) else {
            return;
        };
        if events.is_empty() {
            return panel_ui(ui, look, &say!(look, "tab-events"), |ui| {
                parts::empty_ui(ui, look, Icon::Calendar, say!(look, "events-empty"));
            });
        }
        cards_ui(ui, look, &events.iter().collect::<Vec<_>>(), counter.standing.card.is_some());
    }
}

/// In two columns where there is room, and one alone in the middle.
pub(super) fn cards_ui(ui: &mut Ui, look: &Look, events: &[&ListedEvent], is_member: bool) {
    for pair in events.chunks(2) {
        let ui_of = |ui: &mut Ui, at: usize| {
            pair.get(at).into_iter().for_each(|event| card_ui(ui, look, event, is_member));
        };
        match events.len() {
            1 => parts::centred(ui, 560.0, |ui| ui_of(ui, 0)),
            _ => parts::spread(ui, 0.5, |ui, side| ui_of(ui, usize::from(side == Side::Right))),
        }
    }
}

fn card_ui(ui: &mut Ui, look: &Look, listed: &ListedEvent, is_member: bool) {
    let (theme, plate) = (&look.theme, ui.painter().add(Shape::Noop));
    let room = ui.available_rect_before_wrap().shrink2(vec2(14.0, 0.0)).translate(vec2(0.0, 14.0));
    let mut inside = region(ui, ("event", listed.event.id), room);
    event_ui(&mut inside, look, listed, is_member);
    let rect = row(ui, inside.min_rect().height() + 28.0);
    let colour = if listed.is_live { theme.gold } else { theme.focus };
    let edge = Stroke::new(1.5, theme.lit(colour, 0.6));
    let card =
        egui::epaint::RectShape::new(rect, 10.0, theme.lit(colour, 0.05), edge, StrokeKind::Inside);
    ui.painter().set(plate, card);
}

/// "Win 5 matches · UNO".
pub(super) fn goal(look: &Look, objective: &str, target: u64, game: Option<&str>) -> String {
    let mut count = fluent_bundle::FluentArgs::new();
    count.set("count", target);
    count.set("target", look.number(target));
    let goal = look.try_say(&format!("event-goal-{objective}"), Some(&count));
    let game = game.map_or_else(|| say!(look, "board-every-game"), |id| look.game_name(id));
    format!("{} · {game}", goal.unwrap_or_else(|| look.number(target)))
}

/// The trophy of an event, which has its image if it has one.
pub(super) fn paint_prize(ui: &Ui, look: &Look, rect: Rect, rarity: &str, image: Option<&str>) {
    let (rarity, image_path) = (rarity.to_owned(), image.map(str::to_owned));
    paint_trophy(
        ui.painter(),
        look,
        rect,
        &Trophy { rarity, image_path, ..Trophy::default() },
        true,
    );
}

pub(super) fn event_ui(ui: &mut Ui, look: &Look, listed: &ListedEvent, is_member: bool) {
    let (theme, event) = (&look.theme, &listed.event);
    let (state, when, colour) = match listed.is_live {
        true => (
            "event-live",
            say!(look, "event-until", time = look.moment(&event.ends_at)),
            theme.gold,
        ),
        false => (
            "event-soon",
            say!(look, "event-from", time = look.moment(&event.starts_at)),
            theme.focus,
        ),
    };
    let mut head = row(ui, 104.0);
    let stand = head.cut_left(88.0);
    glow(ui.painter(), stand.expand(16.0), colour.gamma_multiply(0.18));
    paint_prize(ui, look, stand, &event.trophy_rarity, event.image_path.as_deref());
    let mut line = head.cut_top(16.0);
    ui.painter().circle_filled(line.cut_left(10.0).center() + vec2(0.0, 1.0), 4.5, colour);
    Text::heading(say!(look, state), colour).at(ui, line, Align2::LEFT_CENTER);
    Text::caption(when, theme.dim).within(ui, head.cut_bottom(16.0), egui::Align::Min);
    Text::new(tidy(&event.name), Face::Body, 22.0, theme.bright).within(ui, head, egui::Align::Min);
    if !event.description.is_empty() {
        Text::body(tidy(&event.description), theme.text).show(ui);
    }
    let goal = goal(look, &event.objective, event.target.into(), event.game_id.as_deref());
    Text::body(goal, colour).show(ui);
    if listed.is_live {
        progress_ui(ui, look, listed, is_member);
    }
    let mut prizes = vec![
        say!(look, "event-trophy", rarity = look.rarity(&event.trophy_rarity)),
        say!(look, "event-badge"),
    ];
    prizes.extend(
        (event.fees > 0).then(|| say!(look, "club-fees", fees = look.number(event.fees.into()))),
    );
    Text::caption(say!(look, "event-reward", prizes = look.list(prizes)), theme.text).show(ui);
}

fn progress_ui(ui: &mut Ui, look: &Look, listed: &ListedEvent, is_member: bool) {
    let (theme, target) = (&look.theme, listed.event.target);
    let mut line = row(ui, 22.0);
    let (done, all) = (look.number(listed.progress.into()), look.number(target.into()));
    announce(ui, line, &say!(look, "event-progress", done = done.as_str(), target = all.as_str()));
    let count = Text::new(format!("{done} / {all}"), Face::Digits, 28.0, theme.bright);
    count.paint(ui.painter(), line.cut_right(count.width(ui.painter())), Align2::RIGHT_CENTER);
    let filled = listed.progress as f32 / target.max(1) as f32;
    parts::paint_meter(ui.painter(), look, line.shrink2(vec2(0.0, 5.0)), filled, theme.gold);
    if let Some(time) = &listed.completed_at {
        parts::notice_ui(
            ui,
            look,
            Icon::Check,
            theme.primary,
            &say!(look, "event-completed", date = look.date(time)),
        );
    } else if !is_member {
        Text::caption(say!(look, "event-sign-in"), theme.dim).show(ui);
    }
    let figures = [
        ("event-participants", listed.participants, theme.bright),
        ("event-finishers", listed.finishers, theme.gold),
    ];
    for (rect, (name, count, colour)) in columns(row(ui, 60.0), 2).into_iter().zip(figures) {
        parts::figure_at(ui, look, rect, (&say!(look, name), &look.number(count)), colour);
    }
}
