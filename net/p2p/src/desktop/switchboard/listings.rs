//! The hub's side of the directory. Nobody can ask for the list: only for one name at a time.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use libp2p::{Multiaddr, PeerId, Stream};
use plafee_room::{Lookup, LookupName, PeerKey};
use tokio::time::sleep;

use super::households::Household;
use crate::directory::{Answer, MAX_HOSTS, Seen};
use crate::identity::peer_key;
use crate::message::{receive, send};
use crate::timer::within;

/// How long the answer to a repeated question is held back, and to one that is new or seeks a room.
const PULSE: Duration = Duration::from_secs(1);
const SEEKING_PULSE: Duration = Duration::from_millis(250);
const SILENCE: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(super) struct Listings(Mutex<HashMap<LookupName, Vec<PeerKey>>>);

/// A room is listed until this is dropped.
struct Listing<'a>(&'a Listings, LookupName, PeerKey);

impl Listings {
    /// Answers a peer until it leaves or goes silent.
    pub(super) async fn serve(
        &self,
        mut stream: Stream,
        peer: PeerId,
        from: &Multiaddr,
        household: &Household,
    ) -> Option<()> {
        let (host, seen) = (peer_key(peer)?, Seen::at(from));
        let (mut former, mut sought, mut listing) = (None, None, None);
        loop {
            let lookup: Lookup = within(SILENCE, receive(&mut stream)).await?.ok()?;
            if listing.as_ref().map(|Listing(_, name, _)| *name) != lookup.offered {
                listing = lookup.offered.map(|name| self.list(name, host));
            }
            if sought != lookup.sought {
                sought = lookup.sought.filter(|_| household.may_look_up());
            }
            sleep(match former.replace(lookup) {
                None => Duration::ZERO,
                Some(former) if former == lookup && sought.is_none() => PULSE,
                Some(_) => SEEKING_PULSE,
            })
            .await;
            let hosts = sought.map(|name| self.hosts(name)).unwrap_or_default();
            within(SILENCE, send(&mut stream, &Answer { seen, hosts })).await?.ok()?;
        }
    }

    fn all(&self) -> MutexGuard<'_, HashMap<LookupName, Vec<PeerKey>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn list(&self, name: LookupName, host: PeerKey) -> Listing<'_> {
        self.all().entry(name).or_default().push(host);
        Listing(self, name, host)
    }

    /// The oldest, so that nobody can crowd out a room whose name they have learnt.
    fn hosts(&self, name: LookupName) -> Vec<PeerKey> {
        self.all().get(&name).into_iter().flatten().copied().take(MAX_HOSTS).collect()
    }
}

impl Drop for Listing<'_> {
    fn drop(&mut self) {
        let Self(listings, name, host) = *self;
        let mut all = listings.all();
        let hosts = all.entry(name).or_default();
        // A host that has restarted is there twice for a moment.
        hosts.iter().position(|&listed| listed == host).map(|at| hosts.remove(at));
        if hosts.is_empty() {
            all.remove(&name);
        }
    }
}
