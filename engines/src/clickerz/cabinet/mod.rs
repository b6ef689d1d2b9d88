//! The game as a device runs it. Play goes on at once, and its snapshots follow to the club.

mod backlog;
mod sync;

use std::collections::VecDeque;
use std::mem;

pub use backlog::Backlog;
use backlog::Queued;

use super::balance::SECOND;
use super::play::Play;
use super::{Achievement, Amount, Away, BALANCE, Command, Fault, Item, Marsh, Milestone, Save};
use crate::Millis;

/// A longer silence is a sleep. A hidden browser tab is woken once a minute.
const LONGEST_TICK: Millis = 90 * SECOND;
/// A day of snapshots. Past it the marsh waits, and the time is paid as offline.
const LONGEST_QUEUE: usize = 2880;
/// An achievement is sent for without waiting for the next save, but no more often than this.
const SHORTEST_HURRY: Millis = 2 * SECOND;
const CHART_POINTS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is no marsh yet.
    Opening,
    Playing,
    /// The marsh stands still until the club has answered, most often to a command.
    Waiting,
    /// Another device has the marsh, until [`Cabinet::take_over`].
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Returned(Away),
    Achievement(&'static Achievement),
    Milestone(&'static Milestone),
    Done(Command),
    /// The command was not carried out.
    Undone(Command, Fault),
    /// The club refused a snapshot, so the marsh is back at its last save.
    Reloaded(Fault),
}

/// A command that waits for the snapshots before it.
#[derive(Clone, Debug)]
struct Order {
    command: Command,
    key: String,
    /// Once it is, only an answer tells what the marsh has become.
    is_sent: bool,
}

/// Its driver calls [`tick`](Self::tick) at least once a minute and before each intent, with a
/// clock that never goes back. It sends each [`request`](Self::request), and follows it with
/// [`answered`](Self::answered) or [`failed`](Self::failed).
#[derive(Clone, Debug)]
pub struct Cabinet {
    now: Millis,
    next_key: u64,
    /// What the club last said that it holds.
    stored: Save,
    queue: VecDeque<Queued>,
    /// The stored save, then the queue, then what is being played.
    play: Option<Play>,
    order: Option<Order>,
    is_elsewhere: bool,
    /// While a request is out: how much was unsaved when it left.
    in_flight: Option<Millis>,
    failures: u32,
    retry_at: Millis,
    /// How far a fast clock has taken the marsh past the club's time. It slows down to make it up.
    ahead: Millis,
    is_backlog_changed: bool,
    notices: Vec<Notice>,
    chart: Vec<(Millis, f64)>,
}

impl Cabinet {
    /// `random` tells this cabinet's retry keys from any other's.
    pub fn new(random: u64, backlog: Option<Backlog>, now: Millis) -> Self {
        let (stored, queue) = backlog.map(|it| (it.save, it.queue)).unwrap_or_default();
        let mut cabinet = Self {
            now,
            next_key: random,
            stored,
            queue,
            play: None,
            order: None,
            is_elsewhere: false,
            in_flight: None,
            failures: 0,
            retry_at: now,
            ahead: 0,
            is_backlog_changed: false,
            notices: Vec::new(),
            chart: Vec::new(),
        };
        if !cabinet.queue.is_empty() {
            cabinet.rebuild();
        }
        cabinet
    }

    pub fn marsh(&self) -> Option<&Marsh> {
        self.play.as_ref().map(|play| &play.marsh)
    }

    pub fn status(&self) -> Status {
        if self.is_elsewhere {
            Status::Elsewhere
        } else if self.play.is_none() {
            Status::Opening
        } else if self.order.is_some() || self.queue.len() >= LONGEST_QUEUE {
            Status::Waiting
        } else {
            Status::Playing
        }
    }

    /// Whether the last request got no answer.
    pub fn is_cut_off(&self) -> bool {
        self.failures > 0
    }

    /// The play that the club has not confirmed.
    pub fn unsaved(&self) -> Millis {
        let open = self.play.as_ref().map_or(0, |play| play.open.played);
        open + self.queue.iter().map(|queued| queued.snapshot.played).sum::<Millis>()
    }

    /// The run's age and total, at moments that this cabinet has seen.
    pub fn chart(&self) -> &[(Millis, f64)] {
        &self.chart
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    pub fn tick(&mut self, now: Millis) {
        let mut left = now.saturating_sub(mem::replace(&mut self.now, now));
        if left > LONGEST_TICK {
            // The club's answer will tell how long the sleep really was.
            self.retry_at = now;
            if let Some(play) = self.playing() {
                play.pass(1);
            }
            return self.flush();
        }
        let made_up = self.ahead.min(left / 2);
        self.ahead -= made_up;
        left -= made_up;
        let is_idle = self.queue.is_empty();
        while let Some(play) = self.playing().filter(|_| left > 0) {
            let step = left.min(BALANCE.save_every - play.open.played);
            play.pass(step);
            left -= step;
            let played = play.open.played;
            let may_hurry = is_idle && played >= SHORTEST_HURRY;
            if played == BALANCE.save_every || (may_hurry && play.marsh.due().next().is_some()) {
                self.flush();
            }
        }
        self.plot();
    }

    /// What the click gives, or None if it is ignored.
    pub fn click(&mut self) -> Option<f64> {
        self.playing()?.click()
    }

    /// Returns how many were bought.
    pub fn buy(&mut self, item: Item, amount: Amount) -> Result<u32, Fault> {
        let play = self.playing().ok_or(Fault::Waiting)?;
        let count = play.buy(item, amount)?;
        if play.open.purchases.len() == BALANCE.most_purchases {
            self.flush();
        }
        Ok(count)
    }

    /// A notice will say how it ended.
    pub fn command(&mut self, command: Command) -> Result<(), Fault> {
        if self.is_cut_off() {
            return Err(Fault::Waiting);
        }
        self.playing().ok_or(Fault::Waiting)?.marsh.check(&command)?;
        self.place(command);
        Ok(())
    }

    /// Queues what has been played so far, as on leaving.
    pub fn flush(&mut self) {
        if let Some(snapshot) = self.play.as_mut().and_then(Play::close) {
            let key = self.new_key();
            self.queue.push_back(Queued { key, snapshot });
            self.is_backlog_changed = true;
        }
    }

    /// Takes the marsh back from another device.
    pub fn take_over(&mut self) {
        if mem::take(&mut self.is_elsewhere) {
            self.play = None;
        }
    }

    fn playing(&mut self) -> Option<&mut Play> {
        let is_playing = self.status() == Status::Playing;
        self.play.as_mut().filter(|_| is_playing)
    }

    fn place(&mut self, command: Command) {
        self.flush();
        self.order = Some(Order { command, key: self.new_key(), is_sent: false });
    }

    fn new_key(&mut self) -> String {
        self.next_key = self.next_key.wrapping_add(1);
        format!("{:016x}", self.next_key)
    }

    fn rebuild(&mut self) {
        let mut marsh = Marsh::new(self.stored.clone());
        self.queue.iter().for_each(|queued| marsh.replay(&queued.snapshot));
        if let Some(play) = &mut self.play {
            marsh.replay(&play.open);
            play.marsh = marsh;
        } else {
            self.play = Some(Play::new(marsh));
        }
    }

    fn plot(&mut self) {
        let Some(save) = self.marsh().map(Marsh::save) else { return };
        let (age, total) = (save.saved_at.saturating_sub(save.started_at), save.run_total);
        if self.chart.last().is_some_and(|&(_, last)| total < last / 2.0) {
            self.chart.clear();
        }
        let span = self.chart.first().map_or(0, |&(first, _)| age.saturating_sub(first));
        let step = (span / CHART_POINTS).max(SECOND);
        if self.chart.last().is_none_or(|&(last, _)| age >= last + step) {
            if self.chart.len() as u64 >= 2 * CHART_POINTS {
                self.chart.dedup_by_key(|(age, _)| *age / step);
            }
            self.chart.push((age, total));
        }
    }
}
