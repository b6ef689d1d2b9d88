//! A group's chat: what has been said, who is typing, and the field.

use std::collections::BTreeMap;

use egui::{Align2, Context, Rect, ScrollArea, Ui, vec2};
use plafee_club::{ClubError, Group, GroupMessage};
use plafee_engines::tidy;
use plafee_runtime::{Live, LiveEvent, LiveEvents, Topic};

use super::history::History;
use super::transcript;
use crate::art::Icon;
use crate::club::{Counter, Errand, parts};
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Field, Text, region};

const MAX_MESSAGE: usize = 500;
/// In seconds, as are the next two.
const POLL: f64 = 3.0;
const TYPING_SENT_EVERY: f64 = 2.5;
const TYPING_SHOWN_FOR: f64 = 4.0;

type Paged = Result<Vec<GroupMessage>, ClubError>;

pub(super) struct Chat {
    group: i64,
    events: LiveEvents,
    history: History,
    latest: Errand<Paged>,
    /// With the message that the page was asked before.
    older: Errand<(Option<i64>, Paged)>,
    /// The version at which the latest page was asked for, and when.
    asked: Option<(u64, f64)>,
    fault: Option<ClubError>,
    /// By nickname, with when each was last heard of.
    typists: BTreeMap<String, f64>,
    typed_at: Option<f64>,
    /// The message to bring into sight.
    anchor: Option<i64>,
}

impl Chat {
    pub(super) fn new(group: i64, live: &Live) -> Self {
        Self {
            group,
            events: live.events(),
            history: History::default(),
            latest: Errand::default(),
            older: Errand::default(),
            asked: None,
            fault: None,
            typists: BTreeMap::new(),
            typed_at: None,
            anchor: None,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, mut rect: Rect, group: &Group) {
        let (look, ctx) = (counter.look, &ui.ctx().clone());
        let now = ctx.input(|input| input.time);
        self.listen(ctx, counter, now);
        self.read(ctx, counter, now);

        let entry = rect.cut_bottom(TARGET);
        rect.max.y += 4.0;
        let typing_at = rect.cut_bottom(12.0);
        rect.max.y += 6.0;
        let scroll = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
        let column = &mut region(ui, "messages", rect);
        scroll.stick_to_bottom(true).animated(false).content_margin(4.0).show(column, |ui| {
            match (self.history.has_older(), &self.fault) {
                (None, Some(fault)) => parts::fault_ui(ui, look, &look.club_error(fault)),
                (None, None) => parts::waiting_ui(ui, look),
                (Some(true), _) => self.older_ui(ui, counter),
                (Some(false), _) => {}
            }
            transcript::ui(ui, counter, group, self.history.messages(), self.anchor.take());
        });
        if !self.typists.is_empty() {
            let names = look.list(self.typists.keys().take(3).cloned());
            let words = say!(look, "group-typing", names = names, count = self.typists.len());
            let place = typing_at.shrink2(vec2(4.0, 0.0));
            Text::caption(words, look.theme.focus).at(ui, place, Align2::LEFT_CENTER);
        }
        self.entry_ui(ui, counter, entry, now);
    }

    fn listen(&mut self, ctx: &Context, counter: &mut Counter, now: f64) {
        if let Some(message) = counter.circle.composer(self.group).sent.take() {
            self.anchor = Some(message.id);
            self.history.hear(message);
        }
        let me = counter.standing.card.as_ref().map(|card| &card.id);
        for event in &mut self.events {
            match event {
                LiveEvent::GroupMessage(message) if message.group_id == self.group => {
                    self.typists.remove(&counter.look.nickname(&message.author));
                    self.history.hear(message);
                }
                LiveEvent::Typing { group, player, nickname }
                    if group == self.group && Some(&player) != me =>
                {
                    self.typists.insert(tidy(&nickname), now);
                }
                _ => {}
            }
        }
        self.typists.retain(|_, heard_at| now - *heard_at < TYPING_SHOWN_FOR);
        for heard_at in self.typists.values() {
            ctx.request_repaint_after_secs((heard_at + TYPING_SHOWN_FOR - now) as f32);
        }
    }

    /// Reads the latest page when something may have been missed, and often when there is no socket.
    fn read(&mut self, ctx: &Context, counter: &mut Counter, now: f64) {
        if let Some(answer) = self.latest.answer() {
            self.fault = answer.map(|page| self.history.add_latest(page)).err();
        }
        match self.older.answer() {
            Some((before, Ok(page))) => self.anchor = self.history.add_older(before, page),
            Some((_, Err(fault))) => counter.toasts.warn(counter.look.club_error(&fault)),
            None => {}
        }
        let live = counter.membership.live();
        let version = live.version(Topic::Groups) + counter.circle.revision;
        let polls = !live.is_connected() || self.fault.is_some();
        let is_due = |(seen, at): (u64, f64)| seen != version || polls && now - at >= POLL;
        if self.asked.is_none_or(is_due) && !self.latest.is_busy() {
            let (club, group) = (counter.club.clone(), self.group);
            self.asked = Some((version, now));
            self.latest.start(ctx, async move { club.group_messages(group, None).await });
        } else if polls {
            ctx.request_repaint_after_secs(POLL as f32);
        }
    }

    fn older_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, before) = (counter.look, self.history.oldest());
        let button = Button::new(look, say!(look, "group-older")).colour(look.theme.dim);
        if button.enabled(!self.older.is_busy()).show(ui) {
            let (club, group) = (counter.club.clone(), self.group);
            self.older
                .start(ui.ctx(), async move { (before, club.group_messages(group, before).await) });
        }
    }

    fn entry_ui(&mut self, ui: &mut Ui, counter: &mut Counter, mut rect: Rect, now: f64) {
        let (look, composer) = (counter.look, counter.circle.composer(self.group));
        let (before, send_at) = (composer.draft.len(), rect.cut_right(TARGET));
        let field = Field::new(look, say!(look, "chat-message"), MAX_MESSAGE);
        let typing = field.at(ui, rect, &mut composer.draft);
        let is_written = !composer.draft.trim().is_empty();
        let send = Button::new(look, say!(look, "chat-send")).icon_only(Icon::Right);
        if (send.enabled(is_written).at(ui, send_at) || typing.submitted) && is_written {
            composer.submit(ui.ctx(), counter.club, self.group);
        } else if composer.draft.len() > before
            && counter.membership.live().is_connected()
            && self.typed_at.is_none_or(|at| now - at >= TYPING_SENT_EVERY)
        {
            self.typed_at = Some(now);
            let (club, group) = (counter.club.clone(), self.group);
            // Chat works without it, so nobody waits for the answer.
            Errand::default().start(ui.ctx(), async move { club.send_typing(group).await });
        }
    }
}
