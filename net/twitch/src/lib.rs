//! The bridge from a Twitch channel to a league.
