//! A typed client for a PLAFEE club, on a hub or on Supabase. It runs on a desktop, under tokio,
//! and in a browser. It touches no file: the caller stores the [`Session`] and the [`Outbox`].
//!
//! ```no_run
//! # async fn visit() -> Result<(), plafee_club::ClubError> {
//! use plafee_club::{Board, Club, ClubAddress};
//!
//! let club = Club::new(ClubAddress::discover("https://hub.example.org").await?);
//! club.sign_in("ann@example.org", "Correct-Horse-9").await?;
//! let place = club.leaderboard_rank(&Board::default(), None).await?;
//! # Ok(())
//! # }
//! ```

mod accounts;
mod address;
mod calls;
mod club;
mod error;
mod http;
mod images;
pub mod league;
mod outbox;
mod realtime;
mod session;
mod shapes;
mod stored;
mod twitch;
mod websocket;

pub use accounts::SignUp;
pub use address::ClubAddress;
pub use club::Club;
pub use error::{ClubError, Code};
pub use images::{ImageFormat, MAX_AVATAR_BYTES, MAX_CATALOGUE_IMAGE_BYTES};
pub use outbox::{Delivery, Outbox, OutboxError};
pub use realtime::{Broadcast, Heard, Watchlist};
pub use session::Session;
pub use shapes::admin::*;
pub use shapes::boards::*;
pub use shapes::catalogue::*;
pub use shapes::community::*;
pub use shapes::friends::*;
pub use shapes::groups::*;
pub use shapes::players::*;
pub use shapes::results::*;
pub use shapes::shop::*;
pub use stored::{StoredError, read_versioned};
pub use twitch::{TwitchIdentity, TwitchTrip};
pub use websocket::{SocketError, WebSocket};
