//! The club's screens, against a real hub on a real Postgres.

mod accounts;
mod home;
#[path = "../../../../../tests/support/club/inbox.rs"]
mod inbox;
mod outfits;
mod pages;
mod rig;
mod shop;
