//! Keeps the circle's lists up to date.

use egui::Context;
use plafee_club::{Club, ClubError, Friends, GroupMessage, Inbox, MyGroups, OpenTable};
use plafee_runtime::{LiveEvent, LiveEvents, Topic};

use super::{Chatter, Stay};
use crate::club::{Counter, Remote};
use crate::visit::Visit;

const RETRY_SECONDS: f64 = 15.0;

#[derive(Default)]
pub(super) struct Feeds {
    friends: Remote<Friends>,
    tables: Remote<Vec<OpenTable>>,
    groups: Remote<MyGroups>,
    inbox: Remote<Inbox>,
    events: Option<LiveEvents>,
    /// A list that could not be read stays on show as it was, with no button to try again.
    retry_at: Option<f64>,
}

impl Feeds {
    pub(super) fn follow(&mut self, ctx: &Context, counter: &mut Counter) {
        let live = counter.membership.live();
        let version = |topic| live.version(topic) + counter.circle.revision;
        self.friends.follow(version(Topic::Friends));
        self.tables.follow(version(Topic::Tables) + live.version(Topic::Friends));
        self.groups.follow(version(Topic::Groups));
        self.inbox.follow(version(Topic::Notifications));

        let friends = self.friends.get(ctx, counter, |it: Club| async move { it.friends().await });
        let tables =
            self.tables.get(ctx, counter, |it: Club| async move { it.open_tables().await });
        let groups = self.groups.get(ctx, counter, |it: Club| async move { it.my_groups().await });
        let inbox =
            self.inbox.get(ctx, counter, |it: Club| async move { it.notifications().await });
        let faults =
            [self.friends.fault(), self.tables.fault(), self.groups.fault(), self.inbox.fault()];

        let circle = &mut *counter.circle;
        let is_news = circle.groups.is_some();
        circle.fault = faults.into_iter().flatten().next().cloned();
        circle.friends = friends.or(circle.friends.take());
        circle.tables = tables.or(circle.tables.take());
        // Who is blocked must be known before any message shows.
        let groups = groups.filter(|_| circle.friends.is_some());
        circle.groups = groups.clone().or(circle.groups.take());
        circle.inbox = inbox.or(circle.inbox.take());

        if circle.fault.as_ref().is_some_and(ClubError::is_passing) {
            let now = ctx.input(|input| input.time);
            let left = *self.retry_at.get_or_insert(now + RETRY_SECONDS) - now;
            if left <= 0.0 {
                self.retry_at = None;
                circle.revision += 1;
            }
            ctx.request_repaint_after_secs(left.max(0.0) as f32);
        } else {
            self.retry_at = None;
        }

        let me = counter.standing.card.as_ref().map(|card| &card.id);
        let mut note = |message: &GroupMessage| {
            let is_theirs = message.kind == "text" && Some(&message.author.id) != me;
            let is_for_me = is_news && is_theirs && !circle.hides(message);
            circle.chatter.entry(message.group_id).or_default().note(message, is_for_me);
        };
        let listed = groups.iter().flat_map(|mine| &mine.groups);
        listed.filter_map(|group| group.last_message.as_ref()).for_each(&mut note);
        for event in self.events.get_or_insert_with(|| live.events()) {
            if let LiveEvent::GroupMessage(message) = event {
                note(&message);
            }
        }
    }
}

impl Chatter {
    fn note(&mut self, message: &GroupMessage, is_for_me: bool) {
        let known = self.latest.as_ref().map(|latest| (latest.id, latest.deleted));
        if known < Some((message.id, message.deleted)) {
            self.is_unread |= is_for_me && !message.deleted;
            self.latest = Some(message.clone());
        }
    }
}

impl Stay {
    pub(super) fn of(visit: &Visit) -> Option<Self> {
        let record = visit.record.clone().filter(|_| visit.closed.is_none())?;
        let game = visit.game().filter(|game| game.result.is_none());
        let is_seated = game.is_some_and(|game| game.view.seat.is_some());
        Some(Self { record, is_busy: game.is_some(), is_seated })
    }
}
