//! The club's functions for what players do together, and for admins.

pub(crate) mod admin_catalogue;
mod admin_players;
mod clickerz;
mod community;
mod friends;
mod groups;
