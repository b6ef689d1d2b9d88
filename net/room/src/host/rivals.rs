//! Two hosts of one room: finding each other, and deciding who stays.

use std::cmp::Reverse;

use plafee_engines::Millis;

use super::{Host, Phase, Retirement};
use crate::io::Io;
use crate::wire::{Claim, Down, Standing, Up};
use crate::{Address, LinkId, Member, PeerKey, Presence};

/// How often each absent member is dialled.
const SCOUT_EVERY: Millis = 2_500;
/// No honest history has this many changes of host that a member of it has missed.
pub(crate) const LONGEST_EPOCH_LEAP: u32 = 10_000;

impl Host {
    pub(super) fn absentees(&self) -> impl Iterator<Item = &Member> {
        self.record.members.iter().filter(|member| member.presence == Presence::Away)
    }

    /// An absent member may be hosting the room's other half, or may not know where this host is.
    pub(super) fn scout(&mut self, io: &mut Io) {
        if io.now >= self.next_scouting {
            self.next_scouting = io.now + SCOUT_EVERY;
            self.absentees().for_each(|member| io.dial(member.key, &member.addresses));
        }
    }

    /// A link that this host dialled has opened.
    pub(crate) fn approach(&mut self, io: &mut Io, link: LinkId, peer: PeerKey) {
        if self.absentees().any(|member| member.key == peer) {
            io.greet(link, Some(self.record.code.lookup_name()));
            io.up(link, Up::Rival(self.record.id, self.claim(io)));
        } else {
            io.close(link);
        }
    }

    pub(super) fn answer_rival(&mut self, io: &mut Io, link: LinkId, peer: PeerKey, claim: &Claim) {
        if self.record.member(peer).is_some() {
            io.down(link, Down::Rival(self.claim(io)));
        }
        self.weigh(io, link, peer, claim);
    }

    fn claim(&self, io: &Io) -> Claim {
        Claim {
            seated_present: self.record.seated().filter(|&key| self.record.is_here(key)).collect(),
            epoch: self.record.epoch,
            rank: self.record.rank(io.me) as u8,
            addresses: io.addresses.clone(),
        }
    }

    /// Yields if the rival's claim is the better one. It cannot count strangers, nor people who are here.
    pub(crate) fn weigh(&mut self, io: &mut Io, link: LinkId, rival: PeerKey, theirs: &Claim) {
        io.close(link);
        if !self.absentees().any(|member| member.key == rival) {
            return;
        }
        let ours = self.claim(io);
        let credible =
            self.absentees().filter(|member| theirs.seated_present.contains(&member.key)).count();
        let strength =
            |present, claim: &Claim, key| (present, claim.epoch, Reverse(claim.rank), Reverse(key));
        if strength(credible, theirs, rival) > strength(ours.seated_present.len(), &ours, io.me) {
            let mut addresses = theirs.addresses.clone();
            Address::bound(&mut addresses);
            self.retirement = Some(Retirement::Yielded { to: rival, addresses });
        }
    }

    /// Moves above the epoch of a member who comes from another history, so that the change is announced.
    pub(super) fn rise_above(&mut self, io: &Io, standing: &Standing) {
        let diverges = match (&self.phase, standing.tip) {
            (Phase::Playing(table), Some(tip)) => {
                tip.id == table.copy().header.id() && !table.copy().extends(tip)
            }
            _ => false,
        };
        let lead = standing
            .epoch
            .checked_sub(self.record.epoch)
            .filter(|&lead| lead <= LONGEST_EPOCH_LEAP);
        if lead.is_some_and(|lead| lead > 0 || standing.host != io.me || diverges) {
            self.record.epoch = standing.epoch.saturating_add(1);
        }
    }
}
