//! Following a host: believing nothing unchecked, and telling the person.

use std::sync::Arc;

use plafee_engines::{Malformed, tidy};

use super::{Attachment, Guest};
use crate::io::{Effect, Io};
use crate::memory::{Change, Memory};
use crate::record::{MAX_MEMBERS, clean_name};
use crate::sealed::MatchCopy;
use crate::wire::{Down, Up};
use crate::{ChatLine, LinkId, MAX_CHAT, Notice, PeerKey, Record, Refusal, TableView};

/// What one batch has done so far.
struct Batch {
    link: LinkId,
    host: PeerKey,
    /// The host and epoch that this guest followed before it.
    former: Option<(PeerKey, u32)>,
    is_welcome: bool,
    undone: u32,
}

impl Guest {
    /// An error means that the host has broken the protocol.
    pub(super) fn follow(
        &mut self,
        io: &mut Io,
        link: LinkId,
        host: PeerKey,
        messages: Vec<Down>,
    ) -> Result<(), Malformed> {
        let former = self.record().map(|record| (record.host, record.epoch));
        let mut batch = Batch { link, host, former, is_welcome: false, undone: 0 };
        let first_notice = io.effects.len();
        for message in messages {
            if self.follows(link) {
                self.take(io, &mut batch, message)?;
            }
        }
        let Some(memory) = &self.memory else { return Ok(()) };

        // These lead the batch's other notices, though only its end tells what they say.
        let Record { host, epoch, .. } = memory.record;
        let changed =
            Notice::HostChanged { host, seat: memory.seat_of(host), epoch, undone: batch.undone };
        let joined = Notice::Joined { seat: memory.seat_of(io.me), route: io.route(link) };
        let room = batch.is_welcome.then(|| Notice::Room(Arc::new(memory.record.clone())));
        let news = [
            room,
            batch.is_welcome.then_some(joined),
            self.host_has_changed(&batch).then_some(changed),
        ];
        io.effects
            .splice(first_notice..first_notice, news.into_iter().flatten().map(Effect::Notice));

        if !memory.record.stage.has_match() {
            self.drop_running_match(io);
        }
        if batch.is_welcome {
            self.unanswered.iter().for_each(|(counter, act)| {
                io.up(link, Up::Act { counter: *counter, act: act.clone() })
            });
            self.unheard.drain(..).for_each(|intent| io.up(link, Up::Request(intent)));
        }
        self.unheard.clear();
        Ok(())
    }

    fn host_has_changed(&self, batch: &Batch) -> bool {
        batch.former.is_some_and(|former| {
            self.record().is_some_and(|record| (record.host, record.epoch) != former)
        })
    }

    fn take(&mut self, io: &mut Io, batch: &mut Batch, message: Down) -> Result<(), Malformed> {
        match message {
            Down::Queued | Down::Parked { .. } => {}
            Down::Challenge { .. } | Down::Elsewhere { .. } | Down::Rival(_) => {
                return Err(Malformed);
            }
            Down::Welcome(record) | Down::Record(record)
                if record.host != batch.host || !record.is_sound_for(io.me) =>
            {
                return Err(Malformed);
            }
            Down::Welcome(record) => self.enter(batch, *record),
            Down::Record(record) => {
                self.record().filter(|ours| ours.id == record.id).ok_or(Malformed)?;
                io.notice(Notice::Room(Arc::new((*record).clone())));
                self.change(Change::Record(record));
            }
            Down::Tally(tally) => {
                let record = tally.applied_to(self.record().ok_or(Malformed)?);
                self.take(io, batch, Down::Record(Box::new(record)))?;
            }
            Down::Delays(delays) => {
                io.notice(Notice::Delays(delays.into_iter().take(MAX_MEMBERS).collect()))
            }
            Down::Chat { number, line } => {
                self.last_chat = number;
                let text = tidy(&line.text).chars().take(MAX_CHAT).collect();
                io.notice(Notice::Chat(ChatLine {
                    from: line.from,
                    name: clean_name(&line.name),
                    text,
                }));
            }
            Down::Deal { attempt } => self.commit(io, batch.link, attempt),
            Down::Header { attempt, header } => self.reveal(io, batch.link, attempt, &header)?,
            Down::Match { header, seat_secrets, share, last_counter } => {
                self.hold(
                    io,
                    MatchCopy { header: *header, seat_secrets, log: Vec::new(), ending: None },
                    share,
                    last_counter,
                )?;
            }
            Down::Secret(secret) => {
                self.held()
                    .filter(|held| held.copy.header.host_commitment == secret.commitment())
                    .ok_or(Malformed)?;
                self.change(Change::Secret(secret));
            }
            Down::Log { from, entries } => {
                let is_announced = self.host_has_changed(batch);
                batch.undone += self.extend_log(io, is_announced, from as usize, entries)?;
            }
            Down::View { view, events, prompt, status } => {
                self.see(io, view, events, prompt, status)?
            }
            Down::Status(status) => {
                let table = Arc::new(TableView {
                    status,
                    events: Vec::new(),
                    ..self.table.as_deref().ok_or(Malformed)?.clone()
                });
                io.notice(Notice::TableRestated(self.table.insert(table).clone()));
            }
            Down::Verdict { counter, refusal } => self.hear_verdict(io, counter, refusal),
            Down::Refused(refusal) => io.notice(Notice::Refused(refusal)),
            Down::Ended(ending) => self.end_match(io, *ending)?,
            Down::Handover { heir } => {
                io.close(batch.link);
                if heir == io.me {
                    self.attachment = Attachment::Heir;
                }
            }
            Down::Denied(denial) => self.close(io, Err(denial.into())),
            Down::Closed => self.close(io, Ok(())),
        }
        Ok(())
    }

    fn enter(&mut self, batch: &mut Batch, record: Record) {
        (batch.is_welcome, self.has_entered) = (true, true);
        if batch.former != Some((record.host, record.epoch)) {
            self.last_chat = 0;
        }
        if self.record().is_some_and(|ours| ours.id == record.id) {
            self.change(Change::Record(Box::new(record)));
        } else {
            batch.former = None;
            self.memory = Some(Memory { first_code: record.code, record, held: None });
            self.journal.start_afresh();
        }
    }

    fn hear_verdict(&mut self, io: &mut Io, counter: u32, refusal: Option<Refusal>) {
        let Some(at) = self.unanswered.iter().position(|(sent, _)| *sent == counter) else {
            return;
        };
        self.unanswered.remove(at);
        if let Some(refusal) = refusal {
            io.notice(Notice::Refused(refusal));
            if let Some(table) = self.table.clone().filter(|_| self.autoplay.is_some()) {
                self.show_autoplay(io, &table, Vec::new());
            }
        }
    }
}
