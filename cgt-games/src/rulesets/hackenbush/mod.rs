//! Hackenbush: Left cuts a blue edge, Right a red one, and either a green one. What no longer reaches the ground falls.

mod blocks;
mod endless;
mod picture;
mod routes;
mod solve;
mod stalk;
mod standing;
mod worth;

use cgt_core::{Error, Player};

pub use self::endless::EndlessStalk;
pub use self::routes::{Route, StalkCheck, StalkRoutes, check_stalks};
pub use self::stalk::Stalk;
use self::standing::stand;
use crate::Position;
use crate::equipment::colour::Colour;
use crate::equipment::graph::{Draft, Graph};

/// A stalk from the ground up, such as `"BRRG"`, or a graph whose ground is vertex 0, such as `"0-1:B 1-2:R 0-2:G"`.
pub fn hackenbush(text: &str) -> Result<Position, Error> {
    // The digits 1 and 0 are colours too, so only punctuation or a mixture shows a list of edges.
    let has_columns = text.trim().contains(|c: char| c.is_whitespace() || c == ',');
    let is_table = has_columns
        && text.contains(|c: char| c.is_ascii_digit())
        && text.contains(|c: char| c.is_alphabetic() || ('2'..='9').contains(&c));
    let is_name = |c: char| c.is_alphabetic() && Colour::from_word(c.encode_utf8(&mut [0; 4])).is_none();
    let is_row = |line: &str| line.split([' ', '\t', ',', ';']).nth(2).is_some();
    let has_names = text.trim().contains('\n') && text.lines().any(is_row) && text.contains(is_name);
    if is_table || text.contains([':', '-', '–', '−', '#', '{', '[', '<']) || has_names {
        hackenbush_on(text, &[], None)
    } else {
        text.parse::<Stalk>().map(Position::from)
    }
}

/// Hackenbush on a graph in any [`Format`](crate::graph::Format), standing on the vertices named in `ground`. If there
/// are none, the ground is the vertex `0` or `ground`. An edge with no colour is `uncoloured`, or else an error.
///
/// The position calls its ground 0, and numbers any other vertex whose name is not a positive number.
pub fn hackenbush_on(text: &str, ground: &[&str], uncoloured: Option<Colour>) -> Result<Position, Error> {
    let draft = Draft::read(text, None)?;
    let picture =
        draft.with_edges(uncoloured.is_none(), |names, edges, origin| stand(names, edges, ground, uncoloured, origin));
    picture.map(Position::new)
}

impl Graph {
    /// Hackenbush on this graph, as in [`hackenbush_on`].
    pub fn hackenbush(&self, ground: &[&str], uncoloured: Option<Colour>) -> Result<Position, Error> {
        let names: Vec<&str> = self.vertices().map(|vertex| self.name(vertex)).collect();
        stand(&names, self.edges(), ground, uncoloured, &|_, message| Error::Invalid(message)).map(Position::new)
    }
}

fn rule(player: Player) -> String {
    format!("{player} cuts a {} or green edge, and whatever it held up falls.", Colour::of(player).name())
}

fn wrong_colour(edge: impl std::fmt::Display, player: Player) -> Error {
    let [own, other] = [player, player.opponent()].map(|player| Colour::of(player).name());
    Error::Invalid(format!("Edge {edge} is {other}, and {player} cuts only {own} or green edges."))
}

#[cfg(test)]
mod tests;
