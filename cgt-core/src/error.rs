//! Why a function gave no answer.

/// Why a function gave no answer. The text is a sentence for the person who asked.
///
/// Running out of time or memory is a [`Stop`](crate::Stop) instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input or the answer is past a stated limit of size or depth.
    #[error("{0}")]
    Limit(String),
    /// The function does not apply to this game.
    #[error("{0}")]
    Undefined(String),
    /// The input does not describe a game.
    #[error("{0}")]
    Invalid(String),
}

/// Callers match a circle as [`Error::Undefined`], so it has this one sentence in place of a variant of its own.
const CAN_RETURN: &str = "play can return to an earlier position, and this needs a short game";

impl Error {
    /// What a search for a short value gives when play can go round in a circle.
    pub fn loopy() -> Error {
        Error::Undefined(CAN_RETURN.into())
    }

    /// Whether it is [`Error::loopy`], so that the game may have a loopy value instead.
    pub fn is_loopy(&self) -> bool {
        matches!(self, Error::Undefined(why) if why == CAN_RETURN)
    }
}
