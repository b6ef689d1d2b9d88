//! What is known of the club at one moment.

use std::sync::Arc;

use plafee_club::{Card, Club, MyProfile, Session};

use super::{ClubChoice, ClubFault};

/// A copy, from [`super::Membership::standing`].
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
