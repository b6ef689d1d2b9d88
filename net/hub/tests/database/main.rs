//! The club's database and its gateway, on real Postgres servers that the tests start.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "the tests' helpers fail as tests do")]

mod clickerz;
mod concurrency;
pub mod gateway;
mod league;
mod migrating;
mod sql;
mod supervisor;
mod support;
