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
