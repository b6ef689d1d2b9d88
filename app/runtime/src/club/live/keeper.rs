//! The task that keeps a signed-in player present at the club, and up to date with it.

use std::pin::pin;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::UnboundedReceiver;
use futures::channel::oneshot;
use futures::future::{Either, select};
use futures_timer::Delay;
use plafee_club::{Activity, Club};
use web_time::Instant;

use super::polls::Polls;
use super::{Live, lock};

const POLL: Duration = Duration::from_secs(5);
const MARK_SEEN: Duration = Duration::from_secs(55);

pub(super) enum Chore {
    MarkSeen,
}

pub(super) async fn attend(
    live: Live,
    club: Club,
    mut chores: UnboundedReceiver<Chore>,
    left: oneshot::Receiver<()>,
) {
    let work = async {
        let (mut polls, mut seen_at) = (Polls::default(), None);
        loop {
            if seen_at.is_none_or(|at: Instant| at.elapsed() >= MARK_SEEN) {
                let is_idle = lock(&live.board).is_idle;
                club.mark_seen(if is_idle { Activity::Idle } else { Activity::Active }).await.ok();
                seen_at = Some(Instant::now());
            }
            polls.poll(&live, &club).await.ok();
            if let Either::Left(_) = select(chores.next(), Delay::new(POLL)).await {
                seen_at = None;
            }
        }
    };
    select(left, pin!(work)).await;
}
