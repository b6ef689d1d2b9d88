//! The task that keeps a signed-in player present at the club, and up to date with it.

use std::pin::pin;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::channel::oneshot;
use futures::future::{Either, join, select};
use futures_timer::Delay;
use plafee_club::{Activity, Club, ClubError, Code, Presence, PresenceChoice, Watchlist};
use web_time::Instant;

use super::polls::Polls;
use super::{Live, Topic, lock};

/// Without a socket, signals and chats are polled this often. Anything that failed is tried again.
const BEAT: Duration = Duration::from_secs(5);
/// Without a socket: friends, tables and leagues.
const SLOW_POLL: Duration = Duration::from_secs(15);
/// The club must hear from an app each minute, and broadcasts nothing of those that fall silent.
const MINUTE: Duration = Duration::from_secs(55);

/// In the order in which they are done.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Chore {
    MarkSeen,
    ListFriends,
    ForgetPolls,
    WatchTables,
    Poll,
    SlowPoll,
    LookForSilence,
}

pub(super) async fn attend(
    live: Live,
    club: Club,
    chores: UnboundedReceiver<Chore>,
    left: oneshot::Receiver<()>,
) {
    let (watchlists, to_watch) = unbounded();
    let (polls, own, is_banned) = Default::default();
    let keeper = Keeper { live: &live, club: &club, watchlists, polls, own, is_banned };
    let listen = club.listen(to_watch, |heard| live.hear(heard));
    select(left, pin!(join(keeper.run(chores), listen))).await;
}

struct Keeper<'a> {
    live: &'a Live,
    club: &'a Club,
    watchlists: UnboundedSender<Watchlist>,
    polls: Polls,
    /// The player's presence topic, and how they choose to appear.
    own: Option<(String, PresenceChoice)>,
    is_banned: bool,
}

impl Keeper<'_> {
    async fn run(mut self, mut asked: UnboundedReceiver<Chore>) {
        let mut due = vec![Chore::MarkSeen, Chore::ListFriends];
        let [mut beat_at, mut slow_poll_at, mut minute_at] = [Instant::now(); 3];
        loop {
            due.extend(std::iter::from_fn(|| asked.try_recv().ok()));
            due.sort();
            due.dedup();
            for chore in std::mem::take(&mut due) {
                let done = self.work(chore).await;
                due.extend(done.is_err_and(|error| error.is_passing()).then_some(chore));
                self.share_watchlist();
            }
            let beat = Delay::new(BEAT.saturating_sub(beat_at.elapsed()));
            if let Either::Left((chore, _)) = select(asked.next(), beat).await {
                let Some(chore) = chore else { return };
                due.push(chore);
            }
            let has_passed = |since: &mut Instant, period| {
                (since.elapsed() >= period).then(|| *since = Instant::now()).is_some()
            };
            let is_polling = !self.live.is_connected();
            if has_passed(&mut beat_at, BEAT) && is_polling {
                due.push(Chore::Poll);
            }
            if has_passed(&mut slow_poll_at, SLOW_POLL) && is_polling {
                due.push(Chore::SlowPoll);
            }
            if has_passed(&mut minute_at, MINUTE) {
                due.extend([Chore::MarkSeen, Chore::LookForSilence]);
            }
        }
    }

    async fn work(&mut self, chore: Chore) -> Result<(), ClubError> {
        let (live, club) = (self.live, self.club);
        match chore {
            Chore::MarkSeen => {
                let activity = if self.is_idle() { Activity::Idle } else { Activity::Active };
                let marked = club.mark_seen(activity).await;
                self.is_banned |= marked.as_ref().is_err_and(|it| it.code() == Some(Code::Banned));
                let own = marked?;
                (self.own, self.is_banned) = (Some((own.topic, own.choice)), false);
            }
            Chore::ListFriends => drop(self.list_friends().await?),
            Chore::ForgetPolls => self.polls.start_over(),
            Chore::WatchTables => self.polls.forget_tables(),
            Chore::Poll => self.polls.signals_and_chats(live, club).await?,
            Chore::SlowPoll => {
                self.poll_friends().await?;
                self.polls.tables(live, club).await?;
                live.outdate(&[Topic::League]);
            }
            Chore::LookForSilence => {
                if self.polls.has_friends_about() {
                    self.poll_friends().await?;
                }
                if lock(&live.board).roll.forget_old_departures(Instant::now()) {
                    live.outdate(&[Topic::Friends]);
                }
                if self.polls.may_have_tables() {
                    self.polls.tables(live, club).await?;
                }
            }
        }
        Ok(())
    }

    /// `true` if the list has changed.
    async fn list_friends(&mut self) -> Result<bool, ClubError> {
        let friends = self.club.friends().await?;
        self.own = friends.topic.clone().map(|topic| (topic, friends.choice));
        lock(&self.live.board).roll.list(&friends.friends);
        Ok(self.polls.note_friends(friends))
    }

    async fn poll_friends(&mut self) -> Result<(), ClubError> {
        if self.list_friends().await? {
            self.live.outdate(&[Topic::Friends]);
        }
        Ok(())
    }

    fn share_watchlist(&self) {
        let shown = self.own.clone().filter(|_| !self.is_banned).and_then(|own| match own {
            (_, PresenceChoice::Invisible) => None,
            (topic, PresenceChoice::Online) if !self.is_idle() => Some((topic, Presence::Online)),
            (topic, _) => Some((topic, Presence::Away)),
        });
        // Nobody takes it once the session has ended.
        self.watchlists.unbounded_send(Watchlist { friends: self.polls.topics(), shown }).ok();
    }

    fn is_idle(&self) -> bool {
        lock(&self.live.board).is_idle
    }
}
