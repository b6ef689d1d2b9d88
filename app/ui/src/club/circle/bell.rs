//! Notifications as they arrive, and the list behind the bell.

use std::collections::{BTreeSet, VecDeque};

use egui::{Align2, Area, Context, Frame, Id, Order, Shadow, Stroke, Ui, accesskit, vec2};
use plafee_club::{ClubError, Notification};
use serde_json::json;

use super::notices::{self, Handled, notice_ui};
use super::{Deed, missing_ui};
use crate::art::Icon;
use crate::club::{Counter, Errand, parts};
use crate::look::say;
use crate::widgets::{Button, row, switch_ui};

const SHOWN_FOR: f64 = 10.0;
/// Those that ask for no answer.
const GLANCE: f64 = 5.0;
const MOST_WAITING: usize = 5;

#[derive(Default)]
pub(super) struct Bell {
    /// `None` until the first list, which is not news.
    known: Option<BTreeSet<i64>>,
    /// They pop up one after another.
    waiting: VecDeque<Notification>,
    /// Its time runs from when it is first drawn, so that a hidden window misses nothing.
    until: Option<f64>,
    warnings: Errand<Result<Vec<String>, ClubError>>,
    /// A warning may be waiting at the club.
    is_warned: bool,
}

impl Bell {
    pub(super) fn follow(&mut self, ctx: &Context, counter: &mut Counter) {
        let Some(inbox) = counter.circle.inbox.clone() else { return };
        let is_news = self.known.is_some();
        self.is_warned |= !is_news;
        let known = self.known.get_or_insert_default();
        let fresh = inbox.notifications.iter().rev().filter(|notice| known.insert(notice.id));
        for notice in fresh.filter(|_| is_news).collect::<Vec<_>>() {
            self.greet(ctx, counter, notice);
        }
        let is_read = |notice: &Notification| {
            inbox.notifications.iter().any(|it| it.id == notice.id && it.read_at.is_some())
        };
        if self.waiting.front().is_some_and(is_read) {
            self.next(ctx);
        }
        self.take_warnings(ctx, counter);
    }

    fn greet(&mut self, ctx: &Context, counter: &mut Counter, notice: &Notification) {
        match notice.kind.as_str() {
            "warning" => self.is_warned = true,
            _ if !wants_pop_ups(counter) || notice.read_at.is_some() => {}
            "trophy" => {
                let trophy = serde_json::from_value(notice.data["trophy"].clone());
                counter.celebration.add(trophy.into_iter().collect());
            }
            // Nothing may come between a player and their cards.
            _ if counter.circle.stay.as_ref().is_some_and(|stay| stay.is_busy) => {
                counter.toasts.tell(notices::sentence(counter.look, notice));
            }
            _ if self.waiting.len() < MOST_WAITING => {
                crate::sound::play(ctx, plafee_sound::Cue::Chat);
                self.waiting.push_back(notice.clone());
            }
            _ => {}
        }
        if matches!(notice.kind.as_str(), "trophy" | "badge" | "fees" | "event_completed") {
            counter.membership.refresh();
        }
    }

    /// The club gives each once, to one device. No call is dropped, for its answer would be lost.
    fn take_warnings(&mut self, ctx: &Context, counter: &Counter) {
        for text in self.warnings.answer().and_then(Result::ok).into_iter().flatten() {
            self.waiting.push_back(Notification {
                id: 0,
                kind: "warning".to_owned(),
                actor: None,
                data: json!({"text": text}),
                created_at: String::new(),
                read_at: None,
            });
        }
        if !self.warnings.is_busy() && std::mem::take(&mut self.is_warned) {
            let club = counter.club.clone();
            self.warnings.start(ctx, async move { club.take_warnings().await });
        }
    }

    fn next(&mut self, ctx: &Context) {
        self.waiting.pop_front();
        self.until = None;
        ctx.request_repaint();
    }

    /// The list has them too.
    pub(super) fn forget_pop_ups(&mut self) {
        self.until.take_if(|_| self.waiting.front().is_some_and(|it| it.kind != "warning"));
        self.waiting.retain(|notice| notice.kind == "warning");
    }

    pub(super) fn pop_up_ui(&mut self, ui: &Ui, counter: &mut Counter) {
        let (ctx, Some(notice)) = (ui.ctx(), self.waiting.front()) else { return };
        let (look, now) = (counter.look, ctx.input(|input| input.time));
        let asks = ["warning", "friend_request", "game_invitation", "group_invitation"];
        let seconds = if asks.contains(&notice.kind.as_str()) { SHOWN_FOR } else { GLANCE };
        let left = *self.until.get_or_insert(now + seconds) - now;
        if left <= 0.0 {
            return self.next(ctx);
        }
        ctx.request_repaint_after_secs(left as f32);

        let (_, colour) = notices::emblem(look, &notice.kind);
        let glow =
            Shadow { offset: [0, 0], blur: 36, spread: 0, color: colour.gamma_multiply(0.3) };
        let frame = Frame::NONE
            .fill(look.theme.lit(colour, 0.08))
            .stroke(Stroke::new(1.5, colour))
            .corner_radius(10)
            .inner_margin(10.0)
            .shadow(glow);
        let area = Area::new(Id::new(("notice", notice.id))).order(Order::Tooltip).fade_in(false);
        let offset = vec2(ui.max_rect().center().x - ctx.content_rect().center().x, 8.0);
        let shown = area.anchor(Align2::CENTER_TOP, offset).show(ctx, |ui| {
            let shown = frame.show(ui, |ui| {
                ui.set_width((ctx.content_rect().width() - 40.0).min(400.0));
                notice_ui(ui, counter, notice, Some(("notice-dismiss", Icon::Close)))
            });
            shown.inner
        });
        ctx.accesskit_node_builder(Id::new("notice's alert"), |node| {
            node.set_role(accesskit::Role::Alert);
            node.set_live(accesskit::Live::Polite);
            node.set_label(notices::sentence(look, notice));
        });
        if shown.inner.is_some() {
            self.next(ctx);
        }
    }
}

fn wants_pop_ups(counter: &Counter) -> bool {
    let stored = counter.standing.me.as_ref().and_then(|me| me.preferences.as_ref());
    counter.circle.wants_pop_ups.unwrap_or(stored.is_none_or(|stored| stored.notifications))
}

/// True once one has been acted on.
pub(super) fn list_ui(ui: &mut Ui, counter: &mut Counter) -> bool {
    let (look, mut has_acted) = (counter.look, false);
    let Some(inbox) = counter.circle.inbox.clone() else {
        missing_ui(ui, counter);
        return false;
    };
    let all = Button::new(look, say!(look, "bell-read-all")).icon(Icon::Check);
    if inbox.unread > 0 && all.show(ui) {
        counter.act(ui.ctx(), Deed::MarkRead(None));
    }
    if inbox.notifications.is_empty() {
        parts::empty_ui(ui, look, Icon::Bell, say!(look, "bell-none"));
    }
    for notice in &inbox.notifications {
        let corner = notice.read_at.is_none().then_some(("bell-read-one", Icon::Eye));
        match notice_ui(ui, counter, notice, corner) {
            Some(Handled::Dismissed) => counter.act(ui.ctx(), Deed::MarkRead(Some(notice.id))),
            Some(Handled::Acted) => has_acted = true,
            None => {}
        }
        let rule = row(ui, 1.0);
        ui.painter().rect_filled(rule, 0.0, look.theme.line);
    }
    let is_on = wants_pop_ups(counter);
    if switch_ui(ui, look, &say!(look, "bell-pop-ups"), is_on, true) {
        counter.circle.wants_pop_ups = Some(!is_on);
        ui.ctx().request_repaint();
    }
    has_acted
}
