//! PLAFEE's optional server.
//!
//! So far it holds the club's database. [`Postgres`] runs a private server, and [`prepare`] makes
//! that database, or any other, into a club:
//!
//! ```no_run
//! # #[cfg(unix)]
//! # async fn open() -> Result<(), Box<dyn std::error::Error>> {
//! use plafee_hub::{Postgres, PostgresConfig, prepare};
//!
//! let postgres = Postgres::start(&PostgresConfig::new("club"))?;
//! let (mut client, connection) = postgres.connection().connect(tokio_postgres::NoTls).await?;
//! tokio::spawn(connection);
//! prepare(&mut client).await?;
//! # Ok(())
//! # }
//! ```

#[cfg(unix)]
mod postgres;
mod stand_ins;

#[cfg(unix)]
pub use postgres::{Postgres, PostgresConfig, PostgresError};
pub use stand_ins::{PrepareError, install_stand_ins, prepare};
