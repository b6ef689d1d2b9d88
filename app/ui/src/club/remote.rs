//! Reading from the club and writing to it, without holding up a frame.

use std::sync::Arc;

use egui::{Context, Ui};
use plafee_club::{Club, ClubError};
use plafee_runtime::{MaybeSend, Pending};

use super::{Counter, parts};
use crate::art::Icon;
use crate::look::say;
use crate::widgets::Button;

/// One call at a time, whose answer is taken once.
pub(super) struct Errand<T>(Option<Pending<T>>);

impl<T> Default for Errand<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: MaybeSend + 'static> Errand<T> {
    /// The answer to an earlier call is forgotten.
    pub(super) fn start(
        &mut self,
        ctx: &Context,
        call: impl Future<Output = T> + MaybeSend + 'static,
    ) {
        ctx.request_repaint();
        let ctx = ctx.clone();
        self.0 = Some(Pending::start(call, move || ctx.request_repaint()));
    }

    pub(super) fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn answer(&mut self) -> Option<T> {
        let answer = self.0.as_mut()?.take()?;
        self.0 = None;
        Some(answer)
    }
}

/// Something that is read when first shown, and again whenever it may be out of date.
pub(super) struct Remote<T> {
    errand: Errand<Result<T, ClubError>>,
    asked_at_revision: Option<u64>,
    followed: Option<u64>,
    /// It has changed since the last read began.
    is_behind: bool,
    answer: Option<Result<Arc<T>, ClubError>>,
}

impl<T> Default for Remote<T> {
    fn default() -> Self {
        Self {
            errand: Errand::default(),
            asked_at_revision: None,
            followed: None,
            is_behind: false,
            answer: None,
        }
    }
}

impl<T: MaybeSend + 'static> Remote<T> {
    /// What is known stays on show while it is read again.
    pub(super) fn reload(&mut self) {
        self.asked_at_revision = None;
    }

    /// Reloads when `version`, from [`plafee_runtime::Live`], has changed. Call it before reading.
    /// A read under way ends first, or a list that changes faster than it is read would never show.
    pub(super) fn follow(&mut self, version: u64) {
        self.is_behind |= self.followed.replace(version).is_some_and(|last| last != version);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.errand.is_busy()
    }

    /// Why the last read failed, if it did.
    pub(super) fn fault(&self) -> Option<&ClubError> {
        self.answer.as_ref()?.as_ref().err()
    }

    /// The latest answer. Until there is one, or after an error, it draws nothing.
    pub(super) fn get<F>(
        &mut self,
        ctx: &Context,
        counter: &Counter,
        read: impl FnOnce(Club) -> F,
    ) -> Option<Arc<T>>
    where
        F: Future<Output = Result<T, ClubError>> + MaybeSend + 'static,
    {
        let revision = Some(counter.standing.revision);
        let is_void = std::mem::replace(&mut self.asked_at_revision, revision) != revision;
        if !is_void && let Some(answer) = self.errand.answer() {
            self.answer = Some(answer.map(Arc::new));
        }
        if is_void || (self.is_behind && !self.errand.is_busy()) {
            self.is_behind = false;
            self.errand.start(ctx, read(counter.club.clone()));
        }
        self.answer.clone()?.ok()
    }

    /// Like [`Self::get`], and in place of an answer it draws the wait, or the error with a way to retry.
    pub(super) fn show<F>(
        &mut self,
        ui: &mut Ui,
        counter: &Counter,
        read: impl FnOnce(Club) -> F,
    ) -> Option<Arc<T>>
    where
        F: Future<Output = Result<T, ClubError>> + MaybeSend + 'static,
    {
        let (look, known) = (counter.look, self.get(ui.ctx(), counter, read));
        match &self.answer {
            Some(Ok(_)) => {}
            Some(Err(fault)) if !self.errand.is_busy() => {
                parts::fault_ui(ui, look, &look.club_error(fault));
                if Button::new(look, say!(look, "club-retry")).icon(Icon::Renew).show(ui) {
                    self.reload();
                    counter.membership.refresh();
                    ui.ctx().request_repaint();
                }
            }
            _ => parts::waiting_ui(ui, look),
        }
        known
    }
}
