//! This device's tie to a club: which one it is, who is signed in, and the results on their way.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod bridge;
mod choice;
mod courier;
mod files;
mod link;
mod listing;
mod live;
mod overlays;
mod report;
pub(crate) mod twitch;
mod visits;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use futures::channel::mpsc::{UnboundedSender, unbounded};
use plafee_club::{
    AccountId, Card, Club, ClubAddress, ClubError, MyProfile, Receipt, Session, Trophy,
};
use plafee_p2p::Reach;
use plafee_room::{ClaimedAccount, MatchResult, PeerKey, Profile};

pub use self::choice::{ClubChoice, ClubFault, OwnClub, StartOwnClub};
pub(crate) use self::files::ClubFiles;
use self::files::{Remembered, StoredOutbox};
pub use self::link::{ClubLink, Destination, Opening};
pub(crate) use self::listing::Listing;
pub use self::live::{Live, LiveEvent, LiveEvents, Topic};
pub use self::overlays::{Overlay, OverlayError, OverlayLinks, ServeOverlays};
pub use self::report::seat_of_person;
use crate::StorageError;

/// What is known of the club at one moment.
#[derive(Clone, Default)]
pub struct Standing {
    /// With none, nothing of a club shows.
    pub choice: Option<ClubChoice>,
    /// The choice comes from the command line or the environment, and the window cannot change it.
    pub is_imposed: bool,
    /// `None` until its address is known.
    pub club: Option<Club>,
    /// Who is signed in, as last heard. It is known even while the club is down.
    pub card: Option<Card>,
    /// The same player in full, once the club has answered.
    pub me: Option<Arc<MyProfile>>,
    /// Why the last try to reach the club failed.
    pub trouble: Option<ClubFault>,
    /// Results that the club has yet to take.
    pub waiting: usize,
    /// Where friends reach the club that this computer runs.
    pub shared_at: Option<String>,
    /// The room that this device is in is listed to friends.
    pub lists_table: bool,
    /// Rises whenever what was read from the club may be out of date.
    pub revision: u64,
}

impl Standing {
    pub fn session(&self) -> Option<Session> {
        self.club.as_ref()?.session()
    }

    /// Whether a password would cross the network unencrypted, or go wherever an unencrypted answer
    /// from the hub said. Ask the player before sending one.
    pub fn exposes_passwords(&self) -> bool {
        let is_exposed = |club: &Club| club.address().exposes_passwords();
        self.club.as_ref().is_some_and(is_exposed)
            || self.choice.as_ref().is_some_and(ClubChoice::is_asked_in_the_clear)
    }

    pub fn nickname(&self) -> Option<&str> {
        self.card.as_ref()?.nickname.as_deref()
    }
}

#[derive(Debug)]
pub enum ClubNews {
    /// This match's result is in the outbox.
    Queued {
        match_id: String,
    },
    /// The club has taken it, or refused it for good.
    Settled {
        match_id: String,
        answer: Result<Receipt, ClubError>,
    },
    Unlocked(Vec<Trophy>),
    /// The outbox has no room for another result.
    OutboxFull,
    /// By the player, or because the club has ended the session.
    SignedOut,
    Warning(StorageError),
}

/// Clones are the same membership.
#[derive(Clone)]
pub struct Membership(Arc<Shared>);

struct Shared {
    key: PeerKey,
    reach: Reach,
    files: ClubFiles,
    outbox: StoredOutbox,
    start_own_club: Option<StartOwnClub>,
    serve_overlays: OnceLock<ServeOverlays>,
    nudges: UnboundedSender<()>,
    state: Mutex<State>,
    post: Arc<Post>,
    twitch: twitch::Ties,
}

#[derive(Default)]
struct State {
    standing: Standing,
    /// The hub has named its club since the app started.
    is_located: bool,
    own_club: Option<OwnClub>,
    live: Option<Live>,
}

/// Apart from the state, because the club's client posts here while it holds its own lock.
#[derive(Default)]
struct Post {
    news: Mutex<Vec<ClubNews>>,
    wake: Mutex<Option<Arc<dyn Fn() + Send + Sync>>>,
}

impl Post {
    fn send(&self, news: ClubNews) {
        lock(&self.news).push(news);
        self.wake();
    }

    fn wake(&self) {
        let wake = lock(&self.wake).clone();
        wake.inspect(|wake| wake());
    }

    fn warn_if_failed(&self, stored: Result<(), StorageError>) {
        stored.err().into_iter().for_each(|fault| self.send(ClubNews::Warning(fault)));
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Membership {
    /// The network is left alone unless a club is set.
    pub(crate) fn open(
        (key, reach): (PeerKey, Reach),
        files: ClubFiles,
        imposed: Option<ClubChoice>,
        start_own_club: Option<StartOwnClub>,
        warnings: &mut Vec<StorageError>,
    ) -> Result<Self, StorageError> {
        let remembered = files.remembered(warnings)?;
        let (outbox, (nudges, nudged)) = (files.outbox(warnings)?, unbounded());
        let (serve_overlays, state, post) = Default::default();
        let shared = Shared {
            key,
            reach,
            files,
            outbox,
            start_own_club,
            serve_overlays,
            nudges,
            state,
            post,
            twitch: twitch::Ties::default(),
        };
        let membership = Self(Arc::new(shared));

        let is_imposed = imposed.is_some();
        let choice = imposed.or_else(|| remembered.choice());
        let known = choice.as_ref().and_then(|choice| remembered.address_of(choice));
        let club = known.filter(|address| choice::is_in_reach(address, reach));
        let club = club.map(|address| membership.connect(address));
        membership.update(|state| {
            state.standing = Standing { choice, is_imposed, ..Standing::default() };
            membership.use_club(state, club);
        });
        courier::start(&membership, nudged);
        membership.come_back_from_twitch();
        Ok(membership)
    }

    pub fn standing(&self) -> Standing {
        lock(&self.0.state).standing.clone()
    }

    pub fn take_news(&self) -> Vec<ClubNews> {
        std::mem::take(&mut lock(&self.0.post.news))
    }

    /// `wake` is called, from any thread, whenever the standing has changed or there is news.
    pub fn on_change(&self, wake: impl Fn() + Send + Sync + 'static) {
        *lock(&self.0.post.wake) = Some(Arc::new(wake));
    }

    /// From the first call on, a signed-in player is present at the club.
    pub fn live(&self) -> Live {
        let State { standing, live, .. } = &mut *lock(&self.0.state);
        let start = || {
            let live = Live::new(self.0.post.clone(), self.0.nudges.clone());
            live.follow(standing);
            live
        };
        live.get_or_insert_with(start).clone()
    }

    /// This device's.
    pub fn key(&self) -> PeerKey {
        self.0.key
    }

    /// Writes what the club holds about the player to a new file, which only this user can read.
    pub fn save_export(&self, json: &[u8]) -> Result<PathBuf, StorageError> {
        self.0.files.save_export(json)
    }

    /// Where that account's Clickerz snapshots wait for the club.
    pub(crate) fn backlog_path(&self, club: &ClubAddress, account: &AccountId) -> PathBuf {
        self.0.files.at(club).backlog(&account.0)
    }

    pub fn can_start_a_club(&self) -> bool {
        self.0.start_own_club.is_some()
    }

    /// Reads the player's profile again, looks for new trophies and retries what is waiting.
    pub fn refresh(&self) {
        // The courier stops only when the device closes.
        self.0.nudges.unbounded_send(()).ok();
    }

    /// Moves to another club, once it has answered. On an error nothing has changed.
    pub async fn choose(&self, choice: ClubChoice) -> Result<(), ClubFault> {
        let (address, own_club) = self.locate(&choice).await?;
        let club = self.connect(address);
        Club::new(club.address().clone()).rules().await?;
        self.0.post.warn_if_failed(self.0.files.remember(|remembered| {
            remembered.choose(Some(&choice));
            remembered.note_address(&choice, club.address());
        }));
        self.update(|state| {
            (state.standing.choice, state.is_located) = (Some(choice), true);
            state.standing.shared_at = own_club.as_ref().map(|own| own.shared_at.clone());
            state.own_club = own_club;
            self.use_club(state, Some(club));
        });
        self.refresh();
        Ok(())
    }

    /// Goes back to having no club. One that runs on this computer stops, and keeps its data.
    pub fn leave(&self) {
        self.0.post.warn_if_failed(self.0.files.remember(|remembered| remembered.choose(None)));
        let own_club = self.update(|state| {
            (state.standing.choice, state.standing.shared_at) = (None, None);
            self.use_club(state, None);
            state.own_club.take()
        });
        drop(own_club);
    }

    pub(crate) fn close(&self) {
        self.0.nudges.close_channel();
        self.part_from_twitch();
        let live = lock(&self.0.state).live.take();
        live.inspect(Live::say_goodbye);
        let own_club = lock(&self.0.state).own_club.take();
        drop(own_club);
    }

    /// A signed-in player always plays under their nickname. A seat that a bot plays earns nothing.
    pub(crate) fn sign(&self, profile: Profile) -> Profile {
        let standing = self.standing();
        let Some(session) = standing.session().filter(|_| profile.autoplay.is_none()) else {
            return profile;
        };
        let name = standing.nickname().map_or(profile.name.clone(), str::to_owned);
        Profile { name, account: ClaimedAccount::from_uuid(&session.account().0), ..profile }
    }

    /// Puts a finished match in the outbox, if it counts. The account is the one that entered the
    /// room: its session may have ended since, and the result then waits for its next one.
    pub(crate) fn report(&self, result: &MatchResult, account: ClaimedAccount) {
        let account = AccountId(account.to_string());
        let Some(report) = report::of(result, self.0.key, &account) else { return };
        let match_id = report.header.match_id.clone();
        match self.0.outbox.add(&account, report) {
            Err(plafee_club::OutboxError::Full) => return self.0.post.send(ClubNews::OutboxFull),
            Err(plafee_club::OutboxError::Unsaved(cause)) => {
                self.0.post.send(ClubNews::Warning(self.0.files.outbox_unsaved(cause)));
            }
            Ok(()) => {}
        }
        self.count_waiting();
        self.0.post.send(ClubNews::Queued { match_id });
        self.refresh();
    }

    fn count_waiting(&self) {
        self.update(|state| state.standing.waiting = self.waiting_for(&state.standing));
    }

    fn waiting_for(&self, standing: &Standing) -> usize {
        standing.session().map_or(0, |session| self.0.outbox.waiting(session.account()))
    }

    fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = lock(&self.0.state);
        let changed = change(&mut state);
        state.live.iter().for_each(|live| live.follow(&state.standing));
        drop(state);
        self.0.post.wake();
        changed
    }

    /// The club at `address`, with the session that was stored for it.
    fn connect(&self, address: ClubAddress) -> Club {
        let (files, post) = (self.0.files.at(&address), self.0.post.clone());
        let session = files.session().unwrap_or_else(|fault| {
            post.send(ClubNews::Warning(fault));
            None
        });
        let nudges = self.0.nudges.clone();
        let account = Mutex::new(session.as_ref().map(|session| session.account().clone()));
        Club::resume(address, session, move |session| {
            post.warn_if_failed(files.save_session(session));
            let now = session.map(|session| session.account().clone());
            if std::mem::replace(&mut *lock(&account), now.clone()) != now {
                nudges.unbounded_send(()).ok();
            }
        })
    }

    fn use_club(&self, state: &mut State, club: Option<Club>) {
        let standing = &mut state.standing;
        standing.card = club.as_ref().and_then(|club| {
            let card = self.0.files.at(club.address()).card()?;
            (club.account().ok()? == card.id).then_some(card)
        });
        (standing.club, standing.me, standing.trouble) = (club, None, None);
        standing.waiting = self.waiting_for(standing);
        standing.revision += 1;
    }

    fn remembered(&self) -> Remembered {
        self.0.files.remembered(&mut Vec::new()).unwrap_or_default()
    }
}
