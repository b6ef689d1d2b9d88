//! What the club says of its own accord: over a socket when there is one, and else by polling.

mod keeper;
mod news;
mod polls;
mod roll;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Weak};

use futures::channel::mpsc::UnboundedSender;
use plafee_club::{AccountId, Activity, Club, GroupMessage, Presence};

use self::keeper::Chore;
use self::roll::Roll;
use super::{Post, Standing, lock};
use crate::platform;

/// A reader that falls further behind loses the oldest.
const MAX_QUEUED: usize = 256;

/// Something that a screen reads from the club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Notifications,
    Friends,
    Tables,
    Groups,
    Profile,
    Events,
    League,
}

impl Topic {
    const ALL: [Self; 7] = [
        Self::Notifications,
        Self::Friends,
        Self::Tables,
        Self::Groups,
        Self::Profile,
        Self::Events,
        Self::League,
    ];
}

/// Any may be lost, and none comes without a socket. [`Live::version`] makes up for that.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a queue holds few, and briefly")]
pub enum LiveEvent {
    /// New, or just deleted.
    GroupMessage(GroupMessage),
    Typing {
        group: i64,
        player: AccountId,
        nickname: String,
    },
}

type Queue = Mutex<VecDeque<LiveEvent>>;

/// The events since it was made. It never waits, and has more after it has run dry.
pub struct LiveEvents(Arc<Queue>);

impl Iterator for LiveEvents {
    type Item = LiveEvent;

    fn next(&mut self) -> Option<LiveEvent> {
        lock(&self.0).pop_front()
    }
}

/// Clones are the same. A change wakes whoever [`super::Membership::on_change`] names.
#[derive(Clone)]
pub struct Live {
    board: Arc<Mutex<Board>>,
    post: Arc<Post>,
    courier: UnboundedSender<()>,
}

#[derive(Default)]
struct Board {
    versions: [u64; Topic::ALL.len()],
    queues: Vec<Weak<Queue>>,
    is_idle: bool,
    is_connected: bool,
    roll: Roll,
    attendance: Option<Attendance>,
}

/// One player's stay at one club. Dropping it ends the task that keeps it.
struct Attendance {
    club: Club,
    account: AccountId,
    chores: UnboundedSender<Chore>,
    _stay: futures::channel::oneshot::Sender<()>,
}

impl Live {
    pub(super) fn new(post: Arc<Post>, courier: UnboundedSender<()>) -> Self {
        Self { board: Arc::default(), post, courier }
    }

    /// Read the topic again whenever this differs from the last time.
    pub fn version(&self, topic: Topic) -> u64 {
        lock(&self.board).versions[topic as usize]
    }

    /// A queue of the caller's own.
    pub fn events(&self) -> LiveEvents {
        let queue = Arc::default();
        let queues = &mut lock(&self.board).queues;
        queues.retain(|queue| queue.strong_count() > 0);
        queues.push(Arc::downgrade(&queue));
        LiveEvents(queue)
    }

    pub fn is_connected(&self) -> bool {
        lock(&self.board).is_connected
    }

    /// With `None`, go by the status in the list of friends, which comes from their last-seen time.
    pub fn presence(&self, friend: &AccountId) -> Option<Presence> {
        lock(&self.board).roll.presence(friend)
    }

    /// An idle player is shown as away.
    pub fn set_idle(&self, is_idle: bool) {
        if std::mem::replace(&mut lock(&self.board).is_idle, is_idle) != is_idle {
            self.ask(Chore::MarkSeen);
        }
    }

    /// Starts, ends or moves the attendance, to match who is signed in.
    pub(super) fn follow(&self, standing: &Standing) {
        let player = standing.club.as_ref().zip(standing.me.as_ref().map(|me| &me.profile.card.id));
        let board = &mut *lock(&self.board);
        let attending = board.attendance.as_ref().map(|it| (it.club.address(), &it.account));
        if attending == player.map(|(club, account)| (club.address(), account)) {
            return;
        }
        board.queues.iter().filter_map(Weak::upgrade).for_each(|queue| lock(&queue).clear());
        (board.is_connected, board.roll) = Default::default();
        board.attendance = player.map(|(club, account)| {
            let (chores, asked) = futures::channel::mpsc::unbounded();
            let (_stay, left) = futures::channel::oneshot::channel();
            platform::spawn_errand(keeper::attend(self.clone(), club.clone(), asked, left));
            Attendance { club: club.clone(), account: account.clone(), chores, _stay }
        });
    }

    /// For an app that is closing.
    pub(super) fn say_goodbye(&self) {
        let Some(Attendance { club, .. }) = lock(&self.board).attendance.take() else { return };
        // If it is lost, the last-seen time runs out.
        platform::spawn_last_errand(async move { drop(club.mark_seen(Activity::Gone).await) });
    }

    fn ask(&self, chore: Chore) {
        if let Some(attendance) = &lock(&self.board).attendance {
            attendance.chores.unbounded_send(chore).ok();
        }
    }

    fn outdate(&self, topics: &[Topic]) {
        topics.iter().for_each(|&topic| lock(&self.board).versions[topic as usize] += 1);
        if topics.contains(&Topic::Profile) {
            self.courier.unbounded_send(()).ok();
        }
        self.post.wake();
    }

    fn tell(&self, event: &LiveEvent) {
        for queue in lock(&self.board).queues.iter().filter_map(Weak::upgrade) {
            let mut queue = lock(&queue);
            if queue.len() == MAX_QUEUED {
                queue.pop_front();
            }
            queue.push_back(event.clone());
        }
        self.post.wake();
    }
}
