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
mod post;
mod report;
mod standing;
pub(crate) mod twitch;
mod visits;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use futures::channel::mpsc::{UnboundedSender, unbounded};
use plafee_club::{AccountId, Club, ClubAddress};
use plafee_p2p::Reach;
use plafee_room::PeerKey;

pub use self::choice::{ClubChoice, ClubFault, OwnClub, StartOwnClub};
pub(crate) use self::files::ClubFiles;
use self::files::{Remembered, StoredOutbox};
pub use self::link::{ClubLink, Destination, Opening};
pub(crate) use self::listing::Listing;
pub use self::live::{Live, LiveEvent, LiveEvents, Topic};
pub use self::overlays::{Overlay, OverlayError, OverlayLinks, ServeOverlays};
pub use self::post::ClubNews;
use self::post::Post;
pub use self::report::seat_of_person;
pub use self::standing::Standing;
use crate::StorageError;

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
        self.0.post.take()
    }

    /// `wake` is called, from any thread, whenever the standing has changed or there is news.
    pub fn on_change(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.post.wake_with(Arc::new(wake));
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
