//! What each viewer is sent.

use plafee_engines::{Outcome, Seat, Viewer};

use super::Table;
use crate::io::{Io, LOCAL};
use crate::sealed::{Ending, Tip};
use crate::wire::Down;
use crate::{LinkId, PeerKey, Record, Seats, TableStatus};

impl Table {
    /// Sends a member the match from where their copy ends, and from then on every step.
    pub(in crate::host) fn show(
        &mut self,
        io: &mut Io,
        record: &Record,
        key: PeerKey,
        link: LinkId,
        tip: Option<Tip>,
    ) {
        let last_counter = self
            .seat_of(key)
            .and_then(|seat| self.chairs[usize::from(seat)].applied.last().copied());
        let introduction = Down::Match {
            header: Box::new(self.copy.header.clone()),
            seat_secrets: self.copy.seat_secrets.clone(),
            share: self.copy.share_for(key, self.secret),
            last_counter: last_counter.unwrap_or(0),
        };
        io.down(link, introduction);
        if link == LOCAL {
            io.down(link, Down::Secret(self.secret));
        }
        let from = tip.filter(|&tip| self.copy.extends(tip)).map_or(0, |tip| tip.steps);
        io.down(link, Down::Log { from, entries: self.copy.log[from as usize..].to_vec() });
        io.down(link, self.view_for(key, false, self.status(io, record)));
        match &self.copy.ending {
            Some(ending) => io.down(link, Down::Ended(Box::new(ending.clone()))),
            None => drop(self.audience.insert(key, link)),
        }
    }

    /// Whether a member who holds `tip` should be shown this finished match.
    pub(in crate::host) fn is_news_to(
        &self,
        key: PeerKey,
        tip: Option<Tip>,
        is_superseded: bool,
    ) -> bool {
        match tip.filter(|tip| tip.id == self.id) {
            Some(tip) => !(tip.ended && self.copy.extends(tip)),
            None => !is_superseded && self.seat_of(key).is_some(),
        }
    }

    /// Tells every viewer and bot of the step just made.
    pub(in crate::host) fn announce(&mut self, io: &mut Io, record: &Record) {
        self.audience.retain(|_, link| io.is_open(*link));
        let (from, status) = (self.copy.log.len() - 1, self.status(io, record));
        for (&key, &link) in &self.audience {
            io.down(link, Down::Log { from: from as u32, entries: self.copy.log[from..].to_vec() });
            io.down(link, self.view_for(key, true, status));
        }
        self.seats().for_each(|seat| self.show_bot(io, seat, true));
    }

    pub(super) fn show_bot(&mut self, io: &mut Io, seat: Seat, with_events: bool) {
        if let Some((_, puppet)) = &mut self.chairs[usize::from(seat)].puppet {
            let viewer = Viewer::Seat(seat);
            let events = if with_events { self.engine.events(viewer) } else { Vec::new() };
            puppet.show(io, self.engine.view(viewer), events, self.engine.prompt(seat));
        }
    }

    fn view_for(&self, key: PeerKey, with_events: bool, status: TableStatus) -> Down {
        let seat = self.seat_of(key);
        let (view, events) =
            (self.engine.view(seat.into()), with_events.then(|| self.engine.events(seat.into())));
        Down::View { view, events, prompt: seat.and_then(|seat| self.engine.prompt(seat)), status }
    }

    pub(super) fn restate(&self, io: &mut Io, record: &Record) {
        let status = self.status(io, record);
        self.audience.values().for_each(|&link| io.down(link, Down::Status(status)));
    }

    fn status(&self, io: &Io, record: &Record) -> TableStatus {
        let left = |due: u64| due.saturating_sub(io.now);
        TableStatus {
            waiting_on: self.seats().filter(|&seat| self.engine.prompt(seat).is_some()).collect(),
            stand_ins: self.stand_ins(),
            pause_left: self.pause.map(|pause| left(pause.due)),
            timer_left: self
                .seats()
                .filter_map(|seat| self.timer_due(record, seat))
                .min()
                .map(left),
        }
    }

    fn stand_ins(&self) -> Seats {
        let has_bots = self.copy.header.game.info().has_bots;
        self.seats().filter(|&seat| has_bots && self.chairs[usize::from(seat)].is_vacated).collect()
    }

    /// Reveals the secret, and returns the people whose win counts.
    pub(in crate::host) fn end(
        &mut self,
        io: &mut Io,
        record: &Record,
        outcome: Outcome,
    ) -> Vec<PeerKey> {
        let forfeited = self.stand_ins();
        let earned =
            outcome.winners.iter().filter(|&&seat| outcome.counts && !forfeited.contains(seat));
        let winners =
            earned.filter_map(|&seat| self.chairs.get(usize::from(seat))?.player.key()).collect();
        let secret = (!self.copy.header.game.info().confidential).then_some(self.secret);
        let ending = Ending { secret, outcome, forfeited, latecomers: record.latecomers.clone() };
        for link in std::mem::take(&mut self.audience).into_values() {
            io.down(link, Down::Ended(Box::new(ending.clone())));
        }
        self.copy.ending = Some(ending);
        winners
    }
}
