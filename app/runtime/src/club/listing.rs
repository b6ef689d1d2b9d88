//! Keeps a public table listed at the club. Nothing about a private one is sent from here.

use std::path::PathBuf;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::channel::oneshot;
use futures::future::{Either, select};
use futures_timer::Delay;
use plafee_club::{Club, PublicRoom};
use plafee_room::{ClaimedAccount, MAX_PEOPLE, Occupant, Record, RoomId, Stage};
use web_time::Instant;

use super::{Membership, seat_of_person};
use crate::{StorageError, platform};

const HEARTBEAT: Duration = Duration::from_secs(30);
/// The club takes 60 calls a minute.
const SHORTEST_GAP: Duration = Duration::from_millis(1_200);
/// A club that does not answer holds nobody in a room: it delists a silent table by itself.
const FAREWELL: Duration = Duration::from_secs(2);

/// The device that opened a public room lists it for as long as it is there, whoever hosts.
pub(crate) struct Listing {
    membership: Membership,
    account: Option<ClaimedAccount>,
    /// Names the last public room, so that it is listed again after a restart.
    marker: PathBuf,
    state: State,
}

enum State {
    /// Until the room's first record.
    Entering {
        opens_public: bool,
    },
    Private,
    Public {
        tables: UnboundedSender<Option<PublicRoom>>,
        delisted: oneshot::Receiver<()>,
    },
}

impl Listing {
    pub(crate) fn new(
        membership: Membership,
        account: Option<ClaimedAccount>,
        marker: PathBuf,
        opens_public: bool,
    ) -> Self {
        Self { membership, account, marker, state: State::Entering { opens_public } }
    }

    pub(crate) fn follow(&mut self, record: &Record) {
        if let State::Entering { opens_public } = self.state {
            let (path, mark) = (&self.marker, mark_of(record.id));
            if opens_public {
                let saved = platform::replace(path, &mark).map_err(StorageError::writing(path));
                self.membership.0.post.warn_if_failed(saved);
            }
            let is_public =
                opens_public || platform::read(path, mark.len()).is_ok_and(|it| it == mark);
            self.state = self.account.filter(|_| is_public).map_or(State::Private, |account| {
                let ((tables, changes), (done, delisted)) = (unbounded(), oneshot::channel());
                platform::spawn_errand(self.membership.clone().keep_listed(account, changes, done));
                State::Public { tables, delisted }
            });
        }
        if let State::Public { tables, .. } = &self.state {
            // The errand runs until this sender is dropped.
            tables.unbounded_send(table_of(record)).ok();
        }
    }

    pub(crate) async fn end(self) {
        if let State::Public { tables, delisted } = self.state {
            drop(tables);
            select(delisted, Delay::new(FAREWELL)).await;
        }
    }
}

fn mark_of(room: RoomId) -> Vec<u8> {
    format!("PLAFEE public room 1\n{:032x}\n", u128::from_be_bytes(room)).into_bytes()
}

/// `None` while nobody could come in.
fn table_of(record: &Record) -> Option<PublicRoom> {
    let (invite, plan) = (record.invite(), &record.plan);
    let people = || record.people().take(MAX_PEOPLE);
    (!record.locked && !invite.addresses.is_empty()).then(|| PublicRoom {
        link: invite.to_string(),
        game: plan.game.id().to_owned(),
        seats: plan.seats.len() as u8,
        seats_taken: plan.seats.iter().filter(|seat| **seat != Occupant::Empty).count() as u8,
        watchers: people().filter(|member| plan.seat_of(member.key).is_none()).count() as u8,
        is_playing: record.stage != Stage::Lobby,
        people: people().map(|member| seat_of_person(member.key, member.account)).collect(),
    })
}

impl Membership {
    async fn keep_listed(
        self,
        account: ClaimedAccount,
        mut changes: UnboundedReceiver<Option<PublicRoom>>,
        _done: oneshot::Sender<()>,
    ) {
        let (mut table, mut alarm, mut sent_at) = (None, Delay::new(HEARTBEAT), None);
        loop {
            match select(changes.next(), &mut alarm).await {
                Either::Left((None, _)) => break,
                Either::Left((Some(new), _)) if new != table => {
                    let since = sent_at.as_ref().map_or(SHORTEST_GAP, Instant::elapsed);
                    table = new;
                    alarm.reset(SHORTEST_GAP.saturating_sub(since));
                }
                Either::Left(_) => {}
                Either::Right(_) => {
                    self.publish(account, table.as_ref()).await;
                    sent_at = Some(Instant::now());
                    alarm.reset(HEARTBEAT);
                }
            }
        }
        self.publish(account, None).await;
    }

    /// A failure is left to the next heartbeat.
    async fn publish(&self, account: ClaimedAccount, table: Option<&PublicRoom>) {
        let is_theirs = |club: &Club| club.account().is_ok_and(|it| it.0 == account.to_string());
        let is_listed = match (self.standing().club.filter(is_theirs), table) {
            (Some(club), Some(table)) => club.publish_room(table).await.is_ok(),
            (Some(club), None) => {
                club.unpublish_room().await.ok();
                false
            }
            (None, _) => false,
        };
        if self.standing().lists_table != is_listed {
            self.update(|state| state.standing.lists_table = is_listed);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_marker_is_pinned() {
        let golden = b"PLAFEE public room 1\n0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a\n";
        assert_eq!(super::mark_of([10; 16]), golden);
    }
}
