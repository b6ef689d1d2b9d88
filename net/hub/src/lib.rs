//! PLAFEE's optional server: a relay with a directory of rooms, a club's database, and a gateway to
//! it that speaks Supabase's protocols.
//!
//! ```no_run
//! # async fn serve() -> Result<(), plafee_hub::HubError> {
//! use plafee_hub::{Database, DatabaseConfig, Hub, HubConfig};
//!
//! let database = Database::start(&DatabaseConfig::private("club", None))?;
//! let hub = Hub::start(&database, HubConfig::new(([127, 0, 0, 1], 0).into())).await?;
//! println!("{} takes the key {}", hub.url(), hub.key());
//! hub.stop().await;
//! # Ok(())
//! # }
//! ```

mod backup;
mod database;
mod error;
mod gateway;
mod hub;
mod overlays;
#[cfg(unix)]
mod postgres;
mod relay;
mod server;
mod stand_ins;
mod web;
mod websocket;

pub use backup::{backup, restore};
pub use database::{Database, DatabaseConfig};
pub use error::HubError;
pub use gateway::{MailConfig, TwitchConfig, reset_password};
pub use hub::{Hub, HubConfig};
pub use overlays::Overlays;
#[cfg(unix)]
pub use postgres::PostgresError;
pub use stand_ins::PrepareError;
pub use web::{Bundle, PageServer};

/// For this crate's own tests, and no part of its interface.
#[doc(hidden)]
pub mod internals {
    #[cfg(unix)]
    pub use crate::postgres::{Postgres, PostgresConfig};
    pub use crate::stand_ins::{install_stand_ins, prepare};
}
