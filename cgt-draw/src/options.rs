//! What a picture shows, where there is a choice.

use cgt_core::Error;

use crate::label::Label;

/// How to draw. Its methods make the pictures that [`Picture`](crate::Picture)'s constructors make by default.
///
/// ```
/// use cgt_core::Game;
///
/// let mut options = cgt_draw::Options::default();
/// options.key = Some(vec!["Blue".into(), "Red".into()]);
/// assert!(options.tree(Game::UP.into())?.svg().contains(">Blue</text>"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Leaves out the coordinates of boards, and the names and numbers of vertices.
    pub is_bare: bool,
    /// In a tree, draws each position in the place of its name.
    pub shows_boards: bool,
    /// In a tree, gives the value of each subgame.
    pub shows_values: bool,
    /// A name for each thermograph or position, for a plot, or for Left, Right and either in a tree. With no names
    /// there is no key.
    pub key: Option<Vec<String>>,
}

impl Options {
    /// The names in the key, if they were given: either none, or one for each of so many things.
    pub(crate) fn key_for(&self, counts: &[usize], things: &str) -> Result<Option<Vec<Label>>, Error> {
        match &self.key {
            Some(names) if !names.is_empty() && !counts.contains(&names.len()) => {
                Err(Error::Invalid(format!("the key needs {things}, but it has {}", names.len())))
            }
            key => Ok(key.as_ref().map(|names| names.iter().map(|name| Label::words(name)).collect())),
        }
    }
}
