//! The task that goes to the club: at the start, when nudged, and again while it fails.

use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc::UnboundedReceiver;
use futures::future::{Either, pending, select};
use futures::{FutureExt, StreamExt};
use futures_timer::Delay;
use plafee_club::{Club, ClubError, Code, MyProfile};

use super::{ClubChoice, ClubFault, ClubNews, Membership, lock};
use crate::platform;

const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(30);

pub(super) fn start(membership: &Membership, nudges: UnboundedReceiver<()>) {
    platform::spawn_errand(membership.clone().run(nudges));
}

impl Membership {
    async fn run(self, mut nudges: UnboundedReceiver<()>) {
        let mut retry = None;
        loop {
            let choice = self.standing().choice;
            let trouble = self.call_at_club().await.err();
            retry = trouble
                .as_ref()
                .filter(|fault| may_pass(fault) || self.standing().waiting > 0)
                .map(|_| retry.map_or(FIRST_RETRY, |last: Duration| LONGEST_RETRY.min(2 * last)));
            self.update(|state| {
                let standing = &mut state.standing;
                if standing.choice == choice {
                    standing.revision += u64::from(standing.trouble.is_some() && trouble.is_none());
                    // The copy of the app that ran this computer's club may have closed.
                    let is_borrowed =
                        choice == Some(ClubChoice::ThisComputer) && state.own_club.is_none();
                    state.is_located &= !(is_borrowed && trouble.is_some());
                    standing.trouble = trouble;
                }
            });
            let due = retry.map_or(pending().left_future(), |wait| Delay::new(wait).right_future());
            if let Either::Left((None, _)) = select(nudges.next(), due).await {
                return;
            }
            while nudges.try_recv().is_ok() {}
        }
    }

    async fn call_at_club(&self) -> Result<(), ClubFault> {
        self.forget_player_if_signed_out();
        self.locate_once().await?;
        let Some(club) = self.standing().club else { return Ok(()) };
        match self.call_as_player(&club).await {
            Err(error)
                if error == ClubError::SignedOut || error.code() == Some(Code::NotSignedIn) =>
            {
                // The account is gone, so it does not matter whether the club hears this.
                club.sign_out().await.ok();
                self.forget_player_if_signed_out();
                Ok(())
            }
            called => Ok(called?),
        }
    }

    /// A hub may have moved its club or changed its key since the last run.
    pub(super) async fn locate_once(&self) -> Result<(), ClubFault> {
        let is_located = lock(&self.0.state).is_located;
        let standing = self.standing();
        let Some(choice) = standing.choice.filter(|_| !is_located) else { return Ok(()) };
        let (address, own_club) = self.locate(&choice).await?;
        let is_news = standing.club.is_none_or(|club| *club.address() != address);
        if is_news {
            let noted = self.0.files.remember(|known| known.note_address(&choice, &address));
            self.0.post.warn_if_failed(noted);
        }
        let club = is_news.then(|| self.connect(address));
        if standing.card.is_some() && club.as_ref().is_some_and(|club| club.session().is_none()) {
            self.0.post.send(ClubNews::SignedOut);
        }
        self.update(|state| {
            if state.standing.choice == Some(choice) && !state.is_located {
                state.standing.shared_at = own_club.as_ref().map(|own| own.shared_at.clone());
                state.standing.revision += 1;
                (state.is_located, state.own_club) = (true, own_club);
                club.into_iter().for_each(|club| self.use_club(state, Some(club)));
            }
        });
        Ok(())
    }

    async fn call_as_player(&self, club: &Club) -> Result<(), ClubError> {
        let me = club.my_profile().await?;
        let key = self.0.key.to_string();
        let is_listed = me.device_keys.iter().any(|listed| listed.key == key);
        let is_banned = me.banned;
        self.show_player(club, me);
        if !is_listed && !is_banned {
            club.add_device_key(&key).await?;
        }

        let delivery = self.0.outbox.deliver(club).await;
        let has_delivered = !delivery.settled.is_empty();
        self.count_waiting();
        for (report, answer) in delivery.settled {
            self.0.post.send(ClubNews::Settled { match_id: report.header.match_id, answer });
        }
        let unsaved = delivery.unsaved.map(|cause| self.0.files.outbox_unsaved(cause));
        self.0.post.warn_if_failed(unsaved.map_or(Ok(()), Err));

        let unlocked = if is_banned { Vec::new() } else { club.refresh_my_achievements().await? };
        let has_changed = !is_listed || has_delivered || !unlocked.is_empty();
        if !unlocked.is_empty() {
            self.0.post.send(ClubNews::Unlocked(unlocked));
        }
        if has_changed {
            self.show_player(club, club.my_profile().await?);
        }
        delivery.held_up_by.map_or(Ok(()), Err)
    }

    fn show_player(&self, club: &Club, me: MyProfile) {
        let card = me.profile.card.clone();
        let is_new_card = self.update(|state| {
            let standing = &mut state.standing;
            // The answer may come after the player has signed out, or moved to another club.
            let is_current =
                standing.session().is_some_and(|session| *session.account() == card.id);
            if !is_current || standing.me.as_deref() == Some(&me) {
                return false;
            }
            (standing.me, standing.waiting) = (Some(Arc::new(me)), self.waiting_for(standing));
            standing.revision += 1;
            standing.card.replace(card.clone()).as_ref() != Some(&card)
        });
        if is_new_card {
            self.0.post.warn_if_failed(self.0.files.at(club.address()).save_card(Some(&card)));
        }
    }

    fn forget_player_if_signed_out(&self) {
        let left = self.update(|state| {
            let standing = &mut state.standing;
            let club = standing.club.clone().filter(|club| club.session().is_none())?;
            standing.card.take()?;
            (standing.me, standing.waiting) = (None, 0);
            standing.revision += 1;
            Some(club)
        });
        if let Some(club) = left {
            self.0.post.warn_if_failed(self.0.files.at(club.address()).save_card(None));
            self.0.post.send(ClubNews::SignedOut);
        }
    }
}

fn may_pass(fault: &ClubFault) -> bool {
    matches!(fault, ClubFault::Club(error) if error.is_passing())
}
