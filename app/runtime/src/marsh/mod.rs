//! Clickerz on this device. The marsh runs outside the paint loop, for as long as the app is open.

mod clock;
mod rounds;
#[cfg(test)]
mod tests;
mod vault;

use std::mem;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures::channel::mpsc::{UnboundedSender, unbounded};
use plafee_club::ClubError;
use plafee_engines::Millis;
use plafee_engines::clickerz::{
    Amount, Cabinet, Command, Fault, Item, Marsh, Notice, SaveError, Status,
};

use self::clock::Clock;
use self::rounds::Rounds;
use self::vault::Owner;
use crate::{Membership, StorageError, platform};

/// Keeps the marsh of whoever is signed in, or else the practice marsh. A marsh that has been
/// entered on this device runs from the start. Dropping the keeper saves it.
pub struct MarshKeeper {
    shared: Arc<Shared>,
    nudges: UnboundedSender<()>,
    task: Option<platform::Task>,
}

/// The marsh at one moment.
#[derive(Clone, Debug)]
pub struct MarshView {
    pub is_practice: bool,
    pub marsh: Option<Marsh>,
    pub status: Status,
    /// Why the last request got no answer.
    pub trouble: Option<MarshTrouble>,
    pub unsaved: Millis,
}

#[derive(Clone, Debug)]
pub enum MarshTrouble {
    Club(ClubError),
    Save(SaveError),
    File(Arc<StorageError>),
}

#[derive(Debug)]
pub enum MarshNews {
    Notice(Notice),
    /// Someone has signed in or out, so what follows is about another marsh.
    Changed {
        leaves_practice: bool,
    },
    Warning(StorageError),
}

struct Shared {
    membership: Membership,
    wake: Box<dyn Fn() + Send + Sync>,
    state: Mutex<State>,
}

struct State {
    clock: Clock,
    owner: Owner,
    is_entered: bool,
    cabinet: Option<Cabinet>,
    /// The player has clicked or bought since the last snapshot.
    is_touched: bool,
    trouble: Option<MarshTrouble>,
    news: Vec<MarshNews>,
}

impl Shared {
    /// With the marsh brought up to now.
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let now = state.clock.now();
        state.cabinet.iter_mut().for_each(|cabinet| cabinet.tick(now));
        state
    }

    fn has_changed_hands(&self) -> bool {
        let owner = Owner::of(&self.membership.standing());
        owner != self.state().owner
    }

    fn tell(&self, news: MarshNews) {
        self.state().news.push(news);
        (self.wake)();
    }
}

impl MarshKeeper {
    pub(crate) fn start(
        membership: Membership,
        practice: PathBuf,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let state = Mutex::new(State {
            clock: Clock::start(),
            owner: Owner::of(&membership.standing()),
            is_entered: false,
            cabinet: None,
            is_touched: false,
            trouble: None,
            news: Vec::new(),
        });
        let shared = Arc::new(Shared { membership, wake: Box::new(wake), state });
        let (nudges, nudged) = unbounded();
        let rounds = Rounds { shared: shared.clone(), nudged, practice };
        Self { shared, nudges, task: Some(platform::spawn_room(|| rounds.run())) }
    }

    /// Call it whenever the membership may have changed.
    pub fn take_news(&self) -> Vec<MarshNews> {
        if self.shared.has_changed_hands() {
            self.nudge();
        }
        mem::take(&mut self.shared.state().news)
    }

    pub fn view(&self) -> MarshView {
        let state = self.shared.state();
        let cabinet = state.cabinet.as_ref();
        MarshView {
            is_practice: state.owner == Owner::Device,
            marsh: cabinet.and_then(Cabinet::marsh).cloned(),
            status: cabinet.map_or(Status::Opening, Cabinet::status),
            trouble: state.trouble.clone(),
            unsaved: cabinet.map_or(0, Cabinet::unsaved),
        }
    }

    /// The run's age and total, at moments since the app opened.
    pub fn chart(&self) -> Vec<(Millis, f64)> {
        self.shared.state().cabinet.as_ref().map_or_else(Vec::new, |it| it.chart().to_vec())
    }

    /// Starts the marsh if there is none, and takes it back from any other device.
    pub fn enter(&self) {
        let mut state = self.shared.state();
        state.is_entered = true;
        state.cabinet.iter_mut().for_each(Cabinet::take_over);
        self.nudge();
    }

    /// The marsh is saved, and runs on.
    pub fn leave(&self) {
        self.shared.state().is_entered = false;
        self.save();
    }

    pub fn save(&self) {
        self.shared.state().cabinet.iter_mut().for_each(Cabinet::flush);
        self.nudge();
    }

    /// What the click gives, or `None` if it is ignored.
    pub fn click(&self) -> Option<f64> {
        self.touch(Cabinet::click)?
    }

    pub fn buy(&self, item: Item, amount: Amount) -> Result<u32, Fault> {
        self.touch(|cabinet| cabinet.buy(item, amount)).ok_or(Fault::Waiting)?
    }

    /// A notice will say how it ended.
    pub fn command(&self, command: Command) -> Result<(), Fault> {
        let placed = self.touch(|cabinet| cabinet.command(command));
        self.nudge();
        placed.ok_or(Fault::Waiting)?
    }

    fn touch<T>(&self, act: impl FnOnce(&mut Cabinet) -> T) -> Option<T> {
        let mut state = self.shared.state();
        state.is_touched = true;
        state.cabinet.as_mut().map(act)
    }

    fn nudge(&self) {
        // The rounds stop only when this keeper is dropped.
        self.nudges.unbounded_send(()).ok();
    }
}

impl Drop for MarshKeeper {
    fn drop(&mut self) {
        self.nudges.close_channel();
        self.task.take().into_iter().for_each(platform::Task::wait);
    }
}
