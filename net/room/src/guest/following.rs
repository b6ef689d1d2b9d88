//! Following a host: believing nothing unchecked, keeping the evidence, and telling the person.

use std::sync::Arc;

use plafee_engines::{Bytes, Malformed, Millis, Prompt, tidy};

use super::{Attachment, Guest};
use crate::audit::{Evidence, Shown};
use crate::deal::{Header, Secret};
use crate::io::{Effect, Io};
use crate::memory::{Change, HeldMatch, Memory};
use crate::puppet::Puppet;
use crate::record::{MAX_MEMBERS, clean_name};
use crate::sealed::{Ending, MAX_LOG_SIZE, MatchCopy, Seal, Sealed, Share, seat_of};
use crate::wire::{Down, Up};
use crate::{
    Audit, ChatLine, LinkId, MAX_CHAT, MatchId, MatchResult, Notice, PeerKey, Record, Refusal,
    Replay, TableStatus, TableView,
};

/// Two honest forms of a step's view exist, with and without events. A third already proves a lie.
const VIEWS_KEPT_PER_STEP: usize = 3;

/// A pause this long marks the end of a round, where the journal is synced.
const ROUND_PAUSE: Millis = 3_000;

/// This guest's part in the deal under way.
pub(super) struct Contribution {
    attempt: u32,
    secret: Secret,
    revealed_for: Option<MatchId>,
}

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
            Down::Log { from, entries } => self.extend_log(io, batch, from as usize, entries)?,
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

    fn held(&self) -> Option<&HeldMatch> {
        self.memory.as_ref()?.held.as_ref()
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

    fn commit(&mut self, io: &mut Io, link: LinkId, attempt: u32) {
        let secret = Secret(io.rng.seed());
        let earlier =
            self.contribution.replace(Contribution { attempt, secret, revealed_for: None });
        // A host that has seen the reveals could restart until it likes the deck, so no restart goes unseen.
        if earlier.is_some_and(|earlier| earlier.revealed_for.is_some()) {
            io.notice(Notice::DealRestarted);
        }
        io.up(link, Up::Commit { attempt, commitment: secret.commitment() });
    }

    /// Reveals once, and only for a header that binds the host and holds this guest's commitment.
    fn reveal(
        &mut self,
        io: &mut Io,
        link: LinkId,
        attempt: u32,
        header: &Header,
    ) -> Result<(), Malformed> {
        let mine = self
            .contribution
            .as_mut()
            .filter(|mine| mine.attempt == attempt && mine.revealed_for.is_none());
        let mine = mine.filter(|_| header.is_sound()).ok_or(Malformed)?;
        let seat = seat_of(&header.roster, io.me).ok_or(Malformed)?;
        if header.commitments[usize::from(seat)] != Some(mine.secret.commitment()) {
            return Err(Malformed);
        }
        mine.revealed_for = Some(header.id());
        io.up(link, Up::Reveal { attempt, secret: mine.secret });
        Ok(())
    }

    fn hold(
        &mut self,
        io: &mut Io,
        copy: MatchCopy,
        share: Option<Share>,
        last_counter: u32,
    ) -> Result<(), Malformed> {
        self.record().filter(|_| copy.header.is_sound()).ok_or(Malformed)?;
        let id = copy.header.id();
        if self.held().is_none_or(|held| held.copy.header.id() != id) {
            self.drop_running_match(io);
            self.forget_table(io);
            let contributed =
                self.contribution.take_if(|mine| mine.revealed_for == Some(id)).is_some();
            let seat = seat_of(&copy.header.roster, io.me);
            let evidence =
                Evidence { seat, contributed, forgetful: !contributed, ..Evidence::default() };
            self.change(Change::Match(Some(Box::new(HeldMatch {
                copy,
                share,
                secret: None,
                evidence,
            }))));
            self.counter = 0;
        }
        let held = self.held().ok_or(Malformed)?;
        let noted = held.evidence.moves.keys().next_back().copied().unwrap_or(0);
        self.log_size = held.copy.log.iter().map(Sealed::size).sum();
        self.counter = self.counter.max(noted).max(last_counter);
        Ok(())
    }

    fn drop_running_match(&mut self, io: &mut Io) {
        if self.memory.as_ref().is_some_and(|memory| memory.running().is_some()) {
            self.change(Change::Match(None));
            self.forget_table(io);
            io.notice(Notice::Abandoned);
        }
    }

    fn forget_table(&mut self, io: &mut Io) {
        self.table = None;
        self.autoplay.take().into_iter().for_each(|puppet| puppet.dismiss(io));
        self.unanswered.drain(..).for_each(|_| io.notice(Notice::Refused(Refusal::Stale)));
    }

    fn extend_log(
        &mut self,
        io: &mut Io,
        batch: &mut Batch,
        from: usize,
        mut entries: Vec<Sealed>,
    ) -> Result<(), Malformed> {
        let held = self.held().ok_or(Malformed)?;
        let overlap = held.copy.log.get(from..).ok_or(Malformed)?;
        let agreed =
            overlap.iter().zip(&entries).take_while(|(ours, theirs)| ours == theirs).count();
        let (kept, undone) = ((from + agreed) as u32, &overlap[agreed..]);
        let entries = entries.split_off(agreed);
        if undone.is_empty() && entries.is_empty() {
            return Ok(());
        }
        let size = |entries: &[Sealed]| entries.iter().map(Sealed::size).sum::<usize>();
        let (log_size, undone) =
            (self.log_size.saturating_sub(size(undone)) + size(&entries), undone.len() as u32);
        if log_size > 2 * MAX_LOG_SIZE {
            return Err(Malformed);
        }
        if held.copy.ending.is_some() {
            self.change(Change::Ending(None));
        }
        // Unannounced, a rewind leaves the evidence in place, and the audit will fail on it.
        if undone > 0 && self.host_has_changed(batch) {
            batch.undone += undone;
            self.change(Change::Undo { after: kept });
            self.forget_table(io);
        }
        self.log_size = log_size;
        self.change(Change::Log { from: kept, entries });
        Ok(())
    }

    fn see(
        &mut self,
        io: &mut Io,
        view: Bytes,
        events: Option<Vec<Bytes>>,
        prompt: Option<Prompt>,
        status: TableStatus,
    ) -> Result<(), Malformed> {
        let memory = self.memory.as_ref().ok_or(Malformed)?;
        let HeldMatch { copy, evidence, .. } = memory.held.as_ref().ok_or(Malformed)?;
        let (game, step, players) =
            (copy.header.game, copy.log.len() as u32, copy.players(&memory.record));
        game.check_view(&view)?;

        let shown = Shown::new(step, &view, events.as_deref());
        let at_this_step = evidence.shown.iter().rev().take_while(|earlier| earlier.step == step);
        let is_news = at_this_step.clone().count() < VIEWS_KEPT_PER_STEP
            && at_this_step.clone().all(|earlier| *earlier != shown);
        let table = Arc::new(TableView {
            id: self.table.as_ref().map_or_else(|| copy.header.id(), |table| table.id),
            game,
            settings: copy.header.settings.clone(),
            seat: seat_of(&players, io.me),
            players,
            step,
            view,
            events: events.unwrap_or_default(),
            prompt,
            status,
        });
        if is_news {
            self.change(Change::Shown(shown));
        }
        if status.pause_left.is_some_and(|left| left >= ROUND_PAUSE) {
            self.journal.sync();
        }
        self.show_autoplay(io, &table, table.events.clone());
        io.notice(Notice::Table(self.table.insert(table).clone()));
        Ok(())
    }

    fn show_autoplay(&mut self, io: &mut Io, table: &TableView, events: Vec<Bytes>) {
        if let Some(level) = self.profile.autoplay.filter(|_| table.seat.is_some()) {
            let puppet = self
                .autoplay
                .get_or_insert_with(|| Puppet::hire(io, table.game, level, self.profile.pace));
            puppet.show(io, table.view.clone(), events, table.prompt);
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

    fn end_match(&mut self, io: &mut Io, ending: Ending) -> Result<(), Malformed> {
        let held =
            self.held().filter(|held| ending.is_sound(&held.copy.header)).ok_or(Malformed)?;
        if held.copy.ending.is_some() {
            return Ok(());
        }
        let (copy, game) = (&held.copy, held.copy.header.game);
        let id = copy.header.id();
        let secret = ending.secret.filter(|_| !game.info().confidential);
        let replay = secret.map(|secret| Replay {
            header: copy.header.clone(),
            secrets: copy.secrets(secret),
            log: Seal::new(id, secret).open(&copy.log),
            outcome: ending.outcome.clone(),
        });
        let (audit, moves_made_for_me) = match &replay {
            Some(replay) => held.evidence.audit(replay),
            None if game.info().confidential => (Audit::Skipped, Vec::new()),
            None => (Audit::Incomplete, Vec::new()),
        };
        let players = copy.header.roster.iter().chain(&ending.latecomers).cloned().collect();
        let (outcome, forfeited) = (ending.outcome.clone(), ending.forfeited);
        let genuine = secret.filter(|secret| secret.commitment() == copy.header.host_commitment);

        genuine.into_iter().for_each(|secret| self.change(Change::Secret(secret)));
        self.change(Change::Ending(Some(Box::new(ending))));
        self.journal.sync();
        self.autoplay.take().into_iter().for_each(|puppet| puppet.dismiss(io));
        io.effects.extend(replay.map(|replay| Effect::SaveReplay(Box::new(replay))));
        io.notice(Notice::Ended(Arc::new(MatchResult {
            id,
            game,
            players,
            outcome,
            forfeited,
            audit,
            moves_made_for_me,
        })));
        Ok(())
    }
}
