//! How often each caller may try something.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Refusal;

/// While this many are being counted, newcomers wait.
const MAX_COUNTED: usize = 50_000;

/// Each key may try `burst` times at once, and regains one try every `interval`.
pub(super) struct Limit<K> {
    interval: Duration,
    burst: u32,
    /// When each key will have all of its tries back.
    rested_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq> Limit<K> {
    pub(super) fn new(burst: u32, interval: Duration) -> Self {
        Self { interval, burst, rested_at: Mutex::default() }
    }

    pub(super) fn spend(&self, key: K) -> Result<(), Refusal> {
        let refusal =
            || Refusal::new(429, "over_request_rate_limit", "Too many tries; wait a little");
        self.allows(key, Instant::now()).then_some(()).ok_or_else(refusal)
    }

    fn allows(&self, key: K, now: Instant) -> bool {
        let mut counted = self.rested_at.lock().unwrap_or_else(PoisonError::into_inner);
        if counted.len() >= MAX_COUNTED {
            counted.retain(|_, rested_at| *rested_at > now);
        }
        if counted.len() >= MAX_COUNTED && !counted.contains_key(&key) {
            return false;
        }
        let rested_at = counted.entry(key).or_insert(now);
        let later = now.max(*rested_at) + self.interval;
        let allowed = later <= now + self.interval * self.burst;
        if allowed {
            *rested_at = later;
        }
        allowed
    }
}

/// One home has a whole IPv6 /64, so that counts as one address.
pub(super) fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
        }
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tries_come_back_one_at_a_time_and_are_counted_apart() {
        let (limit, start) = (Limit::new(2, Duration::from_secs(10)), Instant::now());
        let tries = [("ann", 0), ("ann", 0), ("ann", 9), ("bob", 9), ("ann", 10), ("ann", 10)];
        let allowed = tries.map(|(who, at)| limit.allows(who, start + Duration::from_secs(at)));
        assert_eq!(allowed, [true, true, false, true, true, false]);
    }

    #[test]
    fn a_home_is_one_address() {
        let of = |address: &str| household(address.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
