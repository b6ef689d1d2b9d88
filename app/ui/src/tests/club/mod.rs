//! The club's screens, against a real hub on a real Postgres.

mod accounts;
mod admin;
mod clickerz;
mod community;
mod friends;
mod groups;
mod home;
#[path = "../../../../../tests/support/club/inbox.rs"]
mod inbox;
mod league;
mod links;
mod live;
mod notices;
mod outfits;
mod pages;
mod rig;
mod shop;
mod twitch;
