//! What the league's functions take and return. Times are ISO 8601, and a [`Who`](super::Who) that
//! is `None` is a deleted account. Names are their owners' text, and may hold markup.

pub(super) mod boosters;
pub(super) mod desk;
pub(super) mod duels;
pub(super) mod players;
pub(super) mod rules;
pub(super) mod seasons;
pub(super) mod stream;
