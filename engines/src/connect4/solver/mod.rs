//! Exact scores for the duel on 7 columns and 6 rows, with no opening book.
//!
//! ```
//! use plafee_engines::connect4::solver::{Position, Solver};
//!
//! let position: Position = "4455".parse()?;
//! assert_eq!(Solver::new().score(position), 18);
//! # Ok::<(), plafee_engines::connect4::solver::LineError>(())
//! ```

mod children;
mod follow_up;
mod position;
mod search;
mod table;
#[cfg(test)]
pub(super) mod tests;

pub use position::{LineError, Position};
pub(super) use position::{column_of, lines_through};
pub(super) use search::Bounds;
pub use search::Solver;
