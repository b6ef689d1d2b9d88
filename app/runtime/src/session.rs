//! A screen's or a terminal's handle on the room that it is in.

use std::path::PathBuf;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender};
use plafee_p2p::StartError;
use plafee_room::{Intent, Notice, Stimulus};

use crate::StorageError;

#[derive(Debug)]
pub enum Event {
    Notice(Notice),
    /// Comes just before its match's [`Notice::Ended`].
    ReplaySaved(PathBuf),
    /// Something could not be stored. Play goes on.
    Warning(StorageError),
    /// The network could not start. Nothing follows.
    Failed(StartError),
}

/// Dropping it is [`Session::quit`].
pub struct Session {
    pub(crate) stimuli: UnboundedSender<Stimulus>,
    pub(crate) events: UnboundedReceiver<Event>,
}

impl Session {
    pub fn send(&self, intent: Intent) {
        self.stimulate(Stimulus::Intent(intent));
    }

    /// Disconnects and keeps the seat, where [`Intent::Leave`] gives it up. A host hands the room over.
    pub fn quit(&self) {
        self.stimulate(Stimulus::Quit);
    }

    pub fn try_next(&mut self) -> Option<Event> {
        self.events.try_recv().ok()
    }

    fn stimulate(&self, stimulus: Stimulus) {
        // A room that is over has already said so in an event.
        self.stimuli.unbounded_send(stimulus).ok();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.quit();
    }
}
