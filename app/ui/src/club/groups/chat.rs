//! A group's chat: what has been said, who is typing, and the field.

use std::collections::{BTreeMap, VecDeque};

use egui::{Align2, Context, Rect, ScrollArea, Ui, vec2};
use plafee_club::{ClubError, Group, GroupMessage};
use plafee_engines::tidy;
use plafee_runtime::{Live, LiveEvent, LiveEvents, Topic};

use super::transcript;
use crate::art::Icon;
use crate::club::{Counter, Errand, parts};
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Field, Text, region};

const PAGE: usize = 50;
const MAX_MESSAGE: usize = 500;
/// In seconds, as are the next two.
const POLL: f64 = 3.0;
const TYPING_SENT_EVERY: f64 = 2.5;
const TYPING_SHOWN_FOR: f64 = 4.0;

type Paging = Errand<Result<Vec<GroupMessage>, ClubError>>;

pub(super) struct Chat {
    group: i64,
    events: LiveEvents,
    history: History,
    latest: Paging,
    older: Paging,
    /// The version at which the latest page was asked for, and when.
    asked: Option<(u64, f64)>,
    fault: Option<ClubError>,
    draft: String,
    /// Sent one at a time, so that they keep their order. The first is on its way.
    outgoing: VecDeque<String>,
    sending: Errand<Result<GroupMessage, ClubError>>,
    /// By nickname, with when each was last heard of.
    typists: BTreeMap<String, f64>,
    typed_at: Option<f64>,
    /// The message to bring into sight.
    anchor: Option<i64>,
}

/// An unbroken run of messages that ends with the newest.
#[derive(Default)]
struct History {
    messages: BTreeMap<i64, GroupMessage>,
    /// `None` until the first page.
    has_older: Option<bool>,
}

impl History {
    /// A page that was read before a deletion may arrive after it.
    fn add(&mut self, message: GroupMessage) {
        if self.messages.get(&message.id).is_none_or(|known| !known.deleted) {
            self.messages.insert(message.id, message);
        }
    }

    /// One from before the run would leave a hole in it.
    fn hear(&mut self, message: GroupMessage) {
        if self.messages.keys().next().is_none_or(|&first| first <= message.id) {
            self.add(message);
        }
    }

    fn add_latest(&mut self, page: Vec<GroupMessage>) {
        match page.get(PAGE - 1) {
            None => self.has_older = Some(false),
            Some(oldest) if self.messages.contains_key(&oldest.id) => {
                self.has_older.get_or_insert(true);
            }
            // More than a page may have been missed.
            Some(oldest) => {
                (self.messages, self.has_older) = (self.messages.split_off(&oldest.id), Some(true));
            }
        }
        page.into_iter().for_each(|message| self.add(message));
    }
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
            draft: String::new(),
            outgoing: VecDeque::new(),
            sending: Errand::default(),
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
        self.send(ctx, counter);

        let entry = rect.cut_bottom(TARGET);
        rect.max.y += 4.0;
        let typing_at = rect.cut_bottom(12.0);
        rect.max.y += 6.0;
        let scroll = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
        let column = &mut region(ui, "messages", rect);
        scroll.stick_to_bottom(true).animated(false).content_margin(4.0).show(column, |ui| {
            match (self.history.has_older, &self.fault) {
                (None, Some(fault)) => parts::fault_ui(ui, look, &look.club_error(fault)),
                (None, None) => parts::waiting_ui(ui, look),
                (Some(true), _) => self.older_ui(ui, counter),
                (Some(false), _) => {}
            }
            let messages = self.history.messages.values();
            transcript::ui(ui, counter, group, messages, self.anchor.take());
        });
        if !self.typists.is_empty() {
            let names = look.list(self.typists.keys().take(3).cloned());
            let words = say!(look, "group-typing", names = names, count = self.typists.len());
            let place = typing_at.shrink2(vec2(4.0, 0.0));
            Text::caption(words, look.theme.focus).at(ui, place, Align2::LEFT_CENTER);
        }
        self.entry_ui(ui, counter, entry, now);
    }

    fn listen(&mut self, ctx: &Context, counter: &Counter, now: f64) {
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
            Some(Ok(page)) => {
                self.history.has_older = Some(page.len() == PAGE);
                self.anchor = page.first().map(|newest| newest.id);
                page.into_iter().for_each(|message| self.history.add(message));
            }
            Some(Err(fault)) => counter.toasts.warn(counter.look.club_error(&fault)),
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

    /// What the club refuses goes back into the field.
    fn send(&mut self, ctx: &Context, counter: &mut Counter) {
        match self.sending.answer() {
            Some(Ok(message)) => {
                self.outgoing.pop_front();
                self.anchor = Some(message.id);
                self.history.add(message);
            }
            Some(Err(fault)) => {
                counter.toasts.warn(counter.look.club_error(&fault));
                let unsent = self.outgoing.drain(..).chain([std::mem::take(&mut self.draft)]);
                unsent.collect::<Vec<_>>().join(" ").trim_end().clone_into(&mut self.draft);
            }
            None => {}
        }
        if let Some(text) = self.outgoing.front().filter(|_| !self.sending.is_busy()).cloned() {
            let (club, group) = (counter.club.clone(), self.group);
            self.sending.start(ctx, async move { club.send_group_message(group, &text).await });
        }
    }

    fn older_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, before) = (counter.look, self.history.messages.keys().next().copied());
        let button = Button::new(look, say!(look, "group-older")).colour(look.theme.dim);
        if button.enabled(!self.older.is_busy()).show(ui) {
            let (club, group) = (counter.club.clone(), self.group);
            self.older.start(ui.ctx(), async move { club.group_messages(group, before).await });
        }
    }

    fn entry_ui(&mut self, ui: &mut Ui, counter: &mut Counter, mut rect: Rect, now: f64) {
        let (look, before, send_at) = (counter.look, self.draft.len(), rect.cut_right(TARGET));
        let field = Field::new(look, say!(look, "chat-message"), MAX_MESSAGE);
        let typing = field.at(ui, rect, &mut self.draft);
        let is_written = !self.draft.trim().is_empty();
        let send = Button::new(look, say!(look, "chat-send")).icon_only(Icon::Right);
        if (send.enabled(is_written).at(ui, send_at) || typing.submitted) && is_written {
            self.outgoing.push_back(std::mem::take(&mut self.draft));
            self.send(ui.ctx(), counter);
        } else if self.draft.len() > before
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
