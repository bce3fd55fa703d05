//! Values that are born on day ω or later.
//!
//! A [`Surreal`] is a quotient of two finite sums of powers of ω. An [`Ordinal`] is such a sum with no negative term,
//! and has the arithmetic of nimbers. A [`Transfinite`] is a surreal plus an ordinal nimber plus a short game.
//!
//! ```
//! use cgt_core::Game;
//! use cgt_transfinite::{Surreal, Transfinite};
//!
//! let (omega, one) = (Surreal::omega(), Surreal::from(1));
//! let quotient = omega.times(&omega)?.minus(&one)?.over(&omega.minus(&one)?)?;
//! assert_eq!(quotient.to_string(), "omega + 1");
//!
//! let infinitesimal = Transfinite::from(one.over(&omega)?);
//! assert!(infinitesimal.compare(&Game::UP.into())?.is_some_and(|order| order.is_gt()));
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod gcd;
mod nim_field;
mod ordinal;
mod serial;
mod sum;
mod surreal;
mod value;
mod write;

pub use ordinal::Ordinal;
pub use surreal::Surreal;
pub use value::Transfinite;
