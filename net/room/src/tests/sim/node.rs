//! One device: its program, its disk, and all that its person has been told.

use std::sync::Arc;

use plafee_engines::{Bytes, Choice, Millis, Names};
use serde_json::Value;

use super::Id;
use crate::{
    Bots, JournalWrite, MatchResult, Memory, Notice, Peer, PeerKey, Profile, Record, Refusal,
    Replay, RoomError, TableView,
};

pub(crate) struct Node {
    pub(crate) key: PeerKey,
    pub(crate) profile: Profile,
    pub(crate) peer: Option<Peer>,
    /// Rises at each restart, so that what was on its way to the old program is lost.
    pub(super) life: u32,
    pub(crate) is_announced: bool,
    pub(super) bots: Bots,
    pub(crate) journal: Option<Bytes>,
    pub(super) synced: usize,
    /// An append is synced only after its frames have left.
    owes_sync: bool,
    pub(crate) replays: Vec<Replay>,
    pub(crate) notices: Vec<Notice>,
    /// Every whole message that has reached it.
    pub(crate) traffic: Vec<Bytes>,
    /// One way, to the middle of the network.
    pub(crate) delay: Millis,
    /// Only peers on one island reach each other.
    pub(crate) island: u8,
    pub(crate) frozen_until: Millis,
}

impl Node {
    pub(super) fn new(id: Id, profile: Profile) -> Self {
        Self {
            key: PeerKey([id as u8 + 1; 32]),
            profile,
            peer: None,
            life: 0,
            is_announced: false,
            bots: Bots::default(),
            journal: None,
            synced: 0,
            owes_sync: false,
            replays: Vec::new(),
            notices: Vec::new(),
            traffic: Vec::new(),
            delay: 10,
            island: 0,
            frozen_until: 0,
        }
    }

    pub(super) fn store(&mut self, write: JournalWrite) {
        let is_append = matches!(write, JournalWrite::Append { .. });
        self.owes_sync = !matches!(write, JournalWrite::Append { sync: false, .. });
        match write {
            JournalWrite::Replace(bytes) => self.journal = Some(bytes),
            JournalWrite::Append { bytes, .. } => {
                self.journal.as_mut().expect("a snapshot comes first").extend(bytes)
            }
            JournalWrite::Remove => self.journal = None,
        }
        if !is_append {
            self.finish_sync();
        }
    }

    pub(super) fn finish_sync(&mut self) {
        if std::mem::take(&mut self.owes_sync) {
            self.synced = self.journal.as_ref().map_or(0, Vec::len);
        }
    }

    pub(crate) fn memory(&self) -> Option<&Memory> {
        self.peer.as_ref()?.guest.memory()
    }

    fn latest<'a, T>(&'a self, pick: impl Fn(&'a Notice) -> Option<T>) -> Option<T> {
        self.notices.iter().rev().find_map(pick)
    }

    pub(crate) fn has(&self, notice: &Notice) -> bool {
        self.notices.contains(notice)
    }

    pub(crate) fn is_in(&self) -> bool {
        let is_attached = |notice: &Notice| match notice {
            Notice::Joined { .. } => Some(true),
            Notice::HostLost | Notice::Closed(_) => Some(false),
            _ => None,
        };
        self.latest(is_attached) == Some(true)
    }

    #[track_caller]
    pub(crate) fn record(&self) -> &Record {
        self.latest(|notice| if let Notice::Room(record) = notice { Some(record) } else { None })
            .expect("it has entered")
    }

    pub(crate) fn try_table(&self) -> Option<&Arc<TableView>> {
        self.latest(|notice| match notice {
            Notice::Table(table) | Notice::TableRestated(table) => Some(table),
            _ => None,
        })
    }

    #[track_caller]
    pub(crate) fn table(&self) -> &Arc<TableView> {
        self.try_table().expect("a match has begun")
    }

    pub(crate) fn step(&self) -> Option<u32> {
        self.try_table().map(|table| table.step)
    }

    pub(crate) fn is_prompted(&self) -> bool {
        self.try_table().is_some_and(|table| table.prompt.is_some())
    }

    pub(crate) fn view(&self) -> Value {
        self.table().game.view_json(&self.table().view).unwrap()
    }

    pub(crate) fn legal(&self) -> Vec<Choice> {
        self.table().game.legal(&self.table().view, Names(&[])).unwrap()
    }

    pub(crate) fn results(&self) -> Vec<&MatchResult> {
        self.notices
            .iter()
            .filter_map(
                |notice| if let Notice::Ended(result) = notice { Some(&**result) } else { None },
            )
            .collect()
    }

    pub(crate) fn refusals(&self) -> Vec<Refusal> {
        self.notices
            .iter()
            .filter_map(
                |notice| if let Notice::Refused(why) = notice { Some(why.clone()) } else { None },
            )
            .collect()
    }

    pub(crate) fn chat(&self) -> Vec<String> {
        let line = |notice: &Notice| {
            if let Notice::Chat(line) = notice {
                Some(format!("{}: {}", line.name, line.text))
            } else {
                None
            }
        };
        self.notices.iter().filter_map(line).collect()
    }

    /// The new host, its epoch and the moves undone, for each change that was announced.
    pub(crate) fn host_changes(&self) -> Vec<(PeerKey, u32, u32)> {
        let change = |notice: &Notice| match *notice {
            Notice::HostChanged { host, epoch, undone, .. } => Some((host, epoch, undone)),
            _ => None,
        };
        self.notices.iter().filter_map(change).collect()
    }

    pub(crate) fn closed(&self) -> Option<Result<(), RoomError>> {
        if let Notice::Closed(end) = self.notices.last()? { Some(end.clone()) } else { None }
    }

    pub(super) fn describe(&self) -> String {
        let room =
            self.memory().map(|Memory { record, .. }| (record.host, record.epoch, record.stage));
        let last = format!("{:?}", self.notices.last());
        format!(
            "running {}, in {}, {room:?}, step {:?}, last {last:.160}",
            self.peer.is_some(),
            self.is_in(),
            self.step()
        )
    }
}
