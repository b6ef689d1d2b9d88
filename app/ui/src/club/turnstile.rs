//! Tells the club of each day's visit.

use egui::Context;
use plafee_club::{ClubAddress, ClubError};
use plafee_runtime::{Membership, Standing};

use super::Errand;

/// A window may stay open into another day.
const VISIT_SECONDS: f64 = 3600.0;

#[derive(Default)]
pub(super) struct Turnstile {
    counting: Errand<Result<(), ClubError>>,
    /// The club that was last told of this visit, and in which stretch of time.
    counted: Option<(ClubAddress, u64)>,
    uncounted_at_revision: Option<u64>,
}

impl Turnstile {
    pub(super) fn follow(&mut self, ctx: &Context, membership: &Membership, standing: &Standing) {
        let Some(club) = &standing.club else { return };
        if let Some(Err(_)) = self.counting.answer() {
            (self.counted, self.uncounted_at_revision) = (None, Some(standing.revision));
        }
        let stretch = (ctx.input(|input| input.time) / VISIT_SECONDS) as u64;
        let is_counted = |(at, when): &(ClubAddress, u64)| at == club.address() && *when == stretch;
        if !self.counted.as_ref().is_some_and(is_counted)
            && self.uncounted_at_revision != Some(standing.revision)
        {
            self.counted = Some((club.address().clone(), stretch));
            let (membership, club) = (membership.clone(), club.clone());
            self.counting.start(ctx, async move { membership.count_visit(&club).await });
        }
    }
}
