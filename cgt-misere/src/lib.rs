//! Misère play, in which a player with no move wins. It depends on a game's form, and not only on its value.
//!
//! | To | Use |
//! |---|---|
//! | Find who wins, and how | [`misere_outcome`], [`winning_options`], [`genus`] |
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
pub use outcome::{Genus, genus, genus_by_search, misere_outcome, misere_wins, winning_options};
pub use partizan::{SimplestForm, Tombstone, Universe, Witness};
pub use quotient::{Extent, Quotient};
