//! How many sockets may be open, in all and from one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::gateway::limits::household;

const MAX_SOCKETS: usize = 4096;
const MAX_FROM_ONE_ADDRESS: usize = 128;
/// For sockets, the relay's connections and HTTP together.
const FILES_WANTED: u64 = 16_384;

pub(super) struct Door {
    capacity: usize,
    inside: Mutex<Inside>,
}

#[derive(Default)]
struct Inside {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Dropping it gives the place back.
pub(super) struct Ticket(Arc<Door>, IpAddr);

impl Door {
    /// Sockets never take more than half of the files that the system lets the hub open.
    pub(super) fn open() -> Self {
        let files = rlimit::increase_nofile_limit(FILES_WANTED).unwrap_or(1024);
        let capacity = MAX_SOCKETS.min(usize::try_from(files / 2).unwrap_or(usize::MAX));
        if capacity < MAX_SOCKETS {
            tracing::info!(
                "with {files} open files at most, the hub takes {capacity} live sockets"
            );
        }
        Self { capacity, inside: Mutex::default() }
    }

    pub(super) fn admit(self: &Arc<Self>, from: IpAddr) -> Option<Ticket> {
        let (from, mut inside) = (household(from), self.inside());
        let neighbours = inside.by_address.get(&from).copied().unwrap_or(0);
        if inside.all >= self.capacity
            || (neighbours >= MAX_FROM_ONE_ADDRESS && !from.is_loopback())
        {
            return None;
        }
        inside.all += 1;
        inside.by_address.insert(from, neighbours + 1);
        Some(Ticket(self.clone(), from))
    }

    fn inside(&self) -> MutexGuard<'_, Inside> {
        self.inside.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut inside = self.0.inside();
        inside.all -= 1;
        if let Some(count @ 2..) = inside.by_address.remove(&self.1) {
            inside.by_address.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_run_out_for_an_address_and_then_for_all_and_come_back() {
        let door = Arc::new(Door { capacity: 300, inside: Mutex::default() });
        let fill =
            |from: &str| Vec::from_iter(std::iter::from_fn(|| door.admit(from.parse().ok()?)));
        let crowds = ["192.0.2.1", "::1", "192.0.2.2"].map(fill);
        assert_eq!(crowds.each_ref().map(Vec::len), [128, 172, 0]);
        drop(crowds);
        assert!(door.inside().by_address.is_empty());
        assert_eq!(fill("127.0.0.1").len(), 300);
    }
}
