//! Censuses: the values born by a day, classes of them, and the order among them.

mod all_small;
mod bits;
mod class;
mod counting;
mod days;
mod figures;
mod mirrors;
mod poset;
mod reduced;
mod sweep;

pub use self::class::Class;
pub use self::days::day;
pub use self::figures::{Census, OrderFigures};
pub use self::mirrors::{MirrorType, count_self_negatives};
pub use self::poset::Poset;
