//! Words that mean something only where a script has not taken them for itself.

use cgt_core::Game;

/// What the program around the parser knows about names, for [`parse_with`](crate::internal::parse_with).
pub trait Names {
    /// Whether an earlier line has given the name a value. If `tiny` has one, `tiny-1` is a subtraction.
    fn is_variable(&self, _name: &str) -> bool {
        false
    }

    /// The function that a word such as `atomic_weight` or `canonical_form` most likely means, for a hint.
    fn function_like(&self, word: &str) -> Option<String> {
        Some(word.to_owned())
    }
}

/// The value that Go players mean by a word such as `UP` or `STAR`. A variable of that name comes first.
pub fn named_value(word: &str) -> Option<Game> {
    Some(match word {
        "UP" | "Up" => Game::UP,
        "DOWN" | "Down" => -Game::UP,
        "STAR" | "Star" => Game::STAR,
        "UPSTAR" => Game::UP + Game::STAR,
        "DOWNSTAR" => Game::STAR - Game::UP,
        _ => return None,
    })
}
