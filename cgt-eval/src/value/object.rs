//! Rich results, such as thermographs, moves and explanations.

use std::any::Any;

use cgt_core::{Diagram, Form, Style};
use serde_json::{Map, Value as Json};

use crate::Result;

/// A value of a type that the language itself knows nothing about.
///
/// An object never changes. In particular it keeps no game that was computed after it was made, since a stopped
/// statement forgets those. Two objects without a [`form`](Object::form) are equal if their types and plain texts are.
pub trait Object: Any + Send + Sync {
    /// The name of the type, such as `thermograph`.
    fn type_name(&self) -> &'static str;

    /// The bare text. `limit` is for passing on to the games inside: the caller checks the length of the whole.
    fn text(&self, style: Style, limit: usize) -> Result<String>;

    /// A longer text for a terminal. In a list, each object that has one gets a line of its own.
    fn terminal_text(&self, _style: Style, _limit: usize) -> Result<Option<String>> {
        Ok(None)
    }

    /// The fields that its JSON has besides `type` and `text`.
    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>> {
        Ok(Map::new())
    }

    /// The game that it stands for wherever a game is expected.
    fn form(&self) -> Option<Form> {
        None
    }

    /// Every form in it. Without this, every form that exists as it is made is kept. It is no part of the API.
    #[doc(hidden)]
    fn forms(&self) -> Option<Vec<Form>> {
        None
    }

    /// What it looks like, if a game can be played on it.
    fn diagram(&self) -> Option<Diagram> {
        None
    }

    /// An expression that makes it again, if there is one. A game needs none.
    fn expression(&self) -> Option<String> {
        None
    }

    /// A hash of its contents, if a memo is to know it by them, with [`is_same`](Object::is_same), and not by its address.
    #[doc(hidden)]
    fn content_hash(&self) -> Option<u64> {
        None
    }

    /// Whether another object has the same contents. An object that says so must have a hash of them.
    #[doc(hidden)]
    fn is_same(&self, _other: &dyn Any) -> bool {
        false
    }
}
