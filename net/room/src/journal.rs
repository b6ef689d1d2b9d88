//! A [`Memory`] as a file that can be cut at any byte: a snapshot, then checksummed batches of changes.

use plafee_engines::{Bytes, decode, encode};
use thiserror::Error;

use crate::PeerKey;
use crate::memory::{Change, Memory};

const MAGIC: &[u8] = b"PLAFEE journal\n";
const FORMAT_VERSION: u8 = 1;
const CHECKSUM: usize = 8;

/// In bytes. The longest match, with its evidence, takes less than half.
pub const MAX_JOURNAL_SIZE: usize = 64 << 20;
/// Appended changes may outweigh their snapshot by this much before a new one replaces them.
const SLACK: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JournalWrite {
    /// Replace the file atomically, and sync it.
    Replace(Bytes),
    Append {
        bytes: Bytes,
        sync: bool,
    },
    /// There is no room to return to.
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum JournalError {
    #[error("it is no PLAFEE journal, or is damaged from its start")]
    Damaged,
    #[error("it was written by another version of PLAFEE")]
    OtherVersion,
    #[error("it belongs to another identity")]
    OtherPerson,
}

fn framed(body: &[u8]) -> Bytes {
    [&(body.len() as u32).to_le_bytes(), &blake3::hash(body).as_bytes()[..CHECKSUM], body].concat()
}

/// The first whole record of `bytes`, which then start after it.
fn unframed<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (checksum, rest) = rest.split_at_checked(CHECKSUM)?;
    let (body, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *bytes = rest;
    blake3::hash(body).as_bytes().starts_with(checksum).then_some(body)
}

#[cfg(any(test, fuzzing))]
pub(crate) fn with_true_checksums(bytes: &[u8]) -> Bytes {
    let (start, mut rest) = bytes.split_at(bytes.len().min(MAGIC.len() + 1));
    let mut mended = start.to_vec();
    while let Some((length, after)) = rest.split_first_chunk()
        && let Some(after) = after.get(CHECKSUM..)
    {
        let body;
        (body, rest) = after.split_at(after.len().min(u32::from_le_bytes(*length) as usize));
        mended.extend(framed(body));
    }
    mended
}

impl Memory {
    /// Reads `me`'s journal up to its last whole record.
    pub fn from_journal(bytes: &[u8], me: PeerKey) -> Result<Self, JournalError> {
        let (&version, mut rest) =
            bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first).ok_or(JournalError::Damaged)?;
        if version != FORMAT_VERSION {
            return Err(JournalError::OtherVersion);
        }
        let snapshot = unframed(&mut rest).ok_or(JournalError::Damaged)?;
        let mut memory: Self = decode(snapshot).map_err(|_| JournalError::OtherVersion)?;
        while let Some(changes) =
            unframed(&mut rest).and_then(|body| decode::<Vec<Change>>(body).ok())
        {
            changes.into_iter().for_each(|change| memory.apply(change));
        }
        if memory.record.member(me).is_none() {
            return Err(JournalError::OtherPerson);
        }
        if !memory.record.is_sound_for(me)
            || memory.held.as_ref().is_some_and(|held| !held.copy.is_sound(&memory.record))
        {
            return Err(JournalError::OtherVersion);
        }
        if let Some(held) = &mut memory.held {
            held.evidence.forgetful = true;
        }
        Ok(memory)
    }

    fn snapshot(&self) -> Bytes {
        let held = self.held.as_ref().filter(|_| !self.is_confidential());
        [MAGIC, &[FORMAT_VERSION], &framed(&encode(&(&self.record, held, self.first_code)))]
            .concat()
    }
}

/// Gathers the changes of one input into one write.
#[derive(Default)]
pub(crate) struct Journal {
    unwritten: Vec<Change>,
    must_sync: bool,
    /// How many more bytes may be appended. `None` when the next write is a snapshot.
    room_left: Option<usize>,
}

impl Journal {
    /// Notes a change that is about to be made to `memory`. Of a confidential match nothing is written.
    pub(crate) fn note(&mut self, memory: &Memory, change: &Change) {
        match change {
            Change::Match(_) => self.start_afresh(),
            Change::Record(record) if record.epoch != memory.record.epoch => self.start_afresh(),
            Change::Record(_) => self.unwritten.push(change.clone()),
            _ if memory.is_confidential() => {}
            _ => self.unwritten.push(change.clone()),
        }
    }

    pub(crate) fn start_afresh(&mut self) {
        self.room_left = None;
    }

    /// Makes the next write reach the disk, as at the end of a round.
    pub(crate) fn sync(&mut self) {
        self.must_sync = true;
    }

    pub(crate) fn take_write(&mut self, memory: &Memory) -> Option<JournalWrite> {
        let sync = std::mem::take(&mut self.must_sync);
        if self.unwritten.is_empty() && self.room_left.is_some() {
            return None;
        }
        let bytes = framed(&encode(&std::mem::take(&mut self.unwritten)));
        self.room_left = self.room_left.and_then(|room| room.checked_sub(bytes.len()));
        if self.room_left.is_some() {
            return Some(JournalWrite::Append { bytes, sync });
        }
        let snapshot = memory.snapshot();
        self.room_left = Some(snapshot.len() + SLACK);
        Some(JournalWrite::Replace(snapshot))
    }
}
