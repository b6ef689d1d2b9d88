//! What the club's tests and benchmarks share.

pub mod crash;
pub mod hub;
pub mod players;
pub mod tour;
