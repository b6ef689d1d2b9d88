//! This guest's copy of the match: its log, its views, and the audit at its end.

use std::sync::Arc;

use plafee_engines::{Bytes, Malformed, Millis, Prompt};

use super::Guest;
use crate::audit::{Evidence, Shown};
use crate::io::{Effect, Io};
use crate::memory::{Change, HeldMatch};
use crate::puppet::Puppet;
use crate::sealed::{Ending, MAX_LOG_SIZE, MatchCopy, Seal, Sealed, Share, seat_of};
use crate::{Audit, MatchResult, Notice, Refusal, Replay, TableStatus, TableView};

/// Two honest forms of a step's view exist, with and without events. A third already proves a lie.
const VIEWS_KEPT_PER_STEP: usize = 3;

/// A pause this long marks the end of a round, where the journal is synced.
const ROUND_PAUSE: Millis = 3_000;

impl Guest {
    pub(super) fn held(&self) -> Option<&HeldMatch> {
        self.memory.as_ref()?.held.as_ref()
    }

    pub(super) fn hold(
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

    pub(super) fn drop_running_match(&mut self, io: &mut Io) {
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

    /// Returns how many steps a change of host has undone, if one `is_announced`.
    pub(super) fn extend_log(
        &mut self,
        io: &mut Io,
        is_announced: bool,
        from: usize,
        mut entries: Vec<Sealed>,
    ) -> Result<u32, Malformed> {
        let held = self.held().ok_or(Malformed)?;
        let overlap = held.copy.log.get(from..).ok_or(Malformed)?;
        let agreed =
            overlap.iter().zip(&entries).take_while(|(ours, theirs)| ours == theirs).count();
        let (kept, undone) = ((from + agreed) as u32, &overlap[agreed..]);
        let entries = entries.split_off(agreed);
        if undone.is_empty() && entries.is_empty() {
            return Ok(0);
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
        let undone = if is_announced { undone } else { 0 };
        if undone > 0 {
            self.change(Change::Undo { after: kept });
            self.forget_table(io);
        }
        self.log_size = log_size;
        self.change(Change::Log { from: kept, entries });
        Ok(undone)
    }

    pub(super) fn see(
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

    pub(super) fn show_autoplay(&mut self, io: &mut Io, table: &TableView, events: Vec<Bytes>) {
        if let Some(level) = self.profile.autoplay.filter(|_| table.seat.is_some()) {
            let puppet = self
                .autoplay
                .get_or_insert_with(|| Puppet::hire(io, table.game, level, self.profile.pace));
            puppet.show(io, table.view.clone(), events, table.prompt);
        }
    }

    pub(super) fn end_match(&mut self, io: &mut Io, ending: Ending) -> Result<(), Malformed> {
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
