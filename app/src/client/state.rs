//! What the terminal client remembers between notices.

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;

use plafee_engines::Millis;
use plafee_room::{
    Audience, Coverage, HubTrouble, Invite, Notice, PeerKey, Record, Refusal, TableView,
};
use plafee_runtime::{WebLink, WebLinkError};

/// Views that an action may still name as the one it answers.
const VIEWS_KEPT: usize = 64;

pub(super) type Links = (Invite, Result<String, String>);

pub(super) struct State {
    pub(super) me: PeerKey,
    pub(super) has_joined: bool,
    /// What its link offers.
    pub(super) club: Option<plafee_room::OfferedClub>,
    pub(super) record: Option<Arc<Record>>,
    pub(super) delays: Vec<(PeerKey, Millis)>,
    pub(super) coverage: Option<Coverage>,
    pub(super) muted: BTreeSet<PeerKey>,
    /// Set before a match's end is told, if its replay could be saved.
    pub(super) saved_replay: Option<PathBuf>,
    /// How a browser enters the room, while this peer hosts it.
    pub(super) web_link: Option<Result<WebLink, WebLinkError>>,
    /// Of the match being played, latest last.
    views: VecDeque<Arc<TableView>>,
}

impl State {
    pub(super) fn new(me: PeerKey) -> Self {
        Self {
            me,
            has_joined: false,
            club: None,
            record: None,
            web_link: None,
            delays: Vec::new(),
            coverage: None,
            muted: BTreeSet::new(),
            saved_replay: None,
            views: VecDeque::new(),
        }
    }

    pub(super) fn note(&mut self, notice: &Notice) {
        match notice {
            Notice::Joined { .. } => self.has_joined = true,
            Notice::Room(record) => self.record = Some(record.clone()),
            Notice::Coverage(coverage) => self.coverage = Some(coverage.clone()),
            Notice::Delays(delays) => self.delays.clone_from(delays),
            Notice::Table(table) => {
                self.saved_replay = None;
                self.views.retain(|earlier| earlier.id == table.id && earlier.step < table.step);
                self.views.push_back(table.clone());
                self.views.drain(..self.views.len().saturating_sub(VIEWS_KEPT));
            }
            Notice::Ended(_) | Notice::Abandoned => self.views.clear(),
            _ => {}
        }
    }

    /// The view at this step, or the latest.
    pub(super) fn table(&self, step: Option<u32>) -> Result<&TableView, Refusal> {
        self.views.back().ok_or(Refusal::NoMatch)?;
        let view = self.views.iter().rfind(|view| step.is_none_or(|step| step == view.step));
        view.map(Arc::as_ref).ok_or(Refusal::Stale)
    }

    /// The way in, if this peer is the host.
    pub(super) fn own_invite(&self) -> Option<Invite> {
        let record = self.record.as_ref().filter(|record| record.host == self.me)?;
        Some(Invite { club: self.club.clone(), ..record.invite() })
    }

    /// Both ways in, or why a browser has none, if this peer is the host.
    pub(super) fn own_links(&self) -> Option<Links> {
        let web = self.web_link.as_ref()?.as_ref();
        Some((self.own_invite()?, web.map(|link| link.url.clone()).map_err(ToString::to_string)))
    }

    /// Who can join, if this peer is the host.
    pub(super) fn own_audience(&self) -> Option<Audience> {
        self.record.as_ref().filter(|record| record.host == self.me)?;
        Some(self.coverage.as_ref()?.audience)
    }

    pub(super) fn hub_trouble(&self) -> Option<HubTrouble> {
        self.coverage.as_ref()?.trouble.clone()
    }

    /// Whether the table shows nothing until this person confirms being 18 or over.
    pub(super) fn must_confirm_age(&self) -> bool {
        let is_unconfirmed = |record: &Record| record.member(self.me).is_some_and(|me| !me.adult);
        self.record
            .as_ref()
            .is_some_and(|record| is_unconfirmed(record) && record.plan.adults_only())
    }

    pub(super) fn name_of(&self, key: PeerKey) -> &str {
        self.record
            .as_ref()
            .and_then(|record| record.member(key))
            .map_or("?", |member| &member.name)
    }
}

/// Remembers a value, to say it only when it changes.
pub(super) struct Latest<T>(Option<T>);

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Latest<T> {
    pub(super) fn if_new(&mut self, value: Option<T>) -> Option<&T> {
        let is_new = self.0 != value;
        self.0 = value;
        self.0.as_ref().filter(|_| is_new)
    }
}
