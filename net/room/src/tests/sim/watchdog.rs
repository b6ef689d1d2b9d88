//! What must hold after every event of every simulation.

use std::collections::BTreeMap;

use super::{Id, Node};
use crate::sealed::{MatchCopy, Tip};
use crate::wire::Up;
use crate::{Audit, LinkId, MatchId, Memory, Notice, PeerKey};

#[derive(Default)]
pub(super) struct Watchdog {
    pub(super) is_off: bool,
    /// The log that followers of a host and epoch have held at each step.
    logs: BTreeMap<(PeerKey, u32, String, u32), Tip>,
    /// Who has hosted or seen the end of which match.
    may_know: Vec<(Id, MatchId)>,
    /// The logs that came with the shares that a candidate now holds.
    pledged: Vec<(Id, LinkId, MatchCopy)>,
}

impl Watchdog {
    pub(super) fn saw(&mut self, to: Id, link: LinkId, batch: &[Up]) {
        for message in batch {
            if let Up::Pledge(pledge) = message {
                self.pledged.extend(pledge.copy.clone().map(|copy| (to, link, copy)));
            }
        }
    }

    pub(super) fn link_closed(&mut self, link: LinkId) {
        self.pledged.retain(|(_, over, _)| *over != link);
    }

    pub(super) fn forget(&mut self, id: Id) {
        self.pledged.retain(|(to, ..)| *to != id);
    }

    pub(super) fn inspect(&mut self, id: Id, node: &Node, first_notice: usize) {
        let notices = &node.notices[first_notice..];
        if self.is_off || notices.is_empty() {
            return;
        }
        for notice in notices {
            if let Notice::Ended(result) = notice {
                assert!(
                    !matches!(result.audit, Audit::Failed { .. }),
                    "an honest host was accused: {result:?}"
                );
                self.may_know.push((id, result.id));
            }
        }
        let Some(Memory { record, held: Some(held), .. }) = node.memory() else { return };
        let mut tip = held.copy.tip();
        tip.ended = false;
        if record.host == node.key && !self.may_know.contains(&(id, tip.id)) {
            self.may_know.push((id, tip.id));
        }
        assert!(
            held.secret.is_none() || self.may_know.contains(&(id, tip.id)),
            "peer {id} has the secret too soon"
        );

        if notices.iter().any(|notice| matches!(notice, Notice::Table(_))) {
            let first = *self
                .logs
                .entry((record.host, record.epoch, tip.id.to_string(), tip.steps))
                .or_insert(tip);
            assert_eq!(first, tip, "followers of one host disagree");
        }
        if notices.iter().any(|notice| matches!(notice, Notice::Joined { .. })) {
            for (.., pledged) in self
                .pledged
                .extract_if(.., |(to, ..)| *to == id)
                .filter(|_| record.host == node.key)
            {
                assert!(is_kept(&pledged, &held.copy, record.epoch), "a pledged action is lost");
            }
        }
    }
}

/// Whether the new host of `epoch` goes on from a pledged log, or from a better one.
fn is_kept(pledged: &MatchCopy, hosted: &MatchCopy, epoch: u32) -> bool {
    let inherited = hosted.log.iter().take_while(|entry| entry.epoch < epoch);
    let merit = (inherited.clone().last().map(|entry| entry.epoch), inherited.count());
    let is_other_match = pledged.header != hosted.header;
    is_other_match
        || hosted.extends(pledged.tip())
        || merit >= (pledged.log.last().map(|entry| entry.epoch), pledged.log.len())
}
