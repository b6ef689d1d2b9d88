//! The host's side of commit and reveal.

use std::collections::BTreeMap;

use plafee_engines::Millis;

use crate::deal::{Hash, Header, Secret};
use crate::io::Io;
use crate::sealed::MatchCopy;
use crate::wire::Down;
use crate::{LinkId, PeerKey, Player, Record};

/// How long each of the two rounds waits for a guest.
const ROUND: Millis = 8_000;

struct Contributor {
    link: LinkId,
    commitment: Option<Hash>,
    secret: Option<Secret>,
}

pub(super) struct Dealing {
    attempt: u32,
    secret: Secret,
    roster: Vec<Player>,
    contributors: BTreeMap<PeerKey, Contributor>,
    /// Fixed once all commitments are in.
    header: Option<Header>,
    round_ends: Millis,
}

pub(super) enum Progress {
    Waiting,
    /// Someone in the header will not reveal, so the deal starts again with the others.
    Restart(Vec<Player>, Vec<(PeerKey, LinkId)>),
    Dealt(Box<MatchCopy>, Secret),
}

impl Dealing {
    pub(super) fn begin(
        io: &mut Io,
        attempt: u32,
        roster: Vec<Player>,
        present: Vec<(PeerKey, LinkId)>,
    ) -> Self {
        present.iter().for_each(|&(_, link)| io.down(link, Down::Deal { attempt }));
        let contributor = |(key, link)| (key, Contributor { link, commitment: None, secret: None });
        let contributors = present.into_iter().map(contributor).collect();
        Self {
            attempt,
            secret: Secret(io.rng.seed()),
            roster,
            contributors,
            header: None,
            round_ends: io.now + ROUND,
        }
    }

    pub(super) fn commit(&mut self, peer: PeerKey, attempt: u32, commitment: Hash) {
        if let Some(contributor) =
            self.contributors.get_mut(&peer).filter(|_| attempt == self.attempt)
        {
            contributor.commitment.get_or_insert(commitment);
        }
    }

    pub(super) fn reveal(&mut self, peer: PeerKey, attempt: u32, secret: Secret) {
        if let Some(contributor) =
            self.contributors.get_mut(&peer).filter(|_| attempt == self.attempt)
        {
            contributor.secret =
                contributor.secret.or(Some(secret)
                    .filter(|secret| Some(secret.commitment()) == contributor.commitment));
        }
    }

    pub(super) fn advance(&mut self, io: &mut Io, record: &Record) -> Progress {
        let is_late = io.now >= self.round_ends;
        let Some(header) = &self.header else {
            self.contributors.retain(|_, guest| {
                io.is_open(guest.link) && (guest.commitment.is_some() || !is_late)
            });
            if self.contributors.values().any(|guest| guest.commitment.is_none()) {
                return Progress::Waiting;
            }
            self.fix_header(io, record);
            return self.advance(io, record);
        };
        if self.contributors.values().all(|guest| guest.secret.is_some()) {
            let seat_secrets = self.by_seat(|guest| guest.secret);
            let copy =
                MatchCopy { header: header.clone(), seat_secrets, log: Vec::new(), ending: None };
            return Progress::Dealt(Box::new(copy), self.secret);
        }
        let fails =
            |guest: &Contributor| guest.secret.is_none() && (is_late || !io.is_open(guest.link));
        if !self.contributors.values().any(fails) {
            return Progress::Waiting;
        }
        let others = self
            .contributors
            .iter()
            .filter(|(_, guest)| !fails(guest))
            .map(|(&key, guest)| (key, guest.link));
        Progress::Restart(self.roster.clone(), others.collect())
    }

    fn fix_header(&mut self, io: &mut Io, record: &Record) {
        let header = Header {
            game: record.plan.game,
            rules_version: record.plan.game.info().rules_version,
            settings: record.plan.settings.clone(),
            rematch: record.plan.rematch,
            roster: self.roster.clone(),
            dealer: io.me,
            host_commitment: self.secret.commitment(),
            commitments: self.by_seat(|guest| guest.commitment),
        };
        for guest in self.contributors.values() {
            io.down(
                guest.link,
                Down::Header { attempt: self.attempt, header: Box::new(header.clone()) },
            );
        }
        self.header = Some(header);
        self.round_ends = io.now + ROUND;
    }

    fn by_seat<T>(&self, part: impl Fn(&Contributor) -> Option<T>) -> Vec<Option<T>> {
        self.roster.iter().map(|player| part(self.contributors.get(&player.key()?)?)).collect()
    }

    pub(super) fn deadline(&self) -> Millis {
        self.round_ends
    }
}
