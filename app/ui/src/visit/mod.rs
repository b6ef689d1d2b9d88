//! One stay in a room: its notices, folded into plain state for the screens to read.

mod game;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use plafee_engines::Millis;
use plafee_room::{
    Audience, ChatLine, Code, Coverage, Member, Notice, PeerKey, Record, Refusal, Stage, TableView,
};

pub(crate) use self::game::Match;
use crate::club::{Company, Till};
use crate::look::{Look, say};
use crate::news::{self, News, Weight};
use crate::screens::{Desk, Dialog};
use crate::widgets::Toasts;

const LINES_KEPT: usize = 100;

pub(crate) struct Visit {
    pub me: PeerKey,
    /// The code being tried; `None` while opening a room of one's own.
    pub code: Option<Code>,
    pub is_queued: bool,
    pub is_slow: bool,
    pub is_host_lost: bool,
    /// The host is lost and nobody can take over.
    pub is_stranded: bool,
    pub record: Option<Arc<Record>>,
    /// The chosen table is for adults, and this person has not said that they are one.
    pub needs_adult: bool,
    pub delays: BTreeMap<PeerKey, Millis>,
    pub coverage: Option<Coverage>,
    pub chat: VecDeque<Line>,
    /// Who hosted in the epoch before this one.
    former_host: Option<PeerKey>,
    game: Option<Match>,
    /// Once the room is over.
    pub closed: Option<Closed>,
    pub desk: Desk,
    pub club: Option<plafee_club::Club>,
    pub company: Company,
    pub till: Till,
}

pub(crate) enum Line {
    Said(ChatLine),
    News(News),
}

pub(crate) struct Closed {
    pub reason: String,
    pub is_fault: bool,
}

impl Visit {
    pub(crate) fn new(me: PeerKey, code: Option<Code>) -> Self {
        Self {
            me,
            code,
            is_queued: false,
            is_slow: false,
            is_host_lost: false,
            is_stranded: false,
            record: None,
            needs_adult: false,
            delays: BTreeMap::new(),
            coverage: None,
            chat: VecDeque::new(),
            former_host: None,
            game: None,
            closed: None,
            desk: Desk::default(),
            club: None,
            company: Company::default(),
            till: Till::default(),
        }
    }

    /// The match on screen: one being played, or one whose result is still up.
    pub(crate) fn game(&self) -> Option<&Match> {
        let in_lobby = self.stage() == Some(Stage::Lobby);
        self.game.as_ref().filter(|game| game.result.is_some() || !(game.is_in_doubt && in_lobby))
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut Match> {
        self.game.as_mut()
    }

    /// Adds to the last moves what the table has shown by `now`.
    pub(crate) fn tell_moves(&mut self, now: f64) {
        if !self.is_in_suspense(now) {
            self.game.iter_mut().for_each(Match::tell_untold);
        }
    }

    /// Whether the table is still unveiling a step, which nothing around it may give away.
    pub(crate) fn is_in_suspense(&self, now: f64) -> bool {
        let table = self.game().and_then(|game| game.table.as_ref());
        table.is_some_and(|table| table.is_in_suspense(now))
    }

    pub(crate) fn leave_results(&mut self) {
        self.game = None;
    }

    pub(crate) fn member(&self) -> Option<&Member> {
        self.record.as_ref()?.member(self.me)
    }

    /// Who can join the room.
    pub(crate) fn audience(&self) -> Option<Audience> {
        Some(self.coverage.as_ref()?.audience_of(self.record.as_ref()?, self.me))
    }

    pub(crate) fn name_of(&self, key: PeerKey) -> &str {
        let member = self.record.as_ref().and_then(|record| record.member(key));
        member.map_or("?", |member| &member.name)
    }

    pub(crate) fn report(&mut self, news: News, toasts: &mut Toasts) {
        match news.weight {
            Weight::Aside => {}
            Weight::Notable => toasts.tell(news.words.clone()),
            Weight::Warning => toasts.warn(news.words.clone()),
        }
        keep(&mut self.chat, [Line::News(news)]);
    }

    fn stage(&self) -> Option<Stage> {
        self.record.as_ref().map(|record| record.stage)
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        let owes = |game: &Match| {
            game.result.is_none() && game.view.prompt.is_some() && game.view.prompt != game.answered
        };
        self.stage() != Some(Stage::Paused)
            && !self.is_host_lost
            && self.closed.is_none()
            && self.game().is_some_and(owes)
    }

    pub(crate) fn hear(&mut self, notice: Notice, look: &Look, toasts: &mut Toasts, now: f64) {
        match notice {
            Notice::Queued => self.is_queued = true,
            Notice::SlowToReach => self.is_slow = true,
            Notice::Joined { .. } => {
                (self.is_host_lost, self.is_stranded) = (false, false);
                self.desk.dialog.take_if(|dialog| *dialog == Dialog::Abandon);
                if let Some(game) = &mut self.game {
                    (game.is_in_doubt, game.answered) = (true, None);
                }
            }
            Notice::HostLost => self.is_host_lost = true,
            Notice::WaitingForHost => {
                (self.is_host_lost, self.is_stranded) = (true, true);
                if let Some(record) = &self.record {
                    let words = say!(look, "news-stranded", name = self.name_of(record.host));
                    self.report(Weight::Warning.of(words), toasts);
                }
            }
            Notice::HostChanged { host, undone, .. } => {
                let key = match host {
                    host if host == self.me => "news-host-you",
                    host if Some(host) == self.former_host => "news-host-back",
                    _ => "news-host",
                };
                self.report(news::of_host(look, key, self.name_of(host), undone), toasts);
                self.ask_again();
                if let Some(game) = self.game.as_mut().filter(|_| undone > 0) {
                    game.undo(undone);
                }
            }
            Notice::Room(record) => self.take_record(record, look, toasts),
            Notice::Coverage(coverage) => {
                let earlier = self.coverage.replace(coverage.clone()).unwrap_or_default();
                if let Some(news) = news::of_hub(look, &earlier, &coverage) {
                    self.report(news, toasts);
                }
            }
            Notice::Delays(delays) => self.delays = delays.into_iter().collect(),
            Notice::Chat(line) => {
                let is_news = line.from != self.me && !self.desk.muted.contains(&line.from);
                self.desk.unread += usize::from(is_news);
                keep(&mut self.chat, [Line::Said(line)]);
            }
            Notice::DealRestarted => {
                self.report(Weight::Warning.of(say!(look, "deal-restarted")), toasts)
            }
            Notice::Table(view) => self.take_view(view, true, look, toasts, now),
            Notice::TableRestated(view) => self.take_view(view, false, look, toasts, now),
            Notice::Refused(refusal) => self.take_refusal(&refusal, look, toasts),
            Notice::Ended(result) => {
                if let Some(game) = self.game.as_mut().filter(|game| game.view.id == result.id) {
                    game.result = Some((result, now));
                }
            }
            Notice::Abandoned => {
                (self.game, self.is_stranded) = (None, false);
                self.report(Weight::Notable.of(say!(look, "match-abandoned")), toasts);
            }
            Notice::Closed(ending) => {
                let reason = match &ending {
                    Ok(()) => say!(look, "closed-finished"),
                    Err(fault) => look.room_error(fault),
                };
                self.closed = Some(Closed { reason, is_fault: ending.is_err() });
            }
        }
    }

    fn take_record(&mut self, record: Arc<Record>, look: &Look, toasts: &mut Toasts) {
        let is_adult = record.member(self.me).is_some_and(|member| member.adult);
        let needed = self.needs_adult;
        self.needs_adult = !is_adult && record.plan.adults_only();
        if self.needs_adult && !needed {
            self.desk.dialog = Some(Dialog::Adult);
        }
        let Some(earlier) = self.record.replace(record.clone()) else { return };
        if earlier.epoch != record.epoch {
            self.former_host = Some(earlier.host);
        }
        for news in news::of_room(look, &earlier, &record, self.me) {
            self.report(news, toasts);
        }
    }

    fn take_view(
        &mut self,
        view: Arc<TableView>,
        is_new_step: bool,
        look: &Look,
        toasts: &mut Toasts,
        now: f64,
    ) {
        let Some(mut game) = self.game.take().filter(|game| game.view.id == view.id) else {
            self.game = Some(Match::new(look, view, now));
            return;
        };
        if game.has_timed_out(&view, now) {
            toasts.warn(say!(look, "news-timed-out"));
        }
        for news in news::of_stand_ins(look, &game.view, &view) {
            self.report(news, toasts);
        }
        game.take(look, view, is_new_step, now);
        self.game = Some(game);
    }

    /// The move that was sent has not been taken, or has been taken back.
    fn ask_again(&mut self) {
        if let Some(game) = &mut self.game {
            game.answered = None;
        }
    }

    fn take_refusal(&mut self, refusal: &Refusal, look: &Look, toasts: &mut Toasts) {
        self.ask_again();
        if *refusal == Refusal::AdultsOnly && self.member().is_some_and(|member| !member.adult) {
            self.desk.dialog = Some(Dialog::Adult);
        } else if let Some(record) = &self.record {
            toasts.warn(look.refusal(refusal, record.plan.game));
        }
    }
}

fn keep<T>(lines: &mut VecDeque<T>, more: impl IntoIterator<Item = T>) {
    lines.extend(more);
    lines.drain(..lines.len().saturating_sub(LINES_KEPT));
}
