//! The club's screens, against a real hub on a real Postgres.

mod accounts;
mod home;
mod pages;
mod rig;
