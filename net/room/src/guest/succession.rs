//! Choosing a new host among the members who have lost theirs.

use std::collections::BTreeMap;

use plafee_engines::Millis;
use subtle::ConstantTimeEq;

use super::Parked;
use super::seeker::{Probe, ProbeStage, Seeker};
use crate::deal::Secret;
use crate::host::LONGEST_EPOCH_LEAP;
use crate::io::Io;
use crate::memory::Memory;
use crate::sealed::{MatchCopy, Seal, Share};
use crate::wire::{Credential, Down, Hello, Pledge, Up};
use crate::{LinkId, Notice, PeerKey, Record};

/// How long a guest goes without its host before it gives its share away.
const HOST_WAIT: Millis = 5_000;
/// How long a restarted host listens for a successor, and for better logs than its own.
pub(super) const RESTART_WAIT: Millis = 2_000;
/// How long a candidate that could take over waits for the logs of the others.
const PLEDGE_WAIT: Millis = 1_000;
/// A candidate that is not its own first choice gives that choice this head start.
const SECOND_CHOICE_WAIT: Millis = 2_000;

/// A room, as its next host finds it.
pub(crate) struct Succession {
    pub(crate) record: Record,
    pub(crate) epoch: u32,
    /// The best copy of the current or last match. Without it, a current match is abandoned.
    pub(crate) opened: Option<(MatchCopy, Secret)>,
}

impl Succession {
    /// From a host that handed over.
    pub(super) fn inherited(Memory { record, held, .. }: &Memory) -> Self {
        let opened = held.as_ref().and_then(|held| Some((held.copy.clone(), held.secret?)));
        Self { record: record.clone(), epoch: record.epoch.saturating_add(1), opened }
    }
}

struct Visitor {
    link: LinkId,
    hello: Hello,
    pledge: Option<Pledge>,
}

#[derive(Default)]
pub(super) struct Election {
    visitors: BTreeMap<PeerKey, Visitor>,
    /// Since when this peer has been the one to take over.
    called_at: Option<Millis>,
    /// False while the pledges so far are known not to open the match.
    is_worth_trying: bool,
    abandons: bool,
    has_said_waiting: bool,
}

impl Election {
    /// Whether `host` is back and nobody has brought a copy of its match, as when all have
    /// restarted in a confidential one. There is then nothing to wait for.
    fn is_match_forgotten(&self, host: PeerKey) -> bool {
        let mut pledges = self.visitors.values().flat_map(|visitor| &visitor.pledge);
        self.visitors.get(&host).is_some_and(|visitor| visitor.pledge.is_some())
            && pledges.all(|pledge| pledge.copy.is_none())
    }

    pub(super) fn adjourn(&mut self) -> Vec<Parked> {
        std::mem::take(&mut self.visitors)
            .into_iter()
            .map(|(key, visitor)| (visitor.link, key, visitor.hello))
            .collect()
    }
}

impl Record {
    /// Whether a member who is not the host may tell this peer where the host is.
    pub(super) fn vouches_for(&self, peer: PeerKey, hello: &Hello) -> bool {
        let is_invited = matches!(hello.credential, Credential::Token(token) if bool::from(token.ct_eq(&self.token)));
        is_invited || self.knows(peer, hello)
    }

    fn knows(&self, peer: PeerKey, hello: &Hello) -> bool {
        self.member(peer).is_some()
            && hello.standing.is_none_or(|standing| standing.room == self.id)
    }
}

impl Memory {
    fn pledge(&self) -> Pledge {
        let held = self.held.as_ref();
        let share = self.running().and_then(|held| held.share.clone());
        Pledge { record: self.record.clone(), copy: held.map(|held| held.copy.clone()), share }
    }

    fn needs_no_shares(&self) -> bool {
        !self.record.stage.has_match() || self.running().is_some_and(|held| held.secret.is_some())
    }
}

impl Seeker {
    pub(super) fn abandon_match(&mut self) {
        self.election.abandons = true;
    }

    pub(super) fn visited(
        &mut self,
        io: &mut Io,
        memory: &Memory,
        link: LinkId,
        peer: PeerKey,
        message: Up,
    ) {
        let record = &memory.record;
        match message {
            Up::Hello(hello) if record.knows(peer, &hello) => {
                self.vouch_for(io, peer, hello.addresses.clone());
                let theirs =
                    hello.standing.and_then(|standing| standing.tip).filter(|tip| !tip.ended);
                let holds_theirs = theirs.is_none_or(|tip| {
                    memory.held.as_ref().is_some_and(|held| held.copy.header.id() == tip.id)
                });
                io.keep_for_logs(link);
                io.down(
                    link,
                    Down::Parked { needs_no_shares: holds_theirs && memory.needs_no_shares() },
                );
                let replaced = self
                    .election
                    .visitors
                    .insert(peer, Visitor { link, hello: *hello, pledge: None });
                replaced.filter(|old| old.link != link).inspect(|old| io.close(old.link));
            }
            Up::Pledge(pledge) => {
                match self.election.visitors.get_mut(&peer).filter(|visitor| visitor.link == link) {
                    Some(visitor) if pledge.is_sound_for(io.me, record) => {
                        visitor.pledge = Some(*pledge);
                        self.election.is_worth_trying = true;
                    }
                    Some(_) => {}
                    None => io.close(link),
                }
            }
            Up::Rival(room, claim) if room == record.id && record.member(peer).is_some() => {
                self.vouch_for(io, peer, claim.addresses);
                io.close(link);
            }
            _ => io.close(link),
        }
    }

    /// The first candidate that has lost the host too: those who need no shares, the last host,
    /// then desktops and browsers by rank.
    fn choice(&self, io: &Io, memory: &Memory) -> Option<PeerKey> {
        let record = &memory.record;
        let parked = self.contacts.iter().filter_map(|(&key, contact)| {
            match contact.probe.as_ref()?.stage {
                ProbeStage::Parked { needs_no_shares, .. } => Some((key, needs_no_shares)),
                _ => None,
            }
        });
        // Someone who reopens an old journal alone must not bring a finished evening back to life.
        let stands = !self.is_arriving || record.host == io.me || parked.clone().next().is_some();
        let adults_only = record.stage.has_match() && record.plan.adults_only();
        parked
            .chain(stands.then_some((io.me, memory.needs_no_shares())))
            .filter(|&(key, _)| record.may_see(key, adults_only) && record.may_host(key))
            .min_by_key(|&(key, needs_no_shares)| {
                (!needs_no_shares, key != record.host, record.is_browser(key), record.rank(key))
            })
            .map(|(key, _)| key)
    }

    /// Gives this peer's share to its choice when that is due. Returns the room once this peer is to host it.
    pub(super) fn elect(
        &mut self,
        io: &mut Io,
        memory: &Memory,
    ) -> Option<(Succession, Vec<Parked>)> {
        self.election.visitors.retain(|_, visitor| io.is_open(visitor.link));
        let waited = io.now - self.since;
        let choice = self.choice(io, memory);
        let was_host = |key| key == memory.record.host;

        if let Some(choice) = choice.filter(|&choice| waited >= HOST_WAIT || was_host(choice))
            && let Some(Probe { link, stage: ProbeStage::Parked { has_my_pledge, .. } }) =
                self.contacts.get_mut(&choice).and_then(|contact| contact.probe.as_mut())
            && !std::mem::replace(has_my_pledge, true)
        {
            io.up(*link, Up::Pledge(Box::new(memory.pledge())));
        }

        let is_restarted_host = self.is_arriving && was_host(io.me);
        let has_pledges = self.election.visitors.values().any(|visitor| visitor.pledge.is_some());
        let is_called = match choice {
            Some(choice) if choice == io.me => {
                waited >= if is_restarted_host { RESTART_WAIT } else { HOST_WAIT }
            }
            _ => has_pledges && waited >= HOST_WAIT + SECOND_CHOICE_WAIT,
        };
        // A confidential match is in no journal: if its guests cannot give it back, its host reopens the lobby.
        let is_hopeless = is_restarted_host
            && choice == Some(io.me)
            && waited >= if self.election.visitors.is_empty() { RESTART_WAIT } else { HOST_WAIT };

        if self.election.abandons || (is_called && self.has_heard_enough(io.now)) {
            let must = self.election.abandons || is_hopeless;
            if std::mem::take(&mut self.election.is_worth_trying) || must {
                let succession = self.best_room(memory);
                let Succession { record, opened, .. } = &succession;
                let is_lost =
                    memory.held.is_none() && self.election.is_match_forgotten(record.host);
                if must || is_lost || opened.is_some() || !record.stage.has_match() {
                    let parked = self.election.adjourn();
                    self.close_links_but(io, None);
                    return Some((succession, parked));
                }
            }
        }
        if waited >= HOST_WAIT + PLEDGE_WAIT + 500
            && memory.record.stage.has_match()
            && !std::mem::replace(&mut self.election.has_said_waiting, true)
        {
            io.notice(Notice::WaitingForHost);
        }
        None
    }

    fn has_heard_enough(&mut self, now: Millis) -> bool {
        let election = &mut self.election;
        election.is_worth_trying |= election.called_at.is_none();
        let called_at = *election.called_at.get_or_insert(now);
        now >= called_at + PLEDGE_WAIT
            || election.visitors.values().all(|visitor| visitor.pledge.is_some())
    }

    /// The latest record that anyone holds, with the best log of its match if that can be opened.
    fn best_room(&self, memory: &Memory) -> Succession {
        let own = memory.pledge();
        let pledges =
            || self.election.visitors.values().flat_map(|visitor| &visitor.pledge).chain([&own]);
        let steps = |pledge: &Pledge| pledge.copy.as_ref().map(|copy| copy.log.len());
        let recency = |pledge: &&Pledge| {
            (pledge.record.epoch, pledge.record.deals, steps(pledge), pledge.record.revision)
        };
        let latest = pledges().max_by_key(recency).unwrap_or(&own);

        let opened = latest.copy.as_ref().and_then(|latest_copy| {
            let id = latest_copy.header.id();
            let holders = || {
                pledges().filter(|pledge| {
                    pledge.copy.as_ref().is_some_and(|copy| copy.header.id() == id)
                })
            };
            let known = memory
                .held
                .as_ref()
                .filter(|held| held.copy.header.id() == id)
                .and_then(|held| held.secret);
            let revealed =
                holders().find_map(|pledge| pledge.copy.as_ref()?.ending.as_ref()?.secret);
            let shares: Vec<Share> = holders().filter_map(|pledge| pledge.share.clone()).collect();
            let is_genuine =
                |secret: &Secret| secret.commitment() == latest_copy.header.host_commitment;
            let secret = known
                .into_iter()
                .chain(revealed)
                .find(is_genuine)
                .or_else(|| latest_copy.recover(&shares))?;
            if !latest.record.stage.has_match() {
                return latest_copy.ending.is_some().then(|| (latest_copy.clone(), secret));
            }
            best_copy(holders().flat_map(|pledge| &pledge.copy), secret).map(|copy| (copy, secret))
        });

        let claimed = self
            .election
            .visitors
            .values()
            .filter_map(|visitor| Some(visitor.hello.standing?.epoch));
        let epoch = claimed
            .filter(|&epoch| is_credible(epoch, &memory.record))
            .fold(latest.record.epoch, u32::max);
        Succession { record: latest.record.clone(), epoch: epoch.saturating_add(1), opened }
    }
}

/// The genuine log with the highest last epoch, then the most entries.
fn best_copy<'a>(copies: impl Iterator<Item = &'a MatchCopy>, secret: Secret) -> Option<MatchCopy> {
    let genuine =
        copies.filter(|copy| copy.secrets(secret).seed(&copy.header).is_some()).map(|copy| {
            let steps = Seal::new(copy.header.id(), secret).open(&copy.log).len();
            (copy, &copy.log[..steps])
        });
    let (copy, log) =
        genuine.max_by_key(|(_, log)| (log.last().map(|entry| entry.epoch), log.len()))?;
    Some(MatchCopy {
        header: copy.header.clone(),
        seat_secrets: copy.seat_secrets.clone(),
        log: log.to_vec(),
        ending: None,
    })
}

fn is_credible(epoch: u32, ours: &Record) -> bool {
    epoch <= ours.epoch.saturating_add(LONGEST_EPOCH_LEAP)
}

impl Pledge {
    fn is_sound_for(&self, me: PeerKey, ours: &Record) -> bool {
        self.record.id == ours.id
            && is_credible(self.record.epoch, ours)
            && self.record.is_sound_for(me)
            && self.copy.as_ref().is_none_or(|copy| copy.is_sound(&self.record))
    }
}
