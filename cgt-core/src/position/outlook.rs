//! What a position tells those who must choose between valuing it and asking about it.

/// What can be seen of a position without a search. See [`Position::outlook`](crate::Position::outlook).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// Its size, or 0 if it is small enough to value on sight. Of several positions, the largest is left unsolved.
    pub size: u32,
    /// Whether it is quickly valued. See [`Sizes::quick`](crate::Sizes::quick).
    pub is_quick: bool,
    /// Whether, from here on, both players can move or neither can.
    pub is_all_small: bool,
    /// Whether play from here is known to end. If not, it is not cancelled against its negative, nor are its stops asked for.
    pub is_sure_to_end: bool,
    /// How good it seems for the player who has just moved. See [`Estimate::score`](crate::Estimate::score).
    pub score: i32,
}

impl Default for Outlook {
    fn default() -> Outlook {
        Outlook { size: 1, is_quick: false, is_all_small: false, is_sure_to_end: true, score: 0 }
    }
}
