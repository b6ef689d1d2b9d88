//! This guest's part in a deal: commit, then reveal.

use plafee_engines::Malformed;

use super::Guest;
use crate::deal::{Header, Secret};
use crate::io::Io;
use crate::sealed::seat_of;
use crate::wire::Up;
use crate::{LinkId, MatchId, Notice};

pub(super) struct Contribution {
    attempt: u32,
    secret: Secret,
    pub(super) revealed_for: Option<MatchId>,
}

impl Guest {
    pub(super) fn commit(&mut self, io: &mut Io, link: LinkId, attempt: u32) {
        let secret = Secret(io.rng.seed());
        let earlier =
            self.contribution.replace(Contribution { attempt, secret, revealed_for: None });
        // A host that has seen the reveals could restart until it likes the deck, so no restart goes unseen.
        if earlier.is_some_and(|earlier| earlier.revealed_for.is_some()) {
            io.notice(Notice::DealRestarted);
        }
        io.up(link, Up::Commit { attempt, commitment: secret.commitment() });
    }

    /// Reveals once, and only for a header that binds the host and holds this guest's commitment.
    pub(super) fn reveal(
        &mut self,
        io: &mut Io,
        link: LinkId,
        attempt: u32,
        header: &Header,
    ) -> Result<(), Malformed> {
        let mine = self
            .contribution
            .as_mut()
            .filter(|mine| mine.attempt == attempt && mine.revealed_for.is_none());
        let mine = mine.filter(|_| header.is_sound()).ok_or(Malformed)?;
        let seat = seat_of(&header.roster, io.me).ok_or(Malformed)?;
        if header.commitments[usize::from(seat)] != Some(mine.secret.commitment()) {
            return Err(Malformed);
        }
        mine.revealed_for = Some(header.id());
        io.up(link, Up::Reveal { attempt, secret: mine.secret });
        Ok(())
    }
}
