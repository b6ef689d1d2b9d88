//! What a section knows of the season, and how it reads, writes and asks for something else.

use std::fmt::Debug;
use std::sync::Arc;

use egui::Ui;
use plafee_club::ClubError;
use plafee_club::league::{League, Me, Phase, RetryKey, Role, Rules, Season, SeasonPage, Who};
use plafee_runtime::MaybeSend;

use crate::club::{Counter, Errand, Remote, parts};
use crate::look::Look;
use crate::widgets::{Button, Text, dialog_ui};

pub(super) struct Venue<'a> {
    pub league: League,
    pub season: &'a Season,
    pub rules: &'a Rules,
    /// `None` for a visitor.
    pub page: Option<&'a SeasonPage>,
    /// `None` until they have joined.
    pub me: Option<&'a Me>,
    /// Of the club, which gives no role in a season.
    pub is_admin: bool,
    pub wishes: Wishes,
    version: u64,
}

/// What a section asks of the page, for the next frame.
#[derive(Default)]
pub(super) struct Wishes {
    /// Everything on show is read again.
    pub has_changed: bool,
    pub signs_in: bool,
    pub season: Option<u32>,
    /// The member whose profile to open.
    pub player: Option<i64>,
    pub dialog: Option<Box<dyn Dialog>>,
}

pub(super) trait Dialog {
    /// Returns false once closed.
    fn ui(&mut self, ui: &Ui, counter: &mut Counter, venue: &mut Venue) -> bool;
}

impl<'a> Venue<'a> {
    pub(super) fn new(
        counter: &Counter,
        season: &'a Season,
        rules: &'a Rules,
        version: u64,
    ) -> Self {
        let (league, is_admin) =
            (counter.club.league(season.id), super::admin::is_admin(counter.standing));
        Self {
            league,
            season,
            rules,
            page: None,
            me: None,
            is_admin,
            wishes: Wishes::default(),
            version,
        }
    }

    pub(super) fn admit(&mut self, page: &'a SeasonPage) {
        (self.season, self.page, self.me) = (&page.season, Some(page), page.me.as_ref());
    }

    /// The caller, unless they are the streamer, who never plays.
    pub(super) fn player(&self) -> Option<&'a Me> {
        self.me.filter(|me| me.role != Role::Streamer)
    }

    pub(super) fn is_me(&self, who: &Who) -> bool {
        self.me.is_some_and(|me| me.who.member == who.member)
    }

    pub(super) fn moderates(&self) -> bool {
        self.me.is_some_and(|me| me.role != Role::Player && !me.is_deactivated)
    }

    pub(super) fn is_streamer(&self) -> bool {
        self.me.is_some_and(|me| me.role == Role::Streamer)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.season.phase == Phase::Closed
    }

    /// Like [`Remote::show`], and read again whenever the season may have changed.
    pub(super) fn show<T: MaybeSend + 'static, F>(
        &self,
        remote: &mut Remote<T>,
        ui: &mut Ui,
        counter: &Counter,
        read: impl FnOnce(League) -> F,
    ) -> Option<Arc<T>>
    where
        F: Future<Output = Result<T, ClubError>> + MaybeSend + 'static,
    {
        // A slow answer is waited for, or each poll would throw it away.
        let was_busy = remote.is_busy();
        if !was_busy {
            remote.follow(self.version);
        }
        let known = remote.show(ui, counter, |_| read(self.league.clone()));
        if was_busy && !remote.is_busy() {
            ui.ctx().request_repaint();
        }
        known
    }

    pub(super) fn present(&mut self, dialog: impl Dialog + 'static) {
        self.wishes.dialog = Some(Box::new(dialog));
    }

    /// Asks before `call`, which cannot be undone. `action` names the dialog and its button.
    pub(super) fn ask<F>(
        &mut self,
        action: String,
        warning: String,
        call: impl Fn(League) -> F + 'static,
    ) where
        F: Future<Output = Result<(), ClubError>> + MaybeSend + 'static,
    {
        let league = self.league.clone();
        let start =
            Box::new(move |ui: &Ui, deed: &mut Deed<()>| deed.start(ui, call(league.clone())));
        self.present(Question { action, warning, start, deed: Deed::default() });
    }
}

/// One write at a time, with what went wrong the last time.
pub(super) struct Deed<T> {
    errand: Errand<Result<T, ClubError>>,
    fault: Option<String>,
    /// The last request that is not known to have been carried out.
    unsettled: Option<(String, RetryKey)>,
}

impl<T> Default for Deed<T> {
    fn default() -> Self {
        Self { errand: Errand::default(), fault: None, unsettled: None }
    }
}

impl<T: MaybeSend + 'static> Deed<T> {
    /// The same key for as long as the same request is tried, so that it counts once.
    pub(super) fn retry_key(&mut self, request: &dyn Debug) -> RetryKey {
        let request = format!("{request:?}");
        self.unsettled.take_if(|(earlier, _)| *earlier != request);
        self.unsettled.get_or_insert_with(|| (request, RetryKey::fresh())).1.clone()
    }

    pub(super) fn start(
        &mut self,
        ui: &Ui,
        call: impl Future<Output = Result<T, ClubError>> + MaybeSend + 'static,
    ) {
        self.fault = None;
        self.errand.start(ui.ctx(), call);
    }

    /// What was typed, or else nothing, and the reason goes on show.
    pub(super) fn check<V>(&mut self, typed: Result<V, String>) -> Option<V> {
        typed.map_err(|fault| self.fault = Some(fault)).ok()
    }

    pub(super) fn is_idle(&self) -> bool {
        !self.errand.is_busy()
    }

    /// The result, once. Even after a refusal the season is read again, since it explains why.
    pub(super) fn done(&mut self, look: &Look, wishes: &mut Wishes) -> Option<T> {
        let answer = self.errand.answer()?;
        wishes.has_changed |= !answer.as_ref().is_err_and(ClubError::is_passing);
        self.unsettled.take_if(|_| answer.is_ok());
        self.check(answer.map_err(|fault| look.club_error(&fault)))
    }

    pub(super) fn fault_ui(&self, ui: &mut Ui, look: &Look) {
        self.fault.iter().for_each(|fault| parts::fault_ui(ui, look, fault));
    }
}

type Start = Box<dyn Fn(&Ui, &mut Deed<()>)>;

struct Question {
    action: String,
    warning: String,
    start: Start,
    deed: Deed<()>,
}

impl Dialog for Question {
    fn ui(&mut self, ui: &Ui, counter: &mut Counter, venue: &mut Venue) -> bool {
        let (look, Self { action, warning, start, deed }) = (counter.look, self);
        if deed.done(look, &mut venue.wishes).is_some() {
            return false;
        }
        let is_open = dialog_ui(ui, look, action, 420.0, |ui| {
            Text::body(warning.as_str(), look.theme.text).show(ui);
            deed.fault_ui(ui, look);
            let confirm = Button::new(look, crate::look::say!(look, "league-confirm"));
            if confirm
                .colour(look.theme.alert)
                .filled()
                .leads(false)
                .enabled(deed.is_idle())
                .show(ui)
            {
                start(ui, deed);
            }
        });
        is_open || !deed.is_idle()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_keeps_its_key_until_it_changes() {
        let mut deed = Deed::<()>::default();
        let first = deed.retry_key(&("Ann", 12));
        assert_eq!(deed.retry_key(&("Ann", 12)), first);
        assert_ne!(deed.retry_key(&("Ann", 13)), first);
    }
}
