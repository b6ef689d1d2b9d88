//! What the club's functions take and return. Times are ISO 8601. Shelves, rarities and the like
//! stay text, since a club may be newer than the app and have more of them.

pub(crate) mod admin;
pub(crate) mod boards;
pub(crate) mod catalogue;
pub(crate) mod community;
pub(crate) mod friends;
pub(crate) mod groups;
pub(crate) mod players;
pub(crate) mod results;
pub(crate) mod shop;
