//! One request at a time, each sent again under the same key until it is answered.

use std::mem;

use super::{Cabinet, Notice};
use crate::Millis;
use crate::clickerz::balance::SECOND;
use crate::clickerz::{BALANCE, Command, Fault, Reply, Request, Save, Verdict};

const LONGEST_RETRY: Millis = 30 * SECOND;
/// Less uncovered time than this is lag, which the next command will pay for.
const SHORTEST_ABSENCE: Millis = 10 * SECOND;

impl Cabinet {
    /// What to send now, if anything.
    pub fn request(&mut self) -> Option<Request> {
        if self.in_flight.is_some() || self.is_elsewhere || self.now < self.retry_at {
            return None;
        }
        let revision = self.stored.revision;
        let request = if self.play.is_none() {
            Request::Open {}
        } else if let Some(first) = self.queue.front() {
            Request::Save { revision, key: first.key.clone(), snapshot: first.snapshot.clone() }
        } else {
            let order = self.order.as_mut()?;
            order.is_sent = true;
            Request::Command { revision, key: order.key.clone(), command: order.command.clone() }
        };
        self.in_flight = Some(self.unsaved());
        Some(request)
    }

    /// The request got no reply, though it may have been carried out.
    pub fn failed(&mut self) {
        self.in_flight = None;
        self.retry_at = self.now + (SECOND << self.failures.min(5)).min(LONGEST_RETRY);
        self.failures = self.failures.saturating_add(1);
        if self.order.as_ref().is_some_and(|order| !order.is_sent) {
            self.drop_order(Fault::Waiting);
        }
    }

    pub fn answered(&mut self, Reply { verdict, now, save }: Reply) {
        let Some(unsaved_when_sent) = self.in_flight.take() else { return };
        self.failures = 0;
        if self.play.is_none() {
            // The return also takes the marsh from any other device.
            self.reload(save);
            return self.place(Command::Return);
        }
        self.ahead = (self.stored.saved_at + unsaved_when_sent).saturating_sub(now);
        match (verdict, self.queue.front()) {
            (Verdict::Early, first) => {
                let end = save.saved_at + first.map_or(0, |first| first.snapshot.played);
                self.retry_at = self.now + end.saturating_sub(now).clamp(100, LONGEST_RETRY);
                return;
            }
            (Verdict::Stale, _) => {
                self.is_elsewhere = true;
                self.drop_order(Fault::Waiting);
                return self.reload(save);
            }
            (Verdict::Refused(fault), Some(_)) => {
                self.notices.push(Notice::Reloaded(fault));
                self.drop_order(fault);
                self.reload(save);
            }
            (Verdict::Refused(fault), None) => return self.drop_order(fault),
            (Verdict::Accepted, Some(_)) => {
                self.queue.pop_front();
                self.is_backlog_changed = true;
                self.confirm(save);
            }
            (Verdict::Accepted, None) => {
                let away = save.last_away.filter(|away| away.millis >= BALANCE.shortest_summary);
                self.notices.extend(away.map(Notice::Returned));
                let done = self.take_players_command();
                self.notices.extend(done.map(Notice::Done));
                self.confirm(save);
            }
        }
        let uncovered = now.saturating_sub(self.stored.saved_at + self.unsaved());
        if uncovered >= SHORTEST_ABSENCE && self.queue.is_empty() && self.order.is_none() {
            self.place(Command::Return);
        }
    }

    fn confirm(&mut self, save: Save) {
        let old = mem::replace(&mut self.stored, save);
        let new = &self.stored;
        let reached = (BALANCE.milestones.iter())
            .filter(|it| old.generations < it.generations && it.generations <= new.generations);
        let won = (BALANCE.achievements.iter())
            .filter(|it| new.achievements.contains(it.id) && !old.achievements.contains(it.id));
        self.notices.extend(reached.map(Notice::Milestone).chain(won.map(Notice::Achievement)));
        self.rebuild();
    }

    /// Forgets all that the club does not hold.
    fn reload(&mut self, save: Save) {
        self.is_backlog_changed |= !self.queue.is_empty();
        self.queue.clear();
        self.chart.clear();
        (self.stored, self.play, self.ahead) = (save, None, 0);
        self.rebuild();
    }

    fn drop_order(&mut self, fault: Fault) {
        let dropped = self.take_players_command();
        self.notices.extend(dropped.map(|command| Notice::Undone(command, fault)));
    }

    fn take_players_command(&mut self) -> Option<Command> {
        self.order.take().map(|order| order.command).filter(|command| *command != Command::Return)
    }
}
