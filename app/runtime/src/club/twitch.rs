//! A player's trip to Twitch, to sign in or to link it. It goes on whatever screen is shown.

use std::io;
use std::pin::pin;
use std::sync::Mutex;
use std::time::Duration;

use futures::FutureExt;
use futures::future::{AbortHandle, Either, abortable, select};
use futures_timer::Delay;
use plafee_club::{Club, ClubError, Code};

use super::{ClubLink, Destination, Membership, Opening, lock};
use crate::platform::{self, Doorstep, MaybeSend};

/// As long as a hub remembers a sign-in.
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Ties {
    trip: Mutex<Trip>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) bridging: Mutex<super::bridge::Bridging>,
}

#[derive(Default)]
struct Trip {
    call_off: Option<AbortHandle>,
    url: Option<String>,
    fault: Option<ClubError>,
    news: TwitchNews,
}

#[derive(Default)]
pub struct TwitchNews {
    /// To open in the system's browser, or in this tab.
    pub page_to_open: Option<String>,
    /// This tab has just been loaded again, on its way back from Twitch.
    pub has_come_back: bool,
    /// Where it had asked to come back to.
    pub back_to: Option<Destination>,
}

impl Membership {
    /// Links Twitch to the account that is signed in, or else signs in with it. `farewell` is what
    /// the system's browser shows at the end.
    pub fn go_to_twitch(&self, farewell: String, back_to: Option<Destination>) {
        let (Some(club), membership) = (self.standing().club, self.clone()) else { return };
        self.set_out(async move { membership.travel(club, farewell, back_to).await });
    }

    pub fn is_at_twitch(&self) -> bool {
        lock(&self.0.twitch.trip).call_off.is_some()
    }

    /// The page that is waited for, for a player whose browser has not opened.
    pub fn twitch_page(&self) -> Option<String> {
        lock(&self.0.twitch.trip).url.clone()
    }

    pub fn call_off_twitch(&self) {
        std::mem::take(&mut *lock(&self.0.twitch.trip)).call_off.inspect(AbortHandle::abort);
    }

    pub fn take_twitch_news(&self) -> TwitchNews {
        std::mem::take(&mut lock(&self.0.twitch.trip).news)
    }

    /// Why the last trip failed, once.
    pub fn take_twitch_fault(&self) -> Option<ClubError> {
        lock(&self.0.twitch.trip).fault.take()
    }

    pub(super) fn part_from_twitch(&self) {
        self.call_off_twitch();
        #[cfg(not(target_arch = "wasm32"))]
        self.halt_bridge();
    }

    pub(super) fn come_back_from_twitch(&self) {
        let Some(((left, query), club)) = Doorstep::come_back().zip(self.standing().club) else {
            return;
        };
        let (verifier, link) = left.split_once(' ').unwrap_or_default();
        let back_to = if let Ok(Opening::Club(link)) = link.parse() { Some(link.to) } else { None };
        let verifier = verifier.to_owned();
        self.set_out(async move { club.finish_with_twitch(&verifier, &query).await });
        lock(&self.0.twitch.trip).news =
            TwitchNews { page_to_open: None, has_come_back: true, back_to };
    }

    fn set_out(&self, trip: impl Future<Output = Result<(), ClubError>> + MaybeSend + 'static) {
        self.call_off_twitch();
        let ((trip, call_off), membership) = (abortable(trip), self.clone());
        lock(&self.0.twitch.trip).call_off = Some(call_off);
        platform::spawn_errand(trip.map(move |ended| {
            let Ok(outcome) = ended else { return };
            {
                let mut trip = lock(&membership.0.twitch.trip);
                (trip.call_off, trip.url, trip.fault) = (None, None, outcome.err());
            }
            // A link changes neither the account nor its profile.
            membership.update(|state| state.standing.revision += 1);
        }));
    }

    async fn travel(
        &self,
        club: Club,
        farewell: String,
        back_to: Option<Destination>,
    ) -> Result<(), ClubError> {
        let doorstep = Doorstep::open().await.map_err(failed)?;
        let account = club.account();
        let trip = club.start_with_twitch(&doorstep.address()).await?;
        let link = back_to.map(|to| ClubLink { club: None, to }.to_string()).unwrap_or_default();
        doorstep.leave(&format!("{} {link}", trip.verifier)).map_err(failed)?;
        {
            let mut shown = lock(&self.0.twitch.trip);
            (shown.url, shown.news.page_to_open) = (Some(trip.url.clone()), Some(trip.url));
        }
        self.0.post.wake();
        match select(pin!(doorstep.wait(&farewell)), Delay::new(PATIENCE)).await {
            // Unless the player has signed in or out in the meantime.
            Either::Left((query, _)) if club.account() == account => {
                club.finish_with_twitch(&trip.verifier, &query.map_err(failed)?).await
            }
            _ => Err(Code::TwitchExpired.into()),
        }
    }
}

fn failed(cause: io::Error) -> ClubError {
    ClubError::Refused { code: Code::TwitchFailed, detail: Some(cause.to_string()) }
}
