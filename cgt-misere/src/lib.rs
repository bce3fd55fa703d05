//! Misère play, in which a player with no move wins. It depends on a game's form, and not only on its value.
//!
//! | To | Use |
//! |---|---|
//! | Find who wins | [`misere_outcome`], [`misere_wins`], [`genus`] |
//! | Add and compare impartial games | [`Misere`], a canonical form |
//! | Solve all the sums of one impartial game | [`Quotient`] |
//! | Add and compare partizan games | [`SimplestForm`], modulo a [`Universe`] |

mod canonical;
mod outcome;
mod partizan;
mod parts;
mod quotient;
mod stored;

pub use canonical::Misere;
pub use outcome::{Genus, genus, genus_by_search, misere_outcome, misere_wins};
pub use partizan::{SimplestForm, Universe, Witness};
pub use quotient::{Extent, Quotient};

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::outcome::winning_options;
    pub use crate::partizan::Tombstone;
}
