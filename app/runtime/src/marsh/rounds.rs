//! The task that ticks the cabinet, stores its backlog and carries its requests.

use std::mem;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::UnboundedReceiver;
use futures::future::{Either, select};
use futures_timer::Delay;
use plafee_engines::Millis;
use plafee_engines::clickerz::{Cabinet, Fault, Notice, Reply, Request, Verdict};

use super::clock::calendar;
use super::vault::{Owner, Vault};
use super::{MarshNews, MarshTrouble, Shared};
use crate::platform;

const ROUND: Duration = Duration::from_secs(1);
/// How long a closing app waits for its last snapshot to be taken.
const FAREWELL: Duration = Duration::from_secs(2);
/// A file costs the club nothing, and a tab closes without warning.
const PRACTICE_SAVE: Millis = 5_000;

pub(super) struct Rounds {
    pub(super) shared: Arc<Shared>,
    pub(super) nudged: UnboundedReceiver<()>,
    pub(super) practice: PathBuf,
}

enum End {
    ChangedHands,
    Closed,
}

impl Rounds {
    pub(super) async fn run(mut self) {
        loop {
            let mut vault = Vault::of(&self.shared.membership, &self.practice);
            self.hand_to(&vault.owner);
            let Err(end) = self.keep(&mut vault).await;
            self.shared.state().cabinet.iter_mut().for_each(Cabinet::flush);
            // An account that has signed out can send nothing: its backlog waits for its return.
            if vault.owner == Owner::Device || matches!(end, End::Closed) {
                select(pin!(self.drain(&mut vault)), Delay::new(FAREWELL)).await;
            }
            self.store(&mut vault);
            if matches!(end, End::Closed) {
                return;
            }
        }
    }

    fn hand_to(&self, owner: &Owner) {
        let mut state = self.shared.state();
        let earlier = mem::replace(&mut state.owner, owner.clone());
        (state.cabinet, state.trouble) = (None, None);
        drop(state);
        if earlier != *owner {
            let leaves_practice = earlier == Owner::Device && platform::exists(&self.practice);
            self.shared.tell(MarshNews::Changed { leaves_practice });
        }
    }

    async fn keep(&mut self, vault: &mut Vault) -> Result<std::convert::Infallible, End> {
        let backlog = loop {
            if vault.is_used() || self.shared.state().is_entered {
                match vault.backlog() {
                    Ok(backlog) => break backlog,
                    Err(trouble) => self.shared.state().trouble = Some(trouble),
                }
            }
            self.nudge().await?;
        };
        let (random, now) =
            (getrandom::u64().unwrap_or_else(|_| calendar()), self.shared.state().clock.now());
        self.shared.state().cabinet = Some(Cabinet::new(random, backlog, now));

        let mut is_first = true;
        loop {
            let Some(request) = self.next_request(vault) else {
                if let Either::Left((nudge, _)) =
                    select(pin!(self.nudge()), Delay::new(ROUND)).await
                {
                    nudge?;
                }
                continue;
            };
            let mut is_closed = false;
            let answer = match select(pin!(vault.answer(&request)), pin!(self.end())).await {
                Either::Left((answer, _)) => answer,
                // The cabinet sends nothing more until this request has its answer.
                Either::Right((End::Closed, answer)) => {
                    is_closed = true;
                    match select(answer, Delay::new(FAREWELL)).await {
                        Either::Left((answer, _)) => answer,
                        Either::Right(_) => return Err(End::Closed),
                    }
                }
                Either::Right((end, _)) => return Err(end),
            };
            // The backlog is from before another device played, and that one may be long closed.
            let is_outdated = answer
                .as_ref()
                .is_ok_and(|reply| mem::take(&mut is_first) && reply.verdict == Verdict::Stale);
            self.settle(answer, is_outdated && !is_closed);
            if is_closed {
                return Err(End::Closed);
            }
        }
    }

    async fn drain(&self, vault: &mut Vault) {
        while let Some(request) = self.next_request(vault) {
            self.settle(vault.answer(&request).await, false);
        }
    }

    async fn nudge(&mut self) -> Result<(), End> {
        self.nudged.next().await.ok_or(End::Closed)?;
        if self.shared.has_changed_hands() { Err(End::ChangedHands) } else { Ok(()) }
    }

    async fn end(&mut self) -> End {
        loop {
            if let Err(end) = self.nudge().await {
                return end;
            }
        }
    }

    /// Any snapshot in it is on the device's disk by the time that it is returned.
    fn next_request(&self, vault: &mut Vault) -> Option<Request> {
        let request = {
            let state = &mut *self.shared.state();
            let cabinet = state.cabinet.as_mut()?;
            let is_due = vault.owner == Owner::Device && cabinet.unsaved() >= PRACTICE_SAVE;
            if is_due && mem::take(&mut state.is_touched) {
                cabinet.flush();
            }
            cabinet.request()
        };
        self.store(vault);
        request
    }

    fn store(&self, vault: &mut Vault) {
        let backlog = self.shared.state().cabinet.as_mut().and_then(Cabinet::take_backlog);
        backlog.iter().for_each(|backlog| vault.store_backlog(backlog));
        vault.warnings.drain(..).for_each(|fault| self.shared.tell(MarshNews::Warning(fault)));
    }

    /// A save that changes nothing on screen wakes nobody.
    fn settle(&self, answer: Result<Reply, MarshTrouble>, takes_over: bool) {
        let mut guard = self.shared.state();
        let state = &mut *guard;
        let Some(cabinet) = &mut state.cabinet else { return };
        let before = (cabinet.status(), cabinet.is_cut_off());
        state.trouble = answer.as_ref().err().cloned();
        match answer {
            Ok(reply) => cabinet.answered(reply),
            Err(_) => cabinet.failed(),
        }
        if takes_over {
            cabinet.take_over();
            // The backlog has been dropped, and it may have been hours of play.
            state.news.push(MarshNews::Notice(Notice::Reloaded(Fault::Waiting)));
        }
        state.news.extend(cabinet.take_notices().into_iter().map(MarshNews::Notice));
        let is_news = !state.news.is_empty() || before != (cabinet.status(), cabinet.is_cut_off());
        drop(guard);
        if is_news {
            (self.shared.wake)();
        }
    }
}
